import { firstLoading, loadingOf } from "./loading.ts";
import { readyWeapon } from "./rearming.ts";
import { mainWeaponsOf, offHandOf, type Sheet } from "./sheet.ts";
import type { SceneState, State, WeaponState } from "./state.ts";
import type { Fighter, Resolution, Rules } from "./types.ts";
import { freshWeapons } from "./weapons.ts";

export function freshField({ options }: Rules): SceneState {
  return { turn: options.approachRounds > 0 ? 0 : 1, left: options.approachRounds };
}

export function freshState(sheet: Sheet, rules: Rules): State {
  return {
    rank: "forward",
    engaged: [],
    target: null,
    rider: null,
    surrounded: false,
    reeling: false,
    calm: false,
    weapons: freshWeapons(sheet),
    shieldWear: 0,
    closed: [],
    holding: null,
    heldBy: null,
    mark: null,
    sawMark: true,
    toLoad: firstLoading(sheet, rules),
    shotsSpent: 0,
    missileBroken: false,
    poisonedIn: null,
    tending: null,
    treated: false,
    potionsSpent: 0,
  };
}

/** Wear, breakage, poison and what was spent all carry. Weapons that lay within reach have been picked up. */
export function carriedState({ sheet, state }: Fighter, rules: Rules): State {
  const fresh = freshState(sheet, rules);
  const weapons = fresh.weapons.map((carried, index): WeaponState => {
    const { place, wear } = state.weapons[index] ?? carried;
    return { place: place === "broken" || place === "out of reach" ? place : carried.place, wear };
  });
  const { shieldWear, shotsSpent, missileBroken, treated, potionsSpent } = state;
  const poisonedIn = state.poisonedIn === null ? null : 0;
  return { ...fresh, weapons, shieldWear, shotsSpent, missileBroken, treated, potionsSpent, poisonedIn };
}

/** Equipment that the referee has changed is new, and so unworn and in its place. */
export function amend(fighter: Fighter, former: Sheet, scene: Resolution): void {
  const { sheet, state } = fighter;
  const weaponsOn = (one: Sheet) => JSON.stringify([mainWeaponsOf(one), offHandOf(one)]);
  if (weaponsOn(sheet) !== weaponsOn(former)) {
    state.weapons = freshWeapons(sheet);
    readyWeapon(fighter, scene);
  }
  if (sheet.shield !== former.shield) state.shieldWear = 0;
  if (sheet.ammunition !== former.ammunition) state.shotsSpent = 0;
  if (sheet.potions !== former.potions) state.potionsSpent = 0;
  if (sheet.missile !== former.missile) state.missileBroken = false;
  if (sheet.missile !== former.missile || sheet.unloaded !== former.unloaded) state.toLoad = firstLoading(sheet, scene);
  state.toLoad = Math.min(state.toLoad, loadingOf(sheet, scene));
}
