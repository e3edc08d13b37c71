import { lazy } from "../ui/lazy.tsx";
import { Menu } from "./Menu.tsx";
import { NewGame } from "./NewGame.tsx";
import { dialog } from "./open.ts";
import { BadLink, GiveUp, Replace } from "./questions.tsx";

const ShareSheet = lazy(async () => (await import("../share/ShareSheet.tsx")).ShareSheet);
const PLAIN = {
  menu: Menu,
  "new-game": NewGame,
  "give-up": GiveUp,
  help: lazy(async () => (await import("../help/Help.tsx")).Help),
  keys: lazy(async () => (await import("../help/KeysSheet.tsx")).KeysSheet),
  daily: lazy(async () => (await import("../daily/DailySheet.tsx")).DailySheet),
  statistics: lazy(async () => (await import("../history/StatisticsSheet.tsx")).StatisticsSheet),
  settings: lazy(async () => (await import("../settings/SettingsSheet.tsx")).SettingsSheet),
};

export function Dialogs() {
  const open = dialog.value;
  if (!open) return null;
  if (open.name === "replace") return <Replace game={open.game} facts={open.facts} />;
  if (open.name === "bad-link") return <BadLink problem={open.problem} />;
  if (open.name === "share") return <ShareSheet game={open.game} />;
  const Shown = PLAIN[open.name];
  return <Shown />;
}
