import { Exact } from "@affray/protocol";
import { field, flag, HitPoints, optionFields, sheetFields, Whole } from "../d20/index.ts";
import { TABLES } from "./tables.ts";

export const SheetSchema = Exact({
  ...sheetFields({ weapons: TABLES.weapons.value, armor: TABLES.armor.value }),
  armorClass: field("Defence", "9 is unarmoured and 2 the best, with any shield. Outranks the armour.", Whole(-20, 20)),
  move: field("Movement", "It moves twice this in feet. From its load if left out.", Whole(0, 250)),
  load: field("Load", "In coins. What its arms and armour weigh if left out.", Whole(0, 100_000)),
  experience: field("Experience", "Points so far. Level loss lowers them.", Whole(0, 1_000_000_000)),
  normalHuman: flag("Normal Human", "Creatures attack it once for each of their Hit Dice."),
});

export const CompletedSheet = Exact({ ...SheetSchema.properties, hitPoints: HitPoints });

export const OptionsSchema = Exact(optionFields);
