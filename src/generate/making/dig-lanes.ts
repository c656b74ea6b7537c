// Drives assembly/kernels/dig.ts.

import { nativeKernel } from "../../engine/classic/native.js";
import {
  CAPACITY,
  DESK,
  DESK_BYTES,
  instantiate,
  type Kernel,
  LANES,
  MOST_LANES,
  ORBIT_COUNT,
  ORBITS,
  OUTCOME,
  PARTNERS,
  TASK,
  TASKS,
} from "../../engine/kernel/generated/dig.js";
import type { Orbit } from "../clue-symmetry.js";
import type { Dig } from "./draft.js";

/** A search takes a few rounds. The rare one that takes this many would keep all the other lanes waiting. */
const MOST_ROUNDS = 128;

let kernel: Kernel | undefined;

function writeTask({ solution, orbits }: Dig, bytes: Uint8Array, start: number): void {
  for (let cell = 0; cell < 81; cell++) bytes[start + cell] = solution[cell];
  bytes[start + ORBIT_COUNT] = orbits.length;
  for (let at = 0; at < orbits.length; at++) bytes[start + ORBITS + at] = orbits[at][0];
}

function readTask({ solution }: Dig, bytes: Uint8Array, start: number): number[] {
  const cells = solution.slice();
  for (let cell = 0; cell < 81; cell++) cells[cell] = bytes[start + cell];
  return cells;
}

/** The cells of each minimal classic 9x9 puzzle; undefined where a search stalled. `orbits` are all of the symmetry's. */
export function digInLanes(
  digs: readonly Dig[],
  orbits: readonly Orbit[],
  mostRounds = MOST_ROUNDS,
  native = nativeKernel() ?? null,
): (number[] | undefined)[] {
  kernel ??= instantiate();
  const bytes = new Uint8Array(kernel.memory.buffer);
  const desk = bytes.subarray(DESK, DESK + DESK_BYTES);
  const answer = native ? () => native.answer(desk) : kernel.answerQuestions;
  for (const orbit of orbits) {
    for (let at = 0; at < orbit.length; at++) bytes[PARTNERS + orbit[at]] = orbit[(at + 1) % orbit.length];
  }
  const results: (number[] | undefined)[] = [];
  for (let first = 0; first < digs.length; first += CAPACITY) {
    const part = digs.slice(first, first + CAPACITY);
    for (let at = 0; at < part.length; at++) writeTask(part[at], bytes, TASKS + at * TASK);
    kernel.start(part.length, native ? MOST_LANES : LANES, mostRounds);
    do answer();
    while (kernel.takeAnswers());
    for (let at = 0, start = TASKS; at < part.length; at++, start += TASK) {
      results.push(bytes[start + OUTCOME] ? undefined : readTask(part[at], bytes, start));
    }
  }
  return results;
}
