import { expect, test } from "vitest";
import { rulesOf } from "../../src/encounter/options.ts";
import { NO_ORDER } from "../../src/kit/orders.ts";
import { Resolution } from "../../src/kit/resolution.ts";
import { mls } from "../../src/rulesets/mls/index.ts";
import { forRandomFights, randomOrder } from "../properties/random.ts";
import { lineUp } from "./bench.ts";

// What the standard characters lack: several weapons, extra attacks, loading, holds and potions.
const KITS = [
  { weapons: ["sword", "two-handed-axe"], offHand: ["parrying-dagger"] },
  { weapons: ["halberd", "knife"], potions: 2 },
  { weapons: ["knife"], shield: 1, missile: "javelin", ammunition: 2 },
  { weapons: [], missile: "heavy-crossbow", unloaded: true },
  { weapons: ["lance", "mace"], shield: 3, mount: { from: "scorpion-giant" } },
  { arms: 4, weapons: ["spear"], offHand: ["axe"], shield: 5, regeneration: 1 },
  { naturalWeapon: "paws", naturalAttacks: 3, secondaryWeapon: "bite", poison: true },
];
const EFFECTS = [{ helpless: true }, { attacks: 2 }, { attacks: -4 }, { attack: -3, damage: -2 }];

function randomSide(chance, name) {
  const sheet = () => ({
    ...chance.pick(KITS),
    hitPoints: chance.between(4, 20),
    dexterity: chance.between(2, 6),
    size: chance.pick(["small", "normal", "normal", "large", "huge"]),
    major: chance.oneIn(2),
  });
  return Object.fromEntries(Array.from({ length: chance.between(1, 6) }, (_, index) => [name + index, sheet()]));
}

/** What a referee might do between two steps. Whoever is hidden or removed is simply off the board. */
function meddle(chance, { board }, everyone) {
  const fighter = chance.pick(everyone);
  if (chance.oneIn(4))
    fighter.conditions.push({ name: "spell", through: board.round + 1, effect: chance.pick(EFFECTS) });
  if (chance.oneIn(12)) fighter.status = chance.pick(["fighting", "down", "yielded"]);
  if (chance.oneIn(25)) fighter.side = chance.pick(["party", "foes", "others"]);
  board.fighters = chance.oneIn(6) ? everyone.filter((other) => other !== fighter) : everyone;
}

test("with any equipment and a meddling referee, standing orders are legal and reach is mutual", () => {
  forRandomFights(40, (chance) => {
    const options = { width: chance.pick([0, 0, 1, 3]), approachRounds: chance.pick([0, 2]) };
    const bench = lineUp(randomSide(chance, "hero"), randomSide(chance, "foe"), options);
    const { board } = bench;
    const everyone = board.fighters;
    const hand = {
      roll: (requests) => requests.map(({ dice }) => ({ faces: dice.sides.map((sides) => chance.between(1, sides)) })),
      choose: ({ choices }) => chance.pick(choices).id,
    };

    for (let step = 0; step < 30; step++) {
      meddle(chance, bench, everyone);
      const orders = new Map();
      for (const fighter of board.fighters.filter(({ status }) => status === "fighting")) {
        const standing = bench.standing(fighter);
        orders.set(fighter, chance.oneIn(2) ? standing : randomOrder(chance, bench.actions(fighter)));
      }
      const scene = new Resolution(rulesOf(mls, options), board, hand);
      mls.resolve(scene, (fighter) => orders.get(fighter) ?? NO_ORDER);
      board.round = scene.round;

      expect(JSON.parse(JSON.stringify(board))).toStrictEqual(board);
      for (const fighter of board.fighters) {
        for (const id of bench.facing(fighter)) {
          expect(bench.describe(scene.find(id)).links.map(({ to }) => to)).toContain(fighter.id);
        }
      }
    }
  });
});
