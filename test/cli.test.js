import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, openSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { expect, onTestFinished, test } from "vitest";
import { addressesOf } from "../src/cli/serve.ts";
import { autoplay } from "../src/index.ts";
import { formatBoard } from "../src/rules/board-text.ts";
import { deal } from "../src/rules/deal.ts";
import { replay } from "../src/rules/moves.ts";
import { isWon } from "../src/rules/position.ts";
import { boardText, FORMAT_CASES, readTestFile, testFile } from "./support.js";

const MAIN = testFile("../dist/cli/main.js");

function node(args, input = "") {
  return new Promise((resolve) => {
    const child = execFile(process.execPath, args, { cwd: testFile("..") }, (error, out, err) =>
      resolve({ code: error?.code ?? 0, out, err }),
    );
    child.stdin.on("error", () => {}).end(input);
  });
}
const jielong = (line, input) => node([MAIN, ...line.split(" ")], input);
const json = async (line, input) =>
  (await jielong(`${line} --json`, input)).out
    .trim()
    .split("\n")
    .map((row) => JSON.parse(row));

async function started(line, main = MAIN) {
  const child = spawn(process.execPath, [main, ...line.split(" ")]);
  onTestFinished(() => child.kill());
  const [first] = await once(child.stdout, "data");
  return { child, first: String(first) };
}

test("a game is a number, a link, a file or standard input", async () => {
  const afterDraw = formatBoard(replay(deal(12, 1), ["D"]));
  expect((await jielong("deal 12 --draw 1 --moves D")).out).toBe(afterDraw);
  expect((await jielong("deal https://example.org/#deal=12&draw=1&moves=D")).out).toBe(afterDraw);
  expect((await jielong("deal test/boards/nearly-won.txt")).out).toBe(boardText("nearly-won"));
  expect((await jielong("deal -", `\ufeff${afterDraw.toLowerCase()}`)).out).toBe(afterDraw);
});

test("another program's deal is a game too, and standard error says how it was read", async () => {
  const [{ text, written }] = FORMAT_CASES;
  const said = "Read as: Green Felt number 1492773577. Draw 3 is assumed; use --draw 1 for the other.\n";
  expect(await jielong(`deal ${text.trim()}`)).toEqual({ code: 0, out: written, err: said });
  expect((await jielong("deal test/data/formats/kpat-2.in")).err).toBe("Read as: KPatience saved game. Draw 1.\n");
  const file = `# two deals\nGame: 37547\n${readTestFile("data/formats/deck-1.in")}`;
  expect(await json("solve -", file)).toMatchObject([
    { source: "shootme:37547", verdict: "winnable" },
    { source: "-#2", verdict: "winnable" },
  ]);
  expect(await jielong("deal -", file)).toMatchObject({ code: 2, err: expect.stringContaining("2 games") });
});

test("what a text says and the game does not keep is told", async () => {
  const { out, err } = await jielong("deal -", `From Ann\nPasses: 3\n${boardText("nearly-won")}`);
  expect(out).toBe(boardText("nearly-won"));
  expect(err).toMatch(/Board text.*\n.*“Passes: 3”.* ignored.*\nPassed over: “From Ann”/);
});

test("a board with unknown cards is printed and advised on, and gets no verdict", async () => {
  const whole = formatBoard(deal(1));
  const blanked = whole.replace(/<..>/g, "<??>");
  expect((await jielong("deal -", blanked)).out).toBe(blanked);
  expect(await json("hint -", blanked)).toEqual(await json("hint 1"));
  expect(await json("hint - --known", whole)).toMatchObject([{ chance: 0 }]);
  for (const command of ["solve", "autoplay", "review"])
    expect(await jielong(`${command} -`, blanked)).toEqual({
      code: 2,
      out: "",
      err: expect.stringMatching(/^jielong: 21 cards.*hint.*\n$/),
    });
});

test("solve writes a line a game, in input order, and sums up on standard error", async () => {
  const results = await json("solve 1..6 12 --jobs 2");
  expect(results.map((result) => result.deal)).toEqual([1, 2, 3, 4, 5, 6, 12]);
  expect(Object.keys(results[0])).toEqual(["deal", "draw", "verdict", "moves", "nodes", "ms"]);
  for (const result of results)
    expect(isWon(replay(deal(result.deal), result.moves))).toBe(result.verdict === "winnable");
  expect((await jielong("solve 1..2 8846 --nodes 100000")).err).toMatch(
    /^1 of 2 winnable \(50\.00%, 95% interval .*\); 1 undecided/,
  );
});

test("solve gives one game a short line and several a quick one, unless told otherwise", async () => {
  const [[one], [several], [quick], [none]] = await Promise.all(
    ["solve 30", "solve 30 1", "solve 30 --line quick", "solve 30 --line none"].map((line) => json(line)),
  );
  expect(one.moves.length).toBeLessThan(quick.moves.length);
  expect(several.moves).toEqual(quick.moves);
  expect(none).toMatchObject({ verdict: "winnable", moves: [] });
  expect((await jielong("solve 8846 --timeout 0.001")).out).toContain("unknown");
});

