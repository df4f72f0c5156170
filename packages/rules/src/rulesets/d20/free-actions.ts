import type { Order, Slot } from "@affray/protocol";
import { idIn, say, secret } from "../../kit/index.ts";
import { itemOf } from "./arms.ts";
import { diceOf } from "./dice.ts";
import { armsAtHand, wielded } from "./hands.ts";
import { capitalised, meant, spoken, withoutOne } from "./names.ts";
import type { Arm, Fighter, Game, Resolution, Scene } from "./types.ts";
import { mend } from "./wounds.ts";

/** The optional slots that go beside any order. `draw` is for those with no `weapon` slot of their own. */
export function freeSlots(fighter: Fighter, scene: Scene, withDraw: boolean): Slot[] {
  const known = Object.keys(scene.tables.potions);
  const potions = known.filter((name) => fighter.sheet.potions?.some((typed) => meant(typed, known) === name));
  const weapons = armsAtHand(fighter, scene).filter((arm) => arm.kind === "weapon");
  const held = wielded(fighter, scene);
  const slots = [
    optional(
      "drink",
      "Drink a potion",
      potions.map((id) => ({ id, label: capitalised(spoken(id)) })),
    ),
    optional("draw", "Draw a weapon", withDraw ? weapons.filter((arm) => arm.id !== held.id).map(choiceOf) : []),
    optional("drop", "Drop a weapon", weapons.filter((arm) => arm.id === itemOf(arm)).map(choiceOf)),
  ];
  return slots.filter(({ choices }) => choices.length > 0);
}

export function choiceOf({ id, label, also }: Arm): { id: string; label: string } {
  return { id, label: capitalised([...new Set([label, ...also.map((arm) => arm.label)])].join(" and ")) };
}

export function takeFreeActions(game: Game, fighter: Fighter, order: Order, scene: Resolution): void {
  changeWeapons(fighter, order, scene);
  const potion = idIn(order, "drink");
  if (potion) drink(game, fighter, potion, scene);
}

function changeWeapons(fighter: Fighter, order: Order, scene: Resolution): void {
  const drop = idIn(order, "drop");
  const dropped = drop && armsAtHand(fighter, scene).find(({ id }) => id === drop);
  if (dropped) {
    fighter.state.dropped.push(itemOf(dropped));
    scene.tell("Free actions", say`${fighter} drops ${secret(fighter, `the ${dropped.label}`, "a weapon")}.`);
  }

  const wanted = idIn(order, "weapon") ?? idIn(order, "draw");
  if (wanted === undefined || wanted === fighter.state.wielding) return;
  const arm = armsAtHand(fighter, scene).find(({ id }) => id === wanted);
  if (!arm) return;
  if (arm.kind === "weapon" && arm.id !== wielded(fighter, scene).id) {
    scene.tell("Free actions", say`${fighter} takes up ${secret(fighter, `the ${arm.label}`, "another weapon")}.`);
  }
  fighter.state.wielding = arm.id;
}

function drink(game: Game, fighter: Fighter, potion: string, scene: Resolution): void {
  const { potions } = scene.tables;
  const heals = potions[potion];
  if (heals === undefined) return;
  fighter.sheet = { ...fighter.sheet, potions: withoutOne(fighter.sheet.potions, potion, Object.keys(potions)) };
  const { total } = scene.roll({ by: fighter, rule: "Potion", dice: diceOf(heals), purpose: say`for a potion` });
  mend(game, fighter, Math.max(0, total), scene, say`from the potion`);
}

function optional(name: string, label: string, choices: { id: string; label: string }[]) {
  return { type: "choice" as const, name, label, choices, optional: true, once: true };
}
