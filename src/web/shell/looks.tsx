// How each mode looks on the page. The rest of the shell asks here, and tells no mode from another.

import type { ComponentType } from "preact";
import { cardsWaitedFor } from "../../coach/review/luck.ts";
import { sourceOf } from "../../rules/moves.ts";
import { useSession } from "../screens/context.ts";
import { MapOffer } from "../screens/play/MapOffer.tsx";
import { LinkedNote, TrialPanel } from "../screens/play/side-games.tsx";
import { GuideOffer } from "../screens/practice/GuideOffer.tsx";
import { ClearingWarning } from "../screens/settings/ClearingWarning.tsx";
import type { AlongMode } from "../session/modes/along.ts";
import type { KeptMode } from "../session/modes/mode.ts";
import type { ReviewMode } from "../session/modes/review.ts";
import type { Mode } from "../session/session.ts";
import { dayClaimedBy, recordOf } from "../storage/saved-game.ts";
import type { Speech } from "../table/frame.ts";
import { type Marks, marksFor } from "../table/marks.ts";
import type { Gestures } from "../table/pointer.ts";
import { lazy } from "./lazy.tsx";

const ReviewPanel = lazy("panel", async () => (await import("../screens/review/ReviewPanel.tsx")).ReviewPanel);
const ExercisePanel = lazy("panel", async () => (await import("../screens/practice/ExercisePanel.tsx")).ExercisePanel);
const GuidePanel = lazy("panel", async () => (await import("../screens/practice/GuidePanel.tsx")).GuidePanel);
const AlongPanel = lazy("panel", async () => (await import("../screens/bring/AlongPanel.tsx")).AlongPanel);
const Result = lazy("panel", async () => (await import("../screens/result/Result.tsx")).Result);
const BestMove = lazy("extra", async () => (await import("../screens/result/Afterword.tsx")).BestMove);
const CoachsGame = lazy("extra", async () => (await import("../screens/result/Afterword.tsx")).CoachsGame);
const RecordsBroken = lazy("extra", async () => (await import("../screens/history/RecordsBroken.tsx")).RecordsBroken);
const LearnOffer = lazy("extra", async () => (await import("../screens/practice/LearnOffer.tsx")).LearnOffer);
const DailyResult = lazy("extra", async () => (await import("../screens/daily/DailyResult.tsx")).DailyResult);

function GamePanel({ mode }: { mode: KeptMode }) {
  const { offersGuide, isWarnedOfClearing } = useSession().settings.value;
  const saved = mode.kept.saved.value;
  if (mode.play.status.value === "playing") {
    if (saved.game.given > 0 && saved.facts.startedAt === null) return <LinkedNote mode={mode} />;
    if (offersGuide) return <GuideOffer />;
    return isWarnedOfClearing || mode.kept.isUnderWay.value ? <MapOffer mode={mode} /> : <ClearingWarning />;
  }
  const record = recordOf(saved);
  const isWon = mode.play.status.value === "won";
  const day = record && dayClaimedBy(record);
  return (
    <Result mode={mode}>
      {record?.won && <RecordsBroken record={record} />}
      {isWon && <BestMove mode={mode} />}
      {isWon && !day && <CoachsGame mode={mode} />}
      {record && day && <DailyResult record={record} day={day} />}
      {record && <LearnOffer record={record} />}
    </Result>
  );
}

const AlongOrResult = ({ mode }: { mode: AlongMode }) =>
  mode.play.status.value === "playing" ? <AlongPanel mode={mode} /> : <Result mode={mode} />;

function usualGestures({ hand, hints, preview, play }: Mode, canDrag: boolean): Gestures | null {
  const isElsewhere = (preview.position.value ?? play.position.value) !== play.position.value;
  if (isElsewhere || preview.shown.value?.queue) return { choose: preview.stop, tap: preview.stop };
  if (!play.isPlayable.value) return null;
  return {
    choose: (pile) => hand.choose(pile),
    tap: (pile, card) =>
      (card && sourceOf(play.position.peek(), card) && hints.askAboutCard(card)) || hand.tap(pile, card),
    sweep: () => hand.sweep(),
    press: (isPressing) => hand.press(isPressing),
    drop: canDrag ? (card, piles) => hand.drop(card, piles) : undefined,
  };
}

function usualMarks(mode: Mode): Marks {
  const previewed = mode.preview.shown.value;
  const [unknown, [asked]] = [mode.play.unknown.value, mode.play.toName.value];
  const standIns = { unknown, blank: unknown };
  if (asked) return { ...standIns, lit: [asked] };
  const line = previewed?.line.slice(previewed.played) ?? mode.pointedLine;
  return { ...standIns, ...marksFor(mode.shown.position, line) };
}

function reviewMarks(mode: ReviewMode): Marks {
  if (!mode.showsHidden.value || mode.preview.shown.value) return usualMarks(mode);
  return {
    lit: cardsWaitedFor(mode.play.position.value),
    uncovered: mode.play.position.value.columns.flatMap(({ down }) => down),
  };
}

function reviewKeys(mode: ReviewMode) {
  const step = (by: number) => () => mode.select(mode.cursor.peek() + by);
  return { arrowleft: step(-1), arrowright: step(1), home: step(-Infinity), end: step(Infinity) };
}

interface Look<Shown> {
  readonly Panel: ComponentType<{ mode: Shown }>;
  /** How much room the coach's place needs. */
  readonly speech: Speech;
  /** Whether a screen reader reads the panel out as it changes. */
  readonly isPanelSpoken: boolean;
  readonly marks: (mode: Shown) => Marks;
  readonly gestures: (mode: Shown, canDrag: boolean) => Gestures | null;
  /** Beside the usual shortcuts, or in their place. */
  readonly keys: (mode: Shown) => Record<string, () => void>;
}

const USUAL = {
  speech: "notes",
  isPanelSpoken: true,
  marks: usualMarks,
  gestures: usualGestures,
  keys: () => ({}),
} as const;

const LOOKS: { [Kind in Mode["kind"]]: Look<Kind extends "game" ? KeptMode : Extract<Mode, { kind: Kind }>> } = {
  game: { ...USUAL, Panel: GamePanel },
  along: { ...USUAL, Panel: AlongOrResult, speech: "keypad" },
  trial: { ...USUAL, Panel: TrialPanel },
  guide: { ...USUAL, Panel: GuidePanel, speech: "panel" },
  exercise: {
    ...USUAL,
    Panel: ExercisePanel,
    speech: "panel",
    marks: (mode) => ({ ...usualMarks(mode), faulty: mode.cardsAtFault }),
  },
  review: { ...USUAL, Panel: ReviewPanel, speech: "panel", isPanelSpoken: false, marks: reviewMarks, keys: reviewKeys },
};

export const lookOf = (mode: Mode) => LOOKS[mode.kind] as Look<Mode>;
