// Planes to records and back: seven 128x128 bit transposes, each made of 8x8 bit and 16x16 byte transposes.

import { fieldMask, tradedHigh, tradedLow, zipHigh, zipLow } from "../classic/bits";
import { RECORD } from "../classic/record";
import { CANDIDATES, RECORDS } from "./planes";

const BLOCKS: usize = 7;
const BLOCK: usize = 128 * 16;
const SCRATCH = memory.data(i32(BLOCK), 64);

function storeTraded(to: usize, low: v128, high: v128, fours: v128): void {
  v128.store(to, tradedLow(low, high, 4, fours));
  v128.store(to, tradedHigh(low, high, 4, fours), 64);
}

/** The last two of the three trades, for the even or the odd rows. */
function finishBits(to: usize, a: v128, b: v128, c: v128, d: v128, twos: v128, fours: v128): void {
  storeTraded(to, tradedLow(a, b, 2, twos), tradedLow(c, d, 2, twos), fours);
  storeTraded(to + 32, tradedHigh(a, b, 2, twos), tradedHigh(c, d, 2, twos), fours);
}

/** Transposes the 8x8 bits at each byte position of eight vectors. */
function transposeRun(from: usize, to: usize, ones: v128, twos: v128, fours: v128): void {
  const a = v128.load(from);
  const b = v128.load(from, 16);
  const c = v128.load(from, 32);
  const d = v128.load(from, 48);
  const e = v128.load(from, 64);
  const f = v128.load(from, 80);
  const g = v128.load(from, 96);
  const h = v128.load(from, 112);
  const ab = tradedLow(a, b, 1, ones);
  const cd = tradedLow(c, d, 1, ones);
  finishBits(to, ab, cd, tradedLow(e, f, 1, ones), tradedLow(g, h, 1, ones), twos, fours);
  const ba = tradedHigh(a, b, 1, ones);
  const dc = tradedHigh(c, d, 1, ones);
  finishBits(to + 16, ba, dc, tradedHigh(e, f, 1, ones), tradedHigh(g, h, 1, ones), twos, fours);
}

/** In records, a row of the short run is the lower halves of two rows' bytes. Their upper halves must be 0 in every lane. */
function loadShort(from: usize, toPlanes: bool): v128 {
  return toPlanes ? v128.or(v128.load(from), i16x8.shl(v128.load(from, 64), 4)) : v128.load(from);
}

function storeShort(to: usize, row: v128, fours: v128, toPlanes: bool): void {
  v128.store(to, toPlanes ? row : v128.and(row, fours));
  if (!toPlanes) v128.store(to, v128.and(i16x8.shr_u(row, 4), fours), 64);
}

/** The same for the last run of a word, of whose eight planes only four are used. */
function transposeShortRun(from: usize, to: usize, ones: v128, twos: v128, fours: v128, toPlanes: bool): void {
  const a = loadShort(from, toPlanes);
  const b = loadShort(from + 16, toPlanes);
  const c = loadShort(from + 32, toPlanes);
  const d = loadShort(from + 48, toPlanes);
  storeShort(to, tradedLow(tradedLow(a, b, 1, ones), tradedLow(c, d, 1, ones), 2, twos), fours, toPlanes);
  storeShort(to + 32, tradedHigh(tradedLow(a, b, 1, ones), tradedLow(c, d, 1, ones), 2, twos), fours, toPlanes);
  storeShort(to + 16, tradedLow(tradedHigh(a, b, 1, ones), tradedHigh(c, d, 1, ones), 2, twos), fours, toPlanes);
  storeShort(to + 48, tradedHigh(tradedHigh(a, b, 1, ones), tradedHigh(c, d, 1, ones), 2, twos), fours, toPlanes);
}

/** Transposes each run of eight vectors of a block. */
function transposeBits(source: usize, target: usize, toPlanes: bool): void {
  const ones = fieldMask(1);
  const twos = fieldMask(2);
  const fours = fieldMask(4);
  for (let from = source, to = target; from < source + BLOCK; from += 128, to += 128) {
    for (const end = from + 3 * 128; from < end; from += 128, to += 128) transposeRun(from, to, ones, twos, fours);
    if (toPlanes) transposeShortRun(from, to, ones, twos, fours, true);
    else transposeShortRun(from, to, ones, twos, fours, false);
  }
}

/** Interleaves the bytes of four vectors, storing them a record apart. */
function zipFour(a: v128, b: v128, c: v128, d: v128, to: usize): void {
  v128.store(to, zipLow(zipLow(a, c), zipLow(b, d)));
  v128.store(to, zipHigh(zipLow(a, c), zipLow(b, d)), RECORD);
  v128.store(to, zipLow(zipHigh(a, c), zipHigh(b, d)), 2 * RECORD);
  v128.store(to, zipHigh(zipHigh(a, c), zipHigh(b, d)), 3 * RECORD);
}

/** Interleaves the eight bytes at `from` with those eight records further on. */
function zipHalves(from: usize): v128 {
  return zipLow(v128.load64_zero(from), v128.load64_zero(from, 8 * RECORD));
}

/** Transposes sixteen rows of eight bytes into eight rows of sixteen; rows lie a record apart. */
function transposeHalfBytes(from: usize, to: usize): void {
  const a = zipHalves(from);
  const e = zipHalves(from + 4 * RECORD);
  const c = zipHalves(from + 2 * RECORD);
  const g = zipHalves(from + 6 * RECORD);
  const b = zipHalves(from + RECORD);
  const f = zipHalves(from + 5 * RECORD);
  const d = zipHalves(from + 3 * RECORD);
  const h = zipHalves(from + 7 * RECORD);
  zipFour(zipLow(a, e), zipLow(b, f), zipLow(c, g), zipLow(d, h), to);
  zipFour(zipHigh(a, e), zipHigh(b, f), zipHigh(c, g), zipHigh(d, h), to + 4 * RECORD);
}

/** Eight 16x16 byte transposes, each `fromStep` and `toStep` after the last. */
function transposeBytes(source: usize, fromStep: usize, target: usize, toStep: usize): void {
  for (let from = source, to = target; from < source + 8 * fromStep; from += fromStep, to += toStep) {
    transposeHalfBytes(from, to);
    transposeHalfBytes(from + 8, to + 8 * RECORD);
  }
}

export function planesToRecords(): void {
  for (let block: usize = 0; block < BLOCKS; block++) {
    transposeBits(CANDIDATES + block * BLOCK, SCRATCH, false);
    transposeBytes(SCRATCH, 16, RECORDS + block * 16, BLOCK);
  }
}

export function recordsToPlanes(): void {
  for (let block: usize = 0; block < BLOCKS; block++) {
    transposeBytes(RECORDS + block * 16, BLOCK, SCRATCH, 16);
    transposeBits(SCRATCH, CANDIDATES + block * BLOCK, true);
  }
}
