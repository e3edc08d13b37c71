// What the thread pool runs. Each result is one line of `--json` output.
import { type Player, autoplay as playByHints } from "../coach/choose/autoplay.ts";
import { Workspace } from "../coach/workspace.ts";
import { openingOf, type Start } from "../game/start.ts";
import { publicSolution, type SolveRequest } from "../library/solution.ts";

const workspace = new Workspace();

function timed<Result>(work: () => Result): Result & { ms: number } {
  const started = performance.now();
  const result = work();
  return { ...result, ms: Number((performance.now() - started).toFixed(2)) };
}

export function solve({ start, request }: { start: Start; request: SolveRequest }) {
  const position = openingOf(start);
  return timed(() => ({ ...start, draw: position.draw, ...publicSolution(workspace, position, request) }));
}

export function autoplay({ start, player, habits }: { start: Start; player: Player; habits?: number }) {
  const position = openingOf(start);
  return timed(() => ({ ...start, draw: position.draw, ...playByHints(workspace, position, player, habits) }));
}
