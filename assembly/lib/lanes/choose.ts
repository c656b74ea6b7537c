// `chooseSpot` for all lanes at once, where they have a cell with two candidates. A number is a plane for each bit.
//
// But for a constant, a cell's score is the sum of two shares. Its vertical triad counts the open cells in the rest of
// the column, and 3 for each of its own that is closed: at most 12. Its horizontal triad counts the open cells in the
// rest of the row, 2 for those in the rest of the box, and its own closed ones. No score passes 28.
//
// The transposes carry the choice to the last word of each record:
//
//   bit   0 1                                      2 ... 27
//         1 + the place in its triad; 0 for none   triads 1 to 26: it had the best score so far. The last one counts

import { carryOf, oddOf, or3 } from "../classic/logic";
import { BAND, CANDIDATES, CELL, PAIRS, ROW, TRIAD } from "./planes";
import { BAND_FACTS, CELL_FACTS, OPEN } from "./sweep";

const CHOICE = CANDIDATES + 27 * BAND;
const CHOICE_IN_RECORD: usize = 27 * 4;

const COUNT: usize = 2 * CELL;
const SHARE: usize = 4 * CELL;
/** By band and column: the open cells of a vertical triad. */
const VERTICAL_COUNTS = memory.data(27 * i32(COUNT), 64);
// For the band at hand: by row and stack, and by column.
const HORIZONTAL_COUNTS = memory.data(9 * i32(COUNT), 64);
const VERTICAL_SHARES = memory.data(9 * i32(SHARE), 64);
// For the triad at hand, and for the best so far.
const BEST_SHARE = memory.data(i32(SHARE), 64);
const SCORE = memory.data(5 * i32(CELL), 16);
const BEST_SCORE = memory.data(5 * i32(CELL), 16);
const BEST_PLACE = memory.data(2 * i32(CELL), 16);

function bit(number: usize, index: usize): v128 {
  return v128.load(number + index * CELL);
}

function setBit(number: usize, index: usize, value: v128): void {
  v128.store(number + index * CELL, value);
}

/** Sets a bit to the sum of three, and returns the carry. */
function addInto(number: usize, index: usize, a: v128, b: v128, carry: v128): v128 {
  setBit(number, index, oddOf(a, b, carry));
  return carryOf(a, b, carry);
}

/** The same for two. */
function halfAddInto(number: usize, index: usize, a: v128, b: v128): v128 {
  setBit(number, index, v128.xor(a, b));
  return v128.and(a, b);
}

function countTriad(count: usize, first: usize, step: usize): void {
  setBit(count, 1, addInto(count, 0, v128.load(first), v128.load(first + step), v128.load(first + 2 * step)));
}

function findVerticalShare(share: usize, own: usize, second: usize, third: usize): void {
  const a = bit(second, 0);
  const b = bit(third, 0);
  const c = bit(second, 1);
  const d = bit(third, 1);
  const ones = bit(own, 0);
  const twos = bit(own, 1);
  // Three times the closed cells is 110 with one open, 011 with two, and 0 with three.
  let carry = halfAddInto(share, 0, v128.xor(a, b), v128.not(ones));
  carry = addInto(share, 1, oddOf(c, d, v128.and(a, b)), v128.xor(ones, twos), carry);
  setBit(share, 3, addInto(share, 2, carryOf(c, d, v128.and(a, b)), v128.andnot(ones, twos), carry));
}

/** Leaves a horizontal share in SCORE, given the triad's count and those of its neighbours in the row and in the box. */
function findHorizontalShare(own: usize, left: usize, right: usize, upper: usize, lower: usize): void {
  const toTwos = addInto(SCORE, 0, bit(left, 0), bit(right, 0), v128.not(bit(own, 0)));
  const first = addInto(SCORE, 1, bit(left, 1), bit(right, 1), v128.not(bit(own, 1)));
  const second = addInto(SCORE, 1, bit(upper, 0), bit(lower, 0), bit(SCORE, 1));
  const third = halfAddInto(SCORE, 1, bit(SCORE, 1), toTwos);
  const toEights = addInto(SCORE, 2, first, second, third);
  const more = addInto(SCORE, 2, bit(upper, 1), bit(lower, 1), bit(SCORE, 2));
  setBit(SCORE, 4, halfAddInto(SCORE, 3, toEights, more));
}

function addBestShare(): void {
  let carry = halfAddInto(SCORE, 0, bit(SCORE, 0), bit(BEST_SHARE, 0));
  carry = addInto(SCORE, 1, bit(SCORE, 1), bit(BEST_SHARE, 1), carry);
  carry = addInto(SCORE, 2, bit(SCORE, 2), bit(BEST_SHARE, 2), carry);
  carry = addInto(SCORE, 3, bit(SCORE, 3), bit(BEST_SHARE, 3), carry);
  setBit(SCORE, 4, v128.or(bit(SCORE, 4), carry));
}

/** Whether the rival is less than the holder, given one more bit of the holder and where the two differ in it. */
function isLessAbove(holder: v128, differs: v128, isLess: v128): v128 {
  return v128.or(v128.and(holder, differs), v128.andnot(isLess, differs));
}

/**
 * Sets `best`, a number of four bits or five, to `rival` where that is wanted, unless `holder` is held and greater, and
 * elsewhere to `holder`. Returns where the rival won.
 */
