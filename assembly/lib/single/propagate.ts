// Singles and locked candidates for one state, by the same reasoning as in lanes/sweep.ts. Here a vector holds one
// digit: a band in each of three words, and zero in the fourth.
//
// A band has nine triads of each direction, so one word holds those of three digits, a, b and c, and one search for
// permutations serves all three:
//
//   bit          0 1 2   3 4 5   6 7 8     9 ... 17    18 ... 26
//   horizontal   a b c   a b c   a b c     row 2       row 3         <- in the place of the triad's own cells
//   vertical     a, by column              b           c

import { or3 } from "../classic/logic";
import { ALL_CELLS, ROW_STARTS } from "../classic/record";
import { nextBand, rowRepeats, rowsOf } from "../classic/rows";

export const DIGIT_VECTOR: usize = 16;
export const STATE: usize = 9 * DIGIT_VECTOR;

export const CONTRADICTION = 0;
export const STUCK = 1;
export const COMPLETE = 2;

const TRIAD_STARTS: u32 = ROW_STARTS * 0o111;

// Masks are loaded from memory, because V8 rebuilds a vector constant at every use.
const FIRST_TWO_BOXES = memory.data<u32>([ROW_STARTS * 0o77]);
const LAST_BOX = memory.data<u32>([ROW_STARTS * 0o700]);
const FIRST_TWO_COLUMNS = memory.data<u32>([TRIAD_STARTS * 3]);
/** By digit of the three: its bits among the horizontal triads, and among the vertical ones. */
const HORIZONTAL = memory.data<u32>([TRIAD_STARTS, TRIAD_STARTS << 1, TRIAD_STARTS << 2]);
const VERTICAL = memory.data<u32>([0o777, 0o777 << 9, 0o777 << 18]);

/** By digit: the cells that are its last place in their row. */
const OWN = memory.data(i32(STATE), 16);

function mask(table: usize, index: usize = 0): v128 {
  return v128.load32_splat(table + 4 * index);
}

function shl(bits: v128, by: i32): v128 {
  return by == 1 ? i32x4.add(bits, bits) : i32x4.shl(bits, by);
}

function shr(bits: v128, by: i32): v128 {
  return i32x4.shr_u(bits, by);
}

/** The cells that are alone in their row. No row may be empty unless its whole band is. */
function aloneInRow(cells: v128): v128 {
  return v128.andnot(cells, rowsOf(rowRepeats(cells)));
}

/** The triads of three digits, whose cells lie `step` bits apart. */
function pack(a: v128, b: v128, c: v128, step: i32, places: usize): v128 {
  return or3(
    v128.and(or3(a, shr(a, step), shr(a, 2 * step)), mask(places, 0)),
    v128.and(or3(shl(b, step), b, shr(b, step)), mask(places, 1)),
    v128.and(or3(shl(c, 2 * step), shl(c, step), c), mask(places, 2)),
  );
}

// For a 3x3 matrix m, with R and C the rotations of its rows and its columns, the entries that the other two rows
// can complete to a permutation are C(R(m & R(C(m)) | R(m) & C(m))).

/** Rotates a band's rows. The bits above the band are left dirty. */
function nextRow(triads: v128): v128 {
  return v128.or(shr(triads, 9), shl(triads, 18));
}

function nextBox(triads: v128): v128 {
  return v128.or(v128.and(shr(triads, 3), mask(FIRST_TWO_BOXES)), v128.and(shl(triads, 6), mask(LAST_BOX)));
}

function bandPermutations(triads: v128): v128 {
  const beside = nextBox(triads);
  return nextBox(nextRow(v128.or(v128.and(triads, nextRow(beside)), v128.and(nextRow(triads), beside))));
}

/** Rotates the columns of each stack. The bits above the band are left dirty. */
function nextColumn(triads: v128): v128 {
  return v128.bitselect(shr(triads, 1), shl(triads, 2), mask(FIRST_TWO_COLUMNS));
}

function stackPermutations(triads: v128): v128 {
  const beside = nextColumn(triads);
  return nextColumn(nextBand(v128.or(v128.and(triads, nextBand(beside)), v128.and(nextBand(triads), beside))));
}

/** The cells that lie in the horizontal triads of one digit of the three. */
function inHorizontal(cells: v128, triads: v128, index: i32): v128 {
  const own = v128.and(triads, mask(HORIZONTAL, index));
  return v128.and(cells, i32x4.sub(shl(own, 3 - index), index == 0 ? own : shr(own, index)));
}

function inVertical(cells: v128, triads: v128, index: i32): v128 {
  const own = v128.and(triads, mask(VERTICAL, index));
  const second = index == 0 ? shl(own, 9) : shr(own, 9);
  return v128.and(cells, or3(own, second, index == 2 ? shr(own, 18) : shl(own, 18 - 9 * index)));
}

