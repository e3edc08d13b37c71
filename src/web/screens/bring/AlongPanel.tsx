import { useState } from "preact/hooks";
import type { Along } from "../../../game/along.ts";
import type { AlongMode } from "../../session/modes/along.ts";
import { Button } from "../../ui/controls.tsx";
import type { NoteProps } from "../../ui/panels.tsx";
import { useSession, useText } from "../context.ts";
import { CoachNote } from "../frames.tsx";
import { Sentence } from "../Sentence.tsx";
import { Keypad } from "./Keypad.tsx";

/** Closing it leaves the game on the shelf. */
function AlongNote(props: Omit<NoteProps, "closeLabel" | "onClose">) {
  return <CoachNote closeAction="close" onClose={useSession().putAside} {...props} />;
}

function EditButton({ mode }: { mode: AlongMode }) {
  const session = useSession();
  return (
    <Button action="edit-board" onClick={() => session.go({ name: "editor", game: mode.kept.id })}>
      {useText().along.edit}
    </Button>
  );
}

function Question({ mode }: { mode: AlongMode }) {
  const { along } = useText();
  const { play } = mode;
  const [toName, named, { waste }] = [play.toName.value, mode.named.value.length, play.position.value];
  const [refusedAt, setRefusedAt] = useState<Along | null>(null);
  const isRefused = refusedAt === mode.along;
  const edit = isRefused && <EditButton mode={mode} />;
  const isDrawn = play.game.value.moves[play.game.value.cursor - 1] === "D";
  const title = isDrawn
    ? along.whichDrawn(named + 1, named + toName.length)
    : toName[0] === waste.at(-1)
      ? along.whichOnWaste
      : along.whichTurnedUp;
  return (
    <AlongNote name="asking" title={title} actions={edit}>
      {isRefused && <small role="alert">{along.alreadyUsed}</small>}
      <Keypad
        onUsed={() => setRefusedAt(mode.along)}
        free={play.unknown.value}
        onCard={mode.name}
        onBack={mode.takeBack}
        canGoBack
      />
    </AlongNote>
  );
}

export function AlongPanel({ mode }: { mode: AlongMode }) {
  const { along, solver, coach } = useText();
  const { play, analysis, playback, hints } = mode;
  if (play.toName.value.length > 0) return <Question mode={mode} />;
  const [unknown, named] = [play.unknown.value.length, mode.named.value.map(({ card }) => card)];
  const isAnswering = analysis.question.value !== null || playback.line.value !== null;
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
  const chance = hints.hint.value?.chance;
  return (
    <AlongNote name="along" actions={actions}>
      <small>
        {named.length > 0 && (
          <>
            <Sentence>{along.entered(coach.listed(named))}</Sentence>{" "}
            <button type="button" class="theme-link" data-action="take-back" onClick={mode.takeBack}>
              {along.change}
            </button>
            {" · "}
          </>
        )}
        {chance === undefined ? along.status(unknown) : along.chance(chance)}
        {!isBrief && unknown > 0 && play.game.value.cursor === 0 && along.howTo}
      </small>
    </AlongNote>
  );
}
