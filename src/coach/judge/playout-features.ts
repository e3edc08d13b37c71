import {
  ALL_TYPES,
  bitOf,
  countBits,
  countKings,
  heightStep,
  highestBit,
  KINGS,
  lowestBit,
  rankOfCode,
  suitOfCode,
  TWIN_B,
  totalOf,
} from "../../compact/bits.ts";
import { type Commit, cardIn, goesUp, Setup, State } from "../../compact/state.ts";
import { reachOf, reachOfFullPass } from "../../compact/talon.ts";
import { CardSet, NO_CARDS, Prospects, successorOf } from "./playout-prospects.ts";

/** Where a card lies. */
const PLACE = { hidden: 0, covering: 1, locked: 2, loose: 3, up: 4, inReach: 5, outOfReach: 6 };
const PLACES = 7;
/** From a column or the talon, to a column or a foundation. */
const KINDS = 4;
const RELATIONS = 7;
const MOST_ACTIVE = 64;

const heightsIn = (commit: Commit): number => (commit >> 7) & 0xffff;

/**
 * Describes a move by the answers to a fixed list of questions, about the move and about what can be done after it.
 * Each possible answer is a feature. No question is about a face-down card, or about how many draws a card is away.
 * Changing the list means fitting the weights again.
 */
export class MoveFeatures {
  /** The features that hold, up to `length`. The first `shared` hold for every move of the state. */
  readonly active = new Int32Array(MOST_ACTIVE);
  length = 0;
  private shared = 0;
  /** How many features the questions so far have between them. */
  total = 0;
  private sharedTotal = 0;

  private state = new State(new Setup());
  private reach = 0;
  private readonly covering = new CardSet();
  private readonly before = new Prospects();
  private readonly after = new Prospects();
  /** The state after the move, with the card that it turns up left face down. */
  private readonly moved: State;
  /** The talon cards that each pass then offers; that this pass or a later one does; and that playing one more would. */
  private readonly everyPass = new CardSet();
  private readonly inReach = new CardSet();
  private readonly nearReach = new CardSet();
  /** As slots. */
  private playableEveryPass = 0;

  /** Every state that it is given must have this setup. */
  constructor(setup: Setup) {
    this.moved = new State(setup);
  }

  /** Call once for each state, with its loose cards up, before its moves are described. */
  prepare(state: State, reach: number): void {
    const { covering } = this;
    this.state = state;
    this.reach = state.talon & reach;
    let faceDown = 0;
    covering.set(0, 0);
    for (let column = 0; column < 7; column++) {
      const height = (state.columns >> (3 * column)) & 7;
      if (height < 2) continue;
      const code = state.setup.dealt[8 * column + height]!;
      if (code < TWIN_B) covering.a |= bitOf(code);
      else covering.b |= bitOf(code);
      faceDown += height - 1;
    }
    this.before.survey(state, covering);

    this.length = this.total = 0;
    this.answer(state.setup.draw >> 1, 2);
    this.answer((faceDown + 2) >> 2, 6);
    this.answer(countBits(state.talon) >> 2, 6);
    this.answer(countKings(~(state.openA | state.talonA) & KINGS, ~(state.openB | state.talonB) & KINGS), 3);
    this.shared = this.length;
    this.sharedTotal = this.total;
  }

  describe(commit: Commit): void {
    const { state, moved } = this;
    const code = cardIn(commit);
    const isFromTalon = state.isInTalon(code);
    const kind = (isFromTalon ? 2 : 0) + (goesUp(commit) ? 1 : 0);
    if (this.covering.has(code)) {
      moved.copy(state);
      moved.flipLocked(code);
      moved.heights = heightsIn(commit) + (goesUp(commit) ? heightStep(code) : 0);
    } else moved.follow(state, commit);
    this.after.survey(moved, this.covering);
    this.surveyTalon(isFromTalon ? reachOf(moved.talon, moved.cut, moved.setup.draw) : this.reach);

    this.length = this.shared;
    this.total = this.sharedTotal;
    this.askAboutMove(commit, kind);
    this.askAboutRelatives(code, kind);
    this.askAboutColumns(code);
    this.askAboutTalon();
  }

  /** Records one of a question's `choices`. Greater answers count as the last. */
  private answer(value: number, choices: number): void {
    this.active[this.length++] = this.total + Math.min(value, choices - 1);
    this.total += choices;
  }

