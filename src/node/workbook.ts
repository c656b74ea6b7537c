// Reads an xlsx workbook. Unlike text it cannot be streamed, so its size is bounded.

import { Worker } from "node:worker_threads";
import { SudokuError } from "../core/errors.js";
import type { ShapeOptions } from "../core/shape.js";
import type { Entry } from "../formats/entry.js";
import type { Chunks } from "./chunks.js";
import type { WorkbookReply, WorkbookRequest } from "./workbook-thread.js";

const MAX_UNPACKED_BYTES = 64 << 20;
const MAX_HEAP_MB = 384;

/** Starts each file's record in a zip's directory; the file's unpacked size is 24 bytes on. */
const DIRECTORY_RECORD = Buffer.from("PK\x01\x02", "latin1");

function tooLarge(): SudokuError {
  return new SudokuError(
    "limit-exceeded",
    `the workbook is past the limit of ${MAX_UNPACKED_BYTES >> 20} MB unpacked; save it as CSV`,
  );
}

function unpackedSize(zip: Buffer): number {
  const end = zip.lastIndexOf("PK\x05\x06", undefined, "latin1");
  if (end < 0 || end + 20 > zip.length) return 0;
  let size = 0;
  let at = zip.indexOf(DIRECTORY_RECORD, zip.readUInt32LE(end + 16));
  for (; at >= 0 && at + 28 <= zip.length; at = zip.indexOf(DIRECTORY_RECORD, at + 46))
    size += zip.readUInt32LE(at + 24);
  return size;
}

/** The entries of every sheet, with row numbers for lines. `first` is what was already read. */
export async function readWorkbook(chunks: Chunks, first: Uint8Array, options: ShapeOptions): Promise<Entry[]> {
  const parts: Uint8Array[] = [];
  let length = 0;
  for (let part: Uint8Array | undefined = first; part; part = await chunks.read(new Uint8Array())) {
    parts.push(part);
    length += part.length;
    if (length > MAX_UNPACKED_BYTES) throw tooLarge();
  }
  const bytes = Buffer.concat(parts);
  if (unpackedSize(bytes) > MAX_UNPACKED_BYTES) throw tooLarge();
  // One cell in a far corner of a tiny file unfolds into a vast table, so the reading gets a heap of its own.
  const worker = new Worker(new URL("./workbook-thread.js", import.meta.url), {
    workerData: { bytes, options } satisfies WorkbookRequest,
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
  });
  const reply = await new Promise<WorkbookReply>((resolve, reject) => {
    worker.once("message", resolve);
    worker.once("error", (error: NodeJS.ErrnoException) =>
      error.code === "ERR_WORKER_OUT_OF_MEMORY"
        ? reject(tooLarge())
        : resolve({ message: `the workbook is damaged: ${error.message}` }),
    );
  }).finally(() => worker.terminate());
  if ("message" in reply) throw new SudokuError("invalid-input", reply.message);
  return reply.entries;
}
