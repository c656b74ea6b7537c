// Drives assembly/kernels/batch.ts, or its native twin.

import type { Budget } from "../../core/budget.js";
import type { Grid } from "../../core/grid.js";
import * as batch from "../kernel/generated/batch.js";
import { borrower, whyInterpreted } from "../kernel/load.js";
import { writeCells } from "./lines.js";
import { nativeKernel, type SearchBatch } from "./native.js";

/** By puzzle. */
export interface LaneResults {
  /** At most the limit. */
  readonly counts: Float64Array;
  /** With `STALLED` the count is only a lower bound. With `ARBITRARY` the solution depends on the rest of the batch. */
  readonly outcomes: Uint8Array;
}

const withKernel = /* @__PURE__ */ borrower(batch.instantiate);

export const searchInWebAssembly: SearchBatch = (puzzles, stride, limit, repeatable, solutions, counts, outcomes) =>
  withKernel((kernel) => {
    const { buffer } = kernel.memory;
    const solutionBytes = Math.min(stride, batch.LINE);
    for (let first = 0; first * stride < puzzles.length; first += batch.CAPACITY) {
      const part = puzzles.subarray(first * stride, (first + batch.CAPACITY) * stride);
      const length = part.length / stride;
      new Uint8Array(buffer).set(part, batch.INPUT);
      kernel.start(length, stride, limit, repeatable);
      while (kernel.round());
      counts.set(new Float64Array(buffer, batch.COUNTS, length), first);
      solutions.set(new Uint8Array(buffer, batch.SOLUTIONS, length * solutionBytes), first * solutionBytes);
      outcomes.set(new Uint8Array(buffer, batch.OUTCOMES, length), first);
    }
  });

/**
 * Searches checked lines, or packed digits, that lie `stride` bytes apart, and writes a solution in the same form for
 * each that has one. The work on each is bounded by a multiple of `limit`.
 */
export function searchLines(
  lines: Uint8Array,
  stride: number,
  solutions: Uint8Array,
  limit: number,
  repeatable: boolean,
): LaneResults {
  const counts = new Float64Array(lines.length / stride);
  const outcomes = new Uint8Array(counts.length);
  (nativeKernel()?.search ?? searchInWebAssembly)(lines, stride, limit, repeatable, solutions, counts, outcomes);
  return { counts, outcomes };
}

/** What batches of classic puzzles run on here, for a person to read. */
export function describeKernel(): string {
  const native = nativeKernel();
  if (native) return `native, 256 lanes, ${native.flavour === "avx2" ? "AVX2" : "AVX-512VL"}`;
  withKernel(() => {});
  return whyInterpreted ? `interpreted (${whyInterpreted})` : `WebAssembly, ${batch.LANES} lanes`;
}

/** Counts one puzzle's solutions with every lane on it. The puzzle's candidates are not read. */
export function countInLanes(puzzle: Grid, limit: number, budget: Budget): { count: number; finished: boolean } {
  return withKernel((kernel) => {
    const bytes = new Uint8Array(kernel.memory.buffer);
    writeCells(puzzle.cells, bytes, batch.INPUT);
    kernel.start(1, batch.LINE, limit, false);
    let running = true;
    while (running && budget.spend(batch.LANES)) running = kernel.round() !== 0;
    const finished = !running && (bytes[batch.OUTCOMES] & batch.STALLED) === 0;
    return { count: kernel.foundSoFar(), finished };
  });
}
