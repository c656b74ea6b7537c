import { gridLike } from "../../src/core/grid.js";
import { Random } from "../../src/core/random.js";
import { shapeOf } from "../../src/core/shape.js";
import { search } from "../../src/search/index.js";

export const TREE_ALGORITHMS = ["bfs", "dfs", "backtracking", "dls", "iddfs", "greedy", "astar", "heuristic"];

/** Built against search in reading order; it has 17 givens. */
export const SPARSE = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

export const COUNTS = ["expanded", "generated", "backtracks", "peakNodes", "peakBytes"];

export const countsOf = (result) => Object.fromEntries(COUNTS.map((name) => [name, result[name]]));

function share({ size, rules, boxRows, boxColumns }, a, b) {
  const [rowA, columnA, rowB, columnB] = [Math.floor(a / size), a % size, Math.floor(b / size), b % size];
  const sameBox =
    Math.floor(rowA / boxRows) === Math.floor(rowB / boxRows) &&
    Math.floor(columnA / boxColumns) === Math.floor(columnB / boxColumns);
  const sameDiagonal =
    (rowA === columnA && rowB === columnB) || (rowA + columnA === size - 1 && rowB + columnB === size - 1);
  return rowA === rowB || columnA === columnB || sameBox || (rules === "diagonal" && sameDiagonal);
}

const knownPeers = new Map();

function candidatesOf(puzzle, cells, cell) {
  const key = `${puzzle.size} ${puzzle.boxRows} ${puzzle.rules} ${cell}`;
  if (!knownPeers.has(key))
    knownPeers.set(
      key,
      [...cells.keys()].filter((other) => share(puzzle, cell, other)),
    );
  const used = knownPeers.get(key).map((peer) => cells[peer]);
  const digits = Array.from({ length: puzzle.size }, (_, at) => at + 1);
  return digits.filter((digit) => !used.includes(digit) && (puzzle.candidates?.[cell].includes(digit) ?? true));
}

/** The definitions, as plainly as they can be written: the plain twin of every search on the row-order tree. */
export function plainSearch(puzzle, { algorithm, all, digitOrder, givensAsLevels, depth: limit }) {
  const levels = puzzle.cells.flatMap((given, cell) => (given === 0 || givensAsLevels ? cell : []));
  const childrenOf = (cells, cell) => (puzzle.cells[cell] ? [puzzle.cells[cell]] : candidatesOf(puzzle, cells, cell));
  const estimate = ({ cells, depth }) => levels.slice(depth).reduce((sum, at) => sum + childrenOf(cells, at).length, 0);
  const priority = { greedy: estimate, astar: (node) => node.depth + estimate(node) }[algorithm];
  const found = { expanded: 0, generated: 0, peakNodes: 1, solutions: [] };
  let waiting = [{ cells: puzzle.cells, depth: 0 }];
  while (waiting.length > 0 && (all || found.solutions.length === 0)) {
    const { cells, depth } = waiting.shift();
    if (depth === levels.length) found.solutions.push(cells);
    if (depth === levels.length || depth === limit) continue;
    const children = childrenOf(cells, levels[depth]).map((digit) => ({
      cells: cells.with(levels[depth], digit),
      depth: depth + 1,
    }));
    if (digitOrder === "descending") children.reverse();
    for (const child of children) child.priority = priority?.(child) ?? 0;
    waiting = algorithm === "bfs" ? [...waiting, ...children] : [...children, ...waiting];
    waiting.sort((a, b) => a.priority - b.priority);
    found.expanded++;
    found.generated += children.length;
    found.peakNodes = Math.max(found.peakNodes, waiting.length);
  }
  return found;
}

function fullGrid(shape) {
  const { size, boxRows, boxColumns, rules } = shape;
  const empty = gridLike(shape, new Array(size * size).fill(0));
  if (rules === "diagonal") return search(empty, { algorithm: "heuristic" }).solution.cells;
  const shift = (row) => (rules === "latin" ? row : (row % boxRows) * boxColumns + Math.floor(row / boxRows));
  return empty.cells.map((_, cell) => ((shift(Math.floor(cell / size)) + cell) % size) + 1);
}

/** A full grid with blanks. With `restrict`, random candidates are struck, which may leave no solution. */
export function randomPuzzle(options, blanks, seed, restrict = false) {
  const random = new Random(seed);
  const shape = shapeOf(options);
  const digits = random.permutation(shape.size).map((digit) => digit + 1);
  const cells = fullGrid(shape).map((digit) => digits[digit - 1]);
  for (const cell of random.permutation(cells.length).slice(0, blanks)) cells[cell] = 0;
  const candidates = cells.map(() => digits.filter(() => random.below(25) > 0));
  return restrict ? { ...gridLike(shape, cells), candidates } : gridLike(shape, cells);
}
