import {
  BookOpen,
  CalendarDays,
  ChartLine,
  CircleQuestionMark,
  Eye,
  Flag,
  Keyboard,
  Languages,
  type LucideIcon,
  Settings,
  Share2,
} from "lucide-preact";
import { MESSAGES } from "../../messages/index.ts";
import { language, text } from "../language.ts";
import { game } from "../play/session.ts";
import { changeSettings } from "../settings/settings.ts";
import { canAsk, question } from "../solver/verdict.ts";
import { Button } from "../ui/controls.tsx";
import { Modal } from "../ui/Modal.tsx";
import { closeDialog, openDialog, type PlainDialog } from "./open.ts";

function Opens({
  name,
  icon,
  label,
  disabled,
}: {
  name: PlainDialog;
  icon: LucideIcon;
  label: string;
  disabled?: boolean;
}) {
  return (
    <Button look="row" icon={icon} action={name} disabled={disabled} onClick={() => openDialog({ name })}>
      {label}
    </Button>
  );
}

function Asks({ what, icon, label }: { what: "verdict" | "solution"; icon: LucideIcon; label: string }) {
  const ask = () => {
    closeDialog();
    question.value = what;
  };
  return (
    <Button look="row" icon={icon} action={what} disabled={!canAsk.value} onClick={ask}>
      {label}
    </Button>
  );
}

export function Menu() {
  const { bar, dialogs, help, solver, share, daily, history, options, keys } = text.value;
  const { start } = game.value;
  const other = language.value === "en" ? "zh-Hant" : "en";
  return (
    <Modal kind="sheet" title={bar.menu}>
      <div class="menu-group">
        <h3>{"deal" in start ? `${bar.deal} #${start.deal} · ${dialogs.draw(start.draw)}` : bar.board}</h3>
        <Asks what="verdict" icon={CircleQuestionMark} label={solver.canIWin} />
        <Asks what="solution" icon={Eye} label={solver.watch} />
        <small>{solver.bothPeek}</small>
        <Button look="row" icon={Share2} action="share" onClick={() => openDialog({ name: "share", game: game.value })}>
          {share.title}
        </Button>
        <Opens name="give-up" icon={Flag} label={dialogs.giveUp} disabled={!canAsk.value} />
      </div>
      <div class="menu-group">
        <Opens name="daily" icon={CalendarDays} label={daily.title} />
        <Opens name="statistics" icon={ChartLine} label={history.title} />
        <Opens name="help" icon={BookOpen} label={help.title} />
        <Opens name="keys" icon={Keyboard} label={keys.title} />
        <Opens name="settings" icon={Settings} label={options.title} />
        <Button
          look="row"
          icon={Languages}
          action="language"
          lang={other}
          onClick={() => changeSettings({ language: other })}
        >
          {MESSAGES[other].dialogs.languageName}
        </Button>
      </div>
    </Modal>
  );
}
