// Weighted local search. Every open cell holds one of its candidates, and the cost is the weight of the needs, a digit
// in a house, that no cell meets. A step takes an unmet need and chooses among the moves that meet it, and staying
// put, by their gain plus Gumbel noise. It proves nothing, but finds solutions that clause learning cannot reach.

import { Clock, Floats, Ints, knob, reserve, reserveFloats, reserveInts } from "./arena";
import { Beliefs } from "./beliefs";
import { Clause, Model, Puzzle } from "./model";
import { Trail } from "./trail";

const NOISE_SIZE = 4096;

@unmanaged
class Need {
  /** What meeting it would gain: its weight if no cell meets it, else 0. */
  gain: f32 = 0;
  /** What a cell that meets it would lose by leaving: its weight if that cell is alone, else 0. */
  loss: f32 = 0;
  weight: f32 = 0;
  holders: i32 = 0;
  /** Its place among the unmet needs. */
  place: i32 = 0;
  /** The addresses of its moves lie from `first` up to `end`. */
  first: i32 = 0;
  end: i32 = 0;
  padding: i32 = 0;
}

/** Putting a candidate in its cell. The addresses of `Walk.slots` needs follow. */
@unmanaged
class Move {
  /** The address of the word that holds the cell's present move. */
  seat: i32 = 0;
  bias: f32 = 0;

  @inline need(slot: i32): Need {
    return load<Need>(changetype<i32>(this) + (slot << 2), offsetof<Move>());
  }
  @inline get gain(): f32 {
    let sum = this.bias + this.need(0).gain + this.need(1).gain + this.need(2).gain;
    for (let slot = 3; slot < Walk.slots; slot++) sum += this.need(slot).gain;
    return sum;
  }
  @inline get loss(): f32 {
    let sum = this.bias + this.need(0).loss + this.need(1).loss + this.need(2).loss;
    for (let slot = 3; slot < Walk.slots; slot++) sum += this.need(slot).loss;
    return sum;
  }
}

export class Walk {
  /** Needs in a move: at least 3. A cell in fewer houses is padded with a need of no weight that is always met. */
  static slots: i32 = 0;
  static moveBytes: i32 = 0;
  /** By variable. */
  static moves: i32 = 0;
  /** By group. The places of the cells' groups are unused, and the first serves as the padding. */
  static needs: i32 = 0;
  static lists: i32 = 0;
  /** By open cell: the address of its present move, or 0 where the trail has filled the cell. */
  static seats: Ints = changetype<Ints>(0);
  static unmet: Ints = changetype<Ints>(0);
  static unmetCount: i32 = 0;
  static noise: Floats = changetype<Floats>(0);
  static hasNoise: bool = false;
  static random: u32 = 0;
  static temperature: f32 = 0;
  static steps: i32 = 0;
  static fewest: i32 = 0;

  @inline static nextRandom(): u32 {
    Walk.random = Walk.random * 1664525 + 1013904223;
    return Walk.random;
  }
  @inline static below(bound: i32): i32 {
    return <i32>((<u64>Walk.nextRandom() * <u64>bound) >> 32);
  }
  @inline static needOf(group: i32): Need {
    return changetype<Need>(Walk.needs + group * offsetof<Need>());
  }

  @inline static meet(need: Need): void {
    const holders = ++need.holders;
    need.gain = 0;
    need.loss = select<f32>(need.weight, 0, holders === 1);
    if (holders === 1) {
      const last = Walk.unmet[--Walk.unmetCount];
      Walk.unmet[need.place] = last;
      changetype<Need>(last).place = need.place;
    }
  }

  @inline static leave(need: Need): void {
    const holders = --need.holders;
    need.loss = select<f32>(need.weight, 0, holders === 1);
    if (holders === 0) {
      need.gain = need.weight;
      need.place = Walk.unmetCount;
      Walk.unmet[Walk.unmetCount++] = changetype<i32>(need);
    }
  }
}

export function reserveWalk(): void {
  Walk.slots = max(Puzzle.houseSlots, 3);
  Walk.moveBytes = offsetof<Move>() + (Walk.slots << 2);
  Walk.moves = reserve(Model.variableCount * Walk.moveBytes);
  Walk.needs = (reserve((Model.groupCount + 1) * offsetof<Need>()) + 31) & ~31;
  Walk.lists = reserve((Model.variableCount * Puzzle.houseSlots) << 2);
  Walk.seats = reserveInts(Model.openCount);
  Walk.unmet = reserveInts(Model.groupCount);
  Walk.noise = reserveFloats(NOISE_SIZE);
  Walk.hasNoise = false;
  Walk.random = 1 + <u32>knob(15);
}

function makeNoise(): void {
  for (let at = 0; at < NOISE_SIZE; at++) Walk.noise[at] = -Mathf.log(-Mathf.log((<f32>at + 0.5) / <f32>NOISE_SIZE));
  Walk.hasNoise = true;
}

