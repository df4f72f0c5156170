import type { State } from "./types.ts";

export function freshState(): State {
  return {
    at: { x: 0, y: 0 },
    placed: false,
    target: null,
    aim: "melee",
    wielding: null,
    dropped: [],
    loadedIn: 0,
    cast: [],
    burns: 0,
  };
}

/** Weapons are picked up between fights, but spells stay spent. */
export function carriedState({ state }: { state: State }): State {
  return { ...freshState(), cast: [...state.cast], burns: state.burns };
}