  private surveyTalon(reach: number): void {
    const { moved } = this;
    const { playable } = this.after;
    const { draw, talonCards } = moved.setup;
    const everyPass = reachOfFullPass(moved.talon, draw);
    let near = 0;
    let playableSlots = 0;
    for (let rest = draw === 1 ? 0 : reach; rest; rest &= rest - 1) {
      const slot = lowestBit(rest);
      if (!playable.has(talonCards[slot]!)) continue;
      playableSlots |= 1 << slot;
      near |= reachOf(moved.talon ^ (1 << slot), slot, draw);
    }
    this.playableEveryPass = playableSlots & everyPass;
    this.everyPass.setToSlots(moved, everyPass, NO_CARDS);
    this.inReach.setToSlots(moved, reach & ~everyPass, this.everyPass);
    this.nearReach.setToSlots(moved, near & ~reach, NO_CARDS);
  }

  private askAboutMove(commit: Commit, kind: number): void {
    const { state, before, after } = this;
    const code = cardIn(commit);
    const isFromTalon = kind >= 2;
    const hasDig = (before.digs.a | before.digs.b) !== 0;
    this.answer(KINDS * rankOfCode(code) + kind, KINDS * 13);
    this.answer((heightsIn(commit) === state.heights ? 0 : KINDS) + kind, 2 * KINDS);
    if (goesUp(commit)) {
      const otherColour = heightsIn(commit) >> (suitOfCode(code) & 1 ? 0 : 4);
      const ahead = rankOfCode(code) - Math.min(otherColour & 15, (otherColour >> 8) & 15);
      this.answer(before.outlook.safe & bitOf(code) ? 4 : 4 + Math.max(1, ahead), 11);
    } else this.answer((isFromTalon ? 2 : 0) + (after.placeable & bitOf(code) ? 1 : 0), 11);
    if (isFromTalon) {
      const slot = state.setup.home[code]!;
      const later = countBits(state.talon >> slot) - 1;
      const isLastChance = (reachOfFullPass(state.talon, state.setup.draw) & (1 << slot)) === 0;
      const use = before.keys.has(code) ? 2 : before.links.has(code) ? 1 : 0;
      this.answer(7 + (later < 4 ? later : 3 + (later >> 2)), 15);
      this.answer(4 + 4 * use + (isLastChance ? 2 : 0) + (hasDig ? 1 : 0), 16);
    } else {
      const isOffBeat = this.reach !== reachOfFullPass(state.talon, state.setup.draw);
      this.answer(state.depthUnder(code), 15);
      this.answer((isOffBeat ? 2 : 0) + (hasDig ? 1 : 0), 16);
    }
  }

  private askAboutRelatives(code: number, kind: number): void {
    const rank = rankOfCode(code);
    const first = this.total + PLACES * kind;
    const stride = PLACES * KINDS;
    this.locate(first, code ^ TWIN_B);
    if (rank < 12) {
      this.locateTwins(first + stride, code + 2);
      this.locate(first + 2 * stride, successorOf(code));
    }
    if (rank < 11) this.locate(first + 3 * stride, code + 4);
    if (rank > 0) {
      this.locateTwins(first + 4 * stride, code - 2);
      // A card that goes up follows its predecessor, so there the question is about the twin of that.
      this.locate(first + 5 * stride, kind & 1 ? (code - 2) ^ 1 ^ TWIN_B : (code - 2) ^ 1);
    }
    if (rank > 1) this.locateTwins(first + 6 * stride, code - 4);
    this.total += RELATIONS * stride;
  }

  private locateTwins(first: number, code: number): void {
    this.locate(first, code);
    this.locate(first, code ^ TWIN_B);
  }

  private locate(first: number, code: number): void {
    this.active[this.length++] = first + this.placeOf(code);
  }

  private placeOf(code: number): number {
    const { moved } = this;
    const { outlook } = this.after;
    if (moved.isInTalon(code)) return this.inReach.has(code) ? PLACE.inReach : PLACE.outOfReach;
    if (moved.isLocked(code)) return this.covering.has(code) ? PLACE.covering : PLACE.locked;
    if ((code < TWIN_B ? outlook.visibleA : outlook.visibleB) & bitOf(code)) return PLACE.loose;
    return (code < TWIN_B ? moved.openA : moved.openB) & bitOf(code) ? PLACE.up : PLACE.hidden;
  }

  /** The most face-down cards under any of these locked ones. */
  private deepest(a: number, b: number): number {
    let most = 0;
    for (let rest = a; rest; rest &= rest - 1) most = Math.max(most, this.state.depthUnder(lowestBit(rest)));
    for (let rest = b; rest; rest &= rest - 1) most = Math.max(most, this.state.depthUnder(lowestBit(rest) + TWIN_B));
    return most;
  }

