import { isHelpless, type Modifier } from "../../kit/index.ts";
import { add, diceOf, type Game, hurt, rangeBand, type Test } from "../d20/index.ts";
import { dexterityBonus, savesOf, strengthBonus, thac0Of } from "./abilities.ts";
import { armorClassAgainst, shieldCounts } from "./armor-class.ts";
import { statsOf } from "./describe.ts";
import { settle } from "./dying.ts";
import { holderOf } from "./holds.ts";
import { strikesFromAbove, strikesFromBelow } from "./mounted.ts";
import { isProne } from "./prone.ts";
import { subdue } from "./subdual.ts";
import type { Adnd, Blow, Scene } from "./types.ts";
import { mannerOf } from "./unarmed.ts";
import { damageDice, isSpecialist, proficiencyPenalty } from "./weapons.ts";

const HUMAN_MOVE = 12;
const FEET_A_POINT = 2.5;

/** The rules that hold whatever anyone's orders are. */
export const game: Game<Adnd> = {
  speed: (fighter, scene) => (holderOf(fighter, scene) ? 0 : (fighter.sheet.move ?? HUMAN_MOVE) * FEET_A_POINT),
  toHit,
  hits: (natural, reached) => natural === 20 || (reached && natural !== 1),
  damage(blow, scene) {
    const { by, target, arm, missile } = blow;
    const modifiers: Modifier[] = [];
    if (usesStrength(blow)) add(modifiers, "Strength", strengthBonus(by, scene).damage);
    if (!missile && isSpecialist(by, arm, scene)) add(modifiers, "specialist", scene.tables.specialist.damage);
    if (strikesFromAbove(blow, scene)) add(modifiers, "height", scene.tables.mounted.damage);
    add(modifiers, "magic weapon", arm.plus);
    const bare = unarmedDamage(blow, scene);
    return { dice: bare ? diceOf(bare.damage) : damageDice(arm, target, scene), modifiers };
  },
  wound(blow, amount, wound, scene) {
    if (unarmedDamage(blow, scene)?.subdual) subdue(game, blow.target, amount, wound, scene);
    else hurt(game, blow.target, amount, scene, wound);
  },
  save: (fighter, kind, scene) => ({ needed: savesOf(fighter, scene)[kind], modifiers: [] }),
  shieldCounts,
  settle,
  stats: statsOf,
  adopt: (adoption) => adoption.copy("thac0", "exceptionalStrength", "constitution", "wisdom"),
};

function toHit(blow: Blow, scene: Scene): Test {
  const { by, target, arm, missile } = blow;
  const { tables } = scene;
  const modifiers = add([], "not proficient", proficiencyPenalty(by, arm, scene));
  if (missile) {
    const range = rangeBand(blow);
    add(modifiers, "Dexterity", dexterityBonus(by, scene).reaction);
    add(modifiers, `${range} range`, tables.range[range]);
  }
  if (usesStrength(blow)) add(modifiers, "Strength", strengthBonus(by, scene).hit);
  if (!missile && isSpecialist(by, arm, scene)) add(modifiers, "specialist", tables.specialist.hit);
  if (strikesFromAbove(blow, scene)) add(modifiers, "height", tables.mounted.hit);
  if (strikesFromBelow(blow, scene)) add(modifiers, "striking up at a rider", tables.mounted.againstRider);
  if (isHelpless(target) && !isProne(target)) add(modifiers, "helpless target", tables.overbearing.prone);
  return { needed: thac0Of(by, scene) - armorClassAgainst(blow, scene), modifiers };
}

/** A creature's listed attacks already have its Strength in them. */
function usesStrength({ by, arm, missile }: Blow): boolean {
  return !missile && (by.sheet.class !== undefined || !arm.attack);
}

function unarmedDamage({ by, arm }: Blow, { tables }: Scene) {
  const manner = mannerOf(by, arm);
  return manner === undefined || manner === "overbear" ? undefined : tables.unarmedDamage[manner];
}
