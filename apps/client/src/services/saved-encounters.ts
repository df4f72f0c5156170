import type { Encounter } from "@affray/protocol/client";
import { readStored, writeStored } from "./storage.ts";

/** An encounter kept in this browser. No two have the same title. */
export type SavedEncounter = Encounter & { title: string };

/** Most recently saved first. */
export function savedEncounters(): SavedEncounter[] {
  const saved = readStored<SavedEncounter[]>("encounters");
  return Array.isArray(saved) ? saved : [];
}

export function saveEncounter(encounter: SavedEncounter): void {
  writeStored("encounters", [encounter, ...savedEncounters().filter(({ title }) => title !== encounter.title)]);
}

export function discardEncounter(title: string): void {
  const others = savedEncounters().filter((encounter) => encounter.title !== title);
  writeStored("encounters", others);
}
