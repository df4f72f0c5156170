import { Exact } from "@affray/protocol";
import { type Static, Type } from "@sinclair/typebox";

const integer = (title: string, description: string, minimum: number, maximum: number, byDefault: number) =>
  Type.Integer({ title, description, minimum, maximum, default: byDefault });

export const Options = Exact({
  approachRounds: integer("Approach", "Rounds of missiles before the sides meet.", 0, 20, 0),
  width: integer("Width", "How many of human size fit abreast in a confined space. 0 is open ground.", 0, 100, 0),
  surrounded: Type.Boolean({
    title: "Surrounded",
    description: "Everyone can be attacked from both sides, by twice as many.",
    default: false,
  }),
  shockDice: integer("Shock dice", "How many d6 a Shock Roll takes.", 2, 3, 2),
  firstAid: integer("First aid", "What first aid heals, as a damage level: 1 is 1d3. 0 only ends poison.", 0, 20, 1),
  potion: integer("Potion", "What a potion heals, as a damage level: 2 is 1d6. 0 only ends poison.", 0, 20, 2),
});
export type Options = Static<typeof Options>;
