import { formatBoard, parseBoard } from "../rules/board-text.ts";
import { deal } from "../rules/deal.ts";
import type { DrawCount, Position } from "../rules/position.ts";

export interface DealStart {
  readonly deal: number;
  readonly draw: DrawCount;
}

/** Where a game begins: a numbered deal, or board text in its written form. */
export type Start = DealStart | { readonly board: string };

export const boardStart = (position: Position): Start => ({ board: formatBoard(position) });

export const openingOf = (start: Start): Position =>
  "deal" in start ? deal(start.deal, start.draw) : parseBoard(start.board);

export const startKey = (start: Start): string => ("deal" in start ? `${start.deal}/${start.draw}` : start.board);
