// Lines of 81 characters to states and back. `stride` is the distance between two digits' words: the one-puzzle solver
// keeps them further apart than a record does.
//
// Both ways pass through four vectors that hold the ones, twos, fours and eights bits of the digits, a band a word.

import { fieldMask, tradedHigh, tradedLow, zipHigh, zipLow } from "./bits";
import { or3 } from "./logic";
import { ALL_CELLS } from "./record";

/** 81 characters and a line feed. */
export const LINE: usize = 82;

/** 81 digits from 0 to 9, with no line feed. */
export const PACKED: usize = 81;

/** What stands for a 0, four times over: in text, and in packed digits. */
export const TEXT_ZEROS = memory.data<u32>([0x30303030]);
export const PACKED_ZEROS = memory.data<u32>([0]);
const TENS = memory.data<u32>([0x0a0a0a0a]);
const DOTS = memory.data<u32>([0x2e2e2e2e]);
const BAND_TEXT: usize = 27;

/** All ones in each of sixteen bytes that is a digit or a dot. */
function plainBytes(text: usize): v128 {
  const bytes = v128.load(text);
  const isDigit = i8x16.lt_u(i8x16.sub(bytes, v128.load32_splat(TEXT_ZEROS)), v128.load32_splat(TENS));
  return v128.or(isDigit, i8x16.eq(bytes, v128.load32_splat(DOTS)));
}

/** Whether 81 characters are all `1` to `9`, or `.` or `0` for a blank. */
export function isPlain(line: usize): bool {
  const front = v128.and(v128.and(plainBytes(line), plainBytes(line + 16)), plainBytes(line + 32));
  // The last load overlaps the one before it, to end on the 81st character.
  const back = v128.and(v128.and(plainBytes(line + 48), plainBytes(line + 64)), plainBytes(line + 65));
  return i8x16.all_true(v128.and(front, back));
}

/** Sixteen bytes as digits. A dot comes before 0, so it becomes 0 too; whatever comes after 9 becomes 10. */
function digitsAt(text: usize, zero: v128): v128 {
  return i8x16.min_u(i8x16.sub_sat_u(v128.load(text), zero), v128.load32_splat(TENS));
}

/** A band's digits as `writeBand` takes them. It reads five bytes past the band. */
function readBand(text: usize, zero: v128): v128 {
  const front = digitsAt(text, zero);
  const back = digitsAt(text + 16, zero);
  return v128.or(i32x4.shuffle(front, back, 0, 2, 4, 6), i16x8.shl(i32x4.shuffle(front, back, 1, 3, 5, 7), 4));
}

/** A byte past the digits leaves its cell without candidates. Five bytes past the line are read, and ignored. */
export function readPuzzle(state: usize, stride: usize, line: usize, zeros: usize = TEXT_ZEROS): void {
  const zero = v128.load32_splat(zeros);
  // The steps of `writeSolution` backwards. Zips undo zips only by going all the way round, which takes four.
  const top = readBand(line, zero);
  const middle = readBand(line + BAND_TEXT, zero);
  const bottom = readBand(line + 2 * BAND_TEXT, zero);
  const a = zipLow(zipLow(top, bottom), zipLow(middle, zero));
  const b = zipHigh(zipLow(top, bottom), zipLow(middle, zero));
  const c = zipLow(zipHigh(top, bottom), zipHigh(middle, zero));
  const d = zipHigh(zipHigh(top, bottom), zipHigh(middle, zero));
  const first = zipLow(zipLow(a, c), zipLow(b, d));
  const second = zipHigh(zipLow(a, c), zipLow(b, d));
  const third = zipLow(zipHigh(a, c), zipHigh(b, d));
  const fourth = zipHigh(zipHigh(a, c), zipHigh(b, d));
  const pairs = fieldMask(2);
  const evenLow = tradedLow(first, third, 2, pairs);
  const evenHigh = tradedHigh(first, third, 2, pairs);
  const oddLow = tradedLow(second, fourth, 2, pairs);
  const oddHigh = tradedHigh(second, fourth, 2, pairs);
  const bits = fieldMask(1);
  const all = v128.load(ALL_CELLS);
  const ones = v128.and(tradedLow(evenLow, oddLow, 1, bits), all);
  const twos = v128.and(tradedHigh(evenLow, oddLow, 1, bits), all);
  const fours = v128.and(tradedLow(evenHigh, oddHigh, 1, bits), all);
  const eights = v128.and(tradedHigh(evenHigh, oddHigh, 1, bits), all);
  const blanks = v128.xor(v128.or(v128.or(ones, twos), v128.or(fours, eights)), all);
  const onlyOne = v128.andnot(ones, twos);
  const onlyTwo = v128.andnot(twos, ones);
  const both = v128.and(ones, twos);
  // In a record, each store covers the fourth word of the one before.
  v128.store(state, v128.or(blanks, v128.andnot(onlyOne, v128.or(fours, eights))));
  v128.store(state + stride, v128.or(blanks, v128.andnot(onlyTwo, v128.or(fours, eights))));
  v128.store(state + 2 * stride, v128.or(blanks, v128.andnot(both, fours)));
  v128.store(state + 3 * stride, v128.or(blanks, v128.andnot(fours, v128.or(ones, twos))));
  v128.store(state + 4 * stride, v128.or(blanks, v128.and(fours, onlyOne)));
  v128.store(state + 5 * stride, v128.or(blanks, v128.and(fours, onlyTwo)));
  v128.store(state + 6 * stride, v128.or(blanks, v128.and(fours, both)));
  v128.store(state + 7 * stride, v128.or(blanks, v128.andnot(eights, v128.or(ones, twos))));
  v128.store(state + 8 * stride, v128.or(blanks, v128.and(eights, ones)));
}

