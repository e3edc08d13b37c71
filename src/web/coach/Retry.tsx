import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Moment } from "../../coach/review.ts";
import { createGame, type Game } from "../../game/game.ts";
import { viewOf } from "../../game/view.ts";
import { describeAnswer } from "../../messages/advice.ts";
import { text } from "../language.ts";
import { showSideGame, game as tableGame } from "../play/session.ts";
import { Button } from "../ui/controls.tsx";
import { cancellableEffect } from "../workers/cancellable.ts";
import { thinkQuickly } from "../workers/think.ts";
import { shownHint } from "./hinting.ts";

/** The coach's judgement of the first move from `start` on that gives anything up. */
async function judgeAttempt({ moves, steps, cursor }: Game, start: number, signal: AbortSignal) {
  for (let index = start; index < cursor; index++) {
    const [step, move] = [steps[index], moves[index]];
    const { kind } =
      step && move ? await thinkQuickly((mind) => mind.judge(viewOf(step), move), signal) : { kind: null };
    if (kind === "sound" || kind === "mistake") return kind;
  }
  return null;
}

interface RetryProps {
  game: Game;
  moment: Moment;
  onDone: () => void;
}

export function Retry({ game, moment, onDone }: RetryProps) {
  const { review } = text.value;
  const outcome = useSignal<"sound" | "mistake" | null>(null);
  const isAnswerShown = useSignal(false);
  const start = moment.move - 1;
  const setUp = () => showSideGame({ game: createGame(game.start, game.moves.slice(0, start)), readOnly: false });
  const showAnswer = () => {
    setUp();
    isAnswerShown.value = true;
    if (moment.kind === "mistake") shownHint.value = moment.better;
  };

  useLayoutEffect(() => {
    setUp();
    return cancellableEffect(async (signal) => {
      // Undo and Restart go back no further than the moment itself.
      if (tableGame.value.cursor < start) return setUp();
      outcome.value = await judgeAttempt(tableGame.value, start, signal);
    });
  }, []);

  const verdicts = { sound: review.retryGood, mistake: review.retryWorse };
  return (
    <>
      <h3>{review.moveNumber(moment.move)}</h3>
      <p role="status" class={outcome.value ?? ""}>
        {outcome.value ? verdicts[outcome.value] : review.retryPrompt}
      </p>
      <div class="buttons">
        {outcome.value === "mistake" && (
          <Button look="primary" onClick={setUp}>
            {review.again}
          </Button>
        )}
        {outcome.value !== "sound" && <Button onClick={showAnswer}>{review.show}</Button>}
        <Button look={outcome.value === "sound" ? "primary" : undefined} onClick={onDone}>
          {outcome.value === "sound" || isAnswerShown.value ? review.back : review.skip}
        </Button>
      </div>
      {isAnswerShown.value && moment.kind === "mistake" && moment.fault && (
        <p>
          {review.yourMove(text.value.coach.move(moment.played))} {describeAnswer(text.value, moment)[0]}
        </p>
      )}
    </>
  );
}
