// 128 search states are propagated at once. A plane is one vector holding one fact about all of them: bit i answers
// for lane i. The same bits are also kept lane by lane, as records; bit k of every record makes plane k.
//
//                              lane 0   lane 1   ...  lane 127
//   digit 1, band 0, cell 0  [    1        0     ...     1    ]  <- a plane: 16 bytes of CANDIDATES
//   digit 1, band 0, cell 1  [    0        0     ...     1    ]
//   ...                           :
//   digit 9, band 2, cell 26 [    1        1     ...     0    ]
//                                 ^ a record: 128 bytes of RECORDS

import { RECORD } from "../classic/record";

export const LANES: usize = 128;

// Strides through the planes. A band is padded from 27 to 32 cells, as it is in a record's word.
export const CELL: usize = 16;
export const TRIAD: usize = 3 * CELL;
export const ROW: usize = 9 * CELL;
export const BAND: usize = 32 * CELL;
export const DIGIT: usize = 3 * BAND;

/** By digit, band and cell: the digit may still go there. A 28th band holds the choice of choose.ts. */
export const CANDIDATES = memory.data(28 * i32(BAND), 64);

// What a round of propagation reports, one plane each.
/** No contradiction was found. */
export const CONSISTENT = memory.data(i32(CELL), 16);
/** Every cell is some digit's only place in its box. */
export const COMPLETE = memory.data(i32(CELL), 16);
/** Some cell has one candidate left that propagation has not yet acted on. */
export const HAS_SINGLES = memory.data(i32(CELL), 16);

/** By band and cell, likewise: it has exactly two candidates. */
export const PAIRS = memory.data(3 * i32(BAND), 64);

export const RECORDS = memory.data(i32(LANES * RECORD), 64);

/** The transposes put the lanes of each bit position side by side: lanes 0, 8, 16 ... and then 1, 9, 17 ... */
export function recordOf(lane: usize): usize {
  return RECORDS + ((lane & 7) * 16 + (lane >> 3)) * RECORD;
}

/** Clears a plane's bit in every lane where `condition` fails. */
export function restrict(plane: usize, condition: v128): void {
  v128.store(plane, v128.and(v128.load(plane), condition));
}
