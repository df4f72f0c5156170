import type { Action, Slot } from "@affray/protocol";
import { actionsOf, canAct, FISTS, foeSlot, meleeArm, mountOf, riderOf, speedOf } from "../d20/index.ts";
import { breathActions } from "./breath.ts";
import { chargeAction, setActions } from "./charge-orders.ts";
import { game } from "./game.ts";
import { captiveOf, holderOf } from "./holds.ts";
import { interposeAction } from "./interposing.ts";
import type { Board, Figure } from "./kit.ts";
import { onlyCarries, saddleActions } from "./mounted.ts";
import { isProne } from "./overbearing.ts";
import { guardSlot, parryAction } from "./parrying.ts";
import { punchSlot } from "./punching.ts";
import { snatchActions } from "./shields.ts";
import { hasHands } from "./unarmed.ts";
import { bindActions } from "./wounds.ts";
import { HOLDER_ACTIONS, heldActions } from "./wrestling.ts";

const MOVES = ["move", "approach", "flee", "run", "drop-shield-and-run", "mount", "set"];
const RISE: Action = { id: "rise", label: "Get up", detail: "Most other orders do so too", slots: [], once: true };

export function actions(figure: Figure, scene: Board): Action[] {
  if (!canAct(figure)) return actionsOf(game, figure, scene);
  const own = riderOf(figure, scene) ? riddenActions(figure, scene) : ownActions(figure, scene);
  const all = actionsOf(game, figure, scene, own).map((action) => withWeaponRules(action, figure, scene));

  if (holderOf(figure, scene)) {
    const why = "One who is in a hold can only try to break it, or use natural weapons.";
    const rest = all.map((action) => ({ ...forbidding(action, !isIdle(action), why), slots: [] }));
    return [...heldActions(figure, scene), ...rest];
  }
  if (onlyCarries(figure, scene)) {
    return all.map((action) => forbidding(action, !isIdle(action), "Only a warhorse attacks while it is ridden."));
  }
  const free = isProne(figure) ? [RISE, ...all.map(fromTheGround)] : all;
  if (!captiveOf(figure, scene)) return free;
  const why = "It already has a hold.";
  return [...HOLDER_ACTIONS, ...free.map((action) => forbidding(action, action.id === "wrestle", why))];
}

function riddenActions(figure: Figure, scene: Board): Action[] {
  return [...breathActions(figure, scene), ...(hasHands(figure, scene) ? [punchAction(figure, scene)] : [])];
}

function ownActions(figure: Figure, scene: Board): Action[] {
  const handy = hasHands(figure, scene);
  return [
    ...breathActions(figure, scene),
    ...(handy || mountOf(figure, scene) ? [chargeAction(figure, scene), ...setActions(figure, scene)] : []),
    ...unarmedActions(figure, scene),
    parryAction(figure, scene),
    ...(handy || figure.sheet.shield ? [interposeAction(figure, scene)] : []),
    ...(handy ? [...snatchActions(figure, scene), ...bindActions(figure, scene)] : []),
    ...saddleActions(figure, scene),
    ...runActions(figure, scene),
  ];
}

function unarmedActions(figure: Figure, scene: Board): Action[] {
  const target = foeSlot(figure, scene);
  const mounted = mountOf(figure, scene) && "That cannot be done from the saddle.";
  return [
    punchAction(figure, scene),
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

function punchAction(figure: Figure, scene: Board): Action {
  return {
    id: "punch",
    label: "Punch",
    detail: "May stun. An armed foe strikes first, and harder",
    slots: [foeSlot(figure, scene), punchSlot(figure, scene), guardSlot(figure, FISTS, scene)],
    why: hasHands(figure, scene) ? undefined : "It has natural weapons, not fists.",
  };
}

function runActions(figure: Figure, scene: Board): Action[] {
  const within = speedOf(game, figure, scene) * 2;
  const run: Action = {
    id: "run",
    label: "Run",
    detail: "Twice the move, with no attack or parry",
    slots: [{ type: "point", name: "to", label: "To", from: { ...figure.state.at }, within }],
    once: true,
    why: within > 0 ? undefined : "It cannot move.",
  };
  const { sheet, state } = figure;
  if (sheet.shield !== "tower" || state.shieldDropped || mountOf(figure, scene)) return [run];
  return [
    { ...run, why: "Nobody can run with a tower shield." },
    { ...run, id: "drop-shield-and-run", label: "Drop the shield and run" },
  ];
}

/** Fists have an action of their own, and an attack with a weapon may keep something back for a parry. */
function withWeaponRules(action: Action, figure: Figure, scene: Board): Action {
  if (action.id !== "attack" && action.id !== "attack-two-handed" && action.id !== "hold") return action;
  const slots = action.slots.map(withoutFists);
  const weaponless = slots.some(
    (slot) => slot.name === "weapon" && slot.type === "choice" && slot.choices.length === 0,
  );
  if (hasHands(figure, scene)) slots.push(guardSlot(figure, meleeArm(figure, scene), scene));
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
