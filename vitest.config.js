import { defineConfig } from "vitest/config";
import { simplifiedChinese } from "./scripts/simplified.js";

/** Vitest's wrapping of each import makes the searches several times slower, so the tests run the engine as it is built. */
const builtEngine = {
  name: "built-engine",
  enforce: "pre",
  async resolveId(source, importer) {
    const resolved = await this.resolve(source, importer);
    const built = resolved?.id.replace(/\/src\/((?:rules|game|compact|solver|coach)\/.*)\.ts$/, "/dist/$1.js");
    return built === resolved?.id ? null : built;
  },
};

export default defineConfig({
  plugins: [simplifiedChinese, builtEngine],
  test: {
    include: ["{src,test}/**/*.test.js"],
    setupFiles: "test/seed.js",
    maxWorkers: "100%",
    testTimeout: 240_000,
    server: { deps: { external: [/\/dist\//] } },
  },
});
