import { defineConfig } from "vite";

/** The client library, as the one file that the root package exports. */
export default defineConfig({
  build: {
    lib: { entry: "src/client/index.ts", formats: ["es"], fileName: "client" },
    minify: false,
    outDir: "../../dist/library",
    emptyOutDir: true,
  },
});
