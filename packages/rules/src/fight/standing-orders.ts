import type { Action, Order } from "@affray/protocol";
import { rulesetOf } from "../encounter/rulesets.ts";
import { type Fighter, isFighting } from "../kit/fighter.ts";
import { checkOrder, hasChoice, withDefaults } from "../kit/orders.ts";
import type { Scene } from "../kit/scene.ts";
import { sceneOf } from "./board.ts";
import type { Fight } from "./fight.ts";
import { listingOf } from "./roster.ts";

export function actionsOf(fight: Fight, fighter: Fighter, scene: Scene): Action[] {
  return isFighting(fighter) ? rulesetOf(fight).actions(fighter, scene).map(withDefaults) : [];
}

/** What a fighter does without a new order: its last one if that is still allowed, else the ruleset's default. */
export function standingOrder(fight: Fight, fighter: Fighter, scene: Scene): Order {
  const ruleset = rulesetOf(fight);
  const last = fight.lastOrders[fighter.id]?.[ruleset.step(scene).kind];
  return stillAllowed(fight, fighter, scene, last) ?? ruleset.defaultOrder(fighter, scene);
}

export function orderToFollow(fight: Fight, fighter: Fighter, scene: Scene): Order {
  return stillAllowed(fight, fighter, scene, fight.orders[fighter.id]) ?? standingOrder(fight, fighter, scene);
}

/** Keeps the given orders as the last ones for this kind of step. After a one-off, the default takes over. */
export function rememberOrders(fight: Fight, scene: Scene): void {
  const { kind } = rulesetOf(fight).step(scene);
  const lastOrders = { ...fight.lastOrders };
  for (const fighter of scene.fighters) {
    const order = fight.orders[fighter.id];
    if (!order) continue;
    const { [kind]: _former, ...others } = lastOrders[fighter.id] ?? {};
    const action = actionsOf(fight, fighter, scene).find(({ id }) => id === order.action);
    lastOrders[fighter.id] = action?.once ? others : { ...others, [kind]: repeatable(order, action) };
  }
  fight.lastOrders = lastOrders;
}

function repeatable(order: Order, action: Action | undefined): Order {
  const isOneOff = (name: string) => action?.slots.some((slot) => slot.once && slot.name === name);
  return { ...order, args: Object.fromEntries(Object.entries(order.args).filter(([name]) => !isOneOff(name))) };
}

/** After the scene or the claims have changed: drops orders that are no longer allowed, and sees who has a choice. */
export function reviewOrders(fight: Fight): void {
  if (fight.step === 0 || fight.work) return;
  const scene = sceneOf(fight);
  const kept: Fight["orders"] = {};
  for (const fighter of fight.board.fighters) {
    const given = fight.orders[fighter.id];
    if (!given) continue;
    const order = stillAllowed(fight, fighter, scene.find(fighter.id) ? scene : sceneOf(fight, [fighter.id]), given);
    if (order) kept[fighter.id] = order;
  }
  fight.orders = kept;
  fight.choosing = scene.fighters
    .filter((fighter) => listingOf(fight, fighter.id).seat !== null && hasChoice(actionsOf(fight, fighter, scene)))
    .map(({ id }) => id);
}

function stillAllowed(fight: Fight, fighter: Fighter, scene: Scene, order: Order | undefined): Order | undefined {
  if (!order) return undefined;
  const checked = checkOrder(actionsOf(fight, fighter, scene), order.action, order.args);
  return checked.ok ? checked.value : undefined;
}
