import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { useLanguage, useSession, useText } from "../screens/context.ts";
import { type Announcement, Announcer } from "../screens/play/Announcer.tsx";
import { focusPile } from "../table/focus.ts";
import { Bar } from "./Bar.tsx";
import { giveFeedback } from "./feedback.ts";
import { listenForKeys } from "./keys.ts";
import { Sheets } from "./Sheets.tsx";
import { Stage } from "./Stage.tsx";

/** Keeps the document's own title, language and look, and the focus, in step with the session. */
function DocumentState() {
  const session = useSession();
  const { mode } = session;
  const { felt, back, fourColours } = session.settings.value;
  const [lang, title] = [useLanguage(), useText().bar.title(mode.play.position.peek().draw)];
  useLayoutEffect(() => {
    Object.assign(document.documentElement.dataset, { felt, back, fourColours });
    document.documentElement.lang = lang;
    document.title = title;
  });
  useLayoutEffect(() => {
    giveFeedback(mode, session.settings);
    // A closed dialog hands the focus back to its button, where Space would open it again instead of drawing.
    mode.lifetime.after(0, () => document.activeElement?.closest(".bar") && focusPile(document, "stock"));
  }, [mode]);
  return null;
}

export function App() {
  const session = useSession();
  const [announcement] = useState<Announcement>(() => signal(null));
  useLayoutEffect(() => listenForKeys(session, announcement), []);
  return (
    <div class="app">
      <DocumentState />
      <Bar />
      <Stage />
      <Announcer latest={announcement} />
      <Sheets />
    </div>
  );
}
