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

export async function runPiece({ jobUrl, batch, settings, style }: Piece): Promise<FinishedPiece> {
  const { job }: { job: Job<unknown> } = await import(jobUrl);
  const startedAt = performance.now();
  const onProgress = isMainThread ? mainThread.onProgress : undefined;
  const rendered = await renderBatch(job, batch, settings, { style, onProgress });
  return { ...rendered, puzzles: batchLength(batch), elapsedMs: performance.now() - startedAt };
}
