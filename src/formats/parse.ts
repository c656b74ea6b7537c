import { SudokuError } from "../core/errors.js";
import { checkGrid, type Grid, gridLike } from "../core/grid.js";
import { type ShapeOptions, shapeOf } from "../core/shape.js";

/** Text in any form that `parse` reads, or a grid. */
export type PuzzleInput = string | Grid;

/** Reads one puzzle. */
export function parse(text: string, options: ShapeOptions = {}): Grid {
  const line = text.trim();
  const marks = line.includes(" ") ? line.split(/ +/) : [...line];
  const size = options.size ?? Math.round(Math.sqrt(marks.length));
  if (marks.length !== size * size) {
    throw new SudokuError("invalid-input", `${marks.length} cells, expected ${size * size}`);
  }
  const cells = marks.map((mark) => (mark === "." ? 0 : Number(mark)));
  return checkGrid(gridLike(shapeOf({ ...options, size }), cells));
}

/** The boundary of every public function that takes a puzzle. */
export function toGrid(input: PuzzleInput, options: ShapeOptions = {}): Grid {
  return typeof input === "string" ? parse(input, options) : checkGrid(input);
}
