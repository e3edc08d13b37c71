import {
  ALL_TYPES,
  bitOf,
  codeAt,
  countBits,
  countKings,
  heightOf,
  KINGS,
  lowestBit,
  rankOfCode,
  suitOfCode,
  TWIN_B,
} from "../../../compact/bits.ts";
import type { State } from "../../../compact/state.ts";
import { numbered } from "./feature-table.ts";
import { ACCESS, Survey, WAIT } from "./survey.ts";

/** Where a card lies. A locked card is bare, or lies on one or two face-down cards, or on more. */
const PLACE = { up: 0, loose: 1, hidden: 2, bare: 3, shallow: 4, deep: 5, inReach: 6, nearReach: 7, outOfReach: 8 };
/** By `PLACE`, a rougher one, in which locked cards are alike and a card near reach is out of it. */
const ROUGH_PLACE = [0, 1, 2, 3, 3, 3, 4, 5, 5];
const PLACE_BY_DEPTH = [PLACE.bare, PLACE.shallow, PLACE.shallow, PLACE.deep, PLACE.deep, PLACE.deep, PLACE.deep];
const PLACE_BY_ACCESS = [PLACE.inReach, PLACE.inReach, PLACE.nearReach, PLACE.nearReach, PLACE.outOfReach];
/** By `WAIT`: ready now, after seen cards, or after a hidden one. */
const ROUGH_WAIT = [0, 1, 1, 1, 2];
const NO_CARD = 3;
/** By how many cards of its suit must go up before a card can. */
const ROUGH_CLIMB = [0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4];

/** All that the network is told, with how many answers each part of a question has. Changing it means training again. */
export const QUESTIONS = numbered({
  // Of each pair of twins.
  twins: { rank: 13, places: 45 },
  twinsAndParents: { rankThird: 3, roughPlaces: 21, parentsRoughPlaces: 21 },
  // Of each talon card in draw three.
  talonPlace: { index: 24, wait: 5, access: 5 },
  talonUse: { use: 3, wait: 5, access: 5, roughClimb: 5 },
  talonCover: { beat: 12, roughWait: 3, nextRoughWait: 4, afterNextRoughWait: 4 },
  talonRanks: { beat: 12, roughClimb: 5, nextRoughClimb: 6 },
  // Of each talon card in draw one.
  freeTalonCard: { use: 3, wait: 5, roughClimb: 5 },
  // Of each column that has a locked card, or a card about to turn up.
  head: { faceDown: 7, wait: 5, rank: 13 },
  headNeeds: { faceDown: 7, roughClimb: 5, hiddenBelowInSuit: 4, hiddenParents: 3 },
  turningUp: { faceDown: 7, hiddenCardsReady: 8 },
  // Of each suit.
  foundation: { heightThird: 5, nextPlace: 9, afterNextRoughPlace: 6 },
  // Of the whole state.
  hidden: { isDrawThree: 2, count: 22 },
  hiddenReady: { countThird: 8, now: 6, afterSeenCards: 8 },
  talon: { isDrawThree: 2, count: 25 },
  shifters: { everyPass: 5, thisPassOnly: 4, afterOneCard: 4, earliestQuarter: 5 },
  kings: { emptyColumns: 4, locked: 3, inTalon: 3, hidden: 3 },
});

export const FEATURE_COUNT = Object.values(QUESTIONS).reduce((count, { size }) => count + size, 0);
/** No state has more features than this. */
export const MOST_FEATURES = 192;

/** A number for two answers, whichever is first. */
const pairOf = (a: number, b: number): number => (a > b ? ((a * (a + 1)) >> 1) + b : ((b * (b + 1)) >> 1) + a);
const third = (count: number): number => (count / 3) | 0;
/** The first nine places in the talon are the hardest to shift, so each is told apart. Later ones are told by their threes. */
const beatOf = (index: number): number => (index < 9 ? index : 9 + (index % 3));

/** Answers the questions for a state whose loose cards are up. Every face-down card counts as hidden. */
export class Features {
  /** The features that hold, up to `length`. */
  readonly active = new Uint16Array(MOST_FEATURES);
  length = 0;
  private readonly survey = new Survey();
  /** By card, its `PLACE`. */
  private readonly places = new Uint8Array(2 * TWIN_B);
  /** For each talon card in order, and two past the end. */
  private readonly roughWaits = new Uint8Array(26);
  private readonly roughClimbs = new Uint8Array(26);
  private hiddenA = 0;
  private hiddenB = 0;

