import type { Stat } from "@affray/protocol";
import { type Description, signed } from "../../kit/index.ts";
import { meleeArm, statsFrom, wielded } from "../d20/index.ts";
import { percentileOf, thac0Of } from "./abilities.ts";
import { captiveOf, holderOf } from "./holds.ts";
import type { Board, Figure } from "./kit.ts";
import { moraleOf } from "./morale.ts";
import { parryBonus } from "./parrying.ts";
import { armorClassOf, raisedShield, shieldOf } from "./shields.ts";
import { sizeOf } from "./sizes.ts";
import { hasHands } from "./unarmed.ts";
import { rateOf } from "./weapons.ts";
import { bruisesOf, isBleeding, realHpOf } from "./wounds.ts";

/** The base's description, with holds and the ways of being down. */
export function withHoldsAndWounds(description: Description, figure: Figure, scene: Board): Description {
  const captive = captiveOf(figure, scene);
  const tags = [...description.tags];
  if (holderOf(figure, scene)) tags.push("in a hold");
  if (isBleeding(figure)) tags.push("dying");
  if (figure.status === "down" && figure.state.felled && realHpOf(figure) > 0) tags.push("knocked out");
  if (!captive) return { ...description, tags };
  const others = description.links.filter(({ to }) => to !== captive.id);
  return { ...description, tags, links: [...others, { to: captive.id, kind: "hold" }] };
}

export function statsOf(figure: Figure, scene: Board): Stat[] {
  const { sheet } = figure;
  const arm = wielded(figure, scene);
  const rate = rateOf(figure, arm, !arm.melee, scene);
  const percentile = percentileOf(sheet);
  const shield = shieldOf(figure, scene);
  const raised = raisedShield(figure, scene) !== undefined;
  const magic = (sheet.magicArmor ?? 0) + (raised ? (sheet.magicShield ?? 0) : 0);
  return statsFrom({
    "Armour class": armorClassOf(figure, raised, scene) + (magic ? ` (magic ${signed(magic)})` : ""),
    THAC0: thac0Of(figure, scene),
    "Attacks a round": Number.isInteger(rate) ? rate : `${rate * 2}/2`,
    Parry: hasHands(figure, scene) ? `${parryBonus(figure, meleeArm(figure, scene), scene)} better AC` : undefined,
    Shield: shield && `${shield.kind}, ${shield.left} of ${shield.full} hit points${raised ? "" : ", not in use"}`,
    "Damage that is not real": bruisesOf(figure) || undefined,
    "Exceptional Strength": percentile && `18/${String(percentile % 100).padStart(2, "0")}`,
    Size: sizeOf(figure),
    Morale: sheet.training && moraleOf(figure, scene),
    Breath: sheet.breath && `${sheet.breath.damage}, ${sheet.breath.range} ft`,
  });
}
