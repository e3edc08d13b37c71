import { expect, test } from "vitest";
import { verdictOf } from "../../test/engine.js";
import { deal } from "../rules/deal.ts";
import { FIRST_DEALS } from "./first-deals.ts";

test.each([3, 1])("every deal for a first visit is winnable in draw %i", (draw) => {
  expect(FIRST_DEALS.filter((number) => verdictOf(deal(number, draw)) !== "winnable")).toEqual([]);
});
