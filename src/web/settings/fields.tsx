import { text } from "../language.ts";
import type { Settings } from "../storage/formats.ts";
import { Choice, Switch } from "../ui/controls.tsx";
import { changeSettings, settings } from "./settings.ts";

export type Flag = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];

export function SettingSwitch({ name, label, note }: { name: Flag; label: string; note?: string }) {
  return (
    <Switch
      label={label}
      note={note}
      checked={settings.value[name]}
      onChange={(checked) => changeSettings({ [name]: checked })}
    />
  );
}

export function DrawChoice() {
  const { dialogs } = text.value;
  return (
    <Choice
      label={dialogs.drawCount}
      options={[3, 1] as const}
      nameOf={dialogs.draw}
      value={settings.value.draw}
      onChange={(draw) => changeSettings({ draw })}
    />
  );
}
