import type { Rules } from "../../src/core/shape.js";
import { LEVELS, type Level } from "../../src/logic/levels.js";

/** What the player asks the generator for. */
export interface Order {
  readonly size: number;
  readonly rules: Rules;
  readonly level: Level;
}

/** A 4x4 is too small to need more than singles. */
export function levelsFor({ size }: Order): readonly Level[] {
  return size === 4 ? ["easy"] : LEVELS;
}
