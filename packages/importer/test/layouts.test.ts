import { expect, test } from "vitest";
import { LAYOUTS } from "./layouts.ts";
import { digestOf, imported } from "./support.ts";

test.each(LAYOUTS)("$kind", ({ text, digests, warnings }) => {
  expect(digestOf(text)).toEqual(digests);
  for (const words of warnings) expect(imported(text).notes.join("\n")).toContain(words);
});
