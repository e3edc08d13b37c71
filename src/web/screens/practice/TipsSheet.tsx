import { Check, Circle } from "lucide-preact";
import { TIP_NUMBERS } from "../../../coach/explain/reasons.ts";
import { HABIT_OF_TIP } from "../../../coach/method/ladder.ts";
import { NAMES, wasSolved } from "../../../coach/practice/tries.ts";
import { Button } from "../../ui/controls.tsx";
import { useSession, useText } from "../context.ts";
import { Sheet } from "../frames.tsx";

export function TipsSheet() {
  const { practice, help, tips, habits } = useText();
  const session = useSession();
  return (
    <Sheet title={help.tipsTitle}>
      <p>{practice.tipsNote}</p>
      <div class="menu-group">
        {TIP_NUMBERS.map((tip) => {
          const isDone = wasSolved(session.practice.tries.value, NAMES.tip(tip));
          return (
            <Button
              look="row"
              icon={isDone ? Check : Circle}
              action={`tip-${tip}`}
              onClick={() => session.go({ name: "tip", number: tip })}
            >
              {`${tip}. ${tips[tip].title}`}
              <small>{habits[HABIT_OF_TIP[tip]].name}</small>
              {isDone && <span class="spoken-only">{practice.done}</span>}
            </Button>
          );
        })}
      </div>
    </Sheet>
  );
}
