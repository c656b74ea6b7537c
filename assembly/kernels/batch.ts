// Counts the solutions of many puzzles in the 128 lanes. When no puzzle waits, idle lanes take work from busy ones.
//
// Which solution is found first depends on that sharing, and so on the rest of the batch. A solution is *repeatable*
// if one lane found it alone within PATIENCE rounds, or if it is the only one. When the caller asks for repeatable
// solutions, a puzzle that was shared too early to tell gets a second try, alone, which only looks for that solution.
// Sharing reaches every state at least as early as one lane would, so where it has found nothing there is no such try.
// native/lanes.c is its twin, and takes its constants from here.
//
//   SEARCH_END | INPUT: lines | SOLUTIONS: lines | COUNTS: f64 | OUTCOMES: bytes |     each CAPACITY long, by puzzle

import { DIGIT_WORDS } from "../lib/classic/record";
import { LINE, PACKED, PACKED_ZEROS, readPuzzle, TEXT_ZEROS, writeSolution } from "../lib/classic/text";
import { LANES, recordOf } from "../lib/lanes/planes";
import { NAKED_SWEEPS, SWEEPS_PER_ROUND } from "../lib/lanes/propagate";
import {
  backtrack,
  exhaustedCount,
  exhaustedLane,
  hasAlternative,
  reserve,
  runRound,
  SEARCH_END,
  STALLED,
  solvedCount,
  solvedLane,
  startLane,
  steal,
  stopLane,
} from "../lib/lanes/search";

export { LANES, LINE, NAKED_SWEEPS, PACKED, STALLED, SWEEPS_PER_ROUND };
export const CAPACITY: usize = 8192;

export const PATIENCE: u32 = 64;
/** A puzzle that uses more lane rounds than this, and than its solutions explain, is left to clause learning. */
export const STALL_ROUNDS: f64 = 4096;
export const ROUNDS_PER_SOLUTION: f64 = 16;
/** Work is sampled once in this many rounds. */
export const AUDIT_INTERVAL: u32 = 8;

/** A bit of an outcome, like STALLED: the solution is not repeatable. */
export const ARBITRARY: u8 = 1;

/** The caller's lines, at most 83 bytes apart. */
export const INPUT: usize = SEARCH_END;
/** By puzzle: a solution as a line, if there is one. */
export const SOLUTIONS: usize = INPUT + CAPACITY * (LINE + 2);
/** By puzzle: an f64. */
export const COUNTS: usize = SOLUTIONS + CAPACITY * LINE;
/** By puzzle: a byte. */
export const OUTCOMES: usize = COUNTS + CAPACITY * 8;
reserve(OUTCOMES + CAPACITY);

/** A puzzle under way. */
@unmanaged
class Search {
  found: f64 = 0;
  /** Rounds summed over its lanes, as far as the audits have seen. */
  work: f64 = 0;
  puzzle: usize = 0;
  firstRound: u32 = 0;
  lanes: u8 = 0;
  repeatable: bool = false;
  sharedEarly: bool = false;
  secondTry: bool = false;
}

const SEARCH_BYTES: usize = 32;
/** Lane i starts its puzzles in Search i. That is free, since no work is shared while a puzzle waits. */
const SEARCHES = memory.data(i32(LANES * SEARCH_BYTES), 64);
/** By lane: its Search, or null when idle. */
const SEARCH_OF_LANE = memory.data(i32(LANES) * 4, 64);

let total: usize = 0;
let next: usize = 0;
let stride: usize = 0;
let zeros: usize = 0;
let limit: f64 = 0;
let wantsRepeatable = false;
let rounds: u32 = 0;

function searchOf(lane: usize): Search | null {
  return load<Search | null>(lane * 4, SEARCH_OF_LANE);
}

function isEarly(search: Search): bool {
  return rounds - search.firstRound <= PATIENCE;
}

function begin(lane: usize, search: Search, puzzle: usize, secondTry: bool): void {
  search.found = 0;
  search.work = 0;
  search.puzzle = puzzle;
  search.firstRound = rounds;
  search.lanes = 1;
  search.repeatable = !wantsRepeatable;
  search.sharedEarly = false;
  search.secondTry = secondTry;
  store<Search>(lane * 4, search, SEARCH_OF_LANE);
  readPuzzle(recordOf(lane), DIGIT_WORDS, INPUT + puzzle * stride, zeros);
  startLane(lane);
}

function idle(lane: usize): void {
  store<usize>(lane * 4, 0, SEARCH_OF_LANE);
  stopLane(lane);
}

function beginNext(lane: usize): void {
  if (next < total) begin(lane, changetype<Search>(SEARCHES + lane * SEARCH_BYTES), next++, false);
  else idle(lane);
}

