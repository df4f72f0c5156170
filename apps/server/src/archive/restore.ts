import { type FightCreated, ok, type Result, refused, type Seat } from "@affray/protocol";
import { play, promptFor, type Recorded } from "@affray/rules";
import { storedEntryOf } from "../fights/fold.ts";
import { newGroupSeats } from "../fights/lifecycle.ts";
import { newId, newSeed } from "../fights/tokens.ts";
import type { Services } from "../services.ts";
import { type Archive, readArchive } from "./reading.ts";

const REFEREE: Seat = { id: "referee", role: "referee", name: "Referee" };

/**
 * Stores a whole export as a new group's fight. A live fight's export has no seed, or the referee would know the dice
 * to come, so it goes on under a new one, whose hash is in the entry that is added here.
 */
export async function restoreFight({ store, logger }: Services, file: Uint8Array): Promise<Result<FightCreated>> {
  const archive = await readArchive(file);
  if (!archive.ok) return archive;
  const { entries, views } = archive.value;
  const record = { id: newId(), groupId: newId(), seed: views.referee.seed ?? newSeed() };
  const now = Math.max(Date.now(), entries.at(-1)?.at ?? 0);
  const settled = settle(archive.value, record.seed, now);
  if (!settled.ok) return settled;

  const added = settled.value.events.referee.length > 0 ? [storedEntryOf(settled.value, entries.length + 1, now)] : [];
  const [opening, ...later] = [...entries, ...added];
  if (!opening) throw new Error("An archive has no entries.");
  const { ruleset, title, phase } = settled.value.views.referee;
  const { seats, tokens } = newGroupSeats();
  await store.fights.addRestored({ ...record, ruleset, title, opening }, seats, later, phase === "ended");
  logger.info({ fight: record.id, entries: entries.length }, "fight restored");
  return ok({ id: record.id, tokens });
}

/** Here a failure of the rules is the file's fault, and so is one in the prompt that the referee would get first. */
function settle({ entries, views, shown }: Archive, seed: string, now: number): Result<Recorded> {
  try {
    const settled = play(views, "server", { type: "restore", shown }, { seed, seq: entries.length + 1, now });
    if (settled.ok) promptFor(settled.value.views, REFEREE);
    return settled;
  } catch {
    return refused("invalid", "The rules cannot read the fight that this file leads to.");
  }
}
