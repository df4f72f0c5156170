import { hasCondition, isFighting, say } from "../../kit/index.ts";
import { afflictFor, HELPLESS } from "./conditions.ts";
import { diceOf } from "./dice.ts";
import { drainLevel } from "./level-loss.ts";
import { savingThrow } from "./saves.ts";
import type { Attack } from "./schemas.ts";
import type { Blow, Game, Resolution } from "./types.ts";

const PARALYSED = "paralysed";
const PARALYSIS_TURNS = diceOf("2d4");

/** Level loss, poison and paralysis, after a hit. */
export function inflictSpecials(game: Game, { by, target }: Blow, attack: Attack, scene: Resolution): void {
  for (let left = attack.drain ?? 0; left > 0 && target.status !== "dead"; left--) drainLevel(game, target, scene);
  if (!attack.poison && !attack.paralysis) return;

  const modifier = { reason: "the attack's potency", value: attack.saveBonus ?? 0, of: by };
  const saves = () => scene.roll(savingThrow(game, target, { kind: "poison", from: by, modifier }, scene)).success;
  if (attack.poison && target.status !== "dead" && !saves()) {
    scene.setStatus(target, "dead", "Poison", say`${target} dies of poison.`);
  }

  if (!attack.paralysis || hasCondition(target, PARALYSED) || !isFighting(target)) return;
  if (attack.sparesElves && target.sheet.race === "elf") {
    scene.tell("Paralysis", say`The paralysis does nothing to ${target}, an elf.`, "referee");
    return;
  }
  if (saves()) return;
  const turns = scene.roll({
    by,
    rule: "Paralysis",
    dice: PARALYSIS_TURNS,
    purpose: say`for turns of paralysis`,
  }).total;
  afflictFor(target, PARALYSED, turns * scene.options.roundsPerTurn, HELPLESS, scene);
  scene.tell("Paralysis", say`${target} is paralysed.`);
}
