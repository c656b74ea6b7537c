import type { Budget } from "../../core/budget.js";
import type { Grid } from "../../core/grid.js";
import { holds, lacks, Solver } from "./solver.js";

/** Steps that each cell gets in the first pass, so that one hard cell cannot use up the budget of the rest. */
const FIRST_ALLOWANCE = 2000;

/** What a search for a backbone found: a solution, and the open cells that differ in another or are undecided. */
export type Variation =
  | { readonly solution: undefined; readonly stop: "exhausted" | "budget" }
  | { readonly solution: number[]; readonly free: number[]; readonly undecided: number[] };

/** Asks of each cell not yet seen to vary whether it can differ from `solution`. Returns the cells left undecided. */
function probeCells(solver: Solver, solution: number[], cells: number[], varies: Uint8Array, budget: Budget): number[] {
  let pending = cells;
  for (let allowance = FIRST_ALLOWANCE; pending.length > 0 && !budget.exceeded; allowance *= 4) {
    const postponed: number[] = [];
    for (const cell of pending) {
      if (varies[cell]) continue;
      solver.ask([lacks(cell, solution[cell])]);
      const stop = solver.search(1, budget, allowance);
      if (stop === "budget") postponed.push(cell);
      else if (stop === "exhausted") solver.fix(holds(cell, solution[cell]));
      else {
        const other = solver.solution();
        for (const open of cells) if (other[open] !== solution[open]) varies[open] = 1;
      }
    }
    pending = postponed.filter((cell) => !varies[cell]);
  }
  return pending;
}

/** Works for any shape. What is learned about one cell serves the next. A known solution saves the search for one. */
export function findVariation(puzzle: Grid, budget: Budget, known?: number[]): Variation {
  const solver = new Solver(puzzle);
  try {
    const { first: solution, stop } = known ? { first: known, stop: "limit" } : solver.tally([], 1, budget);
    if (!solution) return { solution, stop: stop === "budget" ? stop : "exhausted" };
    const open = [...puzzle.cells.keys()].filter((cell) => puzzle.cells[cell] === 0);
    const varies = new Uint8Array(solution.length);
    const undecided = probeCells(solver, solution, open, varies, budget);
    return { solution, free: open.filter((cell) => varies[cell]), undecided };
  } finally {
    solver.close();
  }
}
