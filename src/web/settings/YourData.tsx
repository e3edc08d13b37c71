import { useSignal } from "@preact/signals";
import { Download, Upload } from "lucide-preact";
import { useRef } from "preact/hooks";
import { dayOf } from "../../game/calendar.ts";
import { InputError } from "../../rules/errors.ts";
import { text } from "../language.ts";
import type { Wording } from "../play/notice.ts";
import { mergeOwnGame, own } from "../play/own-game.ts";
import { formatBackup } from "../storage/backup.ts";
import { addRecords, readHistory } from "../storage/history.ts";
import { Button, ErrorText } from "../ui/controls.tsx";
import { useInputError } from "../ui/use-input-error.ts";
import { thinkApart } from "../workers/think.ts";
import { changeSettings, settings } from "./settings.ts";

async function exportBackup(): Promise<void> {
  const backup = formatBackup({ settings: settings.value, current: own.value, games: await readHistory() });
  const href = URL.createObjectURL(new Blob([backup], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `jielong-${dayOf(new Date())}.json` }).click();
}

/** Adds the backup's games to the history and takes its settings. A game in progress here is never replaced. */
async function importBackup(file: File): Promise<Wording> {
  const { backup, problem } = await thinkApart((mind) => mind.checkBackup(file));
  if (problem) throw new InputError(problem);
  const added = await addRecords(backup.games).catch(() => {
    throw new InputError({ code: "backup-not-stored" });
  });
  changeSettings(backup.settings);
  const isLeftOut = !mergeOwnGame(backup.current, new Set((await readHistory()).map(({ id }) => id)));
  return ({ options }) =>
    `${options.imported(added, backup.games.length - added)}${isLeftOut ? options.keptCurrent : ""}`;
}

export function YourData() {
  const { options } = text.value;
  const picker = useRef<HTMLInputElement>(null);
  const report = useSignal<Wording | null>(null);
  const [error, guard] = useInputError();
  const onPick = async (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    if (!file) return;
    let outcome: Wording | null = null;
    report.value = ({ solver }) => solver.checking;
    await guard(async () => {
      outcome = await importBackup(file);
    }).finally(() => {
      report.value = outcome;
      input.value = "";
    });
  };
  return (
    <>
      <h3>{options.dataTitle}</h3>
      <small>{options.dataNote}</small>
      <div class="buttons">
        <Button icon={Download} action="export" onClick={exportBackup}>
          {options.export}
        </Button>
        <Button icon={Upload} action="import" onClick={() => picker.current?.click()}>
          {options.import}
        </Button>
      </div>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={(event) => onPick(event.currentTarget)}
      />
      <p role="status">{report.value?.(text.value)}</p>
      <ErrorText>{error}</ErrorText>
    </>
  );
}
