import { computed, signal } from "@preact/signals";
import { randomDealNumber } from "../../rules/deal.ts";
import { settings } from "../settings/settings.ts";
import { cancellableEffect } from "../workers/cancellable.ts";
import { thinkApart } from "../workers/think.ts";

const winnableOnly = computed(() => settings.value.winnableOnly);
const draw = computed(() => settings.value.draw);
const difficulty = computed(() => settings.value.difficulty);
const searchFrom = signal(randomDealNumber());

/** The deal that New game will use, or null while one that suits the settings is being found. */
export const nextDeal = signal<number | null>(null);

export function replaceNextDeal(): void {
  searchFrom.value = randomDealNumber();
}

export function keepNextDealReady(): void {
  cancellableEffect(async (signal) => {
    const from = searchFrom.value;
    nextDeal.value = winnableOnly.value ? null : from;
    if (!winnableOnly.value) return;
    nextDeal.value = await thinkApart((mind) => mind.findDeal(from, draw.value, difficulty.value), signal);
  });
}
