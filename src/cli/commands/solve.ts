import type { Command } from "commander";
import { addExample, addPuzzleFlags, type SharedFlags, timeoutMs } from "../flags.js";
import { job } from "../jobs/solve.js";
import { runJob } from "../run-job.js";

interface SolveFlags extends SharedFlags {
  readonly first?: boolean;
}

export function define(command: Command): void {
  command.option("--first", "stop at a solution without deciding whether it is the only one");
  addPuzzleFlags(command);
  addExample(command, "sudokulab solve puzzles.txt -o solutions.txt");
  command.action(async (inputs: string[], flags: SolveFlags) => {
    await runJob(job, { first: flags.first ?? false, timeoutMs: timeoutMs(flags) }, inputs, flags);
  });
}
