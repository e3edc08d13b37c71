import type { Player } from "../coach/choose/autoplay.ts";
import { hint } from "../coach/explain/hint.ts";
import { review } from "../coach/review/review.ts";
import { Workspace } from "../coach/workspace.ts";
import { gameOf, type Reading } from "../formats/reading.ts";
import { viewOfBoard } from "../game/along.ts";
import { statusOf } from "../game/game.ts";
import { inOneLine, publicHint, publicReview } from "../library/reports.ts";
import { describeFate, describeMoment } from "../messages/advice.ts";
import type { Messages } from "../messages/index.ts";
import { percent } from "../messages/numbers.ts";
import { type BatchOptions, type Games, runBatch } from "./batch.ts";
import { Refusal } from "./refusal.ts";
import { formatLine } from "./solve.ts";

interface AdviceOptions {
  json?: boolean;
  known?: boolean;
}

export function hintText(reading: Reading, { json, known = false }: AdviceOptions, messages: Messages): string {
  const view = viewOfBoard(reading.board, reading.moves, known || reading.isKnown);
  const report = publicHint(messages, hint(new Workspace(), view));
  if (json) return JSON.stringify(report);
  const { reason, moves, followUp, chance } = report;
  const line = followUp.length > 0 ? `${moves.join(" ")}  (${followUp.join(" ")})` : moves.join(" ");
  return [reason, line, messages.review.chance(chance)].filter(Boolean).join("\n");
}

export function reviewText(reading: Reading, { json }: AdviceOptions, messages: Messages): string {
  const game = gameOf(reading);
  const found = review(new Workspace(), game);
  if (json) return JSON.stringify(publicReview(messages, found));
  const moments = found.moments.map((moment) => {
    const { move, kind } = moment;
    const { better, worse } =
      kind === "luck"
        ? { better: found.chances[move - 1] ?? 0, worse: found.chances[move] ?? 0 }
        : moment.comparison.odds;
    const odds =
      kind === "highlight" ? `${percent(better)} / ${percent(worse)}` : `${percent(better)} → ${percent(worse)}`;
    const heading = [messages.review.moveNumber(move), game.moves[move - 1], messages.review[kind], odds].join(" · ");
    return `${heading}\n  ${inOneLine(messages, describeMoment(messages, moment))}`;
  });
  return [describeFate(messages, found, statusOf(game) === "won"), ...moments].join("\n\n");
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
