import type { ShapeOptions } from "../../core/shape.js";
import { allowsPlain } from "../batch.js";
import type { Entry, TableLayout } from "../entry.js";
import { Fault, invalidEntry, readCells, readSukaku } from "./cells.js";

export class Reader {
  lines = 0;
  stopped = false;
  readonly plainForm: "lines" | TableLayout | undefined;
  private entries: Entry[] = [];
  private readonly options: ShapeOptions;

  constructor(options: ShapeOptions) {
    this.options = options;
    this.plainForm = allowsPlain(options) ? "lines" : undefined;
  }

  push(raw: string): void {
    const line = ++this.lines;
    const text = raw.trim();
    if (text === "" || text[0] === "#") return;
    try {
      if (/^[\d.]{729}$/.test(text)) this.entries.push({ line, puzzle: readSukaku(text, this.options) });
      else this.entries.push({ line, ...readCells(text.split(text.includes(" ") ? / +/ : ""), this.options) });
    } catch (error) {
      this.entries.push(invalidEntry(error, line));
    }
  }

  pushPart(_text: string): void {
    throw new Fault("not a text file");
  }

  pass(lines: number): void {
    this.lines += lines;
  }

  pause(): void {}

  end(): void {}

  take(): Entry[] {
    return this.entries.splice(0);
  }
}

export function readText(text: string, options: ShapeOptions): Entry[] {
  const reader = new Reader(options);
  for (const line of text.split(/\r\n?|\n/)) reader.push(line);
  reader.end();
  return reader.take();
}
