import type { Order } from "@affray/protocol";
import { addModifier, idIn, isFighting, isHelpless, lotOf, type Modifier, numberIn, say } from "../../../kit/index.ts";
import { actsThisRound, isExtraRound, whyNoAttack } from "../clock.ts";
import { isRearming } from "../equipment/rearming.ts";
import { FIST, lengthOf, type Weapon, type WeaponUse, weaponSkill, weaponsInUse } from "../equipment/weapons.ts";
import { areEngaged, defaultTarget, holderOf, victimOf } from "../position/engagement.ts";
import type { RollBatch } from "../roll-batch.ts";
import { addConditionModifiers, NO_ROLL, type Score, scoreOf, skillModifiers, skillRoll } from "../rolls.ts";
import type { Fighter, OrderOf, Resolution, Rules, Scene } from "../types.ts";

/** One fighter's part in one round of melee. */
export interface Participant extends WeaponUse {
  fighter: Fighter;
  target: Participant | undefined;
  /** Its target, and all who attack it, in order of their lots. */
  opponents: Participant[];
  /** It rolls only to defend itself, and does damage only on a natural 18. */
  defending: boolean;
  /** The id of the foe whom it keeps at bay, even while only defending. */
  fendsOff: string | undefined;
  /** It gives up the damage of a win, in order to fend off again. */
  pushingBack: boolean;
  /** The first `attacks` of these attack, and the rest parry. */
  weapons: Weapon[];
  attacks: number;
  /** One for each attack, once rolled. */
  rolls: { weapon: Weapon; score: Score }[];
}

const ATTACKS = new Set(["attack", "fight-on", "fend-off", "push-back"]);

/** A fighter's first roll is also its defence, but a natural 18 on any of its attacks defends as one. */
export function defenceOf({ rolls }: Participant): Score {
  for (const { score } of rolls) if (score.natural18) return score;
  return rolls[0]?.score ?? NO_ROLL;
}

/** Works out who faces whom this round, and adds their Combat Rolls to the batch. */
export function prepareMelee(scene: Resolution, orderOf: OrderOf, batch: RollBatch): Participant[] {
  const byFighter = new Map<Fighter, Participant>();
  for (const fighter of scene.fighters) {
    const target = isFighting(fighter) ? targetOf(fighter, orderOf(fighter), scene) : undefined;
    if (!target) continue;
    fighter.state.target = target.id;
    const own = byFighter.get(fighter) ?? newParticipant(fighter, orderOf(fighter), scene);
    const foe = byFighter.get(target) ?? newParticipant(target, orderOf(target), scene);
    byFighter.set(fighter, own).set(target, foe);
    own.target = foe;
    if (own.opponents.includes(foe)) continue;
    own.opponents.push(foe);
    foe.opponents.push(own);
  }

  const all = [...byFighter.values()];
  for (const participant of all) {
    if (participant.opponents.length > 1) participant.opponents.sort((a, b) => lotOf(a.fighter) - lotOf(b.fighter));
    addCombatRolls(participant, batch, scene);
  }
  return all;
}

/** Even one who reels or picks a weapon up has a target. In an extra round, only those with that attack do. */
function targetOf(fighter: Fighter, order: Order, scene: Scene): Fighter | undefined {
  if (fighter.state.engaged.length === 0 || cannotRoll(fighter, scene)) return undefined;
  if (isExtraRound(scene) && !actsThisRound(fighter, scene)) return undefined;
  const chosen = scene.find(idIn(order, "target"));
  if (areEngaged(fighter, chosen)) return chosen;
  return holderOf(fighter, scene) ? undefined : defaultTarget(fighter, scene);
}

function cannotRoll(fighter: Fighter, scene: Scene): boolean {
  return isHelpless(fighter) || victimOf(fighter, scene) !== undefined;
}

function newParticipant(fighter: Fighter, order: Order, scene: Scene): Participant {
  const { action } = order;
  const weapons = isRearming(order) ? [FIST] : weaponsInUse(fighter, scene);
  const attacks = cannotRoll(fighter, scene) ? 0 : Math.min(numberIn(order, "attacks") ?? 1, weapons.length);
  return {
    fighter,
    target: undefined,
    opponents: [],
    defending: !ATTACKS.has(action) || whyNoAttack(fighter, scene) !== undefined,
    fendsOff: action === "fend-off" ? idIn(order, "target") : undefined,
    pushingBack: action === "push-back",
    weapons,
    attacks,
    swung: idIn(order, "use") === "swing",
    paired: attacks > 1,
    rolls: [],
  };
}

function addCombatRolls(participant: Participant, batch: RollBatch, rules: Rules): void {
  const { fighter, weapons, attacks, rolls } = participant;
  const target = participant.defending ? undefined : participant.target?.fighter;
  const purpose = target ? say`to hit ${target}` : say`to defend`;
  for (const weapon of weapons.slice(0, attacks)) {
    const request = skillRoll(fighter, "Combat Roll", purpose, modifiersOf(participant, weapon, target, rules), target);
    batch.add(request, (roll) => rolls.push({ weapon, score: scoreOf(roll) }));
  }
}

function modifiersOf(participant: Participant, weapon: Weapon, target: Fighter | undefined, rules: Rules): Modifier[] {
  const { fighter, opponents, weapons, attacks } = participant;
  const modifiers = skillModifiers(fighter, fighter.sheet.skill, rules);
  const length = lengthOf(weapons);
  const outreached = length > 0 && opponents.some((foe) => foe.attacks > 0 && lengthOf(foe.weapons) > length);
  addModifier(modifiers, "weapon", weaponSkill(fighter, weapon, participant));
  addModifier(modifiers, "several attacks", 1 - attacks);
  addModifier(modifiers, "several opponents", 1 - opponents.length);
  addModifier(modifiers, "shorter weapon", outreached ? -1 : 0);
  addConditionModifiers(modifiers, fighter, target);
  return modifiers;
}
