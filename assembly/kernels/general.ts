// The engine for any size and any houses. src/engine/general/solver.ts drives it, and docs/large-grids.md explains it.
// Call `prepare`, write the puzzle, call `build`; then, for each question, `ask` and `search` until it is answered.
//
//   | houses | cells | barred digits | answer | claims | groups | links | trail and heuristics | learned clauses ->
//   ^ the arena, written by the caller                 ^ puzzleEnd: `build` makes the rest

import { EXHAUSTED, FOUND, SEARCHING } from "../lib/question";
import { learn, reserveAnalysis } from "./general/analyse";
import { Arena, Bytes, Clock, clearArena, Ints, reserve, reserveInts, zeroBytes } from "./general/arena";
import { reserveBeliefs } from "./general/beliefs";
import { chooseByBelief, chooseByTarget, chooseNarrowest, Guide, reserveGuide, updateTarget } from "./general/branch";
import { cleanUp, needsCleanUp, reserveClauses } from "./general/clauses";
import { countEndgame, ENDGAME_VARIABLES, reserveEndgame } from "./general/endgame";
import { reserveWalk } from "./general/local";
import { buildModel, Clause, Model, Puzzle } from "./general/model";
import { reserveOrder } from "./general/order";
import { decide, followPath, nextBranch, Path, reservePath } from "./general/path";
import { propagate } from "./general/propagate";
import {
  believeBoldly,
  choosePlan,
  estimate,
  Method,
  noteConflict,
  reserveSchedule,
  Schedule,
  startHunt,
  stroll,
} from "./general/schedule";
import { assign, backtrack, DECIDED, FALSE, reserveTrail, Trail } from "./general/trail";

export { EXHAUSTED, FOUND };

/** A claim is `cell << CLAIM_CELL_SHIFT | digit << 1`, plus 1 if it says that the cell does not hold the digit. */
export const CLAIM_CELL_SHIFT = 8;

/** Stand-ins for a literal where a claim is settled by the givens. */
const ALWAYS = -1;
const NEVER = -2;
/** A step of the caller's budget is this much work: a microsecond or two. */
const STEP_SHIFT = 8;
/** So few solutions are found sooner one by one than by setting up an endgame. */
const FEW_SOLUTIONS = 4;

let status = EXHAUSTED;
let isUnsolvable = false;
let solutionCount: f64 = 0;
let answer = changetype<Bytes>(0);
let claims = changetype<Ints>(0);
let puzzleEnd = 0;

/** Makes room for a puzzle, and returns where its table of houses goes. */
export function prepare(size: i32, houseCount: i32, houseSlots: i32): Ints {
  clearArena();
  Puzzle.size = size;
  Puzzle.cellCount = size * size;
  Puzzle.houseCount = houseCount;
  Puzzle.houseSlots = houseSlots;
  Puzzle.houses = reserveInts(Puzzle.cellCount * (houseSlots + 1));
  Puzzle.cells = zeroBytes(Puzzle.cellCount);
  Puzzle.barred = changetype<i32>(zeroBytes(Puzzle.cellCount << 4));
  answer = changetype<Bytes>(reserve(Puzzle.cellCount));
  claims = reserveInts(claimCapacity());
  puzzleEnd = Arena.top;
  return Puzzle.houses;
}

export function cellsAddress(): Bytes {
  return Puzzle.cells;
}

export function barredAddress(): i32 {
  return Puzzle.barred;
}

export function claimsAddress(): Ints {
  return claims;
}

export function claimCapacity(): i32 {
  return Puzzle.cellCount << 1;
}

function levelCapacity(): i32 {
  return Model.variableCount + claimCapacity() + 1;
}

/** Builds the model and places its singles; false if that shows there is no solution. */
function buildAndPropagate(): bool {
  Arena.top = puzzleEnd;
  if (!buildModel()) return false;
  const levels = levelCapacity();
  reserveTrail(levels);
  reservePath(levels);
  reserveGuide(levels);
  reserveAnalysis(levels);
  reserveOrder();
  reserveBeliefs();
  reserveWalk();
  reserveSchedule();
  reserveEndgame();
  reserveClauses();
  for (let index = 0; index < Model.groupCount; index++) {
    const group = Model.group(index);
    if (group.size === 0) return false;
    if (group.size === 1 && Trail.truth[group.survivor] === 0) Trail.place(group.survivor, DECIDED);
  }
  return propagate() === 0;
}

function writePlacements(cells: Bytes): void {
  for (let open = 0; open < Model.openCount; open++) {
    const group = Model.group(open);
    if (group.live === 1) cells[Model.openCells[open]] = Model.digits[group.survivor >> 1];
  }
}

export function build(isSteady: bool): void {
  choosePlan(isSteady);
  Clock.work = 0;
  isUnsolvable = !buildAndPropagate();
  // A second build leaves out what the singles have settled. It pays if they settled a sixteenth and much is left.
  const isWorthShrinking = Model.variableCount - Trail.length > 256 && Trail.length > Model.variableCount >> 4;
  if (isUnsolvable || !isWorthShrinking) return;
  writePlacements(Puzzle.cells);
  buildAndPropagate();
}

