// Minimising: each orbit of clues is tried once, and goes if the solution stays the only one. Once is enough, since a
// clue that is needed is still needed when others have gone.

import type { Budget } from "../../core/budget.js";
import { gridLike } from "../../core/grid.js";
import { isClassic9 } from "../../core/shape.js";
import { engineFor } from "../../engine/choose.js";
import { solverFor } from "../../engine/general/learning-engine.js";
import { holds, lacks, type Solver } from "../../engine/general/solver.js";
import type { Orbit } from "../clue-symmetry.js";
import type { Order } from "../order.js";
import { digInLanes } from "./dig-lanes.js";
import { blank, checkTime, cluesOf, countClues, type Dig, type Draft, reveal } from "./draft.js";

/** With fewer puzzles than this, most lanes would idle. */
const FEWEST_FOR_LANES = 16;

/** Counts the solutions afresh for each orbit. */
export function digPlainly(dig: Dig, { shape }: Order, budget: Budget): Draft {
  const cells = cluesOf(dig);
  const puzzle = gridLike(shape, cells);
  for (const orbit of dig.orbits) {
    blank(cells, orbit);
    const { stop } = engineFor(shape).count(puzzle, 2, budget);
    if (stop !== "exhausted") reveal(cells, orbit, dig.solution);
  }
  checkTime(budget);
  return { solution: dig.solution, cells, minimal: true };
}

/**
 * Puts every question to one solver, with the clues as claims. It halves the list of orbits, and claims one half while
 * it works on the other, so that a clue is propagated log n times and not once for every question.
 */
class Excavation {
  readonly cells: number[];
  minimal = true;
  private clues: number;
  private readonly claims: Int32Array;

  constructor(
    private readonly solver: Solver,
    private readonly dig: Dig,
    private readonly limits: { readonly stepsPerClue: number; readonly floor: number; readonly budget: Budget },
  ) {
    this.cells = cluesOf(dig);
    this.clues = countClues(this.cells);
    this.claims = new Int32Array(this.cells.length);
  }

  /** Tries the orbits from `first` up to `end`. The first `depth` claims are all the clues outside them. */
  run(first: number, end: number, depth: number): void {
    if (end - first === 1) {
      this.tryOrbit(this.dig.orbits[first], depth);
      return;
    }
    const middle = (first + end) >> 1;
    this.run(first, middle, this.claim(middle, end, depth));
    this.run(middle, end, this.claim(first, middle, depth));
  }

  private claim(first: number, end: number, depth: number): number {
    let top = depth;
    for (const orbit of this.dig.orbits.slice(first, end)) {
      for (const cell of orbit) if (this.cells[cell] !== 0) this.claims[top++] = holds(cell, this.cells[cell]);
    }
    return top;
  }

  private tryOrbit(orbit: Orbit, depth: number): void {
    const { stepsPerClue, floor, budget } = this.limits;
    if (this.clues - orbit.length < floor) {
      this.minimal = false;
      return;
    }
    for (const [at, cell] of orbit.entries()) {
      this.claims[depth + at] = lacks(cell, this.cells[cell]);
      this.solver.ask(this.claims.subarray(0, depth + at + 1));
      const stop = this.solver.search(1, budget, stepsPerClue);
      checkTime(budget);
      if (stop === "budget") this.minimal = false;
      if (stop !== "exhausted") return;
      this.claims[depth + at] = holds(cell, this.cells[cell]);
    }
    blank(this.cells, orbit);
    this.clues -= orbit.length;
  }
}

/** For any shape. It keeps a clue whose question is too hard, and leaves at least `floor` clues. */
export function digByLearning(dig: Dig, { shape, stepsPerClue }: Order, budget: Budget, floor = 0): Draft {
  const solver = solverFor(
    gridLike(
      shape,
      dig.solution.map(() => 0),
    ),
  );
  const excavation = new Excavation(solver, dig, { stepsPerClue, floor, budget });
  excavation.run(0, dig.orbits.length, 0);
  solver.close();
  return { solution: dig.solution, cells: excavation.cells, minimal: excavation.minimal };
}

/** What the lanes made of a dig, or if they gave no cells the same puzzle by another way. */
export function draftOf(dig: Dig, cells: number[] | undefined, order: Order, budget: Budget): Draft {
  return cells ? { solution: dig.solution, cells, minimal: true } : digPlainly(dig, order, budget);
}

/** Minimises small puzzles, by the quickest way for their shape and number. All ways give the same puzzles. */
export function digAll(digs: readonly Dig[], order: Order, budget: Budget): Draft[] {
  if (!isClassic9(order.shape)) return digs.map((dig) => digByLearning(dig, order, budget));
  const dug = new Map<Dig, number[] | undefined>();
  const waiting = [...digs];
  if (digs.length >= FEWEST_FOR_LANES) {
    digInLanes({ next: () => waiting.pop(), take: (dig, cells) => dug.set(dig, cells) }, order.orbits);
  }
  return digs.map((dig) => draftOf(dig, dug.get(dig), order, budget));
}
