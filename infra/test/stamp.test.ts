import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { unlessUpToDate } from "../setup/stamp.js";
import { disposeAll, temporaryFolder } from "../testing/disposal.ts";

afterAll(disposeAll);

/** A source folder that has been built once. */
function built() {
  const folder = temporaryFolder();
  const at = (path) => join(folder, "source", path);
  mkdirSync(at("test"), { recursive: true });
  writeFileSync(at("a.ts"), "1");
  function builds(work = vi.fn()) {
    unlessUpToDate(join(folder, "stamp"), [at(".")], work);
    return work.mock.calls.length > 0;
  }
  builds();
  return { at, builds };
}

test.each([
  ["nothing", false, () => {}],
  ["a new test", false, (at) => writeFileSync(at("test/a.test.ts"), "")],
  ["an edit", true, (at) => writeFileSync(at("a.ts"), "2")],
  ["a new file", true, (at) => writeFileSync(at("b.ts"), "")],
  ["a rename", true, (at) => renameSync(at("a.ts"), at("b.ts"))],
])("after %s, building again is %s", (_, expected, change) => {
  const { at, builds } = built();
  change(at);
  expect(builds()).toBe(expected);
});

test("a failed build is not trusted, even when the edit that broke it is taken back", () => {
  const { at, builds } = built();
  writeFileSync(at("a.ts"), "broken");
  expect(() => builds(() => JSON.parse("broken"))).toThrow();
  writeFileSync(at("a.ts"), "1");
  expect(builds()).toBe(true);
});
