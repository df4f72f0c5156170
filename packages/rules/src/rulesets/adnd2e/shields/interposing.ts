import type { Action, Topic } from "@affray/protocol";
import { type Modifier, plain, say, secret } from "../../../kit/index.ts";
import { canAct, foeSlot, mountOf } from "../../d20/index.ts";
import { raisedShield, type Shield } from "../fighter/armor.ts";
import { isInHold } from "../fighter/holds.ts";
import { forfeitRound, type RoundState } from "../round-state.ts";
import type { Attack, Fighter, Resolution, Scene } from "../types.ts";
import { isGrapple } from "../unarmed/styles.ts";
import { destroyShield, SHIELDS_RULE } from "./handling.ts";

export const INTERPOSE_TOPIC: Topic = {
  id: "interpose",
  label: "Whether to take a hit on the shield",
  answers: [
    { id: "decline", label: "Never" },
    { id: "interpose", label: "Always" },
  ],
};

/** Damage on its way to someone. */
export interface Threat {
  by: Fighter;
  target: Fighter;
  damage: number;
  breath?: boolean;
}

export function interposeAction(fighter: Fighter, scene: Scene): Action {
  const shield = raisedShield(fighter, scene);
  const spent = shield?.left === 0 ? "The shield has no hit points left to absorb a blow." : undefined;
  const mounted = fighter.sheet.shield === "tower" && mountOf(fighter, scene);
  const lacking = mounted ? "A tower shield is of no use in the saddle." : "That needs a shield on the arm.";
  return {
    id: "interpose",
    label: "Interpose the shield",
    detail: shield && `Takes the whole round, and absorbs up to ${shield.left} from one foe`,
    slots: [foeSlot(fighter, scene)],
    once: true,
    why: shield ? spent : lacking,
  };
}

/** No shield comes between a fighter and a spell, a hold, or an attack from behind. */
export function interposeAgainst(
  { by, target, weapon, fromBehind }: Attack,
  damage: number,
  round: RoundState,
): Modifier[] {
  return fromBehind || weapon.kind === "spell" || isGrapple(weapon) ? [] : interpose({ by, target, damage }, round);
}

/** What the shield takes off the damage, if that was the order or the defender now gives up its round for it. */
export function interpose(threat: Threat, round: RoundState): Modifier[] {
  const { scene } = round;
  const { by, target, damage } = threat;
  const plan = round.planOf(target);
  const shield = raisedShield(target, scene);
  if (!shield || damage === 0 || !canAct(target) || isInHold(target, scene)) return [];
  if (plan.interposing === undefined) {
    if (plan.acted || shield.left === 0 || !canStop(shield, threat) || !askToInterpose(threat, shield, scene))
      return [];
    forfeitRound(plan);
    plan.interposing = by.id;
  }
  if (plan.interposing !== by.id) return [];
  if (!canStop(shield, threat)) {
    scene.tell(SHIELDS_RULE, say`${target}'s shield cannot stop that.`);
    return [];
  }

  const absorbed = Math.min(damage, shield.left);
  target.state.shieldWear += absorbed;
  const wear = secret(target, `: it absorbs ${absorbed}, and has ${shield.left - absorbed} left`, "");
  scene.tell(SHIELDS_RULE, say`${target} takes the blow on the shield${wear}.`);
  if (damage > shield.left) destroyShield(target, scene);
  return absorbed > 0 ? [{ reason: "shield", value: -absorbed }] : [];
}

function canStop({ kind }: Shield, { by, breath }: Threat): boolean {
  const { stoppedBy = "any" } = by.sheet;
  if (stoppedBy === "none") return false;
  return kind === "tower" || (stoppedBy === "any" && !breath);
}

function askToInterpose({ by, target, damage }: Threat, { left }: Shield, scene: Resolution): boolean {
  const gain = say`Absorbs up to ${secret(target, left, "its hit points")}, and more destroys it.`;
  const cost = plain("Costs the whole round, and counts against this foe alone.");
  const answer = scene.choose({
    by: target,
    topic: INTERPOSE_TOPIC.id,
    rule: SHIELDS_RULE,
    text: say`${by} hits ${target}${secret(target, ` for ${damage}`, "")}. Interpose the shield?`,
    choices: [
      { id: "interpose", label: say`Interpose`, detail: say`${gain} ${cost}` },
      { id: "decline", label: say`Take the hit` },
    ],
    default: target.sheet.tactics?.includes("interpose") ? "interpose" : "decline",
  });
  return answer === "interpose";
}
