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

/** At a scale of 1: puzzles of the easiest set, and seconds of the hardest on one thread. */
const EASY_PUZZLES = 4_000_000;
const HARD_SECONDS = 10;
const SAMPLE = 2000;
const BATCH_BYTES = 6400 * 82;

function timeKernel(bytes: Buffer): number {
  const solutions = new Uint8Array(BATCH_BYTES);
  return timeCall(() => {
    for (let at = 0; at < bytes.length; at += BATCH_BYTES)
      tallyLines(bytes.subarray(at, at + BATCH_BYTES), 82, { limit: 2 }, solutions);
  });
}

/** Writes the puzzles to a file, checks the command's answers, and returns a timer that discards its output. */
function commandOn(set: PuzzleSet, bytes: Buffer, scratch: string): (threads: number) => number {
  const [file, output] = [join(scratch, "puzzles.txt"), join(scratch, "answers.txt")];
  writeFileSync(file, bytes);
  const command = (threads: number): string => `${SUDOKULAB} solve ${shellWord(file)} --threads ${threads}`;
  timeCommand(command(2), { output });
  const answers = readFileSync(output, "latin1").trimEnd().split("\n");
  if (answers.length !== bytes.length / 82) throw new Error(`${set.name}: ${answers.length} answers are too few`);
  checkAnswers(set, answers);
  return (threads) => timeCommand(command(threads));
}

function run({ data, seed, scale, scratch }: BenchContext): void {
  const secondsEach = (set: PuzzleSet): number =>
    bestOf(3, [() => timeKernel(repeated(set.lines, SAMPLE))])[0] / SAMPLE;
  const sets = puzzleSets(data, seed)
    .map((set) => ({ ...set, seconds: secondsEach(set) }))
    .sort((a, b) => a.seconds - b.seconds);
  const [easy, hard] = [sets[0], sets[sets.length - 1]];

  const solveOne = `${SUDOKULAB} solve ${easy.lines[0]}`;
  const starts = [`${shellWord(process.execPath)} -e 0`, solveOne, `${solveOne} --threads 1`];
  const startUp = bestOf(
    25,
    starts.map((command) => () => timeCommand(command)),
  );
  printTable(
    "Milliseconds to start",
    ["node -e 0", "solve PUZZLE", "With a flag"],
    [startUp.map((time) => time * 1e3)],
  );

  const length = Math.ceil(EASY_PUZZLES * scale);
  const bytes = repeated(easy.lines, length);
  const timeEasy = commandOn(easy, bytes, scratch);
  const [kernel, whole] = bestOf(7, [() => timeKernel(bytes), () => timeEasy(1)]);
  printTable(
    "From a file, on one thread, with the output discarded",
    ["Set", "Puzzles", "Kernel, s", "Command, s", "Added after start-up, µs a puzzle"],
    [[easy.name, length, kernel, whole, ((whole - startUp[2] - kernel) / length) * 1e6]],
  );

  const hardLength = Math.ceil((HARD_SECONDS * scale) / hard.seconds);
  const timeHard = commandOn(hard, repeated(hard.lines, hardLength), scratch);
  const [one, two] = bestOf(3, [() => timeHard(1), () => timeHard(2)]);
  printTable("Threads", ["Set", "Puzzles", "One, s", "Two, s", "Gain"], [[hard.name, hardLength, one, two, one / two]]);
}

export const suite: Suite = { run };
