// What is said about a game that is being played, one thing at a time.
import { FastForward } from "lucide-preact";
import { useState } from "preact/hooks";
import { canUndo } from "../../../game/game.ts";
import type { Move } from "../../../rules/moves.ts";
import type { GameMode } from "../../session/modes/mode.ts";
import { Button } from "../../ui/controls.tsx";
import { useSession, useText } from "../context.ts";
import { CoachNote, Waiting } from "../frames.tsx";

interface ModeProps {
  mode: GameMode;
}

function Verdict({ mode: { analysis, play } }: ModeProps) {
  const { solver } = useText();
  const [closed, setClosed] = useState<unknown>(null);
  const task = analysis.verdict.value;
  if (!task || task === closed) return null;
  const [verdict, lostAt] = [task.result.value?.verdict, analysis.lostAt.value];
  const isAsked = analysis.question.value !== null;
  // The standing indicator comes back with the next move. Only its setting switches it off.
  const close = () => (isAsked ? analysis.ask(null) : setClosed(task));
  const actions = (
    <>
      {isAsked && verdict === "winnable" && (
        <Button action="solution" onClick={() => analysis.ask("solution")}>
          {play.isAlong ? solver.showLine : solver.watch}
        </Button>
      )}
      {lostAt ? <Button onClick={() => analysis.rewind(lostAt)}>{solver.rewind}</Button> : null}
    </>
  );
  return (
    <CoachNote name="verdict" actions={actions} onClose={close}>
      {/* The standing indicator changes with every move, which is too much to have read aloud. */}
      <div data-verdict={verdict} aria-live={isAsked ? "polite" : "off"}>
        {verdict ? (
          <h2>
            {lostAt === 0 ? solver[play.isAlong ? "boardUnwinnable" : "neverWinnable"] : solver.verdicts[verdict]}
          </h2>
        ) : (
          <Waiting task={task}>{solver.checking}</Waiting>
        )}
      </div>
      {isAsked && !play.isAlong && <small>{solver.peeked}</small>}
    </CoachNote>
  );
}

function Stuck({ mode: { play, analysis, hints, kept } }: ModeProps) {
  const { stuck, review, dialogs } = useText();
  const session = useSession();
  const [isClosed, setClosed] = useState(false);
  // It is also the answer to Hint.
  if (isClosed && !hints.task.value) return null;
  const close = () => {
    setClosed(true);
    hints.dismiss();
  };
  const ended = play.isAlong ? null : kept;
  const endAndReview = (game: string) => () => {
    session.giveUp();
    session.go({ name: "review", game });
  };
  const actions = (
    <>
      {ended && (
        <Button look="primary" action="review" onClick={endAndReview(ended.id)}>
          {review.title}
        </Button>
      )}
      <Button action="undo-real-move" disabled={!canUndo(play.game.value)} onClick={analysis.undoLastRealMove}>
        {stuck.undo}
      </Button>
      {ended && (
        <Button action="new-deal" onClick={() => session.dealNew()}>
          {dialogs.newDeal}
        </Button>
      )}
    </>
  );
  return (
    <CoachNote name="stuck" title={stuck.title} actions={actions} onClose={close}>
      {ended && <small>{stuck.note}</small>}
    </CoachNote>
  );
}

function Finish({ mode, moves }: ModeProps & { moves: readonly Move[] }) {
  const { bar } = useText();
  return (
    <CoachNote name="finish">
      <Button look="primary" icon={FastForward} action="finish" onClick={() => mode.playback.start("finish", moves)}>
        {bar.finish}
      </Button>
    </CoachNote>
  );
}

export function GameNotes({ mode }: ModeProps) {
  const { play, analysis } = mode;
  if (!play.isPlayable.value) return null;
  if (mode.hints.task.value && !analysis.isStuck.value) return null;
  if (mode.playback.line.value) return null;
  const isAsked = analysis.question.value !== null;
  const finish = analysis.finish.value?.result.value;
  return (
    <>
      <Verdict mode={mode} />
      {!isAsked && analysis.isStuck.value && <Stuck mode={mode} />}
      {finish?.verdict === "winnable" && <Finish mode={mode} moves={finish.moves} />}
    </>
  );
}
