import { rulesetOf } from "../encounter/rulesets.ts";
import type { Description } from "../kit/ruleset.ts";
import { type Board, sceneWithout } from "./board.ts";
import { type Fight, REFEREE, type Work } from "./fight.ts";
import { listingOf } from "./roster.ts";

/** Switches "keep going" off for whoever this work has changed something for. */
export function haltOnChange(fight: Fight, before: Board, { task, absent }: Work): void {
  if (fight.keepGoing.length === 0) return;
  const ruleset = rulesetOf(fight);
  const [then, now] = [sceneWithout(fight, before, absent), sceneWithout(fight, fight.board, absent)];

  function changedFor(id: string): boolean {
    const [was, is] = [then.find(id), now.find(id)];
    if (!was || !is) return was !== is;
    const [looked, looks] = [ruleset.describe(was, then), ruleset.describe(is, now)];
    const named = Object.values(fight.lastOrders[id] ?? {}).flatMap(({ args }) => Object.values(args).flat());
    const others = [...named, ...[...looked.links, ...looks.links].map(({ to }) => to)];
    // One who has just been ordered into the fray expects to meet foes, and so do the referee's.
    const expectsFoes = listingOf(fight, id).seat === null || (id in fight.orders && looked.rank !== "back");
    const expected = [...named, ...meleeOf(looked)];
    return (
      was.wounds !== is.wounds ||
      was.status !== is.status ||
      String([looked.tags, was.conditions.map(({ name }) => name)]) !==
        String([looks.tags, is.conditions.map(({ name }) => name)]) ||
      others.some((other) => typeof other === "string" && then.find(other)?.status !== now.find(other)?.status) ||
      (!expectsFoes && meleeOf(looks).some((foe) => !expected.includes(foe)))
    );
  }

  // The referee's own rulings are no news to the referee, and halting would give a secret one away.
  const refereeHasNews = (): boolean =>
    task.type === "step" && then.fighters.some(({ id }) => listingOf(fight, id).seat === null && changedFor(id));
  fight.keepGoing = fight.keepGoing.filter((id) => !(id === REFEREE ? refereeHasNews() : changedFor(id)));
}

function meleeOf({ links }: Description): string[] {
  return links.filter(({ kind }) => kind === "melee" || kind === "hold").map(({ to }) => to);
}

/** Someone coming into sight, or going out of it, is news for every player. */
export function haltPlayers(fight: Fight): void {
  fight.keepGoing = fight.keepGoing.filter((id) => id === REFEREE);
}

export function setKeepGoing(fight: Fight, id: string, on: boolean): void {
  fight.keepGoing = [...fight.keepGoing.filter((other) => other !== id), ...(on ? [id] : [])];
}
