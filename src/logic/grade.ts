// Rates a puzzle that is known to have exactly one solution, without building the reasons for its simple steps.

import { Budget } from "../core/budget.js";
import { geometryOf } from "../core/geometry.js";
import type { Grid } from "../core/grid.js";
import { Board } from "./board.js";
import { cached } from "./houses.js";
import { firstStep, PLAYER_LADDER, RATING_LADDER, type Rung } from "./ladder.js";
import { type Layout, layoutOf, MAX_BOARD_SIZE } from "./layout.js";
import { fillFullHouse, placeHiddenSingle } from "./quick/singles.js";
import { spend, withinBudget } from "./spend.js";
import type { Deduction } from "./step.js";
import { HIDDEN_SINGLE_IN_LINE, RANK, TECHNIQUE_IDS, TECHNIQUES, type TechniqueId } from "./techniques.js";
import { Walk } from "./walk.js";

const FULL_HOUSE = RANK["full-house"];
const HIDDEN_SINGLE = RANK["hidden-single"];
const RATINGS = Float64Array.from(TECHNIQUES, ({ rating }) => rating ?? 0);

/** The record of a path, as far as it got. */
export class Grade {
  /** `above`: it passed the ceiling. `stuck`: no technique applies. `budget`: it gave up. */
  outcome: "solved" | "above" | "stuck" | "budget" = "budget";
  /** The highest rating of a step; a lower bound unless the puzzle was solved. 0 for a full grid. */
  rating = 0;
  /** The highest rating up to the first placement, and the rating of the first step. */
  pearl = 0;
  diamond = 0;
  private hardestRank = -1;
  private readonly uses: number[] = [];

  /** The technique of the first step with the highest rating. */
  get hardest(): TechniqueId | undefined {
    return this.hardestRank < 0 ? undefined : TECHNIQUE_IDS[this.hardestRank];
  }

  /** How many steps used each technique, simplest first. */
  counts(): Partial<Record<TechniqueId, number>> {
    const counts: Partial<Record<TechniqueId, number>> = {};
    for (const [rank, count] of this.uses.entries()) if (count > 0) counts[TECHNIQUE_IDS[rank]] = count;
    return counts;
  }

  record(rank: number, rating: number, places: boolean): void {
    while (this.uses.length <= rank) this.uses.push(0);
    this.uses[rank]++;
    if (rating > this.rating) {
      this.diamond ||= rating;
      this.rating = rating;
      this.hardestRank = rank;
    }
    if (places && this.pearl === 0) this.pearl = this.rating;
  }

  recordStep({ technique, rating = 0, placements }: Deduction): void {
    this.record(RANK[technique], rating, placements.length > 0);
  }
}

/** Is shown the board on the way to the solution, up to 30x30. */
export interface Observer {
  /** Before each run of full houses and hidden singles, which may be empty. */
  beforeSingles(board: Board): void;
  beforeHarderStep(board: Board): void;
}

interface Limits {
  /** Stop, with the outcome `above`, as soon as the rating is known to be higher than this. */
  readonly ceiling?: number;
  /** The index in `TECHNIQUES` of the last technique to use. */
  readonly lastRank?: number;
  readonly observer?: Observer;
}

/** A board on its way up a ladder. */
class Climb {
  readonly board: Board;
  /** The floor of the last rated rung that was tried. */
  floor = 0;
  /** By rank. */
  private readonly quick: ((board: Board) => boolean)[] = [];

  constructor(layout: Layout) {
    this.board = new Board(layout);
    for (const rung of RATING_LADDER) if (!rung.find) this.quick[rung.rank] = rung.quick(layout);
  }

  run(grade: Grade, ladder: readonly Rung[], budget: Budget, limits: Limits): Grade["outcome"] {
    const { board } = this;
    const { ceiling = Infinity, lastRank = Infinity, observer } = limits;
    for (;;) {
      observer?.beforeSingles(board);
      this.placeSingles(grade, lastRank);
      this.floor = 0;
      if (grade.rating > ceiling) return "above";
      if (board.remaining === 0) return "solved";
      observer?.beforeHarderStep(board);
      if (!this.step(grade, ladder, budget, ceiling, lastRank)) return this.floor > ceiling ? "above" : "stuck";
    }
  }

