import "./theme.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./App.tsx";
import { startBackgroundWork } from "./background.ts";
import { language, text } from "./language.ts";
import { reportLoadFailures } from "./load-failure.ts";
import { followLink } from "./play/links.ts";
import { startOwnGame } from "./play/own-game.ts";
import { soundMoves } from "./play/sounds.ts";
import { settings } from "./settings/settings.ts";
import { onKeyDown, onKeyUp } from "./table/keyboard.ts";
import { skipFlourish } from "./table/motion.ts";

reportLoadFailures();
startOwnGame();
followLink();
soundMoves();
addEventListener("hashchange", followLink);
addEventListener("keydown", onKeyDown);
addEventListener("keyup", onKeyUp);
for (const input of ["pointerdown", "keydown"]) addEventListener(input, skipFlourish, { capture: true });

effect(() => {
  const { felt, back, fourColours } = settings.value;
  Object.assign(document.documentElement.dataset, { felt, back, fourColours });
  document.documentElement.lang = language.value;
  document.title = text.value.bar.title;
});

render(<App />, document.body);
requestAnimationFrame(() => setTimeout(startBackgroundWork));
