import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { isSolution } from "../../src/core/answers/checker.js";
import { Budget } from "../../src/core/budget.js";
import { emptyGrid } from "../../src/core/grid.js";
import { Random } from "../../src/core/random.js";
import { shapeOf } from "../../src/core/shape.js";
import { generalEngine } from "../../src/engine/general/engine.js";
import { countByLearning, solverFor } from "../../src/engine/general/learning-engine.js";
import { holds, lacks } from "../../src/engine/general/solver.js";
import { plainEngine } from "../../src/engine/plain.js";
import { solveResult } from "../../src/engine/results.js";
import { parse } from "../../src/formats/parse.js";
import { damaged, randomPuzzle, restricted, SMALL_SHAPES } from "./puzzles.js";

const texts = (listing) => [...listing].map((cells) => cells.join()).sort();
const countOf = (puzzle, limit = Infinity) => generalEngine.count(puzzle, limit, new Budget());

describe("known counts", () => {
  it.each([
    [{ size: 4 }, 288],
    [{ size: 4, rules: "diagonal" }, 48],
    [{ size: 4, rules: "latin" }, 576],
    [{ size: 5, rules: "latin" }, 161_280],
    [{ size: 6, rules: "diagonal" }, 8640],
  ])("the empty grid %o has %i solutions", (options, count) => {
    expect(countOf(emptyGrid(shapeOf(options)))).toMatchObject({ count, stop: "exhausted" });
  });

  it.each(["2x3", "3x2"])("6x6 in %s boxes has 39,168 for one first row", (box) => {
    const empty = emptyGrid(shapeOf({ box }));
    const puzzle = { ...empty, cells: empty.cells.map((_, cell) => (cell < 6 ? cell + 1 : 0)) };
    expect(countOf(puzzle)).toMatchObject({ count: 39_168, stop: "exhausted" });
    expect(countOf(puzzle, 1000)).toMatchObject({ count: 1000, stop: "limit" });
  });
});

it("agrees with the cases that trip other solvers", () => {
  const cases = JSON.parse(readFileSync(new URL("../fixtures/cases.json", import.meta.url), "utf8"));
  for (const { puzzle, status, count, solution } of cases) {
    const grid = parse(puzzle);
    const tally = generalEngine.count(grid, count === undefined ? 2 : Infinity, new Budget({ maxSteps: 5000 }));
    expect([solveResult(grid, tally).status, tally.count], puzzle).toEqual([status, count ?? 2]);
    if (solution) expect(tally.first.join("")).toBe(solution);
  }
});

describe("against the plain twin", () => {
  it.each(SMALL_SHAPES)("lists the same solutions, or none: %o", (options) => {
    const random = new Random("twin", JSON.stringify(options));
    const counts = new Set();
    for (let trial = 0; trial < 40; trial++) {
      let puzzle = randomPuzzle(options, (options.size === 4 ? 0.15 : 0.4) + 0.25 * random.fraction(), random);
      if (trial % 3 === 1) puzzle = damaged(puzzle, random);
      if (trial % 4 === 2) puzzle = restricted(puzzle, random);
      const expected = texts(plainEngine.list(puzzle, new Budget()));
      expect(texts(generalEngine.list(puzzle, new Budget()))).toEqual(expected);
      const tally = countOf(puzzle);
      expect(tally).toMatchObject({ count: expected.length, stop: "exhausted" });
      expect(tally.first ? expected.includes(tally.first.join()) : expected.length === 0).toBe(true);
      counts.add(Math.min(expected.length, 2));
    }
    expect(counts.size).toBe(3);
  });

  it("answers a series of questions under claims", () => {
    const random = new Random("claims");
    for (const options of SMALL_SHAPES) {
      const puzzle = randomPuzzle(options, 0.42, random);
      let all = [...plainEngine.list(puzzle, new Budget())];
      const solver = solverFor(puzzle);
      const claim = () => {
        const cell = random.below(puzzle.cells.length);
        const digit = random.below(4) ? all[random.below(all.length)][cell] : 1 + random.below(puzzle.size);
        const denies = random.below(4) === 0;
        return { code: (denies ? lacks : holds)(cell, digit), test: (cells) => (cells[cell] === digit) !== denies };
      };
      let claims = [];
      for (let question = 0; question < 60; question++) {
        claims = [...claims.slice(0, random.below(claims.length + 1)), claim(), claim()];
        const limit = [1, 2, Infinity][random.below(3)];
        const count = all.filter((cells) => claims.every(({ test }) => test(cells))).length;
        const codes = claims.map(({ code }) => code);
        expect(solver.tally(codes, limit, new Budget()).count).toBe(Math.min(count, limit));
        const lasting = claim();
        if (question % 10 !== 9 || !all.some(lasting.test)) continue;
        solver.fix(lasting.code);
        all = all.filter(lasting.test);
      }
    }
  });
});

describe("grids that need learning", () => {
  it("counts the same as the sum over the digits of a cell, and lists each solution once", () => {
    const random = new Random("split");
    let checked = 0;
    for (let trial = 0; trial < 12; trial++) {
      const puzzle = randomPuzzle({ size: 16 }, 0.45, random);
      const { count, stop } = countOf(puzzle, 8000);
      if (stop !== "exhausted") continue;
      const cell = puzzle.cells.indexOf(0);
      let sum = 0;
      for (let digit = 1; digit <= 16; digit++)
        sum += countOf({ ...puzzle, cells: puzzle.cells.with(cell, digit) }).count;
      expect(sum).toBe(count);
      const listed = [...generalEngine.list(puzzle, new Budget())];
      expect(listed.every((cells) => isSolution(puzzle, cells))).toBe(true);
      expect([listed.length, new Set(texts(listed)).size]).toEqual([count, count]);
      checked++;
    }
    expect(checked).toBeGreaterThan(1);
  });
});

