import { COLUMN_NUMBERS } from "../../rules/moves.ts";
import { columnPile, type Pile } from "../../rules/piles.ts";
import { type Announcement, describeLegalMoves, describeTable } from "../screens/play/Announcer.tsx";
import type { Session } from "../session/session.ts";
import { focusPile, moveFocus } from "../table/focus.ts";
import { keyName } from "../ui/keyboard.ts";
import { lookOf } from "./looks.tsx";

type Shortcuts = Record<string, () => void>;

const closeButton = (action: string) => document.querySelector<HTMLElement>(`.note > [data-action=${action}]`);

function shortcutsFor(session: Session, announcement: Announcement): Shortcuts {
  const { mode } = session;
  const { play, hand, hints, preview } = mode;
  const choose = (pile: Pile) =>
    preview.guard(() => {
      focusPile(document, pile);
      hand.choose(pile);
    });
  const read = (describe: typeof describeTable) => () => {
    const [position, unknown] = [play.position.peek(), play.unknown.peek()];
    announcement.value = { wording: (messages) => describe(messages, position, unknown) };
  };
  return {
    ...Object.fromEntries(COLUMN_NUMBERS.map((number) => [number, choose(columnPile(number))])),
    w: choose("waste"),
    // With a card in hand, F sends it up. Without one it only goes there, since it cannot tell which suit is meant.
    f: preview.guard(() => (hand.held.peek() ? hand.choose("foundation-S") : focusPile(document, "foundation-S"))),
    a: preview.guard(() => hand.sweep()),
    " ": preview.guard(play.draw),
    n: () => session.go({ name: "new-game" }),
    h: hints.press,
    p: () => hints.playStep(preview.shown.peek()?.played),
    s: session.toggleMap,
    "?": () => session.go({ name: "keys" }),
    t: read(describeTable),
    m: read(describeLegalMoves),
    escape() {
      if (hand.held.peek()) hand.putDown();
      else (closeButton("dismiss") ?? closeButton("close"))?.click();
    },
    arrowleft: () => moveFocus(document, -1),
    arrowright: () => moveFocus(document, 1),
    arrowup: () => moveFocus(document, "other-row"),
    arrowdown: () => moveFocus(document, "other-row"),
    "mod+z": preview.guard(play.undo),
    "mod+shift+z": preview.guard(play.redo),
    "mod+y": preview.guard(play.redo),
    ...lookOf(mode).keys(mode),
  };
}

/** Off the table, Space presses the control that has the focus, and up and down scroll the coach's place. */
function isForFocusedControl(name: string, target: HTMLElement): boolean {
  if (target.closest("dialog, input, textarea")) return true;
  if (name === " ") return target.matches("button:not([data-pile]), summary");
  return (name === "arrowup" || name === "arrowdown") && target.closest(".coach") !== null;
}

export function listenForKeys(session: Session, announcement: Announcement): void {
  addEventListener("keydown", (event) => {
    if (session.sheet.peek() || event.altKey || event.defaultPrevented) return;
    const name = keyName(event);
    const shortcut = shortcutsFor(session, announcement)[name];
    if (!shortcut || isForFocusedControl(name, event.target as HTMLElement)) return;
    event.preventDefault();
    shortcut();
  });
  // Space has drawn on its way down; on its way up it must not also press the pile that has the focus.
  addEventListener("keyup", (event) => {
    if (event.code === "Space" && event.target instanceof HTMLElement && event.target.dataset.pile)
      event.preventDefault();
  });
}
