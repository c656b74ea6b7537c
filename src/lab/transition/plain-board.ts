import { type Geometry, geometryOf } from "../../core/geometry.js";
import { findConflict, type Grid } from "../../core/grid.js";

/** Candidates as ascending lists of digits, with a trail to undo changes. A filled cell has none. */
export class PlainBoard {
  readonly geometry: Geometry;
  readonly cells: number[];
  readonly candidates: (readonly number[])[];
  /** Whether an open cell has no candidate, or a house cannot be filled. */
  failed: boolean;
  private readonly trail: { cell: number; candidates: readonly number[] }[] = [];

  constructor(puzzle: Grid) {
    this.geometry = geometryOf(puzzle);
    this.cells = [...puzzle.cells];
    const digits = Array.from({ length: puzzle.size }, (_, at) => at + 1);
    this.candidates = puzzle.cells.map((given, cell) => {
      if (given !== 0) return [];
      const seen = new Set(this.geometry.peers[cell].map((peer) => puzzle.cells[peer]));
      return digits.filter((digit) => !seen.has(digit) && (puzzle.candidates?.[cell].includes(digit) ?? true));
    });
    const isStarved = (digit: number, cell: number): boolean => digit === 0 && this.candidates[cell].length === 0;
    this.failed = findConflict(puzzle) !== undefined || this.cells.some(isStarved);
  }

  /** Keeps the candidates of a cell that pass the test. Returns whether any went. */
  keep(cell: number, test: (digit: number) => boolean): boolean {
    const candidates = this.candidates[cell];
    if (candidates.every(test)) return false;
    this.trail.push({ cell, candidates });
    this.candidates[cell] = candidates.filter(test);
    if (this.cells[cell] === 0 && this.candidates[cell].length === 0) this.failed = true;
    return true;
  }

  /** Returns whether any of the cells had any of the digits. */
  eliminate(cells: readonly number[], digits: readonly number[]): boolean {
    return cells.filter((cell) => this.keep(cell, (digit) => !digits.includes(digit))).length > 0;
  }

  place(cell: number, digit: number): void {
    this.cells[cell] = digit;
    this.keep(cell, () => false);
    this.eliminate(this.geometry.peers[cell], [digit]);
  }

  /** By digit: which of the cells can hold it. */
  holders(cells: readonly number[]): number[][] {
    const holders = Array.from({ length: this.geometry.size + 1 }, (): number[] => []);
    for (const cell of cells) for (const digit of this.candidates[cell]) holders[digit].push(cell);
    return holders;
  }

  get mark(): number {
    return this.trail.length;
  }

  undo(mark: number): void {
    for (const { cell, candidates } of this.trail.splice(mark).reverse()) {
      this.cells[cell] = 0;
      this.candidates[cell] = candidates;
    }
    this.failed = false;
  }
}
