import type { Static } from "@sinclair/typebox";
import type * as kit from "../../kit/index.ts";
import type * as d20 from "../d20/index.ts";
import type { Draft, OptionsSchema } from "./schemas.ts";
import type { TABLES } from "./tables.ts";

export type State = d20.D20["state"] & {
  /** The running total of subdual damage, and how many of its wounds are therefore not real. */
  subdual: number;
  bruises: number;
  /** Down from its wounds, and not by the referee's word: it comes round when they are healed. */
  felled: boolean;
  /** Its wounds when they were bound. It bleeds again if they get worse. */
  boundAt: number | null;
  /** A hold stands only while each names the other. */
  holding: string | null;
  held: { by: string; since: number } | null;
  shieldWear: number;
  shieldDropped: boolean;
  breaths: number;
};

export interface Adnd extends d20.D20 {
  draft: Draft;
  sheet: Draft & { hitPoints: number };
  state: State;
  options: Static<typeof OptionsSchema>;
  tables: d20.ValuesOf<typeof TABLES>;
}

export type Fighter = kit.Fighter<Adnd>;
export type Rules = kit.Rules<Adnd>;
export type Scene = kit.Scene<Adnd>;
export type Resolution = kit.Resolution<Adnd>;
export type Blow = d20.Blow<Adnd>;
