import { signal } from "@preact/signals";
import type { Move } from "../../rules/moves.ts";
import { faceDownCount } from "../../rules/position.ts";
import { isPlayable, position } from "../play/session.ts";
import { cancellableEffect } from "../workers/cancellable.ts";
import { thinkQuickly } from "../workers/think.ts";

const FINISH_NODES = 50_000;

/** A line that wins, once every column is face up. Finish is offered only with one in hand. */
export const finishingLine = signal<readonly Move[] | null>(null);
export const isStuck = signal(false);

/** Neither of these uses a face-down card, so neither counts as help. */
export function watchProspects(): void {
  cancellableEffect((signal) => {
    finishingLine.value = null;
    isStuck.value = false;
    const shown = position.value;
    if (!isPlayable.value) return;
    thinkQuickly((mind) => mind.isStuck(shown), signal).then((stuck) => {
      isStuck.value = stuck;
    });
    if (faceDownCount(shown) > 0) return;
    thinkQuickly((mind) => mind.solve(shown, { nodes: FINISH_NODES }), signal).then(({ verdict, moves }) => {
      finishingLine.value = verdict === "winnable" ? moves : null;
    });
  });
}
