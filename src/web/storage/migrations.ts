// Brings what earlier releases stored into today's shape. Only the fields that changed are read here; formats.ts checks the result.
import * as v from "valibot";
import type { Habit } from "../../coach/method/habits.ts";
import { HABIT_OF_TIP } from "../../coach/method/ladder.ts";
import { NAMES, type Tries } from "../../coach/practice/tries.ts";
import { openingOf } from "../../game/start.ts";
import { parseMoves } from "../../rules/notation.ts";
import { StartSchema, TriesSchema, VERSION } from "./formats.ts";

const isOld = (data: unknown) => v.is(v.object({ version: v.picklist([1, 2]) }), data);

const OldGameSchema = v.looseObject({
  start: StartSchema,
  moves: v.string(),
  cursor: v.number(),
  given: v.optional(v.number(), 0),
  earlier: v.optional(v.array(v.looseObject({ moves: v.string() })), []),
  /** Version 1: the cursor before a Restart. */
  restartedFrom: v.nullish(v.number()),
  /** How many cards at the end of the stock had never been drawn. */
  unseen: v.number(),
  /** In version 1, `counts: false` meant that moves came with a link. */
  facts: v.looseObject({ counts: v.optional(v.boolean(), true) }),
});

export function upgradeGame(data: unknown): unknown {
  if (!isOld(data)) return data;
  const old = v.parse(OldGameSchema, data);
  const [moves, { stock }] = [parseMoves(old.moves), openingOf(old.start)];
  const given = old.facts.counts || "board" in old.start ? old.given : moves.length;
  const earlier = old.restartedFrom
    ? [{ moves: moves.slice(0, old.restartedFrom).join(), given: Math.min(given, old.restartedFrom) }]
    : old.earlier;
  const last = earlier.at(-1);
  const isJustRestarted = old.cursor === 0 && last !== undefined && old.moves.startsWith(last.moves);
  return { ...old, version: VERSION, given, earlier, isJustRestarted, seen: stock.slice(0, stock.length - old.unseen) };
}

/** Version 2 had six ideas about the stock. Each has the habit that took its place, and a lesson in that habit's chapter. */
const IDEAS: [idea: string, habit: Habit, lesson: number][] = [
  ["look-first", "look-first", 1],
  ["beneath", "keep-two", 1],
  ["shift", "keep-two", 2],
  ["keep-threes", "from-the-back", 1],
  ["from-the-back", "from-the-back", 2],
  ["this-pass", "keep-two", 3],
];

const HABIT_OF_THEME = new Map([
  ...Object.entries(HABIT_OF_TIP),
  ...IDEAS.map(([idea, habit]) => [idea, habit] as const),
]);
const habitOf = (theme: unknown): Habit | null => HABIT_OF_THEME.get(String(theme)) ?? null;

const OldRecordSchema = v.looseObject({
  /** Version 1: the tip under which each mistake fell, or 0 for none. It kept neither the move nor the cost. */
  mistakes: v.nullable(v.array(v.number())),
  /** Version 2, in which a `theme` was a tip or an idea. */
  review: v.nullish(v.array(v.looseObject({ theme: v.unknown() }))),
});

/** The coaches of formats 1 and 2 had no version, and are given 0 and 1. */
export function upgradeRecord(data: unknown): unknown {
  if (!isOld(data)) return data;
  const old = v.parse(OldRecordSchema, data);
  const tips = old.mistakes?.map((tip) => ({ move: 0, cost: 0, habit: habitOf(tip), isPuzzle: false }));
  const mistakes = old.review?.map((mistake) => ({ ...mistake, habit: habitOf(mistake.theme) }));
  const review = mistakes ? { coach: 1, mistakes } : tips ? { coach: 0, mistakes: tips } : null;
  return { ...old, version: VERSION, review };
}

/** Version 2 kept only the latest try at each thing, where there is now a list. */
const OldTriesSchema = v.record(v.string(), v.object({ at: v.number(), isSolved: v.boolean() }));

export function decodeTries(data: unknown): Tries {
  if (!v.is(OldTriesSchema, data)) return v.parse(TriesSchema, data);
  const renamed = new Map(IDEAS.map(([idea, habit, lesson]) => [`lesson/${idea}`, NAMES.lesson(habit, lesson)]));
  const logs = Object.entries(data).map(([name, latest]) => [renamed.get(name) ?? name, [latest]]);
  return v.parse(TriesSchema, Object.fromEntries(logs));
}
