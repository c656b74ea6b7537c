// The searches that store their nodes. They are one loop, and differ only in which waiting node comes next.

import type { Grid } from "../core/grid.js";
import { type Frontier, PriorityQueue, Queue, Stack, strideFor } from "./frontiers.js";
import { RowTree, TreeView } from "./row-tree.js";
import type { AlgorithmOptions, SearchMeter, SearchRun } from "./types.js";

/** How much nearer to the goal the child `digit` is than its parent, which has `siblings` children. */
type Progress = (tree: RowTree, path: Uint8Array, depth: number, digit: number, siblings: number) => number;

const ESTIMATES: Record<NonNullable<AlgorithmOptions["estimate"]>, Progress> = {
  candidates: (tree, path, depth, digit, siblings) => siblings + tree.candidatesStruck(path, depth, digit),
  "empty-cells": () => 1,
};

interface Strategy {
  readonly frontier: Frontier;
  readonly limit?: number;
  /** For best-first search: a child's priority is its parent's, plus `stepCost`, less its `progress`. */
  readonly progress?: Progress;
  readonly stepCost?: number;
}

function* explore(tree: RowTree, meter: SearchMeter, strategy: Strategy): SearchRun {
  const { frontier, limit = tree.depth, progress, stepCost = 0 } = strategy;
  const { children, placements, depth: goal } = tree;
  const { nodeBytes, lastFirst } = frontier;
  const depthFirst = frontier instanceof Stack;
  const node = new Int32Array(strideFor(goal));
  const path = new Uint8Array(node.buffer, 4);
  const view = meter.tracing ? new TreeView(tree) : undefined;
  let cutOff = false;
  let depth = 0;
  if (!meter.hold(1, nodeBytes)) return undefined;
  frontier.push(node, 0);
  while (frontier.size > 0) {
    const previous = depth;
    frontier.pop(node);
    depth = node[0];
    if (depthFirst && depth > 0) meter.backtrack(placements[previous] - placements[depth - 1]);
    if (view) yield* view.moveTo(path, depth);
    if (depth === goal) yield tree.solution(path);
    else if (depth === limit) {
      cutOff = true;
      if (view) yield { type: "cutoff" };
    } else {
      const count = tree.branch(path, depth);
      const held = frontier.size + count;
      if (!meter.hold(held, held * nodeBytes) || !meter.expand(count)) return undefined;
      if (view && count === 0) yield { type: "dead-end", cell: tree.cells[depth] };
      node[0] = depth + 1;
      for (let child = 0; child < count; child++) {
        const digit = children[lastFirst ? child : count - 1 - child];
        path[depth] = digit;
        frontier.push(node, progress ? stepCost - progress(tree, path, depth, digit, count) : 0);
      }
    }
  }
  if (depthFirst) meter.backtrack(placements[depth]);
  if (view) yield* view.moveTo(path, 0);
  return cutOff ? "cutoff" : undefined;
}

export function bfs(puzzle: Grid, meter: SearchMeter, options: AlgorithmOptions): SearchRun {
  const tree = new RowTree(puzzle, options);
  return explore(tree, meter, { frontier: new Queue(strideFor(tree.depth)) });
}

export function dls(puzzle: Grid, meter: SearchMeter, options: AlgorithmOptions): SearchRun {
  const tree = new RowTree(puzzle, options);
  return explore(tree, meter, { frontier: new Stack(strideFor(tree.depth)), limit: options.depth });
}

export function dfs(puzzle: Grid, meter: SearchMeter, options: AlgorithmOptions): SearchRun {
  return dls(puzzle, meter, { ...options, depth: undefined });
}

export function* iddfs(puzzle: Grid, meter: SearchMeter, options: AlgorithmOptions): SearchRun {
  const tree = new RowTree(puzzle, options);
  const frontier = new Stack(strideFor(tree.depth));
  // Only the last round reaches the goals, so no solution comes twice.
  for (let limit = 0; ; limit++) {
    const end = yield* explore(tree, meter, { frontier, limit });
    if (end !== "cutoff" || limit === options.depth) return end;
  }
}

function bestFirst(puzzle: Grid, meter: SearchMeter, options: AlgorithmOptions, stepCost: number): SearchRun {
  const tree = new RowTree(puzzle, options);
  const progress = ESTIMATES[options.estimate ?? "candidates"];
  return explore(tree, meter, { frontier: new PriorityQueue(strideFor(tree.depth)), progress, stepCost });
}

export function greedy(puzzle: Grid, meter: SearchMeter, options: AlgorithmOptions): SearchRun {
  return bestFirst(puzzle, meter, options, 0);
}

export function astar(puzzle: Grid, meter: SearchMeter, options: AlgorithmOptions): SearchRun {
  return bestFirst(puzzle, meter, options, 1);
}
