// One digit's share of propagation, for all lanes and without a branch.
//
// A triad is the three cells that a box shares with a row or a column. Within a band or a stack a digit occupies three
// triads that form a 3x3 permutation; dropping every triad that is in no such permutation is exactly pointing and
// claiming. It also turns a hidden single of a row or a column into one of a box, and carries a box's single to its
// row and column, so only boxes are searched for singles.
//
// V8 emits every load where it is written but delays arithmetic until a store needs it. So no step here loads more
// than the 15 vector registers hold before it stores, and a few stores exist only to keep that true.

import { matches, or3, twoOf } from "../classic/logic";
import { BAND, CELL, CONSISTENT, ROW, restrict, TRIAD } from "./planes";

/** By band and cell, two facts side by side, so that one pointer with small offsets reaches both. */
export const CELL_FACTS = memory.data(6 * i32(BAND), 64);
export const BAND_FACTS: usize = 2 * BAND;
/** The cell had several candidates when the sweep began, or when the round ended. */
export const OPEN: usize = 0;
/** The cell is some digit's last place in its box. */
export const TAKEN: usize = BAND;

/** By digit and box: the digit has several places in the box. */
export const LOOSE = memory.data(9 * i32(ROW), 64);

// For the digit at hand.
/** By box: it holds a naked single. */
const PINNED = memory.data(i32(ROW), 64);
/** By row and box of the band at hand: the horizontal triad may hold the digit. */
const HORIZONTAL = memory.data(i32(ROW), 64);
/** By band and column: the vertical triad may hold the digit. */
const VERTICAL = memory.data(3 * i32(ROW), 64);

function nakedSingle(candidate: v128, facts: usize): v128 {
  return v128.andnot(candidate, v128.load(facts + OPEN));
}

function nakedInTriad(a: v128, b: v128, c: v128, facts: usize): v128 {
  return or3(nakedSingle(a, facts), nakedSingle(b, facts + CELL), nakedSingle(c, facts + 2 * CELL));
}

function yieldCell(candidate: v128, cell: usize, facts: usize, pinned: v128, loose: v128): v128 {
  const lost = v128.or(v128.and(v128.load(facts + OPEN), pinned), v128.and(v128.load(facts + TAKEN), loose));
  const kept = v128.andnot(candidate, lost);
  v128.store(cell, kept);
  return kept;
}

function yieldTriad(a: v128, b: v128, c: v128, cell: usize, facts: usize, pinned: v128, loose: v128): v128 {
  const first = yieldCell(a, cell, facts, pinned, loose);
  const second = yieldCell(b, cell + CELL, facts + CELL, pinned, loose);
  return or3(first, second, yieldCell(c, cell + 2 * CELL, facts + 2 * CELL, pinned, loose));
}

/** Drops the digit from cells that others took and from the rest of a box with a naked single. */
function applySingles(box: usize, facts: usize, looseAt: usize, pinnedAt: usize, triads: usize): void {
  const a = v128.load(box);
  const b = v128.load(box + CELL);
  const c = v128.load(box + 2 * CELL);
  const d = v128.load(box + ROW);
  const e = v128.load(box + ROW + CELL);
  const f = v128.load(box + ROW + 2 * CELL);
  let pinned = v128.or(nakedInTriad(a, b, c, facts), nakedInTriad(d, e, f, facts + ROW));
  v128.store(pinnedAt, pinned);
  const g = v128.load(box + 2 * ROW);
  const h = v128.load(box + 2 * ROW + CELL);
  const i = v128.load(box + 2 * ROW + 2 * CELL);
  pinned = v128.or(pinned, nakedInTriad(g, h, i, facts + 2 * ROW));
  v128.store(pinnedAt, pinned);
  const loose = v128.load(looseAt);
  v128.store(triads, yieldTriad(a, b, c, box, facts, pinned, loose));
  v128.store(triads + TRIAD, yieldTriad(d, e, f, box + ROW, facts + ROW, pinned, loose));
  v128.store(triads + 2 * TRIAD, yieldTriad(g, h, i, box + 2 * ROW, facts + 2 * ROW, pinned, loose));
}

