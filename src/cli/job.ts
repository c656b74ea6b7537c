// A job is the part of a command that turns puzzles into results. Workers load it, so a job's module must not import
// the flag parser, and its settings must survive `postMessage`.

import type { Grid } from "../core/grid.js";
import { entriesOf } from "../formats/batch.js";
import type { Batch, PlainLines, PuzzleEntry } from "../formats/entry.js";
import { type OutputStyle, RecordWriter, type Result } from "../formats/records.js";
import { EXIT } from "./messages.js";

export interface Outcome extends Result {
  /** Makes the exit status 1. */
  readonly failed?: boolean;
  /** Reported on standard error as `FILE:LINE: message`. */
  readonly message?: string;
  /** Words to count for a closing summary. */
  readonly tally?: readonly string[];
}

/** The results of a batch, ready to be written. */
export interface Rendered {
  readonly output: string | Uint8Array;
  readonly messages: readonly string[];
  readonly exitStatus: number;
  readonly tally: Readonly<Record<string, number>>;
}

export interface JobContext {
  readonly style: OutputStyle;
  /** Pass it to long searches: it keeps the progress line alive while they block the main thread. */
  readonly onProgress?: () => void;
}

export interface Job<Settings> {
  /** The module's `import.meta.url`. The module exports this object as `job`. */
  readonly url: string;
  /** The command's own `csv` columns. */
  columns(settings: Settings): readonly string[];
  /** One outcome for each entry, in order. */
  run(entries: readonly PuzzleEntry[], settings: Settings, context: JobContext): Outcome[] | Promise<Outcome[]>;
  /**
   * A path on bytes with the same output as `run`; undefined where it does not apply. It is not asked for records that
   * must carry the input's columns.
   */
  runPlain?(lines: PlainLines, settings: Settings, context: JobContext): Rendered | undefined;
}

export function puzzlesOf(entries: readonly PuzzleEntry[]): Grid[] {
  return entries.map((entry) => entry.puzzle);
}

export async function renderBatch<Settings>(
  job: Job<Settings>,
  batch: Batch,
  settings: Settings,
  context: JobContext,
): Promise<Rendered> {
  const { format, inputColumns = [] } = context.style;
  const hasColumns = inputColumns.length > 0 || (batch.kind === "plain" && batch.rows !== undefined);
  const keepsColumns = hasColumns && (format === "csv" || format === "jsonl");
  const plain = batch.kind === "plain" && !keepsColumns && job.runPlain?.(batch, settings, context);
  if (plain) return plain;
  const entries = entriesOf(batch);
  const readable = entries.filter((entry) => entry.puzzle !== undefined);
  const outcomes = await job.run(readable, settings, context);
  const writer = new RecordWriter(context.style, job.columns(settings));
  const messages: string[] = [];
  const tally: Record<string, number> = {};
  let output = "";
  let exitStatus: number = readable.length < entries.length ? EXIT.badInput : EXIT.ok;
  let next = 0;
  for (const entry of entries) {
    const outcome = entry.puzzle ? outcomes[next++] : invalidOutcome(entry.line, entry.message);
    output += writer.record(entry, outcome);
    if (entry.puzzle && entry.warning) messages.push(`${batch.source}:${entry.line}: warning: ${entry.warning}`);
    if (writer.dropped.size > 0) {
      const names = [...writer.dropped].join(", ");
      messages.push(`${batch.source}:${entry.line}: the csv header has no column for ${names}; use --format jsonl`);
      writer.dropped.clear();
      exitStatus = EXIT.badInput;
    }
    if (outcome.message) messages.push(`${batch.source}:${entry.line}: ${outcome.message}`);
    if (outcome.failed) exitStatus = Math.max(exitStatus, EXIT.unsolved);
    for (const word of outcome.tally ?? []) tally[word] = (tally[word] ?? 0) + 1;
  }
  return { output, messages, exitStatus, tally };
}

function invalidOutcome(line: number, message: string): Outcome {
  return { fields: { status: "invalid", line, message }, text: "invalid", message, tally: ["invalid"] };
}
