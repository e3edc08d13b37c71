import { describe, expect, test } from "vitest";
import { withFigures } from "../../../bench/method-page.js";
import { readTestFile } from "../../../test/support.js";
import { percent } from "../../messages/numbers.ts";
import { deal } from "../../rules/deal.ts";
import { FIGURES } from "./figures.ts";
import { HABITS } from "./habits.ts";
import { methodPlayer, playThrough } from "./play.ts";

const SAMPLE = Array.from({ length: 200 }, (_, index) => index + 1);
const winsOf = (habits, draw = 3) =>
  SAMPLE.filter((number) => playThrough(deal(number, draw), methodPlayer(habits, draw)).won).length;

describe("the figures", () => {
  test("are of the method as it plays today: when these counts change, run `node bench/method.js --write`", () => {
    expect([winsOf([]), winsOf(HABITS), winsOf(HABITS, 1)]).toEqual([9, 70, 128]);
  });

  test("show at least 35% won, and every habit worth a point", () => {
    expect(FIGURES).toMatchObject({ firstDeal: 1, deals: 10_000 });
    expect(FIGURES.method).toBeGreaterThanOrEqual(3500);
    expect(HABITS.filter((habit) => FIGURES.method - FIGURES.without[habit] < 100)).toEqual([]);
  });

  test("are those of docs/method.md, whose habits are in the help's words (`vitest -u` rewords it)", async () => {
    const page = readTestFile("../docs/method.md");
    expect(page.match(/<!-- end -->/g)).toHaveLength(4);
    await expect(withFigures(page, FIGURES)).toMatchFileSnapshot("../../../docs/method.md");
  });

  test.each(["README.md", "README.zh-TW.md"])("are those of %s", (file) => {
    const shown = [...readTestFile(`../${file}`).matchAll(/\| (\d+%) +\|/g)].map(([, rate]) => rate);
    expect(shown).toEqual(HABITS.map((habit) => percent(FIGURES.upTo[habit] / FIGURES.deals)));
  });
});
