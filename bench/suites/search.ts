// The studied algorithms: their speed against a plain version, and the memory of BFS.

import { parse } from "../../dist/index.js";
import { search } from "../../dist/search/index.js";
import { examplePuzzles } from "../examples.js";
import { type BenchContext, bestOf, printTable, type Suite, timeCall } from "../suite.js";

type Rows = number[][];

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

function firstEmptyCell(rows: Rows): [number, number] | undefined {
  for (let row = 0; row < 9; row++) {
    for (let column = 0; column < 9; column++) if (rows[row][column] === 0) return [row, column];
  }
  return undefined;
}

function validDigits(rows: Rows, row: number, column: number): number[] {
  const used = [...rows[row], ...rows.map((cells) => cells[column])];
  for (let at = 0; at < 9; at++)
    used.push(rows[row - (row % 3) + Math.floor(at / 3)][column - (column % 3) + (at % 3)]);
  return DIGITS.filter((digit) => !used.includes(digit));
}

/** Search as Figure 4 of Mat Diah et al. has it: each node is a copy of nine arrays. Returns the nodes expanded. */
function nestedArraySearch(cells: readonly number[], breadthFirst: boolean): number {
  let waiting: Rows[] = [DIGITS.map((row) => cells.slice(9 * row - 9, 9 * row))];
  let nextLevel: Rows[] = [];
  for (let expanded = 0; ; expanded++) {
    // A queue as two stacks, since `shift` would make the plain version slower than it need be.
    if (waiting.length === 0) [waiting, nextLevel] = [nextLevel.reverse(), []];
    const rows = waiting.pop() as Rows;
    const empty = firstEmptyCell(rows);
    if (!empty) return expanded;
    const digits = validDigits(rows, ...empty);
    for (const digit of breadthFirst ? digits : digits.reverse()) {
      const child = rows.map((row) => row.slice());
      child[empty[0]][empty[1]] = digit;
      (breadthFirst ? nextLevel : waiting).push(child);
    }
  }
}

function nodeRates({ scale }: BenchContext): void {
  const puzzles = [...examplePuzzles("papers.csv"), ...examplePuzzles("levels.csv", "medium")].map((text) =>
    parse(text),
  );
  const rows = (["bfs", "dfs", "backtracking"] as const).map((algorithm) => {
    const ours = (): number[] => puzzles.map((puzzle) => search(puzzle, { algorithm }).expanded);
    const plain = (): number[] => puzzles.map(({ cells }) => nestedArraySearch(cells, algorithm === "bfs"));
    if (String(ours()) !== String(plain()))
      throw new Error(`${algorithm} and the plain version expand different nodes`);
    const nodes = ours().reduce((sum, count) => sum + count);
    const [fast, slow] = bestOf(Math.ceil(10 * scale), [() => timeCall(ours), () => timeCall(plain)]);
    return [algorithm, nodes, nodes / fast / 1e6, nodes / slow / 1e6, slow / fast];
  });
  const header = ["Algorithm", "Nodes", "Million nodes/s", "Nested arrays", "Ratio"];
  printTable(`Nodes expanded, on ${puzzles.length} puzzles`, header, rows);
}

/** An empty grid has the longest paths, so its nodes are the largest. The process's own count checks the reported one. */
function bfsMemory(): void {
  const before = process.memoryUsage().arrayBuffers;
  const { peakNodes, peakBytes } = search(".".repeat(81), { algorithm: "bfs", maxBytes: 200e6 });
  const allocated = process.memoryUsage().arrayBuffers - before;
  const header = ["Peak nodes", "Bytes a node, reported", "Bytes a node, allocated"];
  printTable("BFS on an empty 9x9 grid", header, [[peakNodes, peakBytes / peakNodes, allocated / peakNodes]]);
}

export const suite: Suite = {
  run(context: BenchContext): void {
    bfsMemory();
    nodeRates(context);
  },
};
