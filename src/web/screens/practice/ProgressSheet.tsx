import { ChevronRight } from "lucide-preact";
import { LEAST_MOVES, RECENT_GAMES } from "../../../coach/practice/progress.ts";
import { percent } from "../../../messages/numbers.ts";
import { openMistake } from "../../session/actions/exercises.ts";
import { progressOf } from "../../session/actions/practice-plan.ts";
import { ErrorText } from "../../ui/controls.tsx";
import { useHistory, useSession, useText } from "../context.ts";
import { Sheet } from "../frames.tsx";
import "./practice.css";

export function ProgressSheet() {
  const { progress, habits, history } = useText();
  const session = useSession();
  const records = useHistory();
  const found = records && progressOf(records === "unreadable" ? [] : records);
  return (
    <Sheet title={progress.title}>
      {records === "unreadable" && <ErrorText>{history.unreadable}</ErrorText>}
      <p>{progress.choose}</p>
      <div>
        {found?.habits.map(({ habit, kept, occasions, trend }) => (
          <button
            type="button"
            class="rung"
            data-action={`practise-${habit}`}
            onClick={() => openMistake(session, habit)}
          >
            <ChevronRight />
            <span>
              {habits[habit].name}
              <small>
                {progress.kept(kept, occasions)}
                {trend !== null && progress.trend(trend)}
              </small>
            </span>
            <b>{occasions > 0 && percent(kept / occasions)}</b>
            <span class="meter" style={{ "--filled": percent(kept / Math.max(1, occasions)) }} />
          </button>
        ))}
      </div>
      {Boolean(found?.waiting) && <small role="status">{progress.waiting(found?.waiting ?? 0)}</small>}
      <small>{progress.note(RECENT_GAMES, LEAST_MOVES)}</small>
      {found?.habits.some(({ trend }) => trend !== null) && <small>{progress.trendNote(RECENT_GAMES)}</small>}
    </Sheet>
  );
}
