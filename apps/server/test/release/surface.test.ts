import { brokenPromises, parseFacts, readSurface } from "@affray/infra/surface";
import { beforeAll, expect, test } from "vitest";
import { inRoot } from "../support/command.ts";
import { startNode } from "../support/nodes.ts";
import { filesIn, foldersOf } from "./stored.ts";

const PARTS = foldersOf("release").flatMap((release) =>
  filesIn(`${release}/surface`).map(({ file, text }) => ({ release, part: file.replace(".txt", ""), text })),
);

let today: Awaited<ReturnType<typeof readSurface>>;

beforeAll(async () => {
  today = await readSurface(inRoot(""), (await startNode()).url);
}, 180_000);

test.each(PARTS)("all that $release promised of its $part still holds", ({ part, text }) => {
  const released = parseFacts(text);
  expect(released.size).toBeGreaterThan(0);
  expect(brokenPromises(released, today[part])).toEqual([]);
});