function moveOf(literal: i32): Move {
  return changetype<Move>(Walk.moves + (literal >> 1) * Walk.moveBytes);
}

function listNeeds(): void {
  const padding = Walk.needOf(0);
  memory.fill(Walk.needs, 0, Model.groupCount * offsetof<Need>());
  padding.holders = 2;
  Walk.unmetCount = 0;
  for (let index = Model.openCount, list = Walk.lists; index < Model.groupCount; index++) {
    const need = Walk.needOf(index);
    need.weight = 1;
    need.holders = 1;
    need.first = list;
    need.end = list;
    if (Model.group(index).live < 2) continue;
    list += Model.group(index).live << 2;
    Walk.leave(need);
  }
}

function addMove(literal: i32, open: i32, trust: f32): Move {
  const move = moveOf(literal);
  move.seat = changetype<i32>(Walk.seats) + (open << 2);
  move.bias =
    trust === 0 ? 0 : trust * Mathf.log(Beliefs.odds[literal >> 1] / (1 + Beliefs.odds[literal >> 1]) + knob(14));
  let link = Model.linksOf(literal) + 4;
  for (let slot = 0; slot < Walk.slots; slot++) {
    let need = Walk.needOf(0);
    if (load<i32>(link) !== 0) {
      need = Walk.needOf(load<Clause>(link).tag);
      store<Move>(need.end, move);
      need.end += 4;
      link += 4;
    }
    store<Need>(changetype<i32>(move) + (slot << 2), need, offsetof<Move>());
  }
  return move;
}

/** Lists a cell's moves and makes the one that gains most. */
function seatCell(open: i32, trust: f32): void {
  const group = Model.group(open);
  let best = changetype<Move>(0);
  let bestGain: f32 = -Infinity;
  for (let at = group.first; at < group.end; at += 4) {
    if (Trail.truth[load<i32>(at)] !== 0) continue;
    const move = addMove(load<i32>(at), open, trust);
    const gain = move.gain + <f32>Walk.below(1024) / 4096;
    if (gain <= bestGain) continue;
    best = move;
    bestGain = gain;
  }
  Walk.seats[open] = changetype<i32>(best);
  if (changetype<i32>(best) !== 0) for (let slot = 0; slot < Walk.slots; slot++) Walk.meet(best.need(slot));
}

/** Starts a walk over what the trail, fully propagated, leaves open. `trust` weighs the beliefs into the cost. */
export function startWalk(trust: f32): void {
  if (!Walk.hasNoise) makeNoise();
  listNeeds();
  for (let open = 0; open < Model.openCount; open++) seatCell(open, trust);
  Walk.steps = 0;
  Walk.fewest = Walk.unmetCount;
  Clock.work += Model.variableCount << 3;
}

function easeWeights(): void {
  const keep = knob(12);
  for (let index = Model.openCount; index < Model.groupCount; index++) {
    const need = Walk.needOf(index);
    const weight: f32 = 1 + (need.weight - 1) * keep;
    need.weight = weight;
    need.gain = select<f32>(weight, 0, need.holders === 0);
    need.loss = select<f32>(weight, 0, need.holders === 1);
  }
}

/** Takes up to `steps` steps; true once every need is met. */
export function walk(steps: i32): bool {
  const temperature = Walk.temperature;
  const noise = Walk.noise;
  const rise = knob(11);
  let work = 0;
  for (let step = 0; step < steps && Walk.unmetCount > 0; step++) {
    const need = changetype<Need>(Walk.unmet[Walk.below(Walk.unmetCount)]);
    let random = Walk.nextRandom();
    let best = 0;
    let bestScore = temperature * noise[random >> 20];
    for (let at = need.first, end = need.end; at < end; at += 4) {
      const move = load<Move>(at);
      random = random * 1664525 + 1013904223;
      const score = move.gain - load<Move>(move.seat).loss + temperature * noise[random >> 20];
      best = select<i32>(changetype<i32>(move), best, score > bestScore);
      bestScore = select<f32>(score, bestScore, score > bestScore);
    }
    Walk.random = random;
    work += need.end - need.first;
    if (best === 0) {
      need.weight += rise;
      need.gain = need.weight;
    } else {
      const move = changetype<Move>(best);
      const previous = load<Move>(move.seat);
      store<Move>(move.seat, move);
      for (let slot = 0; slot < Walk.slots; slot++) {
        Walk.meet(move.need(slot));
        Walk.leave(previous.need(slot));
      }
      Walk.fewest = min(Walk.fewest, Walk.unmetCount);
    }
    if ((++Walk.steps & 8191) === 0) easeWeights();
  }
  Clock.work += work >> 1;
  return Walk.unmetCount === 0;
}

/** The literal that the walk has placed in an open cell, or -1 where the trail has filled it. */
export function walkedLiteral(open: i32): i32 {
  return Walk.seats[open] === 0 ? -1 : ((Walk.seats[open] - Walk.moves) / Walk.moveBytes) << 1;
}
