import { signal } from "@preact/signals";
import { startKey } from "../../game/start.ts";
import type { Messages } from "../../messages/index.ts";
import { destinationOf, legalMoves, type Move, movedCard } from "../../rules/moves.ts";
import type { Position } from "../../rules/position.ts";
import { describePile } from "../table/pile-names.ts";
import { PILES } from "../table/piles.ts";
import { clearNotice, type Wording } from "./notice.ts";
import { position } from "./session.ts";
import { onGameChange } from "./watch.ts";

/** Numbered, so that the same words are spoken again when they are asked for again. */
export const announcement = signal<{ number: number; wording: Wording } | null>(null);

export function announce(wording: Wording): void {
  announcement.value = { number: (announcement.peek()?.number ?? 0) + 1, wording };
}

function describeMove({ spoken }: Messages, move: Move, from: Position, to: Position): string {
  if (move === "D") {
    const top = to.waste.at(-1);
    return top ? spoken.drew(top) : spoken.turnedOver;
  }
  const dug = to.columns.find((column, index) => column.down.length !== from.columns[index]?.down.length);
  const moved = spoken.moved(movedCard(move), destinationOf(move));
  return dug?.up[0] ? `${moved} ${spoken.turnedUp(dug.up[0])}` : moved;
}

onGameChange(({ before, now, from, to }) => {
  clearNotice();
  if (from === to) return;
  const move = now.moves[now.cursor - 1];
  const isForward = startKey(before.start) === startKey(now.start) && now.cursor >= before.cursor;
  if (move && isForward)
    announce((messages) => describeMove(messages, move, now.steps[now.cursor - 1]?.position ?? from, to));
  else announce(({ spoken }) => spoken.atMove(now.cursor));
});

export function readTable(): void {
  const shown = position.value;
  announce((messages) => PILES.map((pile) => describePile(messages, shown, pile)).join(messages.spoken.separator));
}

export function readMoves(): void {
  const moves = legalMoves(position.value);
  announce(({ spoken }) => {
    const say = (move: Move) => (move === "D" ? spoken.canDraw : spoken.moved(movedCard(move), destinationOf(move)));
    return moves.map(say).join(" ") || spoken.noMoves;
  });
}