  private askAboutColumns(code: number): void {
    const { moved, before, after, inReach } = this;
    const { digs, placeable, outlook } = after;
    this.answer(digs.count(-1, -1) + (this.covering.has(code) ? 1 : 0), 4);
    this.answer(this.deepest(digs.a & ~before.digs.a, digs.b & ~before.digs.b), 6);
    this.answer(this.deepest(before.digs.a & ~digs.a & moved.lockedA, before.digs.b & ~digs.b & moved.lockedB), 5);

    const room = moved.freeColumns - countKings(outlook.visibleA & ~moved.lockedA, outlook.visibleB & ~moved.lockedB);
    const lockedKings = (moved.lockedA | moved.lockedB) & KINGS;
    const king = lockedKings ? 3 : (inReach.a | inReach.b) & KINGS ? 2 : (moved.talonA | moved.talonB) & KINGS ? 1 : 0;
    this.answer(4 * Math.min(room, 2) + king, 12);
    this.answer(
      countBits(moved.lockedA & ~this.covering.a & placeable) + countBits(moved.lockedB & ~this.covering.b & placeable),
      3,
    );
    this.answer(Math.max(0, totalOf(moved.heights) - totalOf(this.state.heights) + 1), 5);

    // How likely the next card that turns up is to have a place: at once, or on a card from the talon.
    const hiddenA = ALL_TYPES & ~(moved.openA | moved.talonA);
    const hiddenB = ALL_TYPES & ~(moved.openB | moved.talonB);
    const viaTalon = (((inReach.a | inReach.b) & placeable) >> 2) & ~placeable;
    this.answer(
      countBits(hiddenA & (placeable | outlook.nextA)) + countBits(hiddenB & (placeable | outlook.nextB)),
      10,
    );
    this.answer(countBits(hiddenA & viaTalon) + countBits(hiddenB & viaTalon), 6);
    const parentsOfHidden = ((hiddenA | hiddenB) & ~placeable) << 2;
    this.answer(inReach.count(parentsOfHidden, parentsOfHidden), 8);
    // Playing a card takes no place from its twin once the twin has found one.
    const harmlessA = (placeable & moved.openB & ~moved.lockedB) | (outlook.nextA & outlook.safe);
    const harmlessB = (placeable & moved.openA & ~moved.lockedA) | (outlook.nextB & outlook.safe);
    this.answer(inReach.count(harmlessA, harmlessB), 4);
  }

  private askAboutTalon(): void {
    const { moved, everyPass, inReach, nearReach } = this;
    const { playable, keys, links, needed, outlook } = this.after;
    const { nextA, nextB, safe } = outlook;
    const farA = moved.talonA & ~(inReach.a | nearReach.a);
    const farB = moved.talonB & ~(inReach.b | nearReach.b);
    this.answer(inReach.countShared(keys), 3);
    this.answer(inReach.countShared(links), 3);
    this.answer(everyPass.count(keys.a | links.a, keys.b | links.b), 3);
    this.answer(nearReach.count(keys.a | links.a, keys.b | links.b), 3);
    this.answer(countBits(farA & (keys.a | links.a)) + countBits(farB & (keys.b | links.b)), 3);
    this.answer(inReach.count(needed.a & ~playable.a, needed.b & ~playable.b), 4);
    this.answer(needed.count(farA, farB), 4);
    this.answer(inReach.countShared(playable), 7);
    this.answer(everyPass.countShared(playable), 5);
    this.answer(nearReach.countShared(playable), 5);
    this.answer(inReach.count(nextA, nextB), 3);
    this.answer(everyPass.count(nextA, nextB), 3);
    this.answer(nearReach.count(nextA, nextB), 3);
    this.answer(everyPass.count(safe & ~nextA, safe & ~nextB), 3);
    this.answer((countBits(farA) + countBits(farB) + 1) >> 1, 8);
    this.answer(countBits(moved.talon) % 3, 3);
    this.answer(countBits(farA & safe) + countBits(farB & safe), 4);
    // Playing an early card regroups the most, and playing a late one the least.
    const steady = this.playableEveryPass;
    this.answer(steady ? 1 + (countBits(moved.talon & ((steady & -steady) - 1)) >> 2) : 0, 6);
    this.answer(steady ? 1 + ((countBits(moved.talon >> highestBit(steady)) + 1) >> 2) : 0, 5);
  }
}
