// Measures the page in Chromium at phone size. Usage: npm run bench:page -- [weight lighthouse move celebration idle memory history]
// With --list it only names those measures.
import { readdirSync, readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { launchOptions } from "../scripts/find-browser.js";
import { startSite } from "../scripts/site.js";
import { percentiles } from "./measures.js";

const DEBUG_PORT = 5254;
const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);
const WINNING_LINE = JSON.parse(readFileSync("test/data/deal-2-line.json", "utf8")).moves;
const LINE = WINNING_LINE.slice(0, 100);
const namesIn = (folder) => readdirSync(`src/web/table/art/${folder}`).map((name) => name.replace(".svg", ""));
const [BACKS, FELTS] = [namesIn("backs"), namesIn("felts")];

async function phone(settings = {}, prepare = async (_page) => {}, link = "#deal=2") {
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
    serviceWorkers: "block",
  });
  const page = await context.newPage();
  const stored = JSON.stringify({ version: 3, ...settings });
  await page.addInitScript((text) => (localStorage["jielong.settings"] ??= text), stored);
  await prepare(page);
  await page.goto(address + link);
  await page.waitForTimeout(2500);
  return { page, devtools: await context.newCDPSession(page) };
}

const gripOf = (page, selector) =>
  page.evaluate((css) => {
    const { x, y, width } = document.querySelector(css).getBoundingClientRect();
    return { x: x + width / 2, y: y + 8 };
  }, selector);

const DRAG_STEPS = 6;

/** A finger lands on the first point, slides through the others, and lifts. */
async function touch({ page, devtools }, [first, ...rest]) {
  const send = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", first);
  for (const point of rest) await send("touchMove", point);
  await page.waitForTimeout(60);
  await send("touchEnd");
  await page.waitForTimeout(300);
}

async function play(opened, moves) {
  for (const [card, to] of moves.map((move) => move.split("-"))) {
    const pile = to ? (to === "F" ? "foundation-S" : `column-${to}`) : "stock";
    const end = await gripOf(opened.page, `[data-pile=${pile}]`);
    const start = to ? await gripOf(opened.page, `[data-card="${card}"]`) : end;
    const slide = Array.from({ length: to ? DRAG_STEPS : 0 }, (_, step) => ({
      x: start.x + ((end.x - start.x) * (step + 1)) / DRAG_STEPS,
      y: start.y + ((end.y - start.y) * (step + 1)) / DRAG_STEPS,
    }));
    await touch(opened, [start, ...slide]);
  }
}

const KINDS_OF_WORK = {
  scriptStyleAndLayoutMs: ["EventDispatch", "FunctionCall", "RunMicrotasks", "TimerFire", "UpdateLayoutTree", "Layout"],
  paintMs: ["PrePaint", "Paint", "Layerize", "Commit"],
};

/** The thread's time inside any of the events, which may be nested, in milliseconds. */
function timeIn(events) {
  let [total, reached] = [0, 0];
  for (const { tts, tdur = 0 } of events.filter((event) => "tts" in event).sort((a, b) => a.tts - b.tts)) {
    total += Math.max(0, tts + tdur - Math.max(tts, reached));
    reached = Math.max(reached, tts + tdur);
  }
  return total / 1000;
}

/** The main thread's work for each move: from its touch to its first frame, and from there to the next touch. */
async function workPerMove(opened) {
  const { page, devtools } = opened;
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await browser.startTracing(page, { categories: ["devtools.timeline", "v8.execute"] });
  await play(opened, LINE);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  const played = await page.textContent(".reading-moves dd");
  if (Number(played) !== LINE.length) throw new Error(`only ${played} of ${LINE.length} moves were played`);

  const [downs, ups] = ["pointerdown", "pointerup"].map((type) =>
    traceEvents
      .filter(({ name, args }) => name === "EventDispatch" && args.data.type === type)
      .sort((a, b) => a.ts - b.ts),
  );
  const onMainThread = traceEvents.filter(({ pid, tid }) => pid === downs[0].pid && tid === downs[0].tid);
  const frames = onMainThread.filter(({ name }) => name === "Layerize").sort((a, b) => a.ts - b.ts);
  const timesOf = (names, isAnimation) =>
    LINE.map((move, index) => {
      const touch = (move === "D" ? downs : ups)[index];
      const drawn = frames.find(({ ts }) => ts > touch.ts).ts + 1;
      const [from, to] = isAnimation ? [drawn, downs[index + 1]?.ts ?? Infinity] : [touch.ts, drawn];
      return timeIn(onMainThread.filter(({ name, ts }) => names.includes(name) && ts >= from && ts < to));
    });
  const workOf = (isAnimation) =>
    Object.fromEntries(
      Object.entries(KINDS_OF_WORK).map(([kind, names]) => [kind, percentiles(timesOf(names, isAnimation))]),
    );
  return { untilDrawn: workOf(false), allFramesOfTheGlide: workOf(true) };
}

function backupOf(count) {
  const backup = JSON.parse(readFileSync("test/fixtures/backup-v1.json", "utf8"));
  const games = Array.from({ length: count }, (_, index) => ({
    ...backup.games[1],
    id: `bench-${index}`,
    endedAt: 1.7e12 + index * 1e6,
  }));
  const current = { ...backup.current, moves: "", cursor: 0 };
  return {
    name: "backup.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify({ ...backup, settings: { version: 1 }, current, games })),
  };
}

/** Milliseconds from a click on the button to the frame in which `selector` shows. */
const clickUntil = (button, selector) =>
  new Promise((resolve) => {
    const started = performance.now();
    const look = () =>
      document.querySelector(selector) ? resolve(performance.now() - started) : requestAnimationFrame(look);
    button.click();
    look();
  });

