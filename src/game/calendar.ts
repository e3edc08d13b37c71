// Days are local dates written YYYY-MM-DD, which sort as text.

export function dayOf(date: Date): string {
  const twoDigits = (part: number) => String(part).padStart(2, "0");
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

/** At noon, which no change of the clocks moves to another day. */
export const dateOf = (day: string): Date => new Date(`${day}T12:00`);

export function dayAfter(day: string, days: number): string {
  const date = dateOf(day);
  date.setDate(date.getDate() + days);
  return dayOf(date);
}

/** Counted by the calendar, as a day on which the clocks change is not 24 hours long. */
export const msUntilTomorrow = (now: Date): number =>
  new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();

/** The day whose daily deal this number could be: each day has a hundred numbers of its own. */
export function dayOfDealNumber(deal: number): string | null {
  const day = String(Math.floor(deal / 100)).replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3");
  return dayOf(dateOf(day)) === day ? day : null;
}

/** The days of the month that lies `months` after this day's. */
export function daysOfMonth(day: string, months: number): string[] {
  const date = dateOf(day);
  const last = new Date(date.getFullYear(), date.getMonth() + months + 1, 0, 12);
  return Array.from({ length: last.getDate() }, (_, index) => dayAfter(dayOf(last), index + 1 - last.getDate()));
}

/** Days won in a row up to today. Today's deal does not break the streak while it is still to be won. */
export function dailyStreak(wonDays: Pick<ReadonlySet<string>, "has">, today: string): number {
  const last = wonDays.has(today) ? today : dayAfter(today, -1);
  let streak = 0;
  while (wonDays.has(dayAfter(last, -streak))) streak++;
  return streak;
}
