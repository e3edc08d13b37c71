import { COLUMN_NUMBERS } from "../../rules/moves.ts";
import { dismissHint, pressHint, shownHint } from "../coach/hinting.ts";
import { closeSidePanel, sidePanel } from "../coach/side-panel.ts";
import { dialog, openDialog } from "../dialogs/open.ts";
import { readMoves, readTable } from "../play/announcer.ts";
import { held, putDown } from "../play/hand.ts";
import { attempt, redoMove, undoMove } from "../play/moving.ts";
import { choosePile } from "../play/tapping.ts";
import { focusPile, moveFocus } from "./focus.ts";
import { columnPile, type Pile } from "./piles.ts";

function pileKey(pile: Pile): void {
  focusPile(pile);
  choosePile(pile);
}

/** With a card in hand, F sends it up. Without one it only goes there, since it cannot tell which suit is meant. */
function foundationKey(): void {
  if (held.value) choosePile("foundation-S");
  else focusPile("foundation-S");
}

const SHORTCUTS: Record<string, () => void> = {
  ...Object.fromEntries(COLUMN_NUMBERS.map((number) => [number, () => pileKey(columnPile(number))])),
  w: () => pileKey("waste"),
  f: foundationKey,
  " ": () => attempt("D"),
  n: () => openDialog({ name: "new-game" }),
  h: pressHint,
  "?": () => openDialog({ name: "keys" }),
  t: readTable,
  m: readMoves,
  escape() {
    if (sidePanel.value && !held.value && !shownHint.value) closeSidePanel();
    putDown();
    dismissHint();
  },
  arrowleft: () => moveFocus(-1),
  arrowright: () => moveFocus(1),
  arrowup: () => moveFocus("other-row"),
  arrowdown: () => moveFocus("other-row"),
  "mod+z": undoMove,
  "mod+shift+z": redoMove,
  "mod+y": redoMove,
};

/** An input method such as Zhuyin hides what was typed, and then the key's place on the keyboard stands in for it. */
function keyName({ key, code, shiftKey, ctrlKey, metaKey }: KeyboardEvent): string {
  const isHidden = key === "Process" || !/^[ -~]+$/.test(key);
  const physical = { Space: " ", Slash: shiftKey ? "?" : "/" }[code] ?? code.replace(/^(Key|Digit|Numpad)/, "");
  const name = (isHidden ? physical : key).toLowerCase();
  return ctrlKey || metaKey ? `mod+${shiftKey ? "shift+" : ""}${name}` : name;
}

/** Off the table, Space presses the control that has the focus, and arrows scroll the side panel. */
function isForFocusedControl(name: string, target: HTMLElement): boolean {
  if (name === " ") return target.matches("button:not([data-pile]), summary");
  return name.startsWith("arrow") && target.closest(".beside") !== null;
}

export function onKeyDown(event: KeyboardEvent): void {
  if (dialog.value || event.altKey || event.defaultPrevented) return;
  const name = keyName(event);
  const shortcut = SHORTCUTS[name];
  if (!shortcut || isForFocusedControl(name, event.target as HTMLElement)) return;
  event.preventDefault();
  shortcut();
}

/** Space has drawn on its way down; on its way up it must not also press the pile that has the focus. */
export function onKeyUp(event: KeyboardEvent): void {
  if (event.code === "Space" && event.target instanceof HTMLElement && event.target.dataset.pile)
    event.preventDefault();
}