test("solve --grade grades only what is winnable", async () => {
  expect(await json("solve test/boards/nearly-won.txt test/boards/no-moves-left.txt --grade")).toMatchObject([
    { difficulty: "easy" },
    { difficulty: null },
  ]);
});

test("solve spells a line out for a real table, and its steps add up to the moves", async () => {
  const { out } = await jielong("solve 2 --line quick");
  const steps = [...out.matchAll(/^ *\d+\. (.*)$/gm)].map(([, step]) => step);
  const moves = steps.reduce((sum, step) => sum + Number(/^Draw (\d+) times/.exec(step)?.[1] ?? 1), 0);
  expect(out).toContain(`winnable in ${moves} moves`);
  expect(steps.length).toBeLessThan(moves);
  expect(steps).toContain("Turn the waste over");
  expect(steps.at(-1)).toMatch(/^Send up the King of \w+ from /);
  expect((await jielong("solve 2 --line quick --lang zh-Hant")).out).toMatch(/抽牌 \d 次.*收第 \d 欄的/s);
});

test("with moves, solve reports the position reached", async () => {
  expect(await json("solve 2 --moves D")).toMatchObject([
    { board: formatBoard(replay(deal(2), ["D"])), draw: 3, verdict: "winnable" },
  ]);
});

test("autoplay plays by the method, or by its first habits, as the library does", async () => {
  const played = await Promise.all(["", " --habits 0"].map((more) => json(`autoplay 5 --player method${more}`)));
  expect(played).toMatchObject([[autoplay(deal(5), "method")], [autoplay(deal(5), "method", { habits: 0 })]]);
  expect(played[0][0].moves).not.toEqual(played[1][0].moves);
  expect(await jielong("autoplay 5 --habits 2")).toMatchObject({
    code: 2,
    err: "jielong: --habits needs --player method.\n",
  });
  expect(await jielong("autoplay 5 --player method --habits 9")).toMatchObject({ code: 2, out: "" });
  expect(() => autoplay(deal(5), "tips", { habits: 2 })).toThrow(/options.habits/);
});

test("hint, autoplay and review answer as documented, in either language", async () => {
  expect(await json("hint test/boards/tallest-column.txt")).toEqual([
    {
      moves: ["AS-F"],
      followUp: [],
      tip: 2,
      habit: "safe-cards",
      reason: expect.stringContaining("Ace of spades"),
      chance: expect.any(Number),
    },
  ]);
  expect((await jielong("hint test/boards/tallest-column.txt --lang zh-Hant")).out).toContain("黑桃 A");
  expect((await jielong("deal 0 --lang zh-Hans")).err).toContain("“0”不是牌局编号");
  const [played] = await json("autoplay 5..5 --player tips");
  expect(played).toMatchObject({ deal: 5, draw: 3, won: isWon(replay(deal(5), played.moves)) });
  expect(await json("review test/boards/looks-safe-but-loses.txt --moves QH-F")).toMatchObject([
    { verdict: "unwinnable", lostAt: 1, moments: [{ move: 1 }] },
  ]);
});

test.each([
  ["deal 0", "not a deal number"],
  ["deal nowhere.txt", "not a deal number, a link or an existing file"],
  ["deal test", "Cannot read test"],
  ["deal -", "longer than the limit of 64 KiB"],
  ["solve 5..2", "runs backwards"],
  ["solve 1..2 --moves D", "needs a single game"],
  ["solve 1 --moves KS-F", "Move 1, KS-F, cannot be played"],
  ["solve #deal=1&draw=1 --draw 3", "is draw 1, but draw 3 was asked for"],
  ["solve 1 --jobs 0", "whole number from 1"],
  ["solve 1 --timeout soon", "number of seconds"],
  ["solve 1 --nodes 1.5", "whole number from 1"],
  ["solve 1 --line shortest", "short, quick, none"],
  ["slove 1", "unknown command"],
  ["solve 1 --jobs 0 --lang zh-Hant", "--jobs 只能是 1 到 256 的整數，不能是「0」"],
  ["--lang zh-Hant hint 1 --fast", "沒有「--fast」這個選項"],
  ["hint 1 --moves", "--moves needs a value"],
  ["hint 1 2", "hint takes one game"],
  ["hint", "A game is missing"],
])("%s exits with 2 and a one-line cause", async (line, cause) => {
  const { code, out, err } = await jielong(line, boardText("nearly-won") + " ".repeat(70_000));
  expect([code, out, err.trim().split("\n")]).toEqual([2, "", [expect.stringContaining(cause)]]);
});

