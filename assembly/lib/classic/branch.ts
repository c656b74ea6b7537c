// Chooses where a search splits, and splits a state there. `stride` is the distance between two digits' words.

import { carryOf, oddOf, or3, twoOf } from "./logic";

/** By spot: its 20 peers, a word for each band. */
const PEERS = memory.data(96 * 16, 64);

// By spot, the masks that rank it. The last two are placed as the spot is: in bands 0 and 1, or in band 2 alone.
const RANK_BYTES: usize = 32;
const RANK_MASKS = memory.data(96 * i32(RANK_BYTES), 64);
/** The peers that share only one house with it, a word for each band. */
const FAR: usize = 0;
/** The rest of its box. */
const BOX: usize = 16;
/** The peers that share both its box and a line. */
const NEAR: usize = 24;

function setBit(words: usize, bit: i32): void {
  const word = words + usize(bit >> 5) * 4;
  store<u32>(word, load<u32>(word) | (1 << bit));
}

function spotOf(cell: i32): i32 {
  return (cell / 27) * 32 + (cell % 27);
}

for (let a = 0; a < 81; a++) {
  for (let b = 0; b < 81; b++) {
    const sameBox = a / 27 == b / 27 && (a % 9) / 3 == (b % 9) / 3;
    const sameLine = a / 9 == b / 9 || a % 9 == b % 9;
    if (a == b || !(sameLine || sameBox)) continue;
    const masks = RANK_MASKS + usize(spotOf(a)) * RANK_BYTES;
    setBit(PEERS + usize(spotOf(a)) * 16, spotOf(b));
    if (sameBox) setBit(masks + BOX, spotOf(b) & 63);
    if (sameBox && sameLine) setBit(masks + NEAR, spotOf(b) & 63);
    else setBit(masks + FAR, spotOf(b));
  }
}

/** A spot's score, above the spot itself. `own` is whichever of `low` and `high` holds the spot. */
function rankSpot(spot: i32, low: u64, high: u32, own: u64): i32 {
  const masks = usize(spot) * RANK_BYTES;
  const far =
    i32(popcnt(load<u64>(masks, RANK_MASKS + FAR) & low)) + popcnt(load<u32>(masks, RANK_MASKS + FAR + 8) & high);
  const inBox = popcnt((own ^ load<u64>(masks, RANK_MASKS + NEAR)) & load<u64>(masks, RANK_MASKS + BOX));
  return ((far + i32(inBox)) << 8) | spot;
}

/**
 * The choice with the best score. An open cell counts 1 in the rest of the spot's lines and 2 in the rest of its box,
 * but -1 where it shares both. Counting all peers alike takes a third more splits on the hardest puzzles.
 */
function busiestSpot(choices: v128, open: v128): i32 {
  const low = u64(i64x2.extract_lane(open, 0));
  const high = u32(i32x4.extract_lane(open, 2));
  let best = 0;
  for (let rest = i64x2.extract_lane(choices, 0); rest; rest &= rest - 1) {
    best = max(best, rankSpot(i32(ctz(rest)), low, high, low));
  }
  for (let rest = i32x4.extract_lane(choices, 2); rest; rest &= rest - 1) {
    best = max(best, rankSpot(64 + ctz(rest), low, high, high));
  }
  return best & 0xff;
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
  const carry = carryOf(oddOf(a, b, c), oddOf(d, e, f), oddOf(g, h, i));
  const odd = oddOf(oddOf(a, b, c), oddOf(d, e, f), oddOf(g, h, i));
  const carries = or3(carryOf(a, b, c), carryOf(d, e, f), carryOf(g, h, i));
  const four = v128.or(twoOf(carryOf(a, b, c), carryOf(d, e, f), carryOf(g, h, i)), v128.and(carries, carry));
  const open = v128.or(carries, carry);
  let choices = v128.andnot(open, v128.or(odd, four));
  if (!(i64x2.extract_lane(choices, 0) | i32x4.extract_lane(choices, 2))) choices = cellsWithoutPairs(state, stride);
  return busiestSpot(choices, open);
}

/** Three digits' bits for a cell, side by side from the cell's own place upwards. */
function threeDigits(word: usize, stride: usize, bit: u32): u64 {
  return (load<u32>(word) & bit) + 2 * (load<u32>(word + stride) & bit) + 4 * (load<u32>(word + 2 * stride) & bit);
}

/** The candidates of a spot, with bit 0 for the first digit. */
export function digitsAt(state: usize, stride: usize, spot: i32): u32 {
  const word = state + usize(spot >> 5) * 4;
  const bit: u32 = 1 << spot;
  const upper = threeDigits(word + 3 * stride, stride, bit) + 8 * threeDigits(word + 6 * stride, stride, bit);
  return u32((threeDigits(word, stride, bit) + 8 * upper) >> (spot & 31));
}

export function eliminate(state: usize, stride: usize, spot: i32, digit: u32): void {
  const word = state + usize(spot >> 5) * 4 + digit * stride;
  store<u32>(word, load<u32>(word) & ~(1 << spot));
}

/** Strikes a digit from a spot's peers. Propagation would too, but only when that digit's turn comes. */
function clearPeers(to: usize, from: usize, spot: i32): void {
  v128.store(to, v128.andnot(v128.load(from), v128.load(usize(spot) * 16, PEERS)));
}

/** Of two equal states, leaves `state` with the spot's first candidate and `alternative` with its others. */
export function split(state: usize, alternative: usize, stride: usize, spot: i32): void {
  const digits = digitsAt(state, stride, spot);
  const first = ctz(digits) * stride;
  let others = digits & (digits - 1);
  const second = ctz(others) * stride;
  if (!(others & (others - 1))) clearPeers(alternative + second, state + second, spot);
  clearPeers(state + first, state + first, spot);
  eliminate(alternative, stride, spot, ctz(digits));
  do {
    eliminate(state, stride, spot, ctz(others));
    others &= others - 1;
  } while (others);
}
