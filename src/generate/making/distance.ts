// How far a puzzle is from an order. The distance is 0 for a puzzle that meets it, and guides the search otherwise.

import { Budget } from "../../core/budget.js";
import { gridLike } from "../../core/grid.js";
import { Random } from "../../core/random.js";
import { hasBoxes, hasDrawnRules, type Shape } from "../../core/shape.js";
import { engineFor } from "../../engine/choose.js";
import { grade, type Need, needOf } from "../../logic/rating/run-ladder.js";
import type { Grade } from "../../logic/rating/step-tally.js";
import { type TechniqueId, techniqueOf } from "../../logic/techniques/table.js";
import type { Bounds, Order } from "../order.js";
import { blank, checkTime, countClues, type Draft, reveal } from "./draft.js";

export interface Verdict {
  /** The puzzle that was judged, which may have been given clues back. */
  readonly draft: Draft;
  readonly distance: number;
  /** Set at least when a graded order is met. */
  readonly grade?: Grade;
  /** Set if more givens would help. */
  readonly miss?: "too hard";
  /** The puzzle's own, where it has drawn rules. */
  readonly shape?: Shape;
}

/** A wrong number of clues is further off than any rating. */
const WRONG_CLUES = 20;
/** Less than the difference of two ratings. */
const HAIR = 0.05;

function gap(value: number, { min, max }: Bounds): number {
  return Math.max(min - value, value - max, 0);
}

/** Judges the drafts for one puzzle of an order, within that puzzle's budget. */
export class Judge {
  readonly order: Order;
  readonly budget: Budget;

  constructor(order: Order, budget = new Budget(order.budget)) {
    this.order = order;
    this.budget = budget;
  }

  grade(cells: readonly number[], ceiling: number): Grade {
    const result = grade(gridLike(this.order.shape, cells), { ceiling, budget: this.budget });
    checkTime(this.budget);
    return result;
  }

  private need(cells: readonly number[], technique: TechniqueId): Need {
    const need = needOf(gridLike(this.order.shape, cells), technique, this.budget);
    checkTime(this.budget);
    return need;
  }

  isTooEasy(cells: readonly number[]): boolean {
    const { rating, technique } = this.order;
    if (technique && this.need(cells, technique) === "easier") return true;
    return rating !== undefined && rating.min > 0 && this.grade(cells, rating.min - HAIR).outcome === "solved";
  }

  isTooHard(cells: readonly number[], ceiling: number): boolean {
    const { technique } = this.order;
    if (technique && this.need(cells, technique) === "harder") return true;
    return this.grade(cells, ceiling).outcome !== "solved";
  }

  /** Gives clues back, up to a random number within the order's range, but none that would make it too easy. */
  private pad(draft: Draft): Draft {
    const random = new Random("padding", draft.cells.join(""));
    const { clues: wanted, orbits } = this.order;
    const cells = draft.cells.slice();
    // An open range has no middle to aim for.
    const target = wanted.max > cells.length ? wanted.min : wanted.min + random.below(wanted.max - wanted.min + 1);
    const isHardEnough = !this.isTooEasy(cells);
    let clues = countClues(cells);
    for (const orbit of random.shuffle(orbits.filter(([cell]) => cells[cell] === 0))) {
      if (clues + orbit.length > (clues < wanted.min ? wanted.max : target)) continue;
      reveal(cells, orbit, draft.solution);
      if (isHardEnough && this.isTooEasy(cells)) blank(cells, orbit);
      else clues += orbit.length;
    }
    return { solution: draft.solution, cells, minimal: false };
  }

  /** A puzzle that uses the technique on its way to a harder one is the nearest kind of miss. */
  private techniqueGap(cells: readonly number[], technique: TechniqueId): number {
    const need = this.need(cells, technique);
    if (need !== "harder") return need === "exact" ? 0 : 3;
    const ceiling = techniqueOf(technique).rating;
    return ceiling !== undefined && this.grade(cells, ceiling).counts()[technique] ? 1 : 2;
  }

  /** Whether the givens lead to the solution, and to no other, without the drawn rules or without all added ones. */
  private hasIdleRule({ cells, solution }: Draft): boolean {
    const { shape, addsRules } = this.order;
    // The published seeds of diagonal puzzles were made without this test.
    if (!addsRules || (shape.rules.replace("latin+", "") === "diagonal" && !hasDrawnRules(shape))) return false;
    const { size, boxRows, boxColumns } = shape;
    return [
      ...new Set<Shape["rules"]>([
        hasBoxes(shape) ? "classic" : "latin",
        ...(hasDrawnRules(shape) ? [shape.rules] : []),
      ]),
    ].some((rules) => {
      const plainer = { size, rules, boxRows, boxColumns, cells };
      const { first, stop } = engineFor(plainer).count(plainer, 2, this.budget);
      checkTime(this.budget);
      return stop === "exhausted" && first?.every((digit, cell) => digit === solution[cell]);
    });
  }

  judge(core: Draft): Verdict {
    const { clues, rating, technique } = this.order;
    const draft = clues.min > 0 && countClues(core.cells) < clues.min ? this.pad(core) : core;
    const clueGap = gap(countClues(draft.cells), clues);
    if (clueGap > 0) return { draft, distance: WRONG_CLUES + clueGap };
    if (this.hasIdleRule(draft)) return { draft, distance: WRONG_CLUES };
    if (!rating) return { draft, distance: 0 };
    const techniqueGap = technique ? this.techniqueGap(draft.cells, technique) : 0;
    if (techniqueGap > 0) return { draft, distance: WRONG_CLUES / 2 + techniqueGap };
    const result = this.grade(draft.cells, rating.max);
    if (result.outcome === "solved") return { draft, distance: gap(result.rating, rating), grade: result };
    // Grading stopped at the ceiling, so the steps taken by then are the only measure of how near it came.
    return { draft, distance: 2 - result.steps / draft.cells.length, miss: "too hard" };
  }
}
