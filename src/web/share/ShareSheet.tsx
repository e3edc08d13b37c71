import { useSignal } from "@preact/signals";
import { Check, Copy, Link, type LucideIcon } from "lucide-preact";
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

/** The text itself shows only where the browser denies the clipboard: a board's would give the hidden cards away. */
function CopyButton({ icon, label, value }: { icon: LucideIcon; label: string; value: string }) {
  const { share } = text.value;
  const isCopied = useSignal<boolean | null>(null);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(value);
      isCopied.value = true;
    } catch {
      isCopied.value = false;
    }
  };
  return (
    <div aria-live="polite">
      <Button look="row" icon={isCopied.value ? Check : icon} onClick={copy}>
        {label}
        {isCopied.value && <strong class="won"> {share.copied}</strong>}
      </Button>
      {isCopied.value === false && (
        <label class="field">
          <span>{share.copyByHand}</span>
          <textarea readOnly rows={3} value={value} onFocus={(event) => event.currentTarget.select()} />
        </label>
      )}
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
      <div class="menu-group">
        <CopyButton icon={Link} label={share.dealLink} value={linkTo(goTo(game, 0))} />
        {game.cursor > 0 && <CopyButton icon={Link} label={share.gameLink} value={linkTo(game)} />}
        <CopyButton icon={Copy} label={share.board} value={formatBoard(currentPosition(game))} />
      </div>
      <h3>{share.openTitle}</h3>
      <PasteBoard />
    </Modal>
  );
}
