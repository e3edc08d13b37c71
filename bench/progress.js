// Whether the chance given away in a game tells players apart. Usage: node bench/progress.js [A..B]

import { autoplay } from "../dist/coach/choose/autoplay.js";
import { Decision } from "../dist/coach/choose/decision.js";
import { nextMoves } from "../dist/coach/choose/next-moves.js";
import { summarise } from "../dist/coach/practice/puzzles.js";
import { mistakesIn } from "../dist/coach/review/review.js";
import { Workspace } from "../dist/coach/workspace.js";
import { chanceGivenAway } from "../dist/game/progress.js";
import { firstStep, nextStep, trailOf } from "../dist/game/step.js";
import { viewOf } from "../dist/game/view.js";
import { deal } from "../dist/rules/deal.js";
import { isWon } from "../dist/rules/position.js";
import { mersenneTwister } from "../dist/rules/random.js";
import { mean } from "./games-file.js";
import { dealsIn, share } from "./measures.js";

const workspace = new Workspace();

/** Makes any one of the moves that get somewhere. */
function careless(opening, number) {
  const random = mersenneTwister(number);
  /** @type {import("../dist/coach/choose/choice.js").Chooser} */
  const anyOption = {
    digsAtOnce: () => true,
    pick: ({ options }) => ({ moves: options[random() % options.length].moves, basis: "long-shot" }),
  };
  const moves = [];
  for (let step = firstStep(opening); ; ) {
    const next = nextMoves(new Decision(workspace, viewOf(step)), anyOption).moves;
    if (next.length === 0) return { won: isWon(step.position), moves };
    moves.push(...next);
    step = next.reduce(nextStep, step);
  }
}

const PLAYERS = {
  careless,
  tips: (opening) => autoplay(workspace, opening, "tips"),
  coach: (opening) => autoplay(workspace, opening, "coach"),
};

for (const [name, play] of Object.entries(PLAYERS)) {
  const games = dealsIn(process.argv[2] ?? "1..200").map((number) => {
    const { won, moves } = play(deal(number), number);
    const mistakes = summarise(mistakesIn(workspace, trailOf(deal(number), moves)));
    return { won, given: 100 * chanceGivenAway(mistakes) };
  });
  const usual = mean(games.map(({ given }) => given));
  const error = Math.sqrt(mean(games.map(({ given }) => (given - usual) ** 2)) / (games.length - 1));
  const won = share(games.filter((game) => game.won).length, games.length);
  console.log(`${name}: ${usual.toFixed(1)}% ± ${(1.96 * error).toFixed(1)} a game (95% interval); won ${won}`);
}
