import { useSignal } from "@preact/signals";
import { Check, ChevronLeft, ChevronRight } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { dailyStreak, dateOf, dayAfter, dayOf, daysOfMonth } from "../../game/calendar.ts";
import { createGame } from "../../game/game.ts";
import { closeDialog, offerGame } from "../dialogs/open.ts";
import { useHistory } from "../history/use-history.ts";
import { language, text } from "../language.ts";
import { isUnfinished, own } from "../play/own-game.ts";
import { showSideGame } from "../play/session.ts";
import { classes } from "../ui/classes.ts";
import { Button, IconButton } from "../ui/controls.tsx";
import { Modal } from "../ui/Modal.tsx";
import { cancellableEffect } from "../workers/cancellable.ts";
import { findDailyDeal } from "./daily-deals.ts";
import "./daily.css";

const formatDay = (day: string, options: Intl.DateTimeFormatOptions) =>
  dateOf(day).toLocaleDateString(language.value, options);

interface CalendarProps {
  today: string;
  wonDays: ReadonlySet<string>;
  onChoose: (day: string) => void;
}

function Calendar({ today, wonDays, onChoose }: CalendarProps) {
  const { daily, history } = text.value;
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

async function openDay(day: string, signal: AbortSignal): Promise<void> {
  const deal = await findDailyDeal(day);
  if (signal.aborted) return;
  if (isUnfinished.value && own.value.facts.daily === day) {
    closeDialog();
    showSideGame(null);
  } else offerGame(createGame({ deal, draw: 3 }), { daily: day });
}

export function DailySheet() {
  const { daily, solver } = text.value;
  const today = dayOf(new Date());
  const wonDays = new Set(useHistory()?.flatMap((record) => (record.won && record.daily ? [record.daily] : [])));
  const chosen = useSignal<string | null>(null);
  const choose = (day: string) => {
    chosen.value = day;
  };
  useLayoutEffect(() => cancellableEffect((signal) => chosen.value && openDay(chosen.value, signal)), []);
  return (
    <Modal kind="sheet" title={daily.title}>
      <p>{daily.about}</p>
      <Button look="primary" action="confirm" onClick={() => choose(today)}>
        {chosen.value ? solver.finding : daily.playToday}
      </Button>
      <p class="tile">{daily.streak(dailyStreak(wonDays, today))}</p>
      <Calendar today={today} wonDays={wonDays} onChoose={choose} />
    </Modal>
  );
}
