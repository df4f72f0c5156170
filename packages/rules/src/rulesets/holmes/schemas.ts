import { Exact } from "@affray/protocol";
import { field, HitPoints, optionFields, Score, sheetFields, toggle, Whole } from "../d20/index.ts";
import { TABLES } from "./tables.ts";

export const familyFields = {
  ...sheetFields({ weapons: TABLES.weapons.value, armor: TABLES.armor.value }),
  dexterity: field("Dexterity", "Decides who goes first. Rolled on 3d6 if left out.", Score),
  move: field("Move", "Feet a round. If left out, 30 for a human, and less in metal armour.", Whole(0, 500)),
};

export const SheetSchema = Exact({
  ...familyFields,
  exceptionalStrength: field(
    "Exceptional Strength",
    "A fighter's percentile at Strength 18; 100 is 00.",
    Whole(1, 100),
  ),
});

/** What `complete` never leaves out. */
export const completedFields = { hitPoints: HitPoints, dexterity: Score };
export const CompletedSheet = Exact({ ...SheetSchema.properties, ...completedFields });

export const OptionsSchema = Exact({
  ...optionFields,
  variableDamage: toggle("Variable weapon damage", "Each weapon has its own dice, instead of 1d6 for all."),
});
