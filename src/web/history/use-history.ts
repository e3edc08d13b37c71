import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { StoredRecord } from "../storage/formats.ts";
import { historyRevision, readHistory } from "../storage/history.ts";

/** Every finished game, oldest first, or null until they have been read. */
export function useHistory(): readonly StoredRecord[] | null {
  const records = useSignal<readonly StoredRecord[] | null>(null);
  useLayoutEffect(() => {
    readHistory().then((read) => {
      records.value = read;
    });
  }, [historyRevision.value]);
  return records.value;
}
