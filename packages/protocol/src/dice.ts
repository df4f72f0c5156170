import { decode as fromHex, encode as toHex } from "@stablelib/hex";
import { HMAC } from "@stablelib/hmac";
import { hash, SHA256 } from "@stablelib/sha256";

/** Gives one face for each die. The same key always gives the same faces. */
export type KeyedDice = (key: string, sides: readonly number[]) => number[];

/** The SHA-256 of a seed's 32 bytes. Both are written in hex. */
export function hashOfSeed(seed: string): string {
  return toHex(hash(fromHex(seed))).toLowerCase();
}

/**
 * The dice of a fight. HMAC-SHA256(seed, "KEY#0"), "KEY#1" and so on make a stream of big-endian 32-bit words, and each
 * die takes the next word below the largest multiple of its sides, so that no face is favoured.
 */
export function keyedDice(seed: string): KeyedDice {
  // Hashing the seed is half the work of an HMAC, so it is done once, and only if anything is rolled.
  let mac: HMAC | undefined;
  return (key, sides) => {
    mac ??= new HMAC(SHA256, fromHex(seed));
    const nextWord = wordsOf(mac, key);
    return sides.map((size) => {
      const fairBelow = 2 ** 32 - (2 ** 32 % size);
      let word = nextWord();
      while (word >= fairBelow) word = nextWord();
      return (word % size) + 1;
    });
  };
}

// One roll is over before the next begins, so all can share a buffer.
const digest = new Uint8Array(32);
const words = new DataView(digest.buffer);
const utf8 = new TextEncoder();

function wordsOf(mac: HMAC, key: string): () => number {
  let block = 0;
  let offset = digest.length;
  return () => {
    if (offset === digest.length) {
      const message = utf8.encode(`${key}#${block++}`);
      mac.reset().update(message).finish(digest);
      offset = 0;
    }
    offset += 4;
    return words.getUint32(offset - 4);
  };
}
