import type { Static } from "@sinclair/typebox";
import type * as kit from "../../kit/index.ts";
import type { ValuesOf } from "../d20/index.ts";
import type { Family } from "../holmes/types.ts";
import type { CompletedSheet, SheetSchema, State } from "./schemas.ts";
import type { TABLES } from "./tables.ts";

export interface Thranconia extends Family {
  draft: Static<typeof SheetSchema>;
  sheet: Static<typeof CompletedSheet>;
  state: Static<typeof State>;
  tables: ValuesOf<typeof TABLES>;
}

export type Fighter = kit.Fighter<Thranconia>;
export type Rules = kit.Rules<Thranconia>;
export type Scene = kit.Scene<Thranconia>;
export type Resolution = kit.Resolution<Thranconia>;
