import { createReadStream, existsSync } from "node:fs";
import { createInterface } from "node:readline";
import { SudokuError } from "../core/errors.js";
import type { ShapeOptions } from "../core/shape.js";
import type { Batch, Entry } from "../formats/entry.js";
import { parse } from "../formats/parse.js";

function readEntry(text: string, line: number, options: ShapeOptions): Entry {
  try {
    return { line, puzzle: parse(text, options) };
  } catch (error) {
    if (error instanceof SudokuError) return { line, message: error.message };
    throw error;
  }
}

/** Streams the puzzles of each input: a file, `-` for standard input, or the puzzle itself. */
export async function* readInputs(inputs: readonly string[], options: ShapeOptions): AsyncGenerator<Batch> {
  for (const input of inputs.length > 0 ? inputs : ["-"]) {
    if (input !== "-" && !existsSync(input)) {
      yield { kind: "entries", source: "argument", entries: [readEntry(input, 1, options)] };
      continue;
    }
    const source = input === "-" ? "stdin" : input;
    let line = 0;
    let entries: Entry[] = [];
    for await (const text of createInterface(input === "-" ? process.stdin : createReadStream(input))) {
      line++;
      if (text.trim() && !text.startsWith("#")) entries.push(readEntry(text, line, options));
      if (entries.length < 1024) continue;
      yield { kind: "entries", source, entries };
      entries = [];
    }
    if (entries.length > 0) yield { kind: "entries", source, entries };
  }
}
