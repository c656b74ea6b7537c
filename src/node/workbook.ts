// Reads an xlsx workbook: each sheet goes to the general reader as CSV. It cannot be streamed, so its size is bounded.

import { inflateRawSync } from "node:zlib";
import Papa from "papaparse";
import readExcelFile from "read-excel-file/node";
import { SudokuError } from "../core/errors.js";
import type { ShapeOptions } from "../core/shape.js";
import type { Entry } from "../formats/entry.js";
import { readText, withWarning } from "../formats/read/reader.js";
import type { Chunks } from "./chunks.js";

const MAX_UNPACKED_BYTES = 32 << 20;
/** Rows times columns, since one cell in a far corner of a tiny file unfolds into a vast table. */
const MAX_CELLS = 1 << 22;

/** A row with fewer fields is not taken for a row of cells. */
const NARROWEST_GRID = 4;

function tooLarge(): SudokuError {
  const limits = `${MAX_UNPACKED_BYTES >> 20} MB unpacked, or ${MAX_CELLS.toLocaleString("en-US")} cells`;
  return new SudokuError("limit-exceeded", `the workbook is past the limit of ${limits}; save it as CSV`);
}

/** The files of a zip, unpacked within the limit whatever sizes it claims. The offsets are those of PKWARE's APPNOTE. */
function* unpacked(zip: Buffer): Generator<Buffer> {
  let room = MAX_UNPACKED_BYTES;
  let record = zip.readUInt32LE(zip.lastIndexOf("PK\x05\x06") + 16);
  while (zip.toString("latin1", record, record + 4) === "PK\x01\x02") {
    const header = zip.readUInt32LE(record + 42);
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    const packed = zip.subarray(start, start + zip.readUInt32LE(record + 20));
    const file = zip.readUInt16LE(record + 10) === 0 ? packed : inflateRawSync(packed, { maxOutputLength: room + 1 });
    room -= file.length;
    if (room < 0) throw tooLarge();
    yield file;
    record += 46 + zip.readUInt16LE(record + 28) + zip.readUInt16LE(record + 30) + zip.readUInt16LE(record + 32);
  }
}

/** The cells of the smallest table that holds all those of a sheet. */
function area(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [, letters, row] of xml.matchAll(/\sr=["']([A-Z]{0,9})(\d+)["']/g)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      1,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns;
}

async function readSheets(
  zip: Buffer,
): Promise<{ sheets: { sheet: string; data: unknown[][] }[]; hasErrors: boolean }> {
  try {
    let cells = 0;
    let hasErrors = false;
    for (const file of unpacked(zip)) {
      if (!file.includes("sheetData")) continue;
      cells += area(file.toString("latin1"));
      hasErrors ||= file.includes(' t="e"');
    }
    if (cells > MAX_CELLS) throw tooLarge();
    // Numbers stay as they are stored, so that a puzzle is never rounded here.
    return { sheets: await readExcelFile(zip, { parseNumber: (text: string) => text, trim: false }), hasErrors };
  } catch (cause) {
    if (cause instanceof SudokuError || (cause as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE")
      throw tooLarge();
    throw new SudokuError("invalid-input", "not a text file, and not an xlsx workbook that can be read", { cause });
  }
}

function asCsv(data: readonly (readonly unknown[])[]): string {
  const isNarrowGrid = data.every(
    (row) => row.length < NARROWEST_GRID && row.every((cell) => String(cell ?? "").length < 2),
  );
  const rows = data.map((row) =>
    Array.from({ length: isNarrowGrid ? NARROWEST_GRID : row.length }, (_, at) => row[at] ?? ""),
  );
  return Papa.unparse(rows, { newline: "\n" });
}

/** The entries of every sheet that has any, with row numbers for lines. `first` is what was already read. */
export async function readWorkbook(chunks: Chunks, first: Uint8Array, options: ShapeOptions): Promise<Entry[]> {
  const parts: Uint8Array[] = [];
  let length = 0;
  for (let part: Uint8Array | undefined = first; part; part = await chunks.read(new Uint8Array())) {
    parts.push(part);
    length += part.length;
    if (length > MAX_UNPACKED_BYTES) throw tooLarge();
  }
  const { sheets, hasErrors } = await readSheets(Buffer.concat(parts));
  let refusal: SudokuError | undefined;
  const entries = sheets.flatMap(({ sheet, data }) => {
    try {
      return readText(asCsv(data), { ...options, isWorkbook: true }).map((entry) =>
        entry.puzzle || sheets.length === 1 ? entry : { ...entry, message: `sheet ${sheet}: ${entry.message}` },
      );
    } catch (error) {
      if (!(error instanceof SudokuError)) throw error;
      refusal ??= error;
      return [];
    }
  });
  if (entries.length === 0) throw refusal ?? new SudokuError("invalid-input", "the input is empty");
  return withWarning(
    entries,
    hasErrors ? "the workbook has error cells, such as #N/A, which are read as empty" : undefined,
  );
}
