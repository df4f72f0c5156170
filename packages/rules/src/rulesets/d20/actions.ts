import type { Action, Slot } from "@affray/protocol";
import { longRange } from "./arms.ts";
import { spellActions } from "./casting.ts";
import { CONTACT, canAct, feetBetween, isEngaged, MELEE_RANGE } from "./field.ts";
import { choiceOf, freeSlots } from "./free-actions.ts";
import { armsAtHand, displacesShield, meleeArm } from "./hands.ts";
import { isReloading } from "./missiles.ts";
import { riderOf, speedOf } from "./mounts.ts";
import { shotAction } from "./orders.ts";
import { candidatesWithin, foeSlot } from "./targets.ts";
import type { Arm, Fighter, Game, Scene } from "./types.ts";

const WAITING: Action = { id: "wait", label: "Wait", detail: "Do nothing this round", slots: [] };
const FREE_ATTACKS = "Foes in contact get a free attack";

/** All that any d20 fighter may do. A game's own `more` come after the attacks, and take free actions too. */
export function actionsOf(game: Game, fighter: Fighter, scene: Scene, more: readonly Action[] = []): Action[] {
  if (!canAct(fighter)) return [{ ...WAITING, detail: "Cannot act" }];
  const ridden = riderOf(fighter, scene) !== undefined;
  const step = ridden
    ? []
    : [{ ...pointSlot(game, fighter, scene), label: "Also move to", optional: true, once: true }];
  const free = { armed: freeSlots(fighter, scene, false), other: freeSlots(fighter, scene, true) };
  const actions = [
    ...meleeActions(fighter, scene, step),
    ...shootActions(fighter, scene, step),
    ...more,
    ...spellActions(fighter, scene),
    { id: "hold", label: "Hold ground", detail: "Stay put, and strike any foe in reach", slots: [] },
    ...(ridden ? [] : moveActions(game, fighter, scene)),
    WAITING,
  ].map((action: Action) => {
    const armed = action.slots.some(({ name }) => name === "weapon");
    return { ...action, slots: [...action.slots, ...(armed ? free.armed : free.other)] };
  });
  return ridden ? actions : [...actions, { id: "stand-down", label: "Stand down", slots: [], once: true }];
}

function meleeActions(fighter: Fighter, scene: Scene, step: readonly Slot[]): Action[] {
  const arms = armsAtHand(fighter, scene).filter((arm) => arm.melee);
  const heavy = arms.filter((arm) => displacesShield(fighter, arm));
  const inContact = isEngaged(fighter, scene, CONTACT);
  const target = foeSlot(fighter, scene);
  for (const choice of target.choices) {
    const foe = scene.find(choice.id);
    if (!foe || feetBetween(fighter, foe) <= MELEE_RANGE) continue;
    choice.detail += inContact ? ": leaves this melee to close" : ": must close first";
  }

  const held = meleeArm(fighter, scene).id;
  const why = "That takes both hands, and one holds a shield. Sling the shield to use it.";
  const choices = arms.map((arm) => ({ ...choiceOf(arm), why: heavy.includes(arm) ? why : undefined }));
  const attack = { id: "attack", label: "Attack", slots: [target, weaponSlot(choices, held), ...step] };
  if (heavy.length === 0) return [attack];
  const slots = [target, weaponSlot(heavy.map(choiceOf), held), ...step];
  return [attack, { id: "attack-two-handed", label: "Sling the shield and attack", slots }];
}

/** One action for each missile, since each has its own range. */
function shootActions(fighter: Fighter, scene: Scene, step: readonly Slot[]): Action[] {
  const arms = armsAtHand(fighter, scene);
  const engaged = isEngaged(fighter, scene) ? "Nobody can shoot or throw in melee." : undefined;
  return arms
    .filter((arm) => arm.range)
    .map((arm: Arm) => ({
      id: shotAction(arm, arms),
      label: `${arm.melee ? "Throw" : "Shoot"}: ${arm.label}`,
      detail: isReloading(fighter, arm, scene) ? "Reloads this round" : undefined,
      slots: [foeSlot(fighter, scene, longRange(arm)), weaponSlot([choiceOf(arm)], arm.id), ...step],
      // Whoever throws a melee weapon should not go on throwing it unasked.
      once: arm.melee || undefined,
      why: fighter.sheet.ammunition === 0 && !arm.melee ? "No ammunition is left." : engaged,
    }));
}

function moveActions(game: Game, fighter: Fighter, scene: Scene): Action[] {
  const detail = isEngaged(fighter, scene, CONTACT) ? FREE_ATTACKS : undefined;
  const others = scene.fighters.filter(
    (other) => other !== fighter && other.id !== fighter.mount && other.status !== "fled",
  );
  const whom: Slot = { type: "combatant", name: "target", label: "Target", choices: candidatesWithin(fighter, others) };
  const why = speedOf(game, fighter, scene) > 0 ? undefined : "It cannot move.";
  return [
    { id: "move", label: "Move", detail, slots: [pointSlot(game, fighter, scene)], once: true, why },
    { id: "approach", label: "Go to someone", detail, slots: [whom], once: true, why },
    { id: "flee", label: "Flee", detail, slots: [], once: true, why },
  ];
}

function pointSlot(game: Game, fighter: Fighter, scene: Scene): Slot {
  return {
    type: "point",
    name: "to",
    label: "To",
    from: { ...fighter.state.at },
    within: speedOf(game, fighter, scene),
  };
}

function weaponSlot(choices: { id: string; label: string; why?: string }[], held: string): Slot {
  return { type: "choice", name: "weapon", label: "Weapon", choices, default: held };
}
