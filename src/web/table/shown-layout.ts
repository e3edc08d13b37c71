import { computed, signal } from "@preact/signals";
import { position } from "../play/session.ts";
import { settings } from "../settings/settings.ts";
import { layOut, type Size } from "./layout.ts";

/** Null until the table has been measured. */
export const viewport = signal<Size | null>(null);
export const layout = computed(() => viewport.value && layOut(position.value, viewport.value, settings.value));