  /** Nine steps in ten are on the first two rungs, so they skip the table. */
  private placeSingles(grade: Grade, lastRank: number): void {
    const { board } = this;
    const boxes = board.layout.ofKind.box.length;
    for (;;) {
      while (fillFullHouse(board)) grade.record(FULL_HOUSE, RATINGS[FULL_HOUSE], true);
      const house = lastRank >= HIDDEN_SINGLE ? placeHiddenSingle(board) : -1;
      if (house < 0) return;
      grade.record(HIDDEN_SINGLE, house < boxes ? RATINGS[HIDDEN_SINGLE] : HIDDEN_SINGLE_IN_LINE, true);
    }
  }

  private step(grade: Grade, ladder: readonly Rung[], budget: Budget, ceiling: number, lastRank: number): boolean {
    const { board } = this;
    const { remaining } = board;
    spend(budget, board.layout.size);
    for (let at = HIDDEN_SINGLE + 1; at < ladder.length; at++) {
      const { rank, floor, find } = ladder[at];
      if (rank > lastRank) break;
      if (floor !== undefined) this.floor = floor;
      if (this.floor > ceiling) break;
      if (find) {
        const step = firstStep(find(board, budget, lastRank), lastRank);
        if (!step) continue;
        board.apply(step);
        grade.recordStep(step);
        return true;
      }
      if (!this.quick[rank](board)) continue;
      grade.record(rank, this.floor, board.remaining < remaining);
      return true;
    }
    return false;
  }
}

/** Idle climbs. One in use is out of the list, since a progress callback may rate another puzzle. */
const idleClimbs = cached((_layout: Layout): Climb[] => []);

/** Solves as far as the limits allow, going on from where the last call stopped. */
type Advance = (limits: Limits) => Grade;

function finish(grade: Grade, outcome: Grade["outcome"] | undefined, floor: number): Grade {
  grade.outcome = outcome ?? "budget";
  if (outcome !== "solved") grade.rating = Math.max(grade.rating, floor);
  return grade;
}

function walkOn(walk: Walk, grade: Grade, { ceiling = Infinity, lastRank }: Limits): Grade["outcome"] {
  for (let step = walk.next(lastRank); step; step = walk.next(lastRank)) {
    grade.recordStep(step);
    if (grade.rating > ceiling) return "above";
  }
  return walk.position.remaining === 0 ? "solved" : "stuck";
}

function climbing<T>(puzzle: Grid, ladder: readonly Rung[], budget: Budget, use: (advance: Advance) => T): T {
  const grade = new Grade();
  if (puzzle.size > MAX_BOARD_SIZE) {
    const walk = new Walk(puzzle, ladder, budget);
    return use((limits) => {
      const outcome = withinBudget(() => walkOn(walk, grade, limits));
      return finish(grade, outcome, walk.floor);
    });
  }
  const layout = layoutOf(geometryOf(puzzle));
  const idle = idleClimbs(layout);
  const climb = idle.pop() ?? new Climb(layout);
  climb.board.load(puzzle);
  const result = use((limits) => {
    const outcome = withinBudget(() => climb.run(grade, ladder, budget, limits));
    return finish(grade, outcome, climb.floor);
  });
  idle.push(climb);
  return result;
}

export interface GradeOptions extends Omit<Limits, "lastRank"> {
  /** 60 seconds by default. */
  readonly budget?: Budget;
}

/** The puzzle must be a checked grid with exactly one solution. */
export function grade(puzzle: Grid, options: GradeOptions = {}): Grade {
  return climbing(puzzle, RATING_LADDER, options.budget ?? new Budget(), (advance) => advance(options));
}

/**
 * - `easier`: the techniques before this one in `TECHNIQUES` solve the puzzle.
 * - `exact`: they do not, and with this one added they do.
 * - `harder`: even then they do not.
 * - `unknown`: the budget ran out.
 */
export type Need = "easier" | "exact" | "harder" | "unknown";

/** The named patterns count only when one of them is asked about. The puzzle must have exactly one solution. */
export function needOf(puzzle: Grid, technique: TechniqueId, budget = new Budget()): Need {
  const rank = RANK[technique];
  const ladder = TECHNIQUES[rank].rating === undefined ? PLAYER_LADDER : RATING_LADDER;
  return climbing(puzzle, ladder, budget, (advance) => {
    if (rank > FULL_HOUSE && advance({ lastRank: rank - 1 }).outcome === "solved") return "easier";
    const { outcome } = advance({ lastRank: rank });
    if (outcome === "budget") return "unknown";
    return outcome === "solved" ? "exact" : "harder";
  });
}
