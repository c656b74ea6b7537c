// Which method works when. The hunt for each solution starts with plain backtracking, which is all that most need.
// When that stalls, rounds of growing length share the work among the stronger methods.

import { Clock } from "./arena";
import { resetBeliefs, sweepBeliefs } from "./beliefs";
import { harden, reserveBold, SWEEPS_AT_A_TIME, startBold } from "./bold-beliefs";
import { aimAtLastSolution, Guide } from "./branch";
import { startWalk, walk, writeWalk } from "./local";
import { Model, Puzzle } from "./model";
import { buildOrder } from "./order";
import { Path } from "./path";
import { backtrack, Trail } from "./trail";

const DIVE_CONFLICTS = 30;
/** The work of clause learning in round n is n times this. */
const ROUND_WORK: f32 = 250_000;
const BELIEF_SWEEPS = 12;
const LEAST_WALK_SHARE: f32 = 0.1;
const MOST_WALK_SHARE: f32 = 8;
/** The work of walk n, for each open variable, is n times this. */
const WALK_WORK: i64 = 10_000;
/** Walks take these in turn: a factor on the usual temperature, and the weight of the beliefs. */
const WALK_STYLES = memory.data<f32>([1.01, 0.4, 1.06, 0.4, 0.95, 0.3, 1.12, 0.5, 1.05, 0.4, 0.88, 0]);
const WALK_STYLE_COUNT = 6;

/** Past so many candidates to a cell, local search is quicker than bold beliefs. The other limit bounds their memory. */
const MOST_BOLD_CANDIDATES: f32 = 9;
const MOST_BOLD_VARIABLES = 50_000;
/** Their share of the first round. They succeed soon or seldom, so it falls off, down to the usual share of a walk. */
const FIRST_BOLD_SHARE: f32 = 3;
/** What is left to the walks of their share, beside bold beliefs. */
const WALK_BESIDE_BOLD: f32 = 0.25;
/** They sit out the first rounds of a small hunt, and of one for a further solution, which is mostly a refutation. */
const ROUNDS_TO_SIT_OUT = 3;
const SMALL_HUNT = 1300;

/** In the order of their turns. */
export enum Method {
  /** Backtracking that learns nothing. */
  Dive,
  /** Clause learning that steers toward the longest trail so far. */
  Target,
  /** Belief propagation that runs until it hardens into a solution. */
  Bold,
  /** Belief propagation that estimates; done once in a hunt. */
  Estimate,
  /** Clause learning that steers by the beliefs. */
  Belief,
  Walk,
}

/** How the methods share a round, and how the walks behave. */
class Plan {
  static targetShare: f32 = 0;
  static restartConflicts: i32 = 0;
  /** Local search gets as much work as clause learning when this many variables are open. */
  static evenSplitAt: f32 = 0;
  /** Whether its share grows with the sixth power of that number, or else with the square. */
  static isSteep: bool = false;
  /** Factors on the usual temperature, and on the rise of a need's weight. */
  static warmth: f32 = 0;
  static haste: i32 = 0;
  static isBold: bool = false;
}

/**
 * Seeds' puzzles and sweeps' results depend on where a search stands after so many steps, so the steady plan must not
 * change. The other is tuned to find a solution of a hard grid of 25x25 or 36x36.
 */
export function choosePlan(isSteady: bool): void {
  Plan.targetShare = isSteady ? 0.7 : 0.08;
  Plan.restartConflicts = isSteady ? 100 : 200;
  Plan.evenSplitAt = isSteady ? 1800 : 2550;
  Plan.isSteep = !isSteady;
  Plan.warmth = isSteady ? 1 : 1.05;
  Plan.haste = isSteady ? 1 : 2;
  Plan.isBold = !isSteady;
}

/** Bold beliefs are fitted to cells in three houses. With two, as in a Latin square, or with four, they do not help. */
function mayBeBold(): bool {
  return Plan.isBold && Puzzle.houseCount / Puzzle.size === 3 && Model.variableCount <= MOST_BOLD_VARIABLES;
}

export function reserveSchedule(): void {
  if (mayBeBold()) reserveBold();
}

export class Schedule {
  static method: Method = Method.Dive;
  static round: i32 = 0;
  static turnEnd: i64 = 0;
  /** Conflicts that a dive may still take, or that are left until the next restart. */
  static patience: i32 = 0;
  static restarts: i32 = 0;
  static sweeps: i32 = 0;
  /** Under the pinned decisions. */
  static openVariables: i32 = 0;
  static walks: i32 = 0;
  static walkWorkLeft: i64 = 0;
  static isBold: bool = false;
  static boldRuns: i32 = 0;
  static boldSweepsLeft: i32 = 0;
}

/** The terms 1, 1, 2, 1, 1, 2, 4, ... of Luby, Sinclair and Zuckerman, from index 1. */
function luby(index: i32): i32 {
  let rest = index;
  while ((rest & (rest + 1)) !== 0) rest -= (1 << (31 - clz(rest))) - 1;
  return (rest + 1) >> 1;
}

export function startHunt(): void {
  Schedule.method = Method.Dive;
  Schedule.patience = DIVE_CONFLICTS;
}

