import { armsOf, band, itemOf, meant } from "../d20/index.ts";
import type { Rules, Underworld } from "./types.ts";

export function movementOf(sheet: Underworld["sheet"], rules: Rules): number {
  return sheet.move ?? band(rules.tables.movement, sheet.load ?? weightOfGear(sheet, rules)).movement;
}

function weightOfGear(sheet: Underworld["sheet"], rules: Rules): number {
  const { armorWeights, weapons } = rules.tables;
  const armor = sheet.armor && meant(sheet.armor, Object.keys(armorWeights));
  let coins = (armor ? (armorWeights[armor] ?? 0) : 0) + (sheet.shield ? (armorWeights.shield ?? 0) : 0);
  for (const arm of armsOf(sheet, rules)) {
    if (arm.weapon && arm.id === itemOf(arm)) coins += (weapons[arm.weapon]?.weight ?? 0) * (1 + (arm.spares ?? 0));
  }
  return coins;
}
