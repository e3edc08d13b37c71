import { signal } from "@preact/signals";

export class Stopwatch {
  /** For display. It ticks only while the watch runs and something shows it. */
  readonly seconds = signal(0, {
    watched: () => this.#setShown(true),
    unwatched: () => this.#setShown(false),
  });
  #banked = 0;
  #runningSince: number | null = null;
  #isShown = false;
  #timer = 0;

  /** In whole milliseconds. */
  read(): number {
    return Math.round(this.#banked + (this.#runningSince === null ? 0 : performance.now() - this.#runningSince));
  }

  set(milliseconds: number, isRunning: boolean): void {
    this.#banked = milliseconds;
    this.#runningSince = isRunning ? performance.now() : null;
    this.#tick();
  }

  #setShown(isShown: boolean): void {
    this.#isShown = isShown;
    queueMicrotask(() => this.#tick());
  }

  #tick(): void {
    clearTimeout(this.#timer);
    const elapsed = this.read();
    this.seconds.value = Math.floor(elapsed / 1000);
    if (this.#isShown && this.#runningSince !== null)
      this.#timer = setTimeout(() => this.#tick(), 1000 - (elapsed % 1000));
  }
}

export function formatDuration(totalSeconds: number): string {
  const whole = Math.floor(totalSeconds);
  const [hours, minutes, seconds] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60, whole % 60];
  const twoDigits = (part: number) => String(part).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds)}`;
}
