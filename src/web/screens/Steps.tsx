import { ArrowRight, ArrowUpToLine, Layers, RectangleVertical } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { describeMoves, inWords } from "../../messages/advice.ts";
import { type Card, isCard } from "../../rules/cards.ts";
import { cardMovesIn, destinationOf, type Move, movedCard, replay, splitIntoSteps } from "../../rules/moves.ts";
import type { Position } from "../../rules/position.ts";
import { SmallFace } from "../table/Face.tsx";
import { landingOf } from "../table/marks.ts";
import { moveAlongButtons } from "../ui/keyboard.ts";
import { useSession, useText } from "./context.ts";
import "./steps.css";

const small = (card: Card) => (
  <span class="inline-card">
    <SmallFace card={card} isInline />
  </span>
);

function StepPicture({ position, step, isCurrent }: { position: Position; step: readonly Move[]; isCurrent: boolean }) {
  const { bar } = useText();
  const [move] = cardMovesIn(step);
  const draws = step.length - (move ? 1 : 0);
  const landing = move && landingOf(position, move);
  return (
    <>
      {draws > 0 && <span class="draws">{isCurrent || !move ? `${bar.draw} ×${draws}` : [<Layers />, draws]}</span>}
      {move && small(movedCard(move))}
      {move && destinationOf(move) === "F" && <ArrowUpToLine />}
      {landing && destinationOf(move) !== "F" && (
        <>
          <ArrowRight />
          {isCard(landing) ? small(landing) : <RectangleVertical />}
        </>
      )}
    </>
  );
}

interface StepsProps {
  position: Position;
  line: readonly Move[];
  label: string;
}

/** A line as a strip of steps. Choosing one shows the table as it would be by then, with the arrow for that step. */
export function Steps({ position, line, label }: StepsProps) {
  const [{ mode }, text] = [useSession(), useText()];
  const strip = useRef<HTMLDivElement>(null);
  const shown = mode.preview.shown.value ?? { line: mode.pointedLine, played: 0 };
  const steps = splitIntoSteps(line);
  const starts = steps.map((_, index) => steps.slice(0, index).flat().length);
  const current = String(shown.line) === String(line) ? starts.filter((start) => start <= shown.played).length - 1 : -1;
  useLayoutEffect(() => {
    const step = strip.current?.children[current] as HTMLElement | undefined;
    if (step) strip.current?.scrollTo({ left: step.offsetLeft - step.offsetWidth / 2 });
  }, [current, String(line)]);
  return (
    <div ref={strip} class="steps" role="toolbar" aria-label={label} aria-live="off" onKeyDown={moveAlongButtons}>
      {steps.map((step, index) => {
        const played = starts[index] as number;
        const before = replay(position, line.slice(0, played));
        return (
          <button
            type="button"
            aria-label={inWords(text, describeMoves(text, before, step))}
            aria-current={index === current ? "step" : undefined}
            tabIndex={index === Math.max(0, current) ? 0 : -1}
            onClick={() => mode.preview.goTo(position, line, played)}
          >
            <StepPicture position={before} step={step} isCurrent={index === current} />
          </button>
        );
      })}
    </div>
  );
}
