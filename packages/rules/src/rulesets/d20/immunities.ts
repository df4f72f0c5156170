import type { Arm, Blow } from "./types.ts";

export function isProofAgainst({ target: { sheet }, arm }: Blow): boolean {
  return sheet.needs !== undefined && !isMagic(arm) && !(sheet.needs === "silver" && arm.silver);
}

export function isHalved({ target: { sheet }, arm, missile }: Blow): boolean {
  if (sheet.halves === "weapons") return arm.kind !== "spell";
  return arm.silver && !isMagic(arm) && (sheet.halves === "silver" || (sheet.halves === "silver-missiles" && missile));
}

function isMagic(arm: Arm): boolean {
  return arm.plus !== 0 || arm.kind === "spell";
}
