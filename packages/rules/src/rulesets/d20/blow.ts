import { effectsOn, type Modifier, type Roll, say, secret, sumOf } from "../../kit/index.ts";
import { shieldCounts } from "./armor.ts";
import { stir, wardAgainst } from "./conditions.ts";
import { D20_DIE } from "./dice.ts";
import { isHalved, isProofAgainst } from "./immunities.ts";
import { inflictSpecials } from "./specials.ts";
import type { Blow, Game, Resolution, Scene } from "./types.ts";
import { hurt } from "./wounds.ts";

const FOR_DAMAGE = say`for damage`;

/** One blow from start to finish. */
export function strike(game: Game, blow: Blow, scene: Resolution): void {
  const { success, margin } = rollToHit(game, blow, scene);
  if (!success) return;
  const lost = land(game, blow, scene);
  game.afterHit?.(blow, { margin, lost }, scene);
}

/** `margin` is how far the total was over the number needed. */
export function rollToHit(game: Game, blow: Blow, scene: Resolution): Roll & { margin: number } {
  const { by, target, arm } = blow;
  by.state.target = target.id;
  by.state.aim = blow.missile ? "missile" : "melee";
  stir(target, scene);

  const parry = game.beforeRoll?.(blow, scene);
  const { needed, modifiers } = game.toHit(blow, scene);
  addCommonModifiers(game, modifiers, blow, scene);
  if (parry) modifiers.push(...parry);
  const roll = scene.roll({
    by,
    rule: "Attack",
    dice: D20_DIE,
    purpose: say`to hit ${target}${secret(by, arm.label === "attack" ? "" : ` (${arm.label})`, "")}`,
    target,
    modifiers,
    needed,
    neededFrom: target,
    outcome: (roll) => (isHit(game, roll) ? "hit" : "miss"),
  });
  const { faces, natural, total } = roll;
  return { faces, natural, total, success: isHit(game, roll), margin: total - needed };
}

function isHit(game: Game, { natural, success }: Roll): boolean {
  return game.hits?.(natural, success) ?? success;
}

/** The damage of a hit, and whatever comes with it. Gives the hit points lost. */
export function land(game: Game, blow: Blow, scene: Resolution): number {
  const { by, target, arm } = blow;
  if (isProofAgainst(blow)) {
    const needs = target.sheet.needs === "silver" ? "silver or magic" : "magic";
    scene.tell("Immunity", say`The blow does ${target} no harm${secret(target, `: that takes ${needs}`, "")}.`);
    return 0;
  }
  const isTouch = arm.dice?.sides.length === 0 && arm.dice.bonus <= 0;
  let lost = 0;
  if (!isTouch) {
    const damage = rollDamage(game, blow, scene);
    const modifiers = [...(game.beforeWound?.(blow, damage, scene) ?? [])];
    const through = Math.max(0, damage + sumOf(modifiers));
    const resisted = isHalved(blow) ? Math.min(through - 1, Math.ceil(through / 2)) : 0;
    if (resisted > 0) modifiers.push({ reason: "half damage", value: -resisted });
    lost = Math.max(0, damage + sumOf(modifiers));
    if (arm.attack?.fire) target.state.burns += lost;
    if (game.wound) game.wound(blow, lost, { by, modifiers }, scene);
    else hurt(game, target, lost, scene, { by, modifiers });
  }
  if (arm.attack && (isTouch || lost > 0)) inflictSpecials(game, blow, arm.attack, scene);
  return lost;
}

/** A hit does at least 1 point. */
function rollDamage(game: Game, blow: Blow, scene: Resolution): number {
  const { by, target } = blow;
  const { dice, modifiers } = game.damage(blow, scene);
  modifiers.push(...effectsOn(by, "damage"));
  return Math.max(1, scene.roll({ by, rule: "Damage", dice, purpose: FOR_DAMAGE, target, modifiers }).total);
}

/** Adds a modifier unless it is nothing. */
export function add(modifiers: Modifier[], reason: string, value: number | undefined, of?: Modifier["of"]): Modifier[] {
  if (value) modifiers.push({ reason, value, of });
  return modifiers;
}

function addCommonModifiers(game: Game, modifiers: Modifier[], blow: Blow, scene: Scene): void {
  const { by, target, arm } = blow;
  const { magicArmor = 0, magicShield = 0 } = target.sheet;
  if (blow.modifiers) modifiers.push(...blow.modifiers);
  add(modifiers, "magic weapon", arm.plus);
  add(modifiers, "magic armour", -magicArmor, target);
  if (magicShield && (game.shieldCounts ?? shieldCounts)(blow, scene))
    add(modifiers, "magic shield", -magicShield, target);
  if (scene.options.daylight && by.sheet.shunsDaylight) add(modifiers, "daylight", -1);
  add(modifiers, "protection from evil", -wardAgainst(target, by, scene));
  modifiers.push(...effectsOn(by, "attack"));
  for (const { reason, value } of effectsOn(target, "defence")) add(modifiers, reason, -value, target);
}
