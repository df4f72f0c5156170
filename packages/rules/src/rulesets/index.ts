import type { Ruleset } from "../kit/index.ts";
import { adnd2e } from "./adnd2e/index.ts";
import { holmes } from "./holmes/index.ts";
import { mls } from "./mls/index.ts";
import { thranconia } from "./thranconia/index.ts";
import { underworld } from "./underworld/index.ts";

export const RULESETS: readonly Ruleset[] = [mls, holmes, thranconia, underworld, adnd2e];
