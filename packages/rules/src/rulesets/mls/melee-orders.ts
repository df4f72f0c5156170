import type { Action, Order, Slot } from "@affray/protocol";
import { signed } from "../../kit/index.ts";
import { bareOrder, recoveries, targetSlot, whyNoAttack } from "./actions.ts";
import { actsThisRound } from "./clock.ts";
import { engagedWith, usualTarget } from "./engagement.ts";
import { canFend } from "./fending.ts";
import { holderOf, mayStruggle, victimOf } from "./holds.ts";
import { usualRecovery } from "./rearming.ts";
import type { Fighter, Scene } from "./types.ts";
import { FIST, type Weapon, weaponsInUse } from "./weapons.ts";

const DEFEND = bareOrder("guard");
const KEEP_HOLD = bareOrder("hold");
const BREAK_FREE = bareOrder("struggle");

const HOLDERS_ACTIONS: Action[] = [
  { id: "hold", label: "Keep hold", detail: "The secondary weapon hits, but nothing defends.", slots: [] },
  { id: "release", label: "Let go", detail: "Fight as usual from the next round.", slots: [], once: true },
];

export function usualMeleeOrder(fighter: Fighter, target: Fighter, scene: Scene): Order {
  if (victimOf(fighter, scene)) return KEEP_HOLD;
  const holder = holderOf(fighter, scene);
  if (holder) return mayStruggle(fighter, holder, scene) ? BREAK_FREE : DEFEND;
  if (!actsThisRound(fighter, scene)) return DEFEND;
  const recovery = usualRecovery(fighter, scene);
  if (recovery || fighter.state.reeling) return recovery ?? DEFEND;

  const weapons = weaponsInUse(fighter, scene);
  const args: Order["args"] = { target: target.id };
  if (weapons.length > 1) args.attacks = usualAttacks(fighter, weapons);
  if (weapons[0]?.kind.swing) args.use = "thrust";
  return { action: "attack", args };
}

export function meleeActions(fighter: Fighter, scene: Scene): Action[] {
  if (victimOf(fighter, scene)) return HOLDERS_ACTIONS;
  const holder = holderOf(fighter, scene);
  const foes = engagedWith(fighter, scene).filter((foe) => foe !== holder);
  const why = whyNoAttack(fighter, scene);
  const free = !holder && actsThisRound(fighter, scene);
  const recovering = free && usualRecovery(fighter, scene) !== undefined;

  const actions =
    foes.length > 0 ? attacks(fighter, foes, recovering, scene).map((action) => ({ ...action, why })) : [];
  const others = free ? recoveries(fighter, scene) : [];
  if (holder && mayStruggle(fighter, holder, scene)) {
    return [{ id: "struggle", label: "Break free", detail: "Strength against Strength.", slots: [] }, ...actions];
  }
  if (recovering) return [...others, ...actions];
  const guard: Action = { id: "guard", label: "Defend", detail: "A win does no damage.", slots: [] };
  return [...(why ? [guard] : []), ...actions, ...others];
}

/** An attack in place of getting a weapon back has its own id, so that a standing "attack" gives way to picking up. */
function attacks(fighter: Fighter, foes: readonly Fighter[], recovering: boolean, scene: Scene): Action[] {
  const weapons = weaponsInUse(fighter, scene);
  const usual = usualTarget(fighter, scene);
  const slots = [targetSlot(foes, usual), ...countSlots(fighter, weapons), ...useSlots(weapons)];
  const label = weapons[0] === FIST ? "Attack empty-handed" : "Attack";
  const actions: Action[] = [
    recovering ? { id: "fight-on", label, slots, once: true } : { id: "attack", label, slots },
  ];

  const atBay = foes.filter((foe) => canFend(weapons, weaponsInUse(foe, scene)));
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

function countSlots(fighter: Fighter, weapons: readonly Weapon[]): Slot[] {
  if (weapons.length < 2) return [];
  const label = `Attacks (-1 for each after the first${fighter.sheet.naturalWeapon ? "" : "; the other weapons parry"})`;
  return [
    { name: "attacks", label, type: "number", min: 1, max: weapons.length, default: usualAttacks(fighter, weapons) },
  ];
}

function useSlots([weapon]: readonly Weapon[]): Slot[] {
  if (!weapon?.kind.swing) return [];
  const { skill, damage, swing } = weapon.kind;
  const detail = `Skill ${signed(swing.skill - skill)}, damage ${signed(swing.damage - damage)}`;
  const choices = [
    { id: "thrust", label: "Thrust" },
    { id: "swing", label: "Swing as an axe", detail },
  ];
  return [{ name: "use", label: "Use", type: "choice", choices, default: "thrust" }];
}

/** Natural weapons all attack. Of hand weapons, half attack and the rest parry. */
function usualAttacks(fighter: Fighter, weapons: readonly Weapon[]): number {
  return fighter.sheet.naturalWeapon ? weapons.length : Math.max(1, Math.floor(weapons.length / 2));
}
