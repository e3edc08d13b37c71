import { Check, Circle, Footprints, Puzzle } from "lucide-preact";
import { COURSE, type LessonTheme } from "../../../coach/explain/reasons.ts";
import { isLessonDone, openLesson, openPuzzle } from "../../session/actions/exercises.ts";
import { Button } from "../../ui/controls.tsx";
import { useSession, useText } from "../context.ts";
import { Sheet } from "../frames.tsx";

function Lessons({ title, themes }: { title: string; themes: readonly LessonTheme[] }) {
  const { practice, themes: words } = useText();
  const session = useSession();
  const tries = session.practice.tries.value;
  return (
    <div class="menu-group">
      <h3>{title}</h3>
      {themes.map((theme) => (
        <Button
          look="row"
          icon={isLessonDone(tries, theme) ? Check : Circle}
          action={`lesson-${theme}`}
          onClick={() => openLesson(session, theme)}
        >
          {typeof theme === "number" && `${theme}. `}
          {words[theme].title}
          {isLessonDone(tries, theme) && <span class="spoken-only">{practice.done}</span>}
        </Button>
      ))}
    </div>
  );
}

export function CourseSheet() {
  const { practice, help, guide } = useText();
  const session = useSession();
  return (
    <Sheet title={practice.course}>
      <div class="menu-group">
        <Button look="row" icon={Footprints} action="guide" onClick={session.startGuide}>
          {guide.title}
        </Button>
      </div>
      <Lessons title={help.tipsTitle} themes={COURSE.filter((theme) => typeof theme === "number")} />
      <Lessons title={help.ideasTitle} themes={COURSE.filter((theme) => typeof theme !== "number")} />
      <Button icon={Puzzle} action="practice" onClick={() => openPuzzle(session)}>
        {practice.toPuzzles}
      </Button>
    </Sheet>
  );
}
