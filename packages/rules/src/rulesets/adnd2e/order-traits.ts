import type { Order } from "@affray/protocol";
import { isShot, isSpell } from "../d20/index.ts";

/** How the round treats one kind of order. */
export interface Traits {
  /** What its attacks go on. Without a deed they are only good for parries. */
  deed?: "melee" | "overbear" | "shot" | "other";
  /** The order that the shared movement rules take it for. */
  movesAs?: string;
  /** It only answers what others do, and so rolls no initiative. */
  untimed?: boolean;
  /** It leaves no attack, even for a parry. */
  allOut?: boolean;
  onlyParries?: boolean;
  keepsHold?: boolean;
  runs?: boolean;
}

const TRAITS: Record<string, Traits> = {
  attack: { deed: "melee" },
  "attack-two-handed": { deed: "melee" },
  hold: { deed: "melee" },
  set: { deed: "melee", movesAs: "hold" },
  charge: { deed: "melee", movesAs: "attack" },
  punch: { deed: "melee", movesAs: "attack" },
  wrestle: { deed: "melee", movesAs: "attack" },
  overbear: { deed: "overbear", movesAs: "attack" },
  squeeze: { deed: "other", keepsHold: true },
  restrain: { untimed: true, allOut: true, keepsHold: true },
  "break-free": { deed: "other" },
  maul: { deed: "other" },
  breathe: { deed: "other" },
  bind: { deed: "other", movesAs: "approach" },
  mount: { deed: "other" },
  dismount: { deed: "other" },
  parry: { untimed: true, onlyParries: true },
  "snatch-shield": { untimed: true, onlyParries: true },
  interpose: { untimed: true, allOut: true },
  run: { allOut: true, runs: true },
  "drop-shield-and-run": { allOut: true, runs: true },
  flee: { allOut: true },
  wait: { untimed: true },
};

export function traitsOf(order: Order): Traits {
  return TRAITS[order.action] ?? (isShot(order) ? { deed: "shot" } : isSpell(order) ? { deed: "other" } : {});
}
