import { ArrowLeftRight, Minus, Plus } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { cardsIn, columnOf, freeFor } from "../../../game/draft.ts";
import { numberOfPile, suitOfPile } from "../../../rules/piles.ts";
import type { EditorMode } from "../../session/modes/editor.ts";
import { SmallFace } from "../../table/Face.tsx";
import { Button, classes, IconButton } from "../../ui/controls.tsx";
import { moveAlongButtons } from "../../ui/keyboard.ts";
import { useText } from "../context.ts";
import { ModePanel } from "../frames.tsx";
import { Sentence } from "../Sentence.tsx";
import { Keypad } from "./Keypad.tsx";

interface ModeProps {
  mode: EditorMode;
}

function PileHead({ mode }: ModeProps) {
  const { editor } = useText();
  const { board, slot } = mode.entry.value;
  const [number, faceDown] = [numberOfPile(slot.pile), columnOf(board, slot.pile)?.down.length ?? 0];
  const name = number
    ? editor.column(number)
    : editor.piles[suitOfPile(slot.pile) ? "foundation" : (slot.pile as "stock" | "waste")];
  return (
    <div class="pile-head">
      <h2>{name}</h2>
      {number && number > 1 && (
        <>
          <IconButton
            icon={Minus}
            action="fewer-down"
            label={editor.fewerDown}
            disabled={faceDown === 0}
            onClick={() => mode.setFaceDown(faceDown - 1)}
          />
          <small>{editor.faceDown(faceDown)}</small>
          <IconButton
            icon={Plus}
            action="more-down"
            label={editor.moreDown}
            disabled={faceDown === number - 1}
            onClick={() => mode.setFaceDown(faceDown + 1)}
          />
        </>
      )}
    </div>
  );
}

/** The chosen pile laid out in a row, where every place is large enough to tap. */
function Places({ mode }: ModeProps) {
  const { editor, table } = useText();
  const { board, slot } = mode.entry.value;
  const { pile } = slot;
  const cards = cardsIn(board, pile);
  const faceDown = pile === "stock" ? cards.length : (columnOf(board, pile)?.down.length ?? 0);
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const chosen = row.current?.querySelector<HTMLElement>("[aria-pressed=true]");
    if (chosen)
      row.current?.scrollTo({ left: chosen.offsetLeft - row.current.offsetLeft - row.current.offsetWidth / 2 });
  });
  const placeAt = (index: number) => ({
    type: "button" as const,
    "aria-pressed": index === slot.index,
    tabIndex: index === slot.index ? 0 : -1,
    onClick: () => mode.select({ pile, index }),
  });
  const canGrow = suitOfPile(pile) ? cards.length === 0 : pile !== "stock";
  return (
    <div ref={row} class="places" role="toolbar" aria-label={editor.places} onKeyDown={moveAlongButtons}>
      {cards.map((card, index) => (
        <button
          class={classes("place", index < faceDown && "down", !card && "unnamed")}
          aria-label={editor.place(index + 1, card ? table.card(card) : editor.unknown, index < faceDown)}
          {...placeAt(index)}
        >
          {card ? <SmallFace card={card} isInline /> : "?"}
        </button>
      ))}
      {canGrow && (
        <button class="place add" data-action="add-card" aria-label={editor.add} {...placeAt(cards.length)}>
          +
        </button>
      )}
    </div>
  );
}

function Guidance({ mode }: ModeProps) {
  const { editor } = useText();
  const { board, slot } = mode.entry.value;
  const faults = mode.faults.value;
  const fault = faults.find(({ at }) => at.pile === slot.pile) ?? faults[0];
  if (fault)
    return (
      <small class="error" role="alert">
        <Sentence>{editor.fault(fault)}</Sentence>
      </small>
    );
  const column = columnOf(board, slot.pile);
  const inColumn =
    column &&
    (slot.index < column.down.length ? "down" : slot.index < cardsIn(board, slot.pile).length ? "up" : "more");
  return (
    <small>
      {editor.guidance[inColumn ?? (suitOfPile(slot.pile) ? "foundation" : (slot.pile as "stock" | "waste"))]}
    </small>
  );
}

export function EditorPanel({ mode }: ModeProps) {
  const { editor, dialogs } = useText();
  const { board, slot } = mode.entry.value;
  const actions = (
    <>
      <Button look="primary" action="confirm" onClick={mode.finish}>
        {editor.done}
      </Button>
      <Button action="remove-card" onClick={mode.remove}>
        {editor.remove}
      </Button>
      <Button icon={ArrowLeftRight} action="switch-draw" onClick={mode.switchDraw}>
        {dialogs.draw(board.draw)}
      </Button>
    </>
  );
  return (
    <ModePanel name="editor" actions={actions}>
      <PileHead mode={mode} />
      <Places mode={mode} />
      <Guidance mode={mode} />
      <Keypad
        free={freeFor(board, slot)}
        suit={suitOfPile(slot.pile)}
        onEnter={slot.pile === "stock" ? mode.finish : undefined}
        onCard={mode.enter}
        onUnknown={() => mode.enter(null)}
        onBack={mode.undo}
        canGoBack={mode.earlier.value.length > 0}
      />
    </ModePanel>
  );
}
