import type { Action, Order, Slot } from "@affray/protocol";
import { bareOrder, rearmingActions, targetSlot, WAIT } from "./actions.ts";
import { actsThisRound, whyNoAttack } from "./attacks.ts";
import { isEngaged } from "./engagement.ts";
import { isMarkFor, isShooter, usualMark } from "./marks.ts";
import { whyNoBlock, whyNoDodge } from "./missile-defences.ts";
import { missileOf } from "./missiles.ts";
import { usualRearming } from "./rearming.ts";
import type { Fighter, Scene } from "./types.ts";

const LOAD = bareOrder("load");

export function usualOrderAtRange(fighter: Fighter, scene: Scene): Order {
  if (!actsThisRound(fighter, scene)) return WAIT;
  return usualShot(fighter, scene) ?? usualRearming(fighter, scene) ?? WAIT;
}

function usualShot(fighter: Fighter, scene: Scene): Order | undefined {
  if (!isShooter(fighter, scene)) return undefined;
  if (fighter.state.toLoad > 0) return LOAD;
  const mark = fighter.state.reeling ? undefined : usualMark(fighter, scene);
  return mark && { action: "shoot", args: { target: mark.id } };
}

export function actionsAtRange(fighter: Fighter, scene: Scene): Action[] {
  const acts = actsThisRound(fighter, scene);
  const actions: Action[] = [];
  if (isShooter(fighter, scene)) {
    const marks = scene.fighters.filter((other) => isMarkFor(fighter, other, scene));
    const loading = fighter.state.toLoad > 0;
    const slots = [targetSlot(marks, usualMark(fighter, scene)), ...defenceSlots(fighter, "shoot", scene)];
    const noMark = marks.length === 0 ? "Nobody can shoot at a foe who is in close combat." : undefined;
    const why = whyNoAttack(fighter, scene) ?? (loading ? "The weapon must be loaded first." : noMark);
    actions.push({ id: "shoot", label: "Shoot", slots, why });
    if (loading && acts) actions.push({ id: "load", label: "Load", slots: defenceSlots(fighter, "load", scene) });
  }
  if (acts) actions.push(...rearmingActions(fighter, scene));

  // Unless waiting frees a shield, loading or getting a weapon back is always better than waiting.
  const slots = defenceSlots(fighter, "wait", scene);
  const { action } = usualOrderAtRange(fighter, scene);
  if (slots.every(({ routine }) => routine) && action !== "wait" && action !== "shoot") return actions;
  const label = slots.length > 0 ? "Watch for missiles" : "Wait";
  return [...actions, { id: "wait", label, slots, once: actions.length > 0 }];
}

/** Offered only when some foe can shoot, and there is more to do about it than stand. */
export function defenceSlots(fighter: Fighter, action: string, scene: Scene): Slot[] {
  const [noDodge, noBlock] = [whyNoDodge(action), whyNoBlock(fighter, action, scene)];
  if (noDodge && noBlock) return [];
  if (!scene.foesOf(fighter).some((foe) => missileOf(foe, scene) && !isEngaged(foe, scene))) return [];
  const choices = [
    { id: "dodge", label: "Dodge", detail: "Match the shot's roll, and it misses.", why: noDodge },
    { id: "block", label: "Block", detail: "Succeed, and the shield counts.", why: noBlock },
    { id: "stand", label: "Stand", detail: "No roll: trust to armour." },
  ];
  const label = "If shot at (by default, your best)";
  // A Dodge costs nothing, so only a Block makes it a decision.
  return [{ name: "defence", label, type: "choice", choices, optional: true, routine: noBlock !== undefined }];
}
