import { expect, test } from "vitest";
import { forbiddenImports } from "../scripts/layers.js";

test.each([
  ["solver/search.ts", "../compact/state.ts", true],
  ["compact/state.ts", "../solver/search.ts", false],
  ["coach/judge/race.ts", "../review/luck.ts", true],
  ["coach/judge/race.ts", "../../messages/index.ts", false],
  ["cli/main.ts", "node:fs", true],
  ["rules/deal.ts", "node:fs", false],
  ["rules/deal.ts", "../../test/support.js", false],
  ["web/session/modes/own.ts", "../../storage/merge.ts", true],
  ["web/session/modes/own.ts", "preact/hooks", false],
  ["web/screens/hint/Hint.tsx", "../context.ts", true],
  ["web/screens/hint/Hint.tsx", "../review/Review.tsx", false],
  ["web/shell/Menu.tsx", "../screens/review/Review.tsx", true],
  ["unlisted/new.ts", "../rules/deal.ts", false],
  ["web/main.tsx", "../unlisted/new.ts", false],
])("may %s import %s? %s", (path, specifier, isAllowed) => {
  expect(forbiddenImports(path, `import { thing } from "${specifier}";`)).toEqual(isAllowed ? [] : [specifier]);
});

test.each([
  'import type { Game } from "../game/game.ts";',
  'import "../game/game.ts";',
  'export { createGame } from "../game/game.ts";',
  'export * from "../game/game.ts";',
  '/* 接龍 */ const later = () => import("../game/game.ts");',
])("the check sees %s", (source) => {
  expect(forbiddenImports("rules/deal.ts", source)).toEqual(["../game/game.ts"]);
});
