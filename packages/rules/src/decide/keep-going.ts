import { analyse, type BoardAnalysis } from "../fight/analysis.ts";
import { type Fight, REFEREE, type RuledFight } from "../fight/fight.ts";
import { rosterEntry } from "../fight/roster.ts";
import type { Work } from "../fight/work.ts";
import type { Fighter } from "../kit/fighter.ts";
import type { Description } from "../kit/ruleset.ts";

/** Switches "keep going" off for whoever this work has changed something for. */
export function haltOnChange(ruled: RuledFight, before: BoardAnalysis, { task, absent }: Work): void {
  const { fight } = ruled;
  if (fight.keepGoing.length === 0) return;
  const after = analyse(ruled, fight.board, absent);
  const hasNews = (id: string): boolean => hasChangedFor(id, fight, before, after);
  // The referee's own rulings are no news to the referee, and halting would give a secret one away.
  const refereeHasNews = (): boolean =>
    task.type === "step" && before.scene.fighters.some(({ id }) => rosterEntry(fight, id).seat === null && hasNews(id));
  fight.keepGoing = fight.keepGoing.filter((id) => !(id === REFEREE ? refereeHasNews() : hasNews(id)));
}

function hasChangedFor(id: string, fight: Fight, before: BoardAnalysis, after: BoardAnalysis): boolean {
  const [was, is] = [before.scene.find(id), after.scene.find(id)];
  if (!was || !is) return was !== is;
  if (was.wounds !== is.wounds || was.status !== is.status) return true;
  const [looked, looks] = [before.describe(was), after.describe(is)];
  if (!sameItems(looked.tags, looks.tags) || !sameItems(conditionNames(was), conditionNames(is))) return true;

  const lastArgs = Object.values(fight.lastOrders[id] ?? {}).flatMap(({ args }) => Object.values(args).flat());
  const targets = lastArgs.filter((arg) => typeof arg === "string");
  const linked = [...looked.links, ...looks.links].map(({ to }) => to);
  const hasNewStatus = (other: string) => before.scene.find(other)?.status !== after.scene.find(other)?.status;
  if ([...targets, ...linked].some(hasNewStatus)) return true;

  // New foes in melee are no surprise to the referee's creatures, nor to one who was just ordered forward.
  const expectsFoes = rosterEntry(fight, id).seat === null || (id in fight.orders && looked.rank !== "back");
  const known = [...targets, ...foesInMelee(looked)];
  return !expectsFoes && foesInMelee(looks).some((foe) => !known.includes(foe));
}

function sameItems(some: readonly string[], others: readonly string[]): boolean {
  return some.length === others.length && some.every((item, index) => item === others[index]);
}

function conditionNames({ conditions }: Fighter): string[] {
  return conditions.map(({ name }) => name);
}

function foesInMelee({ links }: Description): string[] {
  return links.filter(({ kind }) => kind === "melee" || kind === "hold").map(({ to }) => to);
}

/** Someone coming into sight, or going out of it, is news for every player. */
export function haltPlayers(fight: Fight): void {
  fight.keepGoing = fight.keepGoing.filter((id) => id === REFEREE);
}

export function setKeepGoing(fight: Fight, id: string, on: boolean): void {
  fight.keepGoing = [...fight.keepGoing.filter((other) => other !== id), ...(on ? [id] : [])];
}
