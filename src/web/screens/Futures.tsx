import { Play } from "lucide-preact";
import { useState } from "preact/hooks";
import { betterLine, type Comparison } from "../../coach/explain/comparison.ts";
import { wholeLine } from "../../coach/explain/variation.ts";
import { describeDifference, describeShift, describeVariation } from "../../messages/advice.ts";
import type { Position } from "../../rules/position.ts";
import { Button } from "../ui/controls.tsx";
import { useSession, useText } from "./context.ts";
import { Sentences } from "./Sentence.tsx";
import { Steps } from "./Steps.tsx";

interface FuturesProps {
  comparison: Comparison;
  /** The real position, to play the futures out on. */
  position: Position;
  labels: Record<"worse" | "better", string>;
  /** What is wrong with the worse choice, where the comparison is not what says it. */
  fault?: readonly string[];
}

const SIDES = ["worse", "better"] as const;

/** Two choices, each as a strip of steps. They are watched one after the other on the same table. */
export function Futures({ comparison, position, labels, fault }: FuturesProps) {
  const text = useText();
  const { review, coach } = text;
  const { preview } = useSession().mode;
  const [isExplained, setExplained] = useState(false);
  const { worse, odds, contrast, cause } = comparison;
  const lines = { worse: wholeLine(worse), better: betterLine(comparison) };
  const sequelOf = (side: (typeof SIDES)[number]) => {
    const { moves } = comparison[side];
    return describeVariation(text, comparison, { moves, followUp: lines[side].slice(moves.length) });
  };
  const explanation = () => [
    [review.side(labels.worse, odds.worse), ...sequelOf("worse")].join(coach.space),
    [review.side(labels.better, odds.better), ...describeShift(text, comparison), ...sequelOf("better")].join(
      coach.space,
    ),
    ...(contrast || cause ? [] : [review.byOddsAlone]),
  ];
  return (
    <>
      <Sentences>{fault ?? describeDifference(text, comparison)}</Sentences>
      {SIDES.map((side) => (
        <div class={`future ${side}`}>
          <strong>{labels[side]}</strong>
          <Steps position={position} line={lines[side]} label={labels[side]} />
        </div>
      ))}
      <div class="future-links">
        <Button
          look="plain"
          icon={Play}
          action="watch"
          onClick={() => preview.watch(position, lines.worse, lines.better)}
        >
          {review.watch}
        </Button>
        <Button look="plain" action="why" aria-pressed={isExplained} onClick={() => setExplained(!isExplained)}>
          {coach.why}
        </Button>
      </div>
      {isExplained && (
        <div ref={(element) => element?.scrollIntoView({ block: "center" })} class="stack tight">
          <Sentences>{explanation()}</Sentences>
        </div>
      )}
    </>
  );
}
