import { setTimeout } from "node:timers/promises";
import { SudokuError } from "../../dist/core/errors.js";

export async function doubleSlowly(number) {
  if (number < 0) throw new SudokuError("gave-up", "negative");
  await setTimeout(number);
  return 2 * number;
}
