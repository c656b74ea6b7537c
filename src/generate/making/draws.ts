// A puzzle is first sought among fresh minimal puzzles of one full grid. The first of its draws that meets the order
// counts, so making some ahead of need changes nothing.

import { Random } from "../../core/random.js";
import { randomGrid } from "../../engine/sampling/random-grid.js";
import type { Order } from "../order.js";
import { digAll, draftOf } from "./dig.js";
import { type DigStream, digInLanes } from "./dig-lanes.js";
import { Judge, type Verdict } from "./distance.js";
import { type Dig, type Draft, freshDig } from "./draft.js";
import type { Miss } from "./near-misses.js";
import { isWorthJudging } from "./screen.js";

/** Puzzles that are drawn from one grid before near misses are improved. They meet nearly every common order. */
const DRAWS = 128;
/** Where lanes would idle, a quest has up to this many draws under way. */
const MOST_AHEAD = 16;

/** The making of one puzzle. */
export class Quest {
  readonly solution: readonly number[];
  readonly judge: Judge;
  readonly misses: Miss[] = [];
  verdict: Verdict | undefined = undefined;
  drawn = 0;
  judged = 0;
  /** By number: the draws that wait for an earlier one. A verdict empties it. */
  private readonly early: (Draft | undefined)[] = [];
  /** For the draws alone. */
  private readonly random: Random;

  constructor(order: Order, index: number) {
    this.random = new Random(order.seed, "puzzle", index);
    this.solution = randomGrid(order.shape, this.random).cells;
    this.judge = new Judge(order);
  }

  get mayDraw(): boolean {
    return !this.verdict && this.drawn < DRAWS;
  }

  draw(): Dig {
    this.drawn++;
    return freshDig(this.judge.order, this.random, this.solution);
  }

  /** Takes draws in any order, and judges them in their own. */
  offer(number: number, dug: Draft): void {
    this.early[number] = dug;
    for (let core = this.early[this.judged]; core; core = this.early[this.judged]) {
      this.early[this.judged++] = undefined;
      this.consider(core);
    }
  }

  private consider(core: Draft): void {
    if (!isWorthJudging(core.cells, this.judge.order)) return;
    const verdict = this.judge.judge(core);
    if (verdict.distance > 0) this.misses.push({ core, distance: verdict.distance });
    else {
      this.verdict = verdict;
      // The quest lives as long as its batch.
      this.misses.length = 0;
      this.early.length = 0;
    }
  }
}

export function drawAlone(quest: Quest): void {
  const { order, budget } = quest.judge;
  while (quest.mayDraw) quest.offer(quest.drawn, digAll([quest.draw()], order, budget)[0]);
}

interface Draw extends Dig {
  readonly quest: Quest;
  readonly number: number;
}

/** Hands out a draw of each quest that has none under way, and draws ahead only to fill the lanes. */
class Draws implements DigStream<Draw> {
  private readonly ready: Quest[];
  /** Those that have missed at least once, in turn. Some may have ended. */
  private readonly unlucky: Quest[] = [];

  constructor(quests: readonly Quest[]) {
    this.ready = [...quests];
  }

  next(fillsLane: boolean): Draw | undefined {
    const quest = this.ready.pop() ?? (fillsLane ? this.nextUnlucky() : undefined);
    return quest && { quest, number: quest.drawn, solution: quest.solution, orbits: quest.draw().orbits };
  }

  private nextUnlucky(): Quest | undefined {
    for (let left = this.unlucky.length; left > 0; left--) {
      const quest = this.unlucky.shift() as Quest;
      if (!quest.mayDraw) continue;
      this.unlucky.push(quest);
      if (quest.drawn - quest.judged < MOST_AHEAD) return quest;
    }
    return undefined;
  }

  take(draw: Draw, cells: number[] | undefined): void {
    const { quest, number } = draw;
    if (quest.verdict) return;
    quest.offer(number, draftOf(draw, cells, quest.judge.order, quest.judge.budget));
    if (!quest.mayDraw) return;
    if (number === 0) this.unlucky.push(quest);
    if (quest.judged === quest.drawn) this.ready.push(quest);
  }
}

/** What `drawAlone` does for each quest of a classic 9x9 order, side by side in the lanes. */
export function drawTogether(quests: readonly Quest[], order: Order): void {
  digInLanes(new Draws(quests), order.orbits);
}
