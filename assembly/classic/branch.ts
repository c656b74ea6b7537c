// Chooses where a search splits, and splits a state there. `stride` is the distance between two digits' words.

import { oddOf, or3, twoOf } from "./logic";

/** By spot: its 20 peers, as three words. */
const PEERS = memory.data(96 * 16, 64);

for (let a = 0; a < 81; a++) {
  for (let b = 0; b < 81; b++) {
    const sameBox = a / 27 == b / 27 && (a % 9) / 3 == (b % 9) / 3;
    if (a == b || !(a / 9 == b / 9 || a % 9 == b % 9 || sameBox)) continue;
    const word = PEERS + usize(((a / 27) * 32 + (a % 27)) * 16 + (b / 27) * 4);
    store<u32>(word, load<u32>(word) | (1 << (b % 27)));
  }
}

/** The spot among `low` (two bands) and `high` (the third) that sees most of the `open` cells. */
function busiestSpot(low: u64, high: u32, open: v128): i32 {
  const openLow = u64(i64x2.extract_lane(open, 0));
  const openHigh = u32(i32x4.extract_lane(open, 2));
  let best = 0;
  for (let rest = low; rest; rest &= rest - 1) best = max(best, rankSpot(i32(ctz(rest)), openLow, openHigh));
  for (let rest = high; rest; rest &= rest - 1) best = max(best, rankSpot(64 + ctz(rest), openLow, openHigh));
  return best & 0xff;
}

function rankSpot(spot: i32, openLow: u64, openHigh: u32): i32 {
  const peers = usize(spot) * 16;
  const seen = i32(popcnt(load<u64>(peers, PEERS) & openLow)) + popcnt(load<u32>(peers, PEERS + 8) & openHigh);
  return (seen << 8) | spot;
}

/** The open cells with at most three candidates, or failing that all open cells. */
function cellsWithoutPairs(state: usize, stride: usize): v128 {
  let one = i32x4.splat(0);
  let two = one;
  let three = one;
  let four = one;
  for (let at = state; at < state + 9 * stride; at += stride) {
    const cells = v128.load(at);
    four = v128.or(four, v128.and(three, cells));
    three = v128.or(three, v128.and(two, cells));
    two = v128.or(two, v128.and(one, cells));
    one = v128.or(one, cells);
  }
  const triples = v128.andnot(two, four);
  return v128.any_true(i32x4.replace_lane(triples, 3, 0)) ? triples : two;
}

/** An open cell with as few candidates as can be. The state must have an open cell. */
export function chooseSpot(state: usize, stride: usize): i32 {
  const a = v128.load(state);
  const b = v128.load(state + stride);
  const c = v128.load(state + 2 * stride);
  const d = v128.load(state + 3 * stride);
  const e = v128.load(state + 4 * stride);
  const f = v128.load(state + 5 * stride);
  const g = v128.load(state + 6 * stride);
  const h = v128.load(state + 7 * stride);
  const i = v128.load(state + 8 * stride);
  // Full adders: a cell's count is the sum of three odd bits and twice the sum of three carries.
  const carry = twoOf(oddOf(a, b, c), oddOf(d, e, f), oddOf(g, h, i));
  const odd = oddOf(oddOf(a, b, c), oddOf(d, e, f), oddOf(g, h, i));
  const carries = or3(twoOf(a, b, c), twoOf(d, e, f), twoOf(g, h, i));
  const four = v128.or(twoOf(twoOf(a, b, c), twoOf(d, e, f), twoOf(g, h, i)), v128.and(carries, carry));
  const open = v128.or(carries, carry);
  let choices = v128.andnot(open, v128.or(odd, four));
  if (!(i64x2.extract_lane(choices, 0) | i32x4.extract_lane(choices, 2))) choices = cellsWithoutPairs(state, stride);
  return busiestSpot(i64x2.extract_lane(choices, 0), i32x4.extract_lane(choices, 2), open);
}

function digitBit(word: usize, stride: usize, digit: u32, spot: i32): u32 {
  return ((load<u32>(word + digit * stride) >> spot) & 1) << digit;
}

/** The candidates of a spot, with bit 0 for the first digit. */
export function digitsAt(state: usize, stride: usize, spot: i32): u32 {
  const word = state + usize(spot >> 5) * 4;
  return (
    digitBit(word, stride, 0, spot) |
    digitBit(word, stride, 1, spot) |
    digitBit(word, stride, 2, spot) |
    (digitBit(word, stride, 3, spot) | digitBit(word, stride, 4, spot) | digitBit(word, stride, 5, spot)) |
    (digitBit(word, stride, 6, spot) | digitBit(word, stride, 7, spot) | digitBit(word, stride, 8, spot))
  );
}

export function eliminate(state: usize, stride: usize, spot: i32, digit: u32): void {
  const word = state + usize(spot >> 5) * 4 + digit * stride;
  store<u32>(word, load<u32>(word) & ~(1 << spot));
}

/** Of two equal states, leaves `state` with the spot's first candidate and `alternative` with its others. */
export function split(state: usize, alternative: usize, stride: usize, spot: i32): void {
  let digits = digitsAt(state, stride, spot);
  eliminate(alternative, stride, spot, ctz(digits));
  digits &= digits - 1;
  do {
    eliminate(state, stride, spot, ctz(digits));
    digits &= digits - 1;
  } while (digits);
}
