import { defineConfig } from "vite";
import manifest from "../../package.json" with { type: "json" };

export default defineConfig({
  // The workspace's packages are bundled. Libraries are not: they are the root package's dependencies.
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  build: {
    ssr: true,
    target: "node20",
    outDir: "../../dist/server",
    emptyOutDir: true,
    rolldownOptions: {
      input: { main: "src/main.ts", "trial-worker": "src/trials/worker.ts", "import-worker": "src/imports/worker.ts" },
      // Every chunk lies beside main.js, so that `import.meta.url` means the same folder in all of them.
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
});
