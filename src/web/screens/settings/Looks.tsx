import type { Card } from "../../../rules/cards.ts";
import { BACKS, DECKS, FELTS } from "../../storage/formats.ts";
import { SampleCard } from "../../table/Face.tsx";
import type { Deck } from "../../table/faces.ts";
import { RadioGroup } from "../../ui/controls.tsx";
import { useSession, useText } from "../context.ts";
import "./looks.css";

const SAMPLE_CARDS: readonly Card[] = ["7S", "QH"];

const deckSample = (deck: Deck) => (
  <span class="sample-deck">
    {SAMPLE_CARDS.map((card) => (
      <SampleCard card={card} deck={deck} />
    ))}
  </span>
);

/** The deck, the back and the table, each chosen from pictures. */
export function Looks() {
  const { settings, preferences } = useSession();
  const { options } = useText();
  return (
    <>
      <RadioGroup
        label={options.deck}
        options={DECKS}
        nameOf={(deck) => options.decks[deck]}
        pictureOf={deckSample}
        value={settings.value.deck}
        onChange={(deck) => preferences.change({ deck })}
      />
      <RadioGroup
        label={options.back}
        options={BACKS}
        nameOf={(back) => options.backs[back]}
        pictureOf={(back) => <span class="paper" data-back={back} />}
        value={settings.value.back}
        onChange={(back) => preferences.change({ back })}
      />
      <RadioGroup
        label={options.felt}
        options={FELTS}
        nameOf={(felt) => options.felts[felt]}
        pictureOf={(felt) => <span class="felt" data-felt={felt} />}
        value={settings.value.felt}
        onChange={(felt) => preferences.change({ felt })}
      />
    </>
  );
}