function challenge(best: usize, holder: usize, isHeld: v128, rival: usize, isWanted: v128, hasFive: bool): v128 {
  const a = bit(holder, 0);
  const inA = v128.xor(a, bit(rival, 0));
  const b = bit(holder, 1);
  const inB = v128.xor(b, bit(rival, 1));
  const c = bit(holder, 2);
  const inC = v128.xor(c, bit(rival, 2));
  const d = bit(holder, 3);
  const inD = v128.xor(d, bit(rival, 3));
  const e = hasFive ? bit(holder, 4) : d;
  const inE = hasFive ? v128.xor(e, bit(rival, 4)) : inD;
  const isLess = isLessAbove(d, inD, isLessAbove(c, inC, isLessAbove(b, inB, v128.and(a, inA))));
  const wins = v128.andnot(isWanted, hasFive ? isLessAbove(e, inE, isLess) : v128.and(isHeld, isLess));
  setBit(best, 0, v128.xor(a, v128.and(inA, wins)));
  setBit(best, 1, v128.xor(b, v128.and(inB, wins)));
  setBit(best, 2, v128.xor(c, v128.and(inC, wins)));
  setBit(best, 3, v128.xor(d, v128.and(inD, wins)));
  if (hasFive) setBit(best, 4, v128.xor(e, v128.and(inE, wins)));
  return wins;
}

/** The cells of a horizontal triad differ only in their vertical shares. Returns where the triad is the best so far. */
function tryTriad(pairs: usize, shares: usize): v128 {
  const isSecond = challenge(BEST_SHARE, shares, bit(pairs, 0), shares + SHARE, bit(pairs, 1), false);
  const isHeld = v128.or(bit(pairs, 0), isSecond);
  const isThird = challenge(BEST_SHARE, BEST_SHARE, isHeld, shares + 2 * SHARE, bit(pairs, 2), false);
  addBestShare();
  const hasPair = or3(bit(pairs, 0), isSecond, isThird);
  const wins = challenge(BEST_SCORE, BEST_SCORE, hasPair, SCORE, hasPair, true);
  const isMiddle = v128.andnot(isSecond, isThird);
  setBit(BEST_PLACE, 0, v128.andnot(v128.or(bit(BEST_PLACE, 0), wins), v128.and(isMiddle, wins)));
  setBit(BEST_PLACE, 1, v128.bitselect(v128.or(isSecond, isThird), bit(BEST_PLACE, 1), wins));
  return wins;
}

/** The next of three, in a cycle. */
function after(index: usize): usize {
  return index == 2 ? 0 : index + 1;
}

function chooseInBand(band: usize): void {
  for (let at: usize = 0; at < 9; at++) {
    const counts = VERTICAL_COUNTS + at * COUNT;
    const second = counts + after(band) * 9 * COUNT;
    const third = counts + after(after(band)) * 9 * COUNT;
    findVerticalShare(VERTICAL_SHARES + at * SHARE, counts + band * 9 * COUNT, second, third);
    countTriad(HORIZONTAL_COUNTS + at * COUNT, CELL_FACTS + band * BAND_FACTS + OPEN + at * TRIAD, CELL);
  }
  for (let row: usize = 0; row < 3; row++) {
    const own = HORIZONTAL_COUNTS + row * 3 * COUNT;
    const upper = HORIZONTAL_COUNTS + after(row) * 3 * COUNT;
    const lower = HORIZONTAL_COUNTS + after(after(row)) * 3 * COUNT;
    for (let stack: usize = 0, left = COUNT, right = 2 * COUNT; stack < 3; stack++) {
      const at = stack * COUNT;
      findHorizontalShare(own + at, own + left, own + right, upper + at, lower + at);
      const wins = tryTriad(PAIRS + band * BAND + row * ROW + stack * TRIAD, VERTICAL_SHARES + stack * 3 * SHARE);
      setBit(CHOICE, 1 + 9 * band + 3 * row + stack, wins);
      left = right;
      right = at;
    }
  }
}

export function chooseInPlanes(): void {
  for (let band: usize = 0; band < 3; band++) {
    for (let column: usize = 0; column < 9; column++) {
      countTriad(
        VERTICAL_COUNTS + (9 * band + column) * COUNT,
        CELL_FACTS + band * BAND_FACTS + OPEN + column * CELL,
        ROW,
      );
    }
  }
  for (let index: usize = 0; index < 5; index++) setBit(BEST_SCORE, index, i32x4.splat(0));
  setBit(BEST_PLACE, 0, i32x4.splat(0));
  setBit(BEST_PLACE, 1, i32x4.splat(0));
  for (let band: usize = 0; band < 3; band++) chooseInBand(band);
  setBit(CHOICE, 0, bit(BEST_PLACE, 0));
  setBit(CHOICE, 1, bit(BEST_PLACE, 1));
}

export function chooseNothing(): void {
  setBit(CHOICE, 0, i32x4.splat(0));
  setBit(CHOICE, 1, i32x4.splat(0));
}

/** The spot that the planes chose for a record, or -1. */
export function chosenSpot(record: usize): i32 {
  const choice = load<u32>(record, CHOICE_IN_RECORD);
  const triad = 30 - clz(choice | 2);
  return choice & 3 ? 3 * triad + (choice & 3) - 1 + (triad / 9) * 5 : -1;
}
