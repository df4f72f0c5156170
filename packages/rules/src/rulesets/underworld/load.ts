import { matchName, rowFor, weaponsOf } from "../d20/index.ts";
import type { Rules, Underworld } from "./schemas.ts";

export function movementOf(sheet: Underworld["sheet"], rules: Rules): number {
  return sheet.move ?? rowFor(rules.tables.movement, sheet.load ?? weightOfGear(sheet, rules)).movement;
}

function weightOfGear(sheet: Underworld["sheet"], rules: Rules): number {
  const { armorWeights, weapons: rows } = rules.tables;
  const armor = sheet.armor && matchName(sheet.armor, Object.keys(armorWeights));
  let coins = (armor ? (armorWeights[armor] ?? 0) : 0) + (sheet.shield ? (armorWeights.shield ?? 0) : 0);
  for (const weapon of weaponsOf(sheet, rules)) {
    if (weapon.rowName && weapon.id === weapon.item)
      coins += (rows[weapon.rowName]?.weight ?? 0) * (1 + (weapon.spares ?? 0));
  }
  return coins;
}
