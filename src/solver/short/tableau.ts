import {
  bitOf,
  codeAt,
  codeOf,
  countKings,
  FOUNDATION_NEXT,
  heightOf,
  heightStep,
  KINGS,
  lowestBit,
  ON_FOUNDATION,
  rankOfCode,
  safeTypes,
  suitOfCode,
  TWIN_B,
} from "../../compact/bits.ts";
import type { Hop } from "../../compact/route.ts";
import { commitOf, type Setup, State } from "../../compact/state.ts";
import { drawsToReach } from "../../compact/talon.ts";
import { KING } from "../../rules/cards.ts";
import type { Position } from "../../rules/position.ts";

/** A card that comes down must also go up again. */
const COST_OF_COMING_DOWN = 2;

/**
 * A state with what the length of a line depends on: which twin each loose card lies on, and the moves made so far.
 *
 * The two cards of a type pair with their two parents either straight (mask A on mask A, B on B) or crossed. A card that
 * could go on either parent leaves both pairings open, until one parent has to go up. Unlike the exact search, it sends a
 * loose card up only when that is safe or another move needs it, since bringing it back would take moves.
 */
export class Tableau {
  readonly state: State;
  /** Draws and moves to columns. Every win also sends each card up once, so that is not counted. */
  cost = 0;
  /** If set, it receives each move. */
  hops: Hop[] | null = null;
  /** By the type of the card on top, the pairings that are ruled out. */
  private notStraight = 0;
  private notCrossed = 0;

  constructor(setup: Setup) {
    this.state = new State(setup);
  }

  /** `root` is the state of this position. */
  load(root: State, { columns }: Position): void {
    this.state.copy(root);
    this.cost = this.notStraight = this.notCrossed = 0;
    for (const run of columns.map(({ up }) => up.map(codeOf))) {
      for (let row = 1; row < run.length; row++) this.lay(run[row]!, run[row - 1]!);
    }
  }

  copy(other: Tableau): void {
    this.state.copy(other.state);
    this.cost = other.cost;
    this.notStraight = other.notStraight;
    this.notCrossed = other.notCrossed;
  }

  /** Moves a locked or reachable talon card, after whatever reversible moves it needs. False if it finds no way. */
  commit(code: number, goesUp: boolean): boolean {
    if (!(goesUp ? this.clearWayUp(code) : this.makeRoom(code))) return false;
    this.move(code, goesUp);
    this.sendSafeCardsUp();
    return true;
  }

  /** Makes a move that is known to be possible, up to moving a run off the card. */
  move(code: number, goesUp: boolean): void {
    const { state } = this;
    const isInTalon = state.isInTalon(code);
    this.hops?.push({ code, goesUp });
    if (isInTalon) this.cost += drawsToReach(state.talon, state.cut, state.setup.home[code]!, state.setup.draw);
    else if (goesUp) this.moveChildAside(code);
    if (!goesUp) this.findParent(code);

    if (isInTalon || state.isLocked(code)) {
      state.follow(state, commitOf(code, goesUp, state.heights));
      if (!goesUp) this.cost++;
    } else if (goesUp) state.heights += heightStep(code);
    else {
      state.heights -= heightStep(code);
      this.cost += COST_OF_COMING_DOWN;
    }
  }

  sendSafeCardsUp(): void {
    const { state } = this;
    for (;;) {
      const low = state.heights & 255;
      const high = state.heights >> 8;
      const looseA = state.openA & ~state.lockedA & ~ON_FOUNDATION[low]!;
      const looseB = state.openB & ~state.lockedB & ~ON_FOUNDATION[high]!;
      const ready = safeTypes(state.heights) & ~((looseA | looseB) << 2);
      const upA = looseA & ready & FOUNDATION_NEXT[low]!;
      const upB = looseB & ready & FOUNDATION_NEXT[high]!;
      if ((upA | upB) === 0) return;
      this.move(upA ? lowestBit(upA) : lowestBit(upB) + TWIN_B, true);
    }
  }

  private isVisible(code: number): boolean {
    return this.state.isOpen(code) && rankOfCode(code) >= heightOf(this.state.heights, suitOfCode(code));
  }

  private isLoose(code: number): boolean {
    return this.isVisible(code) && !this.state.isLocked(code);
  }