/** Ends a search in all its lanes, of which `lane` is one. */
function finish(lane: usize, search: Search, stalled: bool): void {
  if (search.lanes > 1) {
    for (let other: usize = 0; other < LANES; other++) if (searchOf(other) == search) idle(other);
  }
  if (!search.secondTry) {
    const arbitrary = !search.repeatable && (stalled || search.found > 1);
    store<f64>(COUNTS + search.puzzle * 8, search.found > limit ? limit : search.found);
    store<u8>(OUTCOMES + search.puzzle, (u8(arbitrary) * ARBITRARY) | (u8(stalled) * STALLED));
    if (arbitrary && search.sharedEarly && search.found > 0) {
      begin(lane, search, search.puzzle, true);
      return;
    }
  } else if (search.repeatable) {
    store<u8>(OUTCOMES + search.puzzle, load<u8>(OUTCOMES + search.puzzle) & ~ARBITRARY);
  }
  beginNext(lane);
}

/** A lane has searched all that it held. */
function leave(lane: usize, search: Search): void {
  if (search.lanes == 1) finish(lane, search, false);
  else {
    search.lanes--;
    idle(lane);
  }
}

function takeSolution(lane: usize, search: Search): void {
  search.found += 1;
  if (search.found == 1) {
    const line = SOLUTIONS + search.puzzle * min(stride, LINE);
    writeSolution(recordOf(lane), DIGIT_WORDS, line, zeros);
    if (stride != PACKED) store<u8>(line, 0x0a, LINE - 1);
    if (!search.sharedEarly && isEarly(search)) search.repeatable = true;
  }
  // Even with a limit of 1, a solution that is not yet repeatable may still turn out to be the only one.
  const enough = search.found >= limit && (search.repeatable || search.found > 1);
  if (enough || search.secondTry) finish(lane, search, false);
  else if (!backtrack(lane)) leave(lane, search);
}

function audit(): void {
  for (let lane: usize = 0; lane < LANES; lane++) {
    const search = searchOf(lane);
    if (!search) continue;
    search.work += AUDIT_INTERVAL;
    // However many lanes are on a sparse grid, each needs some fifty rounds to get down to a solution.
    if (isEarly(search)) continue;
    const stalled = search.work > STALL_ROUNDS + ROUNDS_PER_SOLUTION * search.found;
    if (stalled || search.secondTry) finish(lane, search, stalled);
  }
}

function canShare(lane: usize): bool {
  const search = searchOf(lane);
  return search != null && !search.secondTry && hasAlternative(lane);
}

/** Pairs idle lanes with busy ones; false when all are idle. */
function shareWork(): bool {
  let busy = false;
  let victim: usize = 0;
  for (let thief: usize = 0; thief < LANES; thief++) {
    if (searchOf(thief)) {
      busy = true;
      continue;
    }
    while (victim < LANES && !canShare(victim)) victim++;
    if (victim == LANES) continue;
    const search = changetype<Search>(searchOf(victim));
    if (isEarly(search)) search.sharedEarly = true;
    search.lanes++;
    store<Search>(thief * 4, search, SEARCH_OF_LANE);
    steal(thief, victim++);
  }
  return busy;
}

/** Starts on the lines at INPUT. With a stride of PACKED they are packed digits, and so are the solutions. */
export function start(puzzles: usize, lineStride: usize, solutionLimit: f64, repeatable: bool): void {
  total = puzzles;
  next = 0;
  stride = lineStride;
  zeros = stride == PACKED ? PACKED_ZEROS : TEXT_ZEROS;
  limit = solutionLimit;
  wantsRepeatable = repeatable;
  rounds = 0;
  for (let lane: usize = 0; lane < LANES; lane++) beginNext(lane);
}

/** Runs one round; false when the batch is finished. V8 can switch to optimised code only between calls. */
export function round(): bool {
  runRound();
  rounds++;
  // Exhausted lanes go first: a solution can end, and restart, a search that other lanes of either list were in.
  for (let index: usize = 0; index < exhaustedCount; index++) {
    const lane = exhaustedLane(index);
    leave(lane, changetype<Search>(searchOf(lane)));
  }
  for (let index: usize = 0; index < solvedCount; index++) {
    const lane = solvedLane(index);
    const search = searchOf(lane);
    if (search) takeSolution(lane, search);
  }
  if (rounds % AUDIT_INTERVAL == 0) audit();
  return next < total || shareWork();
}

/** Solutions so far, in a batch of one puzzle. */
export function foundSoFar(): f64 {
  return changetype<Search>(SEARCHES).found;
}
