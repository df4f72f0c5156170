import type { Order, Slot } from "@affray/protocol";
import { idIn, type Resolution, say, secret } from "../../kit/index.ts";
import { armsAtHand, itemOf, wielded } from "./arms.ts";
import { canAct } from "./field.ts";
import { mountOf } from "./mounts.ts";
import { capitalised, diceOf, meant, spoken } from "./names.ts";
import type { Arm, Board, D20, Figure, Game, Orders, Round } from "./types.ts";
import { mend } from "./wounds.ts";

/** The optional slots that go beside any order. `draw` is for those with no `weapon` slot of their own. */
export function freeSlots(figure: Figure, scene: Board, withDraw: boolean): Slot[] {
  const known = Object.keys(scene.tables.potions);
  const potions = known.filter((name) => figure.sheet.potions?.some((typed) => meant(typed, known) === name));
  const weapons = armsAtHand(figure, scene).filter((arm) => arm.kind === "weapon");
  const held = wielded(figure, scene);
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
  for (const figure of scene.fighters) {
    if (!canAct(figure)) continue;
    const order = orderOf(figure);
    if (order.action === "stand-down") {
      const mount = mountOf(figure, scene);
      scene.become(figure, "yielded", "Standing down");
      if (mount) scene.become(mount, "yielded", "Standing down");
      continue;
    }
    changeWeapons(figure, order, scene);
    const potion = idIn(order, "drink");
    if (potion) drink(game, figure, potion, scene);
  }
}

/** A list of names, less the first that means `name`. */
export function withoutOne(list: readonly string[] | undefined, name: string, known: readonly string[]): string[] {
  const index = list?.findIndex((typed) => meant(typed, known) === name);
  return list?.filter((_, other) => other !== index) ?? [];
}

function changeWeapons(figure: Figure, order: Order, scene: Round): void {
  const drop = idIn(order, "drop");
  const dropped = drop && armsAtHand(figure, scene).find(({ id }) => id === drop);
  if (dropped) {
    figure.state.dropped.push(itemOf(dropped));
    scene.tell("Free actions", say`${figure} drops ${secret(figure, `the ${dropped.label}`, "a weapon")}.`);
  }

  const wanted = idIn(order, "weapon") ?? idIn(order, "draw");
  if (wanted === undefined || wanted === figure.state.wielding) return;
  const arm = armsAtHand(figure, scene).find(({ id }) => id === wanted);
  if (!arm) return;
  if (arm.kind === "weapon" && arm.id !== wielded(figure, scene).id) {
    scene.tell("Free actions", say`${figure} takes up ${secret(figure, `the ${arm.label}`, "another weapon")}.`);
  }
  figure.state.wielding = arm.id;
}

function drink(game: Game, figure: Figure, potion: string, scene: Round): void {
  const { potions } = scene.tables;
  const heals = potions[potion];
  if (heals === undefined) return;
  figure.sheet = { ...figure.sheet, potions: withoutOne(figure.sheet.potions, potion, Object.keys(potions)) };
  const { total } = scene.roll({ by: figure, rule: "Potion", dice: diceOf(heals), purpose: say`for a potion` });
  mend(game, figure, Math.max(0, total), scene, say`from the potion`);
}

function optional(name: string, label: string, choices: { id: string; label: string }[]) {
  return { type: "choice" as const, name, label, choices, optional: true, once: true };
}
