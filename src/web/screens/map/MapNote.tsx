import { useState } from "preact/hooks";
import { playAsOne } from "../../../game/game.ts";
import type { Card } from "../../../rules/cards.ts";
import { movesOf } from "../../../rules/moves.ts";
import type { Position } from "../../../rules/position.ts";
import { drawTimes, effectOfTaking, mapOf, reachableCards } from "../../../rules/talon.ts";
import type { TableMode } from "../../session/modes/mode.ts";
import type { Marks } from "../../table/marks.ts";
import { StockMap } from "../../table/StockMap.tsx";
import { Button } from "../../ui/controls.tsx";
import { useText } from "../context.ts";
import { Sentence } from "../Sentence.tsx";

/** The seen cards that can be played and whose taking would bring this one into reach. */
function keysTo(position: Position, unseen: readonly Card[], wanted: Card): Card[] {
  return reachableCards(position)
    .filter(({ card, position: onTop }) => !unseen.includes(card) && movesOf(onTop, card).length > 0)
    .map(({ card }) => card)
    .filter((card) => effectOfTaking(position, unseen, card).gained.includes(wanted));
}

/** The live stock map. The first tap on a card shows what taking it would do, and the second draws to it. */
export function MapNote({ mode, marks }: { mode: TableMode; marks: Marks }) {
  const { stockMap: words } = useText();
  const [choice, setChoice] = useState<{ card: Card; position: Position } | null>(null);
  const { position, unseen } = mode.shown;
  const card = choice?.position === position ? choice.card : null;
  const draws = reachableCards(position).find((each) => each.card === card)?.draws;
  const effect = card && draws !== undefined ? effectOfTaking(position, unseen, card) : null;
  // On another table, each new card has to be named as it is drawn.
  const passesUnknown = mode.play.isAlong && unseen.length > 0;
  const canDraw =
    Boolean(draws) && !passesUnknown && mode.play.isPlayable.value && position === mode.play.position.value;
  const drawToIt = () => mode.play.make((game) => playAsOne(game, drawTimes(draws ?? 0)));
  const choose = (chosen: Card) => {
    const isReachable = reachableCards(position).some((each) => each.card === chosen);
    if (isReachable && mode.hints.askAboutCard(chosen)) setChoice(null);
    else if (chosen === card && canDraw) drawToIt();
    else setChoice(chosen === card ? null : { card: chosen, position });
  };
  const said =
    card &&
    (effect ? words.effect(card, effect.gained, effect.lost) : words.outOfReach(card, keysTo(position, unseen, card)));
  return (
    <div class="map-note">
      <div class="map-caption" hidden={!said && marks.step !== undefined} aria-live="polite">
        <small>
          {said ? (
            <Sentence>{said}</Sentence>
          ) : unseen.length === position.stock.length + position.waste.length ? (
            words.nothingSeen
          ) : (
            words.legend
          )}
        </small>
        {canDraw && (
          <Button action="draw-to" onClick={drawToIt}>
            {words.drawTo(draws ?? 0)}
          </Button>
        )}
      </div>
      <StockMap map={mapOf(position, unseen)} words={words} marks={marks} {...effect} chosen={card} onChoose={choose} />
    </div>
  );
}
