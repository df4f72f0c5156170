import type { Encounter, Result } from "@affray/protocol/client";
import { DONE, refused } from "./results.ts";
import { readStored, tryToStore } from "./storage.ts";

/** An encounter kept in this browser. No two have the same title. */
export type SavedEncounter = Encounter & { title: string };

/** Most recently saved first. */
export function savedEncounters(): SavedEncounter[] {
  const saved = readStored<SavedEncounter[]>("encounters");
  return Array.isArray(saved) ? saved : [];
}

export function saveEncounter(encounter: SavedEncounter): Result<undefined> {
  return store([encounter, ...savedEncounters().filter(({ title }) => title !== encounter.title)]);
}

export function discardEncounter(title: string): Result<undefined> {
  return store(savedEncounters().filter((encounter) => encounter.title !== title));
}

function store(encounters: SavedEncounter[]): Result<undefined> {
  if (tryToStore("encounters", encounters)) return DONE;
  return refused("not_now", "Nothing was saved: this browser's storage is full or blocked.");
}
