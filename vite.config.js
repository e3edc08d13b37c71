import { defineConfig } from "vite";
import { courtFigures } from "./scripts/court-figures.js";

export default defineConfig({
  root: "src/web",
  // Relative addresses let the site live under any path.
  base: "./",
  build: { outDir: "../../dist/site", emptyOutDir: true, assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  worker: { format: "es" },
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  plugins: [courtFigures()],
});
