import { effectsOn, type Modifier, plain, type RollRequest, say } from "../../kit/index.ts";
import { wardAgainst } from "./conditions.ts";
import { diceOf } from "./names.ts";
import type { SaveKind } from "./tables.ts";
import type { Board, Figure, Game } from "./types.ts";

export interface Peril {
  kind: SaveKind;
  from?: Figure;
  modifier?: Modifier;
}

export function savingThrow(game: Game, figure: Figure, { kind, from, modifier }: Peril, scene: Board): RollRequest {
  const { needed, modifiers } = game.save(figure, kind, scene);
  const againstMagic = kind === "spells" || kind === "wands" ? figure.sheet.magicSaveBonus : undefined;
  const all: Modifier[] = [
    ...modifiers,
    ...effectsOn(figure, "save"),
    { reason: "against magic", value: againstMagic ?? 0 },
    { reason: "protection from evil", value: wardAgainst(figure, from, scene), of: from },
    ...(modifier ? [modifier] : []),
  ];
  return {
    by: figure,
    rule: "Saving throw",
    dice: diceOf("1d20"),
    purpose: say`to save against ${plain(kind)}`,
    modifiers: all.filter(({ value }) => value !== 0),
    needed,
    outcome: ({ success }) => (success ? "saved" : "failed"),
  };
}
