import { movableCards } from "../../rules/piles.ts";
import type { EditorMode } from "../session/modes/editor.ts";
import type { Mode } from "../session/session.ts";
import { type Marks, marksFor } from "../table/marks.ts";
import type { Gestures } from "../table/pointer.ts";

export function gesturesFor(mode: Mode, canDrag: boolean): Gestures | null {
  const { hand, preview, play } = mode;
  if (mode.kind === "editor") return { choose: mode.tap, tap: mode.tap };
  if (preview.shown.value) return { choose: preview.stop, tap: preview.stop };
  if (!play.isPlayable.value) return null;
  return {
    choose: (pile) => hand.choose(pile),
    tap: (pile, card) => hand.tap(pile, card),
    press: (isPressing) => hand.press(isPressing),
    drop: canDrag ? (card, piles) => hand.drop(card, piles) : undefined,
  };
}

function editorMarks(mode: EditorMode): Marks {
  const { slot } = mode.entry.value;
  const { columns, waste } = mode.play.position.value;
  const chosen = slot.pile === "stock" ? undefined : mode.cardAt(slot);
  const unknown = mode.standIns.value;
  return {
    cards: new Map(chosen && [[chosen, ""]]),
    target: chosen ? undefined : (movableCards(mode.shown.position, slot.pile).at(-1) ?? slot.pile),
    unknown,
    blank: [...columns.flatMap(({ up }) => up), ...waste].filter((card) => unknown.includes(card)),
    uncovered: columns.flatMap(({ down }) => down),
    faulty: mode.faults.value.flatMap(({ at }) => mode.cardAt(at) ?? []),
  };
}

export function marksOf(mode: Mode): Marks {
  if (mode.kind === "editor") return editorMarks(mode);
  const [position, previewed] = [mode.play.position.value, mode.preview.shown.value];
  const [unknown, [asked]] = [mode.play.unknown.value, mode.play.toName.value];
  const standIns = { unknown, blank: unknown };
  if (asked) return { ...standIns, cards: new Map([[asked, ""]]) };
  if (previewed) return { ...standIns, cards: marksFor(previewed.position, previewed.line).cards };
  if (mode.kind === "review" && mode.showsHidden.value) {
    return {
      cards: new Map(mode.wanted.map((card) => [card, ""])),
      uncovered: position.columns.flatMap(({ down }) => down),
    };
  }
  return { ...standIns, ...marksFor(position, mode.pointedLine) };
}
