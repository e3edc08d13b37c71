import type { KeptMode } from "../session/modes/mode.ts";
import { Button } from "../ui/controls.tsx";
import { useSession, useText } from "./context.ts";

export function ReviewButton({ mode }: { mode: KeptMode }) {
  const { moves, earlier } = mode.play.game.value;
  const [session, { review }] = [useSession(), useText()];
  if (moves.length + earlier.length === 0 || mode.play.isAlong) return null;
  return (
    <Button action="review" onClick={() => session.go({ name: "review", game: mode.kept.id })}>
      {review.title}
    </Button>
  );
}
