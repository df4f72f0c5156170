import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";

/** Gives one face for each die. The same key always gives the same faces. */
export type KeyedDice = (key: string, sides: readonly number[]) => number[];

/** The SHA-256 of a seed's 32 bytes. Both are written in hex. */
export function hashOfSeed(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}

/**
 * The dice of a fight. HMAC-SHA256(seed, "KEY#0"), "KEY#1" and so on make a stream of big-endian 32-bit words, and each
 * die takes the next word below the largest multiple of its sides, so that no face is favoured.
 */
export function keyedDice(seed: string): KeyedDice {
  // Taking in the seed is half the work of an HMAC, so it is done once, and only if anything is rolled.
  let seeded: Mac | undefined;
  return (key, sides) => {
    seeded ??= hmac.create(sha256, hexToBytes(seed));
    const nextWord = wordsOf(seeded, key);
    return sides.map((size) => {
      const fairBelow = 2 ** 32 - (2 ** 32 % size);
      let word = nextWord();
      while (word >= fairBelow) word = nextWord();
      return (word % size) + 1;
    });
  };
}

type Mac = ReturnType<typeof hmac.create>;

// One roll is over before the next begins, so all share these. Making them anew would cost more than the hashing.
let mac: Mac | undefined;
const digest = new Uint8Array(sha256.outputLen);
const words = new DataView(digest.buffer);
const utf8 = new TextEncoder();

function wordsOf(seeded: Mac, key: string): () => number {
  let block = 0;
  let offset = digest.length;
  return () => {
    if (offset === digest.length) {
      mac = seeded._cloneInto(mac);
      mac.update(utf8.encode(`${key}#${block++}`)).digestInto(digest);
      offset = 0;
    }
    offset += 4;
    return words.getUint32(offset - 4);
  };
}
