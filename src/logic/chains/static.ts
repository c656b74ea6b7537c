// Cycles and forcing chains on the position as it stands. From an assumption they alternate between weak links
// (on, so the other is off) and strong links (off, so the other is on). Each is the first that a breadth-first search
// reaches.

import type { Budget } from "../../core/budget.js";
import { isPair, lowestBit } from "../bits.js";
import type { Board } from "../board.js";
import type { Layout } from "../layout.js";
import { spend } from "../spend.js";
import { type Collector, KIND, type Link, NONE, type Style } from "./proof.js";

/** Which links a search may use. Weak links between the places of a digit are always allowed. */
interface Pass {
  readonly inCells: boolean;
  readonly strongInHouses: boolean;
  readonly cycle: Style;
  readonly chain?: Style;
}

const PASSES: readonly Pass[] = [
  {
    inCells: false,
    strongInHouses: true,
    cycle: { technique: "x-cycle", base: 6.5, kind: KIND.x, form: "cycle" },
    chain: { technique: "x-chain", base: 6.6, kind: KIND.x, form: "chain" },
  },
  { inCells: true, strongInHouses: false, cycle: { technique: "y-cycle", base: 6.5, kind: KIND.y, form: "cycle" } },
  {
    inCells: true,
    strongInHouses: true,
    cycle: { technique: "mixed-cycle", base: 7, kind: KIND.mixed, form: "cycle" },
    chain: { technique: "forcing-chain", base: 7, kind: KIND.mixed, form: "chain" },
  },
];

const SHORTEST = 4;

export class StaticChains {
  private readonly layout: Layout;
  private board!: Board;
  private collector!: Collector;
  private pass = PASSES[0];
  /** By candidate: its strong partners, in `width` slots, and how many there are. */
  private readonly partners: Uint16Array;
  private readonly partnerCount: Uint8Array;
  /** A hop is a weak link and then a strong one, packed as `off << 16 | on`. By candidate: where its hops lie. */
  private hops = new Int32Array(4096);
  private readonly firstHop: Int32Array;
  private readonly endHop: Int32Array;
  private hopCount = 0;
  /** The search's queue of on nodes; for each, its parent's index, the off node between them, and its length. */
  private readonly queue: Uint16Array;
  private readonly parent: Int32Array;
  private readonly between: Uint16Array;
  private readonly lengths: Int32Array;
  /** By candidate: equal to `stamp` once the current search has reached it. */
  private readonly reached: Int32Array;
  private readonly marks: Int32Array;
  private stamp = 0;

  constructor(layout: Layout) {
    const candidates = layout.cellOf.length;
    this.layout = layout;
    this.partners = new Uint16Array(candidates * layout.width);
    this.partnerCount = new Uint8Array(candidates);
    this.firstHop = new Int32Array(candidates);
    this.endHop = new Int32Array(candidates);
    this.queue = new Uint16Array(candidates);
    this.parent = new Int32Array(candidates);
    this.between = new Uint16Array(candidates);
    this.lengths = new Int32Array(candidates);
    this.reached = new Int32Array(candidates);
    this.marks = new Int32Array(candidates);
  }

  search(board: Board, collector: Collector, budget: Budget): void {
    this.board = board;
    this.collector = collector;
    this.stamp = 0;
    this.reached.fill(0);
    this.marks.fill(0);
    const sources = undecidedCandidates(board);
    for (const pass of PASSES) {
      this.pass = pass;
      let cycleLimit = collector.limit(pass.cycle, NONE);
      if (cycleLimit < SHORTEST) continue;
      this.link(sources);
      for (const source of sources) {
        spend(budget);
        const closes = this.partnerCount[source] > 0;
        const chainLimit = pass.chain ? collector.limit(pass.chain, source << 1) : 0;
        let found = (closes || chainLimit > 0) && this.assumeOn(source, closes ? cycleLimit : 0, chainLimit);
        if (closes && pass.chain && this.assumeOff(source, pass.chain)) found = true;
        if (found) cycleLimit = collector.limit(pass.cycle, NONE);
      }
    }
  }