function literalOf(claim: i32): i32 {
  const denies = claim & 1;
  const digit = (claim & ((1 << CLAIM_CELL_SHIFT) - 1)) >> 1;
  const cell = claim >> CLAIM_CELL_SHIFT;
  if (Puzzle.cells[cell] === 0) {
    const group = changetype<Clause>(Model.cellGroups[cell]);
    const first = load<i32>(group.first) >> 1;
    for (let variable = first + min(digit, group.size) - 1; variable >= first; variable--) {
      if (Model.digits[variable] === digit) return (variable << 1) | denies;
    }
  }
  return <i32>(Puzzle.cells[cell] === digit) !== denies ? ALWAYS : NEVER;
}

/** Goes back to level 0 and finishes what is pending there. */
function settle(): void {
  backtrack(0);
  if (propagate() !== 0) isUnsolvable = true;
}

/** Makes a claim part of the puzzle. */
export function fix(claim: i32): void {
  status = EXHAUSTED;
  if (isUnsolvable) return;
  backtrack(0);
  const literal = literalOf(claim);
  if (literal === NEVER || (literal >= 0 && Trail.truth[literal] === FALSE)) isUnsolvable = true;
  else if (literal >= 0 && Trail.truth[literal] === 0) assign(literal, DECIDED);
}

/** Starts on the solutions that satisfy the first `count` claims. Levels shared with the last question are kept. */
export function ask(count: i32): void {
  solutionCount = 0;
  status = EXHAUSTED;
  if (isUnsolvable) return;
  backtrack(Path.assumed);
  Path.assumed = 0;
  for (let at = 0; at < count; at++) {
    const literal = literalOf(claims[at]);
    if (literal === NEVER) return;
    if (literal === ALWAYS) continue;
    if (Path.decisions[Path.assumed] !== literal) backtrack(Path.assumed);
    Path.decisions[Path.assumed++] = literal;
  }
  backtrack(Path.assumed);
  Path.pinned = Path.assumed;
  Path.fresh = Path.assumed;
  status = SEARCHING;
  startHunt();
}

function backtrackDive(): void {
  if (nextBranch(Trail.level)) noteConflict();
  else status = EXHAUSTED;
}

function resolveConflict(conflict: i32): void {
  if (Trail.level === 0) {
    isUnsolvable = true;
    status = EXHAUSTED;
  } else if (Schedule.method === Method.Dive) {
    backtrackDive();
  } else {
    if (Schedule.method === Method.Target) updateTarget();
    learn(conflict);
    noteConflict();
    if (needsCleanUp()) {
      settle();
      if (isUnsolvable) status = EXHAUSTED;
      else cleanUp();
    }
  }
}

function followPinned(): void {
  if (Trail.truth[Path.decisions[Trail.level]] !== FALSE) followPath();
  else if (!nextBranch(Trail.level + 1)) status = EXHAUSTED;
  else if (Schedule.method !== Method.Dive) startHunt();
}

function choose(): i32 {
  if (Trail.length === Model.variableCount) return -1;
  if (Schedule.method === Method.Dive) return chooseNarrowest();
  return Schedule.method === Method.Target ? chooseByTarget() : chooseByBelief();
}

/** Counts all the solutions under the trail at once, where that is quicker and does not pass the one wanted. */
function skipEndgame(wanted: f64): bool {
  const open = Model.variableCount - Trail.length;
  if (Schedule.method !== Method.Dive || wanted - solutionCount <= FEW_SOLUTIONS) return false;
  if (open === 0 || open > ENDGAME_VARIABLES) return false;
  const ways = countEndgame();
  if (solutionCount + ways >= wanted) return false;
  solutionCount += ways;
  if (ways > 0) leaveSolution();
  else backtrackDive();
  return true;
}

function advance(wanted: f64): void {
  const conflict = propagate();
  if (conflict !== 0) resolveConflict(conflict);
  else if (Trail.level < Path.pinned) followPinned();
  else if (Schedule.method === Method.Estimate) estimate();
  else if (Schedule.method === Method.Bold) believeBoldly();
  else if (Schedule.method === Method.Walk) stroll();
  else if (!skipEndgame(wanted)) {
    const literal = choose();
    if (literal >= 0) decide(literal);
    else status = FOUND;
  }
}

function leaveSolution(): void {
  status = nextBranch(Trail.level) ? SEARCHING : EXHAUSTED;
  Path.fresh = Path.pinned;
  startHunt();
}

/**
 * Searches until the question has `wanted` solutions in all, or for about `steps` steps. Where it pauses makes no
 * difference to what it finds.
 */
export function search(wanted: f64, steps: i32): i32 {
  const deadline = Clock.work + ((<i64>steps) << STEP_SHIFT);
  if (status === FOUND) leaveSolution();
  while (status === SEARCHING && Clock.work < deadline) {
    advance(wanted);
    if (status === FOUND && ++solutionCount < wanted) leaveSolution();
  }
  return status;
}

export function solutionsFound(): f64 {
  return solutionCount;
}

export function stepsTaken(): f64 {
  return <f64>(Clock.work >> STEP_SHIFT);
}

/** The cells of the solution that `search` has just stopped at. Later hunts start from it. */
export function takeSolution(): Bytes {
  memory.copy(changetype<i32>(answer), changetype<i32>(Puzzle.cells), Puzzle.cellCount);
  writePlacements(answer);
  for (let open = 0; open < Model.openCount; open++) Guide.solution[open] = Model.group(open).survivor;
  return answer;
}
