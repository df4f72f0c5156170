import { readyWeapon } from "../equipment/rearming.ts";
import { initialLoading, loadingRounds } from "../missiles/weapons.ts";
import { mainWeaponsOf, offHandOf, type Sheet } from "../sheet.ts";
import type { State, WeaponState } from "../state.ts";
import type { Fighter, Resolution, Rules } from "../types.ts";

export function initialState(sheet: Sheet, rules: Rules): State {
  return {
    lot: 0,
    rank: "forward",
    engaged: [],
    target: null,
    rider: null,
    surrounded: false,
    reeling: false,
    calm: false,
    weapons: initialWeapons(sheet),
    shieldWear: 0,
    closed: [],
    holding: null,
    heldBy: null,
    mark: null,
    sawMark: true,
    toLoad: initialLoading(sheet, rules),
    shotsSpent: 0,
    missileBroken: false,
    poisonedIn: null,
    tending: null,
    treated: false,
    potionsSpent: 0,
  };
}

function initialWeapons(sheet: Sheet): WeaponState[] {
  const unworn = (place: WeaponState["place"]): WeaponState => ({ place, wear: 0 });
  const main = mainWeaponsOf(sheet).map((_, index) => unworn(index === 0 ? "in hand" : "stowed"));
  return [...main, ...offHandOf(sheet).map(() => unworn("in hand"))];
}

/** Wear, breakage, poison and what was spent all carry. Weapons that lay within reach have been picked up. */
export function carriedState({ sheet, state }: Fighter, rules: Rules): State {
  const initial = initialState(sheet, rules);
  const weapons = initial.weapons.map((carried, index): WeaponState => {
    const { place, wear } = state.weapons[index] ?? carried;
    return { place: place === "broken" || place === "out of reach" ? place : carried.place, wear };
  });
  const { shieldWear, shotsSpent, missileBroken, treated, potionsSpent } = state;
  const poisonedIn = state.poisonedIn === null ? null : 0;
  return { ...initial, weapons, shieldWear, shotsSpent, missileBroken, treated, potionsSpent, poisonedIn };
}

/** Equipment that the referee has changed is new, and so unworn and in its place. */
export function afterEdit(fighter: Fighter, former: Sheet, scene: Resolution): void {
  const { sheet, state } = fighter;
  if (!areSame(mainWeaponsOf(sheet), mainWeaponsOf(former)) || !areSame(offHandOf(sheet), offHandOf(former))) {
    state.weapons = initialWeapons(sheet);
    readyWeapon(fighter, scene);
  }
  if (sheet.shield !== former.shield) state.shieldWear = 0;
  if (sheet.ammunition !== former.ammunition) state.shotsSpent = 0;
  if (sheet.potions !== former.potions) state.potionsSpent = 0;
  const newMissile = sheet.missile !== former.missile;
  if (newMissile) state.missileBroken = false;
  if (newMissile || sheet.unloaded !== former.unloaded) state.toLoad = initialLoading(sheet, scene);
  state.toLoad = Math.min(state.toLoad, loadingRounds(sheet, scene));
}

function areSame(ids: readonly string[], others: readonly string[]): boolean {
  return ids.length === others.length && ids.every((id, index) => id === others[index]);
}
