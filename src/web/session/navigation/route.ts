import { batch, computed, type Signal, signal } from "@preact/signals-core";
import { isScreen, type Place, type Screen } from "./places.ts";

type Table = Extract<Screen, { name: "table" }>;

/** These are only a way to somewhere else, so Back does not return to them. */
const PASSING: readonly Place["name"][] = ["menu", "new-game", "give-up", "shelf-full", "finding", "bad-link"];
/** A browser keeps about fifty entries, and the table's must stay among them. */
const LONGEST = 20;

/** The places that the player went through to get here. The first is always a game's table. */
export class Route {
  readonly places: Signal<readonly Place[]>;
  readonly screen = computed(() => this.places.value.filter(isScreen).at(-1) as Screen);
  readonly sheet = computed(() => {
    const last = this.places.value.at(-1) as Place;
    return isScreen(last) ? null : last;
  });
  readonly #onScreen: (screen: Screen) => void;

  /** `onScreen` is called whenever another screen is reached. */
  constructor(table: Table, onScreen: (screen: Screen) => void) {
    this.places = signal([table]);
    this.#onScreen = onScreen;
  }

  get table(): Table {
    return this.places.peek()[0] as Table;
  }

  set(places: readonly Place[]): void {
    const before = this.screen.peek();
    batch(() => {
      this.places.value = places;
      if (this.screen.peek() !== before) this.#onScreen(this.screen.peek());
    });
  }

  go(place: Place): void {
    const isLeft = ({ name }: Place) => PASSING.includes(name) || (name === place.name && !isScreen(place));
    const places = this.places.peek();
    this.set([...places.slice(0, Math.min(LONGEST, places.length - Number(isLeft(places.at(-1) as Place)))), place]);
  }

  /** Goes to a screen in place of this one, so that Back passes over it. */
  swap(screen: Screen): void {
    const places = this.places.peek();
    this.set([...places.slice(0, Math.max(1, places.indexOf(this.screen.peek()))), screen]);
  }

  back(): void {
    const places = this.places.peek();
    if (places.length > 1) this.set(places.slice(0, -1));
  }

  /** Notes how far the player has got within the screen, without entering it again. */
  amend(details: Partial<Screen>): void {
    const screen = this.screen.peek();
    this.places.value = this.places.peek().map((each) => (each === screen ? ({ ...each, ...details } as Place) : each));
  }
}