test("an endless range starts printing, and a closed pipe or Ctrl-C ends it cleanly", async () => {
  const piped = await started("solve 1..4294967295 --json");
  expect(piped.first).toMatch(/^{"deal":1,/);
  piped.child.stdout.destroy();
  expect(await once(piped.child, "exit")).toEqual([0, null]);
  const interrupted = await started("solve 1..4294967295 --json");
  interrupted.child.kill("SIGINT");
  expect(await once(interrupted.child, "exit")).toEqual([130, null]);
});

test("the server serves the site and nothing outside it, and says when its port is taken", async () => {
  const { port } = new URL(/http\S+/.exec((await started("serve --port 0")).first)[0]);
  const statusOf = async (path) =>
    (await once(get({ host: "127.0.0.1", port, path }), "response"))[0].resume().statusCode;
  const paths = ["/", "/../index.js", "/%2e%2e/cli/main.js", "/..%2f..%2fpackage.json", "/%"];
  expect(await Promise.all(paths.map(statusOf))).toEqual([200, 404, 404, 404, 404]);
  expect(await jielong(`serve --port ${port}`)).toMatchObject({
    code: 2,
    err: expect.stringContaining("already in use"),
  });
});

function scratchFolder() {
  const folder = mkdtempSync(`${tmpdir()}/jielong-`);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test("the server compresses, and survives a bad range, and a file that is removed under it", async () => {
  const copy = scratchFolder();
  for (const name of ["dist", "package.json"]) cpSync(testFile(`../${name}`), `${copy}/${name}`, { recursive: true });
  symlinkSync(testFile("../node_modules"), `${copy}/node_modules`, "junction");
  const [address] = /http\S+/.exec((await started("serve --port 0", `${copy}/dist/cli/main.js`)).first);
  const statusOf = async (path, options) => (await fetch(address + path, options)).status;
  rmSync(`${copy}/dist/site/icon.svg`);
  expect(await statusOf("", { headers: { range: "bytes=10-5" } })).toBe(416);
  expect([await statusOf("icon.svg"), await statusOf("assets"), await statusOf("", { method: "POST" })]).toEqual([
    404, 404, 404,
  ]);
  expect(await statusOf("licenses.md")).toBe(200);
  const page = await fetch(address, { headers: { "accept-encoding": "gzip" } });
  expect(page.headers.get("content-encoding")).toBe("gzip");
});

test("a server on every address prints one that a phone can open", () => {
  const interfaces = {
    lo: [{ family: "IPv4", internal: true, address: "127.0.0.1" }],
    wifi: [{ family: "IPv4", internal: false, address: "192.0.2.7" }],
  };
  expect(addressesOf({ address: "0.0.0.0", port: 80 }, interfaces)).toEqual([
    "http://192.0.2.7:80/",
    "http://127.0.0.1:80/",
  ]);
  expect(addressesOf({ address: "::1", port: 80 }, interfaces)).toEqual(["http://[::1]:80/"]);
});

test.runIf(existsSync("/dev/full"))("a full disk is one line, not a stack trace", async () => {
  const child = spawn(process.execPath, [MAIN, "solve", "1..3", "--json"], {
    stdio: ["ignore", openSync("/dev/full", "w"), "pipe"],
  });
  const [said, [code]] = await Promise.all([child.stderr.toArray(), once(child, "exit")]);
  expect([code, said.join("")]).toEqual([1, expect.stringMatching(/^jielong: Cannot write.*\n$/)]);
});

test("a link's language is followed, its moves count towards the limit, and UTF-16 is told how to save", async () => {
  expect((await jielong("hint #deal=12&lang=zh-Hant")).out).toContain("紅心");
  expect((await jielong(`deal #deal=1&moves=D --moves ${Array(20_000).fill("D")}`)).err).toContain("at most 20,000");
  expect((await jielong("deal -", Buffer.from(`\ufeff${boardText("nearly-won")}`, "utf16le"))).err).toContain(
    "Save it as UTF-8",
  );
});

test("the check of the browsers' floor fails on script and style above it", async () => {
  const site = scratchFolder();
  const samples = {
    "a.js": "RegExp('(?<=a)b')",
    "b.js": "x.toSorted()",
    "c.js": "requestIdleCallback(x)",
    "d.css": "a:has(b){top:0}",
    "e.css": "a{height:1dvh}",
  };
  mkdirSync(`${site}/assets`);
  for (const [name, text] of Object.entries(samples)) writeFileSync(`${site}/assets/${name}`, text);
  const { code, err } = await node(["scripts/check-floor.js", site]);
  expect([code, Object.keys(samples).filter((name) => !err.includes(name))]).toEqual([1, []]);
});

test("the library's example prints what the docs say", async () => {
  const [, example, printed] = /```js\n(.*?)```.*?```text\n(.*?)```/s.exec(readTestFile("../docs/library.md"));
  expect(await node(["--input-type=module"], example)).toEqual({ code: 0, out: printed, err: "" });
});
