// The tree that the uninformed searches share. Level n fills the nth empty cell in reading order, so a node is just
// its path: one byte for each level above it, holding the digit less one. Sets of digits are 32 to a word.

import { geometryOf } from "../core/geometry.js";
import type { Grid } from "../core/grid.js";
import type { AlgorithmOptions, SearchEvent } from "./types.js";

export class RowTree {
  /** Of every goal. */
  readonly depth: number;
  /** By level. */
  readonly cells: number[] = [];
  /** By depth: the placements on a path, which leaves out the levels of givens. */
  readonly placements: number[] = [0];
  /** Where `branch` leaves its digits, each less one. */
  readonly children: Uint8Array;
  private readonly puzzle: Grid;
  private readonly words: number;
  private readonly descending: boolean;
  /** By level and word: the digits that the givens and the candidates allow. */
  private readonly allowed: number[] = [];
  /** The earlier levels that share a house with a level, ascending, from `firstRival[level]` on. */
  private readonly rivals: number[] = [];
  private readonly firstRival: number[] = [0];
  /** By cell; -1 for a given. */
  private readonly levelOf: number[];
  private readonly peers: readonly (readonly number[])[];

  constructor(puzzle: Grid, { givensAsLevels, digitOrder }: AlgorithmOptions) {
    this.puzzle = puzzle;
    this.peers = geometryOf(puzzle).peers;
    this.words = (puzzle.size + 31) >> 5;
    this.descending = digitOrder === "descending";
    this.children = new Uint8Array(puzzle.size);
    this.levelOf = puzzle.cells.map(() => -1);
    for (let cell = 0; cell < puzzle.cells.length; cell++) {
      if (puzzle.cells[cell] === 0 || givensAsLevels) this.addLevel(cell);
    }
    this.depth = this.cells.length;
  }

  private addLevel(cell: number): void {
    const { allowed, words, puzzle } = this;
    const level = this.cells.push(cell) - 1;
    const given = puzzle.cells[cell];
    const listed = given === 0 ? puzzle.candidates?.[cell] : [given];
    for (let word = 0; word < words; word++) {
      allowed.push(listed ? 0 : (-1 >>> Math.max(0, 32 * (word + 1) - puzzle.size)) | 0);
    }
    if (listed) for (const digit of listed) allowed[level * words + ((digit - 1) >> 5)] |= 1 << (digit - 1);
    if (given === 0) {
      this.levelOf[cell] = level;
      for (const peer of this.peers[cell]) {
        const digit = puzzle.cells[peer] - 1;
        if (digit >= 0) allowed[level * words + (digit >> 5)] &= ~(1 << digit);
        else if (peer < cell) this.rivals.push(this.levelOf[peer]);
      }
    }
    this.firstRival.push(this.rivals.length);
    this.placements.push(this.placements[level] + (given === 0 ? 1 : 0));
  }

  /** Lists the children of the node at `depth` in `children`, the last to be visited first, and counts them. */
  branch(path: Uint8Array, depth: number): number {
    const { children, rivals, words } = this;
    const start = this.firstRival[depth];
    const end = this.firstRival[depth + 1];
    let count = 0;
    for (let word = words - 1; word >= 0; word--) {
      let taken = 0;
      if (words === 1) for (let at = start; at < end; at++) taken |= 1 << path[rivals[at]];
      else for (let at = start; at < end; at++) if (path[rivals[at]] >> 5 === word) taken |= 1 << path[rivals[at]];
      for (let free = this.allowed[depth * words + word] & ~taken; free !== 0; ) {
        const bit = 31 - Math.clz32(free);
        children[count++] = word * 32 + bit;
        free ^= 1 << bit;
      }
    }
    if (this.descending) {
      for (let low = 0, high = count - 1; low < high; low++, high--) {
        const digit = children[low];
        children[low] = children[high];
        children[high] = digit;
      }
    }
    return count;
  }

  /** How many later cells lose a candidate when the node at `depth` takes the child `digit`. */
  candidatesStruck(path: Uint8Array, depth: number, digit: number): number {
    const { rivals } = this;
    let struck = 0;
    for (const peer of this.peers[this.cells[depth]]) {
      const level = this.levelOf[peer];
      if (level <= depth || (this.allowed[level * this.words + (digit >> 5)] & (1 << digit)) === 0) continue;
      // The level at `depth` is among the rivals, so the scan ends there at the latest.
      let at = this.firstRival[level];
      while (rivals[at] < depth && path[rivals[at]] !== digit) at++;
      if (rivals[at] === depth) struck++;
    }
    return struck;
  }

  isGiven(level: number): boolean {
    return this.placements[level] === this.placements[level + 1];
  }

  event(type: "place" | "undo", path: Uint8Array, level: number): SearchEvent {
    return { type, cell: this.cells[level], digit: path[level] + 1 };
  }

  solution(path: Uint8Array): SearchEvent {
    const cells = [...this.puzzle.cells];
    for (let level = 0; level < this.depth; level++) cells[this.cells[level]] = path[level] + 1;
    return { type: "solution", cells };
  }
}

/** Turns the jumps between stored nodes into the `undo` and `place` events that lead from one to the next. */
export class TreeView {
  private readonly tree: RowTree;
  private readonly shown: Uint8Array;
  private depth = 0;

  constructor(tree: RowTree) {
    this.tree = tree;
    this.shown = new Uint8Array(tree.depth);
  }

  *moveTo(path: Uint8Array, depth: number): Generator<SearchEvent, void, undefined> {
    const { tree, shown } = this;
    let shared = 0;
    while (shared < Math.min(depth, this.depth) && shown[shared] === path[shared]) shared++;
    while (this.depth > shared) if (!tree.isGiven(--this.depth)) yield tree.event("undo", shown, this.depth);
    for (; this.depth < depth; this.depth++) {
      shown[this.depth] = path[this.depth];
      if (!tree.isGiven(this.depth)) yield tree.event("place", shown, this.depth);
    }
  }
}