/** A digit's cells, less those that others took and the rest of each row with a naked single. */
function afterSingles(state: usize, at: usize, open: v128, taken: v128): v128 {
  const cells = v128.load(state + at);
  const lost = v128.or(rowsOf(v128.andnot(cells, open)), v128.andnot(taken, v128.load(at, OWN)));
  return v128.andnot(cells, v128.and(lost, open));
}

/** Stores a digit's cells, and returns those that it takes. */
function keep(state: usize, at: usize, cells: v128): v128 {
  const own = aloneInRow(cells);
  v128.store(state + at, cells);
  v128.store(at, own, OWN);
  return own;
}

/** For a state with one digit in each cell: whether every digit is in every house. */
function isSolution(state: usize): bool {
  let repeats = i32x4.splat(0);
  let boxes = i32x4.splat(-1);
  let columns = boxes;
  for (let at = state; at < state + STATE; at += 3 * DIGIT_VECTOR) {
    const a = v128.load(at);
    const b = v128.load(at, DIGIT_VECTOR);
    const c = v128.load(at, 2 * DIGIT_VECTOR);
    repeats = or3(v128.or(repeats, rowRepeats(a)), rowRepeats(b), rowRepeats(c));
    const triads = pack(a, b, c, 9, VERTICAL);
    boxes = v128.and(boxes, or3(triads, shr(triads, 1), shr(triads, 2)));
    columns = v128.and(columns, or3(triads, nextBand(triads), nextBand(nextBand(triads))));
  }
  const everywhere = v128.and(columns, v128.or(boxes, v128.not(mask(HORIZONTAL))));
  return !v128.any_true(v128.or(v128.andnot(v128.load(ALL_CELLS), everywhere), repeats));
}

/** Runs until a sweep places nothing new or, if `isHasty`, leaves no naked single to place. */
export function propagate(state: usize, isHasty: bool = false): i32 {
  let taken = i32x4.splat(0);
  let takenBefore = i32x4.splat(-1);
  for (let at: usize = 0; at < STATE; at += DIGIT_VECTOR) v128.store(at, taken, OWN);
  let mayStop = false;
  while (true) {
    let any = i32x4.splat(0);
    let open = any;
    for (let at: usize = 0; at < STATE; at += DIGIT_VECTOR) {
      const cells = v128.andnot(v128.load(state + at), v128.xor(taken, v128.load(at, OWN)));
      v128.store(state + at, cells);
      open = v128.or(open, v128.and(any, cells));
      any = v128.or(any, cells);
    }
    if (v128.any_true(v128.xor(any, v128.load(ALL_CELLS)))) return CONTRADICTION;
    if (!v128.any_true(open)) return isSolution(state) ? COMPLETE : CONTRADICTION;
    const naked = v128.andnot(v128.andnot(any, open), taken);
    const news = mayStop ? naked : v128.or(naked, v128.xor(taken, takenBefore));
    if (!v128.any_true(news)) return STUCK;
    mayStop = isHasty;
    takenBefore = v128.or(taken, v128.andnot(any, open));
    let fewest = i32x4.splat(-1);
    for (let at: usize = 0; at < STATE; at += 3 * DIGIT_VECTOR) {
      let a = afterSingles(state, at, open, taken);
      let b = afterSingles(state, at + DIGIT_VECTOR, open, taken);
      let c = afterSingles(state, at + 2 * DIGIT_VECTOR, open, taken);
      const rows = bandPermutations(pack(a, b, c, 1, HORIZONTAL));
      a = inHorizontal(a, rows, 0);
      b = inHorizontal(b, rows, 1);
      c = inHorizontal(c, rows, 2);
      const columns = stackPermutations(pack(a, b, c, 9, VERTICAL));
      a = inVertical(a, columns, 0);
      b = inVertical(b, columns, 1);
      c = inVertical(c, columns, 2);
      // If two of the three take the same cell it stays open, and the search finds the contradiction later.
      taken = or3(taken, keep(state, at, a), keep(state, at + DIGIT_VECTOR, b));
      taken = v128.or(taken, keep(state, at + 2 * DIGIT_VECTOR, c));
      fewest = i32x4.min_u(i32x4.min_u(fewest, a), i32x4.min_u(b, c));
    }
    // A naked single that was not taken shares its row with another.
    const faults = v128.or(v128.andnot(takenBefore, taken), i32x4.eq(fewest, i32x4.splat(0)));
    if (v128.any_true(v128.and(faults, v128.load(ALL_CELLS)))) return CONTRADICTION;
  }
}
