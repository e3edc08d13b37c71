import { ALL_TYPES, bitOf, KINGS, lowestBit, TWIN_B } from "../../../compact/bits.ts";
import { Outlook } from "../../../compact/outlook.ts";
import type { State } from "../../../compact/state.ts";
import { reachOf, reachOfFullPass } from "../../../compact/talon.ts";

/** How many seen cards must be played before a card has somewhere to go, were the talon in no order. */
export const WAIT = { none: 0, one: 1, two: 2, more: 3, forHiddenCard: 4 };
/** How a talon card comes to the top of the waste. */
export const ACCESS = { everyPass: 0, thisPass: 1, afterOneCard: 2, afterTwoCards: 3, outOfReach: 4 };
/** What a talon card does towards moving a locked card. */
const USE = { none: 0, link: 1, key: 2 };

/** The types that come just after these in their suits, and just before. */
const successorsOf = (types: number): number => (((types & 0x1555555) << 3) | ((types & 0x2aaaaaa) << 1)) & ALL_TYPES;
const predecessorsOf = (types: number): number => ((types & 0x1555554) >> 1) | ((types & 0x2aaaaa8) >> 3);

/** The cards from which a suit runs unbroken, through `links`, up to one of the `goals`. */
function leadingUpTo(goals: number, links: number): number {
  let all = 0;
  for (let step = predecessorsOf(goals) & links; step; step = predecessorsOf(step) & links) all |= step;
  return all;
}

/** What a player can work out about each card of a state. It reads no face-down card. */
export class Survey {
  readonly outlook = new Outlook();
  /** By card, its `WAIT`. Cards that are loose or up have none. */
  readonly waits = new Uint8Array(2 * TWIN_B);
  /** For each `ACCESS` but the last, the talon slots that have it or an easier one. */
  readonly slotsWithin = new Int32Array(ACCESS.outOfReach);
  /** The talon cards of each `USE`, in masks A and B. */
  private keysA = 0;
  private keysB = 0;
  private linksA = 0;
  private linksB = 0;

  /** `bareA` and `bareB` are the locked cards that lie on no other. */
  take(state: State, bareA: number, bareB: number): void {
    const { outlook } = this;
    outlook.look(state, state.heights);
    // A card that comes back from a foundation is a parent too.
    const placeable = outlook.placeable | (((outlook.downA | outlook.downB) & ~outlook.safe) >> 2);
    this.findWaits(state, placeable, bareA, bareB);
    this.findUses(state, placeable, bareA, bareB);
    this.findAccess(state);
  }

  accessOf(slot: number): number {
    const { slotsWithin: within } = this;
    const counted = (within[0]! >> slot) & 1;
    return (
      ACCESS.outOfReach - counted - ((within[1]! >> slot) & 1) - ((within[2]! >> slot) & 1) - ((within[3]! >> slot) & 1)
    );
  }

  useOf(code: number): number {
    if ((code < TWIN_B ? this.keysA : this.keysB) & bitOf(code)) return USE.key;
    return (code < TWIN_B ? this.linksA : this.linksB) & bitOf(code) ? USE.link : USE.none;
  }

  private findWaits(state: State, placeableNow: number, bareA: number, bareB: number): void {
    const { talonA, talonB } = state;
    const { visibleA, visibleB } = this.outlook;
    let { nextA, nextB } = this.outlook;
    let placeable = placeableNow;
    let waitingA = (ALL_TYPES & ~state.openA) | state.lockedA;
    let waitingB = (ALL_TYPES & ~state.openB) | state.lockedB;
    for (let wait = WAIT.none; ; wait++) {
      const [readyA, readyB] = [placeable | nextA, placeable | nextB];
      this.setWaits(waitingA & readyA, waitingB & readyB, Math.min(wait, WAIT.more));
      waitingA &= ~readyA;
      waitingB &= ~readyB;
      const columnEmpties = (bareA & readyA) | (bareB & readyB);
      const places = ((((talonA | talonB) & placeable) >> 2) | (columnEmpties ? KINGS : 0)) & ~placeable;
      const laterA = successorsOf(nextA & (talonA | visibleA)) & ~nextA;
      const laterB = successorsOf(nextB & (talonB | visibleB)) & ~nextB;
      if ((places | laterA | laterB) === 0) break;
      placeable |= places;
      nextA |= laterA;
      nextB |= laterB;
    }
    this.setWaits(waitingA, waitingB, WAIT.forHiddenCard);
  }

  private setWaits(typesA: number, typesB: number, wait: number): void {
    const { waits } = this;
    for (let rest = typesA; rest; rest &= rest - 1) waits[lowestBit(rest)] = wait;
    for (let rest = typesB; rest; rest &= rest - 1) waits[lowestBit(rest) + TWIN_B] = wait;
  }

  private findUses(state: State, placeable: number, bareA: number, bareB: number): void {
    const { lockedA, lockedB, talonA, talonB } = state;
    const { upA, upB, visibleA, visibleB } = this.outlook;
    // A card that covers nothing is worth moving only to make room for a King.
    const kingWaits = (lockedA | lockedB | talonA | talonB) & KINGS & ~placeable;
    const stuckA = lockedA & ~(kingWaits ? 0 : bareA) & ~(placeable | upA);
    const stuckB = lockedB & ~(kingWaits ? 0 : bareB) & ~(placeable | upB);
    const parents = (stuckA | stuckB) << 2;
    let chain = 0;
    for (let step = parents & (talonA | talonB); step; step = ((step & ~placeable) << 2) & (talonA | talonB)) {
      chain |= step;
    }
    this.keysA = parents | predecessorsOf(stuckA);
    this.keysB = parents | predecessorsOf(stuckB);
    this.linksA = chain | leadingUpTo(stuckA, talonA | visibleA);
    this.linksB = chain | leadingUpTo(stuckB, talonB | visibleB);
  }

  private findAccess(state: State): void {
    const { talon, cut, setup } = state;
    const { slotsWithin } = this;
    const now = reachOf(talon, cut, setup.draw);
    let afterOne = now;
    let afterTwo = now;
    for (let first = setup.draw === 1 ? 0 : this.slotsReady(state, now, WAIT.none); first; first &= first - 1) {
      const left = talon ^ (first & -first);
      const reach = reachOf(left, lowestBit(first), setup.draw);
      afterOne |= reach;
      for (let second = this.slotsReady(state, reach, WAIT.none); second; second &= second - 1) {
        afterTwo |= reachOf(left ^ (second & -second), lowestBit(second), setup.draw);
      }
    }
    slotsWithin[ACCESS.everyPass] = reachOfFullPass(talon, setup.draw);
    slotsWithin[ACCESS.thisPass] = now;
    slotsWithin[ACCESS.afterOneCard] = afterOne;
    slotsWithin[ACCESS.afterTwoCards] = afterOne | afterTwo;
  }

  /** Those of the slots whose card waits no longer than this. */
  slotsReady({ setup: { talonCards } }: State, slots: number, longestWait: number): number {
    let ready = 0;
    for (let rest = slots; rest; rest &= rest - 1) {
      if (this.waits[talonCards[lowestBit(rest)]!]! <= longestWait) ready |= rest & -rest;
    }
    return ready;
  }
}
