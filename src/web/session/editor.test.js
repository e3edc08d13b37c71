import fc from "fast-check";
import { expect, test } from "vitest";
import { workspace } from "../../../test/engine.js";
import { glanceAt, tapsFor } from "../../../test/typist.js";
import { autoplay } from "../../coach/choose/autoplay.ts";
import { cardsIn, DRAFT_PILES, draftOf, emptyDraft, faceDownIn, leftOver } from "../../game/draft.ts";
import { hiding, placesOf, unknownCards, withLastCard } from "../../rules/board.ts";
import { formatBoard, readBoard } from "../../rules/board-text.ts";
import { DECK } from "../../rules/cards.ts";
import { deal } from "../../rules/deal.ts";
import { replay } from "../../rules/moves.ts";
import { mersenneTwister } from "../../rules/random.ts";
import { Editor } from "./editor.ts";

/** The table after this share of the moves that the method makes in a deal. */
function realTable(number, share, draw = 3) {
  const { moves } = autoplay(workspace, deal(number, draw), "method");
  return replay(deal(number, draw), moves.slice(0, Math.floor(share * moves.length)));
}

function opened(draft = emptyDraft(3)) {
  const finished = [];
  return { editor: new Editor({ draft, keep() {}, finish: (board) => finished.push(board) }), finished };
}

const draftIn = (editor) => editor.entry.value.draft;
const countStock = (editor, cards) =>
  editor.answer({ buried: draftIn(editor).stock.length + leftOver(draftIn(editor)) - cards });

const tapCount = (editor, cards) =>
  editor.setFaceDown(editor.entry.value.onward ?? editor.entry.value.spot.pile, cards);

function entered(taps) {
  const { editor, finished } = opened();
  const count = (cards) => (editor.isAgreeing.value ? countStock(editor, cards) : tapCount(editor, cards));
  for (const [what, which] of taps) ({ ...editor, card: editor.put, count })[what](which);
  return finished[0];
}

test("a table half way through a game takes at most 35 taps on average", () => {
  const counts = Array.from({ length: 200 }, (_, index) => {
    const glance = glanceAt(realTable(index + 1, 0.5));
    const taps = tapsFor(glance);
    expect(entered(taps)).toEqual(withLastCard(glance));
    return taps.length;
  });
  expect(counts.reduce((sum, each) => sum + each) / counts.length).toBeLessThanOrEqual(35);
});

/** Taps a key, and checks that the card goes to the chosen pile and nowhere else, or is refused and changes nothing. */
function tapCard(editor, card) {
  const before = editor.entry.value;
  editor.put(card);
  const { draft, spot } = editor.entry.value;
  if (editor.objection.value) return expect(editor.entry.value).toBe(before);
  const { pile, index, isGap } = before.spot;
  const othersIn = (each) => String(DRAFT_PILES.map((other) => other !== pile && cardsIn(each, other).join("-")));
  expect([spot.pile, othersIn(draft)]).toEqual([pile, othersIn(before.draft)]);
  if (pile === "foundations") expect(cardsIn(draft, pile)).toContain(card);
  else expect(cardsIn(draft, pile)).toEqual(cardsIn(before.draft, pile).toSpliced(index, isGap ? 0 : 1, card));
}

/** Presses any control that is on the screen. */
function slip(editor, below) {
  const { draft, spot } = editor.entry.value;
  const pile = DRAFT_PILES[below(DRAFT_PILES.length)];
  const [index, { length }] = [below(cardsIn(draft, pile).length + 1), cardsIn(draft, pile)];
  const anyCard = () => tapCard(editor, DECK[below(DECK.length)]);
  const slips = [
    anyCard,
    anyCard,
    () => editor.select({ pile, index, isGap: index === length }),
    () => tapCount(editor, below(7)),
    () => spot.index >= faceDownIn(draft, spot.pile) && editor.insert(),
    ...["next", "undo", "remove", "putUnknown", "done"].map((name) => editor[name]),
  ];
  for (let left = 1 + below(3); left > 0; left--) {
    slips[below(slips.length)]();
    if (editor.entry.value.spot !== spot) break;
  }
}

