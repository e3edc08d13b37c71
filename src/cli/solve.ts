import { openingOf } from "../game/start.ts";
import type { Messages } from "../messages/index.ts";
import { formatBoard } from "../rules/board-text.ts";
import type { Move } from "../rules/moves.ts";
import { type BatchOptions, type Games, runBatch } from "./batch.ts";

const MOVES_PER_ROW = 12;
const OUTCOMES = { winnable: "won", unwinnable: "lost", unknown: "undecided" } as const;

/** Rows of moves that can be pasted back into `--moves`. */
export function formatLine(moves: readonly Move[]): string {
  const rows = Array.from({ length: Math.ceil(moves.length / MOVES_PER_ROW) }, (_, row) =>
    moves.slice(row * MOVES_PER_ROW, (row + 1) * MOVES_PER_ROW),
  );
  return rows
    .map((row) =>
      row
        .map((move) => move.padEnd(4))
        .join(" ")
        .trimEnd(),
    )
    .join("\n");
}

export function solveGames(
  games: Games,
  options: BatchOptions & { timeout?: number },
  messages: Messages,
): Promise<void> {
  const { cli } = messages;
  return runBatch(
    {
      task: "solve",
      settings: { milliseconds: options.timeout && options.timeout * 1000 },
      outcomeOf: ({ verdict }) => OUTCOMES[verdict],
      describe(result) {
        const verdict = `${cli.gameName(result)}${cli.verdict(result.verdict, result.moves.length)}`;
        if (games.count > 1) return verdict;
        return [formatBoard(openingOf(result)), verdict, formatLine(result.moves)].join("\n").trimEnd();
      },
    },
    games,
    options,
    messages,
  );
}
