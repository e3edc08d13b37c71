import { useSignal } from "@preact/signals";
import type { Moment } from "../../coach/review.ts";
import { describeAnswer, describeMoment } from "../../messages/advice.ts";
import { text } from "../language.ts";
import { Button } from "../ui/controls.tsx";
import { shownHint } from "./hinting.ts";

interface MomentProps {
  moment: Moment;
  lostAt: number | null;
  onSelect: (cursor: number) => void;
  onRetry: () => void;
}

export function MomentTile({ moment, lostAt, onSelect, onRetry }: MomentProps) {
  const { review, coach } = text.value;
  const isAnswerShown = useSignal(false);
  const showAnswer = () => {
    onSelect(moment.move - 1);
    isAnswerShown.value = true;
    if (moment.kind === "mistake") shownHint.value = moment.better;
  };
  return (
    <li class="tile stack tight moment">
      <button type="button" class="moment-title" onClick={() => onSelect(moment.move - 1)}>
        <strong class={moment.kind}>{review[moment.kind]}</strong> {review.moveNumber(moment.move)} ·{" "}
        {coach.move(moment.played)}
      </button>
      {[
        ...describeMoment(text.value, moment, lostAt),
        ...(isAnswerShown.value ? describeAnswer(text.value, moment) : []),
      ].map((sentence) => (
        <p>{sentence}</p>
      ))}
      {moment.kind === "mistake" && (
        <div class="buttons">
          <Button look="primary" action="retry" onClick={onRetry}>
            {review.tryAgain}
          </Button>
          <Button onClick={showAnswer}>{review.show}</Button>
        </div>
      )}
    </li>
  );
}
