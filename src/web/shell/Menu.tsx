import {
  BookOpen,
  CalendarDays,
  ChartLine,
  CircleQuestionMark,
  Columns2,
  Flag,
  FolderOpen,
  GraduationCap,
  History,
  Languages,
  type LucideIcon,
  PencilLine,
  Search,
  Settings,
  Share2,
} from "lucide-preact";
import { currentBoard } from "../../game/along.ts";
import { LANGUAGE_NAMES } from "../../messages/languages.ts";
import { loaded } from "../engine/loading.ts";
import { useInputError, useLanguage, useSession, useText } from "../screens/context.ts";
import { Sheet } from "../screens/frames.tsx";
import { GameMode } from "../session/modes/mode.ts";
import type { PlainSheet } from "../session/session.ts";
import { Button, ErrorText } from "../ui/controls.tsx";

function Row({
  action,
  icon,
  label,
  onClick,
}: {
  action: string;
  icon: LucideIcon;
  label: string;
  onClick: () => void;
}) {
  return (
    <Button look="row" icon={icon} action={action} onClick={onClick}>
      {label}
    </Button>
  );
}

function Opens({ name, ...rest }: { name: PlainSheet; icon: LucideIcon; label: string }) {
  const session = useSession();
  return <Row action={name} onClick={() => session.open({ name })} {...rest} />;
}

/** What can be done with the game on the table. */
function ThisGame() {
  const { bar, dialogs, solver, share, review, along, practice } = useText();
  const session = useSession();
  const { mode } = session;
  const game = mode.play.game.value;
  const { start } = game;
  const isAlong = mode.kind === "along";
  const unknown = isAlong ? mode.play.unknown.value : undefined;
  const isPlaying = mode instanceof GameMode && mode.play.isPlayable.value && !unknown?.length;
  const earlier = mode.play.isPlayable.value && game.earlier.at(-1);
  const closing = (act: () => void) => () => {
    session.closeSheet();
    act();
  };
  return (
    <div class="menu-group paired">
      <h3>
        {"deal" in start
          ? `${bar.deal} #${start.deal} · ${dialogs.draw(start.draw)}`
          : mode.kind === "exercise"
            ? practice.title
            : bar.board}
      </h3>
      {isPlaying && (
        <Button
          look="row"
          icon={CircleQuestionMark}
          action="verdict"
          onClick={closing(() => mode.analysis.ask("verdict"))}
        >
          {solver.canIWin}
          {!isAlong && <small>{solver.peeks}</small>}
        </Button>
      )}
      {earlier && (
        <Row
          action="earlier"
          icon={History}
          label={bar.earlierAttempt(earlier.moves.length)}
          onClick={closing(mode.play.resumeEarlier)}
        />
      )}
      {mode instanceof GameMode && !isAlong && game.moves.length > 0 && (!isPlaying || game.given > 0) && (
        <Row action="review" icon={Search} label={review.title} onClick={session.reviewTable} />
      )}
      {mode.kind === "along" && (
        <Row
          action="edit-board"
          icon={PencilLine}
          label={along.edit}
          onClick={() => session.edit(currentBoard(mode.along))}
        />
      )}
      <Row
        action="share"
        icon={Share2}
        label={share.title}
        onClick={() => session.open({ name: "share", game, unknown })}
      />
      {isPlaying && !isAlong && <Opens name="give-up" icon={Flag} label={dialogs.giveUp} />}
    </div>
  );
}

export function Menu() {
  const { bar, help, daily, history, options, practice, open, editor, along } = useText();
  const session = useSession();
  const { preferences, mode } = session;
  const [error, guard] = useInputError();
  const practise = async () => {
    const { openPuzzle } = await loaded(import("../session/actions/exercises.ts"));
    if (session.sheet.peek()?.name === "menu") await openPuzzle(session);
  };
  const other = useLanguage() === "en" ? "zh-Hant" : "en";
  return (
    <Sheet title={bar.menu}>
      {mode.kind !== "editor" && <ThisGame />}
      <div class="menu-group paired">
        <Row action="practice" icon={GraduationCap} label={practice.title} onClick={() => guard(practise)} />
        <Opens name="daily" icon={CalendarDays} label={daily.title} />
        <Row action="open" icon={FolderOpen} label={open.title} onClick={() => session.open({ name: "open" })} />
        <Row action="enter-board" icon={PencilLine} label={editor.title} onClick={() => session.edit()} />
        {session.brought.isOpen.value && mode.kind !== "along" && (
          <Row action="resume-along" icon={Columns2} label={along.resume} onClick={session.resumeAlong} />
        )}
        <Opens name="statistics" icon={ChartLine} label={history.title} />
        <Opens name="help" icon={BookOpen} label={help.title} />
        <Opens name="settings" icon={Settings} label={options.title} />
        <Button
          look="row"
          icon={Languages}
          action="language"
          lang={other}
          onClick={() => preferences.change({ language: other })}
        >
          {LANGUAGE_NAMES[other]}
        </Button>
      </div>
      <ErrorText>{error}</ErrorText>
    </Sheet>
  );
}