function restart(): void {
  backtrack(Path.pinned);
  Schedule.patience = Plan.restartConflicts * luby(++Schedule.restarts);
}

function startTurn(method: Method, share: f32): void {
  Schedule.method = method;
  Schedule.turnEnd = Clock.work + <i64>(share * ROUND_WORK * <f32>Schedule.round);
  backtrack(Path.pinned);
}

function startRound(): void {
  Schedule.round++;
  Guide.targetLength = 0;
  startTurn(Method.Target, Plan.targetShare);
}

function candidatesPerCell(): f32 {
  let cells = 0;
  for (let open = 0; open < Model.openCount; open++) cells += <i32>(Model.group(open).live > 1);
  return <f32>(Model.variableCount - Trail.length) / <f32>max(cells, 1);
}

function giveUpDive(): void {
  Path.pinned = Path.fresh;
  buildOrder();
  aimAtLastSolution();
  Schedule.round = 0;
  Schedule.restarts = 0;
  Schedule.sweeps = 0;
  Schedule.walks = 0;
  Schedule.walkWorkLeft = 0;
  Schedule.boldRuns = 0;
  Schedule.boldSweepsLeft = 0;
  restart();
  Schedule.openVariables = Model.variableCount - Trail.length;
  Schedule.isBold = mayBeBold() && candidatesPerCell() <= MOST_BOLD_CANDIDATES;
  startRound();
}

function walkShare(): f32 {
  const size = <f32>Schedule.openVariables / Plan.evenSplitAt;
  const square = size * size;
  return min(Plan.isSteep ? square * square * square : square, MOST_WALK_SHARE);
}

function nextTurn(): void {
  const method = Schedule.method;
  const round = Schedule.round;
  const sitsOut = round <= ROUNDS_TO_SIT_OUT && (Path.pinned > 0 || Schedule.openVariables < SMALL_HUNT);
  if (method === Method.Target && Schedule.isBold && !sitsOut) {
    startTurn(Method.Bold, max(FIRST_BOLD_SHARE / <f32>round / <f32>round, walkShare()));
  } else if (method <= Method.Bold && round === 1) startTurn(Method.Estimate, 0);
  else if (method <= Method.Estimate) startTurn(Method.Belief, 1 - Plan.targetShare);
  else if (method === Method.Belief && walkShare() >= LEAST_WALK_SHARE) {
    startTurn(Method.Walk, walkShare() * (Schedule.isBold ? WALK_BESIDE_BOLD : 1));
  } else startRound();
}

/** Called after each conflict has been dealt with. */
export function noteConflict(): void {
  Schedule.patience--;
  if (Schedule.method === Method.Dive) {
    if (Schedule.patience <= 0) giveUpDive();
  } else if (Schedule.method === Method.Target || Schedule.method === Method.Belief) {
    if (Schedule.patience <= 0) restart();
    if (Clock.work >= Schedule.turnEnd) nextTurn();
  }
}

/** One sweep of belief propagation. The trail must stand at the pinned decisions, fully propagated. */
export function estimate(): void {
  if (Schedule.sweeps === 0) resetBeliefs();
  sweepBeliefs();
  if (++Schedule.sweeps === BELIEF_SWEEPS) nextTurn();
}

/**
 * The best temperature falls as choices grow. With k candidates in a cell it is near 1 / ln k, from 25x25 at its
 * hardest to the empty 100x100, and a quarter lower for Latin squares, whose cells lie in two houses.
 */
function usualTemperature(): f32 {
  return <f32>min(Puzzle.houseSlots + 1, 4) / 4 / Mathf.log(max<f32>(candidatesPerCell(), 3));
}

function startNextWalk(): void {
  const style = WALK_STYLES + ((Schedule.walks++ % WALK_STYLE_COUNT) << 3);
  const temperature = usualTemperature() * load<f32>(style) * Plan.warmth;
  startWalk(temperature, temperature * load<f32>(style, 4), Plan.haste);
  Schedule.walkWorkLeft = WALK_WORK * Schedule.openVariables * Schedule.walks;
}

/** A short stretch of local search, from the same place. A solution is handed to a dive, which cannot then fail. */
export function stroll(): void {
  if (Schedule.walkWorkLeft <= 0) startNextWalk();
  const start = Clock.work;
  const isSolved = walk(256);
  Schedule.walkWorkLeft -= Clock.work - start;
  if (isSolved) {
    writeWalk(Guide.solution);
    startHunt();
  } else if (Clock.work >= Schedule.turnEnd) {
    nextTurn();
  }
}

/** A short stretch of bold beliefs, which hand over a solution in the same way. */
export function believeBoldly(): void {
  if (Schedule.boldSweepsLeft <= 0) {
    startBold(candidatesPerCell());
    Schedule.boldSweepsLeft = Schedule.openVariables * luby(++Schedule.boldRuns);
  }
  Schedule.boldSweepsLeft -= SWEEPS_AT_A_TIME;
  if (harden(Guide.solution)) startHunt();
  else if (Clock.work >= Schedule.turnEnd) nextTurn();
}
