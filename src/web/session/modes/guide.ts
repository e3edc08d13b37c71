import { computed } from "@preact/signals-core";
import { beginsWith, type Game, isOpen, playedMoves } from "../../../game/game.ts";
import { startKey } from "../../../game/start.ts";
import type { Move } from "../../../rules/moves.ts";
import type { ModeContext } from "../parts/play.ts";
import type { KeptGame } from "../stores/kept-game.ts";
import { TableMode, timeGame } from "./mode.ts";

/** An Easy deal whose first moves show each rule once. The tips and the coach both win it from their end too. */
export const GUIDE = {
  start: { deal: 1588, draw: 3 },
  steps: [
    { rule: "goal", move: "AC-F" },
    { rule: "build", move: "8D-7" },
    { rule: "turnUp", move: "4S-5" },
    { rule: "draw", move: "D" },
    { rule: "waste", move: "7C-7" },
    { rule: "king", move: "KH-1" },
    { rule: "run", move: "9C-3" },
  ],
} as const;

const LINE = GUIDE.steps.map(({ move }) => move);

/** Whether a game is somewhere within the guide's steps. */
export const isBeingGuided = (game: Game): boolean =>
  startKey(game.start) === startKey(GUIDE.start) &&
  isOpen(game) &&
  game.cursor < LINE.length &&
  beginsWith(LINE, playedMoves(game));

/** The first moves of a kept game, with a guide. Only the move that is being taught can be made. */
export class GuideMode extends TableMode {
  readonly kind = "guide";
  /** Undefined once the last has been made. */
  readonly step = computed(() =>
    isBeingGuided(this.play.game.value) ? GUIDE.steps[this.play.game.value.cursor] : undefined,
  );
  override readonly kept: KeptGame;

  constructor(context: ModeContext, kept: KeptGame) {
    super(context, {
      game: kept.game,
      change: (make) => {
        const next = make(kept.game.peek());
        if (beginsWith(LINE, playedMoves(next))) kept.change(() => next);
        else this.play.notify({ wording: ({ guide }) => guide.notYet });
      },
    });
    this.kept = kept;
    timeGame(context, kept);
    // The marks are all the hint that there is to give.
    this.lifetime.onChange(this.hints.task, (task) => {
      if (!task) return;
      this.hints.dismiss();
      this.play.notify({ wording: ({ guide }) => guide.followMarks });
    });
  }

  override get pointedLine(): readonly Move[] {
    return this.step.value ? [this.step.value.move] : [];
  }
}
