// `solve --algorithm`. A plain run is a job like any other. Listing, tracing and drawing follow a search's events as
// they come, so those run here, one puzzle after another.

import { resolve } from "node:path";
import { SudokuError } from "../core/errors.js";
import { type Grid, gridLike } from "../core/grid.js";
import { entriesOf } from "../formats/batch.js";
import type { PuzzleEntry } from "../formats/entry.js";
import { format } from "../formats/format.js";
import { RecordWriter } from "../formats/records.js";
import { readInputs } from "../node/input.js";
import { replaceFile, type Write, withOutput } from "../node/output.js";
import { drawSearchTree } from "../render/search-tree.js";
import { checkSearchOptions, Search } from "../search/search.js";
import { TreeTop } from "../search/tree-top.js";
import type { SearchOptions, SearchResult } from "../search/types.js";
import { type AlgorithmFlags, DEFAULT_TRACED_NODES, DEFAULT_TREE_DEPTH, searchSettings } from "./algorithm-flags.js";
import { outputStyle, type SharedFlags, shapeFlags } from "./flags.js";
import { renderBatch } from "./job.js";
import { job, searchOutcome } from "./jobs/search.js";
import { EXIT, raiseExitStatus, warn } from "./messages.js";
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

/** Takes searches through their events, and writes what the flags ask for. */
class Follower {
  /** Of the first puzzle. */
  tree: TreeTop | undefined;
  readonly progress: Progress = new Progress("nodes");
  readonly writer: RecordWriter;
  private readonly flags: Flags;
  private readonly settings: SearchOptions;
  private readonly output: Buffered;
  private readonly trace: Buffered | undefined;

  constructor(flags: Flags, settings: SearchOptions, output: Write, trace: Write | undefined) {
    this.flags = flags;
    this.settings = { ...settings, onProgress: ({ steps }) => this.progress.update(steps) };
    this.writer = new RecordWriter(outputStyle(flags), job.columns(settings));
    this.output = new Buffered((text) => {
      this.progress.clear();
      return output(text);
    });
    this.trace = trace && new Buffered(trace);
  }

  async follow(entry: PuzzleEntry, source: string): Promise<void> {
    const { output, trace, flags, settings } = this;
    const { puzzle } = entry;
    const draws = flags.tree !== undefined && !this.tree;
    const tree = draws ? new TreeTop(puzzle, flags.treeDepth ?? DEFAULT_TREE_DEPTH, flags.givensAsLevels) : undefined;
    this.tree ??= tree;
    const search = new Search(puzzle, settings, draws || trace !== undefined);
    const { size, rules, boxRows, boxColumns } = puzzle;
    const start = { version: TRACE_VERSION, puzzle: format(puzzle), size, rules, boxRows, boxColumns };
    this.log({ type: "start", ...start, options: settings });
    // The latest solution waits, so that the last one can carry the counts.
    let latest: Grid | undefined;
    for (const event of search) {
      tree?.add(event);
      this.log(event);
      if (event.type === "solution") {
        if (latest)
          output.text += this.writer.record(entry, { fields: { status: "solved", solution: latest }, grid: latest });
        latest = gridLike(puzzle, event.cells);
      }
      if (output.text.length > FLUSH_LENGTH) await output.flush();
      if (trace && trace.text.length > FLUSH_LENGTH) await trace.flush();
    }
    const { solution: _, elapsedMs: __, ...end } = search.result as SearchResult;
    this.log({ type: "end", ...end });
    await trace?.flush();
    await this.conclude(entry, source, search, latest);
  }

  private log(record: object): void {
    if (this.trace) this.trace.text += `${JSON.stringify(record)}\n`;
  }

  private async conclude(entry: PuzzleEntry, source: string, search: Search, solution?: Grid): Promise<void> {
    let result = search.result as SearchResult;
    if (solution && this.settings.all && result.stop !== "exhausted") {
      this.output.text += this.writer.record(entry, { fields: { status: "solved", solution }, grid: solution });
      const message = `${search.whyStopped(result.stop)}; there may be more solutions`;
      result = { ...result, status: "unknown", solution: undefined, message };
    } else if (solution) result = { ...result, status: "solved", solution, message: undefined };
    const outcome = searchOutcome(result, outputStyle(this.flags));
    this.output.text += this.writer.record(entry, outcome);
    await this.output.flush();
    if (outcome.message) warn(`${source}:${entry.line}: ${outcome.message}`);
    if (outcome.failed) raiseExitStatus(EXIT.unsolved);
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
    let started = false;
    for await (const batch of readInputs(inputs, shapeFlags(flags))) {
      if (!started) await write(follower.writer.header());
      started = true;
      for (const entry of entriesOf(batch)) {
        if (entry.puzzle) await follower.follow(entry, batch.source);
        else {
          const unreadable = { kind: "entries", source: batch.source, entries: [entry] } as const;
          const { output, messages, exitStatus } = await renderBatch(job, unreadable, settings, {
            style: outputStyle(flags),
          });
          await write(output);
          warn(messages.join("\n"));
          raiseExitStatus(exitStatus);
        }
      }
    }
    follower.progress.stop();
    return follower.tree;
  });
  if (tree && flags.tree)
    await replaceFile(flags.tree, drawSearchTree(tree, `The top of the search tree of ${flags.algorithm}`).text);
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
