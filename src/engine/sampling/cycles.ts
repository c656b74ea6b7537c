// Mixes a full grid by switching cycles. Two rows of a band hold the same digits, so their columns fall into cycles,
// and swapping the rows along one cycle keeps every row, column and box whole. The same goes for two columns of a
// stack. A switch is its own inverse and as likely as it, so mixing leaves the uniform distribution as it is.

import type { Random } from "../../core/random.js";
import type { Shape } from "../../core/shape.js";

const SWITCHES_PER_CELL = 3;

function touchesDiagonal(size: number, line: number, place: number): boolean {
  return line === place || line + place === size - 1;
}

/** Changes `cells` in place. */
export function switchCycles(shape: Shape, cells: number[], random: Random): void {
  const { size, rules, boxRows, boxColumns } = shape;
  const placeOfDigit = new Int32Array(size + 1);
  const cycle = new Int32Array(size);
  for (let turn = 0; turn < SWITCHES_PER_CELL * size * size; turn++) {
    const inRows = turn % 2 === 0;
    const span = inRows ? boxRows : boxColumns;
    const lineStride = inRows ? size : 1;
    const placeStride = inRows ? 1 : size;
    const line = random.below(size);
    const other = line - (line % span) + random.below(span);
    // Staying put now and then keeps the chain from falling into a period.
    if (other === line) continue;
    for (let place = 0; place < size; place++) placeOfDigit[cells[line * lineStride + place * placeStride]] = place;
    let length = 0;
    let allowed = true;
    let place = random.below(size);
    do {
      cycle[length++] = place;
      if (rules === "diagonal") allowed &&= !touchesDiagonal(size, line, place) && !touchesDiagonal(size, other, place);
      place = placeOfDigit[cells[other * lineStride + place * placeStride]];
    } while (place !== cycle[0]);
    for (let at = 0; allowed && at < length; at++) {
      const one = line * lineStride + cycle[at] * placeStride;
      const two = other * lineStride + cycle[at] * placeStride;
      const digit = cells[one];
      cells[one] = cells[two];
      cells[two] = digit;
    }
  }
}
