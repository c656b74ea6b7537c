#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { SudokuError } from "../core/errors.js";
import { COMMANDS } from "./commands.js";
import { EXIT, warn } from "./messages.js";

async function buildProgram(args: readonly string[]): Promise<Command> {
  const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
  const program = new Command("sudokulab")
    .description("Solve, rate, generate and study Sudoku.")
    .version(version)
    .exitOverride()
    .addHelpText("after", "\nExample:\n  sudokulab solve puzzles.txt");
  const chosen = args[0] === "help" ? args[1] : args[0];
  for (const { name, summary, load } of COMMANDS) {
    const command = program.command(name).description(summary);
    if (name === chosen) (await load()).define(command);
  }
  return program;
}

/** Ends the process at once: workers may still be searching, and standard input may still be open. */
function stop(error: unknown): never {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? EXIT.ok : EXIT.badInput);
  const { code, message, syscall } = error as NodeJS.ErrnoException;
  if (code === "EPIPE") process.exit(EXIT.ok);
  if (!(error instanceof SudokuError) && syscall === undefined) throw error;
  warn(`sudokulab: ${message}`);
  process.exit(code === "gave-up" ? EXIT.unsolved : EXIT.badInput);
}

process.stdout.on("error", stop);
// With nobody reading the messages, the results still count.
process.stderr.on("error", () => {});
const args = process.argv.slice(2);
await (await buildProgram(args)).parseAsync(args, { from: "user" }).catch(stop);
