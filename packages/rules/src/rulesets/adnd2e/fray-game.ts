import { add, type Game } from "../d20/index.ts";
import { dexterityBonus } from "./abilities.ts";
import { catchesUnarmed, keepAtBay } from "./against-unarmed.ts";
import type { Fray } from "./fray.ts";
import { game } from "./game.ts";
import { isInHold, WRESTLING } from "./holds.ts";
import { interposeAgainst } from "./interposing.ts";
import { onlyCarries } from "./mounted.ts";
import { parryOf } from "./parrying.ts";
import { tryToStun } from "./punching.ts";
import type { Adnd } from "./types.ts";
import { attemptOf, mannerOf } from "./unarmed.ts";
import { takeHold } from "./wrestling.ts";

/** The game, with the rules of a blow that hang on what its two parties are doing this round. */
export function gameIn(fray: Fray): Game<Adnd> {
  const { tables } = fray.scene;
  const hooks: Partial<Game<Adnd>> = {
    beforeRoll(blow, scene) {
      if (mannerOf(blow.by, blow.arm) === "wrestle") scene.tell(WRESTLING, attemptOf(blow));
      return parryOf(blow, fray);
    },
    toHit(blow, scene) {
      const { by, target } = blow;
      const test = game.toHit(blow, scene);
      if (catchesUnarmed(blow, fray)) add(test.modifiers, "armed against unarmed", tables.unarmed.armedHit);
      if (fray.planOf(by).offHandPenalty) add(test.modifiers, "off-hand parry", tables.parry.offHand);
      if (fray.planOf(target).charged) {
        const lostDexterity = Math.max(0, -dexterityBonus(target, scene).armorClass);
        add(test.modifiers, "charging target", tables.charge.exposed + lostDexterity, target);
      }
      return test;
    },
    damage(blow, scene) {
      const damage = game.damage(blow, scene);
      if (catchesUnarmed(blow, fray)) add(damage.modifiers, "armed against unarmed", tables.unarmed.armedDamage);
      return damage;
    },
    beforeWound(blow, damage) {
      return interposeAgainst(blow, damage, fray);
    },
    afterHit(blow, { margin, lost }) {
      const manner = mannerOf(blow.by, blow.arm);
      if (!manner) keepAtBay(blow, fray);
      else if (margin < tables.unarmed.margin) return;
      else if (manner === "wrestle") takeHold(blow, fray);
      else tryToStun(blow, lost, fray);
    },
    hasFreeAttack(fighter, scene) {
      return !fray.planOf(fighter).interposing && !isInHold(fighter, scene) && !onlyCarries(fighter, scene);
    },
  };
  // Several times quicker than a spread, and this is done in every round.
  return Object.assign({}, game, hooks);
}
