import type { ComponentType } from "preact";
import { useSession } from "../screens/context.ts";
import { NewGame } from "../screens/play/NewGame.tsx";
import { BadLink, Finding, GiveUp, ShelfFull } from "../screens/play/questions.tsx";
import type { Sheet } from "../session/navigation/places.ts";
import { lazy } from "./lazy.tsx";
import { Menu } from "./Menu.tsx";

/** Each is given its place's fields. */
const SHEETS: { [Name in Sheet["name"]]: ComponentType<Extract<Sheet, { name: Name }>> } = {
  menu: Menu,
  "new-game": NewGame,
  "give-up": GiveUp,
  "shelf-full": ShelfFull,
  finding: Finding,
  "bad-link": BadLink,
  help: lazy("sheet", async () => (await import("../screens/help/Help.tsx")).Help),
  keys: lazy("sheet", async () => (await import("../screens/help/Help.tsx")).KeysSheet),
  learn: lazy("sheet", async () => (await import("../screens/practice/Home.tsx")).Home),
  progress: lazy("sheet", async () => (await import("../screens/practice/ProgressSheet.tsx")).ProgressSheet),
  threes: lazy("sheet", async () => (await import("../screens/practice/ThreesSheet.tsx")).ThreesSheet),
  tips: lazy("sheet", async () => (await import("../screens/practice/TipsSheet.tsx")).TipsSheet),
  daily: lazy("sheet", async () => (await import("../screens/daily/DailySheet.tsx")).DailySheet),
  statistics: lazy("sheet", async () => (await import("../screens/history/StatisticsSheet.tsx")).StatisticsSheet),
  settings: lazy("sheet", async () => (await import("../screens/settings/SettingsSheet.tsx")).SettingsSheet),
  share: lazy("sheet", async () => (await import("../screens/share/ShareSheet.tsx")).ShareSheet),
  editor: lazy("sheet", async () => (await import("../screens/editor/EditorSheet.tsx")).EditorSheet),
  open: lazy("sheet", async () => (await import("../screens/bring/OpenSheet.tsx")).OpenSheet),
};

export function Sheets() {
  const sheet = useSession().sheet.value;
  if (!sheet) return null;
  const Shown = SHEETS[sheet.name] as ComponentType<Sheet>;
  return <Shown {...sheet} />;
}
