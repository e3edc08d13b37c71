import { expect, test } from "vitest";
import { verdictOf, workspace } from "../../../test/engine.js";
import { deal } from "../../rules/deal.ts";
import { autoplay } from "./autoplay.ts";
import { findDeal, gradeOf } from "./difficulty.ts";

const wins = (number, player) => autoplay(workspace, deal(number), player).won;

test.each([
  ["easy", { tips: true, coach: true }],
  ["medium", { tips: true, coach: false }],
  ["medium", { tips: false, coach: true }],
  ["hard", { tips: false, coach: false }],
])("a winnable deal is %s when the wins are %j", (grade, { tips, coach }) => {
  const fits = (each) =>
    wins(each, "tips") === tips && verdictOf(deal(each)) === "winnable" && wins(each, "coach") === coach;
  const number = Array.from({ length: 300 }, (_, index) => index + 1).find(fits);
  expect(gradeOf(workspace, deal(number))).toBe(grade);
  expect(findDeal(workspace, number, 3, grade)).toBe(number);
});

test("the search for a deal passes over those that cannot be won", () => {
  expect([verdictOf(deal(1)), findDeal(workspace, 1, 3, "any")]).toEqual(["unwinnable", 2]);
});
