import { defineConfig } from "vite";

export default defineConfig({
  root: import.meta.dirname,
  base: "./",
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    outDir: "../../dist/client",
    emptyOutDir: true,
    // The content security policy allows no `data:` fonts or images.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
