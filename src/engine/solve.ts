import { Budget, type BudgetOptions } from "../core/budget.js";
import { SudokuError, wholeNumber } from "../core/errors.js";
import { type Grid, gridLike } from "../core/grid.js";
import type { ShapeOptions } from "../core/shape.js";
import { type PuzzleInput, toGrid } from "../formats/parse.js";
import { engineFor } from "./choose.js";
import { type CountResult, type SolveResult, solveResult } from "./results.js";

export const DEFAULT_COUNT_LIMIT = 1_000_000;

export interface SolveOptions extends ShapeOptions, BudgetOptions {
  /** Stop at a solution without deciding whether it is the only one. The status is then `solved`. */
  readonly first?: boolean;
}

export interface CountOptions extends ShapeOptions, BudgetOptions {
  /** Stop at this many solutions; 1,000,000 by default, `Infinity` for no limit. */
  readonly limit?: number;
}

/** Solves a puzzle and proves whether the solution is the only one. */
export function solve(puzzle: PuzzleInput, options: SolveOptions = {}): SolveResult {
  const grid = toGrid(puzzle, options);
  return solveResult(grid, engineFor(grid).count(grid, options.first ? 1 : 2, new Budget(options)));
}

/** Solves many puzzles, with results in their order. The budget is for each puzzle. */
export function solveMany(puzzles: Iterable<PuzzleInput>, options: SolveOptions = {}): SolveResult[] {
  return Array.from(puzzles, (puzzle) => solve(puzzle, options));
}

/** Counts a puzzle's solutions. */
export function count(puzzle: PuzzleInput, options: CountOptions = {}): CountResult {
  const { limit = DEFAULT_COUNT_LIMIT } = options;
  if (limit !== Infinity) wholeNumber("limit", limit, 1);
  const grid = toGrid(puzzle, options);
  const tally = engineFor(grid).count(grid, limit, new Budget(options));
  return { count: tally.count, exact: tally.stop === "exhausted" };
}

function* listSolutions(grid: Grid, budget: Budget): Generator<Grid, void> {
  for (const cells of engineFor(grid).list(grid, budget)) {
    yield gridLike(grid, cells);
    budget.renew();
  }
  if (budget.exceeded) throw new SudokuError("gave-up", "the budget ran out before all solutions were listed");
}

/**
 * Lists a puzzle's solutions, searching only as far as they are taken. The budget is for each solution; when it
 * runs out the iterator throws `gave-up`, so a listing that ends is complete.
 */
export function solutions(puzzle: PuzzleInput, options: ShapeOptions & BudgetOptions = {}): Generator<Grid, void> {
  return listSolutions(toGrid(puzzle, options), new Budget(options));
}
