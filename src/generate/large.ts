// Above 9x9 a minimal puzzle is costly to find, and nearly always too hard for a person. So removal stops at the number
// of clues that was asked for, and a graded puzzle keeps every clue that it cannot lose within its grade.

import { gridLike } from "../core/grid.js";
import type { Random } from "../core/random.js";
import { Solver } from "../engine/general/solver.js";
import { techniqueOf } from "../logic/techniques.js";
import { digByLearning } from "./dig.js";
import { blank, checkTime, cluesOf, countClues, type Dig, type Draft, freshDig, reveal } from "./draft.js";
import type { Judge, Verdict } from "./judge.js";
import type { Orbit } from "./symmetry.js";

/** The ratings up to this are quick to tell, so the first pass removes all that it can below it. */
const QUICK_CEILING = techniqueOf("hidden-quad").rating as number;
/** An open order is not taken further past its lower end than this: the hardest chains take minutes to rate. */
const HEADROOM = 1;
/** A pass ends when this many orbits in a row had to stay. */
const PATIENCE = 48;

/** A puzzle that loses clues for as long as it stays under a ceiling. */
class Carving {
  readonly cells: number[];

  constructor(
    private readonly dig: Dig,
    private readonly judge: Judge,
    private readonly floor: number,
  ) {
    this.cells = cluesOf(dig);
  }

  private isUnique(): boolean {
    const { order, budget } = this.judge;
    const solver = new Solver(gridLike(order.shape, this.cells));
    solver.ask();
    const isUnique = solver.search(2, budget, order.stepsPerClue + this.cells.length) === "exhausted";
    solver.close();
    checkTime(budget);
    return isUnique;
  }

  private remove(orbits: readonly Orbit[], ceiling: number): boolean {
    const { cells } = this;
    for (const orbit of orbits) blank(cells, orbit);
    if (countClues(cells) >= this.floor && this.isUnique() && !this.judge.isTooHard(cells, ceiling)) return true;
    for (const orbit of orbits) reveal(cells, orbit, this.dig.solution);
    return false;
  }

  /** Tries the remaining orbits, many at a time while that succeeds. */
  pass(ceiling: number, isDone: () => boolean): void {
    const orbits = this.dig.orbits.filter(([cell]) => this.cells[cell] !== 0);
    for (let at = 0, span = 1, refusals = 0; at < orbits.length && refusals < PATIENCE && !isDone(); ) {
      if (this.remove(orbits.slice(at, at + span), ceiling)) {
        at += span;
        span = refusals > 0 ? 1 : span * 2;
        refusals = 0;
      } else if (span > 1) {
        span = Math.ceil(span / 4);
      } else {
        at++;
        refusals++;
      }
    }
  }
}

function carve(dig: Dig, judge: Judge, floor: number): Draft {
  const { rating = { min: 0, max: Infinity }, technique, clues } = judge.order;
  const least = Math.max(rating.min, QUICK_CEILING, technique ? (techniqueOf(technique).rating ?? 7) : 0);
  const ceiling = Math.min(rating.max, least + HEADROOM);
  const carving = new Carving(dig, judge, floor);
  const { cells } = carving;
  carving.pass(Math.min(ceiling, QUICK_CEILING), () => false);
  carving.pass(ceiling, () => countClues(cells) <= clues.max && !judge.isTooEasy(cells));
  return { solution: dig.solution, cells, minimal: false };
}

/** Starts afresh until the order is met or the time is up. */
export function makeLarge(judge: Judge, random: Random): Verdict {
  const { order, budget } = judge;
  const { min, max } = order.clues;
  for (;;) {
    const dig = freshDig(order, random);
    // Within a closed range the puzzles differ in their number of clues.
    const floor = min === 0 || max > dig.solution.length ? min : min + random.below(max - min + 1);
    const draft = order.rating ? carve(dig, judge, floor) : digByLearning(dig, order, budget, floor);
    const verdict = judge.judge(draft);
    if (verdict.distance === 0) return verdict;
  }
}
