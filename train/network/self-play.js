import { Features } from "../../dist/coach/judge/network/features.js";
import { StretchSearch, turnUp, WON } from "../../dist/coach/judge/stretch-search.js";
import { ALL_TYPES, codesIn } from "../../dist/compact/bits.js";
import { Setup, State } from "../../dist/compact/state.js";

/** @import { Node } from "../../dist/coach/judge/stretch-search.js" */
/** @import { Learner } from "./learner.js" */

const PLAYING = { margin: 0.15, states: 6, statesWithoutEnd: 60 };
const GLANCING = { margin: 0, states: 4, statesWithoutEnd: 60 };
/** How many other ends are learnt beside the best. */
const RIVALS = 3;
/** How often play goes on from a rival, so that the network also meets the states that worse play leads to. */
const STRAYING = 0.05;

/**
 * Plays games by the network, and teaches it that a state is worth what the search finds one card later.
 * @param {Learner} learner
 * @param {() => number} random
 */
export function makeSelfPlay(learner, random) {
  const setup = new Setup();
  const features = new Features();
  const search = new StretchSearch(setup, (state) => {
    features.describe(state);
    return learner.score(features);
  });
  const state = new State(setup);
  /** @type {<T>(items: T[]) => T} */
  const anyOf = (items) => items[Math.floor(random() * items.length)];
  const bestChance = (/** @type {typeof PLAYING} */ effort) =>
    learner.chanceFor(search.run(state, effort)?.score ?? -Infinity);

  /** A copy that outlasts the search. @param {Node} node */
  function keep(node) {
    const copy = new State(setup);
    copy.copy(node.state);
    return { state: copy, column: node.column };
  }

  /** The best end and some rivals, mostly close ones. The one to play on from is last. */
  function pickEnds() {
    const picked = [];
    for (let index = 0; index < search.ends.length && picked.length <= RIVALS; index++) {
      picked.unshift(keep(search.ends[index]));
      while (random() < 0.4) index++;
    }
    return random() < STRAYING ? picked.reverse() : picked;
  }

  /** A state in mid-stretch, and another that the same choice offered. */
  function pickInnerStates() {
    const inner = [...new Set([...search.open, ...search.ends.map(({ parent }) => parent)])].filter(
      (node) => node?.parent,
    );
    const one = anyOf(inner);
    if (!one) return [];
    const other = inner.findLast((node) => node !== one && node?.parent === one.parent);
    return (other ? [one, other] : [one]).map(keep);
  }

  /** @param {ReturnType<typeof keep>[]} rivals @param {(column: number) => number} target */
  function teach(rivals, target) {
    for (const rival of rivals) {
      state.copy(rival.state);
      const chance = target(rival.column);
      features.describe(rival.state);
      learner.add(features, chance);
    }
    learner.closeGroup();
  }

  /** @param {import("../../dist/rules/position.js").Position} deal */
  return function play(deal) {
    search.run(state.load(deal), PLAYING);
    while (search.ends.length > 0 && search.ends[0].score < WON) {
      const { openA, openB, talonA, talonB } = search.ends[0].state;
      // Every rival turns up the same card, so that luck has no part in the differences between them.
      const card = anyOf(codesIn(ALL_TYPES & ~(openA | talonA), ALL_TYPES & ~(openB | talonB)));
      const ends = pickEnds();
      if (random() < 0.5) teach(pickInnerStates(), () => bestChance(GLANCING));
      teach(ends, (column) => {
        turnUp(state, column, card);
        return bestChance(PLAYING);
      });
    }
    return search.ends.length > 0;
  };
}
