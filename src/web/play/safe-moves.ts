import { play } from "../../game/game.ts";
import { startKey } from "../../game/start.ts";
import { type Card, SUITS } from "../../rules/cards.ts";
import { movedCard, safeMoves } from "../../rules/moves.ts";
import { foundationCards } from "../../rules/position.ts";
import { settings } from "../settings/settings.ts";
import { changeGame, game, position, sideGame } from "./session.ts";
import { onGameChange } from "./watch.ts";

const PAUSE_MS = 220;

/** Cards that the player took off a foundation, by hand or by undo. They go up again only when asked. */
const takenDown = new Set<Card>();
let timer = 0;

onGameChange(({ before, now, from, to }) => {
  clearTimeout(timer);
  if (startKey(before.start) !== startKey(now.start) || now.restartedFrom !== null) takenDown.clear();
  else {
    for (const suit of SUITS) {
      for (const card of foundationCards(from, suit).slice(to.foundations[suit])) takenDown.add(card);
    }
  }
});

/** Sends up the next provably safe card in a moment, if the player wants that and does nothing else meanwhile. */
export function scheduleSafeMove(): void {
  if (!settings.value.autoSafeMoves || sideGame.value) return;
  const move = safeMoves(position.value).find((each) => !takenDown.has(movedCard(each)));
  const scheduledIn = game.value;
  if (!move) return;
  timer = setTimeout(() => {
    if (game.value !== scheduledIn) return;
    changeGame((current) => play(current, move));
    scheduleSafeMove();
  }, PAUSE_MS);
}
