import { type Game, statusOf } from "../../game/game.ts";
import { linkFields, parseLink } from "../../game/link.ts";
import { startKey } from "../../game/start.ts";
import { languageFor } from "../../messages/index.ts";
import { InputError } from "../../rules/errors.ts";
import { formatMoves } from "../../rules/notation.ts";
import { closeDialog, offerGame, openDialog } from "../dialogs/open.ts";
import { changeSettings } from "../settings/settings.ts";
import { own } from "./own-game.ts";
import { showSideGame } from "./session.ts";

function isAlreadyOpen(linked: Game): boolean {
  const { game } = own.value;
  const isSameStart = startKey(game.start) === startKey(linked.start);
  const isSamePoint = formatMoves(game.moves.slice(0, game.cursor)) === formatMoves(linked.moves);
  return isSameStart && statusOf(game) === "playing" && (linked.moves.length === 0 || isSamePoint);
}

/** Opens what the address names, then clears it, so that a reload resumes the game instead of opening it afresh. */
export function followLink(): void {
  const link = location.hash;
  const fields = linkFields(link);
  if (!link) return;
  history.replaceState(null, "", location.pathname + location.search);
  const language = fields.get("lang");
  if (language) changeSettings({ language: languageFor(language) });
  if ([...fields.keys()].every((name) => name === "lang")) return;
  try {
    const linked = parseLink(link);
    if (isAlreadyOpen(linked)) {
      closeDialog();
      showSideGame(null);
    } else offerGame(linked);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    openDialog({ name: "bad-link", problem: error.problem });
  }
}
