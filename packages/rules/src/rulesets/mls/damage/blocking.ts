import { type Phrase, plain, say, secret } from "../../../kit/index.ts";
import type { Fighter, Resolution } from "../types.ts";
import type { Hit } from "./blows.ts";

/** The blows that are blocked: one at most for each victim. */
export function chooseBlocks(hits: readonly Hit[], scene: Resolution): Hit[] {
  const blockable = hits.filter(({ blow }) => blow.blocker);
  if (blockable.length < 2) return blockable;
  const byVictim = new Map<Fighter, Hit[]>();
  for (const hit of blockable) byVictim.set(hit.blow.on, [...(byVictim.get(hit.blow.on) ?? []), hit]);
  return [...byVictim].flatMap(([victim, incoming]) => chooseBlock(victim, incoming, scene) ?? []);
}

/** The victim is asked only if one block is better than another. */
function chooseBlock(victim: Fighter, hits: readonly Hit[], scene: Resolution): Hit | undefined {
  if (hits.length === 1) return hits[0];
  const worths = hits.map(worthOfBlocking);
  const best = Math.max(...worths);
  const heaviest = hits
    .filter((_, index) => worths[index] === best)
    .reduce((heaviest, hit) => (harmOf(hit) > harmOf(heaviest) ? hit : heaviest));
  const choices = hits.map((hit, index) => ({
    id: String(index + 1),
    label: say`${hit.blow.by}'s ${plain(hit.blow.double ? "critical" : "blow")}`,
    detail: gainAndCost(hit),
  }));
  const answer = scene.choose({
    by: victim,
    topic: "block",
    rule: "Multiple Attackers",
    text: say`${victim} can block only one of these blows. Which?`,
    choices: worths.some((worth) => worth < best) ? choices : [],
    default: String(hits.indexOf(heaviest) + 1),
  });
  const chosen = hits[Number(answer) - 1];
  if (chosen) scene.tell("Multiple Attackers", say`${victim} can block only one blow, and blocks ${chosen.blow.by}'s.`);
  return chosen;
}

/** What a hit does unless it is blocked. */
export function harmOf({ damage, armour }: Hit): number {
  return Math.max(0, damage - armour);
}

function effectOfBlocking(hit: Hit): { saved: number; stopped: boolean; wears: boolean } {
  const value = hit.blow.blocker?.value ?? 0;
  const harm = harmOf(hit);
  return { saved: Math.min(value, harm), stopped: harm > 0 && harm <= value, wears: hit.damage > value };
}

/** Each weight outdoes all the later ones together: hit points, poison kept out, a Shock Roll spared, the shield. */
function worthOfBlocking(hit: Hit): number {
  const { saved, stopped, wears } = effectOfBlocking(hit);
  return saved * 8 + (stopped && hit.blow.poisoned ? 4 : 0) + (stopped ? 2 : 0) + (wears ? 0 : 1);
}

function gainAndCost(hit: Hit): Phrase {
  const { by, blocker } = hit.blow;
  const { saved, wears } = effectOfBlocking(hit);
  const damage = secret(by, `${hit.damage} damage`, `${hit.natural} on the dice`);
  const cost = wears ? `, and wears the ${blocker?.weapon ? "weapon" : "shield"}` : "";
  return say`${damage}. Blocking it saves ${plain(saved || "nothing")}${plain(cost)}.`;
}
