import {
  BookOpen,
  CalendarDays,
  ChartLine,
  CircleQuestionMark,
  Flag,
  FolderOpen,
  GraduationCap,
  History,
  Languages,
  type LucideIcon,
  PencilLine,
  Puzzle,
  Search,
  Settings,
  Share2,
} from "lucide-preact";
import type { Game } from "../../game/game.ts";
import { chineseFor, LANGUAGE_NAMES } from "../../messages/languages.ts";
import { loaded } from "../engine/loading.ts";
import { useInputError, useLanguage, useSession, useText } from "../screens/context.ts";
import { Sheet } from "../screens/frames.tsx";
import { nameOfGame } from "../screens/game-name.ts";
import { GameMode } from "../session/modes/mode.ts";
import type { PlainSheet } from "../session/navigation/places.ts";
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
  return <Row action={name} onClick={() => session.go({ name })} {...rest} />;
}

/** What can be done with the game on the table. */
function ThisGame({ game }: { game: Game }) {
  const { bar, dialogs, solver, share, review, along, practice, shelf } = useText();
  const session = useSession();
  const { mode } = session;
  const [{ start }, { kept }, { isAlong }] = [game, mode, mode.play];
  const isOpen = mode.play.status.value === "playing";
  const isPlaying = mode instanceof GameMode && mode.play.isPlayable.value && mode.play.unknown.value.length === 0;
  const earlier = mode.play.isPlayable.value && game.earlier.at(-1);
  const daily = kept?.saved.value.facts.daily;
  const closing = (act: () => void) => () => {
    session.closeSheet();
    act();
  };
  return (
    <div class="menu-group paired">
      <h3>
        {"deal" in start
          ? `${daily ? shelf.daily(daily) : `${bar.deal} #${start.deal}`} · ${dialogs.draw(start.draw)}`
          : kept
            ? bar.board
            : practice.title}
        {kept?.saved.value.facts.assisted && !isAlong && ` · ${dialogs.assisted}`}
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
      {kept && !isAlong && game.moves.length > 0 && (!isOpen || game.given > 0) && (
        <Row
          action="review"
          icon={Search}
          label={review.title}
          onClick={() => session.go({ name: "review", game: kept.id })}
        />
      )}
      {kept && isAlong && isOpen && (
        <Row
          action="edit-board"
          icon={PencilLine}
          label={along.edit}
          onClick={() => session.go({ name: "editor", game: kept.id })}
        />
      )}
      <Opens name="share" icon={Share2} label={share.title} />
      {kept && isOpen && <Opens name="give-up" icon={Flag} label={dialogs.giveUp} />}
    </div>
  );
}

/** The games under way that are not on the table. */
function OtherGames() {
  const text = useText();
  const session = useSession();
  const others = session.shelf.underWay.value.filter((kept) => kept !== session.mode.kept);
  if (others.length === 0) return null;
  return (
    <section class="shelf" aria-label={text.shelf.title}>
      {others.map((kept) => (
        <Button key={kept.id} action="resume" onClick={() => session.showGame(kept)}>
          {nameOfGame(text, kept.saved.value)}
          <small>{text.shelf.resume(kept.game.value.cursor)}</small>
        </Button>
      ))}
    </section>
  );
}

export function Menu() {
  const { bar, help, daily, history, options, practice, open, editor } = useText();
  const session = useSession();
  const { preferences, mode } = session;
  const [error, guard] = useInputError();
  const practise = async () => {
    const { openPuzzle } = await loaded(import("../session/actions/exercises.ts"));
    if (session.sheet.peek()?.name === "menu") openPuzzle(session);
  };
  const other = useLanguage() === "en" ? chineseFor(navigator.language) : "en";
  return (
    <Sheet title={bar.menu}>
      <OtherGames />
      <ThisGame game={mode.wholeGame} />
      <div class="menu-group paired">
        <Opens name="learn" icon={GraduationCap} label={practice.home} />
        <Row action="practice" icon={Puzzle} label={practice.puzzles} onClick={() => guard(practise)} />
        <Opens name="daily" icon={CalendarDays} label={daily.title} />
        <Row action="open" icon={FolderOpen} label={open.title} onClick={() => session.go({ name: "open" })} />
        <Row
          action="enter-board"
          icon={PencilLine}
          label={editor.title}
          onClick={() => session.go({ name: "editor" })}
        />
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
