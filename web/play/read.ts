// Whatever is pasted, dropped or linked to, as puzzles that the page can show. It runs in the worker.

import { SudokuError } from "../../src/core/errors.js";
import type { Entry } from "../../src/formats/entry.js";
import { parseAll } from "../../src/formats/parse.js";
import { MAX_PAGE_SIZE } from "../ui/shapes.js";
import { LINK_VERSION } from "./exports.js";

const MAX_MEGABYTES = 8;
const MAX_ENTRIES = 1000;

export interface Collection {
  /** The first of them, if there are very many. */
  readonly entries: readonly Entry[];
  readonly total: number;
}

/** The reader would make what it can of a link of another version, and might get another puzzle. */
function checkLinkVersion(text: string): void {
  const version = /^\S*#v=(\d+)&puzzle=/.exec(text.trimStart())?.[1];
  if (Number(version) > LINK_VERSION) throw new SudokuError("invalid-input", "the link is from a newer sudokulab");
}

function forPage(entry: Entry): Entry {
  const size = entry.puzzle?.size ?? 0;
  if (size <= MAX_PAGE_SIZE) return entry;
  const limit = `${MAX_PAGE_SIZE}x${MAX_PAGE_SIZE}`;
  return { line: entry.line, message: `${size}x${size} is past the page's limit of ${limit}; use the command` };
}

async function textOf(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}

/** Throws unless at least one puzzle can be shown. */
export async function readPuzzles(source: string | Blob): Promise<Collection> {
  if ((typeof source === "string" ? source.length : source.size) > MAX_MEGABYTES * 1e6) {
    throw new SudokuError("limit-exceeded", `it is past the page's limit of ${MAX_MEGABYTES} MB; use the command`);
  }
  const text = typeof source === "string" ? source : await textOf(source);
  checkLinkVersion(text);
  const all = parseAll(text);
  const entries = all.slice(0, MAX_ENTRIES).map(forPage);
  const [first] = entries;
  if (first.puzzle || entries.some(({ puzzle }) => puzzle)) return { entries, total: all.length };
  throw new SudokuError("invalid-input", `${/[\r\n]/.test(text.trim()) ? `line ${first.line}: ` : ""}${first.message}`);
}
