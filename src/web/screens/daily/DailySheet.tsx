import { useSignal } from "@preact/signals";
import { Check, ChevronLeft, ChevronRight } from "lucide-preact";
import { dailyStreak, dateOf, dayAfter, daysOfMonth } from "../../../game/calendar.ts";
import { Button, classes, ErrorText, IconButton } from "../../ui/controls.tsx";
import { useHistory, useLanguage, useSession, useTask, useText } from "../context.ts";
import { Sheet, Waiting } from "../frames.tsx";
import "./daily.css";

interface CalendarProps {
  today: string;
  wonDays: ReadonlyMap<string, unknown>;
  onChoose: (day: string) => void;
}

function Calendar({ today, wonDays, onChoose }: CalendarProps) {
  const { daily, history } = useText();
  const language = useLanguage();
  const formatDay = (day: string, options: Intl.DateTimeFormatOptions) =>
    dateOf(day).toLocaleDateString(language, options);
  const month = useSignal(0);
  const days = daysOfMonth(today, month.value);
  const first = days[0] as string;
  const weekday = dateOf(first).getDay();
  const turn = (by: number) => () => {
    month.value += by;
  };
  return (
    <div class="stack tight">
      <div class="stepper">
        <h3 aria-live="polite">{formatDay(first, { year: "numeric", month: "long" })}</h3>
        <IconButton icon={ChevronLeft} label={daily.previousMonth} onClick={turn(-1)} />
        <IconButton icon={ChevronRight} label={daily.nextMonth} disabled={month.value === 0} onClick={turn(1)} />
      </div>
      <div class="calendar">
        {days.slice(0, 7).map((_, index) => (
          <small aria-hidden="true">{formatDay(dayAfter(first, index - weekday), { weekday: "narrow" })}</small>
        ))}
        {days.map((day, index) => (
          <button
            key={day}
            type="button"
            class={classes("button plain", wonDays.has(day) && "is-won")}
            style={{ gridColumnStart: index === 0 ? weekday + 1 : "auto" }}
            disabled={day > today}
            aria-current={day === today ? "date" : undefined}
            aria-label={`${formatDay(day, { dateStyle: "long" })}${wonDays.has(day) ? ` (${history.won})` : ""}`}
            onClick={() => onChoose(day)}
          >
            {index + 1}
            {wonDays.has(day) && <Check />}
          </button>
        ))}
      </div>
    </div>
  );
}

export function DailySheet() {
  const { daily, history, solver } = useText();
  const session = useSession();
  const today = session.today.value;
  const records = useHistory();
  const task = useTask(
    async (signal) => (Array.isArray(records) ? session.dealer.wonDays(records, signal) : null),
    [records],
  );
  const wonDays = task.result.value;
  const choose = (day: string) => {
    const win = wonDays?.get(day);
    if (win) session.go({ name: "result", game: win.id });
    else session.playDaily(day);
  };
  return (
    <Sheet title={daily.title}>
      <p>{daily.about}</p>
      <Button look="primary" action="confirm" onClick={() => choose(today)}>
        {wonDays?.has(today) ? daily.todaysResult : daily.playToday}
      </Button>
      <div class="tile stack tight">
        {records === "unreadable" && <ErrorText>{history.unreadable}</ErrorText>}
        {wonDays
          ? daily.streak(dailyStreak(wonDays, today))
          : records !== "unreadable" && <Waiting task={task}>{solver.checking}</Waiting>}
      </div>
      <Calendar today={today} wonDays={wonDays ?? new Map()} onChoose={choose} />
    </Sheet>
  );
}
