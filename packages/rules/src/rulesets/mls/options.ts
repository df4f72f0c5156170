import { Exact } from "@affray/protocol";
import { type Static, Type } from "@sinclair/typebox";

const whole = (title: string, description: string, minimum: number, maximum: number, standard: number) =>
  Type.Integer({ title, description, minimum, maximum, default: standard });

export const Options = Exact({
  approachRounds: whole("Approach", "Rounds of missiles before the sides meet.", 0, 20, 0),
  width: whole("Width", "How many of human size fit abreast in a confined space. 0 is open ground.", 0, 100, 0),
  surrounded: Type.Boolean({
    title: "Surrounded",
    description: "Everyone can be attacked from both sides, by twice as many.",
    default: false,
  }),
  shockDice: whole("Shock dice", "How many d6 a Shock Roll takes.", 2, 3, 2),
  firstAid: whole("First aid", "What first aid heals, as a damage level: 1 is 1d3. 0 only ends poison.", 0, 20, 1),
  potion: whole("Potion", "What a potion heals, as a damage level: 2 is 1d6. 0 only ends poison.", 0, 20, 2),
});
export type Options = Static<typeof Options>;
