import type { Topic } from "@affray/protocol";
import { type Phrase, plain, say, secret, signed } from "../../../kit/index.ts";
import { attacksToSpare, type Plan } from "../round-state.ts";
import type { Attack, Fighter, Resolution } from "../types.ts";
import { describeAttempt } from "../unarmed/styles.ts";

export const PARRYING = "Parrying";

const ANSWERS = [
  { id: "decline", label: "Never" },
  { id: "parry", label: "Always" },
];

export const PARRY_TOPICS: readonly Topic[] = [
  { id: "parry", label: "Whether to parry", answers: ANSWERS },
  { id: "parry-for-friend", label: "Whether to parry for a friend, with a polearm", answers: ANSWERS },
];

/** What a parry with each hand would gain: 0 for one that cannot make it. */
export type ParryBonuses = Record<"main" | "off", number>;

const WITH_ATTACK = plain("Parry");
const WITH_OFF_HAND = plain("Parry with the off hand");
const DECLINE = { id: "decline", label: plain("Do not parry") };

/** Gives the hand with which it chooses to parry, if any. */
export function askToParry(
  plan: Plan,
  attack: Attack,
  { main, off }: ParryBonuses,
  scene: Resolution,
): keyof ParryBonuses | undefined {
  const { fighter } = plan;
  const choices = [];
  if (main > 0) choices.push({ id: "parry", label: WITH_ATTACK, detail: termsFor(fighter, main, costOf(plan, scene)) });
  if (off > 0) {
    const cost = `Attacks this round are at ${signed(scene.tables.parry.offHand)} to hit`;
    // `parry` is always among the choices, so that a standing "always" has something to pick.
    choices.push({ id: main > 0 ? "off-hand" : "parry", label: WITH_OFF_HAND, detail: termsFor(fighter, off, cost) });
  }
  choices.push(DECLINE);
  const answer = scene.choose({
    by: fighter,
    topic: fighter === attack.target ? "parry" : "parry-for-friend",
    rule: PARRYING,
    text: say`${describeAttempt(attack)} Does ${fighter} parry?`,
    choices,
    default: fighter.sheet.tactics?.includes("parry") ? "parry" : "decline",
  });
  if (answer === "decline") return undefined;
  return answer === "parry" && main > 0 ? "main" : "off";
}

function termsFor(fighter: Fighter, bonus: number, cost: string): Phrase {
  return say`AC ${secret(fighter, bonus, "somewhat")} better against this attack. ${plain(cost)}.`;
}

function costOf(plan: Plan, scene: Resolution): string {
  const { kind } = plan.traits;
  const attacks = attacksToSpare(plan, scene);
  if (!kind || attacks === 0) return "Costs an attack that is not otherwise used";
  if (kind === "other") return "Costs this round's action";
  return attacks + plan.reserved > 1 ? "Costs one of this round's attacks" : "Costs the last attack of this round";
}
