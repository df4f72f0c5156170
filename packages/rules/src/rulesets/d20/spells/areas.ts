import type { Slot } from "@affray/protocol";
import { isFighting, lotOf } from "../../../kit/index.ts";
import { feetBetween, nearestFoe } from "../battlefield/foes.ts";
import { foeSlot } from "../battlefield/slots.ts";
import type { Fighter, Scene } from "../types.ts";

// Spells that fall on everyone within a radius of their target, friend or foe.

/** All but the caster, the nearest first. */
export function caughtAround(caster: Fighter, target: Fighter, radius: number, scene: Scene): Fighter[] {
  return scene.fighters
    .filter((other) => other !== caster && isFighting(other) && feetBetween(target, other) <= radius)
    .sort((a, b) => feetBetween(target, a) - feetBetween(target, b) || lotOf(a) - lotOf(b));
}

/** The nearest foe at whom such a spell would catch no friend. */
export function safeTarget(caster: Fighter, range: number, radius: number, scene: Scene): Fighter | undefined {
  return nearestFoe(caster, scene, range, (foe) => friendsAround(caster, foe, radius, scene) === 0);
}

/** The slot `target`, which warns of the friends near each foe and offers a safe one first. */
export function areaSlot(caster: Fighter, range: number, radius: number, scene: Scene): Slot {
  const slot = foeSlot(caster, scene, range);
  for (const choice of slot.choices) {
    const foe = choice.why ? undefined : scene.find(choice.id);
    const friends = foe ? friendsAround(caster, foe, radius, scene) : 0;
    if (friends > 0) choice.detail += `: may catch ${friends} ${friends === 1 ? "friend" : "friends"}`;
  }
  return { ...slot, default: safeTarget(caster, range, radius, scene)?.id ?? slot.default };
}

function friendsAround(caster: Fighter, target: Fighter, radius: number, scene: Scene): number {
  return caughtAround(caster, target, radius, scene).filter(({ side }) => side === caster.side).length;
}
