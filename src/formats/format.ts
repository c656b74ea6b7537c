import type { Grid, Symbols } from "../core/grid.js";

export interface FormatOptions {
  /** `line` by default. */
  readonly form?: "line" | "grid";
  /** The alphabet above 9x9; the grid's own by default. */
  readonly symbols?: Symbols;
}

/** Writes a grid as text, with no line end after it. */
export function format(grid: Grid, options: FormatOptions = {}): string {
  const { size, cells } = grid;
  const marks = size > 9 ? cells.map(String) : cells.map((digit) => (digit === 0 ? "." : String(digit)));
  if (options.form !== "grid") return marks.join(size > 9 ? " " : "");
  return Array.from({ length: size }, (_, row) => marks.slice(row * size, (row + 1) * size).join(" ")).join("\n");
}
