// Fills an empty or nearly empty grid by ejection search. The grid is partial and never holds a clash. Each step takes a need that is
// not met (a cell without a digit, or a digit missing from a house) and meets it by the placement that throws out the
// fewest others.

import { type Geometry, geometryOf } from "../../core/geometry.js";
import type { Grid } from "../../core/grid.js";
import type { Random } from "../../core/random.js";
import { houseTableOf } from "../general/houses.js";

/** A placement that throws out two others or more loses ground, and is made only once in this many offers. */
const SETBACK_ODDS = 50;
const FORBIDDEN = 99;
const FOREVER = 2 ** 30 - 1;

/**
 * A search that keeps a puzzle's givens, which must not clash, and ignores its candidates. The grids it reaches are
 * random, but not evenly so. Needs are numbered: first the cells, then `cellCount + house * size + digit - 1`.
 */
export class Filling {
  readonly cells: number[];
  private readonly geometry: Geometry;
  /** By cell, `stride` apart: for each of its houses, the number of the need for digit 1 there, less 1; then -1. */
  private readonly bases: number[];
  private readonly stride: number;
  /** By need: the cell that meets it, or -1. */
  private readonly holders: number[];
  private readonly unmet: number[];
  private readonly placeInUnmet: number[];
  /** By cell: the step until which it may not be thrown out, so that a move is not undone at once. */
  private readonly safeUntil: number[];
  private readonly bestPlaces: number[];
  private step = 0;

  constructor(
    puzzle: Grid,
    private readonly random: Random,
  ) {
    this.geometry = geometryOf(puzzle);
    const { size, cellCount, houses } = this.geometry;
    const table = houseTableOf(this.geometry);
    this.stride = table.length / cellCount;
    this.bases = Array.from(table, (house) => (house < 0 ? -1 : cellCount + house * size - 1));
    this.cells = new Array<number>(cellCount).fill(0);
    this.holders = new Array<number>(cellCount + houses.length * size).fill(-1);
    this.unmet = this.holders.map((_, need) => need);
    this.placeInUnmet = [...this.unmet];
    this.safeUntil = [...this.cells];
    this.bestPlaces = new Array<number>(size).fill(0);
    puzzle.cells.forEach((digit, cell) => {
      if (digit === 0) return;
      this.place(cell, digit);
      this.safeUntil[cell] = FOREVER;
    });
  }

  /** Takes up to `steps` steps; true once the grid is full. */
  run(steps: number): boolean {
    for (const end = this.step + steps; this.unmet.length > 0 && this.step < end; this.step++) {
      this.meet(this.unmet[this.random.below(this.unmet.length)]);
    }
    return this.unmet.length === 0;
  }

  private meet(need: number): void {
    const { size, cellCount, houses } = this.geometry;
    const house = need < cellCount ? undefined : houses[Math.floor((need - cellCount) / size)].cells;
    const digit = house ? ((need - cellCount) % size) + 1 : 0;
    let fewest = FORBIDDEN;
    let ties = 0;
    for (let place = 0; place < size; place++) {
      const cost = this.cost(house ? house[place] : need, house ? digit : place + 1, fewest);
      if (cost > fewest) continue;
      if (cost < fewest) ties = 0;
      fewest = cost;
      this.bestPlaces[ties++] = place;
    }
    if (fewest === FORBIDDEN || (fewest > 1 && this.random.below(SETBACK_ODDS) !== 0)) return;
    const place = this.bestPlaces[this.random.below(ties)];
    if (house) this.place(house[place], digit);
    else this.place(need, place + 1);
  }

  /** How many cells the placement would empty, or some number above `most`. */
  private cost(cell: number, digit: number, most: number): number {
    const { bases, holders, safeUntil, step } = this;
    if (safeUntil[cell] > step) return FORBIDDEN;
    let cost = this.cells[cell] === 0 ? 0 : 1;
    let previous = -1;
    let beforePrevious = -1;
    for (let slot = cell * this.stride; bases[slot] >= 0; slot++) {
      const holder = holders[bases[slot] + digit];
      if (holder < 0 || holder === previous || holder === beforePrevious) continue;
      if (++cost > most || safeUntil[holder] > step) return FORBIDDEN;
      beforePrevious = previous;
      previous = holder;
    }
    return cost;
  }

  private place(cell: number, digit: number): void {
    if (this.cells[cell] !== 0) this.empty(cell);
    for (let slot = cell * this.stride; this.bases[slot] >= 0; slot++) {
      const need = this.bases[slot] + digit;
      if (this.holders[need] >= 0) this.empty(this.holders[need]);
      this.hold(need, cell);
    }
    this.hold(cell, cell);
    this.cells[cell] = digit;
    this.safeUntil[cell] = this.step + 2 + this.random.below(3);
  }

  private empty(cell: number): void {
    for (let slot = cell * this.stride; this.bases[slot] >= 0; slot++)
      this.release(this.bases[slot] + this.cells[cell]);
    this.release(cell);
    this.cells[cell] = 0;
  }

  private hold(need: number, cell: number): void {
    this.holders[need] = cell;
    const last = this.unmet.pop() as number;
    if (last === need) return;
    this.unmet[this.placeInUnmet[need]] = last;
    this.placeInUnmet[last] = this.placeInUnmet[need];
  }

  private release(need: number): void {
    this.holders[need] = -1;
    this.placeInUnmet[need] = this.unmet.push(need) - 1;
  }
}
