// A loop of cells that meets each of its houses twice cannot be left with the same two digits everywhere: they
// could be swapped, and the solution would not be unique. So one of its extra candidates is true.

import type { Budget } from "../../core/budget.js";
import { bitsOf, countBits, forEachUnion, isPair, isSingle, lowestBit } from "../bits.js";
import type { Board } from "../board.js";
import { spend } from "../spend.js";
import { type Deduction, type DeductionParts, deduction, digitIn } from "../step.js";
import { roundRating } from "../techniques.js";
import { bivalueCells } from "./wings.js";

const MAX_SET = 7;

/** One way to use a loop. `surcharge` is added to its rating. */
interface Use extends Pick<DeductionParts, "houses"> {
  readonly type: number;
  readonly eliminations: Deduction["eliminations"];
  readonly set?: Deduction["eliminations"];
  readonly hidden?: boolean;
  readonly surcharge?: number;
}

/** Lists the loops that start at a cell with two candidates. */
class LoopSearch {
  private readonly board: Board;
  private readonly budget: Budget;
  /** By house: bit 0 once the path has a cell at an even index there, bit 1 for an odd one. */
  private readonly visits: number[];
  private readonly path: number[] = [];
  private loops: number[][] = [];
  private pair = 0;
  /** Houses that the path has met only once. */
  private unpaired = 0;

  constructor(board: Board, budget: Budget) {
    this.board = board;
    this.budget = budget;
    this.visits = board.layout.houses.map(() => 0);
  }

  from(start: number): number[][] {
    this.pair = this.board.digits(start);
    this.loops = [];
    this.visit(start, -1, 2, 0);
    return this.loops;
  }

  private visit(cell: number, through: number, extrasAllowed: number, extras: number): void {
    const { path, visits } = this;
    const own = this.board.layout.housesOfCell[cell];
    const parity = 1 << (path.length & 1);
    for (const house of own) if (visits[house] & parity) return;
    spend(this.budget);
    for (const house of own) {
      this.unpaired += visits[house] === 0 ? 1 : -1;
      visits[house] ^= parity;
    }
    path.push(cell);
    if (this.unpaired === 0) this.loops.push([...path]);
    else this.branch(own, through, extrasAllowed, extras);
    path.pop();
    for (const house of own) {
      visits[house] ^= parity;
      this.unpaired -= visits[house] === 0 ? 1 : -1;
    }
  }

  private branch(own: readonly number[], through: number, extrasAllowed: number, inherited: number): void {
    const { board, pair } = this;
    // As on the reference scale, the extras of one branch count against the branches after it.
    let extras = inherited;
    for (const house of own) {
      if (house === through) continue;
      const both = board.places(house, lowestBit(pair)) & board.places(house, lowestBit(pair & (pair - 1)));
      for (let rest = both; rest !== 0; rest &= rest - 1) {
        const next = board.layout.cellAt[(house << 5) | lowestBit(rest)];
        if (this.path.includes(next)) continue;
        const more = board.digits(next) & ~pair;
        extras |= more;
        if (more === 0) this.visit(next, house, extrasAllowed, extras);
        else if (extrasAllowed > 0 || isSingle(extras)) this.visit(next, house, extrasAllowed - 1, extras);
      }
    }
  }
}

/** Type 3: the two cells act as one that holds their extra digits, in a naked set. */
function nakedUses(board: Board, house: number, roof: readonly number[], extras: number, setSize: number): Use[] {
  const others = board.layout.houses[house].cells.filter((cell) => board.digits(cell) !== 0 && !roof.includes(cell));
  const uses: Use[] = [];
  const masks = others.map((cell) => board.digits(cell));
  forEachUnion(masks, setSize - 1, setSize, extras, (chosen, digits) => {
    const members = others.filter((_, at) => chosen & (1 << at));
    const rest = others.filter((cell) => !members.includes(cell));
    const set = board.candidates(members);
    uses.push({ type: 3, eliminations: board.candidates(rest, digits), set, surcharge: (setSize - 1) * 0.1 });
  });
  return uses;
}

