import { Check, Circle, CircleDot } from "lucide-preact";
import { FIGURES } from "../../../coach/method/figures.ts";
import { ladderOf } from "../../../coach/method/ladder.ts";
import { chapterOn, partsLeft } from "../../../coach/practice/course.ts";
import { ratingOf } from "../../../coach/practice/rating.ts";
import { percent } from "../../../messages/numbers.ts";
import { openMistake, openPart, openPuzzle } from "../../session/actions/exercises.ts";
import { dueMistakes, type NextThing, nextThing, progressOf } from "../../session/actions/practice-plan.ts";
import type { StoredRecord } from "../../storage/formats.ts";
import { Button, classes } from "../../ui/controls.tsx";
import { useHistory, useSession, useText } from "../context.ts";
import { Sheet } from "../frames.tsx";
import "./practice.css";

const LADDER = ladderOf(FIGURES);
const ICONS = { done: Check, current: CircleDot, ahead: Circle };

interface RecordsProps {
  records: readonly StoredRecord[];
}

function Standing({ records }: RecordsProps) {
  const { practice, progress } = useText();
  const session = useSession();
  const { games, all } = progressOf(records);
  const { rating, puzzles } = ratingOf(session.practice.tries.value);
  return (
    <div class="standing">
      <button type="button" class="tile" data-action="progress" onClick={() => session.go({ name: "progress" })}>
        {all.occasions > 0 && <strong>{percent(all.kept / all.occasions)}</strong>}
        <small>
          {all.occasions > 0 ? progress.tile(games) : progress.none}
          {all.trend !== null && progress.trend(all.trend)}
        </small>
      </button>
      <p class="tile">
        <strong>{puzzles > 0 ? rating : "–"}</strong>
        <small>{practice.rating}</small>
      </p>
    </div>
  );
}

function MainButton({ next, due }: { next: NextThing; due: number }) {
  const { practice, habits } = useText();
  const session = useSession();
  const button = (label: string, onClick: () => void) => (
    <Button look="primary" action="confirm" onClick={onClick}>
      {label}
    </Button>
  );
  switch (next.kind) {
    case "chapter": {
      const wording = next.part === "deal" ? practice.playDeal : next.part === 0 ? practice.start : practice.continue;
      return button(wording(habits[next.habit].name), () => openPart(session, next.habit, next.part));
    }
    case "habit":
      return button(practice.practise(habits[next.habit].name), () => openMistake(session, next.habit));
    case "mistakes":
      return button(practice.mistakes(due), () => openMistake(session));
    case "puzzles":
      return button(practice.puzzles, () => openPuzzle(session));
  }
}

function Rung({ name, rate }: { name: string; rate: number }) {
  return (
    <>
      <span>{name}</span>
      <b>{useText().practice.wins(rate)}</b>
      <span class="meter" style={{ "--filled": percent(rate) }} />
    </>
  );
}

/** Each rung opens its chapter, at the first part that is left. */
function Ladder({ records, next }: RecordsProps & { next: NextThing }) {
  const { practice, habits } = useText();
  const session = useSession();
  return (
    <section class="ladder">
      <h3>
        {practice.ladder} <small>{practice.ladderNote}</small>
      </h3>
      <div class="rung ground">
        <Rung name={practice.noHabit} rate={LADDER.rates.noHabit} />
      </div>
      {LADDER.rungs.map(({ habit, rate }) => {
        const chapter = chapterOn(habit);
        const left = partsLeft(chapter, session.practice.tries.value, records);
        const [part] = left;
        const questions = chapter.lessons.length - 1;
        const solved = questions - left.filter((each) => each !== 0 && each !== "deal").length;
        const begun =
          part === "deal" ? practice.dealLeft : part !== undefined && solved > 0 && practice.solved(solved, questions);
        const isCurrent = next.kind === "chapter" && next.habit === habit;
        const standing = isCurrent ? "current" : solved === questions ? "done" : "ahead";
        const Icon = ICONS[standing];
        return (
          <button
            type="button"
            class={classes("rung", standing)}
            data-action={`chapter-${habit}`}
            onClick={() => openPart(session, habit, part ?? 0)}
          >
            <Icon role="img" aria-hidden={false} aria-label={practice.standing[standing]} />
            <Rung name={habits[habit].name + (begun ? ` · ${begun}` : "")} rate={rate} />
          </button>
        );
      })}
    </section>
  );
}

function Ways({ records }: RecordsProps) {
  const { practice, threes, help, guide } = useText();
  const session = useSession();
  const [tries, now] = [session.practice.tries.value, session.lifetime.clock.date()];
  const [next, due] = [nextThing(records, tries, now), dueMistakes(records, tries, now).length];
  return (
    <>
      <Standing records={records} />
      <MainButton next={next} due={due} />
      <Ladder records={records} next={next} />
      <div class="ways">
        <Button action="practice" onClick={() => openPuzzle(session)}>
          {practice.puzzles}
        </Button>
        <Button action="threes" onClick={() => session.go({ name: "threes" })}>
          {threes.title}
        </Button>
        <Button action="mistakes" disabled={due === 0} onClick={() => openMistake(session)}>
          {practice.mistakes(due)}
        </Button>
        {due === 0 && <small>{practice.noMistakes}</small>}
        <Button look="plain" action="tips" onClick={() => session.go({ name: "tips" })}>
          {help.tipsTitle}
        </Button>
        <Button look="plain" action="guide" onClick={session.startGuide}>
          {guide.title}
        </Button>
      </div>
    </>
  );
}

/** The home of practice. Where the finished games cannot be read, the course and the puzzles are still there. */
export function Home() {
  const records = useHistory();
  return (
    <Sheet title={useText().practice.home}>
      {records && <Ways records={records === "unreadable" ? [] : records} />}
    </Sheet>
  );
}
