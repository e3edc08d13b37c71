import { useMemo, useRef } from "preact/hooks";
import { startKey } from "../../game/start.ts";
import { useSession, useText } from "../screens/context.ts";
import { paceOf } from "../session/parts/pace.ts";
import type { Mode } from "../session/session.ts";
import { type Box, between, isShort, isUpright } from "../table/frame.ts";
import { type Layout, layOut } from "../table/layout.ts";
import type { Marks } from "../table/marks.ts";
import { Table } from "../table/Table.tsx";
import { classes } from "../ui/controls.tsx";
import { useIsOutOfSight, useSize } from "../ui/hooks.tsx";
import { CoachPlace } from "./CoachPlace.tsx";
import "./stage.css";
import type { Position } from "../../rules/position.ts";
import { lazy } from "./lazy.tsx";
import { lookOf } from "./looks.tsx";

const MapNote = lazy("panel", async () => (await import("../screens/map/MapNote.tsx")).MapNote);

const Pointing = lazy("extra", async () => (await import("./Pointing.tsx")).Pointing);

/** With less height than this to share, the coach's words come before the map. */
const MAP_FIRST_PIXELS = 325;

function SessionTable({
  mode,
  layout,
  position,
  marks,
}: {
  mode: Mode;
  layout: Layout;
  position: Position;
  marks: Marks;
}) {
  const { play, hand } = mode;
  const { settings } = useSession();
  const game = play.game.value;
  return (
    <Table
      layout={layout}
      position={position}
      words={useText().table}
      status={play.status.value}
      dealKey={startKey(game.start) + (mode.kept?.id ?? "")}
      isFreshDeal={mode.kept !== null && !play.isAlong && game.moves.length === 0}
      pace={paceOf(settings.value)}
      celebration={mode.celebration.value}
      onCelebrated={() => {
        mode.celebration.value = null;
      }}
      marks={marks}
      held={hand.held.value?.cards ?? []}
      refused={play.notice.value?.refused}
      gestures={lookOf(mode).gestures(mode, !settings.value.tapThenPlace)}
    />
  );
}

/** A box as style, with the width of a map card such that whole threes fill it. */
function placeOf({ x, width }: Box, { coachLimit, stage }: Layout) {
  const threes = between(2, Math.floor((width - 8) / 78), width > 700 ? 8 : 4);
  const mapCard = Math.min(isShort(stage) ? 24 : 40, Math.floor(((width - 18) / threes - 7) / 3));
  return { left: `${x}px`, width: `${width}px`, maxHeight: `${coachLimit}px`, "--map-card": `${mapCard}px` };
}

/** The felt, shared between the table and the coach's place by one layout, so that nothing can lie on a card. */
export function Stage() {
  const { mode, settings, isArriving } = useSession();
  const { coach, stockMap } = useText();
  const [stageElement, coachElement] = [useRef<HTMLElement>(null), useRef<HTMLElement>(null)];
  const endElement = useRef<HTMLDivElement>(null);
  const hasMore = useIsOutOfSight(endElement);
  const stage = useSize(stageElement);
  const upright = stage !== null && isUpright(stage);
  const measured = useSize(coachElement)?.height ?? 0;
  const isCelebrating = mode.celebration.value !== null;
  const showsWin = mode.kept !== null && mode.play.status.value === "won" && !isCelebrating;
  const coachHeight = upright && !showsWin ? measured : 0;
  const { position } = mode.shown;
  const marks = lookOf(mode).marks(mode);
  const { stockOnRight, deck, largePrint } = settings.value;
  const { speech } = lookOf(mode);
  const layout = useMemo(
    () => stage && layOut(position, stage, { stockOnRight, deck, largePrint, coachHeight, speech, showsWin }),
    [position, stage, stockOnRight, deck, largePrint, coachHeight, speech, showsWin],
  );
  const map = mode.showsMap.value && !mode.isAskingForCards && position.stock.length + position.waste.length > 0 && (
    <MapNote mode={mode} marks={marks} />
  );
  const isMapFirst = upright && (layout?.coachLimit ?? 0) >= MAP_FIRST_PIXELS;
  return (
    <main
      ref={stageElement}
      aria-busy={isArriving.value}
      class={classes("stage", upright && "upright", showsWin && "shows-win")}
    >
      <div class="felt" />
      {layout && <SessionTable mode={mode} layout={layout} position={position} marks={marks} />}
      {layout?.spare && map && (
        <aside class="coach spare" aria-label={stockMap.title} style={placeOf(layout.spare, layout)}>
          {map}
        </aside>
      )}
      <aside
        ref={coachElement}
        class={classes("coach", hasMore && "has-more")}
        aria-label={coach.label}
        style={layout ? placeOf(layout.coach, layout) : undefined}
      >
        {isMapFirst && map}
        {layout && !isCelebrating && <CoachPlace />}
        {!isMapFirst && !layout?.spare && map}
        <div ref={endElement} class="coach-end" />
      </aside>
      {layout && marks.step && (
        <Pointing
          stage={stageElement.current as HTMLElement}
          layout={layout}
          position={position}
          step={marks.step}
          isMapAtHand={isMapFirst || !upright}
          isAnnounced={mode.preview.shown.value?.queue !== undefined}
        />
      )}
    </main>
  );
}
