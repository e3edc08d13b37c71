import { expect, test } from "vitest";
import { verdictOf, workspace } from "../../../test/engine.js";
import { deal } from "../../rules/deal.ts";
import { findDeal, gradeOf } from "./difficulty.ts";

test.each([
  [5, "easy"],
  [9, "medium"],
  [2, "hard"],
])("deal %i is %s", (number, grade) => {
  expect(gradeOf(workspace, deal(number))).toBe(grade);
  expect(findDeal(workspace, number, 3, grade)).toBe(number);
});

test("the search for a deal passes over those of another grade", () => {
  expect(findDeal(workspace, 2, 3, "easy")).toBe(5);
});

test("the search for a deal passes over those that cannot be won", () => {
  expect([verdictOf(deal(1)), findDeal(workspace, 1, 3, "any")]).toEqual(["unwinnable", 2]);
});
