// The thread in which a workbook is unpacked. Each sheet goes to the general reader as CSV.

import { parentPort, workerData } from "node:worker_threads";
import Papa from "papaparse";
import readExcelFile from "read-excel-file/node";
import { SudokuError } from "../core/errors.js";
import type { ShapeOptions } from "../core/shape.js";
import type { Entry } from "../formats/entry.js";
import { readText } from "../formats/read/reader.js";

export interface WorkbookRequest {
  readonly bytes: Uint8Array;
  readonly options: ShapeOptions;
}

export type WorkbookReply = { readonly entries: Entry[] } | { readonly message: string };

/** A row with fewer fields is not taken for a row of cells. */
const NARROWEST_GRID = 4;

function asCsv(data: readonly (readonly unknown[])[]): string {
  const isNarrowGrid = data.every(
    (row) => row.length < NARROWEST_GRID && row.every((cell) => String(cell ?? "").length < 2),
  );
  const rows = data.map((row) =>
    Array.from({ length: isNarrowGrid ? NARROWEST_GRID : row.length }, (_, at) => row[at] ?? ""),
  );
  return Papa.unparse(rows, { newline: "\n" });
}

async function readSheets({ bytes, options }: WorkbookRequest): Promise<WorkbookReply> {
  // Numbers stay as they are stored, so that a puzzle is never rounded here.
  const sheets = await readExcelFile(Buffer.from(bytes), { parseNumber: (text: string) => text, trim: false }).catch(
    () => undefined,
  );
  if (!sheets) return { message: "not a text file, and not an xlsx workbook that can be read" };
  const problems: string[] = [];
  const entries = sheets.flatMap(({ sheet, data }) => {
    try {
      return readText(asCsv(data), { ...options, isWorkbook: true }).map((entry) =>
        entry.puzzle || sheets.length === 1 ? entry : { ...entry, message: `sheet ${sheet}: ${entry.message}` },
      );
    } catch (error) {
      if (!(error instanceof SudokuError)) throw error;
      problems.push(error.message);
      return [];
    }
  });
  return entries.length > 0 ? { entries } : { message: problems[0] ?? "the input is empty" };
}

parentPort?.postMessage(await readSheets(workerData));
