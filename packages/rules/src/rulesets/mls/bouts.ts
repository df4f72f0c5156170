import type { Order } from "@affray/protocol";
import { idIn, isFighting, isHelpless, type Modifier, numberIn, say } from "../../kit/index.ts";
import { actsThisRound, whyNoAttack } from "./attacks.ts";
import { isExtraRound } from "./clock.ts";
import type { Cup } from "./cup.ts";
import { areEngaged, usualTarget } from "./engagement.ts";
import { graded, NO_ROLL, type Score, scoreOf } from "./grades.ts";
import { holderOf, victimOf } from "./holds.ts";
import { addConditions, modify, skillModifiers } from "./modifiers.ts";
import { isRearming } from "./rearming.ts";
import type { Fighter, OrderOf, Resolution, Rules, Scene } from "./types.ts";
import { FIST, lengthOf, type Use, type Weapon, weaponSkill, weaponsInUse } from "./weapons.ts";

/** One fighter's part in one round of melee. */
export interface Bout extends Use {
  fighter: Fighter;
  action: string;
  target: Bout | undefined;
  /** Its target, and all who attack it. */
  opponents: Bout[];
  /** It rolls only to defend itself, and does damage only on a natural 18. */
  defending: boolean;
  /** The id of the foe whom it keeps at bay, even while only defending. */
  fendsOff: string | undefined;
  /** The first `attacks` of these attack, and the rest parry. */
  weapons: Weapon[];
  attacks: number;
  /** One for each attack, once rolled. */
  rolls: { weapon: Weapon; score: Score }[];
}

const ATTACKS = new Set(["attack", "fight-on", "fend-off", "push-back"]);

/** A fighter's first roll is also its defence. */
export function defenceOf(bout: Bout): Score {
  return bout.rolls[0]?.score ?? NO_ROLL;
}

/** Works out who faces whom this round, and puts their Combat Rolls in the cup. */
export function joinMelee(scene: Resolution, orderOf: OrderOf, cup: Cup): Bout[] {
  const bouts = new Map<Fighter, Bout>();
  for (const fighter of scene.fighters) {
    const target = isFighting(fighter) ? targetOf(fighter, orderOf(fighter), scene) : undefined;
    if (!target) continue;
    fighter.state.target = target.id;
    const bout = bouts.get(fighter) ?? newBout(fighter, orderOf(fighter), scene);
    const other = bouts.get(target) ?? newBout(target, orderOf(target), scene);
    bouts.set(fighter, bout).set(target, other);
    bout.target = other;
    if (bout.opponents.includes(other)) continue;
    bout.opponents.push(other);
    other.opponents.push(bout);
  }

  const all = [...bouts.values()];
  for (const bout of all) addCombatRolls(bout, cup, scene);
  return all;
}

/** One who reels or stoops for a weapon still faces its target. In an extra round, only those who have it do. */
function targetOf(fighter: Fighter, order: Order, scene: Scene): Fighter | undefined {
  if (fighter.state.engaged.length === 0 || cannotRoll(fighter, scene)) return undefined;
  if (isExtraRound(scene) && !actsThisRound(fighter, scene)) return undefined;
  const chosen = scene.find(idIn(order, "target"));
  if (areEngaged(fighter, chosen)) return chosen;
  return holderOf(fighter, scene) ? undefined : usualTarget(fighter, scene);
}

function cannotRoll(fighter: Fighter, scene: Scene): boolean {
  return isHelpless(fighter) || victimOf(fighter, scene) !== undefined;
}

function newBout(fighter: Fighter, order: Order, scene: Scene): Bout {
  const { action } = order;
  const defending = !ATTACKS.has(action) || whyNoAttack(fighter, scene) !== undefined;
  const weapons = isRearming(order) ? [FIST] : weaponsInUse(fighter, scene);
  const attacks = cannotRoll(fighter, scene) ? 0 : Math.min(numberIn(order, "attacks") ?? 1, weapons.length);
  const swung = idIn(order, "use") === "swing";
  return {
    fighter,
    action,
    target: undefined,
    opponents: [],
    defending,
    fendsOff: action === "fend-off" ? idIn(order, "target") : undefined,
    weapons,
    attacks,
    swung,
    paired: attacks > 1,
    rolls: [],
  };
}

function addCombatRolls(bout: Bout, cup: Cup, rules: Rules): void {
  const { fighter, weapons, attacks } = bout;
  const target = bout.defending ? undefined : bout.target?.fighter;
  const purpose = target ? say`to hit ${target}` : say`to defend`;
  for (const weapon of weapons.slice(0, attacks)) {
    const request = graded(fighter, "Combat Roll", purpose, modifiersOf(bout, weapon, target, rules), target);
    cup.add(request, (roll) => bout.rolls.push({ weapon, score: scoreOf(roll) }));
  }
}

function modifiersOf(bout: Bout, weapon: Weapon, target: Fighter | undefined, rules: Rules): Modifier[] {
  const { fighter, opponents } = bout;
  const modifiers = skillModifiers(fighter, fighter.sheet.skill, rules);
  const length = lengthOf(bout.weapons);
  const outreached = length > 0 && opponents.some((foe) => foe.attacks > 0 && lengthOf(foe.weapons) > length);
  modify(modifiers, "weapon", weaponSkill(fighter, weapon, bout));
  modify(modifiers, "several attacks", 1 - bout.attacks);
  modify(modifiers, "several opponents", 1 - opponents.length);
  modify(modifiers, "shorter weapon", outreached ? -1 : 0);
  addConditions(modifiers, fighter, target);
  return modifiers;
}
