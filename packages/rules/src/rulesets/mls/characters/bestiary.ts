import type { BestiaryEntry } from "../../../kit/index.ts";
import type { Draft } from "../sheet.ts";
import type { Mls } from "../types.ts";

type Figures = [skill: number, damage: number, hitPoints: number, body: number];

function listed(name: string, [skill, damage, hitPoints, body]: Figures, ...gear: Draft[]): BestiaryEntry<Mls> {
  const major = /Leader|Sergeant|Boss/.test(name);
  return { name, sheet: Object.assign({ skill, damage, hitPoints, body, major, asListed: true }, ...gear) };
}

const wields = (...weapons: string[]): Draft => ({ weapons });
const wears = (armour: string, helmet = "open-face"): Draft => ({ armour, helmet });
const shoots = (missile: string, missileSkill: number, missileDamage: number): Draft => ({
  weapons: ["shortsword"],
  missile,
  missileSkill,
  missileDamage,
});

const SMALL: Draft = { size: "small" };
const LARGE: Draft = { size: "large" };
const PADDED: Draft = { armour: "padded-shirt" };
const WOODEN_SHIELD: Draft = { shield: "wooden" };
const RIMMED_SHIELD: Draft = { shield: "metal-rimmed" };
const MAIL_AND_SHIELD: Draft = { ...wears("mail-shirt"), ...RIMMED_SHIELD };
const ELF: Draft = { ...wields("spear"), ...wears("elven-chain"), shield: "metal-faced", shieldSize: "large" };
const DWARF: Draft = { ...wields("axe"), ...wears("dwarf-mail"), shield: "metal-faced" };
const KNIGHT: Draft = { ...wears("full-plate", "full-face"), shield: "metal-faced", shieldSize: "large" };
const MAN_AT_ARMS: Draft = { ...wears("partial-plate"), shield: "metal-faced" };
const GIANT: Draft = { ...wields("club"), heavyFists: true };

export const BESTIARY: readonly BestiaryEntry<Mls>[] = [
  listed("Bandit", [2, 2, 6, 2], shoots("bow", 2, 2)),
  listed("Bandit Leader", [3, 2, 8, 3], shoots("bow", 3, 2)),
  listed("Barbarian Leader", [4, 3, 10, 3], wields("sword"), MAIL_AND_SHIELD),
  listed("Barbarian Warrior", [3, 3, 8, 3], wields("sword"), RIMMED_SHIELD),
  listed("Centipede Giant", [2, 1, 12, 4], { naturalWeapon: "bite", poison: true, armour: 3 }),
  listed("City Bowman", [2, 2, 6, 2], shoots("bow", 4, 2), PADDED),
  listed("City Guard", [3, 2, 6, 2], wields("halberd"), MAIL_AND_SHIELD),
  listed("City Sergeant", [4, 2, 8, 2], wields("halberd"), MAIL_AND_SHIELD),
  listed("Dark Elf Archer", [3, 2, 5, 2], shoots("light-crossbow", 5, 2), wears("elven-chain")),
  listed("Dark Elf Leader", [6, 2, 6, 2], ELF),
  listed("Dark Elf Warrior", [5, 2, 5, 2], ELF),
  listed("Dark Knight", [4, 3, 8, 3], wields("lance", "axe"), KNIGHT),
  listed("Dark Knight Leader", [5, 3, 10, 3], wields("lance", "axe"), KNIGHT),
  listed("Dark Knight Sergeant", [3, 3, 6, 2], wields("lance", "axe"), MAN_AT_ARMS),
  listed("Dwarf Crossbowman", [3, 3, 10, 3], shoots("medium-crossbow", 4, 3), wears("dwarf-mail")),
  listed("Dwarf Fanatic", [4, 3, 10, 3], wields("axe"), { passion: true }),
  listed("Dwarf Leader", [5, 3, 12, 4], DWARF),
  listed("Dwarf Miner", [4, 3, 10, 3], wields("pick")),
  listed("Dwarf Warrior", [4, 3, 10, 3], DWARF),
  listed("Wood Elf Archer", [3, 2, 5, 2], shoots("bow", 5, 2)),
  listed("High Elf Archer", [3, 2, 5, 2], shoots("bow", 5, 2), wears("elven-chain")),
  listed("Elf Leader", [6, 2, 6, 2], ELF),
  listed("Elf Warrior", [5, 2, 5, 2], ELF),
  listed("Giant Large", [1, 8, 21, 7], GIANT, { size: "huge" }),
  listed("Giant Medium", [2, 7, 18, 6], GIANT, LARGE),
  listed("Giant Small", [2, 6, 15, 5], GIANT, LARGE),
  listed("Gnome Arbalester", [2, 2, 8, 3], SMALL, shoots("heavy-crossbow", 4, 4)),
  listed("Gnome Engineer", [3, 3, 8, 3], SMALL, wields("hammer")),
  listed("Goblin Archer", [2, 1, 3, 1], SMALL, shoots("bow", 4, 1)),
  listed("Goblin Boss", [5, 1, 5, 2], SMALL, wields("sword"), { armour: "mail-shirt" }, WOODEN_SHIELD),
  listed("Goblin Warrior", [4, 1, 3, 1], SMALL, wields("spear"), WOODEN_SHIELD),
  {
    ...listed("Goblin Wolfrider", [5, 1, 4, 1], SMALL, wields("lance"), WOODEN_SHIELD),
    mount: listed("Wulf", [3, 3, 8, 2], { naturalWeapon: "bite" }),
  },
  listed("Halfling Archer", [2, 1, 7, 3], SMALL, shoots("bow", 5, 2), wields("knife")),
  listed("Halfling Sergeant", [4, 2, 9, 3], SMALL, wields("halberd"), wears("long-mail"), WOODEN_SHIELD),
  listed(
    "Halfling Warrior",
    [3, 2, 7, 3],
    SMALL,
    wields("shortsword"),
    wears("long-leather", "leather"),
    WOODEN_SHIELD,
  ),
  listed("Knight", [4, 3, 8, 3], wields("lance", "sword"), KNIGHT),
  listed("Knight Leader", [5, 3, 10, 3], wields("lance", "sword"), KNIGHT),
  listed("Knight's Sergeant", [3, 3, 6, 2], wields("lance", "sword"), MAN_AT_ARMS),
  listed("Ogre", [3, 5, 12, 4], LARGE, wields("club")),
  listed("Ork Archer", [2, 2, 7, 2], shoots("bow", 4, 2), PADDED),
  listed("Ork Sergeant", [5, 3, 9, 3], wields("sword"), MAIL_AND_SHIELD),
  listed("Ork Warrior", [4, 3, 7, 2], wields("sword"), wears("leather-shirt"), WOODEN_SHIELD),
  {
    ...listed("Ork Boar-rider", [4, 3, 7, 2], wields("lance", "sword"), MAIL_AND_SHIELD),
    mount: listed("Boar", [3, 4, 10, 3], { naturalWeapon: "tusks" }),
  },
  listed("Regular Sergeant", [5, 2, 8, 2], wields("halberd"), wears("long-mail"), RIMMED_SHIELD),
  listed("Regular Soldier", [4, 2, 6, 2], wields("spear"), MAIL_AND_SHIELD),
  listed(
    "Scorpion Giant",
    [3, 1, 12, 4],
    { naturalWeapon: "claws", naturalAttacks: 2, armour: 5 },
    { secondaryWeapon: "sting", secondaryDamage: 3, poison: true },
  ),
  listed("Troll", [4, 4, 12, 4], LARGE, wields("club"), { regeneration: 1 }),
];
