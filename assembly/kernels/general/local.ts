// Weighted local search. Every open cell holds one of its candidates, and the cost is the weight of the needs, a digit
// in a house, that no cell meets. A step takes an unmet need and chooses among the moves that meet it, and staying
// put, by their gain plus Gumbel noise. It proves nothing, but finds solutions that clause learning cannot reach.

import { Clock, Ints, reserve, reserveInts } from "./arena";
import { Beliefs } from "./beliefs";
import { Clause, Model, Puzzle } from "./model";
import { easeWeights, Needs, NO_NEED, openNeeds, reserveNeeds, UNIT } from "./needs";
import { nextRandom } from "./random";
import { Trail } from "./trail";

const NOISE_BITS = 10;
const NOISE_SIZE = 1 << NOISE_BITS;
/**
 * What a need's weight gains each time that the walk declines to meet it: the first of these over the number of open
 * variables, kept between the other two. Weights stir up gaps, and in a bigger grid gaps take longer to find each other.
 */
const RISE_SCALE = 14 * UNIT;
const LEAST_RISE = UNIT / 1600;
const MOST_RISE = UNIT / 170;
const STEPS_BETWEEN_EASINGS = 8192;
const EASING: f32 = 0.3;
/** A candidate's bias is the logarithm of its belief plus this, so that no belief can shut a solution out. */
const LEAST_BELIEF: f32 = 0.1;
/** Biases are kept in 16 bits, in steps of 2 to this power. */
const BIAS_SHIFT = 4;

/**
 * One way to meet a need, followed by the `Walk.others` other needs that it meets. A candidate is written out in the
 * list of each of its needs, so that a step reads one run of memory. 16 bits suffice: 100x100 has 40,200 groups.
 */
@unmanaged
class Move {
  seat: u16 = 0;
  bias: i16 = 0;

  @inline other(slot: i32): i32 {
    return load<u16>(changetype<i32>(this) + (slot << 1), offsetof<Move>());
  }
}

class Walk {
  /** At least 2. */
  static others: i32 = 0;
  static moveBytes: i32 = 0;
  static moves: i32 = 0;
  /** By seat: the address of its present move, and the need in whose list that lies. */
  static presentMoves: Ints = changetype<Ints>(0);
  static presentNeeds: Ints = changetype<Ints>(0);
  /** The needs of the candidate being listed. */
  static listed: Ints = changetype<Ints>(0);
  static noise: Ints = changetype<Ints>(0);
  static random: u32 = 0;
  static steps: i32 = 0;
  static rise: i32 = 0;

  @inline static below(bound: i32): i32 {
    Walk.random = nextRandom(Walk.random);
    return <i32>((<u64>Walk.random * <u64>bound) >> 32);
  }

  @inline static sit(move: Move, need: i32): void {
    const seat = <i32>move.seat;
    Walk.presentMoves[seat] = changetype<i32>(move);
    Walk.presentNeeds[seat] = need;
    Needs.losses[seat] = (<i32>move.bias) << BIAS_SHIFT;
    Needs.meet(need, seat);
    for (let slot = 0; slot < Walk.others; slot++) Needs.meet(move.other(slot), seat);
  }

  @inline static stand(seat: i32): void {
    const move = changetype<Move>(Walk.presentMoves[seat]);
    Needs.leave(Walk.presentNeeds[seat], seat);
    for (let slot = 0; slot < Walk.others; slot++) Needs.leave(move.other(slot), seat);
  }
}

export function reserveWalk(): void {
  reserveNeeds();
  Walk.others = max(Puzzle.houseSlots - 1, 2);
  Walk.moveBytes = offsetof<Move>() + (Walk.others << 1);
  Walk.moves = reserve(Model.variableCount * Puzzle.houseSlots * Walk.moveBytes);
  Walk.presentMoves = reserveInts(Model.openCount);
  Walk.presentNeeds = reserveInts(Model.openCount);
  Walk.listed = reserveInts(Walk.others + 1);
  Walk.noise = reserveInts(NOISE_SIZE);
  Walk.random = 1;
}

function setTemperature(temperature: f32): void {
  for (let at = 0; at < NOISE_SIZE; at++) {
    const gumbel = -Mathf.log(-Mathf.log((<f32>at + 0.5) / <f32>NOISE_SIZE));
    Walk.noise[at] = <i32>(gumbel * temperature * <f32>UNIT);
  }
}

function biasOf(literal: i32, trust: f32): i32 {
  if (trust === 0) return 0;
  const odds = Beliefs.odds[literal >> 1];
  return <i32>(trust * <f32>(UNIT >> BIAS_SHIFT) * Mathf.log(odds / (1 + odds) + LEAST_BELIEF));
}

