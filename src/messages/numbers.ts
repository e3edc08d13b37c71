export const percent = (share: number, digits = 0): string => `${(100 * share).toFixed(digits)}%`;

export function duration(milliseconds: number): string {
  const whole = Math.floor(milliseconds / 1000);
  const [hours, minutes, seconds] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60, whole % 60];
  const twoDigits = (part: number) => String(part).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds)}`;
}

export const signed = (change: number): string => `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
