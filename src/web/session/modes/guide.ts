import { computed } from "@preact/signals-core";
import { beginsWith, createGame, playedMoves } from "../../../game/game.ts";
import type { Move } from "../../../rules/moves.ts";
import { type ModeContext, scratchGame } from "../parts/play.ts";
import { TableMode } from "./mode.ts";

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
  ],
} as const;

const LINE = GUIDE.steps.map(({ move }) => move);

/** The guided first game. Only the move that is being taught can be made. */
export class GuideMode extends TableMode {
  readonly kind = "guide";
  /** Undefined once the last has been made. */
  readonly step = computed(() => GUIDE.steps[this.play.game.value.cursor]);

  constructor(context: ModeContext) {
    const { game, change } = scratchGame(createGame(GUIDE.start));
    super(context, {
      game,
      change: (make) => {
        const next = make(game.peek());
        if (beginsWith(LINE, playedMoves(next))) change(() => next);
        else this.play.notify({ wording: ({ guide }) => guide.notYet });
      },
    });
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
