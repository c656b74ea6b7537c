import { type Chunk, type ChunkResult, measureChunk } from "../../lab/transition/chunks.js";
import type { Task } from "../pool.js";

export const CHUNK_TASK: Task<Chunk, ChunkResult> = {
  url: new URL("../../lab/transition/chunks.js", import.meta.url).href,
  run: measureChunk,
};

/** Measures chunks somewhere, and gives each one's result once, in their order. */
export interface ChunkRunner {
  run(chunks: AsyncIterable<Chunk>): AsyncIterable<ChunkResult>;
  close?(): Promise<void>;
}
