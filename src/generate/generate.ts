// Puzzle i of an order draws on its own random stream, and only on verdicts that every solver agrees on. So it does
// not matter which puzzles are made together, in which lanes or on which thread.

import { SudokuError, wholeNumber } from "../core/errors.js";
import { type Grid, gridLike } from "../core/grid.js";
import { Random } from "../core/random.js";
import { isClassic9 } from "../core/shape.js";
import { type Level, levelOf } from "../logic/rating/levels.js";
import type { TechniqueId } from "../logic/techniques/table.js";
import { type GenerateLevelsOptions, hasSeveralLevels, labelOf, type Section, Shelf, sectionsOf } from "./levels.js";
import { Judge, type Verdict } from "./making/distance.js";
import { countClues, OutOfTime } from "./making/draft.js";
import { drawAlone, drawTogether, Quest } from "./making/draws.js";
import { makeLarge } from "./making/large.js";
import { climb } from "./making/near-misses.js";
import { checkIndexes, type GenerateOptions, LARGEST_SMALL_SIZE, type Order, orderOf } from "./order.js";
import { makeVariant } from "./variants/make.js";

/** A puzzle that is proved to have one solution. */
export interface Generated {
  readonly puzzle: Grid;
  readonly solution: Grid;
  readonly givens: number;
  /** It is proved that no clue can go, or under a symmetry no clue together with its images. */
  readonly minimal: boolean;
  /** What `rate` says. These three are present when a level, a rating or a technique was asked for. */
  readonly rating?: number;
  readonly level?: Level;
  readonly hardest?: TechniqueId;
  /** With the other options, these two make the puzzle again. */
  readonly seed: string;
  readonly index: number;
}

/** The options of `generate`, and how many puzzles to make. */
export interface GenerateManyOptions extends GenerateOptions {
  /** How many puzzles, from `index` on; `Infinity` for no end. */
  readonly count: number;
}

const LARGEST_BATCH = 2048;
/** A batch grows until it takes about this long. */
const BATCH_MS = 1000;

function resultOf(order: Order, index: number, { draft, grade, shape = order.shape }: Verdict): Generated {
  const { seed } = order;
  const { cells, minimal } = draft;
  const puzzle = gridLike(shape, cells);
  const solution = gridLike(shape, draft.solution);
  const givens = countClues(cells);
  if (!grade) return { puzzle, solution, givens, minimal, seed, index };
  const { rating, hardest } = grade;
  return { puzzle, solution, givens, minimal, rating, level: levelOf(rating), hardest, seed, index };
}

function isForFullGrids({ clues, shape }: Order): boolean {
  return clues.min === shape.size ** 2;
}

function seek(order: Order, index: number, drawn: Quest | undefined): Verdict {
  if (order.isVariant && !isForFullGrids(order)) return makeVariant(order, index);
  const changes = new Random(order.seed, "changes", index);
  if (drawn) return climb(drawn.misses, new Judge(order), changes);
  const quest = new Quest(order, index);
  const { judge, solution } = quest;
  if (isForFullGrids(order)) return { draft: { solution, cells: [...solution], minimal: false }, distance: 0 };
  if (order.shape.size > LARGEST_SMALL_SIZE) return makeLarge(solution, judge, changes);
  drawAlone(quest);
  return quest.verdict ?? climb(quest.misses, judge, changes);
}

/** `drawn` is the puzzle's quest, if its draws were made in a batch. */
function makePuzzle(order: Order, index: number, drawn?: Quest): Generated {
  try {
    return resultOf(order, index, drawn?.verdict ?? seek(order, index, drawn));
  } catch (error) {
    if (!(error instanceof OutOfTime)) throw error;
    const seconds = (order.budget.timeoutMs as number) / 1000;
    throw new SudokuError("gave-up", `no puzzle met the order within ${seconds} s: it is very rare, or impossible`);
  }
}

/** The puzzles from `first` on, in order. Throws `gave-up` at the first whose time runs out. */
export function* makePuzzles(order: Order, first: number, count: number): Generator<Generated, void> {
  const isBatched = count > 1 && !order.isVariant && isClassic9(order.shape) && !isForFullGrids(order);
  // The draws are bounded, and a clock would charge each puzzle with the time of them all.
  const untimed = { ...order, budget: { ...order.budget, timeoutMs: Infinity } };
  const quests = isBatched ? Array.from({ length: count }, (_, at) => new Quest(untimed, first + at)) : [];
  if (isBatched) drawTogether(quests, untimed);
  for (let at = 0; at < count; at++) yield makePuzzle(order, first + at, quests[at]);
}

/** How many puzzles to make together next, after `count` took `elapsedMs`. */
export function nextBatchSize(count: number, elapsedMs: number): number {
  return Math.ceil(Math.min(LARGEST_BATCH, count * Math.max(16, count), (count * BATCH_MS) / elapsedMs));
}

function* inBatches(order: Order, first: number, total: number): Generator<Generated, void> {
  const end = Math.min(first + total, Number.MAX_SAFE_INTEGER + 1);
  for (let next = first, count = 1; next < end; ) {
    const batch = makePuzzles(order, next, count);
    let elapsedMs = 0;
    for (let left = count; left > 0; left--, next++) {
      const startedAt = performance.now();
      const { value } = batch.next();
      elapsedMs += performance.now() - startedAt;
      yield value as Generated;
    }
    count = Math.min(nextBatchSize(count, elapsedMs), end - next);
  }
}

function* inSections(sections: readonly Section[], first: number): Generator<Generated, void> {
  const shelf = new Shelf<Generated>();
  for (const { options, count } of sections) {
    const order = orderOf(options);
    try {
      for (let next = first, missing = count; missing > 0; next += missing, missing = count - shelf.count) {
        for (const made of inBatches(order, checkIndexes(next, missing), missing)) shelf.offer(labelOf(made), made);
      }
    } catch (error) {
      yield* shelf.take();
      throw error;
    }
    yield* shelf.take();
  }
}

/** Makes one puzzle to order. Throws `invalid-option` if the order is impossible, and `gave-up` if its time runs out. */
export function generate(options: GenerateOptions = {}): Generated {
  return makePuzzle(orderOf(options), wholeNumber("index", options.index ?? 0, 0));
}

/**
 * Gives what `generate` gives for each index in turn, several times faster for classic 9x9. Puzzles are made as they
 * are taken, so those before a `gave-up` are not lost.
 *
 * With several levels it gives a section for each, from its easiest puzzle to its hardest, and no solution twice.
 * Unless the options say otherwise, the givens then have a half-turn symmetry and are as many as in a magazine.
 */
export function generateMany(options: GenerateManyOptions | GenerateLevelsOptions): Generator<Generated, void> {
  if (hasSeveralLevels(options)) return inSections(sectionsOf(options), wholeNumber("index", options.index ?? 0, 0));
  const order = orderOf(options);
  const count = options.count === Infinity ? Infinity : wholeNumber("count", options.count, 0);
  return inBatches(order, checkIndexes(options.index ?? 0, count), count);
}