  private link(sources: readonly number[]): void {
    const { partners, partnerCount, pass } = this;
    const { links, members, width } = this.layout;
    const { open } = this.board;
    const first = pass.inCells ? 0 : 1;
    const end = pass.strongInHouses ? width : 1;
    partnerCount.fill(0);
    for (const candidate of sources) {
      let count = 0;
      for (let at = first; at < end; at++) {
        const link = links[candidate * width + at];
        if (!isPair(open[link >> 5])) continue;
        const partner = members[(link & ~31) | lowestBit(open[link >> 5] & ~(1 << link))];
        if (count === 0 || partners[candidate * width + count - 1] !== partner) {
          partners[candidate * width + count++] = partner;
        }
      }
      partnerCount[candidate] = count;
    }
    this.firstHop.fill(-1);
    this.hopCount = 0;
  }

  /** Lists a candidate's hops when a search first needs them. */
  private listHops(candidate: number): void {
    const { partners, partnerCount } = this;
    const { links, members, width, size } = this.layout;
    const { open } = this.board;
    if (this.hopCount + width * width * size > this.hops.length) this.hops = doubled(this.hops);
    const { hops } = this;
    let count = this.hopCount;
    this.firstHop[candidate] = count;
    for (let at = this.pass.inCells ? 0 : 1; at < width; at++) {
      const link = links[candidate * width + at];
      for (let rest = open[link >> 5] & ~(1 << link); rest !== 0; rest &= rest - 1) {
        const off = members[(link & ~31) | lowestBit(rest)];
        for (let slot = off * width, end = slot + partnerCount[off]; slot < end; slot++) {
          if (partners[slot] !== candidate) hops[count++] = (off << 16) | partners[slot];
        }
      }
    }
    this.endHop[candidate] = count;
    this.hopCount = count;
  }

  /** Marks the candidates that a weak link joins to this one. */
  private markRivals(candidate: number, inCell: boolean, marks: Int32Array, stamp: number): void {
    const { links, members, width } = this.layout;
    const { open } = this.board;
    for (let at = inCell ? 0 : 1; at < width; at++) {
      const link = links[candidate * width + at];
      for (let rest = open[link >> 5] & ~(1 << link); rest !== 0; rest &= rest - 1) {
        marks[members[(link & ~31) | lowestBit(rest)]] = stamp;
      }
    }
  }

  /** Looks for cycles through the source, and for a chain from its being on to its being off. */
  private assumeOn(source: number, longestCycle: number, longestChain: number): boolean {
    const { queue, parent, between, lengths, reached, marks, firstHop, endHop, pass } = this;
    const stamp = ++this.stamp;
    let cycleLimit = longestCycle;
    let chainLimit = longestChain;
    let chainEnd = -1;
    let found = false;
    if (chainLimit > 0) this.markRivals(source, pass.inCells, marks, stamp);
    queue[0] = source;
    parent[0] = -1;
    lengths[0] = 2;
    reached[source] = stamp;
    for (let head = 0, tail = 1; head < tail; head++) {
      const length = lengths[head];
      if (length > cycleLimit && length > chainLimit) break;
      const candidate = queue[head];
      if (marks[candidate] === stamp && length <= chainLimit) {
        chainEnd = head;
        chainLimit = 0;
      }
      if (length > cycleLimit && length + 2 > chainLimit) continue;
      if (firstHop[candidate] < 0) this.listHops(candidate);
      const { hops } = this;
      for (let at = firstHop[candidate], end = endHop[candidate]; at < end; at++) {
        const on = hops[at] & 0xffff;
        if (reached[on] !== stamp) {
          reached[on] = stamp;
          queue[tail] = on;
          parent[tail] = head;
          between[tail] = hops[at] >> 16;
          lengths[tail++] = length + 2;
        } else if (on === source && length <= cycleLimit && this.offerCycle(head, hops[at] >> 16)) {
          cycleLimit = this.collector.limit(pass.cycle, NONE);
          found = true;
        }
      }
    }
    if (chainEnd < 0 || !pass.chain || lengths[chainEnd] > this.collector.limit(pass.chain, source << 1)) return found;
    this.takeChain(pass.chain, [...this.pathTo(chainEnd), source << 1]);
    return true;
  }

