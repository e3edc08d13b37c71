import { play } from "../../game/game.ts";
import { type Card, SUITS } from "../../rules/cards.ts";
import { movedCard, safeMoves } from "../../rules/moves.ts";
import { foundationCards } from "../../rules/position.ts";
import { settings } from "../settings/settings.ts";
import { held, isPressing } from "./hand.ts";
import { changeGame, position, sideGame } from "./session.ts";
import { onGameChange } from "./watch.ts";

const PAUSE_MS = 220;

/** Cards that the player took off a foundation, by hand or by undo. They go up again only when asked. */
const takenDown = new Set<Card>();
let timer = 0;

onGameChange(({ before, now, from, to }) => {
  clearTimeout(timer);
  const isAfresh = before.start !== now.start || now.moves.length === 0 || now.restartedFrom !== null;
  if (isAfresh) takenDown.clear();
  else
    for (const card of SUITS.flatMap((suit) => foundationCards(from, suit).slice(to.foundations[suit])))
      takenDown.add(card);
});

/** Sends up the next provably safe card in a moment, if the player wants that and does nothing else meanwhile. */
export function scheduleSafeMove(): void {
  clearTimeout(timer);
  if (!settings.value.autoSafeMoves || sideGame.value) return;
  const move = safeMoves(position.value).find((each) => !takenDown.has(movedCard(each)));
  if (!move) return;
  timer = setTimeout(() => {
    // A move would knock the cards out of the player's hand, so it waits.
    if (!isPressing.value && !held.value) changeGame((current) => play(current, move));
    scheduleSafeMove();
  }, PAUSE_MS);
}
