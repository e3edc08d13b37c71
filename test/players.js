// Players who are not the coach, to make games for it to judge.

import { Decision } from "../src/coach/choose/decision.ts";
import { nextMoves } from "../src/coach/choose/next-moves.ts";
import { movesByTips } from "../src/coach/choose/tips-player.ts";
import { hint } from "../src/coach/explain/hint.ts";
import {
  createGame,
  currentPosition,
  currentStep,
  isOpen,
  play,
  restart,
  trailOfGame,
  undo,
} from "../src/game/game.ts";
import { currentView } from "../src/game/view.ts";
import { legalMoves, sourceOf } from "../src/rules/moves.ts";
import { mersenneTwister } from "../src/rules/random.ts";
import { workspace } from "./engine.js";

/** Takes whatever fits: a card up, then a run off its column, then the waste. Gives up after two passes with no card move. */
export function beginner(game) {
  const position = currentPosition(game);
  const { stock, waste, columns, draw } = position;
  const idle = game.cursor - 1 - game.moves.findLastIndex((move, at) => at < game.cursor && move !== "D");
  if (idle >= 2 * (Math.ceil((stock.length + waste.length) / draw) + 1)) return [];
  const appeal = (move) => {
    if (move === "D") return 1;
    if (move.endsWith("F")) return 20;
    const from = sourceOf(position, move.slice(0, 2));
    const { down, up } = columns[from - 1] ?? {};
    if (!up) return from === "waste" ? 2 : 0;
    return move.startsWith(up[0]) && (down.length > 0 || move[0] !== "K") ? 3 + down.length : 0;
  };
  return legalMoves(position)
    .filter(appeal)
    .sort((a, b) => appeal(b) - appeal(a))
    .slice(0, 1);
}

export const tipsPlayer = (game) => movesByTips(new Decision(workspace, currentView(game)));
export const coach = (game) => nextMoves(new Decision(workspace, currentView(game))).moves;

/** Plays on until the player stops, or for this many turns. */
export function playedOn(game, player, turns = Infinity) {
  const moves = turns > 0 && isOpen(game) ? player(game) : [];
  return moves.length === 0 ? game : playedOn(moves.reduce(play, game), player, turns - 1);
}

/** A deal played to its end. By its number it is played straight through, or with some moves undone, or after a restart. */
export function trailBy(player, deal, draw = 3) {
  const random = mersenneTwister(deal);
  const begun = playedOn(createGame({ deal, draw }), player, 5 + (random() % 30));
  const undone = Array.from({ length: 1 + (random() % 10) }).reduce(undo, begun);
  return trailOfGame(playedOn(isOpen(begun) ? [begun, undone, restart(begun)][deal % 3] : begun, player));
}

/** Each hint of a game played by hints alone, with the step that it was given at. */
export function hintsIn(deal, draw = 3) {
  const hints = [];
  playedOn(createGame({ deal, draw }), (game) => {
    const given = hint(workspace, currentView(game));
    if (given.moves.length > 0) hints.push({ step: currentStep(game), given });
    return given.moves;
  });
  return hints;
}
