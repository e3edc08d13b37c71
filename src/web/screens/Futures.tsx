import { Play } from "lucide-preact";
import { betterLine, type Comparison } from "../../coach/explain/comparison.ts";
import { describeDifference, describeMoves, describeShift, describeVariation } from "../../messages/advice.ts";
import type { Card } from "../../rules/cards.ts";
import { cardMovesIn, movedCard, replay } from "../../rules/moves.ts";
import { type Position, talonOf } from "../../rules/position.ts";
import { mapOf } from "../../rules/talon.ts";
import { marksFor } from "../table/marks.ts";
import { StockMap } from "../table/StockMap.tsx";
import { IconButton } from "../ui/controls.tsx";
import { useSession, useText } from "./context.ts";
import { Sentence, Sentences } from "./Sentence.tsx";

interface FuturesProps {
  comparison: Comparison;
  /** The real position, to play the futures out on. */
  position: Position;
  labels: Record<"worse" | "better", string>;
  isBestFirst?: boolean;
}

function FutureTile({ side, comparison, position, labels }: FuturesProps & { side: "worse" | "better" }) {
  const text = useText();
  const { preview } = useSession().mode;
  const { contrast, cause, odds } = comparison;
  const { moves, followUp } = comparison[side];
  const line = side === "better" ? betterLine(comparison) : [...moves, ...followUp];
  const lost: Card[] = cause && "lost" in cause ? [cause.lost] : [];
  const usesStock = contrast !== null && cardMovesIn(line).some((move) => talonOf(position).includes(movedCard(move)));
  const hasReason = contrast !== null || cause !== null;
  const sentences =
    side === "worse" && hasReason
      ? describeDifference(text, comparison)
      : [
          ...(side === "better" ? describeShift(text, comparison) : []),
          ...describeVariation(text, comparison, { moves, followUp: line.slice(moves.length) }),
        ];
  return (
    <div class={`tile future ${side}`}>
      <div class="future-head">
        <p>
          <strong>{text.review.side(labels[side], odds[side])}</strong>{" "}
          <Sentence>{describeMoves(text, position, moves)}</Sentence>
        </p>
        <IconButton
          icon={Play}
          action={`watch-${side}`}
          label={`${text.review.watch}: ${labels[side]}`}
          onClick={() => preview.show(position, line)}
        />
      </div>
      <Sentences>{sentences}</Sentences>
      {side === "worse" && lost.length > 0 && (
        <StockMap map={mapOf(replay(position, moves))} words={text.stockMap} marks={new Map()} lost={lost} />
      )}
      {side === "better" && usesStock && (
        <StockMap map={mapOf(position)} words={text.stockMap} marks={marksFor(position, line).cards} />
      )}
    </div>
  );
}

/** Two choices side by side, each of which can be watched. */
export function Futures(props: FuturesProps) {
  const { contrast, cause } = props.comparison;
  const { review } = useText();
  return (
    <>
      <FutureTile side={props.isBestFirst ? "better" : "worse"} {...props} />
      <FutureTile side={props.isBestFirst ? "worse" : "better"} {...props} />
      {!contrast && !cause && <small>{review.byOddsAlone}</small>}
    </>
  );
}
