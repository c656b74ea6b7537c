// One result for each puzzle, in the output form that the user chose.

import type { Grid, Symbols } from "../core/grid.js";
import type { Entry } from "./entry.js";
import { format } from "./format.js";

export const OUTPUT_FORMATS = ["line", "grid", "csv", "jsonl"] as const;
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

export interface OutputStyle {
  readonly format: OutputFormat;
  readonly symbols?: Symbols;
  /** Whether `grid` output may use terminal colours. */
  readonly colour: boolean;
}

/** What a command has to say about one puzzle. */
export interface Result {
  /** For `csv` and `jsonl`, beside `puzzle`. A grid is written as its one-line text; undefined is left out. */
  readonly fields: Readonly<Record<string, unknown>>;
  /** Shown in `line` and `grid` form. */
  readonly grid?: Grid;
  /** Follows the grid in `line` and `grid` form, or stands alone. */
  readonly text?: string;
}

function isGrid(value: unknown): value is Grid {
  return typeof value === "object" && value !== null && "cells" in value && "boxRows" in value;
}

/** Writes the results of a command whose `csv` columns are `puzzle` and then `columns`. */
export class RecordWriter {
  private readonly style: OutputStyle;
  private readonly columns: readonly string[];

  constructor(style: OutputStyle, columns: readonly string[]) {
    this.style = style;
    this.columns = ["puzzle", ...columns];
  }

  /** What goes before the first record. */
  header(): string {
    return this.style.format === "csv" ? `${this.columns.join(",")}\n` : "";
  }

  /** One record with its line end. */
  record(entry: Entry, { fields, grid, text }: Result): string {
    const { format: form, symbols } = this.style;
    if (form === "line" || form === "grid") {
      const parts = [grid && format(grid, { form, symbols }), text].filter(Boolean);
      return form === "line" ? `${parts.join(" ")}\n` : `${parts.join("\n")}\n${grid ? "\n" : ""}`;
    }
    const record: Record<string, unknown> = { puzzle: entry.puzzle, ...fields };
    for (const [name, value] of Object.entries(record)) if (isGrid(value)) record[name] = format(value, { symbols });
    if (form === "jsonl") return `${JSON.stringify(record)}\n`;
    return `${this.columns.map((name) => record[name] ?? "").join(",")}\n`;
  }
}