  describe(state: State): void {
    this.length = 0;
    this.locate(state);
    this.askOfTalon(state);
    this.askOfTwins();
    this.askOfColumns(state, this.askOfHiddenCards(state));
    this.askOfFoundations(state);
  }

  private add(feature: number): void {
    this.active[this.length++] = feature;
  }

  /** Takes the survey, and finds the place of every card but those of the talon. */
  private locate(state: State): void {
    const { places, survey } = this;
    let bareA = 0;
    let bareB = 0;
    places.fill(PLACE.up);
    for (let column = 0; column < 7; column++) {
      const height = (state.columns >> (3 * column)) & 7;
      const head = state.setup.dealt[8 * column + height]!;
      if (height === 0 || !state.isLocked(head)) continue;
      places[head] = PLACE_BY_DEPTH[height - 1]!;
      if (height > 1) continue;
      if (head < TWIN_B) bareA |= bitOf(head);
      else bareB |= bitOf(head);
    }
    survey.take(state, bareA, bareB);
    this.hiddenA = ALL_TYPES & ~(state.openA | state.talonA);
    this.hiddenB = ALL_TYPES & ~(state.openB | state.talonB);
    this.setPlaces(this.hiddenA, this.hiddenB, PLACE.hidden);
    this.setPlaces(survey.outlook.visibleA & ~state.lockedA, survey.outlook.visibleB & ~state.lockedB, PLACE.loose);
  }

  private setPlaces(typesA: number, typesB: number, place: number): void {
    const { places } = this;
    for (let rest = typesA; rest; rest &= rest - 1) places[lowestBit(rest)] = place;
    for (let rest = typesB; rest; rest &= rest - 1) places[lowestBit(rest) + TWIN_B] = place;
  }

  private askOfTalon(state: State): void {
    const { survey, places, roughWaits, roughClimbs } = this;
    const { talonCards, draw } = state.setup;
    let count = 0;
    for (let rest = state.talon; rest; rest &= rest - 1, count++) {
      const slot = lowestBit(rest);
      const code = talonCards[slot]!;
      const wait = survey.waits[code]!;
      const access = survey.accessOf(slot);
      const climb = roughClimbOf(state, code);
      places[code] = PLACE_BY_ACCESS[access]!;
      roughWaits[count] = ROUGH_WAIT[wait]!;
      roughClimbs[count] = climb;
      if (draw === 1) this.add(QUESTIONS.freeTalonCard.feature(survey.useOf(code), wait, climb));
      else {
        this.add(QUESTIONS.talonPlace.feature(count, wait, access));
        this.add(QUESTIONS.talonUse.feature(survey.useOf(code), wait, access, climb));
      }
    }
    this.add(QUESTIONS.talon.feature(draw >> 1, count));
    if (draw === 3) this.askOfTalonOrder(state, count);
  }

  private askOfTalonOrder(state: State, count: number): void {
    const { survey, roughWaits, roughClimbs } = this;
    roughWaits[count] = roughWaits[count + 1] = NO_CARD;
    roughClimbs[count] = 5;
    for (let index = 0; index < count; index++) {
      const beat = beatOf(index);
      this.add(QUESTIONS.talonCover.feature(beat, roughWaits[index]!, roughWaits[index + 1]!, roughWaits[index + 2]!));
      this.add(QUESTIONS.talonRanks.feature(beat, roughClimbs[index]!, roughClimbs[index + 1]!));
    }
    // Playing any card shifts those after it, so each that can be played is a way to reach others.
    const { slotsWithin } = survey;
    const ready = survey.slotsReady(state, slotsWithin[ACCESS.afterOneCard]!, WAIT.none);
    const steady = ready & slotsWithin[ACCESS.everyPass]!;
    const now = ready & slotsWithin[ACCESS.thisPass]!;
    this.add(
      QUESTIONS.shifters.feature(
        Math.min(countBits(steady), 4),
        Math.min(countBits(now & ~steady), 3),
        Math.min(countBits(ready & ~now), 3),
        steady ? 1 + third(countBits(state.talon & ((steady & -steady) - 1)) >> 1) : 0,
      ),
    );
  }

