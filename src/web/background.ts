import { dayOf } from "../game/calendar.ts";
import { findDailyDeal } from "./daily/daily-deals.ts";
import { keepNextDealReady } from "./solver/next-deal.ts";
import { watchProspects } from "./solver/prospects.ts";
import { watchVerdict } from "./solver/verdict.ts";
import { archivePending } from "./storage/history.ts";

/** Long enough for the deal to finish, so that on a slow phone nothing makes it stutter. */
const SETTLE_MS = 1500;

/** Starts all that the first sight of the table does not need. */
export function startBackgroundWork(): void {
  watchProspects();
  watchVerdict();
  keepNextDealReady();
  archivePending();
  setTimeout(() => {
    findDailyDeal(dayOf(new Date()));
    // Where a browser refuses it, the game still plays; it only needs the network to open.
    if (import.meta.env.PROD) navigator.serviceWorker?.register("./sw.js").catch(() => {});
  }, SETTLE_MS);
}
