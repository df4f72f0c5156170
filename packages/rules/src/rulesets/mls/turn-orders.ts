import type { Action, Order, Slot } from "@affray/protocol";
import { isHelpless } from "../../kit/index.ts";
import { bareOrder, LIE_HELPLESS, WAIT, weaponSlot } from "./actions.ts";
import { isEngaged } from "./engagement.ts";
import { potionsOf, wouldGain } from "./healing.ts";
import { holderOf } from "./holds.ts";
import { missileOf } from "./missiles.ts";
import { mountOf, riderOf } from "./mounts.ts";
import type { Fighter, Scene } from "./types.ts";
import { handWeapons } from "./weapons.ts";

const ENGAGE = bareOrder("engage");
const STAY_BACK = bareOrder("stay-back");

/** A shooter keeps Back while it finds marks, and once in melee sees that through. */
export function prefersBack(fighter: Fighter, scene: Scene): boolean {
  const { position } = fighter.sheet;
  if (position) return position === "back";
  return fighter.state.sawMark && missileOf(fighter, scene) !== undefined && !isEngaged(fighter, scene);
}

export function usualTurnOrder(fighter: Fighter, scene: Scene): Order {
  if (isHelpless(fighter) || riderOf(fighter, scene)) return WAIT;
  return prefersBack(fighter, scene) && !isHeldBack(fighter, scene) ? STAY_BACK : ENGAGE;
}

function isHeldBack(fighter: Fighter, scene: Scene): boolean {
  const mount = mountOf(fighter, scene);
  return (holderOf(fighter, scene) ?? (mount && holderOf(mount, scene))) !== undefined;
}

export function turnActions(fighter: Fighter, scene: Scene): Action[] {
  if (isHelpless(fighter)) return [LIE_HELPLESS];
  if (riderOf(fighter, scene)) return [{ id: "wait", label: "Carry the rider", slots: [] }];

  const why = isHeldBack(fighter, scene) ? "One who is held must break free first." : undefined;
  return [
    {
      id: "engage",
      label: "Fight Forward",
      detail: "Attack and be attacked, and obstruct foes from reaching the Back.",
      slots: [foeSlot(fighter, scene), ...changeOfWeapon(fighter, scene)],
    },
    { id: "stay-back", label: "Stay Back", detail: "Out of melee, unless a foe gets past the line.", slots: [], why },
    ...tending(fighter, why, scene),
    { id: "flee", label: "Flee", detail: "Leave the fight.", slots: [], once: true, why },
    { id: "stand-down", label: "Stand down", detail: "Stop fighting, and stay.", slots: [], once: true },
  ];
}

function foeSlot(fighter: Fighter, scene: Scene): Slot {
  const choices = scene.foesOf(fighter).map(({ id, state }) => ({
    id,
    detail: state.rank === "back" ? "Back: within reach only if nobody obstructs the way" : undefined,
  }));
  return { name: "target", label: "Foe to engage", type: "combatant", choices, optional: true };
}

/** Changing weapons between turns is free, but filling an empty hand takes a round. */
function changeOfWeapon(fighter: Fighter, scene: Scene): Slot[] {
  const main = handWeapons(fighter, scene).filter(({ offHand }) => !offHand);
  const spares = main.filter(({ carried }) => carried.place === "stowed");
  if (spares.length === 0 || !main.some(({ carried }) => carried.place === "in hand")) return [];
  const choices = main.filter(({ carried }) => carried.place === "in hand").concat(spares);
  return [{ ...weaponSlot(choices), optional: true, once: true }];
}

function tending(fighter: Fighter, why: string | undefined, scene: Scene): Action[] {
  const offer = (id: "first-aid" | "potion", label: string): Action[] => {
    const patients = scene.fighters.filter((other) => other.side === fighter.side && wouldGain(other, id === "potion"));
    if (patients.length === 0) return [];
    const choices = patients.map(({ id }) => ({ id }));
    const slot: Slot = { name: "patient", label: "Patient", type: "combatant", choices, default: fighter.id };
    const detail = "Takes the whole turn, with both out of melee. Heals, and ends poison.";
    return [{ id, label, detail, slots: [slot], once: true, why }];
  };
  return [
    ...(fighter.sheet.naturalWeapon ? [] : offer("first-aid", "Give first aid")),
    ...(potionsOf(fighter) > 0 ? offer("potion", "Use a healing potion") : []),
  ];
}
