// The instructions that compute a value from values, by opcode. They follow the WebAssembly 2.0 specification, except
// that nothing traps, as no kernel does. A prefixed opcode is 256 times its prefix plus the rest.

import type { Lanes, Machine, Step } from "./machine.js";

export const SATURATING = 0xfc00;
export const SIMD = 0xfd00;

export interface Operation {
  readonly operands: number;
  /** Takes the registers of the result and the operands. */
  step(result: number, a: number, b: number, c: number): Step;
}

type Formula = (a: number, b: number) => number | bigint | boolean;

const big = BigInt as unknown as (value: number | bigint) => never;
const COMPARISONS: Formula[] = [(a, b) => a === b, (a, b) => a !== b, (a, b) => a < b, (a, b) => a > b];
COMPARISONS.push(
  (a, b) => a <= b,
  (a, b) => a >= b,
);
const [add, subtract, multiply]: Formula[] = [(a, b) => a + b, (a, b) => a - b, (a, b) => a * b];
const [least, greatest]: Formula[] = [(a, b) => Math.min(a, b), (a, b) => Math.max(a, b)];
const [and, or, xor]: Formula[] = [(a, b) => a & b, (a, b) => a | b, (a, b) => a ^ b];
const [same, negated, absolute]: Formula[] = [(a) => a, (a) => -a, (a) => (a < 0 ? -a : a)];
const nearest: Formula = (a) => (Math.abs(a % 1) === 0.5 ? 2 * Math.round(a / 2) : Math.round(a));
const FLOAT_ARITHMETIC: Formula[] = [add, subtract, multiply, (a, b) => a / b, least, greatest];

function ones(word: number): number {
  let count = 0;
  for (let rest = word; rest; rest &= rest - 1) count++;
  return count;
}

const trailingZeros = (word: number): number => (word ? 31 - Math.clz32(word & -word) : 32);
const low = (long: number): number => Number(long & big(0xffffffff));
const high = (long: number): number => Number(long >> big(32));
const rotated = (long: number, by: number): number => (long << (by & big(63))) | (long >> (-by & big(63)));

/** Keeps a number within the integers of so many bits. */
function clamp(value: number, bits: number, isSigned: boolean): number {
  const span = 2 ** (isSigned ? bits - 1 : bits);
  return Math.max(isSigned ? -span : 0, Math.min(span - 1, value || 0));
}

/** Applies a formula of one or two parameters to each of so many lanes. */
function lanewise(to: Lanes, from: Lanes, formula: Formula, lanes = 1, firstLane = 0): Operation {
  const compute = formula as (a: number, b: number) => number;
  return {
    operands: formula.length,
    step(result, left, right = 0): Step {
      const at = result / to.BYTES_PER_ELEMENT;
      const [a, b] = [left / from.BYTES_PER_ELEMENT + firstLane, right / from.BYTES_PER_ELEMENT];
      if (lanes > 1) {
        return () => {
          for (let lane = 0; lane < lanes; lane++) to[at + lane] = compute(from[a + lane], from[b + lane]);
        };
      }
      return () => {
        to[at] = compute(from[a], from[b]);
      };
    },
  };
}

type Define = (firstOpcode: number, ...operations: Operation[]) => void;

/** The ten comparisons of integers, in the order of their opcodes. */
function comparing(signed: Lanes, unsigned: Lanes, make: (from: Lanes, test: Formula) => Operation): Operation[] {
  return COMPARISONS.flatMap((test, at) => (at < 2 ? [signed] : [signed, unsigned]).map((from) => make(from, test)));
}

