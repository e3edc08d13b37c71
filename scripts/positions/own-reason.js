// Whether what is said of an answer, and of the choice that tempts, is the habit's own reason.
import { faultBy } from "../../dist/coach/explain/fault.js";

/** For each habit, the purposes and the faults that speak of it. */
const OWN = {
  "safe-cards": { faults: ["needed-as-parent", "not-safe"] },
  "work-backwards": {
    purposes: ["free-with", "free-up", "free-king"],
    faults: ["spoils-plan"],
  },
  "look-first": { faults: ["too-soon"] },
  "split-runs": { purposes: ["split"] },
  borrow: { purposes: ["borrow"] },
  "keep-two": { purposes: ["keeps-playable"], faults: ["keeps-fewer"] },
  "dig-deep": { purposes: ["turns-up", "deeper"] },
  "from-the-back": { purposes: ["further-back"], faults: ["shifts-away", "shifts-more"] },
};

export function isOwnReason(habit, { comparison, reasons }) {
  const { purposes, faults } = OWN[habit];
  const fault = faultBy(habit, comparison) ?? comparison.cause;
  const purpose = reasons.find(({ code }) => !purposes || purposes.includes(code));
  if (!purpose || !fault || (faults && !faults.includes(fault.code))) return false;
  return habit !== "keep-two" || purpose.cards.length === 2;
}
