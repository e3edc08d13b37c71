import { BookOpen, Flag, Languages } from "lucide-preact";
import { MESSAGES } from "../../messages/index.ts";
import { language, text } from "../language.ts";
import { game, isPlayable, sideGame } from "../play/session.ts";
import { changeSettings } from "../settings/settings.ts";
import { Button } from "../ui/controls.tsx";
import { Modal } from "../ui/Modal.tsx";
import { openDialog } from "./open.ts";

export function Menu() {
  const { bar, dialogs, help } = text.value;
  const { start } = game.value;
  const other = language.value === "en" ? "zh-Hant" : "en";
  return (
    <Modal kind="sheet" title={bar.menu}>
      <section class="stack tight">
        <h3>{"deal" in start ? `${bar.deal} #${start.deal} · ${dialogs.draw(start.draw)}` : bar.board}</h3>
        <Button
          look="row"
          icon={Flag}
          action="give-up"
          disabled={!isPlayable.value || sideGame.value !== null}
          onClick={() => openDialog({ name: "give-up" })}
        >
          {dialogs.giveUp}
        </Button>
      </section>
      <section class="stack tight">
        <h3>{bar.brand}</h3>
        <Button look="row" icon={BookOpen} action="help" onClick={() => openDialog({ name: "help" })}>
          {help.title}
        </Button>
        <Button
          look="row"
          icon={Languages}
          action="language"
          lang={other}
          onClick={() => changeSettings({ language: other })}
        >
          {MESSAGES[other].dialogs.languageName}
        </Button>
      </section>
    </Modal>
  );
}