  private mayLie(child: number, parent: number): boolean {
    return (((child ^ parent) & TWIN_B ? this.notCrossed : this.notStraight) & bitOf(child)) === 0;
  }

  private lay(child: number, parent: number): void {
    const bit = bitOf(child);
    const isCrossed = ((child ^ parent) & TWIN_B) !== 0;
    this.notStraight = isCrossed ? this.notStraight | bit : this.notStraight & ~bit;
    this.notCrossed = isCrossed ? this.notCrossed & ~bit : this.notCrossed | bit;
  }

  private findParent(code: number): void {
    // With its twin already on one parent, it takes the other and the pairing stands.
    if (bitOf(code) & KINGS || this.isLoose(code ^ TWIN_B)) return;
    const parent = code + 2;
    if (!this.isVisible(parent)) this.lay(code, parent ^ TWIN_B);
    else if (!this.isVisible(parent ^ TWIN_B)) this.lay(code, parent);
    else {
      this.notStraight &= ~bitOf(code);
      this.notCrossed &= ~bitOf(code);
    }
  }

  /** If a card could be lying on this one, it is on the twin from now on. That takes a move unless it can have been all along. */
  private moveChildAside(code: number): void {
    if (rankOfCode(code) === 0) return;
    const child = this.isLoose(code - 2) ? code - 2 : (code - 2) ^ TWIN_B;
    if (!this.isLoose(child)) return;
    if (!this.mayLie(child, code ^ TWIN_B)) this.cost++;
    this.lay(child, code ^ TWIN_B);
  }

  /** Sends up the lower cards of the suit, and any card in the way. */
  private clearWayUp(code: number): boolean {
    const suit = suitOfCode(code);
    const rank = rankOfCode(code);
    if (heightOf(this.state.heights, suit) < rank && !this.tryRaising(codeAt(suit, rank - 1))) return false;
    if (rank === 0 || this.state.isInTalon(code)) return true;

    const one = code - 2;
    const other = one ^ TWIN_B;
    if (this.isLoose(one) && this.isLoose(other)) {
      const onTop = this.mayLie(one, code) ? one : other;
      return this.tryRaising(onTop) || this.tryRaising(onTop ^ TWIN_B);
    }
    const child = this.isLoose(one) ? one : other;
    if (!this.isLoose(child)) return true;
    const hasTwin = this.isVisible(code ^ TWIN_B);
    return (hasTwin && this.mayLie(child, code ^ TWIN_B)) || this.tryRaising(child) || hasTwin;
  }

  /** Sends a loose card up, or changes nothing. */
  private tryRaising(code: number): boolean {
    if (!this.isLoose(code)) return false;
    const { cost, notStraight, notCrossed, hops } = this;
    const { heights } = this.state;
    const hopCount = hops?.length;
    if (this.clearWayUp(code)) {
      this.move(code, true);
      return true;
    }
    this.cost = cost;
    this.notStraight = notStraight;
    this.notCrossed = notCrossed;
    this.state.heights = heights;
    hops?.splice(hopCount!);
    return false;
  }

  private hasRoom(code: number): boolean {
    const { state } = this;
    if (bitOf(code) & KINGS) {
      const looseA = state.openA & ~state.lockedA & ~ON_FOUNDATION[state.heights & 255]!;
      const looseB = state.openB & ~state.lockedB & ~ON_FOUNDATION[state.heights >> 8]!;
      return countKings(looseA, looseB) < state.freeColumns;
    }
    const parents = (this.isVisible(code + 2) ? 1 : 0) + (this.isVisible((code + 2) ^ TWIN_B) ? 1 : 0);
    return parents > (this.isLoose(code ^ TWIN_B) ? 1 : 0);
  }

  /** Frees a parent by sending up the twin that lies on it, or else brings one down. */
  private makeRoom(code: number): boolean {
    if (this.hasRoom(code) || this.tryRaising(code ^ TWIN_B)) return true;
    return rankOfCode(code) < KING - 1 && (this.tryLowering(code + 2) || this.tryLowering((code + 2) ^ TWIN_B));
  }

  private tryLowering(code: number): boolean {
    if (heightOf(this.state.heights, suitOfCode(code)) !== rankOfCode(code) + 1 || !this.hasRoom(code)) return false;
    this.move(code, false);
    return true;
  }
}
