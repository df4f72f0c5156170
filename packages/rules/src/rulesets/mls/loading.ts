import { say } from "../../kit/index.ts";
import { actsThisRound } from "./attacks.ts";
import { missileOn } from "./missiles.ts";
import type { Sheet } from "./sheet.ts";
import type { Fighter, Resolution, Rules } from "./types.ts";

/** Rounds of loading for each shot. */
export function loadingOf(sheet: Sheet, rules: Rules): number {
  return missileOn(sheet, rules)?.loading ?? 0;
}

/** A crossbow is carried into battle loaded, unless the sheet says not. */
export function firstLoading(sheet: Sheet, rules: Rules): number {
  return sheet.unloaded ? loadingOf(sheet, rules) : 0;
}

export function load(fighter: Fighter, scene: Resolution): void {
  fighter.state.toLoad = Math.max(0, fighter.state.toLoad - 1);
  scene.tell("Loading", fighter.state.toLoad > 0 ? say`${fighter} is loading.` : say`${fighter} has loaded.`);
}

/** Rounds of loading must follow one another, though a turn may end between them. */
export function interruptLoading(fighter: Fighter, scene: Resolution): void {
  if (fighter.state.toLoad === 0 || !actsThisRound(fighter, scene)) return;
  const loading = loadingOf(fighter.sheet, scene);
  if (fighter.state.toLoad < loading) scene.tell("Loading", say`${fighter} breaks off loading, and must begin again.`);
  fighter.state.toLoad = loading;
}
