import type { Encounter } from "@affray/protocol/client";
import { recall, store } from "../app/storage.ts";

/** An encounter kept in this browser. No two have the same title. */
export type Saved = Encounter & { title: string };

/** Most recently saved first. */
export function savedEncounters(): Saved[] {
  const saved = recall<Saved[]>("encounters");
  return Array.isArray(saved) ? saved : [];
}

export function saveEncounter(encounter: Saved): void {
  store("encounters", [encounter, ...savedEncounters().filter(({ title }) => title !== encounter.title)]);
}

export function discardEncounter(title: string): void {
  store(
    "encounters",
    savedEncounters().filter((encounter) => encounter.title !== title),
  );
}
