// Drag, tap, hint, reload, win, go back and have backups refused, in each engine named (default: all three).
// It leaves screenshots in test-results/.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { deal, play, solve } from "../../dist/index.js";
import { startSite } from "../../scripts/site.js";
import { ENGINES } from "./drivers.js";

const PATIENCE_MS = 30_000;
const address = await startSite();

function restingGrip(selector) {
  const element = document.querySelector(selector);
  if (!element || (element.closest("dialog") ?? element).getAnimations().length > 0) return null;
  const { x, y, width } = element.getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + 10) };
}

function handsOn(name, browser) {
  const until = async (script, argument) => {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(20)) {
      const result = await browser.run(script, argument);
      if (result) return result;
    }
    assert.fail(`${name} never showed ${argument}`);
  };
  const find = (selector) => until(restingGrip, selector);
  return {
    find,
    tap: async (selector) => browser.drag(await find(selector), await find(selector)),
    read: (words) => until((text) => document.querySelector("dialog")?.textContent.includes(text), words),
  };
}

async function mainFlow(name, browser) {
  const { find, tap } = handsOn(name, browser);
  await browser.open(`${address}#deal=12`);
  await tap("[data-card=JH]");
  await find("[data-card=JH][data-at=column-2]");
  await tap("[data-action=hint]");
  await find("[data-action=play-hint]");
  writeFileSync(`test-results/${name}.png`, await browser.screenshot());
  await browser.reload();
  for (const move of solve(play(deal(12), "JH-2")).moves) {
    const [card, to] = move.split("-");
    if (!to) await tap("[data-pile=stock]");
    else {
      const pile = to === "F" ? `foundation-${card[1]}` : `column-${to}`;
      await browser.drag(await find(`[data-card="${card}"]`), await find(`[data-pile=${pile}]`));
      await find(`[data-card="${card}"][data-at=${pile}], [data-status=won]`);
    }
  }
  await find("[data-status=won]");
}

/** A sheet outlasts a reload, and Back closes it. Back then leads from one linked game to the one before. */
async function goingBack(name, browser) {
  const { find, tap } = handsOn(name, browser);
  await browser.open(`${address}?back#deal=12`);
  await tap("[data-action=menu]");
  await find("dialog[open]");
  await tap("[data-action=help]");
  await find(".tips");
  await browser.reload();
  await find(".tips");
  await browser.run(() => history.back());
  await find("body:not(:has(dialog[open]))");
  await browser.run(() => location.assign("#deal=2"));
  await find("[data-card='8C']");
  await browser.run(() => history.back());
  await find("[data-card=JH][data-at=column-1]");
}

function pickFile(text) {
  const [picker, picked] = [document.querySelector("dialog input[type=file]"), new DataTransfer()];
  picked.items.add(new File([text], "backup.json"));
  picker.files = picked.files;
  picker.dispatchEvent(new Event("change"));
}

const backup = (parts) => `{"format":"jielong-backup",${parts}}`;
const NESTED = "[".repeat(200_000) + "]".repeat(200_000);

/** A backup is read in a worker, so each answer has to cross from there to the page. */
const BAD_BACKUPS = [
  ["{", "not JSON"],
  [backup('"version":99'), "format 99"],
  [NESTED, "not a Jielong backup"],
  [backup('"version":2,"games":7'), "“games”"],
  [backup(`"version":2,"games":[${NESTED}]`), "Set aside"],
];

async function refusals(name, browser) {
  const { find, tap, read } = handsOn(name, browser);
  await browser.open(`${address}?again#deal=12`);
  await tap("[data-action=menu]");
  await tap("[data-action=settings]");
  await find("[data-action=import]");
  for (const [text, words] of BAD_BACKUPS) {
    await browser.run(pickFile, text);
    await read(words);
  }
}

mkdirSync("test-results", { recursive: true });
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ENGINES)) {
  const browser = await ENGINES[name]();
  await mainFlow(name, browser)
    .then(() => goingBack(name, browser))
    .then(() => refusals(name, browser))
    .finally(browser.close);
  console.log(`${name}: passed`);
}
