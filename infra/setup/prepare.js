import { setUp } from "./steps.js";

// pnpm runs `prepare` in the middle of its own install, where a second one would fight it over the lockfile.
const { npm_lifecycle_event: script, npm_config_user_agent: manager } = process.env;
if (script !== "prepare" || !manager?.startsWith("pnpm/")) setUp();
