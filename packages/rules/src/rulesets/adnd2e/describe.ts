import type { Stat } from "@affray/protocol";
import { type Description, signed } from "../../kit/index.ts";
import { meleeArm, statsFrom, wielded } from "../d20/index.ts";
import { percentileOf, thac0Of } from "./abilities.ts";
import { armorClassOf } from "./armor-class.ts";
import { isBleeding } from "./dying.ts";
import { captiveOf, holderOf } from "./holds.ts";
import { moraleOf } from "./morale.ts";
import { parryBonus } from "./parrying.ts";
import { raisedShield, shieldOf } from "./shields.ts";
import { sizeOf } from "./sizes.ts";
import { bruisesOf, realHpOf } from "./subdual.ts";
import type { Fighter, Scene } from "./types.ts";
import { hasHands } from "./unarmed.ts";
import { attackRateOf } from "./weapons.ts";

/** The base's description, with holds and the ways of being down. */
export function withHoldsAndWounds(description: Description, fighter: Fighter, scene: Scene): Description {
  const captive = captiveOf(fighter, scene);
  const tags = [...description.tags];
  if (holderOf(fighter, scene)) tags.push("in a hold");
  if (isBleeding(fighter)) tags.push("dying");
  if (fighter.status === "down" && fighter.state.felled && realHpOf(fighter) > 0) tags.push("knocked out");
  if (!captive) return { ...description, tags };
  const others = description.links.filter(({ to }) => to !== captive.id);
  return { ...description, tags, links: [...others, { to: captive.id, kind: "hold" }] };
}

export function statsOf(fighter: Fighter, scene: Scene): Stat[] {
  const { sheet } = fighter;
  const arm = wielded(fighter, scene);
  const rate = attackRateOf(fighter, arm, !arm.melee, scene);
  const percentile = percentileOf(sheet);
  const shield = shieldOf(fighter, scene);
  const raised = raisedShield(fighter, scene) !== undefined;
  const magic = (sheet.magicArmor ?? 0) + (raised ? (sheet.magicShield ?? 0) : 0);
  return statsFrom({
    "Armour class": armorClassOf(fighter, raised, scene) + (magic ? ` (magic ${signed(magic)})` : ""),
    THAC0: thac0Of(fighter, scene),
    "Attacks a round": Number.isInteger(rate) ? rate : `${rate * 2}/2`,
    Parry: hasHands(fighter, scene) ? `${parryBonus(fighter, meleeArm(fighter, scene), scene)} better AC` : undefined,
    Shield: shield && `${shield.kind}, ${shield.left} of ${shield.full} hit points${raised ? "" : ", not in use"}`,
    "Damage that is not real": bruisesOf(fighter) || undefined,
    "Exceptional Strength": percentile && `18/${String(percentile % 100).padStart(2, "0")}`,
    Size: sizeOf(fighter),
    Morale: sheet.training && moraleOf(fighter, scene),
    Breath: sheet.breath && `${sheet.breath.damage}, ${sheet.breath.range} ft`,
  });
}
