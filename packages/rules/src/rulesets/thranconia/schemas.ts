import { Exact } from "@affray/protocol";
import { flag, optionFields } from "../d20/index.ts";
import { familyFields } from "../holmes/schemas.ts";

export const SheetSchema = Exact({
  ...familyFields,
  climbing: flag("Climbing", "On a ladder, or crossing a rampart or barrier: it strikes after the defender."),
  undetected: flag("Undetected", "Has a surprise attack, until it attacks or is attacked."),
});

export const OptionsSchema = Exact(optionFields);
