import type { Action, Slot } from "@affray/protocol";
import { actionsOf, canAct, FISTS, foeSlot, meleeArm, mountOf, riderOf, speedOf } from "../d20/index.ts";
import { breathActions } from "./breath.ts";
import { chargeAction, setActions } from "./charge-actions.ts";
import { bindActions } from "./dying.ts";
import { game } from "./game.ts";
import { captiveOf, holderOf } from "./holds.ts";
import { interposeAction } from "./interposing.ts";
import { onlyCarries, saddleActions } from "./mounted.ts";
import { parryAction, parrySlot } from "./parry-actions.ts";
import { isProne } from "./prone.ts";
import { punchSlot } from "./punching.ts";
import { snatchActions } from "./shields.ts";
import type { Fighter, Scene } from "./types.ts";
import { hasHands } from "./unarmed.ts";
import { HOLDER_ACTIONS, heldActions } from "./wrestling.ts";

const MOVES = ["move", "approach", "flee", "run", "drop-shield-and-run", "mount", "set"];
const RISE: Action = { id: "rise", label: "Get up", detail: "Most other orders do so too", slots: [], once: true };

export function actions(fighter: Fighter, scene: Scene): Action[] {
  if (!canAct(fighter)) return actionsOf(game, fighter, scene);
  const own = riderOf(fighter, scene) ? riddenActions(fighter, scene) : ownActions(fighter, scene);
  const all = actionsOf(game, fighter, scene, own).map((action) => withWeaponRules(action, fighter, scene));

  if (holderOf(fighter, scene)) {
    const why = "One who is in a hold can only try to break it, or use natural weapons.";
    const rest = all.map((action) => ({ ...forbidding(action, !isIdle(action), why), slots: [] }));
    return [...heldActions(fighter, scene), ...rest];
  }
  if (onlyCarries(fighter, scene)) {
    return all.map((action) => forbidding(action, !isIdle(action), "Only a warhorse attacks while it is ridden."));
  }
  const free = isProne(fighter) ? [RISE, ...all.map(fromTheGround)] : all;
  if (!captiveOf(fighter, scene)) return free;
  const why = "It already has a hold.";
  return [...HOLDER_ACTIONS, ...free.map((action) => forbidding(action, action.id === "wrestle", why))];
}

function riddenActions(fighter: Fighter, scene: Scene): Action[] {
  return [...breathActions(fighter, scene), ...(hasHands(fighter, scene) ? [punchAction(fighter, scene)] : [])];
}

function ownActions(fighter: Fighter, scene: Scene): Action[] {
  const handy = hasHands(fighter, scene);
  return [
    ...breathActions(fighter, scene),
    ...(handy || mountOf(fighter, scene) ? [chargeAction(fighter, scene), ...setActions(fighter, scene)] : []),
    ...unarmedActions(fighter, scene),
    parryAction(fighter, scene),
    ...(handy || fighter.sheet.shield ? [interposeAction(fighter, scene)] : []),
    ...(handy ? [...snatchActions(fighter, scene), ...bindActions(fighter, scene)] : []),
    ...saddleActions(fighter, scene),
    ...runActions(fighter, scene),
  ];
}

function unarmedActions(fighter: Fighter, scene: Scene): Action[] {
  const target = foeSlot(fighter, scene);
  const mounted = mountOf(fighter, scene) && "That cannot be done from the saddle.";
  return [
    punchAction(fighter, scene),
    { id: "wrestle", label: "Wrestle", detail: "Ignores armour, and may take a hold", slots: [target], why: mounted },
    {
      id: "overbear",
      label: "Overbear",
      detail: "Knock a foe down at the round's end, with all who join in",
      slots: [target],
      once: true,
      why: mounted,
    },
  ];
}

function punchAction(fighter: Fighter, scene: Scene): Action {
  return {
    id: "punch",
    label: "Punch",
    detail: "May stun. An armed foe strikes first, and harder",
    slots: [foeSlot(fighter, scene), punchSlot(fighter, scene), parrySlot(fighter, FISTS, scene)],
    why: hasHands(fighter, scene) ? undefined : "It has natural weapons, not fists.",
  };
}

function runActions(fighter: Fighter, scene: Scene): Action[] {
  const within = speedOf(game, fighter, scene) * 2;
  const run: Action = {
    id: "run",
    label: "Run",
    detail: "Twice the move, with no attack or parry",
    slots: [{ type: "point", name: "to", label: "To", from: { ...fighter.state.at }, within }],
    once: true,
    why: within > 0 ? undefined : "It cannot move.",
  };
  const { sheet, state } = fighter;
  if (sheet.shield !== "tower" || state.shieldDropped || mountOf(fighter, scene)) return [run];
  return [
    { ...run, why: "Nobody can run with a tower shield." },
    { ...run, id: "drop-shield-and-run", label: "Drop the shield and run" },
  ];
}

/** Fists have an action of their own, and an attack with a weapon may keep something back for a parry. */
function withWeaponRules(action: Action, fighter: Fighter, scene: Scene): Action {
  if (action.id !== "attack" && action.id !== "attack-two-handed" && action.id !== "hold") return action;
  const slots = action.slots.map(withoutFists);
  const weaponless = slots.some(
    (slot) => slot.name === "weapon" && slot.type === "choice" && slot.choices.length === 0,
  );
  if (hasHands(fighter, scene)) slots.push(parrySlot(fighter, meleeArm(fighter, scene), scene));
  return forbidding({ ...action, slots }, weaponless, "It has no weapon at hand. It can punch, wrestle or overbear.");
}

function withoutFists(slot: Slot): Slot {
  if (slot.type !== "choice" || slot.name !== "weapon") return slot;
  return { ...slot, choices: slot.choices.filter(({ id }) => id !== FISTS.id) };
}

function fromTheGround(action: Action): Action {
  if (MOVES.includes(action.id)) return { ...action, why: "It is on the ground, and rising takes the move." };
  return { ...action, slots: action.slots.filter(({ name }) => name !== "to") };
}

function isIdle({ id }: Action): boolean {
  return id === "wait" || id === "stand-down";
}

function forbidding(action: Action, forbidden: boolean, why: string): Action {
  return forbidden ? { ...action, why } : action;
}
