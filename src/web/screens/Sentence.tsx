import { useState } from "preact/hooks";
import type { Theme } from "../../coach/explain/reasons.ts";
import { partsOf } from "../../messages/sentence.ts";
import { SmallFace } from "../table/Face.tsx";
import { useText } from "./context.ts";
import "./sentence.css";

/** One of the coach's sentences, with small cards in it. A tip or an idea opens its explanation in place. */
export function Sentence({ children }: { children: string }) {
  const { coach, table, themes } = useText();
  const [opened, setOpened] = useState<{ theme: Theme; sentence: string } | null>(null);
  const open = opened?.sentence === children ? opened.theme : null;
  const parts = partsOf(children).map((part) => {
    if (typeof part === "string") return part;
    if ("card" in part) {
      return (
        <span class="inline-card" role="img" aria-label={table.card(part.card)}>
          <SmallFace card={part.card} isInline />
        </span>
      );
    }
    const toggle = () => setOpened(open === part.theme ? null : { theme: part.theme, sentence: children });
    return (
      <button type="button" class="theme-link" aria-expanded={open === part.theme} onClick={toggle}>
        {coach.themeName(part.theme)}
      </button>
    );
  });
  return (
    <>
      {parts}
      {open && <small class="theme-text">{themes[open].text}</small>}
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
