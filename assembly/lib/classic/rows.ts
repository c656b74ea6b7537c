// Sets of cells as vectors, with a band in each of three words and zero in the fourth.

import { ROW_STARTS } from "./record";

// Masks are loaded from memory, because V8 rebuilds a vector constant at every use.
const FIRST = memory.data<u32>([ROW_STARTS]);
const FIRST_EIGHT = memory.data<u32>([ROW_STARTS * 0xff]);
const NINTH = memory.data<u32>([ROW_STARTS << 8]);

/** All cells of the rows in which `cells` has any. Adding 0xff to a row's first eight carries into its ninth. */
export function rowsOf(cells: v128): v128 {
  const firstEight = v128.load32_splat(FIRST_EIGHT);
  const ninth = v128.and(v128.or(i32x4.add(v128.and(cells, firstEight), firstEight), cells), v128.load32_splat(NINTH));
  return i32x4.sub(i32x4.add(ninth, ninth), i32x4.shr_u(ninth, 8));
}

/** The cells that are not the first in their row. */
export function rowRepeats(cells: v128): v128 {
  return v128.and(cells, i32x4.sub(cells, v128.load32_splat(FIRST)));
}

/** Each band takes the cells of the next. */
export function nextBand(cells: v128): v128 {
  return i32x4.shuffle(cells, cells, 1, 2, 0, 3);
}