/** Type 3: at most one of the two cells takes a digit of the loop, so they act as one in a hidden set. */
function hiddenUses(board: Board, house: number, roof: readonly number[], pair: number, setSize: number): Use[] {
  const { cells } = board.layout.houses[house];
  const second = 1 << cells.indexOf(roof[1]);
  const placesOf = (digit: number): number => board.places(house, digit) & ~second;
  const inRoof = board.digits(roof[0]) | board.digits(roof[1]);
  const digits = bitsOf(((1 << cells.length) - 1) & ~inRoof).filter(placesOf);
  const [low, high] = bitsOf(pair).map(placesOf);
  const uses: Use[] = [];
  forEachUnion(digits.map(placesOf), setSize - 2, setSize, low | high, (chosen, places) => {
    const kept = bitsOf(chosen).reduce((mask, at) => mask | (1 << digits[at]), pair);
    const members = cells.filter((cell, place) => places & (1 << place) && cell !== roof[0]);
    const eliminations = board.candidates(members, ~kept);
    uses.push({
      type: 3,
      eliminations,
      set: board.candidates(members, kept),
      hidden: true,
      surcharge: (setSize - 2) * 0.1,
    });
  });
  return uses;
}

function setUses(board: Board, roof: readonly number[], pair: number, extras: number): Use[] {
  const uses: Use[] = [];
  const shared = board.layout.sharedHouses(roof);
  for (let setSize = countBits(extras); setSize <= MAX_SET; setSize++) {
    for (const house of shared) {
      const naked = 2 * setSize <= board.empty[house] ? nakedUses(board, house, roof, extras, setSize) : [];
      const hidden = 2 * setSize < board.empty[house] ? hiddenUses(board, house, roof, pair, setSize) : [];
      for (const use of [...naked, ...hidden]) uses.push({ ...use, houses: [board.layout.houses[house]] });
    }
  }
  return uses;
}

/** Type 4: one digit of the loop must be in one of the two cells, so the other digit is in neither. */
function lockedUses(board: Board, roof: readonly number[], pair: number): Use[] {
  const shared = board.layout.sharedHouses(roof);
  for (const digit of bitsOf(pair)) {
    const house = shared.find((at) => isPair(board.places(at, digit)));
    if (house === undefined) continue;
    const eliminations = board.candidates(roof, pair & ~(1 << digit));
    return [{ type: 4, eliminations, houses: [board.layout.houses[house]] }];
  }
  return [];
}

function usesOf(board: Board, roof: readonly number[], pair: number): Use[] {
  if (roof.length <= 1) return [{ type: 1, eliminations: board.candidates(roof, pair) }];
  const extras = roof.reduce((mask, cell) => mask | board.digits(cell), 0) & ~pair;
  const digit = lowestBit(extras);
  const uses = isSingle(extras)
    ? [{ type: 2, eliminations: digitIn(digit + 1, board.seenByAll(roof, digit)) }]
    : setUses(board, roof, pair, extras);
  return roof.length === 2 ? [...uses, ...lockedUses(board, roof, pair)] : uses;
}

function loopRating(cells: number): number {
  return cells >= 10 ? 4.5 + 0.3 + 0.2 : 4.5 + (cells - 4) * 0.05;
}

/** Every unique rectangle and loop, cheapest first. The puzzle must have one solution. */
export function uniqueLoops(board: Board, budget: Budget): Deduction[] {
  const search = new LoopSearch(board, budget);
  const known = new Set<string>();
  const found: { score: number; type: number; step: Deduction }[] = [];
  for (const start of bivalueCells(board)) {
    const pair = board.digits(start);
    for (const loop of search.from(start)) {
      const key = loop.toSorted().join();
      if (known.has(key)) continue;
      known.add(key);
      const roof = loop.filter((cell) => board.digits(cell) !== pair);
      for (const { type, eliminations, houses, set, hidden, surcharge = 0 } of usesOf(board, roof, pair)) {
        if (eliminations.length === 0) continue;
        const score = loopRating(loop.length) + surcharge;
        const step = deduction(loop.length === 4 ? "unique-rectangle" : "unique-loop", {
          rating: roundRating(score),
          eliminations,
          groups: [board.candidates(loop, pair), board.candidates(roof, ~pair), ...(set ? [set] : [])],
          houses,
          form: `type ${type}${hidden ? ", hidden set" : ""}`,
        });
        found.push({ score, type, step });
      }
    }
  }
  return found.sort((a, b) => a.score - b.score || a.type - b.type).map(({ step }) => step);
}
