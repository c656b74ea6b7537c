// What a thread does with one piece of the input.

import { isMainThread } from "node:worker_threads";
import { batchLength } from "../formats/batch.js";
import type { Batch } from "../formats/entry.js";
import { type Job, type JobContext, type Rendered, renderBatch } from "./job.js";

export interface Piece {
  readonly jobUrl: string;
  readonly batch: Batch;
  readonly settings: unknown;
  readonly style: JobContext["style"];
}

export interface FinishedPiece extends Rendered {
  readonly puzzles: number;
  readonly elapsedMs: number;
}

/** Set by the main thread only; a function cannot be posted with the piece. */
export const mainThread: { onProgress?: () => void } = {};

/** Bytes of input that a thread handles between two collections. */
const BYTES_PER_COLLECTION = 3 << 20;

let uncollectedBytes = 0;
let collect: ((options: { type: "minor" }) => void) | undefined;

/**
 * Keeps memory flat. The byte paths make so few objects that V8 would let tens of megabytes of spent buffers pile up in
 * each thread before it collected them.
 */
export async function noteSpent(batch: Batch): Promise<void> {
  if (batch.kind === "plain") uncollectedBytes += batch.bytes.length + (batch.rows?.bytes.length ?? 0);
  if (uncollectedBytes < BYTES_PER_COLLECTION) return;
  uncollectedBytes = 0;
  if (!collect) {
    (await import("node:v8")).setFlagsFromString("--expose-gc");
    collect = (await import("node:vm")).runInNewContext("gc");
  }
  collect?.({ type: "minor" });
}

export async function runPiece({ jobUrl, batch, settings, style }: Piece): Promise<FinishedPiece> {
  const { job }: { job: Job<unknown> } = await import(jobUrl);
  if (!isMainThread) await noteSpent(batch);
  const startedAt = performance.now();
  const onProgress = isMainThread ? mainThread.onProgress : undefined;
  const rendered = await renderBatch(job, batch, settings, { style, onProgress });
  // Text would have to be encoded by the main thread, and would linger in its heap.
  const output =
    typeof rendered.output === "string" && !isMainThread ? new TextEncoder().encode(rendered.output) : rendered.output;
  return { ...rendered, output, puzzles: batchLength(batch), elapsedMs: performance.now() - startedAt };
}