const FIGURE = /\b[JQK][CDHS]-[\w-]+\.svg$/;

const MEASURES = {
  /** All that is fetched before the first move, for each back and table, if the deal shows the seven heaviest court figures. */
  async weight() {
    const gzippedKB = {};
    for (const [index, back] of BACKS.entries()) {
      const look = { deck: "classic", back, felt: FELTS[index % FELTS.length], language: "zh-Hant" };
      const sizes = new Map();
      const { page } = await phone(look, (fresh) =>
        fresh.context().on("response", (response) => sizes.set(response.url(), response.body().then(gzipSync))),
      );
      for (const url of sizes.keys()) if (FIGURE.test(url)) sizes.delete(url);
      const figures = readdirSync("dist/site/assets")
        .filter((name) => FIGURE.test(name))
        .map((name) => gzipSync(readFileSync(`dist/site/assets/${name}`)))
        .sort((a, b) => b.length - a.length);
      const total = [...(await Promise.all(sizes.values())), ...figures.slice(0, 7)].reduce(
        (sum, { length }) => sum + length,
        0,
      );
      gzippedKB[`${back} on ${look.felt}`] = Math.round(total / 1000);
      await page.context().close();
    }
    return gzippedKB;
  },

  async lighthouse() {
    const { default: lighthouse } = await import("lighthouse");
    const run = await lighthouse(address, {
      port: DEBUG_PORT,
      onlyCategories: ["performance", "accessibility", "best-practices"],
    });
    const categories = Object.values(run?.lhr.categories ?? {});
    return Object.fromEntries(categories.map(({ id, score }) => [id, score && Math.round(100 * score)]));
  },

  move: async () => workPerMove(await phone()),

  /** The share of the screen's frames that are dropped in the first five seconds. */
  async celebration() {
    const dropped = {};
    for (const celebration of ["cascade", "dragon"]) {
      const { page, devtools } = await phone({ celebration }, undefined, `#deal=2&moves=${WINNING_LINE.slice(0, -1)}`);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
      await page.click("[data-action=finish]");
      await page.waitForSelector(".celebration > :is(canvas, .pearl)", { state: "attached" });
      const frames = await page.evaluate(async () => {
        let count = 0;
        for (const end = performance.now() + 5000; performance.now() < end; count++)
          await new Promise(requestAnimationFrame);
        return count;
      });
      dropped[celebration] = `${Math.max(0, Math.round(100 - frames / 3))}%`;
      await page.context().close();
    }
    return dropped;
  },

  async idle() {
    const countCallbacks = () => {
      globalThis.callbacks = 0;
      for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
        const schedule = window[name];
        window[name] = (callback, ...rest) =>
          schedule((...given) => ++globalThis.callbacks && callback(...given), ...rest);
      }
    };
    const opened = await phone({}, (fresh) => fresh.addInitScript(countCallbacks));
    const { page } = opened;
    const inFiveSeconds = async () => {
      const before = await page.evaluate(() => globalThis.callbacks);
      await page.waitForTimeout(5000);
      return page.evaluate((earlier) => globalThis.callbacks - earlier + document.getAnimations().length, before);
    };
    const clockStopped = await inFiveSeconds();
    await play(opened, ["D"]);
    await page.waitForTimeout(500);
    return { callbacksInFiveSeconds: { clockStopped, clockRunning: await inFiveSeconds() } };
  },

  async memory() {
    const { page, devtools } = await phone();
    const afterGames = {};
    for (let game = 1; game <= 200; game++) {
      for (const key of [...Array(9).fill("Space"), "h", "n", "Enter"]) await page.keyboard.press(key);
      if (game % 50 !== 0) continue;
      await page.waitForTimeout(1500);
      await devtools.send("HeapProfiler.collectGarbage");
      const [{ usedSize }, { nodes }] = [
        await devtools.send("Runtime.getHeapUsage"),
        await devtools.send("Memory.getDOMCounters"),
      ];
      afterGames[game] = { heapMB: Number((usedSize / 1e6).toFixed(2)), nodes };
    }
    return afterGames;
  },

  async history() {
    const results = {};
    for (const count of [1, 20_000]) {
      const opened = await phone();
      const { page } = opened;
      await page.click("[data-action=menu]");
      await page.click("[data-action=settings]");
      await page.setInputFiles("input[type=file]", backupOf(count), { timeout: 120_000 });
      await page.getByText("Imported").waitFor({ timeout: 120_000 });
      await page.goBack();
      await page.reload();
      await page.waitForTimeout(2500);
      const tableMs = await page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0].startTime);
      const statisticsMs = [];
      for (let time = 0; time < 5; time++) {
        await page.click("[data-action=menu]");
        statisticsMs.push(await page.$eval("[data-action=statistics]", clickUntil, ".figures"));
        await page.keyboard.press("Escape");
      }
      results[`${count} games`] = {
        tableMs,
        statisticsMs: percentiles(statisticsMs),
      };
      await page.context().close();
    }
    return results;
  },
};

const { values, positionals } = parseArgs({ allowPositionals: true, options: { list: { type: "boolean" } } });
if (values.list) {
  console.log(Object.keys(MEASURES).join(" "));
  process.exit();
}

const address = await startSite();
const options = launchOptions();
const browser = await chromium.launch({ ...options, args: [...options.args, `--remote-debugging-port=${DEBUG_PORT}`] });
for (const name of positionals.length > 0 ? positionals : Object.keys(MEASURES)) {
  console.log(name, JSON.stringify(await MEASURES[name]()));
  for (const context of browser.contexts()) await context.close();
}
await browser.close();
