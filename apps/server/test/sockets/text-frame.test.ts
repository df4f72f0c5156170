import { expect, test } from "vitest";
import { Sender } from "ws";
import { textFrame } from "../../src/sockets/text-frame.ts";

const TEXTS = [0, 125, 126, 65_535, 65_536].map((length) => "x".repeat(length));

test.each([...TEXTS, "é".repeat(63), "🎲".repeat(16_384)].map((text) => [Buffer.byteLength(text), text]))(
  "a text of %i bytes is framed as ws frames it",
  (_, text) => {
    const expected = Buffer.concat(Sender.frame(Buffer.from(text), { fin: true, opcode: 1 }));
    expect(textFrame(text).equals(expected)).toBe(true);
  },
);
