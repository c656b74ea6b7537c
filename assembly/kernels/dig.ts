// Minimises many puzzles at once, one in each lane. A lane tries its puzzle's orbits of clues in the caller's order. An
// orbit may go unless, without it, some solution differs from the known one in one of its cells; each cell is one
// question, with the known digit barred. Only the answers count, so the result is that of any other solver.
//
//   byte   0                                81             82                          163
//   task   | digits; 0 for a dropped clue   | ORBIT_COUNT  | ORBITS: one cell of each  | OUTCOME |
//   dig    | a Dig | DIGIT_SETS: each digit's cells as a set |

import { eliminate } from "../lib/classic/branch";
import { or3 } from "../lib/classic/logic";
import { ALL_CELLS, DIGIT_WORDS } from "../lib/classic/record";
import { nextBand, rowsOf } from "../lib/classic/rows";
import { PACKED_ZEROS, readPuzzle } from "../lib/classic/text";
import { ask, MOST_LANES, REFUTED, SOLVED } from "../lib/lanes/questions";
import { reserve, SEARCH_END, STALLED } from "../lib/lanes/search";

export { LANES } from "../lib/lanes/planes";
export { answerQuestions, DESK, DESK_BYTES, MOST_LANES } from "../lib/lanes/questions";

/** Tasks have slots, which the caller hands out. */
export const SLOTS: usize = 512;
export const TASK: usize = 164;
export const ORBIT_COUNT: usize = 81;
export const ORBITS: usize = 82;
/** If it is not 0, the search stalled and the digits mean nothing. */
export const OUTCOME: usize = 163;

export const TASKS: usize = SEARCH_END;
reserve(TASKS + SLOTS * TASK);

/** Lists of slots, as 16-bit numbers: the tasks that the caller has added, and those that have ended since. */
export const ADDED = memory.data(2 * i32(SLOTS), 2);
export const ENDED = memory.data(2 * i32(SLOTS), 2);

/** By cell: the next cell of its orbit, in a cycle. The caller fills it. */
export const PARTNERS = memory.data(96, 16);

// A set of cells is a vector with a word for each band, and zero in the fourth.
const SET: usize = 16;
/** By cell: itself, and the other cells of its row, its column and its box. */
const CELL_SETS = memory.data(81 * 4 * i32(SET), 64);
/** By cell: its orbit. */
const ORBIT_SETS = memory.data(81 * i32(SET), 64);
const FIRST_ROW = memory.data<u32>([0o777]);
const BOX_STARTS = memory.data<u32>([0o111]);

function addCell(set: usize, cell: usize): void {
  const word = set + (cell / 27) * 4;
  store<u32>(word, load<u32>(word) | (1 << u32(cell % 27)));
}

for (let a: usize = 0; a < 81; a++) {
  for (let b: usize = 0; b < 81; b++) {
    const sets = CELL_SETS + a * 4 * SET;
    if (a == b) addCell(sets, b);
    if (a != b && a / 9 == b / 9) addCell(sets + SET, b);
    if (a != b && a % 9 == b % 9) addCell(sets + 2 * SET, b);
    if (a != b && a / 27 == b / 27 && (a % 9) / 3 == (b % 9) / 3) addCell(sets + 3 * SET, b);
  }
}

function cellSet(cell: usize, which: usize): v128 {
  return v128.load(cell * 4 * SET + which * SET, CELL_SETS);
}

/** What a lane is working on. */
@unmanaged
class Dig {
  /** The clues, apart from the cells of the orbit on trial that are still in doubt. */
  clues: v128 = i32x4.splat(0);
  /** Its address; 0 in an idle lane. */
  task: usize = 0;
  /** The index of the orbit on trial, and the cell of it that is being searched. */
  orbit: usize = 0;
  cell: usize = 0;
  /** The round in which that search began. */
  since: u32 = 0;
}

const DIGIT_SETS: usize = 32;
const DIG_BYTES: usize = DIGIT_SETS + 9 * SET;
const DIGS = memory.data(i32(MOST_LANES * DIG_BYTES), 64);

let lanes: usize = 0;
let next: usize = 0;
let added: usize = 0;
let ended: usize = 0;
let busy: usize = 0;
let rounds: u32 = 0;
let patience: u32 = 0;

