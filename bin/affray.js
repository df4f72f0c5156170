#!/usr/bin/env node
// Committed, unlike the build, so that a package manager can link the command before anything is built.
import { existsSync } from "node:fs";

const main = new URL("../dist/server/main.js", import.meta.url);

if (existsSync(main)) {
  await import(main.href);
} else {
  console.error("Affray has not been built yet. Run `npm run build` in its folder.");
  process.exitCode = 2;
}