function defineScalars({ signed, unsigned, floats }: Machine, define: Define): void {
  const [[, , i32, i64], [, , u32, u64], [f32, f64]] = [signed, unsigned, floats];
  const on = (lanes: Lanes, ...formulas: Formula[]): Operation[] => formulas.map((one) => lanewise(lanes, lanes, one));
  const testing = (from: Lanes, test: Formula): Operation => lanewise(i32, from, test);
  const dividing = (divide: Formula, ...kinds: Lanes[]): Operation[] =>
    [divide, (a: number, b: number) => a % b].flatMap((formula) => kinds.flatMap((lanes) => on(lanes, formula)));
  const truncating = (to: Lanes): Operation[] =>
    floats.flatMap((from) =>
      [true, false].map((isSigned) =>
        lanewise(to, from, (a) => (to === i32 ? Number : big)(Math.trunc(clamp(a, to === i32 ? 32 : 64, isSigned)))),
      ),
    );
  const converting = (to: Lanes, other: Lanes): Operation[] =>
    [i32, u32, i64, u64, other].map((from) => lanewise(to, from, Number));

  define(
    0x45,
    testing(i32, (a) => !a),
    ...comparing(i32, u32, testing),
  );
  define(
    0x50,
    testing(i64, (a) => !a),
    ...comparing(i64, u64, testing),
  );
  define(0x5b, ...floats.flatMap((from) => COMPARISONS.map((test) => testing(from, test))));
  define(0x67, ...on(i32, Math.clz32, trailingZeros, ones, add, subtract, Math.imul));
  define(0x6d, ...dividing((a, b) => a / b, i32, u32), ...on(i32, and, or, xor));
  define(
    0x74,
    ...on(
      i32,
      (a, b) => a << b,
      (a, b) => a >> b,
      (a, b) => a >>> b,
    ),
  );
  define(
    0x77,
    ...on(
      i32,
      (a, b) => (a << b) | (a >>> -b),
      (a, b) => (a >>> b) | (a << -b),
    ),
  );
  define(0x79, ...on(u64, (a) => big(high(a) ? Math.clz32(high(a)) : 32 + Math.clz32(low(a)))));
  define(0x7a, ...on(u64, (a) => big(low(a) ? trailingZeros(low(a)) : 32 + trailingZeros(high(a)))));
  define(0x7b, ...on(u64, (a) => big(ones(low(a)) + ones(high(a))), add, subtract, multiply));
  define(0x7f, ...dividing((a, b) => a / b, i64, u64), ...on(i64, and, or, xor, (a, b) => a << (b & big(63))));
  define(0x87, ...[i64, u64].flatMap((lanes) => on(lanes, (a, b) => a >> (b & big(63)))));
  define(0x89, ...on(u64, rotated, (a, b) => rotated(a, -b)));
  const withSign: Formula = (a, b) => (b < 0 || Object.is(b, -0) ? -Math.abs(a) : Math.abs(a));
  const unary = [Math.abs, negated, Math.ceil, Math.floor, Math.trunc, nearest, Math.sqrt];
  define(0x8b, ...floats.flatMap((lanes) => on(lanes, ...unary, ...FLOAT_ARITHMETIC, withSign)));
  define(0xa7, ...on(i32, same), ...truncating(i32), ...[i32, u32].map((from) => lanewise(i64, from, big)));
  define(0xae, ...truncating(i64), ...converting(f32, f64), ...converting(f64, f32));
  define(0xbc, ...[i32, i64, i32, i64].flatMap((lanes) => on(lanes, same)));
  define(0xc0, ...signed.slice(0, 2).map((from) => lanewise(i32, from, same)));
  define(0xc2, ...signed.slice(0, 3).map((from) => lanewise(i64, from, big)));
  define(SATURATING, ...truncating(i32), ...truncating(i64));
}

/** For the instructions that are not lane by lane. `run` gets each register as its first index in `lanes`. */
function across(lanes: Lanes, operands: number, run: (at: number, a: number, b: number, c: number) => void): Operation {
  return {
    operands,
    step(...registers): Step {
      const [at, a, b, c] = registers.map((register) => register / lanes.BYTES_PER_ELEMENT);
      return () => void run(at, a, b, c);
    },
  };
}

/** The instructions that the four widths of integer lanes have alike, 32 opcodes apart. */
function defineIntegerLanes({ signed, unsigned, words }: Machine, width: number, define: Define): void {
  const [own, ownUnsigned, count, bits] = [signed[width], unsigned[width], 16 >> width, 8 << width];
  const base = SIMD + 96 + 32 * width;
  const on = (lanes: Lanes, formula: Formula): Operation => lanewise(lanes, lanes, formula, count);
  const both = (make: (lanes: Lanes, isSigned: boolean) => Operation): Operation[] => [
    make(own, true),
    make(ownUnsigned, false),
  ];
  const saturating = (formula: Formula): Operation[] =>
    both((lanes, isSigned) => on(lanes, (a, b) => clamp(Number(formula(a, b)), bits, isSigned)));
  const wordAt = (lane: number): number => (lane * bits) / 32;
  const shifting = (lanes: Lanes, isLeft: boolean): Operation =>
    across(lanes, 2, (at, a, b) => {
      const by = words[wordAt(b)] & (bits - 1);
      for (let lane = 0; lane < count; lane++) {
        const value = lanes[a + lane];
        if (bits === 64) lanes[at + lane] = isLeft ? value << big(by) : value >> big(by);
        else lanes[at + lane] = isLeft ? value << by : lanes === own ? value >> by : value >>> by;
      }
    });
  const summing = (initial: number, next: (sum: number, value: number) => number): Operation =>
    across(own, 1, (at, a) => {
      let sum = initial;
      for (let lane = count - 1; lane >= 0; lane--) sum = next(sum, own[a + lane]);
      words[wordAt(at)] = sum;
    });
  const narrowing = (to: Lanes, isSigned: boolean): Operation =>
    across(to, 2, (at, a, b) => {
      for (let lane = 0; lane < count; lane++) {
        to[at + lane] = clamp(
          signed[width + 1][lane < count / 2 ? a / 2 + lane : (b - count) / 2 + lane],
          bits,
          isSigned,
        );
      }
    });
  const extending = (from: Lanes): Operation[] =>
    [0, count].map((firstLane) => lanewise(own, from, bits === 64 ? big : same, count, firstLane));
  const testing = (from: Lanes, test: Formula): Operation => lanewise(own, from, (a, b) => -test(a, b), count);

  define(
    SIMD + 15 + width,
    across(own, 1, (at, a) => (own as Int32Array).fill(own[a], at, at + count)),
  );
  define(base, on(own, absolute), on(own, negated));
  define(
    base + 3,
    summing(1, (all, value) => (value ? all : 0)),
    summing(0, (signs, value) => 2 * signs + +(value < 0)),
  );
  define(base + 11, shifting(own, true), ...both((lanes) => shifting(lanes, false)), on(own, add));
  define(base + 17, on(own, subtract));
  if (width > 0) define(base + 7, ...extending(signed[width - 1]), ...extending(unsigned[width - 1]));
  if (width > 0) define(base + 21, on(own, bits === 64 ? multiply : Math.imul));
  if (width < 3) define(SIMD + 35 + 10 * width, ...comparing(own, ownUnsigned, testing));
  if (width < 3) define(base + 22, ...[least, greatest].flatMap((pick) => both((lanes) => on(lanes, pick))));
  if (width < 2) define(base + 5, ...both(narrowing));
  if (width < 2) define(base + 15, ...saturating(add), on(own, subtract), ...saturating(subtract));
}

