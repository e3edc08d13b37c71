import type { Signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { currentPosition, type Game, stepAt } from "../../../game/game.ts";
import type { Messages } from "../../../messages/index.ts";
import type { Card } from "../../../rules/cards.ts";
import { destinationOf, legalMoves, type Move, movedCard } from "../../../rules/moves.ts";
import { movableCards, PILES } from "../../../rules/piles.ts";
import { isWon, type Position } from "../../../rules/position.ts";
import type { Wording } from "../../session/parts/play.ts";
import { describePile } from "../../table/Piles.tsx";
import { useSession, useText } from "../context.ts";

/** A new object each time, so that the same words are spoken again when they are asked for again. */
export type Announcement = Signal<{ wording: Wording } | null>;

/** Laying out even a hidden sentence takes time, which the card's first frame should not wait for. */
const AFTER_FIRST_FRAME_MS = 50;

function describeChange({ spoken, result }: Messages, before: Game, now: Game, isUnnamed: boolean): string {
  const move = now.moves[now.cursor - 1];
  if (!move || now.cursor < before.cursor) return spoken.atMove(now.cursor);
  if (isUnnamed) return move === "D" ? "" : spoken.moved(movedCard(move), destinationOf(move));
  const [from, to] = [stepAt(now, now.cursor - 1).position, currentPosition(now)];
  if (isWon(to)) return result.won;
  if (move === "D") {
    const top = to.waste.at(-1);
    return top ? spoken.drew(top) : spoken.turnedOver;
  }
  const dug = to.columns.find((column, index) => column.down.length !== from.columns[index]?.down.length);
  const moved = spoken.moved(movedCard(move), destinationOf(move));
  return dug?.up[0] ? `${moved} ${spoken.turnedUp(dug.up[0])}` : moved;
}

export const describeTable = ({ table, spoken }: Messages, position: Position, unknown: readonly Card[]): string =>
  PILES.map((pile) => describePile(table, position, pile, unknown)).join(spoken.separator);

export function describeLegalMoves({ spoken }: Messages, position: Position, unknown: readonly Card[]): string {
  if (PILES.some((pile) => movableCards(position, pile).some((card) => unknown.includes(card)))) return "";
  const say = (move: Move) => (move === "D" ? spoken.canDraw : spoken.moved(movedCard(move), destinationOf(move)));
  return legalMoves(position).map(say).join(" ") || spoken.noMoves;
}

/** One short line for a screen reader: what moved, what turned up, or what was picked up. */
export function Announcer({ latest }: { latest: Announcement }) {
  const text = useText();
  const { mode } = useSession();
  useLayoutEffect(() => {
    // What was last said is about another table.
    latest.value = null;
    const announce = (wording: Wording) =>
      mode.lifetime.after(AFTER_FIRST_FRAME_MS, () => {
        latest.value = { wording };
      });
    mode.lifetime.onChange(mode.play.game, (now, before) => {
      const isUnnamed = mode.play.toName.peek().length > 0;
      if (currentPosition(now) !== currentPosition(before))
        announce((messages) => describeChange(messages, before, now, isUnnamed));
    });
    mode.lifetime.onChange(mode.hand.held, (held) => {
      const card = held?.cards[0];
      if (card) announce(({ spoken }) => spoken.holding(card));
    });
  }, [mode]);
  return (
    <div class="spoken-only" aria-live="polite">
      {latest.value && <p key={latest.value}>{latest.value.wording(text)}</p>}
    </div>
  );
}
