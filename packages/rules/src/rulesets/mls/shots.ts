import { dice, idIn, isFighting, type Modifier, say, secret } from "../../kit/index.ts";
import { Cup } from "./cup.ts";
import { type Blow, plainBlow } from "./damage.ts";
import { beats, FUMBLE, graded, isDouble, NO_ROLL, type Score, SUCCESS, scoreOf } from "./grades.ts";
import { isMarkFor } from "./marks.ts";
import { type Defence, defenceAgainstShots, defenceRoll } from "./missile-defences.ts";
import { missileLevel, missileOf, missileSkill } from "./missiles.ts";
import { addConditions, modify, skillModifiers } from "./modifiers.ts";
import { wordsOf } from "./sheet.ts";
import { shieldOf } from "./shields.ts";
import type { Missile } from "./tables.ts";
import type { Fighter, OrderOf, Resolution, Rules } from "./types.ts";

const D6 = dice("1d6");

export interface Shot {
  by: Fighter;
  on: Fighter;
  missile: Missile;
  defence: Defence;
  attackScore: Score;
  defenceScore: Score;
}

/** Looses this round's shots, and puts their rolls and their targets' in the cup. */
export function looseShots(scene: Resolution, orderOf: OrderOf, cup: Cup): Shot[] {
  const shots: Shot[] = [];
  for (const by of scene.fighters) {
    const missile = missileOf(by, scene);
    if (!missile || orderOf(by).action !== "shoot") continue;
    const on = scene.find(idIn(orderOf(by), "target"));
    if (!isMarkFor(by, on, scene)) continue;
    Object.assign(by.state, { target: on.id, mark: on.id, toLoad: missile.loading ?? 0 });
    if (by.sheet.ammunition !== undefined) by.state.shotsSpent++;
    shots.push({ by, on, missile, defence: "stand", attackScore: NO_ROLL, defenceScore: NO_ROLL });
  }
  if (shots.length > 0) chooseDefences(shots, orderOf, scene);

  for (const shot of shots) {
    const { by, on, defence } = shot;
    const request = graded(by, "Missile Attack", say`to shoot ${on}`, shotModifiers(shot, scene), on);
    cup.add(request, (roll) => Object.assign(shot, { attackScore: scoreOf(roll) }));
    if (defence === "stand") continue;
    cup.add(defenceRoll(on, defence, by, scene), (roll) => Object.assign(shot, { defenceScore: scoreOf(roll) }));
  }
  return shots;
}

/** A target defends against one shot only, and picks it before any is rolled. */
function chooseDefences(shots: readonly Shot[], orderOf: OrderOf, scene: Resolution): void {
  const byTarget = new Map<Fighter, Shot[]>();
  for (const shot of shots) byTarget.get(shot.on)?.push(shot) ?? byTarget.set(shot.on, [shot]);

  for (const [target, incoming] of byTarget) {
    const defence = defenceAgainstShots(target, orderOf(target), scene);
    if (defence === "stand") continue;
    const answer = scene.choose({
      by: target,
      topic: "shot",
      rule: "Missile Defences",
      text: say`${target} can defend against only one of these shots. Which?`,
      choices: incoming.map(({ by }, index) => ({ id: String(index + 1), label: say`${by}'s shot` })),
      default: "1",
    });
    const shot = incoming[Number(answer) - 1];
    if (shot) shot.defence = defence;
  }
}

function shotModifiers({ by, on, missile, defence }: Shot, rules: Rules): Modifier[] {
  const { skill, weapon } = missileSkill(by, missile);
  const modifiers = skillModifiers(by, skill, rules);
  modify(modifiers, "weapon", weapon);
  modify(modifiers, "slow in flight", missile.slow && defence !== "stand" ? -1 : 0);
  addConditions(modifiers, by, on);
  return modifiers;
}

/** Adds to `blows` the shots that hit, strays included. */
export function settleShots(shots: readonly Shot[], blows: Blow[], scene: Resolution): void {
  if (shots.length === 0) return;
  const fumbled = new Cup();
  for (const shot of shots) {
    const { by, attackScore } = shot;
    if (attackScore.grade === FUMBLE) {
      fumbled.add({ by, rule: "Missile Fumble", dice: D6, purpose: say`for the mishap` }, ({ total }) =>
        total === 1 ? stray(shot, blows, scene) : spoil(shot, scene),
      );
    } else if (attackScore.grade >= SUCCESS) {
      if (!dodges(shot, scene)) blows.push(hitOf(shot, scene));
    }
  }
  fumbled.cast(scene);
}

/** A tie goes to the dodger, and so does a natural 18, even against another. */
function dodges({ by, on, defence, attackScore, defenceScore }: Shot, scene: Resolution): boolean {
  if (defence !== "dodge") return false;
  const dodged = defenceScore.natural18 || (!attackScore.natural18 && !beats(attackScore, defenceScore));
  if (dodged) scene.tell("Dodge", say`${on} dodges ${by}'s shot.`);
  else if (defenceScore.grade >= SUCCESS) scene.tell("Dodge", say`${by}'s shot beats ${on}'s Dodge.`);
  return dodged;
}

function blowOn(victim: Fighter, { by, missile }: Shot): Blow {
  const blow = plainBlow(by, victim, missileLevel(by, missile));
  return { ...blow, impact: missile.impact === true, piercing: missile.piercing ?? 0 };
}

function hitOf(shot: Shot, rules: Rules): Blow {
  const { on, defence, attackScore, defenceScore } = shot;
  const blow = blowOn(on, shot);
  blow.unstoppable = attackScore.natural18 && !defenceScore.natural18;
  blow.double = blow.unstoppable || isDouble(attackScore, defenceScore);
  const blocked = defence === "block" && defenceScore.grade >= SUCCESS && !blow.unstoppable;
  if (blocked) blow.blocker = { value: shieldOf(on, rules) };
  return blow;
}

function spoil({ by, missile }: Shot, scene: Resolution): void {
  const weapon = secret(by, wordsOf(by.sheet.missile ?? ""), "missile weapon");
  by.state.missileBroken = !missile.thrown;
  scene.tell(
    "Missile Fumble",
    missile.thrown ? say`${by}'s ${weapon} is ruined as it lands.` : say`${by}'s ${weapon} breaks.`,
  );
}

/** Hits a friend who is Forward, picked by a die. */
function stray(shot: Shot, blows: Blow[], scene: Resolution): void {
  const { by } = shot;
  const friends = scene.fighters.filter(
    (other) => other !== by && other.side === by.side && isFighting(other) && other.state.rank === "forward",
  );
  const die = { sides: [friends.length], bonus: 0 };
  const purpose = say`for which friend is in the way`;
  const friend = friends[friends.length > 1 ? scene.roll({ by, rule: "Stray Shot", dice: die, purpose }).total - 1 : 0];
  scene.tell("Stray Shot", friend ? say`${by}'s shot hits ${friend} by mistake.` : say`${by}'s shot goes wide.`);
  if (friend) blows.push(blowOn(friend, shot));
}
