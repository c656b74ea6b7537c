import { describe, expect, it } from "vitest";
import { Budget } from "../../src/core/budget.js";
import { isSolution } from "../../src/core/checker.js";
import { emptyGrid } from "../../src/core/grid.js";
import { Random } from "../../src/core/random.js";
import { shapeOf } from "../../src/core/shape.js";
import { generalEngine } from "../../src/engine/general/engine.js";
import { holds, lacks, Solver } from "../../src/engine/general/solver.js";
import { plainEngine } from "../../src/engine/plain.js";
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

describe("against the plain twin", () => {
  it.each(SMALL_SHAPES)("lists the same solutions, or none: %o", (options) => {
    const random = new Random("twin", JSON.stringify(options));
    const counts = new Set();
    for (let trial = 0; trial < 40; trial++) {
      let puzzle = randomPuzzle(options, 0.4 + 0.25 * random.fraction(), random);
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
      const solver = new Solver(puzzle);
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
      const { count, stop } = countOf(puzzle, 30_000);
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
