import { useEffect, useRef } from "preact/hooks";
import { cardsIn, type DraftPile, faceDownIn, type Spot } from "../../../game/draft.ts";
import { COLUMN_NUMBERS } from "../../../rules/moves.ts";
import { FAN_SIZE } from "../../../rules/piles.ts";
import type { Editor } from "../../session/editor.ts";
import { SmallFace } from "../../table/Face.tsx";
import { classes } from "../../ui/controls.tsx";
import { moveAlongButtons } from "../../ui/keyboard.ts";
import { useSession, useText } from "../context.ts";

interface PlacesProps {
  editor: Editor;
  pile: DraftPile;
  /** Shows only so many of the last cards. */
  most?: number;
}

/** A pile's cards and the gap at its end, each to be tapped. Face-down cards that nobody is naming are one count. */
export function Places({ editor, pile, most = Infinity }: PlacesProps) {
  const { editor: words, table } = useText();
  const { draft, spot } = editor.entry.value;
  const [cards, faceDown] = [cardsIn(draft, pile), faceDownIn(draft, pile)];
  const chosen = spot.pile === pile && !editor.isAgreeing.value ? spot : null;
  const isFolded = !cards.slice(0, faceDown).some(Boolean) && !(chosen && chosen.index < faceDown);
  const [objection, fault] = [editor.objection.value, editor.fault.value];
  const blamed = objection
    ? objection.code === "lower-used"
      ? objection.lower
      : objection.card
    : fault && "card" in fault && fault.card;
  const element = useRef<HTMLDivElement>(null);
  // A layout effect would come before the dialog is open, when nothing can scroll.
  useEffect(() => {
    element.current?.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [chosen]);

  const place = (at: Spot) => {
    const card = at.isGap ? undefined : cards[at.index];
    const isChosen = chosen?.index === at.index && chosen.isGap === at.isGap;
    const isDown = at.index < faceDown;
    return (
      <button
        type="button"
        key={`${at.index}${at.isGap}`}
        class={classes(
          "place",
          at.isGap && "gap",
          isDown && "down",
          card === null && "unnamed",
          card && card === blamed && "blamed",
        )}
        data-spot={at.isGap ? "gap" : at.index}
        aria-label={at.isGap ? words.add(pile) : words.place(pile, card ? table.card(card) : words.unknown, isDown)}
        aria-pressed={isChosen}
        tabIndex={isChosen || at.isGap ? 0 : -1}
        onClick={() => editor.select(at)}
      >
        {card ? <SmallFace card={card} isInline /> : at.isGap ? "+" : "?"}
      </button>
    );
  };
  const first = Math.max(isFolded ? faceDown : 0, cards.length - most);
  const spots = cards.map((_, index): Spot => ({ pile, index, isGap: false }));
  if (chosen?.isGap && chosen.index < cards.length) spots.splice(chosen.index, 0, chosen);
  return (
    <div
      ref={element}
      class="places"
      data-draft-pile={pile}
      role="toolbar"
      aria-label={words.pile(pile)}
      onKeyDown={moveAlongButtons}
    >
      {isFolded && faceDown > 0 && (
        <button
          type="button"
          class="place down unnamed"
          tabIndex={-1}
          aria-label={words.folded(pile, faceDown)}
          onClick={() => editor.selectPile(pile)}
        >
          {faceDown}
        </button>
      )}
      {spots.filter(({ index }) => index >= first).map(place)}
      {place({ pile, index: cards.length, isGap: true })}
    </div>
  );
}

/** The draft, laid out like a table in small. */
export function DraftTable({ editor }: { editor: Editor }) {
  const words = useText().editor;
  const { draft } = editor.entry.value;
  const most = { stock: 0, waste: FAN_SIZE, foundations: Infinity };
  return (
    <div class="draft-table">
      <div class="draft-top">
        {(["stock", "waste", "foundations"] as const).map((pile) => {
          const { length } = cardsIn(draft, pile);
          return (
            <div>
              <small aria-hidden="true">
                {words.pile(pile)} {length > most[pile] && length}
              </small>
              <Places editor={editor} pile={pile} most={most[pile]} />
            </div>
          );
        })}
      </div>
      <div class="draft-columns">
        {COLUMN_NUMBERS.map((pile) => (
          <Places editor={editor} pile={pile} />
        ))}
      </div>
      {!useSession().drafts.picture.value && <small class="about-picture">{words.aboutPicture}</small>}
    </div>
  );
}
