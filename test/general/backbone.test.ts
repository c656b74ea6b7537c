import { describe, expect, it } from "vitest";
import { Budget } from "../../src/core/budget.js";
import { isSolution } from "../../src/core/checker.js";
import { Random } from "../../src/core/random.js";
import { backbone, backbonesOf } from "../../src/engine/backbone.js";
import { plainEngine } from "../../src/engine/plain.js";
import { damaged, randomPuzzle, restricted, SMALL_SHAPES } from "./puzzles.js";

function expectExact(puzzle, result) {
  const all = [...plainEngine.list(puzzle, new Budget())];
  if (all.length === 0) return expect(["none", "conflict"]).toContain(result.status);
  const open = [...puzzle.cells.keys()].filter((cell) => puzzle.cells[cell] === 0);
  const varies = (cell) => all.some((cells) => cells[cell] !== all[0][cell]);
  expect(result).toMatchObject({
    status: all.length > 1 ? "multiple" : "unique",
    fixed: open.filter((cell) => !varies(cell)),
    free: open.filter(varies),
    undecided: [],
  });
  expect(isSolution(puzzle, result.solution.cells)).toBe(true);
}

describe("backbone", () => {
  it.each(SMALL_SHAPES)("agrees with the list of all solutions: %o", (options) => {
    const random = new Random("backbone", JSON.stringify(options));
    const puzzles = Array.from({ length: 30 }, (_, trial) => {
      const puzzle = randomPuzzle(options, 0.4 + 0.2 * random.fraction(), random);
      return trial % 5 === 1 ? damaged(puzzle, random) : trial % 5 === 2 ? restricted(puzzle, random) : puzzle;
    });
    const results = backbonesOf(puzzles);
    puzzles.forEach((puzzle, at) => {
      expectExact(puzzle, results[at]);
      expect(backbone(puzzle)).toEqual(results[at]);
    });
  });

  it("reports cells as undecided when the budget runs out, and is right about the rest", () => {
    const puzzle = randomPuzzle({ size: 16 }, 0.44, new Random("undecided"));
    const whole = backbone(puzzle);
    const parts = [1, 30, 60, 120, 250, 500].map((maxSteps) => backbone(puzzle, { maxSteps }));
    expect(parts[0]).toEqual({ status: "unknown" });
    expect(parts.some((part) => part.undecided?.length > 0)).toBe(true);
    for (const { fixed, free, undecided } of parts.filter((part) => part.solution)) {
      expect(whole.fixed).toEqual(expect.arrayContaining(fixed));
      expect(whole.free).toEqual(expect.arrayContaining(free));
      expect(fixed.length + free.length + undecided.length).toBe(whole.fixed.length + whole.free.length);
    }
  });
});
