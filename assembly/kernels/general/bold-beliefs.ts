// Belief propagation as a search. With no damping, and with a little of each member's own odds left in the message to
// it, the beliefs harden and wander until they fit together as a solution. That proves nothing, but it is by far the
// quickest way through a hard grid that has many solutions. Four runs go at once, one in each lane of a vector.
// The effect is that of Chavas, Furtlehner, Mézard and Zecchina's reinforcement (2005).
//
// A message is kept as the divisor of its member's odds: about the odds of the group's other members.
//
//   links     for each open group, the smallest first: | its size | the address of each open member's odds |
//   divisors  a vector for each of those members

import { Clock, Ints, reserve, reserveInts } from "./arena";
import { Model, Puzzle } from "./model";
import { nextRandom } from "./random";
import { Trail } from "./trail";

/** By run: a factor on how much of a member's own odds is left in. Too little never hardens, and too much sticks. */
const BOLDNESSES = memory.data<f32>([1.6, 1.3, 1, 0.75], 16);
/** The runs start from odds that differ from 1 by up to this. */
const JITTER: f32 = 0.1;
export const SWEEPS_AT_A_TIME = 2;
/** A group has at most 100 members. */
const SIZES = 128;

class Bold {
  /** By variable: a vector. */
  static odds: i32 = 0;
  static links: i32 = 0;
  static linksEnd: i32 = 0;
  static divisors: i32 = 0;
  /** By size of group: where the next one's links go. */
  static starts: Ints = changetype<Ints>(0);
  static random: u32 = 0;
  /** The usual share of a member's own odds that is left in. */
  static boldness: f32 = 0;
}

function reserveVectors(length: i32): i32 {
  return (reserve((length + 1) << 4) + 15) & ~15;
}

export function reserveBold(): void {
  const members = Model.variableCount * (Puzzle.houseSlots + 1);
  Bold.odds = reserveVectors(Model.variableCount);
  Bold.divisors = reserveVectors(members);
  Bold.links = reserve((Model.groupCount + members) << 2);
  Bold.starts = reserveInts(SIZES);
  Bold.random = 1;
}

function oddsOf(literal: i32): i32 {
  return Bold.odds + (literal << 3);
}

/** Groups of one size follow each other, so that the loops over their members are predicted. */
function linkGroups(): void {
  const starts = Bold.starts;
  for (let size = 0; size < SIZES; size++) starts[size] = 0;
  for (let index = 0; index < Model.groupCount; index++) {
    const size = Model.group(index).live;
    starts[size] = starts[size] + ((size + 1) << 2);
  }
  Bold.linksEnd = Bold.links;
  for (let size = 2; size < SIZES; size++) {
    const bytes = starts[size];
    starts[size] = Bold.linksEnd;
    Bold.linksEnd += bytes;
  }
  for (let index = 0; index < Model.groupCount; index++) {
    const group = Model.group(index);
    if (group.live < 2) continue;
    let link = starts[group.live];
    store<i32>(link, group.live);
    for (let at = group.first; at < group.end; at += 4) {
      if (Trail.truth[load<i32>(at)] !== 0) continue;
      link += 4;
      store<i32>(link, oddsOf(load<i32>(at)));
    }
    starts[group.live] = link + 4;
  }
}

/** Starts four fresh runs over what the trail, fully propagated, leaves open: so many candidates to a cell. */
export function startBold(candidates: f32): void {
  // Fitted to random instances from 25x25 to 49x49, with 4 to 9.5 candidates.
  Bold.boldness = min<f32>(105 / (candidates * candidates * candidates * candidates), 0.15);
  linkGroups();
  for (let at = Bold.odds, end = oddsOf(Model.variableCount << 1); at < end; at += 4) {
    Bold.random = nextRandom(Bold.random);
    store<f32>(at, 1 + JITTER * (<f32>(<i32>Bold.random) / <f32>i32.MAX_VALUE));
  }
  const members = Model.variableCount * (Puzzle.houseSlots + 1);
  for (let at = 0; at < members; at++) v128.store(Bold.divisors + (at << 4), f32x4.splat(1));
  Clock.work += members;
}

function sweep(): void {
  const shares = f32x4.sub(f32x4.splat(1), f32x4.mul(v128.load(BOLDNESSES), f32x4.splat(Bold.boldness)));
  // The product of a variable's divisors must fit a 32-bit float.
  const most = f32x4.splat(<f32>((<i64>1) << (120 / (Puzzle.houseSlots + 1))));
  const least = f32x4.div(f32x4.splat(1), most);
  const linksEnd = Bold.linksEnd;
  for (let first = Bold.links, divisor = Bold.divisors; first < linksEnd; ) {
    const end = first + 4 + (load<i32>(first) << 2);
    let total = f32x4.splat(0);
    let own = divisor;
    for (let link = first + 4; link < end; link += 4, own += 16) {
      // Between the two loops the divisor's place holds the member's odds from elsewhere.
      const fromElsewhere = f32x4.mul(v128.load(load<i32>(link)), v128.load(own));
      v128.store(own, fromElsewhere);
      total = f32x4.add(total, fromElsewhere);
    }
    for (let link = first + 4; link < end; link += 4, divisor += 16) {
      const fromElsewhere = v128.load(divisor);
      const others = f32x4.pmin(f32x4.pmax(f32x4.sub(total, f32x4.mul(shares, fromElsewhere)), least), most);
      v128.store(divisor, others);
      v128.store(load<i32>(link), f32x4.div(fromElsewhere, others));
    }
    first = end;
  }
  Clock.work += (linksEnd - Bold.links) / 10;
}

/** A bit for each run in which every group has exactly one member with odds above 1. */
function solvedRuns(): i32 {
  const even = f32x4.splat(1);
  let solved = i32x4.splat(-1);
  for (let link = Bold.links; link < Bold.linksEnd && v128.any_true(solved); ) {
    const end = link + 4 + (load<i32>(link) << 2);
    let likely = i32x4.splat(0);
    for (link += 4; link < end; link += 4) likely = i32x4.add(likely, f32x4.gt(v128.load(load<i32>(link)), even));
    solved = v128.and(solved, i32x4.eq(likely, i32x4.splat(-1)));
  }
  return i32x4.bitmask(solved);
}

/** Makes a few sweeps. If they end on a solution, it is written by open cell as a literal, or -1 where the trail has one. */
export function harden(literals: Ints): bool {
  for (let count = 0; count < SWEEPS_AT_A_TIME; count++) sweep();
  const solved = solvedRuns();
  for (let open = 0; solved && open < Model.openCount; open++) {
    const cell = Model.group(open);
    literals[open] = -1;
    for (let at = cell.first; at < cell.end; at += 4) {
      const literal = load<i32>(at);
      if (Trail.truth[literal] === 0 && load<f32>(oddsOf(literal) + (ctz(solved) << 2)) > 1) literals[open] = literal;
    }
  }
  return solved !== 0;
}
