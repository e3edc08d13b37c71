import { computed, signal, untracked } from "@preact/signals-core";
import { isStuck } from "../../../compact/stuck.ts";
import { beforeLastRealMove, goTo } from "../../../game/game.ts";
import type { Move } from "../../../rules/moves.ts";
import { faceDownCount, type Position } from "../../../rules/position.ts";
import type { LineKind, Solution } from "../../../solver/solve.ts";
import type { Engine } from "../../engine/engine.ts";
import { Task } from "../lifetime.ts";
import type { ModeContext, Play } from "./play.ts";
import type { Playback } from "./playback.ts";

const NODES = { quick: 20_000, finish: 50_000 };
const PATIENCE = { milliseconds: 20_000 };

/** Most positions are decided in a moment. The rest, and short lines, are worth a worker of their own. */
async function solveInTime(engine: Engine, signal: AbortSignal, position: Position, line: LineKind): Promise<Solution> {
  const quick = await engine.quick(signal, (tasks) => tasks.solve(position, { nodes: NODES.quick, line: "none" }));
  const isDone = quick.verdict === "unwinnable" || (quick.verdict === "winnable" && line === "none");
  return isDone ? quick : engine.long(signal, (tasks) => tasks.solve(position, { ...PATIENCE, line }));
}

/** How the game on the table stands: stuck, ready to finish, or as the solver sees it when asked. */
export class Analysis {
  /** It rests on no hidden card, so it is said only once the whole stock has been seen. */
  readonly isStuck = computed(
    () =>
      this.#play.unseenCards.value.length + this.#play.toName.value.length === 0 && isStuck(this.#play.position.value),
  );
  /** A line that wins, once every column is face up. Finish is offered only with one in hand. */
  readonly finish = signal<Task<Solution> | null>(null);
  /** What the player has asked about this position. */
  readonly question = signal<"verdict" | "solution" | null>(null);
  readonly verdict = signal<Task<Solution> | null>(null);
  /** For an unwinnable position, the move that made it so: 0 if it always was. */
  readonly lostAt = signal<number | null>(null);
  readonly #play: Play;

  constructor(
    { lifetime, engine, settings }: ModeContext,
    table: Play,
    playback: Playback,
    showSolution: (moves: readonly Move[]) => void,
  ) {
    this.#play = table;
    const isFree = computed(() => table.isPlayable.value && table.unknown.value.length === 0 && !playback.line.value);
    const isVerdictWanted = computed(
      () => isFree.value && (this.question.value !== null || settings.value.showVerdict),
    );
    lifetime.onChange(table.game, () => this.ask(null));

    lifetime.watch((run) => {
      const position = table.position.value;
      const solve = (signal: AbortSignal) =>
        engine.quick(signal, (tasks) => tasks.solve(position, { nodes: NODES.finish, line: "short" }));
      const isOffered = isFree.value && !table.isAlong && faceDownCount(position) === 0;
      this.finish.value = isOffered ? new Task(run, solve) : null;
    });

    lifetime.watch((run) => {
      const { steps, cursor } = table.game.value;
      const line = this.question.value === "solution" ? "short" : "none";
      const decide = async (signal: AbortSignal) => {
        const solution = await solveInTime(engine, signal, table.position.peek(), line);
        table.noteHelp();
        if (solution.verdict === "unwinnable") new Task(run, findLosingMove);
        return solution;
      };
      const findLosingMove = async (signal: AbortSignal) => {
        const positions = steps.slice(0, cursor + 1).map(({ position }) => position);
        this.lostAt.value = (await engine.long(signal, (tasks) => tasks.fateOf(positions, PATIENCE))).lostAt;
      };
      this.lostAt.value = null;
      this.verdict.value = isVerdictWanted.value ? new Task(run, decide) : null;
    });

    lifetime.watch(() => {
      const solution = this.question.value === "solution" ? this.verdict.value?.result.value : null;
      if (!solution?.moves.length) return;
      untracked(() => showSolution(solution.moves));
      this.ask(null);
    });
  }

  ask(question: "verdict" | "solution" | null): void {
    if (question) this.#play.notify(null);
    this.question.value = question;
  }

  rewind(lostAt: number): void {
    this.#play.change((game) => goTo(game, lostAt - 1));
    this.#play.notify({
      wording: ({ solver }) => solver.rewound(lostAt - 1),
      action: {
        label: ({ solver }) => (this.#play.isAlong ? solver.showLine : solver.watch),
        run: () => this.ask("solution"),
      },
      isLasting: true,
    });
  }

  readonly undoLastRealMove = (): void => this.#play.change((game) => goTo(game, beforeLastRealMove(game)));
}
