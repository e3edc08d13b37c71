// Fails if the built site uses script or style that a browser in package.json's `browserslist` lacks.
// Usage: node scripts/check-floor.js [folder]
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import doiuse from "doiuse";
import { Linter } from "eslint";
import compat from "eslint-plugin-compat";
import esX from "eslint-plugin-es-x";
import postcss from "postcss";

const { browserslist: browsers } = JSON.parse(readFileSync("package.json", "utf8"));
const folder = process.argv[2] ?? "dist/site";

const SCRIPT_RULES = [
  // The floor has all of ES2022 but for lookbehind and static blocks.
  esX.configs["flat/restrict-to-es2022"],
  compat.configs["flat/recommended"],
  {
    // The page calls `vibrate` only where there is one.
    settings: { browsers, lintAllEsApis: true, ignoreConditionalChecks: true, polyfills: ["navigator.vibrate"] },
    rules: {
      ...Object.fromEntries(
        ["toreversed", "tosorted", "tospliced"].map((name) => [
          `es-x/no-array-prototype-${name}`,
          ["error", { aggressive: true }],
        ]),
      ),
      "es-x/no-array-prototype-findlast-findlastindex": "off",
      "es-x/no-regexp-lookbehind-assertions": "error",
      "es-x/no-class-static-block": "error",
      "no-restricted-properties": [
        "error",
        ...["any", "timeout"].map((property) => ({ object: "AbortSignal", property })),
      ],
    },
  },
];

/** Each is missing only where it has no use (touch on a Mac, a cursor on a phone), or is a nicety. */
const HARMLESS_STYLES = [
  "css-touch-action",
  "css3-cursors-grab",
  "css-resize",
  "css-scrollbar",
  "css-overscroll-behavior",
  "extended-system-fonts",
];

function faultsInScript(text) {
  return new Linter().verify(text, SCRIPT_RULES).map(({ message }) => message);
}

async function faultsInStyle(text) {
  const faults = [];
  const onFeatureUsage = ({ featureData }) =>
    featureData.missing && faults.push(`${featureData.title}: ${featureData.missing}`);
  await postcss([doiuse({ browsers, ignore: HARMLESS_STYLES, onFeatureUsage })]).process(text, { from: undefined });
  return faults;
}

for (const name of readdirSync(folder, { recursive: true })) {
  const check = { js: faultsInScript, css: faultsInStyle }[name.split(".").at(-1)];
  for (const fault of new Set(await check?.(readFileSync(join(folder, name), "utf8")))) {
    console.error(`${name}: ${fault}`);
    process.exitCode = 1;
  }
}
