import { expect, test } from "vitest";
import { ODD_CORNERS, ONE_CREATURE, SEVERAL } from "./layouts.ts";
import { digestOf } from "./reading.ts";

test.each([...ONE_CREATURE, ...SEVERAL, ...ODD_CORNERS])("%s", (_, text, ...digests) => {
  expect(digestOf(text)).toEqual(digests);
});
