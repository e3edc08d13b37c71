import { useState } from "preact/hooks";
import { type Question, questionAt, stageAfter } from "../../../coach/practice/threes.ts";
import { NAMES } from "../../../coach/practice/tries.ts";
import type { Card } from "../../../rules/cards.ts";
import { randomDealNumber } from "../../../rules/deal.ts";
import { mapOf } from "../../../rules/talon.ts";
import { SmallFace } from "../../table/Face.tsx";
import { StockMap } from "../../table/StockMap.tsx";
import { Button, classes } from "../../ui/controls.tsx";
import { useSession, useText } from "../context.ts";
import { Sheet } from "../frames.tsx";
import { Sentence } from "../Sentence.tsx";
import "./practice.css";

interface RoundProps {
  question: Question;
  chosen: readonly Card[];
}

/** The stock in rows of seven, so that no column gives the threes away. */
function Unmarked({ question, chosen, onChoose }: RoundProps & { onChoose: (card: Card) => void }) {
  const { table } = useText();
  return (
    <div class={classes("unmarked-stock", question.kind === "reach" && "few-choices")}>
      {question.position.stock.map((card) => (
        <button
          type="button"
          class={classes("map-card", "reachable", card === question.card && "lit")}
          data-drill-card={card}
          aria-label={table.card(card)}
          aria-pressed={chosen.includes(card)}
          disabled={!question.choices.includes(card)}
          onClick={() => onChoose(card)}
        >
          <SmallFace card={card} />
        </button>
      ))}
    </div>
  );
}

/** The map of the next pass, with the player's own choices marked right or wrong. */
function Marked({ question, chosen }: RoundProps) {
  const { stockMap } = useText();
  const { kind, card, answer, after } = question;
  return (
    <StockMap
      map={mapOf(after)}
      words={stockMap}
      marks={{ lit: kind === "reach" ? [card] : [] }}
      gained={chosen.filter((each) => answer.includes(each))}
      lost={chosen.filter((each) => !answer.includes(each))}
      chosen={null}
      onChoose={() => {}}
    />
  );
}

export function ThreesSheet() {
  const { threes, practice } = useText();
  const store = useSession().practice;
  const newRound = () => ({
    question: questionAt(stageAfter(store.tries.peek()[NAMES.threes]), randomDealNumber()),
    chosen: [] as readonly Card[],
    isRight: null as boolean | null,
  });
  const [round, setRound] = useState(newRound);
  const { question, chosen, isRight } = round;
  const { kind, card, taken, answer, position } = question;
  const choose = (tapped: Card) => {
    const others = kind === "reach" ? [] : chosen.filter((each) => each !== tapped);
    setRound({ ...round, chosen: chosen.includes(tapped) ? others : [...others, tapped] });
  };
  const check = () => {
    const isSolved = chosen.length === answer.length && answer.every((each) => chosen.includes(each));
    store.note(NAMES.threes, isSolved);
    setRound({ ...round, isRight: isSolved });
  };
  return (
    <Sheet title={threes.title}>
      <div class="threes">
        <p role="status" data-outcome={isRight === null ? "pending" : isRight ? "sound" : "mistake"}>
          <strong>
            {isRight === null ? <Sentence>{threes.ask[kind](card)}</Sentence> : isRight ? threes.right : threes.wrong}
          </strong>
        </p>
        {isRight === null ? (
          <>
            <Unmarked question={question} chosen={chosen} onChoose={choose} />
            <small>{threes.about(position.stock.length)}</small>
          </>
        ) : (
          <>
            <p>
              <Sentence>{threes.why[kind](taken, card)}</Sentence>
            </p>
            <small>{threes.nextPass}</small>
            <Marked question={question} chosen={chosen} />
          </>
        )}
        <div class="buttons kept-in-sight">
          <Button
            look="primary"
            action="confirm"
            disabled={chosen.length === 0}
            onClick={isRight === null ? check : () => setRound(newRound())}
          >
            {isRight === null ? threes.check : practice.next}
          </Button>
        </div>
      </div>
    </Sheet>
  );
}
