import type { Budget } from "../../core/budget.js";
import { countGivens, findConflict, type Grid } from "../../core/grid.js";
import { Random } from "../../core/random.js";
import type { Engine, Tally } from "../engine.js";
import { Filling } from "../sampling/ejection.js";
import { countByLearning, learningEngine } from "./learning-engine.js";

/** A big grid with few givens has up to a million candidates: filling it takes less time than listing them. */
const SPARSE = { leastSize: 36, mostGivens: 0.25, stepsPerCell: 40 } as const;
/** Up to this size a solution is found too soon for the plan to matter. */
const LARGEST_STEADY = 16;
const STEPS_PER_SPEND = 256;

function isSparse(puzzle: Grid): boolean {
  if (puzzle.size < SPARSE.leastSize || puzzle.candidates) return false;
  return countGivens(puzzle) <= SPARSE.mostGivens * puzzle.cells.length && !findConflict(puzzle);
}

function tryFilling(puzzle: Grid, attempt: number, budget: Budget): number[] | undefined {
  const filling = new Filling(puzzle, new Random("filling", attempt));
  for (let steps = 0; steps < SPARSE.stepsPerCell * puzzle.cells.length; steps += STEPS_PER_SPEND) {
    if (!budget.spend(STEPS_PER_SPEND)) break;
    if (filling.run(STEPS_PER_SPEND)) return filling.cells;
  }
  return undefined;
}

/** Finds up to two solutions by ejection search, and leaves any proof to the learning engine. */
function countSparse(puzzle: Grid, limit: number, budget: Budget): Tally {
  const first = tryFilling(puzzle, 1, budget);
  if (!first) return countByLearning(puzzle, limit, budget, false);
  if (limit === 1 || tryFilling(puzzle, 2, budget)?.some((digit, cell) => digit !== first[cell])) {
    return { count: limit, first, stop: "limit" };
  }
  const { count, stop } = countByLearning(puzzle, limit, budget, false);
  return { count: Math.max(count, 1), first, stop };
}

/** Solves any size under any rules. */
export const generalEngine: Engine = {
  ...learningEngine,
  count: (puzzle, limit, budget) =>
    limit <= 2 && isSparse(puzzle)
      ? countSparse(puzzle, limit, budget)
      : countByLearning(puzzle, limit, budget, puzzle.size <= LARGEST_STEADY),
};
