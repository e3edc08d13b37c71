import { FolderOpen } from "lucide-preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { checkFile, MAX_FILE_BYTES, readGames } from "../../../formats/read.ts";
import type { Reading } from "../../../formats/reading.ts";
import { beginAlong } from "../../../game/along.ts";
import { describeProblem } from "../../../messages/coded-wording.ts";
import { leftOut, readingName } from "../../../messages/reading.ts";
import { isComplete, unknownCards } from "../../../rules/board.ts";
import { rankLabel, suitOf } from "../../../rules/cards.ts";
import { InputError } from "../../../rules/errors.ts";
import type { DrawCount } from "../../../rules/position.ts";
import { openAlong, openReading } from "../../session/actions/links.ts";
import { copyFromPicture, isPicture } from "../../session/actions/pictures.ts";
import { Button, ErrorText, RadioGroup, Select } from "../../ui/controls.tsx";
import { useInputError, useSession, useText } from "../context.ts";
import { Sheet } from "../frames.tsx";

const SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };

function nameOf({ number, board }: Reading): string {
  if (number) return typeof number === "number" ? `#${number}` : `${number.numbering}:${number.number}`;
  const ends = board.columns.map(({ up }) => up.at(-1));
  return ends.map((card) => (card ? rankLabel(card) + SYMBOLS[suitOf(card)] : "–")).join(" ");
}

function Found({ readings }: { readings: readonly Reading[] }) {
  const messages = useText();
  const { open, dialogs } = messages;
  const session = useSession();
  const [chosen, setChosen] = useState(0);
  const [wanted, setWanted] = useState<DrawCount | null>(null);
  const [error, guard] = useInputError();
  const read = readings[chosen] ?? (readings[0] as Reading);
  // Moves were made under one draw count, and would mean something else under the other.
  const isDrawOpen = !read.statesDraw && read.moves.length === 0;
  const draw = (isDrawOpen && wanted) || read.board.draw;
  const reading = { ...read, board: { ...read.board, draw }, format: null, passLimit: null, passedOver: [] };
  const solve = () => openAlong(session, beginAlong(reading.board, reading.moves), () => session.mode.ask("verdict"));
  return (
    <>
      {readings.length > 1 && (
        <Select
          label={open.choose(readings.length)}
          names={readings.map((each, index) => `${index + 1}. ${nameOf(each)}`)}
          chosen={chosen}
          onChange={setChosen}
        />
      )}
      <p role="status">
        {open.readAs(readingName(messages, read), draw, isDrawOpen && !wanted)}{" "}
        {open.unknown(unknownCards(read.board).length)}
      </p>
      {leftOut(messages, read).map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      {isDrawOpen && (
        <RadioGroup
          label={dialogs.drawCount}
          options={[3, 1] as const}
          nameOf={dialogs.draw}
          value={draw}
          onChange={setWanted}
        />
      )}
      <ErrorText>{error}</ErrorText>
      <div class="buttons">
        <Button look="primary" action="confirm" onClick={() => guard(() => openReading(session, reading))}>
          {isComplete(read.board) ? open.play : open.playAlong}
        </Button>
        {isComplete(read.board) && (
          <Button action="solve" onClick={() => guard(solve)}>
            {open.solve}
          </Button>
        )}
      </div>
    </>
  );
}

function attempt(text: string): Reading[] | InputError {
  try {
    return readGames(text);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Reads whatever is typed, pasted, dropped or picked, and says what it is before anything is opened. */
export function OpenSheet({ given }: { given?: string | Blob }) {
  const messages = useText();
  const { open } = messages;
  const picker = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const session = useSession();
  const [fileError, guard] = useInputError();
  const take = (source: string | Blob | undefined) =>
    guard(async () => {
      if (!(source instanceof Blob)) return setText(source ?? text);
      if (isPicture(source)) return copyFromPicture(session, source);
      const start = await source.slice(0, MAX_FILE_BYTES + 1).text();
      checkFile(start);
      setText(start);
    });
  // The effect runs after the first paint, so with nothing given it must not clear what was entered by then.
  useEffect(() => {
    if (given !== undefined) take(given);
  }, [given]);
  const found = useMemo(() => (text.trim() ? attempt(text) : null), [text]);
  return (
    <Sheet title={open.title}>
      <label class="field">
        <span>{open.paste}</span>
        <textarea
          rows={4}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onInput={(event) => take(event.currentTarget.value)}
        />
      </label>
      <ErrorText>
        {fileError ?? (found instanceof InputError ? describeProblem(messages, found.problem) : null)}
      </ErrorText>
      {Array.isArray(found) && !fileError && <Found key={text} readings={found} />}
      <div class="buttons">
        <Button icon={FolderOpen} action="pick-file" onClick={() => picker.current?.click()}>
          {open.pick}
        </Button>
        {!Array.isArray(found) && (
          <Button action="enter-instead" onClick={() => session.go({ name: "editor" })}>
            {messages.editor.title}
          </Button>
        )}
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={async ({ currentTarget: input }) => {
          await take(input.files?.[0]);
          input.value = "";
        }}
      />
      <small>{open.about}</small>
    </Sheet>
  );
}
