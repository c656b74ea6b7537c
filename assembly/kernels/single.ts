// Depth-first search on one puzzle, for callers that have only one. All that it knows lies between DEPTH and the top
// of its stack, so a caller can suspend a search by copying those bytes.
//
//   DEPTH | STACK: state 0 | state 1 | ...      a state is nine vectors, one a digit: | band 0 | band 1 | band 2 | 0 |

import { chooseSpot, split } from "../lib/classic/branch";
import { isPlain, readPuzzle, writeSolution } from "../lib/classic/text";
import { COMPLETE, DIGIT_VECTOR, propagate, STATE, STUCK } from "../lib/single/propagate";

export { DIGIT_VECTOR, STATE };

/** The caller's puzzle, as 81 characters. */
export const INPUT = memory.data(96, 16);
/** The first solution of the last `search`, as 81 characters. */
export const SOLUTION = memory.data(96, 16);
/** A word: how many states wait on the stack. Every split fixes one of 81 cells. */
export const DEPTH = memory.data(16 + 82 * i32(STATE), 16);
export const STACK = DEPTH + 16;
/** A word: how many states the last `search` propagated. */
export const STEPS = memory.data(4, 4);

/** So far down, one more split costs no more than the sweeps that might avoid it, and less if there are many solutions. */
const HASTY_DEPTH: u32 = 2;

export function isInputPlain(): bool {
  return isPlain(INPUT);
}

/** Makes the puzzle at INPUT the only state on the stack. The caller may then strike candidates from it. */
export function start(): void {
  readPuzzle(STACK, DIGIT_VECTOR, INPUT);
  store<u32>(DEPTH, 1);
}

/** Carries on until it has `limit` more solutions, the stack is empty or the steps are spent; returns how many. */
export function search(limit: i32, maxSteps: i32): i32 {
  let depth = load<u32>(DEPTH);
  let found = 0;
  let steps = 0;
  for (; depth && found < limit && steps < maxSteps; steps++) {
    const state = STACK + usize(depth - 1) * STATE;
    const outcome = propagate(state, depth >= HASTY_DEPTH);
    if (outcome == STUCK) {
      for (let at = state; at < state + STATE; at += DIGIT_VECTOR) v128.store(at, v128.load(at), STATE);
      split(state + STATE, state, DIGIT_VECTOR, chooseSpot(state, DIGIT_VECTOR));
      depth++;
      continue;
    }
    if (outcome == COMPLETE && found++ == 0) writeSolution(state, DIGIT_VECTOR, SOLUTION);
    depth--;
  }
  store<u32>(DEPTH, depth);
  store<i32>(STEPS, steps);
  return found;
}
