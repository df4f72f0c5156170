import type { Link, Stat } from "@affray/protocol";
import { type Description, diceText, isFighting, signed, sumOf } from "../../kit/index.ts";
import { usualBlows } from "./attacks.ts";
import { isFoe } from "./field.ts";
import { armsAtHand, wielded } from "./hands.ts";
import { levelOf } from "./hit-dice.ts";
import { mountOf, speedOf } from "./mounts.ts";
import { capitalised, spoken } from "./names.ts";
import { SAVE_KINDS } from "./saves.ts";
import { slotsLeft } from "./spell-slots.ts";
import type { Arm, Fighter, Game, Scene } from "./types.ts";

export function describe(game: Game, fighter: Fighter, scene: Scene): Description {
  const { sheet, state } = fighter;
  const links: Link[] = [];
  const target = scene.find(state.target);
  const mount = mountOf(fighter, scene);
  if (target && isFighting(fighter) && isFoe(fighter, target)) links.push({ to: target.id, kind: state.aim });
  if (mount) links.push({ to: mount.id, kind: "rides" });
  return {
    stats: statsOf(game, fighter, scene),
    tags: [],
    links,
    ...(state.placed && { at: { ...state.at } }),
    ...(sheet.notes && { notes: [`Not automatic: ${sheet.notes}`] }),
  };
}

/** Those of the rows that have a value. */
export function statsFrom(rows: Record<string, string | number | undefined>): Stat[] {
  return Object.entries(rows).flatMap(([label, value]) =>
    value === undefined || value === "" ? [] : [{ label, value: String(value) }],
  );
}

function statsOf(game: Game, fighter: Fighter, scene: Scene): Stat[] {
  const { sheet } = fighter;
  const held = wielded(fighter, scene);
  const carried = armsAtHand(fighter, scene).filter((arm) => arm.id !== held.id && arm.kind !== "fists");
  const attack = (arm: Arm) => attackText(game, fighter, arm, scene);
  const saves = SAVE_KINDS.map((kind) => {
    const { needed, modifiers } = game.save(fighter, kind, scene);
    return `${kind} ${needed - sumOf(modifiers)}`;
  });
  return [
    ...statsFrom(
      sheet.class === undefined
        ? { "Hit Dice": sheet.hitDice ?? 1 }
        : { Class: `${capitalised(sheet.class)} ${levelOf(sheet)}` },
    ),
    ...game.stats(fighter, scene),
    ...statsFrom({
      Attack: attack(held),
      "Other attacks": carried.map(attack).join("; "),
      Ammunition: sheet.ammunition,
      Move: `${speedOf(game, fighter, scene)} ft`,
      Strength: sheet.strength,
      Dexterity: sheet.dexterity,
      Saves: saves.join(", "),
      "Spell slots": slotsLeft(fighter, scene).join(" / "),
      Scrolls: sheet.scrolls?.map(spoken).join(", "),
      Potions: sheet.potions?.map(spoken).join(", "),
      "Harmed only by": sheet.needs === "silver" ? "silver or magic" : sheet.needs,
      "Half damage from": sheet.halves && spoken(sheet.halves),
      Regeneration: sheet.regeneration,
    }),
  ];
}

/** "2 × claw 1d3 (paralysis), bite 1d6". */
function attackText(game: Game, fighter: Fighter, first: Arm, scene: Scene): string {
  const blows = usualBlows(game, { by: fighter, target: fighter, arm: first, missile: !first.melee }, scene);
  const texts = blows.map((blow) => {
    const { arm } = blow;
    const { dice, modifiers } = game.damage(blow, scene);
    const bonus = sumOf(modifiers);
    const { poison, paralysis, drain } = arm.attack ?? {};
    const specials = [poison && "poison", paralysis && "paralysis", drain && `drains ${drain}`].filter(Boolean);
    return `${arm.label} ${diceText(dice)}${bonus ? signed(bonus) : ""}${specials.length > 0 ? ` (${specials.join(", ")})` : ""}`;
  });
  return [...new Set(texts)]
    .map((text) => {
      const count = texts.filter((other) => other === text).length;
      return count > 1 ? `${count} × ${text}` : text;
    })
    .join(", ");
}
