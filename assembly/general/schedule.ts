// Which method works when. The hunt for each solution starts with plain backtracking, which is all that most need.
// When that stalls, rounds of growing length share the work among the stronger methods.

import { Clock, knob } from "./arena";
import { resetBeliefs, sweepBeliefs } from "./beliefs";
import { aimAtLastSolution, Guide } from "./branch";
import { startWalk, Walk, walk, walkedLiteral } from "./local";
import { Model } from "./model";
import { buildOrder } from "./order";
import { Path } from "./path";
import { backtrack } from "./trail";

export enum Method {
  /** Backtracking that learns nothing. */
  Dive,
  /** Clause learning that steers toward the longest trail so far. */
  Target,
  /** Belief propagation; done once in a hunt. */
  Estimate,
  /** Clause learning that steers by the beliefs. */
  Belief,
  Walk,
}

export class Schedule {
  static method: Method = Method.Dive;
  static round: i32 = 0;
  static turnEnd: i64 = 0;
  /** Conflicts that a dive may still take, or that are left until the next restart. */
  static patience: i32 = 0;
  static restarts: i32 = 0;
  static sweeps: i32 = 0;
  static isWalking: bool = false;
}

/** The terms 1, 1, 2, 1, 1, 2, 4, ... of Luby, Sinclair and Zuckerman, from index 1. */
function luby(index: i32): i32 {
  let rest = index;
  while ((rest & (rest + 1)) !== 0) rest -= (1 << (31 - clz(rest))) - 1;
  return (rest + 1) >> 1;
}

export function startHunt(): void {
  Schedule.method = Method.Dive;
  Schedule.patience = <i32>knob(7);
}

function restart(): void {
  backtrack(Path.pinned);
  Schedule.patience = <i32>knob(8) * luby(++Schedule.restarts);
  if (knob(19) === 1) Guide.targetLength = 0;
}

function startTurn(method: Method, share: f32): void {
  Schedule.method = method;
  Schedule.turnEnd = Clock.work + <i64>(share * knob(9) * <f32>(Schedule.round + 1));
  backtrack(Path.pinned);
  Guide.targetLength = 0;
}

function giveUpDive(): void {
  Path.pinned = Path.fresh;
  buildOrder();
  aimAtLastSolution();
  Schedule.round = 0;
  Schedule.restarts = 0;
  Schedule.sweeps = 0;
  Schedule.isWalking = false;
  restart();
  startTurn(Method.Target, knob(16));
}

function nextTurn(): void {
  if (Schedule.method === Method.Target) {
    startTurn(Schedule.round === 0 ? Method.Estimate : Method.Belief, knob(17));
  } else if (Schedule.method === Method.Belief && knob(18) > 0) {
    startTurn(Method.Walk, knob(18));
  } else {
    Schedule.round++;
    startTurn(Method.Target, knob(16));
  }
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
  if (++Schedule.sweeps >= <i32>knob(20)) startTurn(Method.Belief, knob(17));
}

/** A short stretch of local search, from the same place. A solution is handed to a dive, which cannot then fail. */
export function stroll(): void {
  if (!Schedule.isWalking) startWalk(knob(13));
  Schedule.isWalking = true;
  Walk.temperature = knob(10);
  if (walk(256)) {
    for (let open = 0; open < Model.openCount; open++) Guide.solution[open] = walkedLiteral(open);
    startHunt();
  } else if (Clock.work >= Schedule.turnEnd) {
    nextTurn();
  }
}
