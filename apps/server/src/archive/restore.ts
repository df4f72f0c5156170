import { type FightCreated, ok, type Result, refused } from "@affray/protocol";
import { type CommandContext, dryRun, loadFight, play, type Recorded, type Rulesets } from "@affray/rules";
import { storedEntryOf } from "../fights/fold.ts";
import { newGroupSeats } from "../fights/lifecycle.ts";
import { newId, newSeed } from "../fights/tokens.ts";
import type { Services } from "../services.ts";
import { type Archive, readArchive } from "./read-archive.ts";
import { TimeSlices } from "./time-slices.ts";

/**
 * Stores a whole export as a new group's fight. A live fight's export has no seed, or the referee would know the dice
 * to come, so it goes on under a new one, whose hash is in the entry that is added here.
 */
export async function restoreFight(services: Services, file: Uint8Array): Promise<Result<FightCreated>> {
  const { rulesets, store, logger } = services;
  const slices = new TimeSlices();
  const archive = await readArchive(rulesets, file, slices);
  if (!archive.ok) return archive;
  const { entries, views } = archive.value;
  const record = { id: newId(), groupId: newId(), seed: views.referee.seed ?? newSeed() };
  await store.clock.sync();
  const now = store.clock.now();
  const seq = entries.length + 1;
  const restored = await restoreEntry(rulesets, archive.value, { seed: record.seed, seq, now }, slices);
  if (!restored.ok) return restored;

  const added = restored.value.events.referee.length > 0 ? [storedEntryOf(restored.value, seq, now)] : [];
  const [opening, ...later] = [...entries, ...added];
  if (!opening) throw new Error("An archive has no entries.");
  const { ruleset, title, phase } = restored.value.views.referee;
  const { seats, tokens } = newGroupSeats();
  await store.fights.addRestored({ ...record, ruleset, title, opening }, seats, later, phase === "ended");
  logger.info({ fight: record.id, entries: entries.length }, "fight restored");
  return ok({ id: record.id, tokens });
}

/** Makes the entry that a restore adds, and tries the fight out. Here a failure of the rules is the file's fault. */
async function restoreEntry(
  rulesets: Rulesets,
  { views, shown }: Archive,
  context: CommandContext,
  slices: TimeSlices,
): Promise<Result<Recorded>> {
  try {
    const restored = play(loadFight(rulesets, views), "server", { type: "restore", shown }, context);
    if (!restored.ok) return restored;
    for (const _ of dryRun(loadFight(rulesets, restored.value.views), context)) {
      const time = await slices.next();
      if (!time.ok) return time;
    }
    return restored;
  } catch {
    return refused("invalid", "The rules cannot read the fight that this file leads to.");
  }
}
