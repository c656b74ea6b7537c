// Large grids as benchmarks have them: one to a line, as numbers with one space between and 0 for a blank. Loading the
// general reader for a short file of them takes longer than solving it.

import type { PuzzleEntry, ReadOptions } from "../entry.js";
import { CR, LF } from "./chunks.js";

const SPACE = 32;
const ZERO = 48;
/** The sides of the boxes, from 16x16 to 100x100. */
const BOX_SIDES = [4, 5, 6, 7, 8, 9, 10];

/** The numbers of each line; undefined unless that is all there is, and the last line is ended. */
function numbersOf(bytes: Uint8Array): number[][] | undefined {
  const lines: number[][] = [[]];
  for (let at = 0, numbers = lines[0]; at < bytes.length; at++) {
    const start = at;
    let value = 0;
    for (; bytes[at] >= ZERO && bytes[at] <= ZERO + 9; at++) value = 10 * value + bytes[at] - ZERO;
    if (at === start || (bytes[start] === ZERO && at > start + 1)) return undefined;
    numbers.push(value);
    if (bytes[at] === SPACE) continue;
    if (bytes[at] === CR) at++;
    if (bytes[at] !== LF) return undefined;
    numbers = [];
    lines.push(numbers);
  }
  return lines.pop()?.length === 0 && lines.length > 0 ? lines : undefined;
}

/** Whether it can only be a puzzle in numbers, and not a solution or a map of regions. */
function isPlainPuzzle(cells: readonly number[], size: number): boolean {
  if (cells.length !== size * size) return false;
  const highest = Math.max(...cells);
  return highest > 9 && highest <= size && 4 * cells.filter((digit) => digit === 0).length >= cells.length;
}

/** What the general reader makes of a whole input, or undefined if that is in any doubt. */
export function numberLines(bytes: Uint8Array, options: ReadOptions): PuzzleEntry[] | undefined {
  const { box, rules = "classic", encoding, answerColumn } = options;
  const lines = (box ?? encoding ?? answerColumn) === undefined && rules === "classic" ? numbersOf(bytes) : undefined;
  const side = BOX_SIDES.find((side) => side ** 4 === lines?.[0].length);
  if (!lines || !side || (options.size ?? side ** 2) !== side ** 2) return undefined;
  if (!lines.every((cells) => isPlainPuzzle(cells, side ** 2))) return undefined;
  const shape = { size: side ** 2, rules: "classic", boxRows: side, boxColumns: side, symbols: "decimal" } as const;
  return lines.map((cells, at) => ({ line: at + 1, puzzle: { ...shape, cells } }));
}
