// Pairs, triples and quads, in the terms of src/logic/rating/quick/sets.ts: a family is nine lines of bases, with a square where the
// board has a house. Eight squares are searched at once. No base has a single bit, or an earlier rung would have applied.

import { fieldMask, tradedHigh, tradedLow } from "../../lib/classic/bits";
import {
  cellAt,
  FIRST_COLUMN,
  HOUSES,
  LINE,
  maskAt,
  PLACES,
  place,
  removeFrom,
  setMask,
  withoutLowest,
  zeros,
} from "./board";

/** The bases of naked sets or of fish. Those of hidden sets are the board itself. */
const BASES = memory.data(9 * i32(LINE), 64);
/** For eight squares, a vector for each base: its covers, or every bit if it cannot be in a set. Four may come again. */
const MEMBERS = memory.data(13 * 16, 64);

/**
 * By kind and size of set: for each square, the last bases in which a search found nothing. Most steps change
 * few squares, and the others need no second search.
 */
const BARREN = memory.data(12 * 9 * i32(LINE), 64);

enum Kind {
  Direct,
  Hidden,
  Naked,
  Fish,
}

/** Two vectors, from which one lane each is read. */
const FOUND = memory.data(32, 16);

// The set that `findSet` found. `struck` has the bases that lose a candidate to it.
let square = 0;
let covers = 0;
let struck = 0;

/** False if no square has both changed and enough open bases. */
function loadMembers(bases: usize, barren: usize, leastOpen: i32): bool {
  const zero = i16x8.splat(0);
  let open = i16x8.splat(9);
  let changes = zero;
  for (let base: usize = 0; base < 9; base++) {
    const masks = v128.load(bases + base * LINE);
    open = i16x8.add(open, i16x8.eq(masks, zero));
    changes = v128.or(changes, v128.xor(masks, v128.load(barren + base * LINE)));
  }
  const isPassed = v128.or(i16x8.lt_s(open, i16x8.splat(i16(leastOpen))), i16x8.eq(changes, zero));
  if (i16x8.all_true(isPassed)) return false;
  for (let base: usize = 0; base < 9; base++) {
    const masks = v128.load(bases + base * LINE);
    v128.store(MEMBERS + base * 16, v128.or(v128.or(masks, isPassed), i16x8.eq(masks, zero)));
  }
  return true;
}

/** 0 in the squares in which the union has at most so many bits. */
function beyond(union: v128, bits: i32): v128 {
  const beyondTwo = withoutLowest(withoutLowest(union));
  return bits == 2 ? beyondTwo : bits == 3 ? withoutLowest(beyondTwo) : withoutLowest(withoutLowest(beyondTwo));
}

function member(base: i32): v128 {
  return v128.load(MEMBERS + usize(base) * 16);
}

/**
 * Of the eight squares from `first`, those in which `rest` is 0 have a set with this union. Keeps the first in which it
 * strikes something, if that comes before the one kept so far.
 */
function consider(bases: usize, first: i32, union: v128, rest: v128, chosen: i32, direct: bool): void {
  const zero = i16x8.splat(0);
  let losers = zero;
  for (let base = 8; base >= 0; base--) {
    const masks = v128.load(bases + usize(base) * LINE + usize(first) * 2);
    const left = direct ? withoutLowest(v128.andnot(masks, union)) : zero;
    losers = i16x8.sub(
      i16x8.add(losers, losers),
      v128.andnot(i16x8.eq(left, zero), i16x8.eq(v128.and(masks, union), zero)),
    );
  }
  losers = v128.and(v128.andnot(losers, i16x8.splat(i16(chosen))), i16x8.eq(rest, zero));
  const lane = ctz(zeros(losers) ^ 0xff);
  if (lane >= 8 || first + lane >= square) return;
  v128.store(FOUND, union);
  v128.store(FOUND, losers, 16);
  square = first + lane;
  covers = load<u16>(FOUND + (lane << 1));
  struck = load<u16>(FOUND + (lane << 1), 16);
}

