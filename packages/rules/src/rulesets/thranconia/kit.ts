import { Exact } from "@affray/protocol";
import type { Fighter } from "../../kit/index.ts";
import { type D20, flag, optionFields, type ValuesOf } from "../d20/index.ts";
import { type Family, familyFields } from "../holmes/kit.ts";
import type { TABLES } from "./tables.ts";

export const SheetSchema = Exact({
  ...familyFields,
  climbing: flag("Climbing", "On a ladder, or crossing a rampart or barrier: it strikes after the defender."),
  undetected: flag("Undetected", "Has a surprise attack, until it attacks or is attacked."),
});

export const OptionsSchema = Exact(optionFields);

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

export type Combatant = Fighter<Thranconia>;
