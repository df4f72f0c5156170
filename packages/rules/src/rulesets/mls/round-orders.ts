import type { Action, Order, Slot } from "@affray/protocol";
import { isHelpless, signed } from "../../kit/index.ts";
import { actsThisRound, isExtraRound } from "./attacks.ts";
import { whyNoBlock, whyNoDodge } from "./defences.ts";
import { canFend } from "./fending.ts";
import { recoverable, usualRecovery } from "./fumbles.ts";
import { holderOf, victimOf } from "./holds.ts";
import { engagedWith, isEngaged, usualTarget } from "./opponents.ts";
import { isMarkFor, isShooter, missileOf, usualMark } from "./shooting.ts";
import { bareOrder, targetSlot, weaponSlot } from "./slots.ts";
import type { Fighter, Scene } from "./types.ts";
import { type Arm, armsInUse, FIST, usualAttacks } from "./weapons.ts";

const WAIT = bareOrder("wait");
const GUARD = bareOrder("guard");
const HOLD = bareOrder("hold");
const STRUGGLE = bareOrder("struggle");
const LOAD = bareOrder("load");

export function usualRoundOrder(fighter: Fighter, scene: Scene): Order {
  if (isHelpless(fighter) || fighter.state.tending) return WAIT;
  if (victimOf(fighter, scene)) return HOLD;
  if (holderOf(fighter, scene)) return mayStruggle(fighter, scene) ? STRUGGLE : GUARD;

  const target = usualTarget(fighter, scene);
  if (!actsThisRound(fighter, scene)) return target ? GUARD : WAIT;
  const recovery = usualRecovery(fighter, scene);
  if (!target) return usualShot(fighter, scene) ?? recovery ?? WAIT;
  if (recovery || fighter.state.reeling) return recovery ?? GUARD;

  const arms = armsInUse(fighter, scene);
  const args: Order["args"] = { target: target.id };
  if (arms.length > 1) args.attacks = usualAttacks(fighter, arms);
  if (arms[0]?.weapon.swing) args.use = "thrust";
  return { action: "attack", args };
}

function usualShot(fighter: Fighter, scene: Scene): Order | undefined {
  if (!isShooter(fighter, scene)) return undefined;
  if (fighter.state.toLoad > 0) return LOAD;
  const mark = fighter.state.reeling ? undefined : usualMark(fighter, scene);
  return mark && { action: "shoot", args: { target: mark.id } };
}

/** A victim can resist whenever its holder could hurt it. */
function mayStruggle(victim: Fighter, scene: Scene): boolean {
  const holder = holderOf(victim, scene);
  return !isExtraRound(scene) || actsThisRound(victim, scene) || (holder !== undefined && actsThisRound(holder, scene));
}

export function roundActions(fighter: Fighter, scene: Scene): Action[] {
  if (isHelpless(fighter)) return [{ id: "wait", label: "Lie helpless", slots: [] }];
  if (fighter.state.tending)
    return [{ id: "wait", label: "Go on tending", slots: defenceSlots(fighter, "wait", scene) }];
  if (victimOf(fighter, scene)) {
    return [
      { id: "hold", label: "Keep hold", detail: "The secondary weapon hits, but nothing defends.", slots: [] },
      { id: "release", label: "Let go", detail: "Fight as usual from the next round.", slots: [], once: true },
    ];
  }
  return isEngaged(fighter, scene) ? meleeActions(fighter, scene) : actionsAtRange(fighter, scene);
}

function whyNoAttack(fighter: Fighter, scene: Scene): string | undefined {
  if (!actsThisRound(fighter, scene)) return "This round belongs to those with more attacks.";
  return fighter.state.reeling ? "One who is reeling cannot attack." : undefined;
}