/** 0 in each square unless the member has two covers, one of which has three bases, and `hasTwin` is set. */
function asPair(own: v128, hasTwin: v128, thrice: v128): v128 {
  return v128.and(v128.and(own, thrice), v128.and(hasTwin, i16x8.eq(beyond(own, 2), i16x8.splat(0))));
}

function isAmong(own: v128, a: v128, b: v128, c: v128, d: v128): v128 {
  return v128.or(v128.or(i16x8.eq(own, a), i16x8.eq(own, b)), v128.or(i16x8.eq(own, c), i16x8.eq(own, d)));
}

/** Whether a pair strikes anything. It is two equal members, and of nine in a ring one is among the other's next four. */
function hasUsefulPair(bases: usize): bool {
  let once = i16x8.splat(0);
  let twice = once;
  let thrice = once;
  for (let at = bases; at < bases + 9 * LINE; at += LINE) {
    thrice = v128.or(thrice, v128.and(twice, v128.load(at)));
    twice = v128.or(twice, v128.and(once, v128.load(at)));
    once = v128.or(once, v128.load(at));
  }
  let pairs = i16x8.splat(0);
  for (let base = 0; base < 4; base++) v128.store(MEMBERS + usize(9 + base) * 16, member(base));
  for (let at = MEMBERS; at < MEMBERS + 9 * 16; at += 16) {
    const own = v128.load(at);
    const hasTwin = isAmong(own, v128.load(at, 16), v128.load(at, 32), v128.load(at, 48), v128.load(at, 64));
    pairs = v128.or(pairs, asPair(own, hasTwin, thrice));
  }
  return v128.any_true(pairs);
}

function findPairs(bases: usize, first: i32, direct: bool): void {
  if (!hasUsefulPair(bases + usize(first) * 2)) return;
  for (let high = 1; high < 9; high++) {
    for (let low = 0; low < high; low++) {
      const pair = v128.or(member(high), member(low));
      if (!i16x8.all_true(beyond(pair, 2)))
        consider(bases, first, pair, beyond(pair, 2), (1 << high) | (1 << low), direct);
    }
  }
}

/** The bases below `end` that some square can add to the union without passing so many covers. */
function fitting(union: v128, end: i32, most: i32): i32 {
  let bases = 0;
  for (let base = end - 1; base >= 0; base--) {
    bases = 2 * bases + i32(!i16x8.all_true(beyond(v128.or(union, member(base)), most)));
  }
  return bases;
}

function findTriples(bases: usize, first: i32, direct: bool): void {
  for (let high = 2; high < 9; high++) {
    const partners = fitting(member(high), high, 3);
    for (let middles = partners & (partners - 1); middles; middles &= middles - 1) {
      const pair = v128.or(member(high), member(ctz(middles)));
      for (let lows = partners ^ middles; lows; lows &= lows - 1) {
        const triple = v128.or(pair, member(ctz(lows)));
        if (i16x8.all_true(beyond(triple, 3))) continue;
        consider(bases, first, triple, beyond(triple, 3), (1 << high) | (middles & -middles) | (lows & -lows), direct);
      }
    }
  }
}

function findQuads(bases: usize, first: i32): void {
  for (let high = 3; high < 9; high++) {
    for (let uppers = fitting(member(high), high, 4) & ~3; uppers; uppers &= uppers - 1) {
      const pair = v128.or(member(high), member(ctz(uppers)));
      const partners = fitting(pair, ctz(uppers), 4);
      for (let middles = partners & (partners - 1); middles; middles &= middles - 1) {
        const triple = v128.or(pair, member(ctz(middles)));
        const chosen = (1 << high) | (uppers & -uppers) | (middles & -middles);
        for (let lows = partners ^ middles; lows; lows &= lows - 1) {
          const quad = v128.or(triple, member(ctz(lows)));
          if (!i16x8.all_true(beyond(quad, 4)))
            consider(bases, first, quad, beyond(quad, 4), chosen | (lows & -lows), false);
        }
      }
    }
  }
}

