import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

const disposers: (() => Promise<unknown>)[] = [];

export function disposeLater(dispose: () => Promise<unknown>): void {
  disposers.push(dispose);
}

/** Stops and removes all that the harness has made, newest first. It goes on after a failure. */
export async function disposeAll(): Promise<void> {
  const failures: unknown[] = [];
  for (const dispose of disposers.splice(0).reverse()) await dispose().catch((error) => failures.push(error));
  if (failures.length > 0) throw new AggregateError(failures, "Could not clean up after the tests.");
}

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "affray-test-"));
  disposeLater(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}
