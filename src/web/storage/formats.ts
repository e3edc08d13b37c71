import * as v from "valibot";
import { DIFFICULTIES } from "../../coach/choose/grades.ts";
import { HABITS } from "../../coach/method/habits.ts";
import { LANGUAGES } from "../../messages/languages.ts";
import { type Board, placesOf } from "../../rules/board.ts";
import { DECK, KING } from "../../rules/cards.ts";
import { LAST_DEAL } from "../../rules/deal.ts";
import { MAX_MOVES } from "../../rules/notation.ts";
import { COLUMN_COUNT } from "../../rules/position.ts";

/** Of everything stored or exported. A released version must stay readable: see docs/storage.md. */
export const VERSION = 3;

export const DECKS = ["classic", "bold", "modern"] as const;
export const FELTS = ["green", "blue", "wine", "slate", "maple"] as const;
export const BACKS = ["red", "navy", "amber", "jade", "plum", "ink"] as const;
export const SPEEDS = ["slow", "normal", "fast", "instant"] as const;
export const CELEBRATIONS = ["either", "cascade", "dragon", "none"] as const;

const LAST_DATE = 8.64e15;

const wholeNumber = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const time = wholeNumber(0, LAST_DATE);
const moveCount = wholeNumber(0, MAX_MOVES);
const drawCount = v.picklist([1, 3]);
const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const habit = v.picklist(HABITS);
const coachVersion = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const flag = (byDefault: boolean) => v.optional(v.boolean(), byDefault);
/** What has changed shape goes through `migrations.ts` first. What is merely new has a default. */
const version = v.pipe(
  v.picklist([1, 2, VERSION]),
  v.transform(() => VERSION),
);
const dealStart = { deal: wholeNumber(1, LAST_DEAL), draw: drawCount };

export const SettingsSchema = v.object({
  version,
  language: v.optional(v.nullable(v.picklist(LANGUAGES)), null),
  draw: v.optional(drawCount, 3),
  winnableOnly: flag(false),
  difficulty: v.optional(v.picklist(DIFFICULTIES), "any"),
  showVerdict: flag(false),
  stockOnRight: flag(false),
  tapThenPlace: flag(false),
  largePrint: flag(false),
  fourColours: flag(false),
  deck: v.optional(v.picklist(DECKS), "classic"),
  felt: v.optional(v.picklist(FELTS), "green"),
  back: v.optional(v.picklist(BACKS), "red"),
  speed: v.optional(v.picklist(SPEEDS), "normal"),
  celebration: v.optional(v.picklist(CELEBRATIONS), "either"),
  sounds: flag(false),
  haptics: flag(true),
  autoSafeMoves: flag(false),
  showClock: flag(true),
  showScore: flag(false),
  stockMap: flag(false),
  /** Whether the player has been offered the stock map, or has found it. */
  isMapOffered: flag(false),
  /** From a first visit until the player has answered, or begun to play. */
  offersGuide: flag(false),
  /** Whether the player has been told that this browser may clear the stored games. */
  isWarnedOfClearing: flag(false),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

const card = v.picklist(DECK);
const recalls = v.optional(v.array(v.object({ at: moveCount, cards: v.pipe(v.array(card), v.readonly()) })), []);

export const GameIdSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));

const sharedFacts = {
  id: GameIdSchema,
  elapsedMs: time,
  assisted: v.boolean(),
  daily: v.nullable(v.pipe(v.string(), v.isoDate())),
};

/** What replaying the moves cannot give. */
const FactsSchema = v.object({
  ...sharedFacts,
  startedAt: v.nullable(time),
  endedAt: v.nullable(time),
  /** When it was last chosen or played, which orders the shelf. */
  touchedAt: v.optional(time, 0),
  /** The fragment of the link that it came by. */
  link: v.optional(v.nullable(v.string()), null),
  /** Of a game that is played along with: the winning line that is being followed, from the opening on. */
  line: v.optional(v.nullable(v.string()), null),
  /** Of a game that is played along with: after how many moves the hint that is being followed was given. */
  hintAt: v.optional(v.nullable(moveCount), null),
});
export type Facts = v.InferOutput<typeof FactsSchema>;

const attempt = { moves: v.string(), given: v.optional(moveCount, 0), recalls };

export const StartSchema = v.union([v.object(dealStart), v.object({ board: v.string() })]);

export const GameSchema = v.object({
  version,
  start: StartSchema,
  ...attempt,
  cursor: moveCount,
  joins: v.optional(v.array(moveCount), []),
  earlier: v.optional(v.array(v.object(attempt)), []),
  isJustRestarted: v.boolean(),
  gaveUp: v.boolean(),
  /** The cards that were dealt face down and have been seen. */
  seen: v.array(card),
  /** Of a game that is played along with, the cards that are only stand-ins. */
  unknown: v.optional(v.nullable(v.array(card)), null),
  facts: FactsSchema,
});
export type StoredGame = v.InferOutput<typeof GameSchema>;

/** The finished games that have left the shelf, the latest last. */
export const ClosedSchema = v.object({ version, ids: v.array(GameIdSchema) });

export const RecordSchema = v.object({
  version,
  ...sharedFacts,
  ...dealStart,
  moves: v.string(),
  moveCount,
  recalls,
  /** Where the same game went another way on another device. */
  otherLines: v.optional(v.array(v.string()), []),
  won: v.boolean(),
  streak: v.optional(wholeNumber(0, Number.MAX_SAFE_INTEGER), 0),
  quickerMs: v.optional(v.nullable(time), null),
  startedAt: time,
  endedAt: time,
  /** Every mistake and how each habit was kept, with the version of the coach that judged. Null until the game is reviewed. */
  review: v.nullable(
    v.object({
      coach: coachVersion,
      mistakes: v.array(v.object({ move: moveCount, cost: share, habit: v.nullable(habit), isPuzzle: v.boolean() })),
      habits: v.optional(v.record(habit, v.object({ kept: moveCount, broken: moveCount })), {}),
    }),
  ),
});
export type StoredRecord = v.InferOutput<typeof RecordSchema>;

/** By the name of a lesson, puzzle or drill, every try at it. */
export const TriesSchema = v.record(
  v.string(),
  v.array(v.object({ at: time, isSolved: v.boolean(), level: v.optional(wholeNumber(0, 4000)) })),
);

export const ProgressSchema = v.object({ version, tries: v.unknown() });

const pile = v.array(v.nullable(card));
const height = wholeNumber(0, KING);

const boardParts = {
  draw: drawCount,
  stock: pile,
  waste: pile,
  foundations: v.object({ C: height, D: height, H: height, S: height }),
  columns: v.pipe(v.array(v.object({ down: pile, up: pile })), v.length(COLUMN_COUNT)),
};

function hasNoCardTwice(board: Board): boolean {
  const cards = placesOf(board).filter(Boolean);
  return new Set(cards).size === cards.length;
}

/** Format 2 kept a draft as a board. */
export const BoardSchema = v.pipe(
  v.object(boardParts),
  v.check((board) => hasNoCardTwice(board)),
);

const DraftSchema = v.pipe(
  v.object({ ...boardParts, buried: v.nullable(wholeNumber(0, DECK.length)) }),
  v.check((draft) => hasNoCardTwice(draft)),
);

export const DraftsSchema = v.object({
  version,
  draft: v.nullable(DraftSchema),
  revision: v.nullable(v.object({ of: v.string(), draft: DraftSchema })),
});
