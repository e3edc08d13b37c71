// Which folder of src/ may import which. docs/architecture.md says what each is for.
import { posix } from "node:path";
import { parseSync } from "vite";

const ENGINE = ["rules", "game", "formats", "compact", "solver", "coach", "messages"];
const PREACT = ["preact", "@preact/signals", "lucide-preact"];
const UNDER_SCREENS = [...ENGINE, "web/ui", "web/table", "web/storage", "web/engine", "web/session", ...PREACT];

/**
 * Each layer, with the layers and packages that it may import besides itself. A file belongs to the last row that holds
 * it, and a star makes a layer of each folder.
 */
const ALLOWED = {
  rules: [],
  game: ["rules"],
  formats: ["rules", "game", "valibot", "@rgrove/parse-xml"],
  compact: ["rules"],
  solver: ["rules", "compact"],
  coach: ["rules", "game", "compact", "solver", "glicko2-lite"],
  messages: ENGINE,
  library: ENGINE,
  "index.ts": [...ENGINE, "library"],
  cli: [...ENGINE, "library", "node", "commander", "cli-progress", "compression", "serve-static", "tinypool"],
  web: [...UNDER_SCREENS, "web/screens", "web/shell"],
  "web/ui": PREACT,
  "web/table": ["rules", "messages", "web/ui", ...PREACT, "virtual"],
  "web/storage": [...ENGINE, "@preact/signals-core", "idb-keyval", "valibot"],
  "web/engine": [...ENGINE, "web/storage", "comlink"],
  "web/session": [...ENGINE, "web/storage", "web/engine", "@preact/signals-core", "valibot"],
  "web/screens": UNDER_SCREENS,
  "web/screens/*": [...UNDER_SCREENS, "web/screens"],
  "web/shell": [...UNDER_SCREENS, "web/screens", "web/screens/*"],
};

/** The row of the table that holds a path within src/, if any does, and the layer's own folder. */
function layerOf(path) {
  const folderIn = (row) => new RegExp(`^${row.replace("*", "[^/]+(?=/)")}(?=/|$)`).exec(path)?.[0];
  const row = Object.keys(ALLOWED).findLast(folderIn);
  return { row, folder: row && folderIn(row) };
}

/** `preact` for `preact/hooks`, and `node` for `node:fs`. */
const packageOf = (specifier) => /^(@[^/]+\/)?[^/:]+/.exec(specifier)[0];

/** All that a module names in an import or export, of types too, whether at once or on demand. */
function specifiersIn(path, source) {
  const { staticImports, staticExports, dynamicImports } = parseSync(path, source).module;
  const named = [...staticImports, ...staticExports.flatMap(({ entries }) => entries)];
  return new Set([
    ...named.flatMap(({ moduleRequest }) => moduleRequest?.value ?? []),
    ...dynamicImports.map(({ moduleRequest: { start, end } }) => source.slice(start + 1, end - 1)),
  ]);
}

/** The imports that the table does not allow, in the module at this path within src/. */
export function forbiddenImports(path, source) {
  const own = layerOf(path);
  const allowed = ALLOWED[own.row] ?? [];
  return [...specifiersIn(path, source)].filter((specifier) => {
    if (!specifier.startsWith(".")) return !allowed.includes(packageOf(specifier));
    const { row, folder } = layerOf(posix.join(posix.dirname(path), specifier));
    return !row || (folder !== own.folder && !allowed.includes(row));
  });
}
