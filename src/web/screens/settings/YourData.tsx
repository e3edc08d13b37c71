import { Copy, Download, Share2, Upload } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { exportBackup, type Imported, importBackup } from "../../session/actions/backups.ts";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { Button, ErrorText } from "../../ui/controls.tsx";
import { useInputError, useSession, useText } from "../context.ts";

const MOST_NAMED = 10;

function download(text: string, name: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.json` }).click();
}

/** Each file has a button, since browsers block a second download that no tap asked for. */
function SeveralFiles({ texts, name }: { texts: readonly string[]; name: string }) {
  const { options } = useText();
  return (
    <>
      <p role="status">{options.severalFiles(texts.length)}</p>
      {texts.map((text, index) => (
        <Button icon={Download} action="export-part" onClick={() => download(text, `${name}-part${index + 1}`)}>
          {options.saveFile(index + 1)}
        </Button>
      ))}
    </>
  );
}

/** An in-app browser may ignore a download without a word, so other ways out are offered beside it. */
function OtherWaysOut({ backup, name }: { backup: string; name: string }) {
  const { options, share } = useText();
  // Share sheets take few kinds of file, and plain text is one that they all do.
  const files = [new File([backup], `${name}.txt`, { type: "text/plain" })];
  return (
    <>
      <small>{options.noDownload}</small>
      {navigator.canShare?.({ files }) && (
        <Button icon={Share2} onClick={() => navigator.share({ files }).catch(() => {})}>
          {options.shareBackup}
        </Button>
      )}
      <CopyButton icon={Copy} label={options.copyBackup} value={backup} words={share} />
    </>
  );
}

function Report({ imported }: { imported: Imported }) {
  const { options } = useText();
  const { preferences } = useSession();
  const [settings, setSettings] = useState(imported.settings);
  const { brought, ended, damaged } = imported;
  const take = () => {
    preferences.change(settings ?? {});
    setSettings(null);
  };
  return (
    <div class="tile stack">
      <div role="status">
        <p>{options.imported(imported)}</p>
        {brought > 0 && <p>{options.brought(brought)}</p>}
        {ended > 0 && <p>{options.ended(ended)}</p>}
        {damaged.length > 0 && <p class="error">{options.damaged(damaged.length, damaged.slice(0, MOST_NAMED))}</p>}
      </div>
      {settings && (
        <Button action="take-settings" onClick={take}>
          {options.takeSettings}
        </Button>
      )}
    </div>
  );
}

export function YourData() {
  const { options, solver } = useText();
  const session = useSession();
  const picker = useRef<HTMLInputElement>(null);
  const [texts, setTexts] = useState<readonly string[]>([]);
  const [imported, setImported] = useState<Imported | "checking" | null>(null);
  const [typed, setTyped] = useState("");
  const [error, guard] = useInputError();
  const name = `jielong-${session.today.value}`;

  const sendOut = async () => {
    setTexts([]);
    const exported = await exportBackup(session);
    if (exported.length === 1) download(exported[0] as string, name);
    setTexts(exported);
  };
  const bringIn = async (file: Blob | undefined) => {
    if (!file) return;
    let result: Imported | null = null;
    setImported("checking");
    await guard(async () => {
      result = await importBackup(session, file);
    }).finally(() => setImported(result));
  };
  const onPick = async (input: HTMLInputElement) => {
    await bringIn(input.files?.[0]);
    input.value = "";
  };
  const onPaste = (event: ClipboardEvent) => {
    event.preventDefault();
    bringIn(new Blob([event.clipboardData?.getData("text") ?? ""]));
  };
  // A keyboard's clipboard, or a drag, puts text in the box without a paste.
  const onSubmit = (event: SubmitEvent) => {
    event.preventDefault();
    bringIn(new Blob([typed]));
  };

  return (
    <>
      <h3>{options.dataTitle}</h3>
      <small>{options.dataNote}</small>
      <div class="buttons">
        <Button icon={Download} action="export" onClick={() => guard(sendOut)}>
          {options.export}
        </Button>
        <Button icon={Upload} action="import" onClick={() => picker.current?.click()}>
          {options.import}
        </Button>
      </div>
      <input
        ref={picker}
        type="file"
        accept=".json,.txt,application/json,text/plain"
        hidden
        onChange={(event) => onPick(event.currentTarget)}
      />
      <ErrorText>{error}</ErrorText>
      {imported === "checking" ? <p role="status">{solver.checking}</p> : imported && <Report imported={imported} />}
      {texts.length === 1 && <OtherWaysOut backup={texts[0] as string} name={name} />}
      {texts.length > 1 && <SeveralFiles texts={texts} name={name} />}
      <form class="stack tight" onSubmit={onSubmit}>
        <label class="field">
          <span>{options.pasteBackup}</span>
          <input
            autocomplete="off"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
            onPaste={onPaste}
          />
        </label>
        <Button type="submit" action="import-text" disabled={!typed.trim()}>
          {options.importText}
        </Button>
      </form>
    </>
  );
}
