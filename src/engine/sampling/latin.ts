// Jacobson and Matthews's Markov chain on Latin squares. A square is a cube of 0s and 1s with one 1 on every line. A
// move adds 1 and -1 in turn at the corners of a box in the cube, which may leave one entry at -1; the next move then
// starts from that entry. Watched only at proper squares, the chain tends to the uniform distribution.

import type { Random } from "../../core/random.js";

/** Proper squares visited for each cell. From one to the next takes about `size` moves. */
const VISITS_PER_CELL = 2;

/** Where the 1 is on each line of the cube. A line through a -1 has a second 1, which `visit` keeps to itself. */
class Cube {
  readonly digitAt: Int32Array;
  private readonly columnOf: Int32Array;
  private readonly rowOf: Int32Array;

  constructor(private readonly size: number) {
    this.digitAt = new Int32Array(size * size);
    this.columnOf = new Int32Array(size * size);
    this.rowOf = new Int32Array(size * size);
    for (let row = 0; row < size; row++) {
      for (let column = 0; column < size; column++) this.set(row, column, (row + column) % size);
    }
  }

  private set(row: number, column: number, digit: number): void {
    this.digitAt[row * this.size + column] = digit;
    this.columnOf[row * this.size + digit] = column;
    this.rowOf[column * this.size + digit] = row;
  }

  /** Moves on to the next proper square. Drawing an entry that is 1 already stays put, which rules out a period. */
  visit(random: Random): void {
    const { size, digitAt, columnOf, rowOf } = this;
    let row = random.below(size);
    let column = random.below(size);
    let digit = random.below(size);
    // What the three lines through (row, column, digit) hold after the move: at first, that entry itself.
    let keptRow = row;
    let keptColumn = column;
    let keptDigit = digit;
    let farRow = rowOf[column * size + digit];
    let farColumn = columnOf[row * size + digit];
    let farDigit = digitAt[row * size + column];
    if (farDigit === digit) return;
    for (;;) {
      const oldRow = rowOf[farColumn * size + farDigit];
      const oldColumn = columnOf[farRow * size + farDigit];
      const oldDigit = digitAt[farRow * size + farColumn];
      rowOf[column * size + digit] = keptRow;
      columnOf[row * size + digit] = keptColumn;
      digitAt[row * size + column] = keptDigit;
      this.set(row, farColumn, farDigit);
      this.set(farRow, column, farDigit);
      this.set(farRow, farColumn, digit);
      if (oldDigit === farDigit) return;
      // The far corner is now -1. On each line through it, one of the two 1s stays and the other moves.
      const coins = random.bits() >>> 29;
      keptRow = coins & 1 ? row : oldRow;
      keptColumn = coins & 2 ? column : oldColumn;
      keptDigit = coins & 4 ? digit : oldDigit;
      const nextRow = row + oldRow - keptRow;
      const nextColumn = column + oldColumn - keptColumn;
      const nextDigit = digit + oldDigit - keptDigit;
      row = farRow;
      column = farColumn;
      digit = farDigit;
      farRow = nextRow;
      farColumn = nextColumn;
      farDigit = nextDigit;
    }
  }
}

/** The cells of a random Latin square. */
export function walkLatinSquares(size: number, random: Random): number[] {
  const cube = new Cube(size);
  for (let visit = 0; visit < VISITS_PER_CELL * size * size; visit++) cube.visit(random);
  return Array.from(cube.digitAt, (digit) => digit + 1);
}
