import { movedCard } from "../../../rules/moves.ts";
import { GUIDE, type GuideMode } from "../../session/modes/guide.ts";
import { useText } from "../context.ts";
import { ModePanel } from "../frames.tsx";
import { Sentence } from "../Sentence.tsx";

export function GuidePanel({ mode }: { mode: GuideMode }) {
  const { guide } = useText();
  const step = mode.step.value;
  if (!step) return null;
  const { title, text } = guide.steps[step.rule];
  return (
    <ModePanel name="guide" title={title}>
      <p>{text}</p>
      <p>
        <strong>
          <Sentence>{step.move === "D" ? guide.tapStock : guide.tapCard(movedCard(step.move))}</Sentence>
        </strong>
      </p>
      <small>{guide.progress(mode.play.game.value.cursor + 1, GUIDE.steps.length)}</small>
    </ModePanel>
  );
}
