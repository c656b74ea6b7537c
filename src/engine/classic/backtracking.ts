// Classic 9x9, one puzzle at a time. Backtracking decides nearly every grid in microseconds, but a few sparse ones hide
// a contradiction that it meets again under every unrelated guess. The caller gives those to clause learning, which
// meets it once. Nothing here needs a geometry, which keeps `sudokulab/classic` small.

import type { Budget } from "../../core/budget.js";
import { classicGrid } from "../../core/classic.js";
import type { Grid } from "../../core/grid.js";
import type { Tally } from "../engine.js";
import type { SolveResult } from "../results.js";
import { singleSearch } from "./single.js";

/** About a third of a millisecond, and more than all but a few of the hardest known puzzles need. */
const STALL_STEPS = 1500;

export function stepsAllowed(budget: Budget): number {
  return Math.min(STALL_STEPS, Math.floor(budget.maxSteps - budget.steps));
}

/** Spends the steps of a search that has not finished; false if it may not go on. */
export function mayContinue(budget: Budget, steps: number): boolean {
  return budget.spend(steps + 1);
}

/** Counts afresh where backtracking has not finished, having found so many solutions. */
export type TakeOver = (puzzle: Grid, limit: number, budget: Budget, found: number) => Tally;

export function countByBacktracking(puzzle: Grid, limit: number, budget: Budget, takeOver: TakeOver): Tally {
  const single = singleSearch();
  single.start(puzzle);
  const found = single.search(limit, stepsAllowed(budget));
  const first = found > 0 ? single.solution() : undefined;
  if (found === limit || single.exhausted) {
    budget.steps += single.steps;
    return { count: found, first, stop: found === limit ? "limit" : "exhausted" };
  }
  if (!mayContinue(budget, single.steps)) return { count: found, first, stop: "budget" };
  const rest = takeOver(puzzle, limit, budget, found);
  // It may have given up with fewer than were already known.
  return { count: Math.max(found, rest.count), first: first ?? rest.first, stop: rest.stop };
}

const SOLVED = { status: "solved", solution: undefined } as const;

/** It is a copy for the reason that `classicGrid` is. */
export function solvedAs(status: "unique" | "multiple" | "solved", solution: Grid): SolveResult {
  return { ...SOLVED, status, solution };
}

/**
 * What `solve` gives for a plain line, with no grid made for the puzzle. Undefined if the text is not plain, or unless
 * backtracking finds a solution and finishes.
 */
export function solvePlainLine(text: string, limit: number, budget: Budget): SolveResult | undefined {
  const single = singleSearch();
  const found = single.startText(text) ? single.search(limit, stepsAllowed(budget)) : 0;
  if (found === 0 || (found < limit && !single.exhausted)) return undefined;
  const status = found > 1 ? "multiple" : limit > 1 ? "unique" : "solved";
  return solvedAs(status, classicGrid(single.solution()));
}
