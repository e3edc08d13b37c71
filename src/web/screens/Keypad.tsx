import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Card, isCard, RANKS } from "../../rules/cards.ts";
import { FOUNDATION_ORDER } from "../../rules/piles.ts";
import { SmallFace } from "../table/Face.tsx";
import { classes } from "../ui/controls.tsx";
import { keyName } from "../ui/keyboard.ts";
import { useText } from "./context.ts";
import "./keypad.css";

interface KeypadProps {
  /** The other cards are greyed, but still answer, so that a refusal can say why. */
  isOffered: (card: Card) => boolean;
  onCard: (card: Card) => void;
  onBack: () => void;
  /** What other keys of the keyboard do, by their names. */
  keys?: Partial<Record<string, () => void>>;
}

const CARDS = FOUNDATION_ORDER.flatMap((suit) => RANKS.map((rank) => `${rank}${suit}` as Card));

/** The whole deck, so that a card is one tap. On a keyboard it is a rank and a suit, in either order. */
export function Keypad({ isOffered, onCard, onBack, keys }: KeypadProps) {
  const { table, editor } = useText();
  const element = useRef<HTMLFieldSetElement>(null);
  /** The first of a card's two keys. Whatever comes next ends it, so that no slip can put later cards out of step. */
  const typed = useRef("");
  const [lit, setLit] = useState("");
  const takeTyped = (next = "") => {
    const half = typed.current;
    typed.current = next;
    setLit(next);
    return half;
  };
  // Enter must not press whichever button last had the focus.
  const claimEnter = () => keys?.enter && element.current?.focus({ preventScroll: true });
  useEffect(claimEnter, []);
  const type = (key: string) => {
    claimEnter();
    const half = takeTyped();
    const card = [half + key, key + half].find(isCard);
    if (card) onCard(card);
    else takeTyped(key);
  };

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const name = keyName(event).replace(/^0$/, "t");
      const isCovered = element.current?.closest("dialog") !== document.querySelector("dialog[open]");
      const isForButton = name === "enter" && (event.target as Element).matches("button:focus-visible");
      const isBack = name === "backspace" || name === "mod+z";
      if (isCovered || isForButton || event.altKey || !(/^\S$/.test(name) || isBack || keys?.[name])) return;
      event.preventDefault();
      if (/^[a2-9tjqkcdhs]$/.test(name)) return type(name.toUpperCase());
      // It is the first digit of a ten.
      if (name === "1") return;
      const half = takeTyped();
      if (isBack && !half) onBack();
      else keys?.[name]?.();
    };
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  });

  return (
    <fieldset ref={element} class="keypad" tabIndex={-1} aria-label={editor.keypad}>
      {CARDS.map((card) => (
        <button
          type="button"
          class={classes("key", !isOffered(card) && "greyed", lit && card.includes(lit) && "lit")}
          data-key={card}
          tabIndex={-1}
          aria-label={table.card(card)}
          onClick={() => {
            takeTyped();
            onCard(card);
          }}
        >
          <SmallFace card={card} />
        </button>
      ))}
    </fieldset>
  );
}
