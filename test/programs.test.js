// Starts every benchmark and trainer, so that none rots while it is not needed.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { afterAll, expect, test } from "vitest";

const scratch = mkdtempSync(join(tmpdir(), "jielong-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const games = join(scratch, "games.jsonl");

/** The arguments of each program's smallest job, and something that it prints once that is done. */
const SMALLEST_JOBS = {
  "bench/coach.js": [["2..2"], /review .*wholeMs/],
  "bench/coach-games.js": [[games, "100001..100004", "--chance"], /thenWon/],
  "bench/judge.js": [["--blamed", "1", "--shuffles", "2"], /blamedDidWorse/],
  "bench/cuts.js": [["1..1", "--nodes", "50"], /upBeforeAcross/],
  "bench/lines.js": [["2", "--line", "quick"], /meanMoves: \d/],
  "bench/method.js": [["1..2"], /draw one +\d/],
  "bench/million.js": [[scratch, "1..3"], /undecided: 0/],
  "bench/page.js": [["--list"], /lighthouse/],
  "bench/ratings.js": [["1", "2"], /In order in \d of 1/],
  "bench/solver.js": [["1..3", "--baseline", "dist"], /nodes: \d/],
  "train/calibration.js": [[games, "--out", join(scratch, "fit.ts")], /curve: \[/],
  "train/network.js": [["--games", "20", "--out", join(scratch, "weights.ts")], /won: \d/],
  "train/line-estimate.js": [["3", "1"], /dealtCard: -?\d/],
  "train/move-order.js": [["2"], /digPerCard: -?\d/],
};

const modules = ["bench", "train"]
  .flatMap((folder) => readdirSync(folder).map((name) => `${folder}/${name}`))
  .filter((path) => path.endsWith(".js"));
const sources = modules.map((path) => readFileSync(path, "utf8")).join("\n");
/** A module that no other imports is a program. */
const programs = modules.filter(
  (path) => !new RegExp(`"(\\.|\\.\\./bench|\\.\\./train)/${basename(path)}"`).test(sources),
);

test("every program has a job here", () => {
  expect(programs.toSorted()).toEqual(Object.keys(SMALLEST_JOBS).toSorted());
});

test.each(Object.entries(SMALLEST_JOBS))("%s runs", (path, [given, printed]) => {
  const env = { ...process.env, FORCE_COLOR: "0" };
  const { status, stdout, stderr } = spawnSync(process.execPath, [path, ...given], { encoding: "utf8", env });
  expect(status, stderr).toBe(0);
  expect(stdout).toMatch(printed);
});
