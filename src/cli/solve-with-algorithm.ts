// `solve --algorithm`. A plain run is a job like any other. Listing, tracing and drawing follow a search's events as
// they come, so those run here, one puzzle after another.

import { resolve } from "node:path";
import { SudokuError } from "../core/errors.js";
import { type Grid, gridLike } from "../core/grid.js";
import { entriesOf } from "../formats/batch.js";
import type { Batch, PuzzleEntry } from "../formats/entry.js";
import { format } from "../formats/format.js";
import { type OutputStyle, RecordWriter } from "../formats/records.js";
import { readInputs } from "../node/input.js";
import { replaceFile, type Write, withOutput } from "../node/output.js";
import { drawSearchTree } from "../render/search-tree.js";
import { checkSearchOptions, Search } from "../search/search.js";
import { TreeTop } from "../search/tree-top.js";
import type { SearchOptions, SearchResult } from "../search/types.js";
import { type AlgorithmFlags, DEFAULT_TRACED_NODES, DEFAULT_TREE_DEPTH, searchSettings } from "./algorithm-flags.js";
import { outputStyle, type SharedFlags, shapeFlags } from "./flags.js";
import { type Job, type Outcome, renderBatch } from "./job.js";
import { job, searchOutcome } from "./jobs/search.js";
import { raiseExitStatus, warn } from "./messages.js";
import { Progress } from "./progress.js";
import { runJob } from "./run-job.js";
import { chosenSeed } from "./seed.js";

const TRACE_VERSION = 1;
const FLUSH_LENGTH = 1 << 16;

type Flags = SharedFlags & AlgorithmFlags & { readonly all?: boolean };

/** Gathers short texts into long writes. */
class Buffered {
  text = "";
  private readonly write: Write;

  constructor(write: Write) {
    this.write = write;
  }

  async flush(): Promise<void> {
    const { text } = this;
    this.text = "";
    await this.write(text);
  }
}

/** The result as the last record of a listing: its last solution, or `unknown` if it was cut short. */
function closingResult(search: Search, all: boolean, last: Grid | undefined): SearchResult {
  const result = search.result as SearchResult;
  if (!last) return result;
  if (!all || result.stop === "exhausted") return { ...result, status: "solved", solution: last, message: undefined };
  const message = `${search.whyStopped(result.stop)}; there may be more solutions`;
  return { ...result, status: "unknown", solution: undefined, message };
}

/** Takes searches through their events, and writes what the flags ask for. */
class Follower {
  /** Of the first puzzle. */
  tree: TreeTop | undefined;
  readonly progress: Progress = new Progress("nodes");
  private readonly flags: Flags;
  private readonly settings: SearchOptions;
  private readonly output: Buffered;
  private readonly trace: Buffered | undefined;
  private style: OutputStyle;

  constructor(flags: Flags, settings: SearchOptions, output: Write, trace: Write | undefined) {
    this.flags = flags;
    this.settings = { ...settings, onProgress: ({ steps }) => this.progress.update(steps) };
    this.style = outputStyle(flags);
    this.output = new Buffered((text) => {
      this.progress.clear();
      return output(text);
    });
    this.trace = trace && new Buffered(trace);
  }

  async take(batch: Batch): Promise<void> {
    const entries = entriesOf(batch);
    if (batch.kind === "entries" && batch.warning) warn(batch.warning);
    if (!this.style.inputColumns) {
      const names = entries.flatMap((entry) => Object.keys(this.writer().inputFields(entry)));
      this.style = { ...this.style, inputColumns: [...new Set(names)] };
      this.output.text += this.writer().header();
    }
    const following: Job<SearchOptions> = {
      ...job,
      run: (readable) => Promise.all(readable.map((at) => this.follow(at))),
    };
    for (const entry of entries) {
      const one: Batch = { kind: "entries", source: batch.source, entries: [entry] };
      const { output, messages, exitStatus } = await renderBatch(following, one, this.settings, { style: this.style });
      this.output.text += output;
      await this.output.flush();
      for (const message of messages) warn(message);
      raiseExitStatus(exitStatus);
    }
  }

