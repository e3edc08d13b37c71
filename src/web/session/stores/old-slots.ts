// Formats 1 and 2 kept games in three fixed slots. Their contents move to the shelf and the drafts.
import * as v from "valibot";
import { draftOf } from "../../../game/draft.ts";
import { formatAlongLink } from "../../../game/link.ts";
import { DECK } from "../../../rules/cards.ts";
import { BoardSchema } from "../../storage/formats.ts";
import { decodeGame, type SavedGame } from "../../storage/saved-game.ts";
import { type Storage, StoredValue } from "../../storage/stored-value.ts";
import type { Drafts } from "./drafts.ts";
import type { Shelf } from "./shelf.ts";

const BroughtSchema = v.object({
  shown: v.nullable(v.string()),
  along: v.nullable(v.object({ game: v.unknown(), unknown: v.array(v.picklist(DECK)) })),
  draft: v.nullable(BoardSchema),
  revision: v.nullable(BoardSchema),
});

function decodeBrought(data: unknown) {
  const { along, ...rest } = v.parse(BroughtSchema, data);
  return { ...rest, along: along && { ...decodeGame(along.game), unknown: along.unknown } };
}

/** The game that was on the table is taken last, and so is on the table again. */
export function emptyOldSlots(storage: Storage, shelf: Shelf, drafts: Drafts): void {
  const [own, visit] = [new StoredValue(storage, "game", decodeGame), new StoredValue(storage, "visit", decodeGame)];
  const brought = new StoredValue(storage, "brought", decodeBrought);
  const { shown, along, draft, revision } = brought.readIfChanged() ?? {};
  const games: (SavedGame | null | undefined)[] = [own.readIfChanged(), visit.readIfChanged()];
  games.splice(shown === "along" || shown === "revision" ? games.length : 0, 0, along);
  for (const saved of games) if (saved) shelf.take(saved)?.touch();
  if (draft) drafts.change({ draft: draftOf(draft) });
  if (along && revision) drafts.change({ revision: { of: formatAlongLink(along), draft: draftOf(revision) } });
  if (storage.health.unsaved.peek().length > 0) return;
  for (const slot of [own, visit, brought]) if (!slot.isMissing) slot.write(null);
}
