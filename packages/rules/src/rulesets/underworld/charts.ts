import { type Charts, rowsFrom, saveRow } from "../d20/index.ts";

// The game has no thief, who borrows the cleric's rows.
const CLERIC_ATTACKS = rowsFrom(1, 5, 9, 13, 17, 21);
const CLERIC_SAVES = [saveRow(1, 11, 12, 14, 16, 15), saveRow(5, 9, 10, 12, 14, 12)];

/** Attacks run against Defence 9 down to 2. Saves run poison, wands, stone, breath, spells. */
export const CHARTS: Charts = {
  classAttacks: {
    fighter: rowsFrom(1, 4, 7, 10, 13, 16),
    cleric: CLERIC_ATTACKS,
    thief: CLERIC_ATTACKS,
    "magic-user": rowsFrom(1, 6, 11, 16, 21, 26),
  },
  creatureAttacks: [
    { from: "0", needs: [10, 11, 12, 13, 14, 15, 16, 17] },
    { from: "1+1", needs: [9, 10, 11, 12, 13, 14, 15, 16] },
    { from: "2", needs: [8, 9, 10, 11, 12, 13, 14, 15] },
    { from: "3+1", needs: [6, 7, 8, 9, 10, 11, 12, 13] },
    { from: "4+1", needs: [5, 6, 7, 8, 9, 10, 11, 12] },
    { from: "6+1", needs: [4, 5, 6, 7, 8, 9, 10, 11] },
    { from: "9", needs: [2, 3, 4, 5, 6, 7, 8, 9] },
    { from: "11", needs: [0, 1, 2, 3, 4, 5, 6, 7] },
  ],
  saves: {
    fighter: [saveRow(1, 12, 13, 14, 15, 16), saveRow(4, 10, 11, 12, 13, 14), saveRow(7, 8, 9, 10, 10, 12)],
    cleric: CLERIC_SAVES,
    thief: CLERIC_SAVES,
    "magic-user": [saveRow(1, 13, 14, 13, 16, 15), saveRow(6, 11, 12, 11, 14, 12), saveRow(11, 8, 9, 8, 11, 8)],
  },
};
