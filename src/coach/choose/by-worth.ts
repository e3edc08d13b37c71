// The judge's own choice, for where the method's is not good enough.
import type { Move } from "../../rules/moves.ts";
import type { Decision } from "./decision.ts";
import type { Option } from "./option.ts";

/** A move that keeps this share of the chance is as good as the best, so the easier of the two is played. */
const AS_GOOD = 0.997;

/** Each click on the way to the easiest move only makes it easier still, so hints cannot dither between two. */
const easiestFirst = (a: Option, b: Option): number =>
  Math.sign(b.digs) - Math.sign(a.digs) || a.moves.length - b.moves.length;

/** The easiest move of the judge's best way that gives nothing away, or a draw. There must be an option. */
export function movesByWorth(decision: Decision): readonly Move[] {
  const { chance, way } = decision.worth();
  const options = [...decision.options].sort(easiestFirst);
  const onTheWay = options.filter(({ card }) => way.length === 0 || way.includes(card));
  const choicesAmong = (some: readonly Option[]) => [
    ...some.map(({ moves }) => moves),
    ...(decision.unseen > 0 ? [["D"] as const] : []),
  ];
  const chanceAfter = (moves: readonly Move[]) => decision.worth(moves).chance;
  return (
    choicesAmong(onTheWay).find((each) => chanceAfter(each) >= AS_GOOD * chance) ??
    choicesAmong(options).reduce((best, each) => (chanceAfter(each) > chanceAfter(best) ? each : best))
  );
}
