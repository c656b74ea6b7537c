// Classic 9x9 grids with no geometry, for the fast paths and for `sudokulab/classic`, which must stay small.

import type { Grid } from "./grid.js";

const CLASSIC_GRID: Grid = { size: 9, rules: "classic", boxRows: 3, boxColumns: 3, cells: [] };

export function classicGrid(cells: readonly number[]): Grid {
  // Once many objects of one literal have lived long, V8 makes the rest in its old space. There even a dead grid keeps
  // its cells alive, which doubles the time of an easy `solve`. A copy is exempt.
  return { ...CLASSIC_GRID, cells };
}

/** The cells, if the list is 81 digits or nine rows of nine, with 0 or null for a blank. */
export function classicCells(list: readonly unknown[]): number[] | undefined {
  const items = list.length === 9 && list.every((row) => Array.isArray(row) && row.length === 9) ? list.flat() : list;
  if (items.length !== 81) return undefined;
  const cells: number[] = [];
  for (const item of items) {
    if (item !== null && !(Number.isInteger(item) && (item as number) >= 0 && (item as number) <= 9)) return undefined;
    cells.push((item as number) | 0);
  }
  return cells;
}

const KINDS = ["row", "column", "box"] as const;

/** The cell at a place in a house. Houses are numbered as in a geometry: rows, columns, boxes. */
export function cellOfHouse(house: number, place: number): number {
  const index = house % 9;
  if (house < 18) return house < 9 ? 9 * index + place : 9 * place + index;
  return 27 * Math.floor(index / 3) + 3 * (index % 3) + 9 * Math.floor(place / 3) + (place % 3);
}

function classicCellName(cell: number): string {
  return `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;
}

/** What `findConflict` gives. */
export function classicConflict(cells: readonly number[]): { cells: [number, number]; message: string } | undefined {
  for (let house = 0; house < 27; house++) {
    for (let place = 0, seen = 0; place < 9; place++) {
      const cell = cellOfHouse(house, place);
      const digit = cells[cell];
      if (digit !== 0 && (seen >> digit) & 1) {
        let earlier = 0;
        while (cells[cellOfHouse(house, earlier)] !== digit) earlier++;
        const pair: [number, number] = [cellOfHouse(house, earlier), cell];
        const where = `${KINDS[Math.floor(house / 9)]} ${(house % 9) + 1}`;
        return { cells: pair, message: `${pair.map(classicCellName).join(" and ")} both hold ${digit} in ${where}` };
      }
      seen |= 1 << digit;
    }
  }
  return undefined;
}
