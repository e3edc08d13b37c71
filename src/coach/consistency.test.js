// The coach never contradicts itself. Set JUDGED_GAMES for a longer run.
import { describe, expect, test } from "vitest";
import { workspace } from "../../test/engine.js";
import { beginner, coach, playedOn, tipsPlayer, trailBy } from "../../test/players.js";
import { createGame, currentStep, play, restart, trailOfGame } from "../game/game.ts";
import { nextStep, stepsOf } from "../game/step.ts";
import { viewOf } from "../game/view.ts";
import { publicHint, publicReview } from "../library/reports.ts";
import { describeDifference } from "../messages/advice.ts";
import { MESSAGES } from "../messages/index.ts";
import { standInFor } from "../rules/board.ts";
import { DECK } from "../rules/cards.ts";
import { deal as dealOf } from "../rules/deal.ts";
import { isLegal, legalMoves } from "../rules/moves.ts";
import { parseMoves } from "../rules/notation.ts";
import { autoplay } from "./choose/autoplay.ts";
import { Decision } from "./choose/decision.ts";
import { hint, otherMoves } from "./explain/hint.ts";
import { oddsBetween } from "./judge/worth.ts";
import { mistakeIn } from "./review/mistakes.ts";
import { assess } from "./review/retry.ts";
import { mistakesIn, review } from "./review/review.ts";
import { Workspace } from "./workspace.ts";

const GAMES = Number(process.env.JUDGED_GAMES ?? 6);
const DEALS = Array.from({ length: GAMES }, (_, index) => 800_001 + index);
const drawOf = (deal) => (deal % 4 === 0 ? 1 : 3);
const decisionAt = (step) => new Decision(workspace, viewOf(step));

/** Each step with those that draws lead to before a new card shows, and the draws. */
function afterIdleDraws(step) {
  const found = [{ step, draws: [] }];
  while (found.length < 12 && isLegal(found.at(-1).step.position, "D")) {
    const next = nextStep(found.at(-1).step, "D");
    if (next.hidden.length < step.hidden.length) break;
    found.push({ step: next, draws: [...found.at(-1).draws, "D"] });
  }
  return found;
}

describe.each([
  ["a beginner", beginner],
  ["the tips player", tipsPlayer],
])("in games by %s, with undos and restarts", (_, player) => {
  const trails = DEALS.map((deal) => ({ deal, ...trailBy(player, deal, drawOf(deal)) }));
  const someSteps = trails.flatMap(({ deal, steps }) =>
    steps.map((step, at) => ({ step, name: `deal ${deal} after ${at}` })).filter((_, at) => at % 9 === 4),
  );

  test("the chance never rises by more than 5 points unless a new card shows", () => {
    const rises = trails.flatMap(({ deal, steps }) => {
      let lowest = 1;
      return steps.flatMap((step, at) => {
        const { chance } = decisionAt(step).worth();
        lowest = step.hidden.length < steps[at - 1]?.hidden.length ? chance : Math.min(lowest, chance);
        return chance - lowest > 0.05 ? [`deal ${deal} after ${at}: ${lowest} to ${chance}`] : [];
      });
    });
    expect(rises).toEqual([]);
  });

  test("a blamed move is a mistake in the retry, after any idle draws, and the better move is not", () => {
    const blamed = trails.flatMap((trail) => mistakesIn(workspace, trail).map((each) => ({ ...trail, ...each })));
    expect(blamed.length).toBeGreaterThan(1);
    for (const { deal, steps, moves, move, comparison } of blamed) {
      const [start, played] = [steps[move - 1], moves[move - 1]];
      expect(assess(workspace, start, comparison.better.moves).kind, `deal ${deal} at ${move}`).toBe("sound");
      for (const { draws } of afterIdleDraws(start).filter(({ step }) => isLegal(step.position, played)))
        expect.soft(assess(workspace, start, [...draws, played]).kind, `deal ${deal} at ${move}`).toBe("mistake");
    }
  });

  test("no listed move is clearly above the hint, and every irreversible move is listed", () => {
    for (const { step, name } of someSteps) {
      const decision = decisionAt(step);
      const advised = hint(workspace, decision.view).moves;
      if (advised.length === 0) continue;
      const listed = [advised, ...otherMoves(workspace, decision.view).map(({ worse }) => worse.moves)];
      for (const moves of listed)
        expect.soft(oddsBetween(decision.worth(moves), decision.worth(advised)).isClear, name).toBe(false);

      const reachable = step.unseen > 0 ? [{ step, draws: [] }] : afterIdleDraws(step);
      for (const { step: drawn, draws } of reachable) {
        const isReal = (move) => move !== "D" && decision.isIrreversible(move);
        const isFromWaste = (move) => move.startsWith(drawn.position.waste.at(-1));
        for (const move of legalMoves(drawn.position).filter(
          (each) => isReal(each) && (drawn === step || isFromWaste(each)),
        )) {
          const chances = listed
            .filter((moves) => moves.at(-1).startsWith(move.slice(0, 2)))
            .map((moves) => decision.worth(moves).chance);
          expect.soft(chances, `${name}: ${move}`).toContain(decision.worth([...draws, move]).chance);
        }
      }
    }
  });

  test("changing the made-up hidden cards changes nothing that is said", () => {
    const { en } = MESSAGES;
    const allSaid = () => {
      const fresh = new Workspace();
      const views = someSteps.filter((_, at) => at % 3 === 0).map(({ step }) => viewOf(step));
      return {
        standIn: standInFor(views[0]),
        hints: views.map((view) => publicHint(en, hint(fresh, view))),
        others: views.map((view) =>
          otherMoves(fresh, view).map((other) => [other.odds, describeDifference(en, other)]),
        ),
        reviews: trails.slice(0, 2).map((trail) => publicReview(en, review(fresh, trail))),
      };
    };
    const { standIn, ...usual } = allSaid();
    // Hidden places are filled in the order of the deck.
    DECK.reverse();
    const { standIn: otherStandIn, ...varied } = allSaid();
    DECK.reverse();
    expect(otherStandIn).not.toEqual(standIn);
    expect(varied).toEqual(usual);
  });
});

test("following hints is never blamed, with undos and restarts", () => {
  const blamed = DEALS.flatMap((deal) =>
    mistakesIn(workspace, trailBy(coach, deal, drawOf(deal))).map(({ move }) => `deal ${deal} at ${move}`),
  );
  expect(blamed).toEqual([]);
});

test("a stock that was seen before a restart is still seen in the review", () => {
  const looked = parseMoves("D D D D D D D D").reduce(play, createGame({ deal: 59, draw: 3 }));
  expect(mistakesIn(workspace, trailOfGame(playedOn(restart(looked), coach, 12)))).toEqual([]);
});

test("every playable card in reach is a choice", () => {
  const step = currentStep(createGame({ deal: 7, draw: 3 }, parseMoves("9C-1 8D-1 D D D D D D D D")));
  expect(otherMoves(workspace, viewOf(step)).length).toBeGreaterThanOrEqual(4);
});

// The search rates each of these 10 to 40 points too low, and the coach wins as often after it as after its own choice.
test.each([
  [1050, 74],
  [1069, 61],
  [1194, 29],
])("in deal %i, the tips player's move %i is not blamed, as it loses on no layout", (number, move) => {
  const { moves } = autoplay(workspace, dealOf(number), "tips");
  const decision = decisionAt(stepsOf(dealOf(number), moves)[move - 1]);
  const played = moves.slice(move - 1, move);
  expect(oddsBetween(decision.worth(), decision.worth(played)).isClear).toBe(true);
  expect(mistakeIn(decision, played)).toBe(null);
});
