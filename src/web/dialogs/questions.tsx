import { type Game, giveUp } from "../../game/game.ts";
import { describeProblem } from "../../messages/index.ts";
import type { Problem } from "../../rules/errors.ts";
import { text } from "../language.ts";
import { changeGame } from "../play/session.ts";
import type { Facts } from "../storage/formats.ts";
import { Button, ErrorText } from "../ui/controls.tsx";
import { Modal } from "../ui/Modal.tsx";
import { beginAndClose, closeDialog } from "./open.ts";

interface QuestionProps {
  title: string;
  consequence: string;
  answer: string;
  onConfirm: () => void;
}

function Question({ title, consequence, answer, onConfirm }: QuestionProps) {
  return (
    <Modal kind="box" title={title}>
      <p>{consequence}</p>
      <div class="buttons">
        <Button autofocus onClick={closeDialog}>
          {text.value.dialogs.keepPlaying}
        </Button>
        <Button look="primary" action="confirm" onClick={onConfirm}>
          {answer}
        </Button>
      </div>
    </Modal>
  );
}

export function GiveUp() {
  const { giveUpTitle, giveUpText, giveUp: answer } = text.value.dialogs;
  const confirm = () => {
    closeDialog();
    changeGame(giveUp);
  };
  return <Question title={giveUpTitle} consequence={giveUpText} answer={answer} onConfirm={confirm} />;
}

export function Replace({ game, facts }: { game: Game; facts?: Partial<Facts> }) {
  const { replaceTitle, givesUpCurrent, replace } = text.value.dialogs;
  const confirm = () => beginAndClose(game, facts);
  return <Question title={replaceTitle} consequence={givesUpCurrent} answer={replace} onConfirm={confirm} />;
}

export function BadLink({ problem }: { problem: Problem }) {
  const { dialogs } = text.value;
  return (
    <Modal kind="box" title={dialogs.badLink}>
      <ErrorText>{describeProblem(text.value, problem)}</ErrorText>
      <p>{dialogs.gameUntouched}</p>
      <Button look="primary" action="confirm" autofocus onClick={closeDialog}>
        {dialogs.keepPlaying}
      </Button>
    </Modal>
  );
}
