import * as d20 from "../d20/index.ts";
import type { Fighter, State } from "./types.ts";

export function freshState(): State {
  return Object.assign(d20.freshState(), {
    subdual: 0,
    bruises: 0,
    felled: false,
    boundAt: null,
    holding: null,
    held: null,
    shieldWear: 0,
    shieldDropped: false,
    breaths: 0,
  });
}

/** Holds end, breath returns and a dropped shield is picked up, but nothing heals or mends. */
export function carriedState(fighter: Fighter): State {
  const { subdual, bruises, felled, boundAt, shieldWear } = fighter.state;
  return { ...freshState(), ...d20.carriedState(fighter), subdual, bruises, felled, boundAt, shieldWear };
}
