// The whole `solve` command: what reading and writing add, what a second thread gains, and how long it takes to start.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tallyLines } from "../../dist/engine/batch.js";
import { checkAnswers, type PuzzleSet, puzzleSets, repeated } from "../solve-sets.js";
import {
  type BenchContext,
  bestOf,
  printTable,
  SUDOKULAB,
  type Suite,
  shellWord,
  timeCall,
  timeCommand,
} from "../suite.js";

const ROUNDS = 3;
/** The kernel's share of one run, at a scale of 1. */
const SECONDS = 4;
const MOST_PUZZLES = 5_000_000;
const BATCH_BYTES = 6400 * 82;

function timeKernel(bytes: Buffer): number {
  const solutions = new Uint8Array(BATCH_BYTES);
  return timeCall(() => {
    for (let at = 0; at < bytes.length; at += BATCH_BYTES)
      tallyLines(bytes.subarray(at, at + BATCH_BYTES), 82, { limit: 2 }, solutions);
  });
}

function measureSet(set: PuzzleSet, startUp: number, { scale, scratch }: BenchContext): (string | number)[] {
  const sample = repeated(set.lines, 4000);
  const [perSample] = bestOf(3, [() => timeKernel(sample)]);
  const length = Math.ceil(scale * Math.min((SECONDS * 4000) / perSample, MOST_PUZZLES));
  const [file, output] = [join(scratch, "puzzles.txt"), join(scratch, "answers.txt")];
  const bytes = repeated(set.lines, length);
  writeFileSync(file, bytes);
  const command = (threads: number): string => `${SUDOKULAB} solve ${shellWord(file)} --threads ${threads}`;
  timeCommand(command(2), { output });
  const answers = readFileSync(output, "latin1").trimEnd().split("\n");
  if (answers.length !== length) throw new Error(`${set.name}: ${answers.length} answers to ${length} puzzles`);
  checkAnswers(set, answers);
  const [kernel, one, two] = bestOf(ROUNDS, [
    () => timeKernel(bytes),
    () => timeCommand(command(1)),
    () => timeCommand(command(2)),
  ]);
  return [set.name, length, kernel, one, two, ((one - startUp - kernel) / length) * 1e6, one / two];
}

function run(context: BenchContext): void {
  const sets = puzzleSets(context.data, context.seed);
  const [bare, solving] = bestOf(20, [
    () => timeCommand(`${shellWord(process.execPath)} -e 0`),
    () => timeCommand(`${SUDOKULAB} solve ${sets[0].lines[0]}`),
  ]);
  printTable(
    "Milliseconds to start",
    ["node -e 0", "solve PUZZLE", "Difference"],
    [[bare, solving, solving - bare].map((seconds) => seconds * 1e3)],
  );
  printTable(
    "The whole command, from a file, with its output discarded",
    ["Set", "Puzzles", "Kernel, s", "1 thread, s", "2 threads, s", "Added, µs a puzzle", "Gain of 2 threads"],
    sets.map((set) => measureSet(set, solving, context)),
  );
}

export const suite: Suite = { run };