function defineVectors(machine: Machine, define: Define): void {
  const { bytes, words, floats, signed } = machine;
  for (let width = 0; width < 4; width++) defineIntegerLanes(machine, width, define);
  const bitwise = [(a: number) => ~a, and, (a: number, b: number) => a & ~b, or, xor];
  const swizzle = across(bytes, 2, (at, a, b) => {
    for (let lane = 0; lane < 16; lane++) bytes[at + lane] = bytes[b + lane] < 16 ? bytes[a + bytes[b + lane]] : 0;
  });
  const select = across(words, 3, (at, a, b, c) => {
    for (let lane = 0; lane < 4; lane++) {
      words[at + lane] = (words[a + lane] & words[c + lane]) | (words[b + lane] & ~words[c + lane]);
    }
  });
  const anyTrue = across(words, 1, (at, a) => {
    words[at] = words[a] | words[a + 1] | words[a + 2] | words[a + 3] ? 1 : 0;
  });
  define(SIMD + 14, swizzle);
  define(SIMD + 77, ...bitwise.map((formula) => lanewise(words, words, formula, 4)), select, anyTrue);
  define(SIMD + 98, lanewise(bytes, bytes, ones, 16));
  define(
    SIMD + 124,
    ...[0, 1].flatMap((width) =>
      [signed, machine.unsigned].map(({ [width]: from }) =>
        across(signed[width + 1], 1, (at, a) => {
          for (let lane = 0; lane < 8 >> width; lane++)
            signed[width + 1][at + lane] = from[2 * (a + lane)] + from[2 * (a + lane) + 1];
        }),
      ),
    ),
  );
  floats.forEach((own, at) => {
    const count = 4 >> at;
    const on = (formula: Formula): Operation => lanewise(own, own, formula, count);
    const mask = at ? big : Number;
    define(
      SIMD + 19 + at,
      across(own, 1, (to, a) => (own as Float32Array).fill(own[a], to, to + count)),
    );
    define(
      SIMD + 65 + 6 * at,
      ...COMPARISONS.map((test) => lanewise(signed[2 + at], own, (a, b) => mask(-test(a, b)), count)),
    );
    define(SIMD + 224 + 12 * at, on(Math.abs), on(negated));
    define(SIMD + 227 + 12 * at, ...[Math.sqrt, ...FLOAT_ARITHMETIC].map(on));
    // Unlike min and max, pmin and pmax keep their first operand on a tie of zeros, or beside a NaN.
    const keeping = (losesTo: (a: number, b: number) => boolean): Operation => on((a, b) => (losesTo(a, b) ? b : a));
    define(
      SIMD + 234 + 12 * at,
      keeping((a, b) => b < a),
      keeping((a, b) => a < b),
    );
  });
}

export function operationsOf(machine: Machine): Map<number, Operation> {
  const operations = new Map<number, Operation>();
  const define: Define = (first, ...defined) => {
    for (const [at, operation] of defined.entries()) operations.set(first + at, operation);
  };
  defineScalars(machine, define);
  defineVectors(machine, define);
  return operations;
}
