// Drives assembly/kernels/dig.ts.

import { readCells } from "../../engine/classic/lines.js";
import { type NativeKernel, nativeKernel } from "../../engine/classic/native.js";
import * as layout from "../../engine/kernel/generated/dig.js";
import { borrower } from "../../engine/kernel/load.js";
import type { Orbit } from "../clue-symmetry.js";
import type { Dig } from "./draft.js";

const { ADDED, DESK, DESK_BYTES, ENDED, ORBIT_COUNT, ORBITS, OUTCOME, PARTNERS, SLOTS, TASK, TASKS } = layout;

/** A search takes a few rounds. The rare one that takes this many would keep all the other lanes waiting. */
const MOST_ROUNDS = 128;

const withKernel = borrower(layout.instantiate);

/** A supply of classic 9x9 puzzles to minimise, which may depend on how earlier ones came out. */
export interface DigStream<Task extends Dig> {
  /** `fillsLane` says that a lane would otherwise be idle. Undefined if there is none for now. */
  next(fillsLane: boolean): Task | undefined;
  /** Called in any order. The cells are undefined where a search stalled. */
  take(task: Task, cells: number[] | undefined): void;
}

function writeTask({ solution, orbits }: Dig, bytes: Uint8Array, start: number): void {
  bytes.set(solution, start);
  bytes[start + ORBIT_COUNT] = orbits.length;
  for (let at = 0; at < orbits.length; at++) bytes[start + ORBITS + at] = orbits[at][0];
}

/** Returns how many tasks have ended. */
function runRounds(kernel: layout.Kernel, desk: Uint8Array, native: NativeKernel | null): number {
  for (;;) {
    if (native) native.answer(desk);
    else kernel.answerQuestions();
    const ended = kernel.takeAnswers();
    if (ended > 0) return ended;
  }
}

/** Runs until the stream has no task and none is under way. `orbits` are all of the symmetry's. */
export function digInLanes<Task extends Dig>(
  stream: DigStream<Task>,
  orbits: readonly Orbit[],
  { mostRounds = MOST_ROUNDS, native = nativeKernel() ?? null } = {},
): void {
  withKernel((kernel) => {
    const { buffer } = kernel.memory;
    const bytes = new Uint8Array(buffer);
    const desk = new Uint8Array(buffer, DESK, DESK_BYTES);
    const [added, ended] = [ADDED, ENDED].map((list) => new Uint16Array(buffer, list, SLOTS));
    for (const orbit of orbits) {
      for (let at = 0; at < orbit.length; at++) bytes[PARTNERS + orbit[at]] = orbit[(at + 1) % orbit.length];
    }
    const lanes = native ? layout.MOST_LANES : layout.LANES;
    const tasks: Task[] = [];
    const free: number[] = [];
    kernel.start(lanes, mostRounds);
    for (let underWay = 0; ; ) {
      let count = 0;
      for (; underWay < SLOTS; underWay++) {
        const task = stream.next(underWay < lanes);
        if (!task) break;
        const slot = free.pop() ?? tasks.length;
        tasks[slot] = task;
        added[count++] = slot;
        writeTask(task, bytes, TASKS + slot * TASK);
      }
      if (underWay === 0) return;
      kernel.resume(count);
      for (const slot of ended.subarray(0, runRounds(kernel, desk, native))) {
        const start = TASKS + slot * TASK;
        stream.take(tasks[slot], bytes[start + OUTCOME] ? undefined : readCells(bytes, start, 0));
        free.push(slot);
        underWay--;
      }
    }
  });
}
