import { SudokuError } from "../core/errors.js";
import type { ShapeOptions } from "../core/shape.js";
import type { Entry } from "../formats/entry.js";
import type { Chunks } from "./chunks.js";

export async function readWorkbook(_chunks: Chunks, _first: Uint8Array, _options: ShapeOptions): Promise<Entry[]> {
  throw new SudokuError("invalid-input", "not a text file");
}
