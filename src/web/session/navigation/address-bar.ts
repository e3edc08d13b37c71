// Keeps a tab's history in step with the session's route, with one entry for each place. Each entry holds the whole
// route up to it, so a reload brings back the place and the way out of it.
import * as v from "valibot";
import { newId } from "../../storage/saved-game.ts";
import { attempt } from "../../storage/stored-value.ts";
import { followLink } from "../actions/links.ts";
import type { Session } from "../session.ts";
import { formatPlace, isScreen, type Place, parsePlace } from "./places.ts";

/** A browser tab's history. */
export interface Tab {
  readonly state: unknown;
  /** With its `#`, or empty. */
  readonly fragment: string;
  push(state: object, fragment: string): void;
  replace(state: object, fragment: string): void;
  /** It takes effect later. */
  go(by: number): void;
}

const EntrySchema = v.object({
  /** The entries that began with one link or visit share it, and `depth` counts from the first of them. */
  run: v.string(),
  depth: v.number(),
  places: v.array(v.string()),
  /** The link of a game that is waiting for room on the shelf, and so is stored nowhere else. */
  waiting: v.optional(v.string()),
});

/** Browsers refuse entries that are rewritten more often than this, as a review's slider would. */
const REWRITE_MS = 350;
/** A browser says nothing when it has no entry to go back to. */
const RETURN_MS = 1000;

export class AddressBar {
  readonly #session: Session;
  readonly #tab: Tab;
  #run = "";
  #depth = 0;
  /** The history is left alone while a link is being opened, and while the browser is on its way back. */
  #waitsFor: "link" | "return" | null = "link";
  #cancelWait = () => {};
  #isResting = false;

  constructor(session: Session, tab: Tab) {
    this.#session = session;
    this.#tab = tab;
    session.lifetime.onChange(session.route.places, () => this.#write());
  }

  /** Call it when the page opens, and whenever the tab is at another entry. It resolves once that place is shown. */
  async read(): Promise<void> {
    const [session, { state, fragment }] = [this.#session, this.#tab];
    const entry = v.is(EntrySchema, state) ? state : null;
    const isSameRun = entry?.run === this.#run;
    const isOurReturn = isSameRun && this.#waitsFor === "return";
    const run = entry?.run ?? newId();
    this.#cancelWait();
    [this.#run, this.#depth, this.#waitsFor] = [run, entry?.depth ?? 0, "link"];
    session.catchUp();
    if (!entry || this.#needsItsLink(entry.places, fragment)) await followLink(session, fragment);
    else if (!isOurReturn) {
      this.#restore(entry.places, isSameRun ? session.route.places.peek() : []);
      if (entry.waiting) await followLink(session, entry.waiting);
    }
    if (run !== this.#run) return;
    if (this.#waitsFor === "link") this.#resume();
    await session.arrived;
  }

  /** A linked game with no move yet may have been cleared away, or never stored. Its link then opens it again. */
  #needsItsLink(addresses: readonly string[], fragment: string): boolean {
    const { shelf } = this.#session;
    const screen = addresses
      .map(parsePlace)
      .filter((place) => place && isScreen(place))
      .at(-1);
    return fragment !== "" && screen?.name === "table" && !shelf.get(screen.game) && !shelf.isClosed(screen.game);
  }

  /** What the route already has is newer than what an entry says of it. */
  #restore(addresses: readonly string[], known: readonly Place[]): void {
    const places = addresses.flatMap((address, index) => known[index] ?? parsePlace(address) ?? []);
    if (places[0]?.name === "table") this.#session.route.set(places);
  }

  #resume(): void {
    this.#waitsFor = null;
    this.#isResting = false;
    this.#write();
  }

  #write(): void {
    if (this.#waitsFor) return;
    const { route, lifetime } = this.#session;
    const places = route.places.peek();
    const last = places.length - 1;
    const isRewrite = last === this.#depth && last > 0 && isScreen(places[last] as Place);
    if (isRewrite && this.#isResting) return;
    // Also before going back, in case a reload comes first.
    const hasWritten = this.#put("replace", places);
    while (this.#depth < last) {
      this.#depth++;
      this.#put("push", places);
    }
    if (this.#depth > last) this.#returnTo(last);
    else if (isRewrite && hasWritten) {
      this.#isResting = true;
      lifetime.after(REWRITE_MS, () => {
        this.#isResting = false;
        this.#write();
      });
    }
  }

  #returnTo(depth: number): void {
    const wait = this.#session.lifetime.child();
    this.#waitsFor = "return";
    this.#cancelWait = () => wait.end();
    wait.after(RETURN_MS, () => {
      this.#depth = depth;
      this.#resume();
    });
    this.#tab.go(depth - this.#depth);
  }

  /** Says whether there was anything to write. */
  #put(how: "push" | "replace", route: readonly Place[]): boolean {
    const places = route.slice(0, this.#depth + 1);
    const last = places.at(-1) as Place;
    const waiting = last.name === "shelf-full" ? last.link : undefined;
    const entry = { run: this.#run, depth: this.#depth, places: places.map(formatPlace), waiting };
    const isNews = JSON.stringify(entry) !== JSON.stringify(this.#tab.state);
    // Safari throws when it has had too many.
    if (isNews) attempt(() => this.#tab[how](entry, waiting ?? this.#fragmentOf(places)));
    return isNews;
  }

  /** A table shows the link that its game came by, which still means something in another browser, or else nothing. */
  #fragmentOf(places: readonly Place[]): string {
    const [screen, last] = [places.filter(isScreen).at(-1), places.at(-1) as Place];
    const link = screen?.name === "table" ? this.#session.shelf.get(screen.game)?.saved.peek().facts.link : null;
    const fields = [link?.slice(1), last.name !== "table" && formatPlace(last)].filter(Boolean).join("&");
    return fields && `#${fields}`;
  }
}
