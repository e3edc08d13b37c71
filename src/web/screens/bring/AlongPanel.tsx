import { Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Along } from "../../../game/along.ts";
import { formatAlongLink } from "../../../game/link.ts";
import type { Card } from "../../../rules/cards.ts";
import type { AlongMode } from "../../session/modes/along.ts";
import { Button } from "../../ui/controls.tsx";
import type { NoteProps } from "../../ui/panels.tsx";
import { useSession, useText } from "../context.ts";
import { CoachNote } from "../frames.tsx";
import { Keypad } from "../Keypad.tsx";
import { Sentence } from "../Sentence.tsx";
import { LineNote } from "./LineNote.tsx";

/** Closing it leaves the game on the shelf. */
function AlongNote(props: Omit<NoteProps, "closeLabel" | "onClose">) {
  return <CoachNote closeAction="close" onClose={useSession().putAside} {...props} />;
}

function EditButton({ mode }: { mode: AlongMode }) {
  const session = useSession();
  const { along } = useText();
  const isUnfinished = !session.sheet.value && session.drafts.read().revision?.of === formatAlongLink(mode.along);
  return (
    <Button action="edit-board" onClick={() => session.go({ name: "editor", game: mode.kept.id })}>
      {isUnfinished ? along.finishEditing : along.edit}
    </Button>
  );
}

function Question({ mode }: { mode: AlongMode }) {
  const { along, bar } = useText();
  const { play } = mode;
  const [toName, named, { waste }] = [play.toName.value, mode.named.value.length, play.position.value];
  const [refusal, setRefusal] = useState<{ card: Card; at: Along } | null>(null);
  const refused = refusal?.at === mode.along && refusal.card;
  const isOffered = (card: Card) => play.unknown.value.includes(card);
  const actions = (
    <>
      <Button icon={Undo2} action="take-back" onClick={mode.takeBack}>
        {bar.undo}
      </Button>
      {refused && <EditButton mode={mode} />}
    </>
  );
  const isDrawn = play.game.value.moves[play.game.value.cursor - 1] === "D";
  const title = isDrawn
    ? along.whichDrawn(named + 1, named + toName.length)
    : toName[0] === waste.at(-1)
      ? along.whichOnWaste
      : along.whichTurnedUp;
  return (
    <AlongNote name="asking" title={title} actions={actions}>
      {refused && (
        <small role="alert">
          <Sentence>{along.alreadyUsed(refused)}</Sentence>
        </small>
      )}
      <Keypad
        isOffered={isOffered}
        onCard={(card) =>
          mode.play.unknown.peek().includes(card) ? mode.name(card) : setRefusal({ card, at: mode.along })
        }
        onBack={mode.takeBack}
      />
    </AlongNote>
  );
}

export function AlongPanel({ mode }: { mode: AlongMode }) {
  const { along, solver, coach } = useText();
  const { play, analysis, following, hints } = mode;
  if (play.toName.value.length > 0) return <Question mode={mode} />;
  const [unknown, named] = [play.unknown.value.length, mode.named.value.map(({ card }) => card)];
  const isAnswering = analysis.question.value !== null;
  const bearing = following.bearing.value;
  if (bearing && !isAnswering && !hints.task.value) return <LineNote mode={mode} bearing={bearing} />;
  const offersVerdict = unknown === 0 && !isAnswering;
  const isBrief = isAnswering || hints.task.value !== null;
  const actions = (
    <>
      {offersVerdict && (
        <Button look="primary" action="verdict" onClick={() => analysis.ask("verdict")}>
          {solver.canIWin}
        </Button>
      )}
      {!isBrief && <EditButton mode={mode} />}
    </>
  );
  const isAtStart = play.game.value.moves.length === 0;
  const chance = hints.hint.value?.chance;
  return (
    <AlongNote name="along" actions={actions}>
      <small>
        {named.length > 0 && (
          <>
            <Sentence>{along.entered(coach.listed(named))}</Sentence>{" "}
            <button type="button" class="text-link" data-action="take-back" onClick={mode.takeBack}>
              {along.change}
            </button>
            {" · "}
          </>
        )}
        {chance === undefined ? along.status(unknown) : along.chance(chance)}
        {!isBrief && unknown > 0 && isAtStart && along.howTo}
      </small>
      {isAtStart && <small>{along.unlimitedPasses}</small>}
    </AlongNote>
  );
}
