import type { Combatant, Health } from "@affray/protocol/client";

const SHARE_OF: Record<Health, number> = { unhurt: 1, hurt: 0.7, "badly hurt": 0.4, "near death": 0.15 };

/** How much health is left, from 0 to 1: exact where the numbers are known, and otherwise as the words suggest. */
export function healthShare({ hp, fullHp, health, status }: Combatant): number {
  if (status === "dead") return 0;
  return hp !== undefined && fullHp ? Math.min(1, Math.max(0, hp / fullHp)) : SHARE_OF[health];
}

export function isGone({ status }: Combatant): boolean {
  return status === "dead" || status === "fled";
}

export function healthGrade(combatant: Combatant): "good" | "fair" | "poor" {
  const share = healthShare(combatant);
  if (share > 0.6) return "good";
  return share > 0.3 ? "fair" : "poor";
}

export function healthText({ hp, fullHp, health, status }: Combatant): string {
  if (status !== "fighting") return status;
  return hp === undefined ? health : `${hp} / ${fullHp}`;
}