/** Drops a digit from a cell that is taken while the digit's box is loose. One of the two is at hand, in either order. */
export function dropIfTaken(cell: usize, oneAt: usize, other: v128): v128 {
  const kept = v128.andnot(v128.load(cell), v128.and(v128.load(oneAt), other));
  v128.store(cell, kept);
  return kept;
}

function dropTakenTriad(cell: usize, facts: usize, loose: v128): v128 {
  const first = dropIfTaken(cell, facts + TAKEN, loose);
  const second = dropIfTaken(cell + CELL, facts + CELL + TAKEN, loose);
  return or3(first, second, dropIfTaken(cell + 2 * CELL, facts + 2 * CELL + TAKEN, loose));
}

/** `applySingles` without the naked ones. */
function dropTaken(box: usize, facts: usize, looseAt: usize, pinnedAt: usize, triads: usize): void {
  const loose = v128.load(looseAt);
  v128.store(pinnedAt, i32x4.splat(0));
  v128.store(triads, dropTakenTriad(box, facts, loose));
  v128.store(triads + TRIAD, dropTakenTriad(box + ROW, facts + ROW, loose));
  v128.store(triads + 2 * TRIAD, dropTakenTriad(box + 2 * ROW, facts + 2 * ROW, loose));
}

/** Replaces each entry of a 3x3 matrix of triads by whether the other two rows can complete a permutation with it. */
function findPermutations(top: usize, stride: usize): void {
  const middle = top + stride;
  const bottom = middle + stride;
  const a = v128.load(top);
  const b = v128.load(top + CELL);
  const c = v128.load(top + 2 * CELL);
  const d = v128.load(middle);
  const e = v128.load(middle + CELL);
  const f = v128.load(middle + 2 * CELL);
  const g = v128.load(bottom);
  const h = v128.load(bottom + CELL);
  const i = v128.load(bottom + 2 * CELL);
  v128.store(top, matches(e, f, h, i));
  v128.store(top + CELL, matches(d, f, g, i));
  v128.store(top + 2 * CELL, matches(d, e, g, h));
  v128.store(middle, matches(b, c, h, i));
  v128.store(middle + CELL, matches(a, c, g, i));
  v128.store(middle + 2 * CELL, matches(a, b, g, h));
  v128.store(bottom, matches(b, c, e, f));
  v128.store(bottom + CELL, matches(a, c, d, f));
  v128.store(bottom + 2 * CELL, matches(a, b, d, e));
}

function narrow(cell: usize, allowed: v128): v128 {
  const kept = v128.and(v128.load(cell), allowed);
  v128.store(cell, kept);
  return kept;
}

function narrowColumn(cell: usize, top: v128, middle: v128, bottom: v128): v128 {
  return or3(narrow(cell, top), narrow(cell + ROW, middle), narrow(cell + 2 * ROW, bottom));
}

/** Applies the band's permutations to a box and records its vertical triads. */
function applyBand(box: usize, triads: usize, vertical: usize): void {
  const top = v128.load(triads);
  const middle = v128.load(triads + TRIAD);
  const bottom = v128.load(triads + 2 * TRIAD);
  v128.store(vertical, narrowColumn(box, top, middle, bottom));
  v128.store(vertical + CELL, narrowColumn(box + CELL, top, middle, bottom));
  v128.store(vertical + 2 * CELL, narrowColumn(box + 2 * CELL, top, middle, bottom));
}

function take(candidate: v128, facts: usize, loose: v128): void {
  v128.store(facts + TAKEN, v128.or(v128.load(facts + TAKEN), v128.andnot(candidate, loose)));
}

function takeTriad(a: v128, b: v128, c: v128, facts: usize, loose: v128): void {
  take(a, facts, loose);
  take(b, facts + CELL, loose);
  take(c, facts + 2 * CELL, loose);
}

