import { lazy } from "../ui/lazy.tsx";
import { Menu } from "./Menu.tsx";
import { NewGame } from "./NewGame.tsx";
import { dialog } from "./open.ts";
import { BadLink, GiveUp, Replace } from "./questions.tsx";

const PLAIN = {
  menu: Menu,
  "new-game": NewGame,
  "give-up": GiveUp,
  help: lazy(async () => (await import("../help/Help.tsx")).Help),
};

export function Dialogs() {
  const open = dialog.value;
  if (!open) return null;
  if (open.name === "replace") return <Replace game={open.game} facts={open.facts} />;
  if (open.name === "bad-link") return <BadLink problem={open.problem} />;
  const Shown = PLAIN[open.name];
  return <Shown />;
}
