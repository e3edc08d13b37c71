import { text } from "../language.ts";
import { sideGame } from "../play/session.ts";
import { Button } from "../ui/controls.tsx";
import { pressHint, shownHint } from "./hinting.ts";

export function HintBubble() {
  const { coach } = text.value;
  const hint = shownHint.value;
  if (!hint || sideGame.value?.readOnly) return null;
  if (hint === "thinking") return <p class="bubble slow">{coach.thinking}</p>;
  const [action, reason] = coach.hintParts(hint);
  return (
    <div class="bubble hint">
      <p>
        <strong>{action}</strong>
        {coach.colon}
        {reason}
      </p>
      {hint.moves.length > 0 && <Button onClick={pressHint}>{coach.playIt}</Button>}
    </div>
  );
}
