import { typedFlags } from "./flags.js";
import { setUp } from "./steps.js";

const flags = typedFlags(process.argv.splice(2));
setUp();

// The server runs in this process, so that signals reach it.
process.argv.push("serve", ...flags);
await import(new URL("../../bin/affray.js", import.meta.url).href);
