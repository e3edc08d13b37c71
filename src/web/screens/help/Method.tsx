import { FIGURES } from "../../../coach/method/figures.ts";
import { HABITS } from "../../../coach/method/habits.ts";
import { ladderOf, type Tip } from "../../../coach/method/ladder.ts";
import { METHOD_MESSAGES } from "../../../messages/method.ts";
import { percent } from "../../../messages/numbers.ts";
import { useLanguage } from "../context.ts";

const LADDER = ladderOf(FIGURES);

const useMethodText = () => METHOD_MESSAGES[useLanguage()];

export function Method() {
  const text = useMethodText();
  const { deals, rates, rungs } = LADDER;
  return (
    <>
      <h3>{text.title}</h3>
      <p>{text.about(rates.noHabit, rates.method, deals)}</p>
      <ol class="habits stack">
        {rungs.map(({ habit, rate, worth }) => (
          <li class="tile stack tight">
            <h4>{text.habits[habit].name}</h4>
            <p>{text.habits[habit].sentence}</p>
            <small>{text.habits[habit].why}</small>
            <div class="meter" style={{ "--filled": percent(rate / rates.method) }} />
            <small>{text.rung(rate, worth)}</small>
          </li>
        ))}
      </ol>
      <p>{text.drawOne(rates.drawOne)}</p>
    </>
  );
}

export const TipsMeasure = () => <p>{useMethodText().tipsMeasure}</p>;

export function TipWorth({ tip }: { tip: Tip }) {
  const text = useMethodText();
  const { habit, worth } = LADDER.tip(tip);
  return <small>{text.tip(worth, HABITS.indexOf(habit) + 1, text.habits[habit].name)}</small>;
}
