import { signal } from "@preact/signals";
import * as v from "valibot";
import { type Settings, SettingsSchema, VERSION } from "../storage/formats.ts";
import { Slot } from "../storage/slot.ts";

const slot = new Slot("settings", (data) => v.parse(SettingsSchema, data));

export const settings = signal<Settings>(slot.read() ?? v.parse(SettingsSchema, { version: VERSION }));

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
  slot.write(settings.value);
}

slot.watch((stored) => {
  settings.value = stored;
});
