import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["{src,test}/**/*.test.js"], setupFiles: "test/seed.js", testTimeout: 120_000 },
});
