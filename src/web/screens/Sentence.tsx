import { useState } from "preact/hooks";
import { type Cited, type Part, partsOf } from "../../messages/sentence.ts";
import { SmallFace } from "../table/Face.tsx";
import { useText } from "./context.ts";
import "./sentence.css";

const isCard = (part?: Part) => typeof part === "object" && "card" in part;
/** A browser will break a line after any picture, so the punctuation that follows a card is tied to it. */
const closingOf = (part?: Part) => (typeof part === "string" && /^[.,:;!?)，。、：；！？）]+/.exec(part)?.[0]) || "";

/** One of the coach's sentences, with small cards in it. A tip or a habit opens its explanation in place. */
export function Sentence({ children }: { children: string }) {
  const { coach, table, tips, habits } = useText();
  const [opened, setOpened] = useState<{ cited: Cited; sentence: string } | null>(null);
  const open = opened?.sentence === children ? opened.cited : null;
  const parts = partsOf(children).map((part, index, all) => {
    if (typeof part === "string") return isCard(all[index - 1]) ? part.slice(closingOf(part).length) : part;
    if (isCard(part)) {
      return (
        <span class="unbroken">
          <span class="inline-card" role="img" aria-label={table.card(part.card)}>
            <SmallFace card={part.card} isInline />
          </span>
          {closingOf(all[index + 1])}
        </span>
      );
    }
    const toggle = () => setOpened(open === part.cited ? null : { cited: part.cited, sentence: children });
    return (
      <button type="button" class="text-link" aria-expanded={open === part.cited} onClick={toggle}>
        {coach.citedName(part.cited)}
      </button>
    );
  });
  return (
    <>
      {parts}
      {open && (
        <small class="cited-text">
          {typeof open === "number" ? tips[open].text : `${habits[open].sentence}${coach.space}${habits[open].why}`}
        </small>
      )}
    </>
  );
}

export function Sentences({ children }: { children: readonly string[] }) {
  return children.map((sentence) => (
    <p>
      <Sentence>{sentence}</Sentence>
    </p>
  ));
}
