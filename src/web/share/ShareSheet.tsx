import { useSignal } from "@preact/signals";
import { Check, Copy } from "lucide-preact";
import { useRef } from "preact/hooks";
import { createGame, currentPosition, type Game, goTo } from "../../game/game.ts";
import { formatLink, parseLink } from "../../game/link.ts";
import { boardStart } from "../../game/start.ts";
import { formatBoard, parseBoard } from "../../rules/board-text.ts";
import { openSidePanel } from "../coach/side-panel.ts";
import { offerGame } from "../dialogs/open.ts";
import { text } from "../language.ts";
import { Button, ErrorText } from "../ui/controls.tsx";
import { Modal } from "../ui/Modal.tsx";
import { useInputError } from "../ui/use-input-error.ts";

const linkTo = (game: Game) => new URL(formatLink(game), location.href).href;

/** The text stays in view and selected, so it can be copied by hand where the browser denies the clipboard. */
function Copyable({ label, value, rows }: { label: string; value: string; rows: number }) {
  const { share } = text.value;
  const field = useRef<HTMLTextAreaElement>(null);
  const isCopied = useSignal<boolean | null>(null);
  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(value);
      isCopied.value = true;
    } catch {
      isCopied.value = false;
    }
  };
  return (
    <div class="copyable">
      <label class="field">
        <span>{label}</span>
        <textarea ref={field} readOnly rows={rows} wrap="off" value={value} />
      </label>
      <Button icon={isCopied.value ? Check : Copy} onClick={copy}>
        {isCopied.value ? share.copied : share.copy}
      </Button>
      <ErrorText>{isCopied.value === false ? share.copyByHand : null}</ErrorText>
    </div>
  );
}

function PasteBoard() {
  const { share } = text.value;
  const field = useRef<HTMLTextAreaElement>(null);
  const [error, guard] = useInputError();
  const open = (use: (game: Game) => void) => () =>
    guard(() => {
      const pasted = field.current?.value ?? "";
      use(/^\s*(https?:|#(deal|board)=)/.test(pasted) ? parseLink(pasted) : createGame(boardStart(parseBoard(pasted))));
    });
  return (
    <>
      <label class="field">
        <span>{share.paste}</span>
        <textarea ref={field} rows={3} wrap="off" spellcheck={false} autocapitalize="off" />
      </label>
      <ErrorText>{error}</ErrorText>
      <div class="buttons">
        <Button look="primary" action="confirm" onClick={open(offerGame)}>
          {share.play}
        </Button>
        <Button onClick={open((game) => openSidePanel({ kind: "solution", game }))}>{share.solve}</Button>
      </div>
    </>
  );
}

export function ShareSheet({ game }: { game: Game }) {
  const { share } = text.value;
  return (
    <Modal kind="sheet" title={share.title}>
      <Copyable label={share.dealLink} value={linkTo(goTo(game, 0))} rows={1} />
      {game.cursor > 0 && <Copyable label={share.gameLink} value={linkTo(game)} rows={1} />}
      <Copyable label={share.board} value={formatBoard(currentPosition(game))} rows={3} />
      <h3>{share.openTitle}</h3>
      <PasteBoard />
    </Modal>
  );
}
