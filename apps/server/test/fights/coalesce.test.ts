import { expect, test } from "vitest";
import { coalesce } from "../../src/util/coalesce.ts";

test("those who call during a run share one more, which sees what came before their call", async () => {
  const seen = [];
  let head = 1;
  const look = coalesce(async () => void seen.push(head));
  const first = look();
  head = 2;
  await Promise.all([first, look(), look()]);
  expect(seen).toEqual([1, 2]);
});
