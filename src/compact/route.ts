import { bitOf, codesIn, heightStep, TWIN_B } from "./bits.ts";
import { Outlook } from "./outlook.ts";
import { type Commit, cardIn, commitOf, goesUp, State } from "./state.ts";
import { landingOf } from "./walk.ts";

/** One card going to its foundation, or to whichever column takes it. */
export interface Hop {
  readonly code: number;
  readonly goesUp: boolean;
}

interface Stop {
  /** How many of the irreversible moves have been made. */
  readonly done: number;
  readonly heights: number;
  readonly hop: Hop | null;
  readonly from: Stop | null;
}

// Every card goes up once anyway, so that is free; one that comes down must also go up again.
const COST = { up: 0, across: 1, down: 2 };

/** Offers each way on from a stop, the most natural one last. */
function offerHops(
  stop: Stop,
  state: State,
  card: number | undefined,
  offer: (next: Stop, cost: number) => void,
): void {
  const go = (code: number, done: number, rise: number, cost: number) =>
    offer({ done, heights: stop.heights + rise * heightStep(code), hop: { code, goesUp: rise > 0 }, from: stop }, cost);
  const outlook = new Outlook();
  outlook.look(state, stop.heights);
  const looseUps = codesIn(outlook.upA & ~state.lockedA, outlook.upB & ~state.lockedB);
  const [safe] = looseUps.filter((code) => outlook.safe & bitOf(code)).sort((a, b) => (a & 31) - (b & 31));
  if (safe !== undefined) {
    go(safe, stop.done, 1, COST.up);
    return;
  }
  for (const code of codesIn(outlook.downA & ~outlook.safe, outlook.downB & ~outlook.safe))
    go(code, stop.done, -1, COST.down);
  for (const code of looseUps) go(code, stop.done, 1, COST.up);
  if (card === undefined) return;
  const [next, up] = card < TWIN_B ? [outlook.nextA, outlook.upA] : [outlook.nextB, outlook.upB];
  if (outlook.placeable & bitOf(card)) go(card, stop.done + 1, 0, COST.across);
  if ((state.isInTalon(card) ? next : up) & bitOf(card)) go(card, stop.done + 1, 1, COST.up);
}

/**
 * The cheapest way to move the cards of `path` in that order, with reversible moves only where they are needed. The search
 * pushes cards up and down freely; this shortest-path pass removes that to-and-fro. It ends where `isGoal` holds.
 */
export function cheapestRoute(root: State, path: readonly Commit[], isGoal: (heights: number) => boolean): Hop[] {
  const states = [root];
  for (const commit of path) {
    const next = new State(root.setup);
    next.follow(states.at(-1)!, commit);
    states.push(next);
  }
  const settled = new Set<number>();
  const byCost: Stop[][] = [[{ done: 0, heights: root.heights, hop: null, from: null }]];
  for (let cost = 0; cost < byCost.length; cost++) {
    const offer = (next: Stop, extra: number) => {
      byCost[cost + extra] ??= [];
      byCost[cost + extra]!.push(next);
    };
    for (let stop = byCost[cost]?.pop(); stop; stop = byCost[cost]!.pop()) {
      const key = (stop.done << 16) | stop.heights;
      if (settled.has(key)) continue;
      settled.add(key);
      if (stop.done === path.length && isGoal(stop.heights)) return hopsTo(stop);
      const commit = path[stop.done];
      offerHops(stop, states[stop.done]!, commit === undefined ? undefined : cardIn(commit), offer);
    }
  }
  throw new Error("The solver found moves that it cannot play.");
}

function hopsTo(goal: Stop): Hop[] {
  const hops: Hop[] = [];
  for (let stop: Stop | null = goal; stop?.hop; stop = stop.from) hops.push(stop.hop);
  return hops.reverse();
}

/** The fewest hops that end with this move and lead to the same state as it does, up to reversible moves. */
export function routeToMake(root: State, commit: Commit): Hop[] {
  const code = cardIn(commit);
  const goal = landingOf(root, commit);
  const stops = new Map<number, Stop>([[root.heights, { done: 0, heights: root.heights, hop: null, from: null }]]);
  for (const stop of stops.values()) {
    const offers: Stop[] = [];
    offerHops(stop, root, code, (next) => offers.unshift(next));
    const made = offers.filter(
      (next) =>
        next.done === 1 && landingOf(root, commitOf(code, next.heights !== stop.heights, stop.heights)) === goal,
    );
    const best = made.find((next) => next.hop?.goesUp === goesUp(commit)) ?? made[0];
    if (best) return hopsTo(best);
    for (const next of offers) if (next.done === 0 && !stops.has(next.heights)) stops.set(next.heights, next);
  }
  throw new Error("The solver found a move that it cannot play.");
}
