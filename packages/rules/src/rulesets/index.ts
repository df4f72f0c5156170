import type { Ruleset } from "../kit/index.ts";
import { holmes } from "./holmes/index.ts";

export const RULESETS: readonly Ruleset[] = [holmes];