describe("big grids", () => {
  it.each([
    [{ size: 25 }, 0.45],
    [{ size: 36 }, 0.38],
    [{ size: 36, rules: "diagonal" }, 0.3],
    [{ size: 40, rules: "latin" }, 0.58],
    [{ size: 49 }, 0.1],
    [{ size: 64 }, 0.36],
    [{ size: 70 }, 0.8],
    [{ size: 100, rules: "latin" }, 0],
    [{ size: 100 }, 0.75],
  ])("solves %o with %d of its cells given, the same way each time", (options, share) => {
    const puzzle = randomPuzzle(options, share, new Random("big"));
    const { first } = countOf(puzzle, 1);
    expect(isSolution(puzzle, first)).toBe(true);
    countOf(emptyGrid(shapeOf({ size: 6 })), 50);
    expect(countOf(puzzle, 2).first).toEqual(first);
  });

  it.each([
    [{ size: 25 }, 0.45],
    [{ size: 25, rules: "diagonal" }, 0.42],
    [{ size: 36 }, 0.47],
  ])("bold beliefs find solutions of %o, %d given, in under half the steps of the steady plan", (options, share) => {
    const puzzles = [1, 2, 3, 4].map((seed) => randomPuzzle(options, share, new Random("bold", seed)));
    const [steady, bold] = [true, false].map((isSteady) =>
      puzzles.reduce((steps, puzzle) => {
        const budget = new Budget({ maxSteps: 200_000 });
        const { first } = countByLearning(puzzle, 1, budget, isSteady);
        if (!isSteady) expect(isSolution(puzzle, first)).toBe(true);
        return steps + budget.steps;
      }, 0),
    );
    expect(bold).toBeLessThan(steady / 2);
  });

  it("counts the same under either plan, near the edge of having no solution", () => {
    const random = new Random("edge");
    const counts = Array.from({ length: 24 }, () => {
      const solvable = randomPuzzle({ size: 25 }, 0.5, random);
      const digits = Array.from({ length: 25 }, (_, at) => at + 1);
      const puzzle = { ...solvable, candidates: solvable.cells.map(() => digits.filter(() => random.below(200) > 0)) };
      const [steady, bold] = [true, false].map((isSteady) => countByLearning(puzzle, 30, new Budget(), isSteady));
      expect([bold.count, bold.stop]).toEqual([steady.count, steady.stop]);
      return bold.count;
    });
    expect(counts).toContain(0);
    expect(counts).toContain(30);
  });

  it("honours candidates above digit 64", () => {
    const full = randomPuzzle({ size: 70, rules: "latin" }, 1, new Random("wide"));
    const candidates = full.cells.map((digit, cell) => (cell < 70 ? [digit] : [digit, (digit % 70) + 1]));
    const puzzle = { ...emptyGrid(full), candidates };
    expect(countOf(puzzle)).toEqual({ count: 1, first: full.cells, stop: "exhausted" });
  });

  it("proves that a sparse grid has no solution", () => {
    const { cells, ...shape } = emptyGrid(shapeOf({ size: 36 }));
    // The first row lacks only a 36, which its last column already has.
    const givens = cells.map((_, cell) => (cell < 35 ? cell + 1 : cell === 36 * 20 + 35 ? 36 : 0));
    expect(countOf({ ...shape, cells: givens }, 2)).toEqual({ count: 0, first: undefined, stop: "exhausted" });
  });
});

describe("budgets", () => {
  const hard = randomPuzzle({ size: 36 }, 0.52, new Random("hard"));

  it("gives up by steps and by time, and reports progress", () => {
    const budget = new Budget({ maxSteps: 3000 });
    expect(generalEngine.count(hard, 2, budget)).toEqual({ count: 0, first: undefined, stop: "budget" });
    expect(budget.steps).toBeLessThan(3500);
    const reports = [];
    const timed = new Budget({ timeoutMs: 150, onProgress: (report) => reports.push(report) });
    expect(generalEngine.count(emptyGrid(shapeOf({ size: 12 })), Infinity, timed).stop).toBe("budget");
    expect(reports.length).toBeGreaterThan(0);
  });

  it("finds the same solution however the search is cut up", () => {
    const puzzle = randomPuzzle({ size: 25 }, 0.42, new Random("cut"));
    const solver = solverFor(puzzle, false);
    solver.ask();
    let pauses = 0;
    while (solver.search(1, new Budget({ maxSteps: 7 })) === "budget") pauses++;
    expect(pauses).toBeGreaterThan(10);
    expect(solver.solution()).toEqual(countOf(puzzle, 1).first);
  });

  it("stops a count exactly at any limit", () => {
    const empty = emptyGrid(shapeOf({ size: 4 }));
    for (let limit = 1; limit <= 288; limit++)
      expect(countOf(empty, limit)).toMatchObject({ count: limit, stop: "limit" });
    expect(countOf(empty, 289)).toMatchObject({ count: 288, stop: "exhausted" });
  });
});

it("keeps several listings open at a time", () => {
  const puzzles = ["classic", "latin", "diagonal"].map((rules) => emptyGrid(shapeOf({ size: 4, rules })));
  const listings = puzzles.map((puzzle) => generalEngine.list(puzzle, new Budget()));
  const taken = puzzles.map(() => []);
  for (let turn = 0; turn < 600; turn++) {
    listings.forEach((listing, at) => {
      const next = listing.next();
      if (!next.done) taken[at].push(next.value);
    });
  }
  expect(taken.map(texts)).toEqual(puzzles.map((puzzle) => texts(plainEngine.list(puzzle, new Budget()))));
});
