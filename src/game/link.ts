import { agreedDraw, formatBoard, parseBoard } from "../rules/board-text.ts";
import { parseDealNumber, parseDrawCount } from "../rules/deal.ts";
import { InputError } from "../rules/errors.ts";
import type { Move } from "../rules/moves.ts";
import { formatMoves, parseMoves } from "../rules/notation.ts";
import type { DrawCount } from "../rules/position.ts";
import { type Along, openingBoard } from "./along.ts";
import { createGame, type Game, giveUp, playedMoves } from "./game.ts";
import { boardStart, type Start } from "./start.ts";

/** The fields in a link's fragment. */
export const linkFields = (link: string): URLSearchParams => new URLSearchParams(link.slice(link.indexOf("#") + 1));

export interface LinkParts {
  readonly field: "deal" | "board";
  readonly text: string;
  readonly draw: DrawCount | undefined;
  readonly moves: Move[];
  /** Whether every card that the board names counts as seen. */
  readonly isKnown: boolean;
}

/** `askedDraw` applies when the link names no draw count, and must agree when it does. */
export function partsOfLink(link: string, askedDraw?: DrawCount): LinkParts {
  const fields = linkFields(link.trim());
  const [deal, board, draw] = [fields.get("deal"), fields.get("board"), fields.get("draw")];
  if (deal !== null && board !== null) throw new InputError({ code: "link-with-two-games" });
  const text = deal ?? board;
  if (text === null) throw new InputError({ code: "link-without-game" });
  return {
    field: deal === null ? "board" : "deal",
    text,
    draw: draw === null ? askedDraw : agreedDraw(parseDrawCount(draw), askedDraw),
    moves: parseMoves(fields.get("moves") ?? ""),
    isKnown: fields.get("known") === "1",
  };
}

/** A game whose moves are not the player's own. */
export const givenGame = (start: Start, moves: readonly Move[]): Game => ({
  ...createGame(start, moves),
  given: moves.length,
});

/** The game that a link to one of our deals or to a whole board opens. `formats/` reads every other kind. */
export function parseLink(link: string, askedDraw?: DrawCount): Game {
  const { field, text, draw, moves } = partsOfLink(link, askedDraw);
  const game = givenGame(
    field === "deal" ? { deal: parseDealNumber(text), draw: draw ?? 3 } : boardStart(parseBoard(text, draw)),
    moves,
  );
  return linkFields(link.trim()).get("lost") === "1" ? giveUp(game) : game;
}

function fragment(fields: Record<string, string>, game: Game): string {
  // Commas need no escaping in a fragment, and the moves stay readable without it.
  return `#${new URLSearchParams(fields)}${game.cursor > 0 ? `&moves=${formatMoves(playedMoves(game))}` : ""}`;
}

/** The fragment, with its `#`, that opens this game at its current move. */
export function formatLink(game: Game): string {
  const { start } = game;
  const fields = "deal" in start ? { deal: String(start.deal), ...(start.draw === 1 && { draw: "1" }) } : start;
  return fragment(fields, game) + (game.gaveUp && game.cursor > 0 ? "&lost=1" : "");
}

export const formatAlongLink = (along: Along): string =>
  fragment({ board: formatBoard(openingBoard(along)), known: "1" }, along.game);