/** Adds a candidate to the list of each of its needs, which it leaves in `Walk.listed`, and returns what it gains. */
function listCandidate(literal: i32, seat: i32, bias: i32): i32 {
  const listed = Walk.listed;
  const others = Walk.others;
  let gain = bias << BIAS_SHIFT;
  let count = 0;
  for (let link = Model.linksOf(literal) + 4; load<i32>(link) !== 0; link += 4)
    listed[count++] = load<Clause>(link).tag;
  for (let slot = count; slot <= others; slot++) listed[slot] = NO_NEED;
  for (let own = 0; own < count; own++) {
    const need = Needs.at(listed[own]);
    const move = need.end;
    need.end += Walk.moveBytes;
    gain += Needs.gains[listed[own]];
    changetype<Move>(move).seat = <u16>seat;
    changetype<Move>(move).bias = <i16>bias;
    for (let slot = 0; slot < others; slot++) {
      store<u16>(move + (slot << 1), listed[slot + <i32>(slot >= own)], offsetof<Move>());
    }
  }
  return gain;
}

/** Lists a cell's moves and makes the one that gains most. */
function fillSeat(seat: i32, trust: f32): void {
  const group = Model.group(seat);
  let bestNeed = 0;
  let bestGain = i32.MIN_VALUE;
  for (let at = group.first; at < group.end; at += 4) {
    const literal = load<i32>(at);
    if (Trail.truth[literal] !== 0) continue;
    const gain = listCandidate(literal, seat, biasOf(literal, trust)) + Walk.below(UNIT >> 2);
    if (gain <= bestGain) continue;
    bestNeed = Walk.listed[0];
    bestGain = gain;
  }
  Walk.sit(changetype<Move>(Needs.at(bestNeed).end - Walk.moveBytes), bestNeed);
}

/** Starts a walk over what the trail, fully propagated, leaves open. `trust` weighs the beliefs into the cost. */
export function startWalk(temperature: f32, trust: f32, haste: i32): void {
  setTemperature(temperature);
  openNeeds(Walk.moves, Walk.moveBytes);
  for (let seat = 0; seat < Model.openCount; seat++) {
    Walk.presentNeeds[seat] = NO_NEED;
    if (Model.group(seat).live > 1) fillSeat(seat, trust);
  }
  Walk.steps = 0;
  const open = Model.variableCount - Trail.length;
  Walk.rise = haste * min(max(RISE_SCALE / (open + 1), LEAST_RISE), MOST_RISE);
  Clock.work += open << 3;
}

/** The address of the move to make for a need, or 0 to stay put. */
function chooseMove(need: i32): i32 {
  const noise = Walk.noise;
  const gains = Needs.gains;
  const losses = Needs.losses;
  const others = Walk.others;
  const moveBytes = Walk.moveBytes;
  let random = nextRandom(Walk.random);
  let best = 0;
  let bestScore = noise[random >> (32 - NOISE_BITS)] - gains[need];
  for (let at = Needs.at(need).first, end = Needs.at(need).end; at < end; at += moveBytes) {
    const move = changetype<Move>(at);
    random = nextRandom(random);
    let score = ((<i32>move.bias) << BIAS_SHIFT) + gains[move.other(0)] + gains[move.other(1)] - losses[move.seat];
    for (let slot = 2; slot < others; slot++) score += gains[move.other(slot)];
    score += noise[random >> (32 - NOISE_BITS)];
    best = select<i32>(at, best, score > bestScore);
    bestScore = select<i32>(score, bestScore, score > bestScore);
  }
  Walk.random = random;
  return best;
}

/** Takes up to `steps` steps; true once every need is met. */
export function walk(steps: i32): bool {
  let work = 0;
  for (let step = 0; step < steps && Needs.unmetCount > 0; step++) {
    const index = Needs.unmet[Walk.below(Needs.unmetCount)];
    const need = Needs.at(index);
    const move = changetype<Move>(chooseMove(index));
    work += ((need.end - need.first) >> 4) + 6;
    if (changetype<i32>(move) === 0) {
      need.weight += Walk.rise;
      Needs.gains[index] = need.weight;
    } else {
      Walk.stand(move.seat);
      Walk.sit(move, index);
    }
    if (++Walk.steps % STEPS_BETWEEN_EASINGS === 0) easeWeights(EASING);
  }
  Clock.work += work;
  return Needs.unmetCount === 0;
}

/** Writes, by open cell, the literal that the walk has placed there, or -1 where the trail had filled it. */
export function writeWalk(literals: Ints): void {
  for (let seat = 0; seat < Model.openCount; seat++) {
    literals[seat] = -1;
    if (Walk.presentNeeds[seat] === NO_NEED) continue;
    // A cell's literals are consecutive, and just one of them lies in the group of the need.
    const cell = Model.group(seat);
    const lowest = load<i32>(cell.first);
    let at = Model.group(Walk.presentNeeds[seat]).first;
    while (load<i32>(at) < lowest) at += 4;
    literals[seat] = load<i32>(at);
  }
}