/** Mends the first thing in a pile that differs from the table, as a player who compares the two would. */
function mend(editor, pile, wanted) {
  const choose = (where, index) =>
    editor.select({ pile: where, index, isGap: index === cardsIn(draftIn(editor), where).length });
  const [have, want] = [cardsIn(draftIn(editor), pile), cardsIn(wanted, pile)];
  if (faceDownIn(draftIn(editor), pile) !== faceDownIn(wanted, pile)) {
    editor.selectPile(pile);
    return tapCount(editor, faceDownIn(wanted, pile));
  }
  const index = [...want, undefined].findIndex((card, at) => card !== have[at]);
  const isDown = index < faceDownIn(wanted, pile);
  choose(pile, index);
  if (index === want.length || (!isDown && have[index + 1] === want[index])) return editor.remove();
  if (!isDown && have[index] === want[index + 1]) editor.insert();
  if (want[index] === null) return editor.putUnknown();
  tapCard(editor, want[index]);
  // The refusal says where the card in the way is.
  const objection = editor.objection.value;
  if (!objection) return;
  const card = objection.lower ?? objection.card;
  const isInTheWay = (each) => (objection.pile === "foundations" ? each[1] === card[1] : each === card);
  choose(objection.pile, cardsIn(draftIn(editor), objection.pile).findIndex(isInTheWay));
  editor.remove();
}

test("a real table, entered in any order with any slips and corrections, ends as exactly that table", () => {
  const ends = (number, share, draw, knownShare, isCorrection, seed) => {
    const next = mersenneTwister(seed);
    const below = (count) => next() % count;
    const real = realTable(number, share / 100, draw);
    const unknown = unknownCards(glanceAt(real)).filter(() => below(100) >= knownShare);
    const table = hiding(real, unknown);
    const wanted = draftOf(table);
    const { editor, finished } = opened(
      isCorrection ? draftOf(glanceAt(realTable(number, below(100) / 100))) : undefined,
    );
    const differs = (pile) =>
      faceDownIn(draftIn(editor), pile) !== faceDownIn(wanted, pile) ||
      JSON.stringify(cardsIn(draftIn(editor), pile)) !== JSON.stringify(cardsIn(wanted, pile));
    for (
      let turn = 0, wrong = DRAFT_PILES.filter(differs);
      wrong.length > 0;
      turn++, wrong = DRAFT_PILES.filter(differs)
    ) {
      expect(turn).toBeLessThan(500);
      if (turn < 100 && below(4) === 0) slip(editor, below);
      else mend(editor, wrong[below(wrong.length)], wanted);
      const cards = placesOf(draftIn(editor)).filter(Boolean);
      expect(new Set(cards).size).toBe(cards.length);
    }
    editor.done();
    countStock(editor, table.stock.length);
    editor.answer({ draw });
    editor.agree();
    expect(finished).toEqual([withLastCard(table)]);
    expect(readBoard(formatBoard(finished[0]))).toEqual(finished[0]);
  };
  const evenly = (min, max) => fc.noBias(fc.integer({ min, max }));
  const known = fc.constantFrom(0, 40, 100);
  fc.assert(fc.property(evenly(1, 1e9), evenly(0, 99), fc.constantFrom(3, 1), known, fc.boolean(), fc.nat(), ends), {
    numRuns: Number(process.env.FUZZ_RUNS ?? 150),
  });
});

test("nothing is handed over until the draft has no fault and the stock has been counted", () => {
  const { editor, finished } = opened(draftOf(glanceAt(deal(12))));
  const faultAtDone = () => {
    editor.done();
    editor.agree();
    return editor.fault.value?.code;
  };
  editor.selectPile(7);
  tapCount(editor, 5);
  expect(faultAtDone()).toBe("too-few");
  editor.undo();
  editor.select({ pile: 3, index: 2, isGap: false });
  editor.remove();
  expect([editor.fault.value, faultAtDone()]).toEqual([null, "nothing-face-up"]);
  editor.undo();
  editor.selectPile("waste");
  editor.putUnknown();
  expect(faultAtDone()).toBe("top-unknown");
  editor.put("AC");
  expect([faultAtDone(), editor.isAgreeing.value, finished]).toEqual([undefined, true, []]);
});