/** A direct set must leave some other base with one place. */
function findSet(kind: Kind, setSize: i32, leastOpen: i32): bool {
  const bases = kind <= Kind.Hidden ? PLACES : BASES;
  const squares = kind == Kind.Fish ? 18 : HOUSES;
  square = squares;
  for (let first = 0; first < squares; first += 8) {
    const own = bases + usize(first) * 2;
    const barren = BARREN + usize(kind * 3 + setSize - 2) * 9 * LINE + usize(first) * 2;
    if (!loadMembers(own, barren, leastOpen)) continue;
    if (setSize == 2) findPairs(bases, first, kind == Kind.Direct);
    else if (setSize == 3) findTriples(bases, first, kind == Kind.Direct);
    else findQuads(bases, first);
    if (square < squares) return true;
    for (let at: usize = 0; at < 9 * LINE; at += LINE) v128.store(barren + at, v128.load(own + at));
  }
  return false;
}

export function placeBesideHiddenSet(setSize: i32): bool {
  // A triple that leaves a digit one place among two cells or fewer shows a naked single, which comes first.
  if (!findSet(Kind.Direct, setSize, setSize == 2 ? 3 : 6)) return false;
  place(cellAt(square, ctz(maskAt(PLACES, ctz(struck), square) & ~covers)), ctz(struck));
  return true;
}

export function hiddenSet(setSize: i32): bool {
  if (!findSet(Kind.Hidden, setSize, 2 * setSize + 1)) return false;
  for (let rest = struck; rest; rest &= rest - 1) removeFrom(square, covers, ctz(rest));
  return true;
}

function trade(low: usize, distance: i32): void {
  const high = low + usize(distance) * LINE;
  const a = v128.load(low);
  const b = v128.load(high);
  v128.store(low, tradedLow(a, b, distance, fieldMask(distance)));
  v128.store(high, tradedHigh(a, b, distance, fieldMask(distance)));
}

function tradeFour(first: usize, second: usize, third: usize, distance: i32, bases: usize): void {
  trade(bases, distance);
  trade(bases + first * LINE, distance);
  trade(bases + second * LINE, distance);
  trade(bases + third * LINE, distance);
}

/** Turns eight houses' places by digit into their digits by place. */
function transposeHouses(places: usize, bases: usize): void {
  for (let at: usize = 0; at < 8 * LINE; at += LINE) v128.store(bases + at, v128.load(places + at));
  // This transposes 8x8 bits in each byte, so the first line's upper bytes get the ninth place.
  tradeFour(2, 4, 6, 1, bases);
  tradeFour(1, 4, 5, 2, bases);
  tradeFour(1, 2, 3, 4, bases);
  v128.store(bases + 8 * LINE, i16x8.shr_u(v128.load(bases), 8));
  v128.store(bases, i16x8.shr_u(i16x8.shl(v128.load(bases), 8), 8));
  let ninth = v128.load(places + 8 * LINE);
  for (let at = bases; at < bases + 9 * LINE; at += LINE, ninth = i16x8.shr_u(ninth, 1)) {
    v128.store(at, v128.or(v128.load(at), i16x8.shr_u(i16x8.shl(ninth, 15), 7)));
  }
}

export function nakedSet(setSize: i32): bool {
  for (let at: usize = 0; at < LINE; at += 16) transposeHouses(PLACES + at, BASES + at);
  if (!findSet(Kind.Naked, setSize, 2 * setSize)) return false;
  for (let rest = covers; rest; rest &= rest - 1) removeFrom(square, struck, ctz(rest));
  return true;
}

/** The squares are the nine digits with columns as bases, and then with rows. */
export function fish(setSize: i32): bool {
  for (let line = 0; line < 9; line++) {
    for (let digit = 0; digit < 9; digit++) {
      setMask(BASES, line, digit, maskAt(PLACES, digit, FIRST_COLUMN + line));
      setMask(BASES, line, 9 + digit, maskAt(PLACES, digit, FIRST_COLUMN + 9 + line));
    }
  }
  if (!findSet(Kind.Fish, setSize, 2 * setSize)) return false;
  const firstLine = FIRST_COLUMN + (square / 9) * 9;
  for (let rest = struck; rest; rest &= rest - 1) removeFrom(firstLine + ctz(rest), covers, square % 9);
  return true;
}
