// Fills a classic 9x9 grid as Prates and Lamb do: by a solver that makes its choices at random. Such grids are not
// uniform. They have about a tenth fewer rectangles whose digits can be swapped, so their instances are unique slightly
// more often, and the published curves show it.

import type { Random } from "../../core/random.js";

const DIGIT_COUNTS = Uint8Array.from({ length: 512 }, (_, digits) => digits.toString(2).replaceAll("0", "").length);
const ROWS = Uint8Array.from({ length: 81 }, (_, cell) => Math.floor(cell / 9));
const COLUMNS = ROWS.map((_, cell) => 9 + (cell % 9));
const BOXES = ROWS.map((row, cell) => 18 + row - (row % 3) + Math.floor((cell % 9) / 3));

/** By house: the digits that it lacks, as bits. */
const lacking = new Uint16Array(27);

function candidatesOf(cell: number): number {
  return lacking[ROWS[cell]] & lacking[COLUMNS[cell]] & lacking[BOXES[cell]];
}

function toggle(cell: number, digit: number): void {
  lacking[ROWS[cell]] ^= digit;
  lacking[COLUMNS[cell]] ^= digit;
  lacking[BOXES[cell]] ^= digit;
}

/** Moves the first cell with the fewest candidates among the open ones, `order[filled]` onward, to their head. */
function takeTightest(order: number[], filled: number): number {
  let best = filled;
  for (let at = filled, fewest = 10; at < 81 && fewest > 1; at++) {
    const count = DIGIT_COUNTS[candidatesOf(order[at])];
    if (count >= fewest) continue;
    best = at;
    fewest = count;
  }
  const cell = order[best];
  order[best] = order[filled];
  order[filled] = cell;
  return cell;
}

function fill(cells: number[], order: number[], filled: number, random: Random): boolean {
  if (filled === 81) return true;
  const cell = takeTightest(order, filled);
  for (let untried = candidatesOf(cell); untried !== 0; ) {
    let rest = untried;
    for (let skip = DIGIT_COUNTS[rest] > 1 ? random.below(DIGIT_COUNTS[rest]) : 0; skip > 0; skip--) rest &= rest - 1;
    const digit = rest & -rest;
    untried ^= digit;
    cells[cell] = 32 - Math.clz32(digit);
    toggle(cell, digit);
    if (fill(cells, order, filled + 1, random)) return true;
    toggle(cell, digit);
  }
  return false;
}

/** It guesses a random digit in a random one of the cells with the fewest candidates. */
export function solveEmptyGrid(random: Random): number[] {
  const cells = new Array<number>(81).fill(0);
  lacking.fill(511);
  fill(cells, random.permutation(81), 0, random);
  return cells;
}
