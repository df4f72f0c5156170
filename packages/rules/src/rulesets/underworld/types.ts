import type { Static } from "@sinclair/typebox";
import type * as kit from "../../kit/index.ts";
import type { D20, ValuesOf } from "../d20/index.ts";
import type { CompletedSheet, SheetSchema } from "./schemas.ts";
import type { TABLES } from "./tables.ts";

export interface Underworld extends D20 {
  draft: Static<typeof SheetSchema>;
  sheet: Static<typeof CompletedSheet>;
  tables: ValuesOf<typeof TABLES>;
}

export type Fighter = kit.Fighter<Underworld>;
export type Rules = kit.Rules<Underworld>;
export type Resolution = kit.Resolution<Underworld>;
