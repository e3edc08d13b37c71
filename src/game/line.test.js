import fc from "fast-check";
import { expect, test } from "vitest";
import { WINNING_LINE } from "../../test/support.js";
import { legalMoves, replay } from "../rules/moves.ts";
import { isWon } from "../rules/position.ts";
import { createGame, currentPosition, play, stepAt, undo } from "./game.ts";
import { bearingOf } from "./line.ts";

const after = (moves) => createGame({ deal: 2, draw: 3 }, moves);

test("whatever is played by hand, the rest of the line wins once the strayed moves are back, and Undo restores it", () => {
  const seen = { early: 0, strayed: 0 };
  const holds = (followed, picks) => {
    let game = after(WINNING_LINE.slice(0, followed));
    expect(bearingOf(game, WINNING_LINE)).toEqual({ strayed: 0, rest: WINNING_LINE.slice(followed) });
    for (const pick of picks) {
      const [before, legal] = [bearingOf(game, WINNING_LINE), legalMoves(currentPosition(game))];
      const move = legal[pick % legal.length];
      game = play(game, move);
      const { strayed, rest } = bearingOf(game, WINNING_LINE);
      expect(isWon(replay(stepAt(game, game.cursor - strayed).position, rest))).toBe(true);
      expect(bearingOf(undo(game), WINNING_LINE)).toEqual(before);
      if (strayed > 0) seen.strayed++;
      else if (move !== before.rest[0] && rest.length === before.rest.length - 1) seen.early++;
    }
  };
  const followed = fc.noBias(fc.nat(WINNING_LINE.length - 10));
  fc.assert(fc.property(followed, fc.array(fc.nat(), { minLength: 1, maxLength: 5 }), holds), { numRuns: 60 });
  expect(Math.min(seen.early, seen.strayed)).toBeGreaterThan(0);
});

test("a whole pass through the stock comes back to the line, and another game's line is no line", () => {
  expect(bearingOf(after(Array(9).fill("D")), WINNING_LINE)).toEqual({ strayed: 0, rest: WINNING_LINE });
  expect(bearingOf(createGame({ deal: 3, draw: 3 }), WINNING_LINE)).toBeNull();
});
