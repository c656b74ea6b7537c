import { describe, expect, it } from "vitest";
import { Budget } from "../../src/core/budget.js";
import { isSolution } from "../../src/core/checker.js";
import { emptyGrid } from "../../src/core/grid.js";
import { Random } from "../../src/core/random.js";
import { shapeOf } from "../../src/core/shape.js";
import { plainEngine } from "../../src/engine/plain.js";
import { randomGrid } from "../../src/engine/random-grid.js";

describe("random full grids", () => {
  it.each([
    { size: 4 },
    { size: 9 },
    { box: "3x2" },
    { box: "2x5" },
    { size: 25 },
    { size: 4, rules: "diagonal" },
    { size: 6, rules: "diagonal" },
    { size: 9, rules: "diagonal" },
    { size: 12, rules: "diagonal" },
    { size: 7, rules: "latin" },
    { size: 30, rules: "latin" },
  ])("are valid and depend only on the seed: %o", (options) => {
    const shape = shapeOf(options);
    const grids = [1, 2, 3, 4, 1].map((seed) => randomGrid(shape, new Random(seed)));
    for (const grid of grids) expect(isSolution(emptyGrid(shape), grid.cells)).toBe(true);
    expect(grids[4]).toEqual(grids[0]);
    expect(new Set(grids.map((grid) => grid.cells.join())).size).toBeGreaterThan(2);
  });

  it.each([{ size: 4 }, { size: 4, rules: "diagonal" }, { size: 4, rules: "latin" }])(
    "pass a chi-square test against exact enumeration: %o",
    (options) => {
      const shape = shapeOf(options);
      const seen = new Map([...plainEngine.list(emptyGrid(shape), new Budget())].map((cells) => [cells.join(), 0]));
      const [random, each] = [new Random("chi"), 25];
      for (let draw = 0; draw < each * seen.size; draw++) {
        const key = randomGrid(shape, random).cells.join();
        seen.set(key, seen.get(key) + 1);
      }
      const chiSquare = [...seen.values()].reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
      expect(Math.abs(chiSquare - seen.size)).toBeLessThan(4 * Math.sqrt(2 * seen.size));
    },
  );
});
