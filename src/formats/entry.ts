// What the reader hands to the commands.

import type { Grid } from "../core/grid.js";

export interface PuzzleEntry {
  /** Where the puzzle starts, from 1. */
  readonly line: number;
  readonly puzzle: Grid;
}

export interface InvalidEntry {
  readonly line: number;
  readonly puzzle?: undefined;
  readonly message: string;
}

export type Entry = PuzzleEntry | InvalidEntry;

/**
 * Consecutive lines that are each one classic 9x9 puzzle and nothing else, left as bytes: 81 characters of `1-9`,
 * `.` and `0`, then LF (a stride of 82) or CRLF (83).
 */
export interface PlainLines {
  readonly kind: "plain";
  /** The file's name, for messages. */
  readonly source: string;
  readonly firstLine: number;
  readonly stride: number;
  /** A whole number of strides. */
  readonly bytes: Uint8Array;
}

export interface Entries {
  readonly kind: "entries";
  readonly source: string;
  readonly entries: readonly Entry[];
}

/** A part of one input. It can be posted to a worker. */
export type Batch = PlainLines | Entries;
