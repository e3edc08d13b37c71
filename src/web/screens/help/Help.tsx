import { ArrowRight, Keyboard } from "lucide-preact";
import { TIP_NUMBERS, type TipNumber } from "../../../coach/explain/reasons.ts";
import type { Card } from "../../../rules/cards.ts";
import { Face } from "../../table/Face.tsx";
import { ASPECTS } from "../../table/faces.ts";
import { Button, classes } from "../../ui/controls.tsx";
import { useSession, useText } from "../context.ts";
import { Sheet } from "../frames.tsx";
import { Method, TipsMeasure, TipWorth } from "./Method.tsx";
import "./help.css";

/** Each row of a picture is a pile: a column, a fan or an empty slot. `back` is a face-down card. */
type Part = { column: (Card | "back")[] } | { fan: Card[] } | "empty" | "arrow";

function PictureCard({ card, isFanned }: { card: Card | "back"; isFanned?: boolean }) {
  const { deck } = useSession().settings.value;
  return (
    <div class={classes("paper", isFanned && "shows-fanned", card === "back" && "down")}>
      {card !== "back" && <Face card={card} deck={deck} print="compact" aspect={ASPECTS.usual} />}
    </div>
  );
}

function PicturePart({ part }: { part: Part }) {
  if (part === "arrow") return <ArrowRight />;
  if (part === "empty") return <div class="picture-slot" />;
  if ("column" in part)
    return (
      <div class="picture-column">
        {part.column.map((card) => (
          <PictureCard card={card} />
        ))}
      </div>
    );
  return (
    <div class="picture-fan">
      {part.fan.map((card) => (
        <PictureCard card={card} isFanned={card !== part.fan.at(-1)} />
      ))}
    </div>
  );
}

function Illustrated({ caption, parts }: { caption: string; parts: Part[] }) {
  return (
    <figure class="stack tight">
      <figcaption>{caption}</figcaption>
      <div class="help-picture" aria-hidden="true">
        {parts.map((part) => (
          <PicturePart part={part} />
        ))}
      </div>
    </figure>
  );
}

function TipTile({ tip }: { tip: TipNumber }) {
  const { tips, help } = useText();
  const session = useSession();
  return (
    <li class="tile stack tight">
      <h4>{tips[tip].title}</h4>
      <p>{tips[tip].text}</p>
      <TipWorth tip={tip} />
      <Button onClick={() => session.go({ name: "tip", number: tip })}>{help.tryIt}</Button>
    </li>
  );
}

export function Help() {
  const { help, keys } = useText();
  const session = useSession();
  return (
    <Sheet title={help.title}>
      <p>{help.about}</p>
      <h3>{help.goalTitle}</h3>
      <Illustrated caption={help.goal} parts={[{ fan: ["AH", "2H", "3H"] }, "arrow", { fan: ["JH", "QH", "KH"] }]} />
      <h3>{help.tableTitle}</h3>
      <dl class="terms">
        {help.table(session.settings.value.stockOnRight).map(({ term, text: meaning }) => (
          <>
            <dt>{term}</dt>
            <dd>{meaning}</dd>
          </>
        ))}
      </dl>
      <h3>{help.rulesTitle}</h3>
      <Illustrated caption={help.rules.build} parts={[{ column: ["8H", "7C"] }, "arrow", { column: ["TD", "9S"] }]} />
      <Illustrated caption={help.rules.king} parts={[{ column: ["back", "KS", "QD"] }, "arrow", "empty"]} />
      <Illustrated caption={help.rules.draw} parts={[{ column: ["back"] }, "arrow", { fan: ["4C", "JD", "6S"] }]} />
      <p>{help.rules.back}</p>
      <h3>{help.controlsTitle}</h3>
      <ul class="points">
        {help.controls.map((point) => (
          <li>{point}</li>
        ))}
      </ul>
      <Button icon={Keyboard} action="keys" onClick={() => session.go({ name: "keys" })}>
        {keys.title}
      </Button>
      <Method />
      <h3>{help.tipsTitle}</h3>
      <TipsMeasure />
      <ol class="tips stack">
        {TIP_NUMBERS.map((tip) => (
          <TipTile tip={tip} />
        ))}
      </ol>
      <h3>{help.scoreTitle}</h3>
      <p>{help.score}</p>
      <h3>{help.oddsTitle}</h3>
      <p>{help.odds}</p>
      <h3>{help.historyTitle}</h3>
      <p>{help.history}</p>
      <small>{help.credit}</small>
    </Sheet>
  );
}

export function KeysSheet() {
  const { keys } = useText();
  return (
    <Sheet title={keys.title}>
      <p>{keys.about}</p>
      <dl class="terms">
        {keys.list.map(([key, meaning]) => (
          <>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </>
        ))}
      </dl>
    </Sheet>
  );
}
