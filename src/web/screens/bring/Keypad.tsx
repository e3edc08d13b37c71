import { Undo2 } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Card, RANKS, type Rank, type Suit } from "../../../rules/cards.ts";
import { FOUNDATION_ORDER } from "../../../rules/piles.ts";
import { Pip } from "../../table/art/Pip.tsx";
import { IconButton } from "../../ui/controls.tsx";
import { keyName } from "../../ui/keyboard.ts";
import { useSession, useText } from "../context.ts";
import "./keypad.css";

interface KeypadProps {
  /** The rest are greyed. */
  free: readonly Card[];
  onCard: (card: Card) => void;
  /** Without it, the card has to be named. */
  onUnknown?: () => void;
  /** A greyed key was pressed. */
  onUsed?: () => void;
  /** With the suit settled, a rank is enough. */
  suit?: Suit;
  onEnter?: () => void;
  onBack: () => void;
  canGoBack: boolean;
}

type Half = Rank | Suit;

/** A rank and a suit, in either order, name a card. While it shows, the letter and digit keys are its own. */
export function Keypad({ free, onCard, onUnknown, onUsed, suit, onEnter, onBack, canGoBack }: KeypadProps) {
  const { editor, bar } = useText();
  const { sheet } = useSession();
  const [pressed, setHeld] = useState<Half | null>(null);
  const held = suit ?? pressed;
  const isSameKind = (half: Half) => RANKS.includes(half as Rank) === RANKS.includes(held as Rank);
  const cardsWith = (half: Half) =>
    free.filter((card) => card.includes(half) && (!held || isSameKind(half) || card.includes(held)));
  const finish = (act?: () => void) => () => {
    setHeld(null);
    act?.();
  };
  const press = (half: Half) => {
    const [card] = cardsWith(half);
    if (card && held && !isSameKind(half)) finish(() => onCard(card))();
    else if (!card) onUsed?.();
    else if (!suit) setHeld(half === held ? null : half);
  };
  const back = finish(pressed ? undefined : onBack);

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const name = keyName(event).replace(/^0$/, "t");
      const isEnter =
        name === "enter" && onEnter && !(event.target as Element).matches("button:not([data-pile=stock])");
      const isOwn = name.length === 1 ? name !== " " : isEnter || name === "backspace" || name === "mod+z";
      if (!isOwn || sheet.peek() || event.altKey) return;
      event.preventDefault();
      if (name === "?") finish(onUnknown)();
      else if (isEnter) onEnter();
      else if (name.length > 1) back();
      else if (/[a2-9tjqkcdhs]/.test(name)) press(name.toUpperCase() as Half);
    };
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  });

  const keyFor = (half: Half) => ({
    type: "button" as const,
    "data-key": half,
    tabIndex: -1,
    "aria-pressed": half === held,
    "aria-disabled": cardsWith(half).length === 0,
    onClick: () => press(half),
  });
  return (
    <div class="keypad">
      <div class="ranks">
        {RANKS.map((rank) => (
          <button class="key" {...keyFor(rank)}>
            {rank === "T" ? 10 : rank}
          </button>
        ))}
        {onUnknown && (
          <button
            type="button"
            class="key"
            data-key="?"
            tabIndex={-1}
            aria-label={editor.unknown}
            onClick={finish(onUnknown)}
          >
            ?
          </button>
        )}
      </div>
      <div class="suits">
        {FOUNDATION_ORDER.map((each) => (
          <button class={`key suit-${each}`} aria-label={editor.suits[each]} {...keyFor(each)}>
            <svg viewBox="0 0 100 100" aria-hidden="true">
              <Pip suit={each} x={50} y={50} size={100} />
            </svg>
          </button>
        ))}
        <IconButton icon={Undo2} action="take-back" label={bar.undo} disabled={!pressed && !canGoBack} onClick={back} />
      </div>
    </div>
  );
}
