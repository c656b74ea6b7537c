import type { Command } from "commander";

interface CommandEntry {
  readonly name: string;
  readonly summary: string;
  /** Only the command that runs is loaded. `define` adds its arguments, flags, example and action. */
  readonly load: () => Promise<{ define(command: Command): void }>;
}

function entry(name: string, summary: string): CommandEntry {
  return { name, summary, load: () => import(new URL(`./commands/${name}.js`, import.meta.url).href) };
}

export const COMMANDS: readonly CommandEntry[] = [
  entry("solve", "solve puzzles and prove each solution unique"),
  entry("count", "count each puzzle's solutions"),
  entry("check", "audit a collection and its answers"),
  entry("convert", "write puzzles in another form, or as a model for another solver"),
  entry("rate", "rate puzzles on the Sudoku Explainer scale"),
  entry("explain", "show how a person would solve a puzzle"),
  entry("hint", "give the simplest next step"),
  entry("generate", "make puzzles to order"),
  entry("print", "lay puzzles out as PDF or SVG"),
  entry("compare", "compare search algorithms on your puzzles"),
  entry("humans", "compare people's answers with those of BFS and DFS"),
  entry("scaling", "time algorithms on empty grids of growing order"),
  entry("analyze", "measure backbone, backtracks, strategies, LP and entropy"),
  entry("sweep", "measure random instances across clue counts"),
  entry("worker", "take a sweep's work from a Redis queue"),
  entry("reproduce", "repeat a published study"),
  entry("web", "serve the web page on this machine"),
];
