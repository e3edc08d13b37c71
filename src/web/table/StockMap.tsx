import type { Messages } from "../../messages/index.ts";
import type { Card } from "../../rules/cards.ts";
import type { MapEntry, TalonMap } from "../../rules/talon.ts";
import { classes } from "../ui/controls.tsx";
import { moveAlongButtons } from "../ui/keyboard.ts";
import { SmallFace } from "./Face.tsx";
import type { Marks } from "./marks.ts";
import "./stock-map.css";

interface StockMapProps {
  map: TalonMap;
  words: Messages["stockMap"];
  marks: Marks;
  gained?: readonly Card[];
  lost?: readonly Card[];
  chosen: Card | null;
  onChoose: (card: Card) => void;
}

function MapCard({
  card,
  draws,
  isTabStop,
  words,
  marks,
  gained,
  lost,
  chosen,
  onChoose,
}: MapEntry & Omit<StockMapProps, "map"> & { isTabStop: boolean }) {
  if (!card) return <span class="map-card unseen-card" />;
  const look = classes(
    "map-card",
    draws !== null && "reachable",
    marks.lit?.includes(card) && "lit",
    gained?.includes(card) && "gained",
    lost?.includes(card) && "lost",
  );
  return (
    <button
      type="button"
      class={look}
      data-map-card={card}
      data-reachable={draws === null ? undefined : ""}
      aria-label={words.card(card, draws)}
      aria-pressed={card === chosen}
      tabIndex={isTabStop ? 0 : -1}
      onClick={() => onChoose(card)}
    >
      <SmallFace card={card} />
    </button>
  );
}

/** The waste and stock laid out in their order, with the cards that drawing can reach bright. */
export function StockMap({ map, ...rest }: StockMapProps) {
  const { words, chosen } = rest;
  const groups = [...map.waste, ...map.stock];
  const entries = groups.flat();
  const tabStop = chosen ?? entries[0]?.card;
  const unseen = entries.filter(({ card }) => !card).length;
  return (
    <div
      class={classes("stock-map", groups.length === entries.length && "singly")}
      role="toolbar"
      aria-label={words.title}
      onKeyDown={moveAlongButtons}
    >
      {groups.map((group, index) => (
        <div
          class={classes(
            "map-group",
            index === map.waste.length && "next",
            index === groups.length - 1 && map.stock.length === 0 && "last",
          )}
        >
          {index === map.waste.length && <span class="spoken-only">{words.here}</span>}
          {group.map((entry) => (
            <MapCard {...entry} {...rest} isTabStop={entry.card === tabStop} />
          ))}
        </div>
      ))}
      {unseen > 0 && <span class="spoken-only">{words.unseen(unseen)}</span>}
    </div>
  );
}
