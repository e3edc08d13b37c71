import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { courtFigures } from "./scripts/court-figures.js";
import { simplifiedChinese } from "./scripts/simplified.js";

const POLICY = [
  "default-src 'none'",
  // Safari 15.4 has no worker-src, and asks child-src instead.
  ...["script", "style", "worker", "child", "manifest", "connect"].map((kind) => `${kind}-src 'self'`),
  // A picture that the player brings is shown from the device's memory.
  "img-src 'self' blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** In the page itself, so that it holds on any host. The dev server injects styles, so it goes without. */
const contentSecurityPolicy = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: () => [{ tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } }],
};

const offline = VitePWA({
  // A new version waits until every tab has closed, so it never interrupts a game.
  registerType: "prompt",
  injectRegister: false,
  workbox: {
    globPatterns: ["**/*.{html,js,css,svg}"],
    // The game has one page, and the host's other pages are not its to answer for.
    navigateFallback: null,
    ignoreURLParametersMatching: [/.*/],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
  includeManifestIcons: false,
  manifest: {
    name: "接龍 Jielong",
    short_name: "接龍 Jielong",
    description: "Klondike Solitaire with a coach that never peeks",
    theme_color: "#0c2b20",
    background_color: "#0c2b20",
    categories: ["games"],
    icons: [
      { src: "icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  },
});

export default defineConfig({
  root: "src/web",
  // Relative addresses let the site live under any path.
  base: "./",
  build: {
    target: ["safari15.4", "ios15.4", "chrome100", "firefox115"],
    license: { fileName: "licenses.md" },
    outDir: "../../dist/site",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  worker: { format: "es" },
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  plugins: [courtFigures(), simplifiedChinese, contentSecurityPolicy, offline],
});
