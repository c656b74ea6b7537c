// Every command's way in. Plain lines stay bytes; the general reader is loaded only when something else turns up.

import { existsSync, fstatSync, statSync } from "node:fs";
import { SudokuError } from "../../core/errors.js";
import { allowsPlain, batchesOf, plainGrid } from "../../formats/bytes/batch.js";
import { type Chunks, CR, isGzip, LF, withoutRuledLine } from "../../formats/bytes/chunks.js";
import { numberLines } from "../../formats/bytes/number-lines.js";
import type { Batch, Entry, PlainLines, ReadOptions } from "../../formats/entry.js";
import { ruleMentionedIn } from "../../formats/rules/names.js";
import { openChunks, plainRun } from "./chunks.js";

/** Where the first line starts that is neither empty nor a comment, and how many lines are before it. */
function afterPreamble(bytes: Uint8Array): { start: number; lines: number } {
  let start = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
  for (let lines = 0; ; lines++) {
    const end = bytes[start] === 35 || bytes[start] === CR || bytes[start] === LF ? bytes.indexOf(LF, start) : -1;
    if (end < 0 || bytes.subarray(start, Math.max(start, end - 1)).includes(CR)) return { start, lines };
    start = end + 1;
  }
}

/** Whether the first puzzle may be followed by its solution, as QQWing prints it, or by a map of its regions. `after` follows the run. */
function mayBePair({ bytes, stride }: PlainLines, after: Uint8Array): boolean {
  if (bytes.length === stride) return after.some((byte) => byte > 32);
  return bytes.subarray(stride, stride + 81).filter((byte) => byte <= 48).length <= 9;
}

async function* readSource(
  chunks: Chunks,
  source: string,
  options: ReadOptions,
  isUnpacked = false,
): AsyncGenerator<Batch> {
  const none = new Uint8Array();
  let rest = (await chunks.read(none)) ?? none;
  // A pipe's first chunk may stop inside the two lines that tell its form.
  while (rest.length > 0 && rest.length < 166 && !(await chunks.isPaused?.())) {
    const more = await chunks.read(rest);
    if (!more) break;
    rest = more;
  }
  if (isGzip(rest) && !isUnpacked)
    return yield* readSource((await import("./gzip.js")).gunzipped(chunks, rest), source, options, true);
  let { start, lines } = afterPreamble(rest);
  let puzzles = 0;
  // The general reader warns of a rule that a comment names.
  const namesRule = lines > 0 && new TextDecoder().decode(rest.subarray(0, start)).split("\n").some(ruleMentionedIn);
  while (allowsPlain(options) && options.encoding === undefined && !namesRule) {
    const found = plainRun(rest, start, source, lines + 1);
    const after = rest.subarray(start + (found?.bytes.length ?? 0));
    if (found && puzzles === 0 && mayBePair(found, after)) break;
    const run = withoutRuledLine(found, after);
    if (run) {
      chunks.meter.ahead = rest.length - start - run.bytes.length;
      yield run;
      puzzles += run.bytes.length / run.stride;
      lines += run.bytes.length / run.stride;
      rest = rest.subarray(start + run.bytes.length);
      start = 0;
    }
    if (puzzles === 0 || rest.length > 82 || rest.includes(LF)) break;
    const more = await chunks.read(rest);
    if (!more && rest.length === 0) return;
    if (!more) break;
    rest = more;
  }
  const entries = puzzles === 0 && chunks.file?.byteLength === rest.length && !isUnpacked && numberLines(rest, options);
  if (entries) return yield* batchesOf(entries, source);
  const { readBytes } = await import("../any-form.js");
  yield* readBytes(chunks, { source, rest, lines: puzzles > 0 ? lines : 0, plainRun }, options);
}

async function readArgument(text: string, options: ReadOptions): Promise<Entry[]> {
  const puzzle = allowsPlain(options) && plainGrid(text);
  return puzzle ? [{ line: 1, puzzle }] : (await import("../any-form.js")).readArgument(text, options);
}

/** The bytes in all the files, or NaN if one of them is a stream. */
function totalBytes(paths: readonly string[]): number {
  const sizes = paths.map((path) => (path === "-" ? fstatSync(0) : statSync(path)));
  return sizes.reduce((sum, stats) => sum + (stats.isFile() ? stats.size : Number.NaN), 0);
}

/**
 * Streams the puzzles of each input: a file, `-` for standard input, or the puzzle itself. A missing file throws before
 * anything is read. So does a sole input with no puzzle in it; among several, that is an invalid entry. Before each
 * batch, `onProgress` gets the share of the inputs that it completes, if their length is known.
 *
 * `reusesBuffers` saves memory for a caller that is done with each batch, or has copied it, when it asks for the next.
 */
export async function* readInputs(
  inputs: readonly string[],
  { reusesBuffers, ...options }: ReadOptions & { readonly reusesBuffers?: boolean },
  onProgress?: (fraction: number) => void,
): AsyncGenerator<Batch> {
  const names = inputs.length > 0 ? inputs : ["-"];
  const given = new Map<string, Entry[]>();
  for (const name of names) if (name !== "-" && !existsSync(name)) given.set(name, await readArgument(name, options));
  const total = totalBytes(names.filter((name) => !given.has(name)));
  let before = 0;
  for (const name of names) {
    const entries = given.get(name);
    if (entries) {
      yield { kind: "entries", source: "argument", entries };
      continue;
    }
    const source = name === "-" ? "stdin" : name;
    let chunks: ReturnType<typeof openChunks> | undefined;
    try {
      chunks = openChunks(name, reusesBuffers);
      for await (const batch of readSource(chunks, source, options)) {
        if (total > 0) onProgress?.((before + chunks.meter.read - chunks.meter.ahead) / total);
        yield batch;
      }
      before += chunks.meter.read;
    } catch (cause) {
      const { message, syscall } = cause as NodeJS.ErrnoException;
      if (!(cause instanceof SudokuError) && !syscall) throw cause;
      const code = cause instanceof SudokuError ? cause.code : "io";
      if (names.length === 1) throw new SudokuError(code, `${source}: ${message}`, { cause });
      yield { kind: "entries", source, entries: [{ line: 1, message }] };
    } finally {
      chunks?.close();
    }
  }
}