function meleeActions(fighter: Fighter, scene: Scene): Action[] {
  const holder = holderOf(fighter, scene);
  const foes = engagedWith(fighter, scene).filter((foe) => foe !== holder);
  const why = whyNoAttack(fighter, scene);
  const free = !holder && actsThisRound(fighter, scene);
  const recovering = free && usualRecovery(fighter, scene) !== undefined;

  const actions =
    foes.length > 0 ? attacks(fighter, foes, recovering, scene).map((action) => ({ ...action, why })) : [];
  const others = free ? recoveries(fighter, scene) : [];
  if (holder && mayStruggle(fighter, scene)) {
    return [{ id: "struggle", label: "Break free", detail: "Strength against Strength.", slots: [] }, ...actions];
  }
  if (recovering) return [...others, ...actions];
  const guard: Action = { id: "guard", label: "Defend", detail: "A win does no damage.", slots: [] };
  return [...(why ? [guard] : []), ...actions, ...others];
}

/** An attack in place of getting a weapon back has its own id, so that a standing "attack" gives way to picking up. */
function attacks(fighter: Fighter, foes: readonly Fighter[], recovering: boolean, scene: Scene): Action[] {
  const arms = armsInUse(fighter, scene);
  const usual = usualTarget(fighter, scene);
  const slots = [targetSlot(foes, usual), ...countSlots(fighter, arms), ...useSlots(arms)];
  const label = arms[0] === FIST ? "Attack empty-handed" : "Attack";
  const actions: Action[] = [
    recovering ? { id: "fight-on", label, slots, once: true } : { id: "attack", label, slots },
  ];

  const atBay = foes.filter((foe) => canFend(arms, armsInUse(foe, scene)));
  const far = atBay.filter(({ id }) => !fighter.state.closed.includes(id));
  const near = atBay.filter(({ id }) => fighter.state.closed.includes(id));
  if (far.length > 0) {
    const detail = "Attack as usual. This foe's first win only closes the distance.";
    actions.push({ id: "fend-off", label: "Fend off", detail, slots: [targetSlot(far, usual)] });
  }
  if (near.length > 0) {
    const detail = "A win does no damage, but lets you fend this foe off again.";
    actions.push({ id: "push-back", label: "Push back", detail, slots: [targetSlot(near, usual)] });
  }
  return actions;
}

function countSlots(fighter: Fighter, arms: readonly Arm[]): Slot[] {
  if (arms.length < 2) return [];
  const label = `Attacks (-1 for each after the first${fighter.sheet.naturalWeapon ? "" : "; the other weapons parry"})`;
  return [{ name: "attacks", label, type: "number", min: 1, max: arms.length, default: usualAttacks(fighter, arms) }];
}

function useSlots([arm]: readonly Arm[]): Slot[] {
  if (!arm?.weapon.swing) return [];
  const { skill, damage, swing } = arm.weapon;
  const detail = `Skill ${signed(swing.skill - skill)}, damage ${signed(swing.damage - damage)}`;
  const choices = [
    { id: "thrust", label: "Thrust" },
    { id: "swing", label: "Swing as an axe", detail },
  ];
  return [{ name: "use", label: "Use", type: "choice", choices, default: "thrust" }];
}

function recoveries(fighter: Fighter, scene: Scene): Action[] {
  const offer = (id: string, label: string, place: "dropped" | "stowed"): Action[] => {
    const weapons = recoverable(fighter, place, scene);
    const detail = "Takes the round, in which you only defend.";
    return weapons.length > 0 ? [{ id, label, detail, slots: [weaponSlot(weapons)], once: true }] : [];
  };
  return [...offer("pick-up", "Pick the weapon up", "dropped"), ...offer("draw", "Draw a spare weapon", "stowed")];
}

function actionsAtRange(fighter: Fighter, scene: Scene): Action[] {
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
  if (acts) actions.push(...recoveries(fighter, scene));

  // Unless waiting frees a shield, loading or getting a weapon back is always better than waiting.
  const slots = defenceSlots(fighter, "wait", scene);
  const { action } = usualRoundOrder(fighter, scene);
  if (slots.every(({ routine }) => routine) && action !== "wait" && action !== "shoot") return actions;
  const label = slots.length > 0 ? "Watch for missiles" : "Wait";
  return [...actions, { id: "wait", label, slots, once: actions.length > 0 }];
}

/** Offered only when some foe can shoot, and there is more to do about it than stand. */
function defenceSlots(fighter: Fighter, action: string, scene: Scene): Slot[] {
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
