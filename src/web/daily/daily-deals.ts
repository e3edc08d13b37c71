import { thinkApart } from "../workers/think.ts";

const searches = new Map<string, Promise<number>>();

/** The number of a day's deal. Asking ahead of time starts the search, and asking again shares it. */
export function findDailyDeal(day: string): Promise<number> {
  const search =
    searches.get(day) ??
    thinkApart((mind) => mind.dailyDeal(day)).catch((error) => {
      searches.delete(day);
      throw error;
    });
  searches.set(day, search);
  return search;
}
