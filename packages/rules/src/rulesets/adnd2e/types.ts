import type { Static } from "@sinclair/typebox";
import type * as kit from "../../kit/index.ts";
import type * as d20 from "../d20/index.ts";
import type { CompletedSheet, Draft, OptionsSchema } from "./schemas/sheet.ts";
import type { State } from "./schemas/state.ts";
import type { TABLES } from "./schemas/tables.ts";

export interface Adnd extends d20.D20 {
  draft: Draft;
  sheet: Static<typeof CompletedSheet>;
  state: State;
  options: Static<typeof OptionsSchema>;
  tables: d20.ValuesOf<typeof TABLES>;
}

export type Fighter = kit.Fighter<Adnd>;
export type Rules = kit.Rules<Adnd>;
export type Scene = kit.Scene<Adnd>;
export type Resolution = kit.Resolution<Adnd>;
export type Attack = d20.Attack<Adnd>;
