// The plain form, 81 characters of `1-9`, `.` and `0`, which needs none of the general reader.

import { classicGrid } from "../../core/classic.js";
import type { Grid } from "../../core/grid.js";
import type { ShapeOptions } from "../../core/shape.js";
import type { Batch, Columns, DataSetLayout, Entry, PlainLines, PlainRows, PuzzleEntry } from "../entry.js";

/** By byte: its digit, 0 for a blank, and -1 if it is no cell. */
export const DIGIT_OF = Int8Array.from({ length: 256 }, (_, byte) =>
  byte === 46 ? 0 : byte >= 48 && byte <= 57 ? byte - 48 : -1,
);

/** Copying a packed array is quicker than growing one. */
const BLANK_CELLS: readonly number[] = Array.from({ length: 81 }, () => 0);

const decoder = new TextDecoder();
const encoder = new TextEncoder();
const encoded = new Uint8Array(81);

/** Whether the options leave a plain line a classic 9x9 puzzle. */
export function allowsPlain({ size = 9, box = "3x3", rules = "classic" }: ShapeOptions): boolean {
  return size === 9 && box === "3x3" && rules === "classic";
}

/** The puzzle, if the text is in the plain form. */
export function plainGrid(text: string): Grid | undefined {
  if (text.length !== 81 || encoder.encodeInto(text, encoded).read !== 81) return undefined;
  const cells = BLANK_CELLS.slice();
  // Blanks fall at random, so a branch on them would mostly be mispredicted.
  let faults = 0;
  for (let cell = 0; cell < 81; cell += 3) {
    cells[cell] = DIGIT_OF[encoded[cell]];
    cells[cell + 1] = DIGIT_OF[encoded[cell + 1]];
    cells[cell + 2] = DIGIT_OF[encoded[cell + 2]];
    faults |= cells[cell] | cells[cell + 1] | cells[cell + 2];
  }
  return faults < 0 ? undefined : classicGrid(cells);
}

/** Whether an argument that starts with a dash is a puzzle whose first cell is blank, and not a flag. */
export function isPuzzleArgument(text: string): boolean {
  return text.length >= 16 && !/^--?[a-z]{2}[a-z-]*(=|$)|^-[a-z](?![\dA-Z-])/.test(text) && /^-[^-]*-/.test(text);
}

function gridAt(bytes: Uint8Array, start: number): Grid {
  const cells = BLANK_CELLS.slice();
  for (let cell = 0; cell < 81; cell++) cells[cell] = DIGIT_OF[bytes[start + cell]];
  return classicGrid(cells);
}

export function batchLength(batch: Batch): number {
  return batch.kind === "plain" ? batch.bytes.length / batch.stride : batch.entries.length;
}

function sliceRows({ layout, bytes, starts, answerStarts }: PlainRows, start: number, end: number): PlainRows {
  const offset = starts[start];
  return {
    layout,
    bytes: bytes.subarray(offset, starts[end]),
    starts: starts.slice(start, end + 1).map((at) => at - offset),
    answerStarts: answerStarts.slice(start, end).map((at) => at - offset),
  };
}

/** The puzzles from `start` up to `end`. Plain lines share their bytes with `batch`. */
export function sliceBatch(batch: Batch, start: number, end: number): Batch {
  const length = batchLength(batch);
  if (start === 0 && end >= length) return batch;
  if (batch.kind === "entries") return { ...batch, entries: batch.entries.slice(start, end) };
  const bytes = batch.bytes.subarray(start * batch.stride, end * batch.stride);
  const rows = batch.rows && sliceRows(batch.rows, start, Math.min(end, length));
  return { ...batch, firstLine: batch.firstLine + start, bytes, rows };
}

/** Sets a property even if its name is `__proto__`. */
export function setColumn(columns: Record<string, unknown>, name: string, value: unknown): void {
  if (name !== "__proto__") columns[name] = value;
  else Object.defineProperty(columns, name, { value, enumerable: true, writable: true, configurable: true });
}

/** A row's fields by name, apart from the puzzle. One that the header does not name is kept if it holds something. */
export function columnsOfRow({ names, puzzleAt }: DataSetLayout, fields: readonly unknown[]): Columns {
  const columns: Record<string, unknown> = {};
  for (let at = 0; at < Math.max(names.length, fields.length); at++) {
    if (at !== puzzleAt && (names[at] || fields[at]))
      setColumn(columns, names[at] || `column${at + 1}`, at < fields.length ? fields[at] : "");
  }
  return columns;
}

export function plainEntry({ bytes, stride, firstLine, rows }: PlainLines, index: number): PuzzleEntry {
  const line = firstLine + index;
  const puzzle = gridAt(bytes, index * stride);
  if (!rows) return { line, puzzle };
  const { layout, starts } = rows;
  const end = starts[index + 1] - (rows.bytes[starts[index + 1] - 2] === 13 ? 2 : 1);
  const columns = columnsOfRow(layout, decoder.decode(rows.bytes.subarray(starts[index], end)).split(layout.delimiter));
  const { answerAt, answerColumns } = layout;
  const entry =
    answerAt < 0
      ? { line, puzzle, columns }
      : { line, puzzle, answer: gridAt(rows.bytes, rows.answerStarts[index]), columns };
  return answerColumns ? { ...entry, answerColumns } : entry;
}

/** A batch of entries ends after this many, which bounds its memory. */
export const BATCH_LENGTH = 1024;

export function* batchesOf(entries: readonly Entry[], source: string): Generator<Batch> {
  for (let at = 0; at < entries.length; at += BATCH_LENGTH)
    yield { kind: "entries", source, entries: entries.slice(at, at + BATCH_LENGTH) };
}

export function entriesOf(batch: Batch): readonly Entry[] {
  if (batch.kind === "entries") return batch.entries;
  return Array.from({ length: batchLength(batch) }, (_, index) => plainEntry(batch, index));
}
