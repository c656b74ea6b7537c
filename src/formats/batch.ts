import { gridLike } from "../core/grid.js";
import { CLASSIC_9 } from "../core/shape.js";
import type { Batch, Entry, PlainLines, PuzzleEntry } from "./entry.js";

export function batchLength(batch: Batch): number {
  return batch.kind === "plain" ? batch.bytes.length / batch.stride : batch.entries.length;
}

/** The puzzles from `start` up to `end`. Plain lines share their bytes with `batch`. */
export function sliceBatch(batch: Batch, start: number, end: number): Batch {
  if (batch.kind === "entries") return { ...batch, entries: batch.entries.slice(start, end) };
  const bytes = batch.bytes.subarray(start * batch.stride, end * batch.stride);
  return { ...batch, firstLine: batch.firstLine + start, bytes };
}

export function plainEntry({ bytes, stride, firstLine }: PlainLines, index: number): PuzzleEntry {
  const cells: number[] = [];
  for (let at = index * stride, end = at + 81; at < end; at++) cells.push(Math.max(bytes[at] - 48, 0));
  return { line: firstLine + index, puzzle: gridLike(CLASSIC_9, cells) };
}

export function entriesOf(batch: Batch): readonly Entry[] {
  if (batch.kind === "entries") return batch.entries;
  return Array.from({ length: batchLength(batch) }, (_, index) => plainEntry(batch, index));
}
