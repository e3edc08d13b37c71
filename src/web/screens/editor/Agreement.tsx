import { useLayoutEffect, useRef } from "preact/hooks";
import { boardOf, leftOver, needsStockCount } from "../../../game/draft.ts";
import { unknownCards } from "../../../rules/board.ts";
import type { Editor } from "../../session/editor.ts";
import { Button, RadioGroup } from "../../ui/controls.tsx";
import { useText } from "../context.ts";
import { Sentence } from "../Sentence.tsx";
import { Counts } from "./Counts.tsx";

const MOST_LISTED = 8;

/** Shows what has been worked out from the draft, and asks what cannot be. */
export function Agreement({ editor }: { editor: Editor }) {
  const { editor: words, dialogs, coach } = useText();
  const element = useRef<HTMLDivElement>(null);
  const { draft, spot } = editor.entry.value;
  const [left, unknown, board] = [leftOver(draft), unknownCards(draft), boardOf(draft)];
  const listed = unknown.length === left && left <= MOST_LISTED ? coach.listed(unknown) : "";
  const most = draft.stock.length + left;
  // The key that was pressed has gone, and the focus with it.
  useLayoutEffect(() => element.current?.querySelector<HTMLElement>(board ? ".primary" : "button")?.focus(), []);
  return (
    <div ref={element} class="agreement">
      <p role="status">
        <Sentence>{left > 0 ? words.leftOver(left, listed, needsStockCount(draft)) : words.noneLeft}</Sentence>
      </p>
      {needsStockCount(draft) && (
        <>
          <Counts
            label={words.inStock}
            from={draft.stock.length}
            to={most}
            value={board?.stock.length}
            onChange={(count) => editor.answer({ buried: most - count })}
          />
          {!board && <small>{words.cannotCount}</small>}
        </>
      )}
      <RadioGroup
        label={dialogs.drawCount}
        options={[3, 1] as const}
        nameOf={dialogs.draw}
        value={draft.draw}
        onChange={(draw) => editor.answer({ draw })}
      />
      <div class="buttons">
        <Button action="go-on-editing" onClick={() => editor.select(spot)}>
          {words.goBack}
        </Button>
        <Button look="primary" action="confirm" disabled={!board} onClick={editor.agree}>
          {words.agree}
        </Button>
      </div>
    </div>
  );
}
