import type { ComponentChildren } from "preact";
import { giveUp } from "../../../game/game.ts";
import { describeProblem } from "../../../messages/coded-wording.ts";
import type { Problem } from "../../../rules/errors.ts";
import type { Task } from "../../session/lifetime.ts";
import type { KeptGame } from "../../session/stores/kept-game.ts";
import { SHELF_LIMIT } from "../../session/stores/shelf.ts";
import { countingAttempts } from "../../storage/saved-game.ts";
import { Button, ErrorText } from "../../ui/controls.tsx";
import { useSession, useText } from "../context.ts";
import { LoadFailed, Sheet, Waiting } from "../frames.tsx";
import { nameOfGame } from "../game-name.ts";

interface QuestionProps {
  title: string;
  answer: string;
  onConfirm: () => void;
  children: ComponentChildren;
}

function Question({ title, answer, onConfirm, children }: QuestionProps) {
  return (
    <Sheet kind="box" title={title}>
      <p>{children}</p>
      <div class="buttons">
        <Button autofocus onClick={useSession().closeSheet}>
          {useText().dialogs.keepPlaying}
        </Button>
        <Button look="primary" action="confirm" onClick={onConfirm}>
          {answer}
        </Button>
      </div>
    </Sheet>
  );
}

export function GiveUp() {
  const { dialogs } = useText();
  const session = useSession();
  return (
    <Question title={dialogs.giveUpTitle} answer={dialogs.giveUp} onConfirm={session.giveUp}>
      {countingAttempts(session.mode.play.game.value).length > 0 ? dialogs.giveUpText : dialogs.giveUpFreely}
    </Question>
  );
}

export function ShelfFull({ oldest, proceed }: { oldest: KeptGame; proceed: () => void }) {
  const text = useText();
  const { shelf } = text;
  const saved = oldest.saved.value;
  const makeRoom = () => {
    oldest.change(giveUp);
    proceed();
  };
  return (
    <Question title={shelf.fullTitle} answer={shelf.makeRoom} onConfirm={makeRoom}>
      {shelf.full(SHELF_LIMIT, nameOfGame(text, saved), countingAttempts(saved.game).length > 0)}
    </Question>
  );
}

export function Finding({ task }: { task: Task<unknown> }) {
  const { bar, solver } = useText();
  return (
    <Sheet kind="box" title={bar.newGame}>
      <Waiting task={task}>{solver.finding}</Waiting>
    </Sheet>
  );
}

export function BadLink({ problem }: { problem: Problem | null }) {
  const text = useText();
  const { dialogs } = text;
  return (
    <Sheet kind="box" title={dialogs.badLink}>
      {problem ? <ErrorText>{describeProblem(text, problem)}</ErrorText> : <LoadFailed />}
      <p>{dialogs.gameUntouched}</p>
      <Button look="primary" action="confirm" autofocus onClick={useSession().closeSheet}>
        {dialogs.keepPlaying}
      </Button>
    </Sheet>
  );
}
