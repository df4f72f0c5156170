import { effectsOn, type Modifier, plain, type RollRequest, say } from "../../kit/index.ts";
import { wardAgainst } from "./conditions.ts";
import { D20_DIE } from "./dice.ts";
import type { Fighter, Game, Scene } from "./types.ts";

export const SAVE_KINDS = ["poison", "wands", "stone", "breath", "spells"] as const;
export type SaveKind = (typeof SAVE_KINDS)[number];

export interface Peril {
  kind: SaveKind;
  from?: Fighter;
  modifier?: Modifier;
}

export function savingThrow(game: Game, fighter: Fighter, { kind, from, modifier }: Peril, scene: Scene): RollRequest {
  const { needed, modifiers } = game.save(fighter, kind, scene);
  const againstMagic = kind === "spells" || kind === "wands" ? fighter.sheet.magicSaveBonus : undefined;
  const all: Modifier[] = [
    ...modifiers,
    ...effectsOn(fighter, "save"),
    { reason: "against magic", value: againstMagic ?? 0 },
    { reason: "protection from evil", value: wardAgainst(fighter, from, scene), of: from },
    ...(modifier ? [modifier] : []),
  ];
  return {
    by: fighter,
    rule: "Saving throw",
    dice: D20_DIE,
    purpose: say`to save against ${plain(kind)}`,
    modifiers: all.filter(({ value }) => value !== 0),
    needed,
    outcome: ({ success }) => (success ? "saved" : "failed"),
  };
}
