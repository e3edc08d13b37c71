import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { LESSONS } from "../../coach/lessons.ts";
import { TIP_NUMBERS, type TipNumber } from "../../coach/reasons.ts";
import { createGame, currentPosition, playedMoves } from "../../game/game.ts";
import { text } from "../language.ts";
import { game, showSideGame } from "../play/session.ts";
import { solveInTime } from "../solver/verdict.ts";
import { Button } from "../ui/controls.tsx";
import { cancellableEffect } from "../workers/cancellable.ts";
import { SidePanelFrame } from "./SidePanelFrame.tsx";
import { openSidePanel } from "./side-panel.ts";
import "./review.css";

const TONES = { prompt: "", alsoWins: "", right: "sound", wrong: "mistake" };

export function LessonPanel({ tip }: { tip: TipNumber }) {
  const { lessons, help, review, coach } = text.value;
  const { board, good, tempting } = LESSONS[tip];
  const outcome = useSignal<keyof typeof TONES>("prompt");
  const isAnswerShown = useSignal(false);
  const nextTip = TIP_NUMBERS.find((number) => number > tip);
  const setUp = () => showSideGame({ game: createGame({ board }), readOnly: false });
  const showAnswer = () => {
    setUp();
    isAnswerShown.value = true;
  };

  useLayoutEffect(() => {
    setUp();
    return cancellableEffect(async (signal) => {
      const played = playedMoves(game.value).filter((move) => move !== "D");
      const { verdict } = await solveInTime(currentPosition(game.value), signal);
      if (verdict === "unwinnable") outcome.value = "wrong";
      else if (played.includes(good)) outcome.value = "right";
      else outcome.value = played.length > 0 ? "alsoWins" : "prompt";
    });
  }, []);

  return (
    <SidePanelFrame title={`${lessons.title(tip)}${coach.colon}${help.tips[tip - 1]?.title}`}>
      <p>{help.tips[tip - 1]?.text}</p>
      <p role="status" class={`tile ${TONES[outcome.value]}`}>
        {isAnswerShown.value && outcome.value === "prompt"
          ? lessons.answer(coach.move(good), coach.move(tempting))
          : lessons[outcome.value]}
      </p>
      <div class="buttons">
        {(outcome.value === "wrong" || outcome.value === "alsoWins") && (
          <Button look="primary" onClick={setUp}>
            {review.again}
          </Button>
        )}
        {outcome.value !== "right" && <Button onClick={showAnswer}>{review.show}</Button>}
        {nextTip && (
          <Button
            look={outcome.value === "right" ? "primary" : undefined}
            onClick={() => openSidePanel({ kind: "lesson", tip: nextTip })}
          >
            {lessons.next}
          </Button>
        )}
      </div>
    </SidePanelFrame>
  );
}