/** Applies the stack's permutations to a box, and takes the digit's cell if only one is left. */
function applyStack(box: usize, facts: usize, looseAt: usize, pinnedAt: usize, vertical: usize): void {
  const left = v128.load(vertical);
  const a = narrow(box, left);
  const d = narrow(box + ROW, left);
  const g = narrow(box + 2 * ROW, left);
  const centre = v128.load(vertical + CELL);
  const b = narrow(box + CELL, centre);
  const e = narrow(box + ROW + CELL, centre);
  const h = narrow(box + 2 * ROW + CELL, centre);
  const right = v128.load(vertical + 2 * CELL);
  const c = narrow(box + 2 * CELL, right);
  const f = narrow(box + ROW + 2 * CELL, right);
  const i = narrow(box + 2 * ROW + 2 * CELL, right);
  const top = or3(a, b, c);
  const middle = or3(d, e, f);
  const bottom = or3(g, h, i);
  const any = or3(top, middle, bottom);
  let loose = twoOf(top, middle, bottom);
  v128.store(looseAt, loose);
  loose = v128.or(loose, twoOf(or3(a, d, g), or3(b, e, h), or3(c, f, i)));
  v128.store(looseAt, loose);
  // A box that is pinned and still loose has two naked singles of the digit.
  restrict(CONSISTENT, v128.andnot(any, v128.and(loose, v128.load(pinnedAt))));
  takeTriad(a, b, c, facts, loose);
  takeTriad(d, e, f, facts + ROW, loose);
  takeTriad(g, h, i, facts + 2 * ROW, loose);
}

export function sweepDigit(planes: usize, loose: usize, seesNaked: bool): void {
  for (let band: usize = 0; band < 3; band++) {
    const cells = planes + band * BAND;
    const facts = CELL_FACTS + band * BAND_FACTS;
    const looseAt = loose + band * TRIAD;
    const pinnedAt = PINNED + band * TRIAD;
    const vertical = VERTICAL + band * ROW;
    if (seesNaked) {
      applySingles(cells, facts, looseAt, pinnedAt, HORIZONTAL);
      applySingles(cells + TRIAD, facts + TRIAD, looseAt + CELL, pinnedAt + CELL, HORIZONTAL + CELL);
      applySingles(
        cells + 2 * TRIAD,
        facts + 2 * TRIAD,
        looseAt + 2 * CELL,
        pinnedAt + 2 * CELL,
        HORIZONTAL + 2 * CELL,
      );
    } else {
      dropTaken(cells, facts, looseAt, pinnedAt, HORIZONTAL);
      dropTaken(cells + TRIAD, facts + TRIAD, looseAt + CELL, pinnedAt + CELL, HORIZONTAL + CELL);
      dropTaken(cells + 2 * TRIAD, facts + 2 * TRIAD, looseAt + 2 * CELL, pinnedAt + 2 * CELL, HORIZONTAL + 2 * CELL);
    }
    findPermutations(HORIZONTAL, TRIAD);
    applyBand(cells, HORIZONTAL, vertical);
    applyBand(cells + TRIAD, HORIZONTAL + CELL, vertical + TRIAD);
    applyBand(cells + 2 * TRIAD, HORIZONTAL + 2 * CELL, vertical + 2 * TRIAD);
  }
  for (let stack = VERTICAL; stack < VERTICAL + ROW; stack += TRIAD) findPermutations(stack, ROW);
  for (let band: usize = 0; band < 3; band++) {
    const cells = planes + band * BAND;
    const facts = CELL_FACTS + band * BAND_FACTS;
    const looseAt = loose + band * TRIAD;
    const pinnedAt = PINNED + band * TRIAD;
    const vertical = VERTICAL + band * ROW;
    applyStack(cells, facts, looseAt, pinnedAt, vertical);
    applyStack(cells + TRIAD, facts + TRIAD, looseAt + CELL, pinnedAt + CELL, vertical + TRIAD);
    applyStack(cells + 2 * TRIAD, facts + 2 * TRIAD, looseAt + 2 * CELL, pinnedAt + 2 * CELL, vertical + 2 * TRIAD);
  }
}
