// What the coach has to say of a won game. Each row keeps its place while it is worked out.
import { ChevronRight, GraduationCap, Sparkles } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import type { Review } from "../../../coach/review/moments.ts";
import { stepAt } from "../../../game/game.ts";
import { describeMoves } from "../../../messages/advice.ts";
import { splitIntoSteps } from "../../../rules/moves.ts";
import { reviewOf } from "../../session/actions/reviews.ts";
import type { KeptMode } from "../../session/modes/mode.ts";
import { useSession, useTask, useText } from "../context.ts";
import { Sentence } from "../Sentence.tsx";

/** The good move that gained most over the obvious one, or else the move after which the chance rose most. */
function finestMove({ moments, chances }: Review): { move: number; isChoice: boolean } | null {
  const [best] = moments.filter(({ kind }) => kind === "highlight").sort((a, b) => b.cost - a.cost);
  if (best) return { move: best.move, isChoice: true };
  const rises = chances.slice(1).map((chance, index) => chance - (chances[index] as number));
  const most = Math.max(...rises);
  return most > 0 ? { move: rises.indexOf(most) + 1, isChoice: false } : null;
}

export function BestMove({ mode }: { mode: KeptMode }) {
  const [session, text] = [useSession(), useText()];
  const { result, review } = text;
  const game = mode.play.game.value;
  const task = useTask((signal) => reviewOf(session, mode.kept.saved.peek(), signal), [game]);
  useLayoutEffect(() => void mode.waitFor(task), [task]);
  const finest = task.result.value && finestMove(task.result.value);
  if (!finest && !task.isPending) return null;
  const at = finest ? finest.move - 1 : undefined;
  return (
    <button
      type="button"
      class="afterword"
      data-action="best-move"
      onClick={() => session.go({ name: "review", game: mode.kept.id, at })}
    >
      <Sparkles />
      <span>
        <small>{finest ? result[finest.isChoice ? "bestMove" : "turningPoint"](finest.move) : result.yourGame}</small>
        {at === undefined ? (
          review.working
        ) : (
          <Sentence>
            {describeMoves(text, stepAt(game, at).position, splitIntoSteps(game.moves.slice(at))[0] ?? [])}
          </Sentence>
        )}
      </span>
      <ChevronRight />
    </button>
  );
}

export function CoachsGame({ mode }: { mode: KeptMode }) {
  const [{ engine }, { result }] = [useSession(), useText()];
  const game = mode.play.game.value;
  const task = useTask((signal) => engine.long(signal, (tasks) => tasks.coachPlays(stepAt(game, 0).position)), [game]);
  const played = task.result.value;
  if (task.hasFailed.value) return null;
  return (
    <p class="afterword">
      <GraduationCap />
      <span>
        <small>{result.coachTitle}</small>
        {!played
          ? result.coachIsPlaying
          : played.won
            ? result.coachWon(played.moves.length, game.cursor)
            : result.coachLost}
      </span>
    </p>
  );
}
