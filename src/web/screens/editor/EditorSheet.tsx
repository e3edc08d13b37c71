import { ArrowRight, Undo2 } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { cardsIn, faceDownIn, objectionTo } from "../../../game/draft.ts";
import type { ColumnNumber } from "../../../rules/moves.ts";
import { type Editor, editorFor } from "../../session/editor.ts";
import { Button, classes, IconButton } from "../../ui/controls.tsx";
import { useSession, useText } from "../context.ts";
import { Sheet } from "../frames.tsx";
import { Keypad } from "../Keypad.tsx";
import { Sentence } from "../Sentence.tsx";
import { Agreement } from "./Agreement.tsx";
import { Counts } from "./Counts.tsx";
import { DraftTable, Places } from "./DraftTable.tsx";
import { Picture, PictureButton } from "./Picture.tsx";
import "./editor.css";

/** What to do at the chosen spot, or what is wrong. */
function Guidance({ editor }: { editor: Editor }) {
  const words = useText().editor;
  const { draft, spot } = editor.entry.value;
  const [objection, fault] = [editor.objection.value, editor.fault.value];
  const complaint = objection ? words.objection(objection) : fault && words.fault(fault);
  const faceDown = faceDownIn(draft, spot.pile);
  const inColumn = cardsIn(draft, spot.pile).length > faceDown ? "run" : "first";
  const inGap = typeof spot.pile === "number" ? inColumn : spot.pile;
  const topic = spot.isGap ? inGap : spot.index < faceDown ? "down" : "chosen";
  return (
    <p class={classes("guidance", complaint && "error")} aria-live="polite">
      {!complaint && <b>{words.pile(spot.pile)} </b>}
      <Sentence>{complaint || words.guidance[topic]}</Sentence>
    </p>
  );
}

function FaceDown({ editor, column }: { editor: Editor; column: ColumnNumber }) {
  const words = useText().editor;
  const { draft, onward } = editor.entry.value;
  const [counted, faceDown] = [onward ?? column, faceDownIn(draft, column)];
  const nameThem = () => editor.select({ pile: column, index: 0, isGap: false });
  return (
    <div class={classes("pile-row", onward && "onward")}>
      <Counts
        label={onward ? words.onward(onward) : words.faceDown(column)}
        from={0}
        to={counted - 1}
        value={onward ? undefined : faceDown}
        onChange={(count) => editor.setFaceDown(counted, count)}
      />
      {!onward && faceDown > 0 && (
        <button type="button" class="text-link" data-action="name-face-down" onClick={nameThem}>
          {words.nameFaceDown}
        </button>
      )}
    </div>
  );
}

/** What the chosen pile needs besides the keypad. */
function PileRow({ editor }: { editor: Editor }) {
  const words = useText().editor;
  const { pile } = editor.entry.value.spot;
  if (typeof pile === "number") return <FaceDown editor={editor} column={pile} />;
  return (
    <div class="pile-row">
      <Places editor={editor} pile={pile} />
      {pile !== "foundations" && (
        <Button action="unknown-card" onClick={editor.putUnknown}>
          {words.putUnknown}
        </Button>
      )}
    </div>
  );
}

function Actions({ editor }: { editor: Editor }) {
  const { editor: words, bar } = useText();
  const { draft, spot, onward } = editor.entry.value;
  const next = editor.nextPile.value;
  const hasOrder = spot.pile !== "foundations" && spot.index >= faceDownIn(draft, spot.pile);
  return (
    <div class="buttons">
      <IconButton
        icon={Undo2}
        action="take-back"
        label={bar.undo}
        disabled={editor.earlier.value.length === 0}
        onClick={editor.undo}
      />
      {!spot.isGap && (
        <Button action="remove-card" onClick={editor.remove}>
          {words.remove}
        </Button>
      )}
      {!spot.isGap && hasOrder && (
        <Button action="insert-card" onClick={editor.insert}>
          {words.insert}
        </Button>
      )}
      {spot.isGap && next && (
        <Button
          look={onward ? undefined : "primary"}
          icon={ArrowRight}
          action="next-pile"
          data-repeats
          onClick={editor.next}
        >
          {words.next(next)}
        </Button>
      )}
      <Button look={next ? undefined : "primary"} action="done" onClick={editor.done}>
        {words.done}
      </Button>
    </div>
  );
}

function Entering({ editor }: { editor: Editor }) {
  const { draft, spot } = editor.entry.value;
  const stepFaceDown = (by: number) => () => {
    const { draft, spot } = editor.entry.peek();
    editor.setFaceDown(spot.pile, faceDownIn(draft, spot.pile) + by);
  };
  const keys = {
    enter: editor.next,
    delete: editor.remove,
    "?": editor.putUnknown,
    "-": stepFaceDown(-1),
    "+": stepFaceDown(1),
  };
  return (
    <>
      <Guidance editor={editor} />
      <PileRow editor={editor} />
      <Keypad
        isOffered={(card) => !objectionTo(draft, spot, card)}
        onCard={editor.put}
        onBack={editor.undo}
        keys={keys}
      />
      <small class="with-keyboard">{useText().editor.keys}</small>
      <Actions editor={editor} />
    </>
  );
}

/** Entering a table that lies somewhere else. With `game`, it corrects that game's board. */
export function EditorSheet({ game }: { game?: string }) {
  const session = useSession();
  const { editor: words, along } = useText();
  const editor = useMemo(() => editorFor(session, game), [game]);
  const picture = session.drafts.picture.value;
  const tools = (
    <>
      <PictureButton />
      <Button look="plain" action="clear" onClick={editor.clear}>
        {words.clear}
      </Button>
    </>
  );
  return (
    <Sheet kind="page" title={game ? along.edit : words.title} tools={tools}>
      <div class={classes("editor", picture && "has-picture")}>
        {picture && <Picture key={picture} file={picture} />}
        <DraftTable editor={editor} />
        <div class="editor-controls">
          {editor.isAgreeing.value ? <Agreement editor={editor} /> : <Entering editor={editor} />}
        </div>
      </div>
    </Sheet>
  );
}
