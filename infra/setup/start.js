import { setUp } from "./steps.js";

setUp();

// The server runs in this process, so that signals reach it. Unlike npm, pnpm passes on the `--` before the flags.
const flags = process.argv.splice(2).filter((flag) => flag !== "--");
process.argv.push("serve", ...flags);
await import(new URL("../../bin/affray.js", import.meta.url).href);