function digOf(lane: usize): Dig {
  return changetype<Dig>(DIGS + lane * DIG_BYTES);
}

function digitSet(dig: Dig, digit: usize): v128 {
  return v128.load(changetype<usize>(dig) + digit * SET, DIGIT_SETS);
}

function digitAt(dig: Dig, cell: usize): usize {
  return usize(load<u8>(dig.task + cell)) - 1;
}

function leaderOf(dig: Dig): usize {
  return load<u8>(dig.task + dig.orbit, ORBITS);
}

function orbitOf(cell: usize): v128 {
  return v128.load(cell * SET, ORBIT_SETS);
}

function listOrbit(leader: usize): void {
  let cells = cellSet(leader, 0);
  for (let cell: usize = load<u8>(leader, PARTNERS); cell != leader; cell = load<u8>(cell, PARTNERS)) {
    cells = v128.or(cells, cellSet(cell, 0));
  }
  v128.store(leader * SET, cells, ORBIT_SETS);
}

function sees(seen: v128, dig: Dig, digit: usize): i32 {
  return i32(v128.any_true(v128.and(seen, digitSet(dig, digit))));
}

function isNakedSingle(dig: Dig, cell: usize): bool {
  const seen = v128.and(or3(cellSet(cell, 1), cellSet(cell, 2), cellSet(cell, 3)), dig.clues);
  const lower = sees(seen, dig, 0) + sees(seen, dig, 1) + sees(seen, dig, 2) + sees(seen, dig, 3) + sees(seen, dig, 4);
  return lower + sees(seen, dig, 5) + sees(seen, dig, 6) + sees(seen, dig, 7) + sees(seen, dig, 8) == 8;
}

/** All cells of the houses in which `cells` has any. */
function housesOf(cells: v128): v128 {
  const columns = v128.and(or3(cells, i32x4.shr_u(cells, 9), i32x4.shr_u(cells, 18)), v128.load32_splat(FIRST_ROW));
  const boxes = v128.and(or3(columns, i32x4.shr_u(columns, 1), i32x4.shr_u(columns, 2)), v128.load32_splat(BOX_STARTS));
  const row = or3(i32x4.sub(i32x4.shl(boxes, 3), boxes), nextBand(columns), nextBand(nextBand(columns)));
  return v128.or(or3(row, i32x4.shl(row, 9), i32x4.shl(row, 18)), rowsOf(cells));
}

function isHiddenSingle(dig: Dig, cell: usize): bool {
  const closed = v128.or(dig.clues, housesOf(v128.and(dig.clues, digitSet(dig, digitAt(dig, cell)))));
  const inRow = v128.any_true(v128.andnot(cellSet(cell, 1), closed));
  const inColumn = v128.any_true(v128.andnot(cellSet(cell, 2), closed));
  return !(i32(inRow) & i32(inColumn) & i32(v128.any_true(v128.andnot(cellSet(cell, 3), closed))));
}

function searchForRival(lane: usize, dig: Dig): void {
  const record = ask(lane);
  const blanks = v128.andnot(v128.load(ALL_CELLS), dig.clues);
  // Each store's fourth word is overwritten by the next, and the last one's is padding.
  for (let digit: usize = 0; digit < 9; digit++) {
    v128.store(record + digit * DIGIT_WORDS, v128.or(blanks, digitSet(dig, digit)));
  }
  eliminate(record, DIGIT_WORDS, i32(dig.cell + (dig.cell / 27) * 5), u32(digitAt(dig, dig.cell)));
  dig.since = rounds;
}

/** Puts the orbit at `dig.orbit` on trial; false if there is none. */
function openOrbit(dig: Dig): bool {
  if (dig.orbit == usize(load<u8>(dig.task, ORBIT_COUNT))) return false;
  dig.cell = leaderOf(dig);
  dig.clues = v128.andnot(dig.clues, orbitOf(dig.cell));
  return true;
}

/** The cell on trial can hold no other digit, so it serves as a clue for the rest of its orbit. False at the end. */
function passCell(dig: Dig): bool {
  dig.clues = v128.or(dig.clues, cellSet(dig.cell, 0));
  dig.cell = load<u8>(dig.cell, PARTNERS);
  if (dig.cell != leaderOf(dig)) return true;
  dig.clues = v128.andnot(dig.clues, orbitOf(dig.cell));
  dig.orbit++;
  return openOrbit(dig);
}

