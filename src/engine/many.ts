// `solveMany`. Reading a puzzle into a grid costs more than solving it, so plain strings go to the lanes as bytes.

import { Budget } from "../core/budget.js";
import { classicGrid } from "../core/classic.js";
import { checkOptions } from "../core/errors.js";
import { type Grid, gridLike } from "../core/grid.js";
import { shapeOf } from "../core/shape.js";
import { allowsPlain } from "../formats/bytes/batch.js";
import { listOfPuzzles, type PuzzleInput, toGridAt } from "../formats/parse.js";
import { suitsLanes, tallyLines } from "./batch.js";
import { fitsLanes } from "./choose.js";
import { solvedAs, solvePlainLine } from "./classic/backtracking.js";
import { LINE, readSolution, writeCells } from "./classic/lines.js";
import { endOfPlainLines } from "./classic/scan.js";
import { limitOf } from "./engine.js";
import type { SolveResult } from "./results.js";
import { type SolveOptions, solve } from "./solve.js";

/** Below this, starting the lanes costs more than it gains. */
const SMALLEST_BATCH = 8;
const SLICE = 1 << 14;
/** Strings are joined so many at a time, as a long result takes half as long again for each. */
const JOINED = 256;
/** So many puzzles at a time tell whether most have several solutions. */
const SAMPLE = 128;

/** Holds the place of a puzzle that is not a plain string. The lanes refute it at once. */
const NO_LINE = "11x".padEnd(81, "1");

/** Writes each string of 81 characters as a line, and NO_LINE for anything else. */
function writeTexts(puzzles: readonly unknown[], lines: Uint8Array): void {
  const write = (isLine: (text: string) => boolean): boolean => {
    const texts = puzzles.map((puzzle) => (typeof puzzle === "string" && isLine(puzzle) ? puzzle : NO_LINE));
    const { read, written } = new TextEncoder().encodeInto(texts.join("\n"), lines);
    return read === lines.length - 1 && written === read;
  };
  // A character that takes several bytes puts all later lines out of place.
  if (!write((text) => text.length === 81)) write((text) => /^[.\d]{81}$/.test(text));
  lines[lines.length - 1] = 10;
}

/** A line for each puzzle, and a grid for each that was not a plain string. Throws before anything is solved. */
function readAll(puzzles: readonly PuzzleInput[], options: SolveOptions): { lines: Uint8Array; grids: Grid[] } {
  const lines = new Uint8Array(puzzles.length * LINE);
  const grids: Grid[] = [];
  for (let first = 0; first < puzzles.length; first += JOINED) {
    writeTexts(puzzles.slice(first, first + JOINED), lines.subarray(first * LINE, (first + JOINED) * LINE));
  }
  for (let index = 0; index < puzzles.length; index++) {
    if (typeof puzzles[index] === "string") index = endOfPlainLines(lines, index * LINE, LINE) / LINE;
    if (index === puzzles.length) break;
    grids[index] = toGridAt(puzzles, index, options);
    if (fitsLanes(grids[index])) writeCells(grids[index].cells, lines, index * LINE);
    else lines.fill(NO_LINE.charCodeAt(0), index * LINE, index * LINE + 81);
  }
  return { lines, grids };
}

/** Gives what `solve` gives for each puzzle, several times faster for classic 9x9. The budget is for each puzzle. */
export function solveMany(input: Iterable<PuzzleInput>, options: SolveOptions = {}): SolveResult[] {
  const puzzles = listOfPuzzles("solveMany", input);
  const withOne = limitOf(checkOptions(options)) === 1 ? "solved" : "unique";
  // With no puzzle to read, nothing else would check the options.
  if (puzzles.length === 0) shapeOf(options);
  if (!suitsLanes(options) || !allowsPlain(options) || puzzles.length < SMALLEST_BATCH) {
    return puzzles.map((_, index) => toGridAt(puzzles, index, options)).map((grid) => solve(grid, options));
  }
  const { lines, grids } = readAll(puzzles, options);
  const results: SolveResult[] = [];
  const alone = (index: number): SolveResult => solve(grids[index] ?? puzzles[index], options);
  const unspent = new Budget();

  /** Of several solutions the lanes may have found another than `solve` does, so it looks for its first. */
  function withSeveral(index: number): SolveResult {
    const solution = grids[index] ? undefined : solvePlainLine(puzzles[index] as string, 1, unspent)?.solution;
    return solution ? solvedAs(options.first ? "solved" : "multiple", solution) : alone(index);
  }

  function solveInLanes(first: number, end: number): void {
    const part = lines.subarray(first * LINE, end * LINE);
    const { counts, solutions, gaveUp } = tallyLines(part, LINE, { ...options, limit: 2, anySolution: true });
    for (let at = 0, index = first; index < end; at++, index++) {
      if (counts[at] === 1 && !(gaveUp.size > 0 && gaveUp.has(at))) {
        const cells = readSolution(solutions, at * LINE);
        results.push(solvedAs(withOne, grids[index] ? gridLike(grids[index], cells) : classicGrid(cells)));
      } else results.push(counts[at] > 1 ? withSeveral(index) : alone(index));
    }
  }

  // While most puzzles have several solutions, the lanes would only add to the work.
  for (let skipsLanes = false, length = SAMPLE; results.length < puzzles.length; length = skipsLanes ? SAMPLE : SLICE) {
    const [first, end] = [results.length, Math.min(results.length + length, puzzles.length)];
    if (skipsLanes) for (let index = first; index < end; index++) results.push(alone(index));
    else solveInLanes(first, end);
    skipsLanes = results.slice(-SAMPLE).filter(({ status }) => status === "multiple").length > (3 * SAMPLE) / 4;
  }
  return results;
}
