import { isStuck } from "../../compact/stuck.ts";
import { unseenIn, type View } from "../../game/view.ts";
import { standInFor, unknownCards } from "../../rules/board.ts";
import { replay } from "../../rules/moves.ts";
import { isWon } from "../../rules/position.ts";
import { provenVerdict } from "../choose/choice.ts";
import type { Workspace } from "../workspace.ts";
import { calibrated } from "./calibration.ts";
import { mean } from "./race.ts";
import { Sampler } from "./sampler.ts";

const LAYOUTS = 96;

/** The chance where it is certain, and otherwise the share of playouts that win. */
export function evidenceOf(workspace: Workspace, view: View): { certain: 0 | 1 } | { share: number } {
  const position = standInFor(view);
  if (isWon(position)) return { certain: 1 };
  const sampler = new Sampler(workspace, position, unknownCards(view));
  // Both are asked with loose cards up, so that taking one back changes no answer.
  const highest = replay(position, sampler.movesToHighest());
  if (sampler.isAllKnown) {
    const verdict = provenVerdict(workspace, highest);
    if (verdict !== "unknown") return { certain: verdict === "winnable" ? 1 : 0 };
  } else if (unseenIn(view) === 0 && isStuck(highest)) return { certain: 0 };
  return { share: mean(sampler.resultsOf([[]], LAYOUTS)[0] as number[]) };
}

/** From 0 to 1, how often the coach goes on to win from what has been seen. Moves that give nothing up and show nothing leave it as it is. */
export function chanceOf(workspace: Workspace, view: View): number {
  const evidence = evidenceOf(workspace, view);
  return "certain" in evidence ? evidence.certain : calibrated(evidence.share, view);
}
