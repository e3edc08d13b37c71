import { type Game, playedMoves } from "../../../game/game.ts";
import { formatMoves } from "../../../rules/notation.ts";
import { type ModeContext, scratchGame } from "../parts/play.ts";
import { GameMode } from "./mode.ts";

/** Playing on from a position in a review. It never counts, and only its address keeps it. */
export class TrialMode extends GameMode {
  readonly kind = "trial";

  constructor(context: ModeContext, game: Game) {
    super(context, scratchGame(game));
  }

  override get bookmark() {
    return { moves: formatMoves(playedMoves(this.play.game.value)) };
  }
}