/**
 * Writes a band's 27 characters, and five bytes past them unless it is the last. Byte 4k + j of `pairs` holds the
 * digits of cells 8k + j and 8k + j + 4.
 */
function writeBand(text: usize, pairs: v128, zero: v128, isLast: bool): void {
  const halves = fieldMask(4);
  const low = v128.or(v128.and(pairs, halves), zero);
  const high = v128.or(v128.and(i16x8.shr_u(pairs, 4), halves), zero);
  const rest = i32x4.shuffle(low, high, 2, 6, 3, 7);
  v128.store(text, i32x4.shuffle(low, high, 0, 4, 1, 5));
  if (isLast) {
    v128.store64_lane(text, rest, 0, 16);
    v128.store16_lane(text, rest, 4, 24);
    v128.store8_lane(text, rest, 10, 26);
  } else v128.store(text, rest, 16);
}

function cellsOf(state: usize, stride: usize, digit: usize): v128 {
  return v128.load(state + (digit - 1) * stride);
}

/** Writes a solved state as 81 characters. */
export function writeSolution(state: usize, stride: usize, line: usize, zeros: usize = TEXT_ZEROS): void {
  const three = cellsOf(state, stride, 3);
  const five = cellsOf(state, stride, 5);
  const six = cellsOf(state, stride, 6);
  const seven = cellsOf(state, stride, 7);
  const nine = cellsOf(state, stride, 9);
  const ones = or3(v128.or(three, seven), v128.or(five, nine), cellsOf(state, stride, 1));
  const twos = or3(v128.or(three, seven), six, cellsOf(state, stride, 2));
  const fours = or3(v128.or(five, six), seven, cellsOf(state, stride, 4));
  const eights = v128.or(nine, cellsOf(state, stride, 8));
  // A 4x4 bit transposition in every half byte turns these into the digits of cells 0 and 4, 1 and 5, and so on.
  const bits = fieldMask(1);
  const evenLow = tradedLow(ones, twos, 1, bits);
  const oddLow = tradedHigh(ones, twos, 1, bits);
  const evenHigh = tradedLow(fours, eights, 1, bits);
  const oddHigh = tradedHigh(fours, eights, 1, bits);
  const pairs = fieldMask(2);
  const first = tradedLow(evenLow, evenHigh, 2, pairs);
  const second = tradedLow(oddLow, oddHigh, 2, pairs);
  const third = tradedHigh(evenLow, evenHigh, 2, pairs);
  const fourth = tradedHigh(oddLow, oddHigh, 2, pairs);
  const zero = v128.load32_splat(zeros);
  writeBand(line, zipLow(zipLow(first, third), zipLow(second, fourth)), zero, false);
  writeBand(line + BAND_TEXT, zipHigh(zipLow(first, third), zipLow(second, fourth)), zero, false);
  writeBand(line + 2 * BAND_TEXT, zipLow(zipHigh(first, third), zipHigh(second, fourth)), zero, true);
}
