import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { SudokuError } from "./errors.js";

/** A number and its decimal text are the same seed. */
export type Seed = string | number;

/** Returns a caller's seed as text. */
export function checkSeed(seed: Seed): string {
  if (["string", "number", "bigint"].includes(typeof seed)) return String(seed);
  throw new SudokuError("invalid-option", `seed must be text or a number, not ${seed ? `a ${typeof seed}` : seed}`);
}

function scramble(word: number): number {
  let x = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return x ^ (x >>> 16);
}

/**
 * Hashes a seed and the keys that name one stream of it into 128 bits, with MurmurHash3's finaliser as the mixer.
 * Stored sweeps and published seeds depend on these exact values.
 */
export function hashSeed(...keys: readonly Seed[]): [number, number, number, number] {
  let [a, b, c, d] = [0x243f6a88, 0x13198a2e, 0x299f31d0, 0x082efa98];
  const absorb = (value: number): void => {
    a = scramble((a ^ value) + d);
    b = scramble(b + a);
    c = scramble(c + b);
    d = scramble(d + c);
  };
  for (const key of keys) {
    const text = String(key);
    for (let at = 0; at < text.length; at++) absorb(text.charCodeAt(at));
    // No character has this value, so ("ab", "c") and ("a", "bc") differ.
    absorb(0x10000);
  }
  return [a, b, c, d];
}

/** A short seed for runs that name none. */
export function freshSeed(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join("");
}

/** A stream of random numbers that depends only on its keys, such as (seed, point, index). */
export class Random {
  private readonly generator: RandomGenerator;

  constructor(...keys: readonly Seed[]) {
    this.generator = xoroshiro128plusFromState(hashSeed(...keys));
  }

  /** 32 random bits, as a signed integer. */
  bits(): number {
    return this.generator.next();
  }

  /** From 0 to `bound - 1`. */
  below(bound: number): number {
    if (bound < 1 || (bound | 0) !== bound) return uniformInt(this.generator, 0, bound - 1);
    // What `uniformInt` gives, in half the time: it draws again only in the last, incomplete run of `bound` values.
    const value = (this.generator.next() ^ (1 << 31)) >>> 0;
    const remainder = (value % (bound >>> 0)) | 0;
    return value - remainder + bound <= 2 ** 32 ? remainder : this.below(bound);
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return uniformFloat64(this.generator);
  }

  /** Shuffles in place. */
  shuffle<T extends { length: number; [index: number]: unknown }>(items: T): T {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
    return items;
  }

  /** The numbers from 0 to `length - 1` in random order. */
  permutation(length: number): number[] {
    const numbers: number[] = [];
    for (let number = 0; number < length; number++) numbers.push(number);
    return this.shuffle(numbers);
  }
}
