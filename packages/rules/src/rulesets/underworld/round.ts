import { isFighting, type Resolution, say } from "../../kit/index.ts";
import {
  attackInMelee,
  beginRound,
  canAct,
  cast,
  diceOf,
  endRound,
  isMelee,
  isShot,
  isSpell,
  moveAsOrdered,
  type Orders,
  ranked,
  shoot,
  wantsToMove,
} from "../d20/index.ts";
import { game } from "./game.ts";
import type { Combatant, Underworld } from "./kit.ts";

const INITIATIVE = diceOf("1d6");
const FOR_THE_SIDE = say`for the side's initiative`;

/** Each side rolls a die, and the higher acts first. */
export function resolve(scene: Resolution<Underworld>, orderOf: Orders<Underworld>): void {
  beginRound(game, scene, orderOf);
  for (const sides of byInitiative(scene)) {
    const actors = scene.fighters.filter((figure) => sides.includes(figure.side) && canAct(figure));
    if (sides.length > 1) actAtOnce(actors, scene, orderOf);
    else for (const figure of actors) actInTurn(figure, scene, orderOf);
  }
  endRound(scene);
}

function actInTurn(figure: Combatant, scene: Resolution<Underworld>, orderOf: Orders<Underworld>): void {
  if (canAct(figure)) move(figure, scene, orderOf);
  if (canAct(figure)) attack(figure, scene, orderOf);
}

/**
 * Sides that tie: whoever could act as the moment began does so, even if it is struck down in that moment. Those who
 * shoot or cast from where they stand are not caught by a foe who is only then setting out.
 */
function actAtOnce(actors: readonly Combatant[], scene: Resolution<Underworld>, orderOf: Orders<Underworld>): void {
  scene.tell("Initiative", say`The sides tie, and act at once.`);
  const early = (figure: Combatant) => !isMelee(orderOf(figure)) && !wantsToMove(figure, orderOf(figure), scene);
  const [standing, others] = [actors.filter(early), actors.filter((figure) => !early(figure))];
  for (const figure of standing) attack(figure, scene, orderOf);
  for (const figure of others) move(figure, scene, orderOf);
  // Those who drain go last, so that their victims strike back at the level that they had.
  others.sort((a, b) => Number(drains(a)) - Number(drains(b)));
  for (const figure of others) if (figure.status !== "fled") attack(figure, scene, orderOf);
}

function drains({ sheet }: Combatant): boolean {
  return sheet.attacks?.some(({ drain }) => drain) ?? false;
}

function move(figure: Combatant, scene: Resolution<Underworld>, orderOf: Orders<Underworld>): void {
  const order = orderOf(figure);
  if (wantsToMove(figure, order, scene)) moveAsOrdered(game, figure, order, scene);
}

function attack(figure: Combatant, scene: Resolution<Underworld>, orderOf: Orders<Underworld>): void {
  const order = orderOf(figure);
  if (isMelee(order)) attackInMelee(game, figure, order, scene);
  else if (isShot(order)) shoot(game, figure, order, scene);
  else if (isSpell(order)) cast(game, figure, order, scene);
}

/** The sides in order, with those that tie together. A player's character throws for its side where there is one. */
function byInitiative(scene: Resolution<Underworld>): string[][] {
  const callers = new Map<string, Combatant>();
  for (const figure of scene.fighters) {
    const caller = callers.get(figure.side);
    if (isFighting(figure) && (!caller || (figure.player && !caller.player))) callers.set(figure.side, figure);
  }
  const sides = [...callers.keys()];
  if (sides.length < 2) return [sides];
  const rolls = scene.rollAll(
    [...callers.values()].map((by) => ({ by, rule: "Initiative", dice: INITIATIVE, purpose: FOR_THE_SIDE })),
  );
  return ranked(sides, (side) => rolls[sides.indexOf(side)]?.total ?? 0);
}
