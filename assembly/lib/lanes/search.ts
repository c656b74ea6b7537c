// One depth-first search in each lane. A job fills a lane's record and calls `startLane`; after each `runRound` it
// attends to the lanes that solved or ran out. A lane's search depends on nothing but the record that it started from.
//
// Lanes in the same situation are handled together, from a bit mask, because asking each lane in turn what happened
// to it is a mispredicted branch for every other lane.
//
//   | planes | records | tables | stacks: depth 0, lanes 0 to 127 | depth 1 ... | the job's own buffers
//                               ^ STACKS                                        ^ SEARCH_END

import { chooseSpot, split } from "../classic/branch";
import { copyRecord, DIGIT_WORDS, RECORD } from "../classic/record";
import { rowRepeats } from "../classic/rows";
import { chooseInPlanes, chooseNothing, chosenSpot } from "./choose";
import { COMPLETE, CONSISTENT, HAS_SINGLES, LANES, recordOf } from "./planes";
import { propagate } from "./propagate";
import { planesToRecords, recordsToPlanes } from "./transpose";

/** A bit of every job's outcome: the search ran too long, and is left to clause learning. */
export const STALLED: u8 = 2;

/** With fewer lanes to split, choosing for each is quicker than choosing in the planes. The choice is the same. */
const FEWEST_FOR_PLANES: u64 = 16;

/** Every split fixes a cell, so a stack never holds more frames than this. */
const MAX_DEPTH: usize = 81;
/** By depth and lane: an alternative that waits. Shallow frames, the busy ones, lie close together. */
const STACKS = (__heap_base + 63) & ~63;
/** The first address that a job may use for its own buffers. */
export const SEARCH_END = STACKS + MAX_DEPTH * LANES * RECORD;

/** By lane: its frames are those from BOTTOM up to TOP. */
const TOP = memory.data(i32(LANES), 64);
const BOTTOM = memory.data(i32(LANES), 64);

/** A plane: the lane is searching. */
const BUSY = memory.data(16, 16);

/** Lane numbers as bytes: those that hold a solution, and those with nothing left to try. */
const SOLVED = memory.data(i32(LANES), 64);
const EXHAUSTED = memory.data(i32(LANES), 64);
export let solvedCount: usize = 0;
export let exhaustedCount: usize = 0;

/** A lane whose record is a solution. The job must `backtrack`, stop or start it. */
export function solvedLane(index: usize): usize {
  return load<u8>(index, SOLVED);
}

/** A lane whose search has ended. The job must stop or start it. */
export function exhaustedLane(index: usize): usize {
  return load<u8>(index, EXHAUSTED);
}

/** Grows the memory to hold every address below `end`. */
export function reserve(end: usize): void {
  const missing = i32((end + 0xffff) >> 16) - memory.size();
  if (missing > 0) memory.grow(missing);
}

function frame(lane: usize, depth: usize): usize {
  return STACKS + (depth * LANES + lane) * RECORD;
}

/** Begins a search from the lane's record. */
export function startLane(lane: usize): void {
  store<u8>(lane, 0, TOP);
  store<u8>(lane, 0, BOTTOM);
  store<u8>(lane >> 3, load<u8>(lane >> 3, BUSY) | (1 << u8(lane & 7)), BUSY);
}

export function stopLane(lane: usize): void {
  store<u8>(lane >> 3, load<u8>(lane >> 3, BUSY) & ~(1 << u8(lane & 7)), BUSY);
}

export function hasAlternative(lane: usize): bool {
  return load<u8>(lane, TOP) > load<u8>(lane, BOTTOM);
}

/** Moves on to the lane's latest alternative; false if there is none. */
export function backtrack(lane: usize): bool {
  if (!hasAlternative(lane)) return false;
  const top = load<u8>(lane, TOP) - 1;
  store<u8>(lane, top, TOP);
  copyRecord(recordOf(lane), frame(lane, top));
  return true;
}

/** Starts an idle lane on a busy one's oldest alternative, which promises the most work. */
export function steal(thief: usize, victim: usize): void {
  const bottom = load<u8>(victim, BOTTOM);
  store<u8>(victim, bottom + 1, BOTTOM);
  copyRecord(recordOf(thief), frame(victim, bottom));
  startLane(thief);
}

/** A complete record has valid boxes and columns, but its last sweep may have put a digit twice in a row. */
function hasValidRows(record: usize): bool {
  // The 27 words, four at a time. The last four overlap the ones before, so as to leave out the padding.
  let repeats = rowRepeats(v128.load(record + 92));
  for (let at = record; at < record + 96; at += 32) {
    repeats = v128.or(repeats, v128.or(rowRepeats(v128.load(at)), rowRepeats(v128.load(at + 16))));
  }
  return !v128.any_true(repeats);
}

function splitLane(lane: usize): void {
  const record = recordOf(lane);
  const top = load<u8>(lane, TOP);
  const alternative = frame(lane, top);
  store<u8>(lane, top + 1, TOP);
  copyRecord(alternative, record);
  const chosen = chosenSpot(record);
  split(record, alternative, DIGIT_WORDS, chosen >= 0 ? chosen : chooseSpot(record, DIGIT_WORDS));
}

/** Of the 64 lanes from `first`. */
function stuckLanes(first: usize): u64 {
  const alive = load<u64>(first >> 3, BUSY) & load<u64>(first >> 3, CONSISTENT);
  return alive & ~load<u64>(first >> 3, COMPLETE) & ~load<u64>(first >> 3, HAS_SINGLES);
}

/** Acts on the report for the 64 lanes from `first`. */
function advance(first: usize): void {
  const busy = load<u64>(first >> 3, BUSY);
  const alive = busy & load<u64>(first >> 3, CONSISTENT);
  const complete = alive & load<u64>(first >> 3, COMPLETE);
  let dead = busy & ~alive;
  for (let rest = stuckLanes(first); rest; rest &= rest - 1) {
    splitLane(first + usize(ctz(rest)));
  }
  for (let rest = complete; rest; rest &= rest - 1) {
    const lane = first + usize(ctz(rest));
    if (hasValidRows(recordOf(lane))) store<u8>(solvedCount++, lane, SOLVED);
    else dead |= rest & -rest;
  }
  for (; dead; dead &= dead - 1) {
    const lane = first + usize(ctz(dead));
    if (!backtrack(lane)) store<u8>(exhaustedCount++, lane, EXHAUSTED);
  }
}

/** Propagates in every lane, then lets each split or backtrack. */
export function runRound(): void {
  recordsToPlanes();
  propagate();
  if (popcnt(stuckLanes(0)) + popcnt(stuckLanes(64)) >= FEWEST_FOR_PLANES) chooseInPlanes();
  else chooseNothing();
  planesToRecords();
  solvedCount = 0;
  exhaustedCount = 0;
  for (let first: usize = 0; first < LANES; first += 64) advance(first);
}