  /** Looks for a chain from the source's being off to its being on. */
  private assumeOff(source: number, style: Style): boolean {
    const { queue, parent, between, lengths, reached, firstHop, endHop } = this;
    const limit = this.collector.limit(style, (source << 1) | 1);
    const stamp = ++this.stamp;
    let tail = 0;
    for (; tail < this.partnerCount[source]; tail++) {
      queue[tail] = this.partners[source * this.layout.width + tail];
      parent[tail] = -1;
      lengths[tail] = SHORTEST;
      reached[queue[tail]] = stamp;
    }
    for (let head = 0; head < tail && lengths[head] <= limit; head++) {
      const candidate = queue[head];
      if (firstHop[candidate] < 0) this.listHops(candidate);
      const { hops } = this;
      for (let at = firstHop[candidate], end = endHop[candidate]; at < end; at++) {
        const on = hops[at] & 0xffff;
        if (reached[on] === stamp) continue;
        reached[on] = stamp;
        queue[tail] = on;
        parent[tail] = head;
        between[tail] = hops[at] >> 16;
        lengths[tail++] = lengths[head] + 2;
        if (on !== source) continue;
        this.takeChain(style, [source << 1, ...this.pathTo(tail - 1)]);
        return true;
      }
    }
    return false;
  }

  private pathTo(index: number): number[] {
    const nodes = [(this.queue[index] << 1) | 1];
    for (let at = index; this.parent[at] >= 0; at = this.parent[at]) {
      nodes.push(this.between[at] << 1, (this.queue[this.parent[at]] << 1) | 1);
    }
    return nodes.reverse();
  }

  /** Either the on nodes of a cycle are all true or its off nodes are, so whatever sees one of each is false. */
  private offerCycle(last: number, closing: number): boolean {
    const { layout, board } = this;
    for (let at = last; at > 0; at = this.parent[at]) if (this.between[at] === closing) return false;
    const nodes = this.pathTo(last);
    nodes.push(closing << 1);
    const results: number[] = [];
    for (let one = 0; one < nodes.length; one += 2) {
      const cell = layout.cellOf[nodes[one] >> 1];
      const digit = (nodes[one] >> 1) - cell * layout.size;
      for (let other = 1; other < nodes.length; other += 2) {
        const otherCell = layout.cellOf[nodes[other] >> 1];
        if (nodes[other] >> 1 !== otherCell * layout.size + digit) continue;
        for (const target of board.seenByAll([cell, otherCell], digit)) {
          const result = (target * layout.size + digit) << 1;
          if (!results.includes(result) && nodes.every((node) => layout.cellOf[node >> 1] !== target))
            results.push(result);
        }
      }
    }
    if (results.length === 0) return false;
    const branches = [this.linksOf([...nodes, nodes[0]])];
    this.collector.take({ style: this.pass.cycle, length: nodes.length, branches, results, split: NONE });
    return true;
  }

  private takeChain(style: Style, nodes: readonly number[]): void {
    const branches = [this.linksOf(nodes)];
    this.collector.take({ style, length: nodes.length, branches, results: [nodes[0] ^ 1], split: NONE });
  }

  private linksOf(nodes: readonly number[]): Link[] {
    return nodes.map((node, at) =>
      at === 0 ? { node, from: [], cause: NONE } : { node, from: [at - 1], cause: this.causeOf(nodes[at - 1], node) },
    );
  }

  private causeOf(previous: number, node: number): number {
    const { links, width } = this.layout;
    for (let at = 0; at < width; at++) {
      const constraint = links[(node >> 1) * width + at] >> 5;
      if ((node & 1) === 1 && !isPair(this.board.open[constraint])) continue;
      for (let other = 0; other < width; other++) {
        if (links[(previous >> 1) * width + other] >> 5 === constraint) return constraint;
      }
    }
    return NONE;
  }
}

/** The candidates of the cells that have two or more, in reading order. */
function undecidedCandidates(board: Board): number[] {
  const { cellCount, size } = board.layout;
  const candidates: number[] = [];
  for (let cell = 0; cell < cellCount; cell++) {
    const digits = board.digits(cell);
    if ((digits & (digits - 1)) === 0) continue;
    for (let rest = digits; rest !== 0; rest &= rest - 1) candidates.push(cell * size + lowestBit(rest));
  }
  return candidates;
}

export function doubled(items: Int32Array): Int32Array<ArrayBuffer> {
  const wider = new Int32Array(items.length * 2);
  wider.set(items);
  return wider;
}