  private writer(): RecordWriter {
    return new RecordWriter(this.style, job.columns(this.settings));
  }

  /** Writes the solutions as they come, but for the last record, which carries the counts and is returned. */
  private async follow(entry: PuzzleEntry): Promise<Outcome> {
    const { output, trace, flags, settings } = this;
    const { puzzle } = entry;
    const draws = flags.tree !== undefined && !this.tree;
    const tree = draws ? new TreeTop(puzzle, flags.treeDepth ?? DEFAULT_TREE_DEPTH, flags.givensAsLevels) : undefined;
    this.tree ??= tree;
    const writer = this.writer();
    const record = (solution: Grid): string =>
      writer.record(entry, { fields: { status: "solved", solution }, grid: solution });
    const search = new Search(puzzle, settings, draws || trace !== undefined);
    const { size, rules, boxRows, boxColumns } = puzzle;
    const start = { version: TRACE_VERSION, puzzle: format(puzzle), size, rules, boxRows, boxColumns };
    this.log({ type: "start", ...start, options: settings });
    let latest: Grid | undefined;
    for (const event of search) {
      tree?.add(event);
      this.log(event);
      if (event.type === "solution") {
        if (latest) output.text += record(latest);
        latest = gridLike(puzzle, event.cells);
      }
      if (output.text.length > FLUSH_LENGTH) await output.flush();
      if (trace && trace.text.length > FLUSH_LENGTH) await trace.flush();
    }
    const result = closingResult(search, flags.all ?? false, latest);
    if (latest && !result.solution) output.text += record(latest);
    this.log({ type: "end", ...result, solution: undefined, elapsedMs: undefined });
    await trace?.flush();
    return searchOutcome(result, this.style);
  }

  private log(record: object): void {
    if (this.trace) this.trace.text += `${JSON.stringify(record)}\n`;
  }
}

async function followInputs(
  inputs: readonly string[],
  flags: Flags,
  settings: SearchOptions,
  trace?: Write,
): Promise<void> {
  const tree = await withOutput(flags.output, async (write) => {
    const follower = new Follower(flags, settings, write, trace);
    try {
      for await (const batch of readInputs(inputs, shapeFlags(flags))) await follower.take(batch);
    } finally {
      follower.progress.stop();
    }
    return follower.tree;
  });
  const title = `The top of the search tree of ${flags.algorithm}`;
  if (tree && flags.tree) await replaceFile(flags.tree, drawSearchTree(tree, title).text);
}

function checkFiles({ output, trace, tree }: Flags, inputs: readonly string[]): void {
  const written = [trace, tree].flatMap((path) => (path === undefined || path === "-" ? [] : resolve(path)));
  const others = [...inputs, output ?? "-"].map((path) => resolve(path));
  const clash = written.find((path, at) => others.includes(path) || written.indexOf(path) < at);
  if (clash)
    throw new SudokuError("invalid-option", `--trace and --tree need files of their own, and ${clash} is in use`);
}

export async function solveWithAlgorithm(inputs: readonly string[], flags: Flags): Promise<void> {
  const { algorithm, all, trace, tree, maxNodes } = flags;
  const settings = {
    ...searchSettings({ ...flags, maxNodes: maxNodes ?? (trace === undefined ? undefined : DEFAULT_TRACED_NODES) }),
    algorithm,
    all,
  } as SearchOptions;
  checkSearchOptions(settings);
  checkFiles(flags, inputs);
  const seeded = algorithm === "annealing" ? { ...settings, seed: chosenSeed(flags) } : settings;
  if (trace !== undefined) await withOutput(trace, (write) => followInputs(inputs, flags, seeded, write));
  else if (all || tree !== undefined) await followInputs(inputs, flags, seeded);
  else await runJob(job, seeded, inputs, flags);
}
