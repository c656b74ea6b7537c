// Fills an empty grid by ejection search. The grid is partial and never holds a clash. Each step takes a need that is
// not met (a cell without a digit, or a digit missing from a house) and meets it by the placement that throws out the
// fewest others.

import type { Geometry } from "../../core/geometry.js";
import type { Random } from "../../core/random.js";

/** A placement that throws out two others or more loses ground, and is made only once in this many offers. */
const SETBACK_ODDS = 50;
const FORBIDDEN = 99;

/** Needs are numbered: first the cells, then `cellCount + house * size + digit - 1`. */
class Filling {
  readonly cells: number[];
  /** By need: the cell that meets it, or -1. */
  private readonly holders: Int32Array;
  private readonly unmet: number[];
  private readonly placeInUnmet: Int32Array;
  /** By cell: the step until which it may not be thrown out, so that a move is not undone at once. */
  private readonly safeUntil: Int32Array;
  private readonly bestPlaces: Int32Array;
  private step = 0;

  constructor(
    private readonly geometry: Geometry,
    private readonly random: Random,
  ) {
    const { size, cellCount, houses } = geometry;
    this.cells = new Array<number>(cellCount).fill(0);
    this.holders = new Int32Array(cellCount + houses.length * size).fill(-1);
    this.unmet = [...this.holders.keys()];
    this.placeInUnmet = Int32Array.from(this.unmet);
    this.safeUntil = new Int32Array(cellCount);
    this.bestPlaces = new Int32Array(size);
  }

  run(): void {
    for (; this.unmet.length > 0; this.step++) this.meet(this.unmet[this.random.below(this.unmet.length)]);
  }

  private meet(need: number): void {
    const { size, cellCount, houses } = this.geometry;
    const house = need < cellCount ? undefined : houses[Math.floor((need - cellCount) / size)].cells;
    const digit = ((need - cellCount) % size) + 1;
    let fewest = FORBIDDEN;
    let ties = 0;
    for (let place = 0; place < size; place++) {
      const cost = house ? this.cost(house[place], digit) : this.cost(need, place + 1);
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

  private needOf(house: number, digit: number): number {
    return this.geometry.cellCount + house * this.geometry.size + digit - 1;
  }

  /** How many cells the placement would empty. */
  private cost(cell: number, digit: number): number {
    if (this.safeUntil[cell] > this.step) return FORBIDDEN;
    let cost = this.cells[cell] === 0 ? 0 : 1;
    let previous = -1;
    let beforePrevious = -1;
    for (const house of this.geometry.housesOfCell[cell]) {
      const holder = this.holders[this.needOf(house, digit)];
      if (holder < 0 || holder === previous || holder === beforePrevious) continue;
      if (this.safeUntil[holder] > this.step) return FORBIDDEN;
      beforePrevious = previous;
      previous = holder;
      cost++;
    }
    return cost;
  }

  private place(cell: number, digit: number): void {
    if (this.cells[cell] !== 0) this.empty(cell);
    for (const house of this.geometry.housesOfCell[cell]) {
      const need = this.needOf(house, digit);
      if (this.holders[need] >= 0) this.empty(this.holders[need]);
      this.hold(need, cell);
    }
    this.hold(cell, cell);
    this.cells[cell] = digit;
    this.safeUntil[cell] = this.step + 2 + this.random.below(3);
  }

  private empty(cell: number): void {
    for (const house of this.geometry.housesOfCell[cell]) this.release(this.needOf(house, this.cells[cell]));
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

/** The cells of a full grid. They are random, but not evenly so. */
export function fillByEjection(geometry: Geometry, random: Random): number[] {
  const filling = new Filling(geometry, random);
  filling.run();
  return filling.cells;
}