function keepOrbit(dig: Dig): bool {
  dig.clues = v128.or(dig.clues, orbitOf(dig.cell));
  dig.orbit++;
  return openOrbit(dig);
}

function readTask(dig: Dig, task: usize): bool {
  dig.task = task;
  dig.orbit = 0;
  readPuzzle(changetype<usize>(dig) + DIGIT_SETS, SET, task, PACKED_ZEROS);
  let clues = i32x4.splat(0);
  for (let orbit = task + usize(load<u8>(task, ORBIT_COUNT)); orbit > task; orbit--) {
    clues = v128.or(clues, orbitOf(load<u8>(orbit - 1, ORBITS)));
  }
  dig.clues = clues;
  store<u8>(task, 0, OUTCOME);
  return openOrbit(dig);
}

function writeTask(dig: Dig): void {
  for (let cell: usize = 0; cell < 81; cell++) {
    const isClue = v128.any_true(v128.and(dig.clues, cellSet(cell, 0)));
    store<u8>(dig.task + cell, load<u8>(dig.task + cell) & -i32(isClue));
  }
  store<u16>(2 * ended++, (dig.task - TASKS) / TASK, ENDED);
}

/** Goes on, through further tasks if need be, until the lane has a search to run or nothing is left. */
function proceed(lane: usize, hasTrial: bool): void {
  const dig = digOf(lane);
  while (true) {
    for (; hasTrial; hasTrial = passCell(dig)) {
      // Most of the clues that go are plain singles, which are not worth a round.
      if (isHiddenSingle(dig, dig.cell) || isNakedSingle(dig, dig.cell)) continue;
      searchForRival(lane, dig);
      return;
    }
    if (dig.task) writeTask(dig);
    if (next == added) break;
    hasTrial = readTask(dig, TASKS + usize(load<u16>(2 * next++, ADDED)) * TASK);
  }
  dig.task = 0;
  busy--;
}

function dropStalled(): void {
  for (let lane: usize = 0; lane < lanes; lane++) {
    const dig = digOf(lane);
    if (!dig.task || rounds - dig.since < patience) continue;
    store<u8>(dig.task, STALLED, OUTCOME);
    proceed(lane, false);
  }
}

/** Makes all lanes idle. A search that has taken `mostRounds` may be given up. */
export function start(laneCount: usize, mostRounds: u32): void {
  lanes = laneCount;
  rounds = 0;
  patience = mostRounds;
  for (let cell: usize = 0; cell < 81; cell++) listOrbit(cell);
  for (let lane: usize = 0; lane < lanes; lane++) digOf(lane).task = 0;
}

/** Takes on so many of ADDED, and asks every question afresh: the native lanes may have done other work meanwhile. */
export function resume(tasks: usize): void {
  next = 0;
  added = tasks;
  ended = 0;
  busy = lanes;
  for (let lane: usize = 0; lane < lanes; lane++) {
    if (digOf(lane).task) ask(lane);
    else proceed(lane, false);
  }
}

/**
 * Acts on a round's answers; an idle lane may answer a question that was given up. Returns how many of ENDED there are,
 * once it is time for the caller to take them and add more, and until then 0.
 */
export function takeAnswers(): usize {
  rounds++;
  for (let first: usize = 0; first < lanes; first += 64) {
    const refuted = load<u64>(first >> 3, REFUTED);
    const solved = load<u64>(first >> 3, SOLVED);
    // With no branch to mispredict, the first two loops fetch many lanes' memory at once.
    let onTrial: u64 = 0;
    for (let rest = refuted; rest; rest &= rest - 1) {
      const dig = digOf(first + usize(ctz(rest)));
      if (dig.task && passCell(dig)) onTrial |= rest & -rest;
    }
    for (let rest = solved; rest; rest &= rest - 1) {
      const dig = digOf(first + usize(ctz(rest)));
      if (dig.task && keepOrbit(dig)) onTrial |= rest & -rest;
    }
    for (let rest = refuted | solved; rest; rest &= rest - 1) {
      const lane = first + usize(ctz(rest));
      if (digOf(lane).task) proceed(lane, (onTrial & rest & -rest) != 0);
    }
  }
  if (rounds % patience == 0) dropStalled();
  return next == added && ended * 2 >= busy ? ended : 0;
}
