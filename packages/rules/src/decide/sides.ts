import { rosterEntry } from "../fight/roster.ts";
import type { Fighter } from "../kit/fighter.ts";
import { sameName } from "../kit/same-name.ts";
import type { BoardDraft } from "./board-draft.ts";

/**
 * Makes one side of each that these fighters have just joined and any that is only spelled otherwise. The older spelling
 * stays, unless the public has not seen it, for then it would give a lurker away.
 */
export function mergeSides(draft: BoardDraft, joining: readonly Fighter[]): void {
  const isJoining = new Set(joining);
  const secrecyOf = ({ id }: Fighter) =>
    Number(draft.absent.has(id)) + Number(rosterEntry(draft.decision.fight, id).hidden);
  const everyone = [...draft.board.fighters.filter((fighter) => !isJoining.has(fighter)), ...joining];
  const byPrecedence = everyone.toSorted((a, b) => secrecyOf(a) - secrecyOf(b));
  for (const side of new Set(joining.map(({ side }) => side))) {
    const [first, ...others] = byPrecedence.filter((fighter) => sameName(fighter.side, side));
    for (const fighter of others) fighter.side = first?.side ?? side;
  }
}
