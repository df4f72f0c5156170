import { describe, expect, test } from "vitest";
import { adnd2e } from "../../src/rulesets/adnd2e/index.ts";
import { holmes } from "../../src/rulesets/holmes/index.ts";
import { thranconia } from "../../src/rulesets/thranconia/index.ts";
import { underworld } from "../../src/rulesets/underworld/index.ts";
import { duelOf, slotOf } from "./bench.ts";

describe.each([holmes, thranconia, underworld, adnd2e])("a replaced table in $id", (ruleset) => {
  const standard = ruleset.tables.weapons.value;
  const weapons = { ...standard, "silver-blade": standard.mace, "gun-2": standard.mace };

  test.each([
    ["silver-blade", "silver-blade", "Silver blade"],
    ["Silver Blade +1", "silver-blade+1", "Silver blade +1"],
    ["gun-2", "gun-2", "Gun 2"],
    ["gun-2+1", "gun-2+1", "Gun 2 +1"],
    ["silver-gun-2", "silver-gun-2", "Silver gun 2"],
    ["silver-gun-2-1", "silver-gun-2-1", "Silver gun 2 -1"],
    ["mace-2", "mace-2", "Mace -2"],
  ])("arms one whose sheet says %s", (typed, id, label) => {
    const fight = duelOf(ruleset)({ hero: { weapons: [typed] }, tables: { weapons } });
    expect(slotOf(fight, fight.hero, "attack", "weapon").choices[0]).toMatchObject({ id, label });
  });

  test.each(["weapons", "armor", "potions"])("is refused with a line break in the name of a row of %s", (name) => {
    for (const row of ["a\nb", "a\n"]) {
      const tables = { [name]: { ...ruleset.tables[name].value, [row]: null } };
      expect(() => duelOf(ruleset)({ tables })).toThrow(`options.tables.${name}`);
    }
  });
});
