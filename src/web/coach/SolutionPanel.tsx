import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { currentPosition, type Game } from "../../game/game.ts";
import { formatBoard } from "../../rules/board-text.ts";
import type { Solution } from "../../solver/solve.ts";
import { offerGame } from "../dialogs/open.ts";
import { text } from "../language.ts";
import { markOwnGameAssisted, own } from "../play/own-game.ts";
import { showSideGame } from "../play/session.ts";
import { setPlayback } from "../solver/playback.ts";
import { solveInTime } from "../solver/verdict.ts";
import { Button } from "../ui/controls.tsx";
import { cancellableEffect } from "../workers/cancellable.ts";
import { SidePanelFrame } from "./SidePanelFrame.tsx";

function isFromOwnGame({ steps: [first] }: Game): boolean {
  const board = first && formatBoard(first.position);
  return own.peek().game.steps.some(({ position }) => formatBoard(position) === board);
}

/** Solves a pasted game beside the player's own, which is left as it is. */
export function SolutionPanel({ game }: { game: Game }) {
  const { bar, solver, share } = text.value;
  const solution = useSignal<Solution | null>(null);
  const setUp = () => showSideGame({ game, readOnly: false });
  const watch = () => {
    setUp();
    setPlayback({ kind: "solution", moves: solution.value?.moves ?? [], isPaused: false });
  };
  useLayoutEffect(() => {
    if (isFromOwnGame(game)) markOwnGameAssisted();
    setUp();
    return cancellableEffect(async (signal) => {
      solution.value = await solveInTime(currentPosition(game), signal);
    });
  }, []);
  return (
    <SidePanelFrame title={bar.board}>
      <p role="status">
        {solution.value ? solver.pasted(solution.value.verdict, solution.value.moves.length) : solver.checking}
      </p>
      <div class="buttons">
        {solution.value?.verdict === "winnable" && (
          <Button look="primary" onClick={watch}>
            {solver.watch}
          </Button>
        )}
        <Button onClick={() => offerGame(game)}>{share.play}</Button>
      </div>
    </SidePanelFrame>
  );
}
