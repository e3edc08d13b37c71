import { useSignal } from "@preact/signals";
import { createGame } from "../../game/game.ts";
import { parseDealNumber } from "../../rules/deal.ts";
import { text } from "../language.ts";
import { isUnfinished, randomDealNumber } from "../play/session.ts";
import { changeSettings, settings } from "../settings/settings.ts";
import { Button, Choice, ErrorText } from "../ui/controls.tsx";
import { Modal } from "../ui/Modal.tsx";
import { useInputError } from "../ui/use-input-error.ts";
import { beginAndClose, closeDialog } from "./open.ts";

export function DrawChoice() {
  const { dialogs } = text.value;
  return (
    <Choice
      label={dialogs.drawCount}
      options={[3, 1] as const}
      nameOf={dialogs.draw}
      value={settings.value.draw}
      onChange={(draw) => changeSettings({ draw })}
    />
  );
}

export function NewGame() {
  const { dialogs, bar } = text.value;
  const typed = useSignal("");
  const [error, guard] = useInputError();
  const submit = (event: Event) => {
    event.preventDefault();
    guard(() => {
      const deal = typed.value.trim() ? parseDealNumber(typed.value) : randomDealNumber();
      beginAndClose(createGame({ deal, draw: settings.value.draw }));
    });
  };
  return (
    <Modal kind="box" title={bar.newGame}>
      <form class="stack" onSubmit={submit}>
        <DrawChoice />
        <label class="field">
          <span>{dialogs.dealNumber}</span>
          <input
            inputMode="numeric"
            autocomplete="off"
            placeholder={dialogs.dealNumberExample}
            onInput={(event) => {
              typed.value = event.currentTarget.value;
            }}
          />
        </label>
        <ErrorText>{error}</ErrorText>
        {isUnfinished.value && <p>{dialogs.givesUpCurrent}</p>}
        <div class="buttons">
          <Button onClick={closeDialog}>{dialogs.cancel}</Button>
          <Button type="submit" look="primary" action="confirm" autofocus>
            {dialogs.deal}
          </Button>
        </div>
      </form>
    </Modal>
  );
}
