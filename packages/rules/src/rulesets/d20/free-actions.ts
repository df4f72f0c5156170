import type { Order, Slot } from "@affray/protocol";
import { idIn, say, secret } from "../../kit/index.ts";
import { armsAtHand, itemOf, wielded } from "./arms.ts";
import { canAct } from "./field.ts";
import { mountOf } from "./mounts.ts";
import { capitalised, diceOf, meant, spoken } from "./names.ts";
import type { Arm, D20, Fighter, Game, Orders, Resolution, Scene } from "./types.ts";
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

/** What takes no time, before any phase: standing down, changing weapons and drinking. */
export function beginRound<K extends D20>(game: Game, scene: Resolution<K>, orderOf: Orders<K>): void {
  for (const fighter of scene.fighters) {
    if (!canAct(fighter)) continue;
    const order = orderOf(fighter);
    if (order.action === "stand-down") {
      const mount = mountOf(fighter, scene);
      scene.become(fighter, "yielded", "Standing down");
      if (mount) scene.become(mount, "yielded", "Standing down");
      continue;
    }
    changeWeapons(fighter, order, scene);
    const potion = idIn(order, "drink");
    if (potion) drink(game, fighter, potion, scene);
  }
}

/** A list of names, less the first that means `name`. */
export function withoutOne(list: readonly string[] | undefined, name: string, known: readonly string[]): string[] {
  const index = list?.findIndex((typed) => meant(typed, known) === name);
  return list?.filter((_, other) => other !== index) ?? [];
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
