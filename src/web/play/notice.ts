import { signal } from "@preact/signals";
import type { Messages } from "../../messages/index.ts";

/** A sentence that is chosen when it is shown, so that it follows a change of language. */
export type Wording = (messages: Messages) => string;

export interface Notice {
  readonly wording: Wording;
  readonly action?: { readonly label: Wording; readonly run: () => void };
}

const SHOWN_MS = { plain: 3000, withAction: 8000 };

/** A few words that show over the table for a moment. */
export const notice = signal<Notice | null>(null);
let timer = 0;

export function clearNotice(): void {
  clearTimeout(timer);
  notice.value = null;
}

export function notify(wording: Wording, action?: Notice["action"]): void {
  clearNotice();
  notice.value = { wording, action };
  timer = setTimeout(clearNotice, action ? SHOWN_MS.withAction : SHOWN_MS.plain);
}
