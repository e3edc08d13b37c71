import { useState } from "preact/hooks";
import { DIFFICULTIES } from "../../../coach/choose/grades.ts";
import { NUMBERINGS, type Numbering } from "../../../formats/names.ts";
import { gameOf } from "../../../formats/reading.ts";
import { loaded } from "../../engine/loading.ts";
import { sayWhatWasRead } from "../../session/actions/links.ts";
import type { DealOptions } from "../../session/stores/dealer.ts";
import { Button, ErrorText, RadioGroup, Select, Switch } from "../../ui/controls.tsx";
import { useInputError, useSession, useText } from "../context.ts";
import { Sheet } from "../frames.tsx";

/** Its choices are a draft, and become the settings only when a game is dealt. */
export function NewGame() {
  const { dialogs, bar, solver, formats } = useText();
  const session = useSession();
  const [options, setOptions] = useState<DealOptions>(session.settings.value);
  const [typed, setTyped] = useState("");
  const [numbering, setNumbering] = useState<Numbering | undefined>();
  const [error, guard] = useInputError();
  const { replaced } = session;
  const isTyped = typed.trim() !== "";
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    guard(async () => {
      if (!isTyped) return session.dealNew(options);
      const sheet = session.sheet.peek();
      const { readNumber } = await loaded(import("../../../formats/read.ts"));
      if (session.sheet.peek() !== sheet) return;
      const isBare = /^[\s#]*(ms)?[-\d]/i.test(typed.normalize("NFKC"));
      const reading = readNumber(numbering && isBare ? `${numbering}:${typed}` : typed, options.draw);
      if (typeof reading.number === "number") return session.dealNew(options, reading.number);
      session.startInstead(gameOf(reading), replaced, () => sayWhatWasRead(session, { ...reading, statesDraw: true }));
    });
  };

  return (
    <Sheet kind="box" title={bar.newGame}>
      <form class="stack" onSubmit={submit} onInput={() => guard(() => {})}>
        <RadioGroup
          label={dialogs.drawCount}
          options={[3, 1] as const}
          nameOf={dialogs.draw}
          value={options.draw}
          onChange={(draw) => setOptions({ ...options, draw })}
        />
        <Switch
          label={solver.winnableOnly}
          note={isTyped && options.winnableOnly ? dialogs.typedAsItIs : undefined}
          checked={options.winnableOnly}
          onChange={(winnableOnly) => setOptions({ ...options, winnableOnly })}
        />
        {options.winnableOnly && !isTyped && (
          <div class="stack tight">
            <RadioGroup
              label={solver.difficulty}
              options={DIFFICULTIES}
              nameOf={(difficulty) => solver.difficulties[difficulty]}
              value={options.difficulty}
              onChange={(difficulty) => setOptions({ ...options, difficulty })}
            />
            <small>{solver.difficultyNotes[options.difficulty]}</small>
          </div>
        )}
        <label class="field">
          <span>{dialogs.dealNumber}</span>
          <input
            name="deal"
            inputMode={numbering === "pysol" ? "text" : "numeric"}
            autocomplete="off"
            placeholder={dialogs.dealNumberExample}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        {isTyped && (
          <Select
            label={dialogs.numbering}
            names={[dialogs.ourNumber, ...NUMBERINGS.map((each) => formats[each])]}
            chosen={numbering ? NUMBERINGS.indexOf(numbering) + 1 : 0}
            onChange={(index) => setNumbering(NUMBERINGS[index - 1])}
          />
        )}
        <ErrorText>{error}</ErrorText>
        {replaced && (
          <p>{replaced.saved.value.facts.daily ? dialogs.givesUpDaily : dialogs.givesUp(replaced.game.value.start)}</p>
        )}
        <div class="buttons kept-in-sight">
          <Button onClick={session.closeSheet}>{dialogs.cancel}</Button>
          <Button type="submit" look="primary" action="confirm" autofocus>
            {dialogs.deal}
          </Button>
        </div>
      </form>
    </Sheet>
  );
}
