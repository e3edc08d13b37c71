import type { Player } from "../coach/choose/autoplay.ts";
import { hint } from "../coach/explain/hint.ts";
import { review } from "../coach/review/review.ts";
import { Workspace } from "../coach/workspace.ts";
import { gameOf, type Reading } from "../formats/reading.ts";
import { viewOfBoard } from "../game/along.ts";
import { statusOf } from "../game/game.ts";
import { inOneLine, publicHint, publicReview } from "../library/reports.ts";
import {
  describeAdvice,
  describeFate,
  describeHint,
  describeMoment,
  describeSoundPlay,
  describeWayOn,
  describeWeight,
} from "../messages/advice.ts";
import type { Messages } from "../messages/index.ts";
import { percent } from "../messages/numbers.ts";
import { type BatchOptions, type Games, runBatch } from "./batch.ts";
import { Refusal } from "./refusal.ts";
import { formatLine } from "./solve.ts";

const FALL_WORTH_SHOWING = 0.05;

interface AdviceOptions {
  json?: boolean;
  known?: boolean;
}

export function hintText(reading: Reading, { json, known = false }: AdviceOptions, messages: Messages): string {
  const view = viewOfBoard(reading.board, reading.moves, known || reading.isKnown);
  const given = hint(new Workspace(), view);
  if (json) return JSON.stringify(publicHint(messages, given));
  const { moves, followUp, chance } = given;
  const said = describeHint(messages, given).map((sentence) => inOneLine(messages, [sentence]));
  const line = followUp.length > 0 ? `${moves.join(" ")}  (${followUp.join(" ")})` : moves.join(" ");
  return [...said, line, messages.review.chance(chance)].filter(Boolean).join("\n");
}

export function reviewText(reading: Reading, { json }: AdviceOptions, messages: Messages): string {
  const game = gameOf(reading);
  const found = review(new Workspace(), game);
  if (json) return JSON.stringify(publicReview(messages, found));
  const [{ advice }, words] = [found, messages.review];
  const moments = found.moments.map((moment) => {
    const { move, kind } = moment;
    const [before = 0, after = 0] = found.chances.slice(move - 1);
    const { better, worse } = kind === "mistake" ? moment.comparison.odds : { better: before, worse: after };
    const hasFall = (kind === "mistake" || kind === "luck") && better - worse >= FALL_WORTH_SHOWING;
    const fall = hasFall ? [`${percent(better)} → ${percent(worse)}`] : [];
    const label = move === found.lostAt && kind !== "mistake" ? words.turningPoint : words[kind];
    const heading = [words.moveNumber(move), game.moves[move - 1], label, ...fall].join(" · ");
    const sentences = [...describeMoment(messages, moment), ...describeWeight(messages, found, moment)];
    return `${heading}\n  ${inOneLine(messages, sentences)}`;
  });
  const opening = [
    advice && `${describeAdvice(messages, found)} · ${words.moveNumber(advice.move)}`,
    describeFate(messages, found, statusOf(game) === "won"),
    found.lostAt === 0 && advice && words.bySeenCards,
    inOneLine(messages, [...describeWayOn(messages, found), ...describeSoundPlay(messages, found)]),
  ];
  return [opening.filter(Boolean).join("\n"), ...moments].join("\n\n");
}

export function autoplayGames(
  games: Games,
  options: BatchOptions & { player: Player; habits?: number },
  messages: Messages,
): Promise<void> {
  const { cli } = messages;
  const { player, habits } = options;
  if (habits !== undefined && player !== "method") throw new Refusal(({ habitsNeedMethod }) => habitsNeedMethod);
  return runBatch(
    {
      task: "autoplay",
      settings: { player, habits },
      outcomeOf: ({ won }) => (won ? "won" : "lost"),
      describe(result) {
        const outcome = `${cli.gameName(result)}${cli.played(result.won, result.moves.length)}`;
        return games.count > 1 ? outcome : `${outcome}\n${formatLine(result.moves)}`;
      },
    },
    games,
    options,
    messages,
  );
}
