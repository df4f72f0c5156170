import { Exact, LIMITS } from "@affray/protocol";
import { Type } from "@sinclair/typebox";
import { State as D20State, FighterId, flag, optionFields, Tally } from "../d20/index.ts";
import { completedFields, familyFields } from "../holmes/schemas.ts";

export const SheetSchema = Exact({
  ...familyFields,
  climbing: flag("Climbing", "On a ladder, or crossing a rampart or barrier: it strikes after the defender."),
  undetected: flag("Undetected", "Has a surprise attack, until it attacks or is attacked."),
});

export const CompletedSheet = Exact({ ...SheetSchema.properties, ...completedFields });

export const State = Exact({
  ...D20State.properties,
  /** The foes with whom it has joined combat, and in which round. */
  joined: Type.Array(Exact({ id: FighterId, since: Tally }), { maxItems: LIMITS.combatantsEverListed }),
});

export const OptionsSchema = Exact(optionFields);
