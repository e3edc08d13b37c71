// Measures winning lines: against KSolve's minimal ones in test/data/shortest.tsv, or on a range of deals.
// Usage: node bench/lines.js [A..B] [--draw 1] [--line quick]
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { deal, isWon, play, solve } from "../dist/index.js";
import { parseDrawCount } from "../dist/rules/deal.js";
import { cpuTimed, dealsIn, lineKindIn, percentiles } from "./measures.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { draw: { type: "string", default: "3" }, line: { type: "string", default: "short" } },
});
const draw = parseDrawCount(values.draw);
const line = lineKindIn(values.line);
const minimal = new Map(
  readFileSync(new URL("../test/data/shortest.tsv", import.meta.url), "utf8")
    .split("\n")
    .map((row) => row.split("\t").map(Number))
    .filter((row) => row[1] === draw)
    .map(([number, , moves]) => [number, moves]),
);
const mean = (numbers) => Number((numbers.reduce((sum, number) => sum + number) / numbers.length).toFixed(2));
const hasFaceDown = ({ columns }) => columns.some(({ down }) => down.length > 0);

const lines = [];
for (const number of positionals[0] ? dealsIn(positionals[0]) : minimal.keys()) {
  const opening = deal(number, draw);
  const { result, ms } = cpuTimed(() => solve(opening, { line }));
  if (result.verdict !== "winnable") continue;
  if (!isWon(play(opening, result.moves))) throw new Error(`The line for deal ${number} does not win.`);
  const late = result.moves.reduce(
    (position, move) => (hasFaceDown(position) ? play(position, move) : position),
    opening,
  );
  const finish = cpuTimed(() => solve(late, { line }));
  const moves = result.moves.length;
  lines.push({ moves, overKSolve: moves - (minimal.get(number) ?? moves), ms, finishMs: finish.ms });
}

console.log({
  lines: lines.length,
  meanMoves: mean(lines.map(({ moves }) => moves)),
  ...(!positionals[0] && {
    meanOfKSolve: mean([...minimal.values()]),
    asShortAsKSolve: lines.filter(({ overKSolve }) => overKSolve <= 0).length,
    mostMovesOver: Math.max(...lines.map(({ overKSolve }) => overKSolve)),
  }),
  milliseconds: percentiles(lines.map(({ ms }) => ms)),
  millisecondsOnceAllFaceUp: percentiles(lines.map(({ finishMs }) => finishMs)),
  peakMemoryMB: Math.round(process.resourceUsage().maxRSS / 1024),
});
