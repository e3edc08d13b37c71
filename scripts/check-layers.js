// Fails if a module in src/ has an import that layers.js does not allow.
import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { forbiddenImports } from "./layers.js";

const modules = readdirSync("src", { recursive: true }).filter((path) => /\.tsx?$/.test(path));

for (const path of modules.map((each) => each.replaceAll(sep, "/"))) {
  for (const specifier of forbiddenImports(path, readFileSync(`src/${path}`, "utf8"))) {
    console.error(`src/${path} may not import ${specifier}: see scripts/layers.js.`);
    process.exitCode = 1;
  }
}
