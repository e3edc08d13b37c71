import { useComputed } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { talonOf } from "../../../rules/position.ts";
import type { KeptMode } from "../../session/modes/mode.ts";
import { Button } from "../../ui/controls.tsx";
import { useSession, useText } from "../context.ts";
import { CoachNote } from "../frames.tsx";

/** With fewer cards than this left to draw, there is little to remember. */
const FEWEST_CARDS = 7;
/** An offer that is ignored for this many moves has been declined. */
const PATIENCE = 8;

/** Offers the stock map once, when it first becomes useful: the player has been through the whole stock. */
export function MapOffer({ mode }: { mode: KeptMode }) {
  const [{ preferences, settings, toggleMap }, { stockMap }] = [useSession(), useText()];
  const [offeredAt, setOfferedAt] = useState<number | null>(null);
  const { play, analysis, hints, showsMap } = mode;
  const isQuiet = useComputed(
    () =>
      !(
        showsMap.value ||
        hints.task.value ||
        analysis.isStuck.value ||
        analysis.verdict.value ||
        mode.playback.line.value
      ),
  );
  const isDue = useComputed(() => {
    if (settings.value.isMapOffered || play.lastPlayed.value === null || !isQuiet.value) return false;
    const position = play.position.value;
    return position.draw === 3 && play.unseenCards.value.length === 0 && talonOf(position).length >= FEWEST_CARDS;
  }).value;
  useLayoutEffect(() => {
    if (!isDue) return;
    setOfferedAt(play.game.peek().cursor);
    preferences.change({ isMapOffered: true });
  }, [isDue]);
  const stands = offeredAt !== null && isQuiet.value && Math.abs(play.game.value.cursor - offeredAt) < PATIENCE;
  useLayoutEffect(() => {
    if (!stands && !isDue) setOfferedAt(null);
  }, [stands]);
  if (!stands) return null;
  const accept = (
    <Button action="accept-map" onClick={toggleMap}>
      {stockMap.accept}
    </Button>
  );
  return (
    <CoachNote name="map-offer" actions={accept} onClose={() => setOfferedAt(null)}>
      <p>{stockMap.offer}</p>
    </CoachNote>
  );
}
