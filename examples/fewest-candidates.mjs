// An algorithm of your own: backtracking on the cell with the fewest candidates, for classic grids.
//
//   sudokulab compare examples/levels.csv --by level --custom examples/fewest-candidates.mjs

function candidates({ size, boxRows, boxColumns }, cells, cell) {
  const [row, column] = [Math.floor(cell / size), cell % size];
  const corner = (row - (row % boxRows)) * size + column - (column % boxColumns);
  const used = new Set();
  for (let at = 0; at < size; at++) {
    used.add(cells[row * size + at]).add(cells[at * size + column]);
    used.add(cells[corner + Math.floor(at / boxColumns) * size + (at % boxColumns)]);
  }
  return Array.from({ length: size }, (_, at) => at + 1).filter((digit) => !used.has(digit));
}

/** Returns false when the budget has run out. */
function* fill(puzzle, cells, meter) {
  const open = cells.flatMap((digit, cell) => (digit === 0 ? { cell, digits: candidates(puzzle, cells, cell) } : []));
  if (open.length === 0) {
    yield { type: "solution", cells: [...cells] };
    return true;
  }
  const { cell, digits } = open.reduce((best, next) => (next.digits.length < best.digits.length ? next : best));
  if (!meter.expand(digits.length)) return false;
  for (const digit of digits) {
    cells[cell] = digit;
    if (meter.tracing) yield { type: "place", cell, digit };
    if (!(yield* fill(puzzle, cells, meter))) return false;
    cells[cell] = 0;
    meter.backtrack();
    if (meter.tracing) yield { type: "undo", cell, digit };
  }
  return true;
}

export default {
  name: "fewest-candidates",
  *run(puzzle, meter) {
    if (meter.hold(1, 8 * puzzle.cells.length)) yield* fill(puzzle, [...puzzle.cells], meter);
  },
};
