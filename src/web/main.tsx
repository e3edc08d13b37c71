import "./theme.css";
import { computed, signal } from "@preact/signals";
import { render } from "preact";
import { type Language, languageFor } from "../messages/languages.ts";
import { workerEngine } from "./engine/engine.ts";
import { PageContext } from "./screens/context.ts";
import { workWhenIdle } from "./session/actions/idle.ts";
import { Session } from "./session/session.ts";
import { App } from "./shell/App.tsx";
import { browserClock, connectToBrowser } from "./shell/device.ts";
import { browserStores } from "./storage/stores.ts";
import { guardAgainstDoubleTaps } from "./ui/double-tap.ts";

/** Only the player's language is fetched. */
const TEXTS = {
  en: async () => (await import("../messages/en/index.ts")).en,
  "zh-Hant": async () => (await import("../messages/zh/index.ts")).zh,
  "zh-Hans": async () => (await import("../messages/zh-hans/index.ts")).zh,
};

const TEXTURES = import.meta.glob<string>("./table/art/felts/*.svg", { eager: true, import: "default" });

const wordingIn = async (language: Language) => ({ language, text: await TEXTS[language]() });

async function start(): Promise<void> {
  const session = new Session(browserStores(), workerEngine(), browserClock);
  const language = computed(() => session.settings.value.language ?? languageFor(navigator.language));
  // The felt is the largest thing on the page, and need not wait for the words.
  new Image().src = TEXTURES[`./table/art/felts/${session.settings.peek().felt}.svg`] as string;
  const connected = connectToBrowser(session);
  const wording = signal(await wordingIn(language.value));
  await connected;
  workWhenIdle(session);
  language.subscribe(async (chosen) => {
    const loaded = await wordingIn(chosen);
    if (chosen === language.peek() && chosen !== wording.peek().language) wording.value = loaded;
  });
  guardAgainstDoubleTaps(document.body);
  render(
    <PageContext.Provider value={{ session, wording }}>
      <App />
    </PageContext.Provider>,
    document.body,
  );
}

if (document.getElementById("too-old")?.hidden) start();
