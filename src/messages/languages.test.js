import { expect, test } from "vitest";
import { languageFor, MESSAGES } from "./index.ts";

test.each([
  ["zh-Hans", ["zh-CN", "zh_SG", "zh-my", "zh-Hans", "zh-Hans-HK"]],
  ["zh-Hant", ["zh", "zh-TW", "zh-HK", "zh-Hant", "zh-Hant-CN"]],
  ["en", ["en-SG", "fr", "zha"]],
])("%s is the language of %j", (language, tags) => {
  expect(tags.map(languageFor)).toEqual(tags.map(() => language));
});

test("Simplified Chinese has the mainland's script and words, and leaves a player's own text alone", () => {
  const { bar, problems } = MESSAGES["zh-Hans"];
  expect([bar.undo, bar.menu, MESSAGES["zh-Hant"].bar.undo]).toEqual(["撤销", "菜单", "復原"]);
  expect(problems["no-game-found"]({ text: "紅心" })).toMatch(/^“紅心”里找不到盘面、链接/);
});
