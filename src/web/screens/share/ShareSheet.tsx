import { Copy, Link } from "lucide-preact";
import { cardsToName } from "../../../game/along.ts";
import { currentPosition, type Game, goTo, stepAt } from "../../../game/game.ts";
import { formatAlongLink, formatLink } from "../../../game/link.ts";
import { hiding } from "../../../rules/board.ts";
import { formatBoard } from "../../../rules/board-text.ts";
import type { Card } from "../../../rules/cards.ts";
import { isWon } from "../../../rules/position.ts";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { useSession, useTask, useText } from "../context.ts";
import { Sheet } from "../frames.tsx";

/** `unknown` is given for a game that is played along with. */
function Links({ game, unknown }: { game: Game; unknown?: readonly Card[] }) {
  const { share, along } = useText();
  const linkTo = (shared: Game) =>
    new URL(unknown ? formatAlongLink({ game: shared, unknown }) : formatLink(shared), location.href).href;
  // A won game's last position is an empty table, so its opening is of more use.
  const board = hiding(stepAt(game, isWon(currentPosition(game)) ? 0 : game.cursor).position, unknown ?? []);
  const isAsking = cardsToName({ game, unknown: unknown ?? [] }).length > 0;
  return (
    <div class="menu-group">
      <CopyButton look="row" words={share} icon={Link} label={share.dealLink} value={linkTo(goTo(game, 0))} />
      {game.cursor > 0 && (
        <CopyButton look="row" words={share} icon={Link} label={share.gameLink} value={linkTo(game)} />
      )}
      {isAsking ? (
        <small>{along.nameFirst}</small>
      ) : (
        <CopyButton look="row" words={share} icon={Copy} label={share.board} value={formatBoard(board)} />
      )}
    </div>
  );
}

/** Shares the game with this id, or else the one on the table. */
export function ShareSheet({ game: id }: { game?: string }) {
  const session = useSession();
  const { wholeGame, play } = session.mode;
  const found = useTask(async () => (id ? session.findGame(id) : null), [id]).result.value;
  const [game, unknown] = id ? [found?.game] : [wholeGame, play.isAlong ? play.unknown.value : undefined];
  return <Sheet title={useText().share.title}>{game && <Links game={game} unknown={unknown} />}</Sheet>;
}