  private askOfTwins(): void {
    const { places } = this;
    for (let type = 0; type < 26; type++) {
      const one = places[type]!;
      const other = places[type + TWIN_B]!;
      if (one === PLACE.up && other === PLACE.up) continue;
      this.add(QUESTIONS.twins.feature(type >> 1, pairOf(one, other)));
      if (bitOf(type) & KINGS) continue;
      const parents = pairOf(ROUGH_PLACE[places[type + 2]!]!, ROUGH_PLACE[places[type + 2 + TWIN_B]!]!);
      this.add(QUESTIONS.twinsAndParents.feature(type >> 3, pairOf(ROUGH_PLACE[one]!, ROUGH_PLACE[other]!), parents));
    }
  }

  /** Gives the share of hidden cards that seen cards would give a place, in sevenths. */
  private askOfHiddenCards(state: State): number {
    const { hiddenA, hiddenB } = this;
    const { waits } = this.survey;
    let now = 0;
    let later = 0;
    for (let twin = 0; twin <= TWIN_B; twin += TWIN_B) {
      for (let rest = twin ? hiddenB : hiddenA; rest; rest &= rest - 1) {
        const wait = waits[lowestBit(rest) + twin]!;
        if (wait === WAIT.none) now++;
        else if (wait !== WAIT.forHiddenCard) later++;
      }
    }
    // Only a board that was typed in can have more than a deal's 21.
    const count = Math.min(countBits(hiddenA) + countBits(hiddenB), 21);
    this.add(QUESTIONS.hidden.feature(state.setup.draw >> 1, count));
    this.add(QUESTIONS.hiddenReady.feature(third(count), Math.min(now, 5), Math.min(later, 7)));
    return count === 0 ? 0 : Math.min(((7 * (now + later)) / count) | 0, 7);
  }

  private askOfColumns(state: State, hiddenCardsReady: number): void {
    const { hiddenA, hiddenB, survey } = this;
    for (let column = 0; column < 7; column++) {
      const faceDown = ((state.columns >> (3 * column)) & 7) - 1;
      if (faceDown < 0) continue;
      const head = state.setup.dealt[8 * column + faceDown + 1]!;
      if (!state.isLocked(head)) {
        this.add(QUESTIONS.turningUp.feature(faceDown, hiddenCardsReady));
        continue;
      }
      const hiddenBelow = countBits((head < TWIN_B ? hiddenA : hiddenB) & suitTypesOf(head) & (bitOf(head) - 1));
      const hiddenParents = countBits(hiddenA & (bitOf(head) << 2)) + countBits(hiddenB & (bitOf(head) << 2));
      this.add(QUESTIONS.head.feature(faceDown, survey.waits[head]!, rankOfCode(head)));
      this.add(
        QUESTIONS.headNeeds.feature(faceDown, roughClimbOf(state, head), Math.min(hiddenBelow, 3), hiddenParents),
      );
    }
    const { visibleA, visibleB } = survey.outlook;
    this.add(
      QUESTIONS.kings.feature(
        Math.min(state.freeColumns - countKings(visibleA & ~state.lockedA, visibleB & ~state.lockedB), 3),
        Math.min(countKings(state.lockedA, state.lockedB), 2),
        Math.min(countKings(state.talonA, state.talonB), 2),
        Math.min(countKings(hiddenA, hiddenB), 2),
      ),
    );
  }

  private askOfFoundations({ heights }: State): void {
    const { places } = this;
    for (let suit = 0; suit < 4; suit++) {
      const height = heightOf(heights, suit);
      const next = height < 13 ? places[codeAt(suit, height)]! : PLACE.up;
      const afterNext = height < 12 ? places[codeAt(suit, height + 1)]! : PLACE.up;
      this.add(QUESTIONS.foundation.feature(third(height), next, ROUGH_PLACE[afterNext]!));
    }
  }
}

const roughClimbOf = ({ heights }: State, code: number): number =>
  ROUGH_CLIMB[rankOfCode(code) - heightOf(heights, suitOfCode(code))]!;

/** The types of a card's suit, in its own mask. */
const suitTypesOf = (code: number): number => (suitOfCode(code) & 1 ? 0x2666666 : 0x1999999);
