import { computed } from "@preact/signals";
import { languageFor, MESSAGES } from "../messages/index.ts";
import { settings } from "./settings/settings.ts";

export const language = computed(() => settings.value.language ?? languageFor(navigator.language));

/** Every sentence, in the player's language. */
export const text = computed(() => MESSAGES[language.value]);
