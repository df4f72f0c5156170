import type * as kit from "../../kit/index.ts";
import type { D20, ValuesOf } from "../d20/index.ts";
import type { TABLES } from "./tables.ts";

interface Own {
  load?: number;
  experience?: number;
  normalHuman?: boolean;
}

export interface Underworld extends D20 {
  draft: D20["draft"] & Own;
  sheet: D20["sheet"] & Own;
  tables: ValuesOf<typeof TABLES>;
}

export type Fighter = kit.Fighter<Underworld>;
export type Rules = kit.Rules<Underworld>;
export type Resolution = kit.Resolution<Underworld>;
