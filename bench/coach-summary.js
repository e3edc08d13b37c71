// Sums up a file of bench/coach-games.js, and compares it deal by deal with a second one.
// Usage: node bench/coach-summary.js FILE [OTHER]
import { mean } from "../dist/coach/judge/race.js";
import { forecastsIn, gamesIn } from "./coach-records.js";
import { percentiles, share } from "./measures.js";

const [games, others] = [gamesIn(process.argv[2]), gamesIn(process.argv[3] ?? "")];
const points = (fraction) => Number((100 * fraction).toFixed(2));
const meanOf = (items, field) => mean(items.map((item) => Number(item[field])));

/** Positions of one game share its result, so the error is summed by game. */
function fifthOf(forecasts) {
  const [said, won] = [meanOf(forecasts, "chance"), meanOf(forecasts, "won")];
  const byGame = new Map();
  for (const each of forecasts)
    byGame.set(each.deal, (byGame.get(each.deal) ?? 0) + each.won - each.chance - (won - said));
  const error = Math.hypot(...byGame.values()) / forecasts.length;
  return { positions: forecasts.length, said: points(said), thenWon: points(won), standardError: points(error) };
}

function paired() {
  const byDeal = new Map(others.map((game) => [game.deal, game]));
  const pairs = games.filter(({ deal }) => byDeal.has(deal)).map((game) => [game, byDeal.get(game.deal)]);
  const onlyWonBy = (side) => pairs.filter((pair) => pair[side].won && !pair[1 - side].won).length;
  const [first, second] = [onlyWonBy(0), onlyWonBy(1)];
  const error = Math.sqrt(first + second - (first - second) ** 2 / pairs.length) / pairs.length;
  const bothWon = pairs.filter((pair) => pair.every(({ won }) => won));
  const bySide = (some, field) => [0, 1].map((side) => Number(mean(some.map((pair) => pair[side][field])).toFixed(1)));
  return {
    deals: pairs.length,
    onlyWonBy: [first, second],
    leadInPoints: `${points((first - second) / pairs.length)} ± ${points(1.96 * error)} (95%)`,
    cpuMsPerGame: bySide(pairs, "ms"),
    movesWhereBothWon: bySide(bothWon, "moves"),
    drawsWhereBothWon: bySide(bothWon, "draws"),
  };
}

console.log({
  won: share(games.filter(({ won }) => won).length, games.length),
  cpuMsPerGame: Math.round(meanOf(games, "ms")),
  ...(others.length > 0 && { paired: paired() }),
});
const forecasts = forecastsIn(games);
if (forecasts.length > 0) {
  console.log({
    gamesWithChances: new Set(forecasts.map(({ deal }) => deal)).size,
    chanceCpuMs: percentiles(forecasts.map(({ ms }) => ms)),
    brierScore: Number(mean(forecasts.map(({ chance, won }) => (chance - won) ** 2)).toFixed(3)),
  });
  console.table(
    [0, 1, 2, 3, 4].map((fifth) => fifthOf(forecasts.filter(({ chance }) => Math.floor(5 * chance) === fifth))),
  );
}
