// Brings what earlier releases stored into today's shape. Only the fields that changed are read here; formats.ts checks the result.
import * as v from "valibot";
import { TIP_NUMBERS } from "../../coach/explain/reasons.ts";
import { openingOf } from "../../game/start.ts";
import { parseMoves } from "../../rules/notation.ts";
import { StartSchema, VERSION } from "./formats.ts";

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

const OldRecordSchema = v.looseObject({
  /** Version 1: the tip under which each mistake fell, or 0 for none. It kept neither the move nor the cost. */
  mistakes: v.nullable(v.array(v.number())),
  /** Version 2. */
  review: v.nullish(v.array(v.unknown())),
});

/** The coaches of formats 1 and 2 had no version, and are given 0 and 1. */
export function upgradeRecord(data: unknown): unknown {
  if (!isOld(data)) return data;
  const old = v.parse(OldRecordSchema, data);
  const tips = old.mistakes?.map((tip) => ({ move: 0, cost: 0, theme: TIP_NUMBERS[tip - 1] ?? null, isPuzzle: false }));
  const review = old.review ? { coach: 1, mistakes: old.review } : tips ? { coach: 0, mistakes: tips } : null;
  return { ...old, version: VERSION, review };
}
