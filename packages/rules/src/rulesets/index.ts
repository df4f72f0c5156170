import type { Ruleset } from "../kit/index.ts";

export const RULESETS: readonly Ruleset[] = [];
