// Singles and locked candidates over all lanes: a fixed number of sweeps, then a report on each lane.

import { carryOf, oddOf, or3, twoOf } from "../classic/logic";
import {
  BAND,
  CANDIDATES,
  CELL,
  COMPLETE,
  CONSISTENT,
  DIGIT,
  HAS_SINGLES,
  PAIRS,
  ROW,
  restrict,
  TRIAD,
} from "./planes";
import { BAND_FACTS, CELL_FACTS, dropIfTaken, LOOSE, OPEN, sweepDigit, TAKEN } from "./sweep";

/** With fewer, the transposes take most of a round; with more, most lanes sit at their fixed point. */
export const SWEEPS_PER_ROUND = 3;
/** A bit for each sweep that also looks for naked singles, which makes it half as dear again. The first must. */
export const NAKED_SWEEPS = 0b011;

function severalOfNine(a: v128, b: v128, c: v128, d: v128, e: v128, f: v128, g: v128, h: v128, i: v128): v128 {
  const within = or3(twoOf(a, b, c), twoOf(d, e, f), twoOf(g, h, i));
  return v128.or(within, twoOf(or3(a, b, c), or3(d, e, f), or3(g, h, i)));
}

function markOpenCells(): void {
  for (let band: usize = 0; band < 3; band++) {
    let facts = CELL_FACTS + band * BAND_FACTS;
    for (let cell = band * BAND; cell < band * BAND + 3 * ROW; cell += CELL, facts += CELL) {
      const open = severalOfNine(
        v128.load(cell, CANDIDATES),
        v128.load(cell, CANDIDATES + DIGIT),
        v128.load(cell, CANDIDATES + 2 * DIGIT),
        v128.load(cell, CANDIDATES + 3 * DIGIT),
        v128.load(cell, CANDIDATES + 4 * DIGIT),
        v128.load(cell, CANDIDATES + 5 * DIGIT),
        v128.load(cell, CANDIDATES + 6 * DIGIT),
        v128.load(cell, CANDIDATES + 7 * DIGIT),
        v128.load(cell, CANDIDATES + 8 * DIGIT),
      );
      v128.store(facts + OPEN, open);
    }
  }
}

/** Applies the eliminations still owed to one cell, and adds the cell to the report. */
function reportCell(cell: usize, facts: usize, looseAt: usize): void {
  const taken = v128.load(facts + TAKEN);
  const a = dropIfTaken(cell, looseAt, taken);
  const b = dropIfTaken(cell + DIGIT, looseAt + ROW, taken);
  const c = dropIfTaken(cell + 2 * DIGIT, looseAt + 2 * ROW, taken);
  const d = dropIfTaken(cell + 3 * DIGIT, looseAt + 3 * ROW, taken);
  const e = dropIfTaken(cell + 4 * DIGIT, looseAt + 4 * ROW, taken);
  const f = dropIfTaken(cell + 5 * DIGIT, looseAt + 5 * ROW, taken);
  const g = dropIfTaken(cell + 6 * DIGIT, looseAt + 6 * ROW, taken);
  const h = dropIfTaken(cell + 7 * DIGIT, looseAt + 7 * ROW, taken);
  // The last digit was swept after all others had taken their cells.
  const i = v128.load(cell + 8 * DIGIT);
  // Full adders: the count is `isOdd` and twice the sum of four carries.
  const isOdd = oddOf(oddOf(a, b, c), oddOf(d, e, f), oddOf(g, h, i));
  const carry = carryOf(oddOf(a, b, c), oddOf(d, e, f), oddOf(g, h, i));
  const anyCarry = or3(carryOf(a, b, c), carryOf(d, e, f), carryOf(g, h, i));
  const twoCarries = twoOf(carryOf(a, b, c), carryOf(d, e, f), carryOf(g, h, i));
  const open = v128.or(anyCarry, carry);
  v128.store(facts + OPEN, open);
  v128.store(cell + PAIRS - CANDIDATES, v128.andnot(v128.xor(anyCarry, carry), v128.or(isOdd, twoCarries)));
  restrict(CONSISTENT, v128.or(isOdd, open));
  restrict(COMPLETE, taken);
  v128.store(HAS_SINGLES, v128.or(v128.load(HAS_SINGLES), v128.andnot(isOdd, v128.or(open, taken))));
}

function report(): void {
  v128.store(COMPLETE, i32x4.splat(-1));
  v128.store(HAS_SINGLES, i32x4.splat(0));
  for (let band: usize = 0; band < 3; band++) {
    for (let triad: usize = 0; triad < 9; triad++) {
      const cell = CANDIDATES + band * BAND + triad * TRIAD;
      const facts = CELL_FACTS + band * BAND_FACTS + triad * TRIAD;
      const looseAt = LOOSE + band * TRIAD + (triad % 3) * CELL;
      reportCell(cell, facts, looseAt);
      reportCell(cell + CELL, facts + CELL, looseAt);
      reportCell(cell + 2 * CELL, facts + 2 * CELL, looseAt);
    }
  }
}

/** Stopping short of the fixed point is sound: the next round carries on. */
export function propagate(): void {
  v128.store(CONSISTENT, i32x4.splat(-1));
  memory.fill(CELL_FACTS, 0, 3 * BAND_FACTS);
  memory.fill(LOOSE, 0xff, 9 * ROW);
  for (let sweep = 0; sweep < SWEEPS_PER_ROUND; sweep++) {
    const seesNaked = ((NAKED_SWEEPS >> sweep) & 1) != 0;
    if (seesNaked) markOpenCells();
    for (let digit: usize = 0; digit < 9; digit++)
      sweepDigit(CANDIDATES + digit * DIGIT, LOOSE + digit * ROW, seesNaked);
  }
  report();
}
