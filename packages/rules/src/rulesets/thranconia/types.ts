import type * as kit from "../../kit/index.ts";
import type { D20, ValuesOf } from "../d20/index.ts";
import type { Family } from "../holmes/types.ts";
import type { TABLES } from "./tables.ts";

/** What the referee marks. They are on the sheet, so that an encounter can start with them. */
export interface Marks {
  climbing?: boolean;
  undetected?: boolean;
}

export interface Thranconia extends Family {
  draft: D20["draft"] & Marks;
  sheet: D20["sheet"] & Marks;
  /** The foes with whom it has joined combat, and in which round. */
  state: D20["state"] & { joined: { id: string; since: number }[] };
  tables: ValuesOf<typeof TABLES>;
}

export type Fighter = kit.Fighter<Thranconia>;
export type Rules = kit.Rules<Thranconia>;
export type Scene = kit.Scene<Thranconia>;
export type Resolution = kit.Resolution<Thranconia>;
