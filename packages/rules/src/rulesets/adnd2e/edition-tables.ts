import { Exact } from "@affray/protocol";
import {
  armorTable,
  Bonus,
  ByClass,
  hitDieTable,
  Rows,
  rangeTable,
  saveColumns,
  saveRow,
  strengthTable,
  table,
  Whole,
} from "../d20/index.ts";
import { Rate, weapons } from "./weapon-table.ts";

const DEXTERITY: readonly (readonly [from: number, reaction: number, armorClass: number])[] = [
  [1, -6, 5],
  [2, -4, 5],
  [3, -3, 4],
  [4, -2, 3],
  [5, -1, 2],
  [6, 0, 1],
  [7, 0, 0],
  [15, 0, -1],
  [16, 1, -2],
  [17, 2, -3],
  [18, 2, -4],
  [19, 3, -4],
  [21, 4, -5],
  [24, 5, -6],
];

const SizeRow = Exact({ strength: Whole(1, 25), speed: Whole(0, 30) });

/** The 2nd edition's own numbers, which the alternative systems lean on. */
export const EDITION_TABLES = {
  classThac0: table(
    ByClass(
      Exact({ first: Whole(-20, 40), points: Whole(0, 20), levels: Whole(1, 20) }),
      "THAC0 at first, and how many points it falls every so many levels.",
    ),
    {
      fighter: { first: 20, points: 1, levels: 1 },
      cleric: { first: 20, points: 2, levels: 3 },
      thief: { first: 20, points: 1, levels: 2 },
      "magic-user": { first: 20, points: 1, levels: 3 },
    },
  ),
  creatureThac0: table(
    Rows({ from: Whole(0, 99), thac0: Whole(-20, 40) }, "From each number of Hit Dice. +3 counts as another die."),
    [0, 1, 3, 5, 7, 9, 11, 13, 15].map((from) => ({ from, thac0: 20 - from })),
  ),
  strength: strengthTable("In melee, from each score.", [
    [1, -5, -4],
    [2, -3, -2],
    [3, -3, -1],
    [4, -2, -1],
    [6, -1, 0],
    [8, 0, 0],
    [16, 0, 1],
    [17, 1, 1],
    [18, 1, 2],
    [19, 3, 7],
    [20, 3, 8],
    [21, 4, 9],
    [22, 4, 10],
    [23, 5, 11],
    [24, 6, 12],
    [25, 7, 14],
  ]),
  exceptionalStrength: strengthTable("For a warrior with Strength 18, from each percentile.", [
    [1, 1, 3],
    [51, 2, 3],
    [76, 2, 4],
    [91, 2, 5],
    [100, 3, 6],
  ]),
  dexterity: table(
    Rows(
      { from: Whole(0, 25), reaction: Bonus, armorClass: Bonus },
      "From each score. The reaction is for initiative and missiles.",
    ),
    DEXTERITY.map(([from, reaction, armorClass]) => ({ from, reaction, armorClass })),
  ),
  armor: armorTable({
    none: 10,
    leather: 8,
    padded: 8,
    "studded-leather": 7,
    "ring-mail": 7,
    brigandine: 6,
    "scale-mail": 6,
    hide: 6,
    "chain-mail": 5,
    "splint-mail": 4,
    "banded-mail": 4,
    "bronze-plate": 4,
    "plate-mail": 3,
    "field-plate": 2,
    "full-plate": 1,
  }),
  weapons,
  attackRates: table(
    Rows({ from: Whole(0, 99), warrior: Rate, specialist: Rate }, "Attacks a round, from each level."),
    [
      { from: 1, warrior: 1, specialist: 1.5 },
      { from: 7, warrior: 1.5, specialist: 2 },
      { from: 13, warrior: 2, specialist: 2.5 },
    ],
  ),
  specialist: table(Exact({ hit: Bonus, damage: Bonus }, { description: "In melee." }), { hit: 1, damage: 2 }),
  notProficient: table(ByClass(Bonus, "To hit with an unfamiliar weapon."), {
    fighter: -2,
    cleric: -3,
    thief: -3,
    "magic-user": -5,
  }),
  range: rangeTable({ short: 0, medium: -2, long: -5 }),
  hitDie: hitDieTable({ fighter: 10, cleric: 8, thief: 6, "magic-user": 4 }),
  sizes: table(
    Exact(
      { tiny: SizeRow, small: SizeRow, medium: SizeRow, large: SizeRow, huge: SizeRow, gargantuan: SizeRow },
      { description: "The Strength of a creature whose sheet gives none, and the speed of attacks without a weapon." },
    ),
    {
      tiny: { strength: 3, speed: 0 },
      small: { strength: 8, speed: 3 },
      medium: { strength: 10, speed: 3 },
      large: { strength: 18, speed: 6 },
      huge: { strength: 21, speed: 9 },
      gargantuan: { strength: 24, speed: 12 },
    },
  ),
  saves: table(
    ByClass(
      Rows({ from: Whole(0, 99), ...saveColumns }, "From each level."),
      "Saving throws. A row's place, counted from level 1, is also the bonus of a parry.",
    ),
    {
      fighter: [
        saveRow(0, 16, 18, 17, 20, 19),
        saveRow(1, 14, 16, 15, 17, 17),
        saveRow(3, 13, 15, 14, 16, 16),
        saveRow(5, 11, 13, 12, 13, 14),
        saveRow(7, 10, 12, 11, 12, 13),
        saveRow(9, 8, 10, 9, 9, 11),
        saveRow(11, 7, 9, 8, 8, 10),
        saveRow(13, 5, 7, 6, 5, 8),
        saveRow(15, 4, 6, 5, 4, 7),
        saveRow(17, 3, 5, 4, 4, 6),
      ],
      cleric: [
        saveRow(1, 10, 14, 13, 16, 15),
        saveRow(4, 9, 13, 12, 15, 14),
        saveRow(7, 7, 11, 10, 13, 12),
        saveRow(10, 6, 10, 9, 12, 11),
        saveRow(13, 5, 9, 8, 11, 10),
        saveRow(16, 4, 8, 7, 10, 9),
        saveRow(19, 2, 6, 5, 8, 7),
      ],
      thief: [
        saveRow(1, 13, 14, 12, 16, 15),
        saveRow(5, 12, 12, 11, 15, 13),
        saveRow(9, 11, 10, 10, 14, 11),
        saveRow(13, 10, 8, 9, 13, 9),
        saveRow(17, 9, 6, 8, 12, 7),
        saveRow(21, 8, 4, 7, 11, 5),
      ],
      "magic-user": [
        saveRow(1, 14, 11, 13, 15, 12),
        saveRow(6, 13, 9, 11, 13, 10),
        saveRow(11, 11, 7, 9, 11, 8),
        saveRow(16, 10, 5, 7, 9, 6),
        saveRow(21, 8, 3, 5, 7, 4),
      ],
    },
  ),
};
