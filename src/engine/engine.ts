import type { Budget } from "../core/budget.js";
import type { Grid } from "../core/grid.js";

/** What a search found before it stopped. */
export interface Tally {
  readonly count: number;
  /** The cells of one solution, whenever `count` is above 0. The same one on every run. */
  readonly first: number[] | undefined;
  /** `exhausted`: there are no others. `limit`: `count` is the limit. `budget`: it gave up. */
  readonly stop: "exhausted" | "limit" | "budget";
}

/** A complete solver. It takes a checked grid, whose givens may clash, and honours its candidates. */
export interface Engine {
  count(puzzle: Grid, limit: number, budget: Budget): Tally;
  /** Each solution once, as a new array. Several listings may be open at a time. */
  list(puzzle: Grid, budget: Budget): Generator<number[], "exhausted" | "budget">;
}

/** Counts by listing, for engines that have no quicker way. */
export function tallyListing(listing: ReturnType<Engine["list"]>, limit: number): Tally {
  let first: number[] | undefined;
  for (let count = 0; count < limit; count++) {
    const next = listing.next();
    if (next.done) return { count, first, stop: next.value };
    first ??= next.value;
  }
  listing.return("exhausted");
  return { count: limit, first, stop: "limit" };
}
