// Builds the library, the command line and the site into dist/. With --if-stale, only when a source is newer.
import { execSync } from "node:child_process";
import { appendFileSync, chmodSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { writeSimplified } from "./simplified.js";

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));

const sources = [...filesIn("src"), ...filesIn("scripts"), "vite.config.js", "package-lock.json"];
const isFresh = sources.every((path) => modified(path) < modified("dist/site/index.html"));

/** What the site holds besides the modules that Vite lists. */
const otherLicences = () => `
## Workbox, in sw.js (MIT)

${readFileSync("node_modules/workbox-core/LICENSE", "utf8")}
## The court figures (CC0)

By Adrian Kennard, who has dedicated them to the public domain.

## Jielong (MIT)

${readFileSync("LICENSE", "utf8")}`;

if (!(isFresh && process.argv.includes("--if-stale"))) {
  rmSync("dist", { recursive: true, force: true });
  execSync("tsc -p src/cli && vite build --logLevel warn", { stdio: "inherit" });
  writeSimplified();
  chmodSync("dist/cli/main.js", 0o755);
  appendFileSync("dist/site/licenses.md", otherLicences());
}
