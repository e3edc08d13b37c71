import { untracked, useSignal, useSignalEffect } from "@preact/signals";
import { DIFFICULTIES } from "../../coach/grades.ts";
import { createGame } from "../../game/game.ts";
import { parseDealNumber } from "../../rules/deal.ts";
import { text } from "../language.ts";
import { isUnfinished } from "../play/own-game.ts";
import { DrawChoice, SettingSwitch } from "../settings/fields.tsx";
import { changeSettings, settings } from "../settings/settings.ts";
import { nextDeal, replaceNextDeal } from "../solver/next-deal.ts";
import { Button, Choice, ErrorText } from "../ui/controls.tsx";
import { Modal } from "../ui/Modal.tsx";
import { useInputError } from "../ui/use-input-error.ts";
import { beginAndClose, closeDialog } from "./open.ts";

function DifficultyChoice() {
  const { solver } = text.value;
  return (
    <div class="stack tight">
      <Choice
        label={solver.difficulty}
        options={DIFFICULTIES}
        nameOf={(difficulty) => solver.difficulties[difficulty]}
        value={settings.value.difficulty}
        onChange={(difficulty) => changeSettings({ difficulty })}
      />
      <small>{solver.difficultyNotes[settings.value.difficulty]}</small>
    </div>
  );
}

const startDeal = (deal: number) => beginAndClose(createGame({ deal, draw: settings.peek().draw }));

export function NewGame() {
  const { dialogs, bar, solver } = text.value;
  const isWaiting = useSignal(false);
  const [error, guard] = useInputError();

  useSignalEffect(() => {
    const deal = nextDeal.value;
    if (!isWaiting.value || deal === null) return;
    isWaiting.value = false;
    replaceNextDeal();
    untracked(() => startDeal(deal));
  });
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget as HTMLFormElement).get("deal")).trim();
    if (typed) guard(() => startDeal(parseDealNumber(typed)));
    else isWaiting.value = true;
  };

  return (
    <Modal kind="box" title={bar.newGame}>
      <form class="stack" onSubmit={submit}>
        <DrawChoice />
        <SettingSwitch name="winnableOnly" label={solver.winnableOnly} />
        {settings.value.winnableOnly && <DifficultyChoice />}
        <label class="field">
          <span>{dialogs.dealNumber}</span>
          <input name="deal" inputMode="numeric" autocomplete="off" placeholder={dialogs.dealNumberExample} />
        </label>
        <ErrorText>{error}</ErrorText>
        {isUnfinished.value && <p>{dialogs.givesUpCurrent}</p>}
        <div class="buttons">
          <Button onClick={closeDialog}>{dialogs.cancel}</Button>
          <Button type="submit" look="primary" action="confirm" autofocus>
            {isWaiting.value ? solver.finding : dialogs.deal}
          </Button>
        </div>
      </form>
    </Modal>
  );
}
