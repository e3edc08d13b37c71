// Plays deals by hints alone, adds them to a file, and sums up those of this draw count in the file. Deals that it holds
// already are skipped, so a run can be stopped and taken up again.
// Usage: node bench/coach-games.js FILE A..B [--draw 1] [--chance] [--against OTHER] [--build DIST]
//   --chance   also records the judge's estimates, which train/calibration.js fits, and checks the chance against the results
//   --against  compares deal by deal with another such file
//   --build    plays by another build of the library
import { appendFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { autoplay } from "../dist/coach/choose/autoplay.js";
import { calibrated } from "../dist/coach/judge/calibration.js";
import { Workspace } from "../dist/coach/workspace.js";
import { stepsOf } from "../dist/game/step.js";
import { viewOf } from "../dist/game/view.js";
import { deal, parseDrawCount } from "../dist/rules/deal.js";
import { gamesIn, mean } from "./games-file.js";
import { cpuTimed, dealsIn, share } from "./measures.js";

/** @import { Game } from "./games-file.js" */

/** A fixed stride. A fixed number from each game would favour positions from short games, which are the lost ones. */
const MOVES_PER_ESTIMATE = 24;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    draw: { type: "string", default: "3" },
    chance: { type: "boolean" },
    against: { type: "string" },
    build: { type: "string" },
  },
});
const [file, range] = positionals;
const draw = parseDrawCount(options.draw);
const other = options.build && (await import(pathToFileURL(`${options.build}/index.js`).href));
const workspace = new Workspace();
const gamesOfDraw = (path) => gamesIn(path).filter((game) => game.draw === draw);
const points = (fraction) => Number((100 * fraction).toFixed(2));

/** Estimates that are certain are left out, since they would flatter the rest. */
const estimatesIn = (opening, moves, number) =>
  stepsOf(opening, moves)
    .filter((_, index) => (index + number) % MOVES_PER_ESTIMATE === 0)
    .map((step) => workspace.judge.estimateOf(viewOf(step)))
    .filter(({ share }) => !Number.isInteger(share))
    .map(({ way, ...estimate }) => estimate);

/** @param {Game[]} games @param {Game[]} others */
function paired(games, others) {
  const byDeal = new Map(others.map((game) => [game.deal, game]));
  const pairs = games.flatMap((game) =>
    byDeal.has(game.deal) ? [[game, /** @type {Game} */ (byDeal.get(game.deal))]] : [],
  );
  const [first, second] = [0, 1].map((side) => pairs.filter((pair) => pair[side].won && !pair[1 - side].won).length);
  const error = Math.sqrt(first + second - (first - second) ** 2 / pairs.length) / pairs.length;
  const bothWon = pairs.filter((pair) => pair.every(({ won }) => won));
  const bySide = (some, field) => [0, 1].map((side) => Math.round(mean(some.map((pair) => pair[side][field]))));
  return {
    deals: pairs.length,
    leadInPoints: `${points((first - second) / pairs.length)} ± ${points(1.96 * error)} (95%)`,
    cpuMsPerGame: bySide(pairs, "ms"),
    movesWhereBothWon: bySide(bothWon, "moves"),
  };
}

/** The chance is by the built curve, so a refit needs no new games. @param {Game[]} games */
function fifthsOf(games) {
  const forecasts = games.flatMap(({ deal, won, estimates }) =>
    estimates.map((estimate) => ({ deal, won: Number(won), chance: calibrated(estimate).chance })),
  );
  return [0, 1, 2, 3, 4].map((fifth) => {
    const some = forecasts.filter(({ chance }) => Math.floor(5 * chance) === fifth);
    const [said, won] = [mean(some.map(({ chance }) => chance)), mean(some.map((each) => each.won))];
    // Positions of one game share its result, so the error is summed by game.
    const byGame = new Map();
    for (const each of some)
      byGame.set(each.deal, (byGame.get(each.deal) ?? 0) + each.won - each.chance - (won - said));
    const error = Math.hypot(...byGame.values()) / some.length;
    return { positions: some.length, said: points(said), thenWon: points(won), standardError: points(error) };
  });
}

const done = new Set(gamesOfDraw(file).map((game) => game.deal));
for (const number of dealsIn(range).filter((each) => !done.has(each))) {
  const opening = deal(number, draw);
  const { result, ms } = cpuTimed(() =>
    other ? other.autoplay(other.deal(number, draw)) : autoplay(workspace, opening),
  );
  const estimates = options.chance ? estimatesIn(opening, result.moves, number) : [];
  const game = { deal: number, draw, won: result.won, moves: result.moves.length, ms: Math.round(ms), estimates };
  appendFileSync(file, `${JSON.stringify(game)}\n`);
}

const games = gamesOfDraw(file);
console.log({
  won: share(games.filter(({ won }) => won).length, games.length),
  cpuMsPerGame: Math.round(mean(games.map(({ ms }) => ms))),
  ...(options.against && paired(games, gamesOfDraw(options.against))),
});
if (options.chance) console.table(fifthsOf(games));
