import { describe, expect, test } from "vitest";
import { count, parse, solutions, solve } from "../../src/index.js";
import { analyze, pottsEnergy, randomInstance, sweep } from "../../src/lab/index.js";

const PUZZLE = "600000003007108900010030080060050030002609800070080020050070010001502300200000004";

// Measured independently with QQWing 1.3.4, Gecode 6.2 and HiGHS: clues, mean and standard error.
const REFERENCE = [
  ["strategies", 3000, "strategy.hidden-pair", 0, 0.5095, 0.0112],
  ["strategies", 3000, "strategy.box-line", 23, 0.51157, 0.002],
  ["strategies", 3000, "strategy.naked-single.count", 27, 34.939, 0.018],
  ["strategies", 3000, "strategy.hidden-single.count", 27, 11.621, 0.016],
  ["strategies", 3000, "strategy.naked-pair.count", 27, 2.314, 0.007],
  ["strategies", 3000, "strategy.pointing.count", 27, 2.2445, 0.0071],
  ["strategies", 3000, "strategy.distinct", 30, 4.7679, 0.0094],
  ["backtracks", 4000, "backtracks.strategies.any", 17, 0.042, 0.0026],
  ["backtracks", 4000, "backtracks.strategies.any", 27, 0.09165, 0.0012],
  ["backtracks", 4000, "backtracks.constraints", 27, 0.1338, 0.0079],
  ["backbone", 2000, "backbone.fraction", 23, 0.069428, 0.00075],
  ["backbone", 2000, "backbone.fraction", 30, 0.37142, 0.003],
  ["backbone", 2000, "backbone.size", 40, 34.908, 0.089],
  ["backbone", 10_000, "unique", 39, 0.3214, 0.0066],
  ["lp", 150, "lp.integral", 30, 0.39, 0.049],
  ["lp", 100, "lp.point", 40, 0.363, 0.015],
  ["entropy", 40, "entropy", 0, 0.54789, 0.005],
  ["entropy", 40, "entropy", 23, 1.5522, 0.0076],
  ["entropy", 400, "entropy", 81, 1.734, 0.003],
];

test.each(REFERENCE)("%s, %i samples: %s at %i clues is %f", async (measure, samples, name, clues, mean, error) => {
  const { rows } = await sweep({ seed: "reference", measures: [measure], clues: [clues], samples });
  const row = rows.find((each) => each.measure === name);
  expect(row).toMatchObject({ n: samples, undecided: 0 });
  expect(Math.abs(row.mean - mean)).toBeLessThan(3 * Math.hypot(error, row.stderr));
});

describe("analyze", () => {
  test("gives a proper puzzle a whole backbone and the entropy of its solution", async () => {
    const { status, clues, values } = await analyze(PUZZLE, { seed: 1 });
    expect({ status, clues }).toEqual({ status: "unique", clues: 28 });
    expect(values).toMatchObject({ "backbone.size": 53, "backbone.fraction": 1, unique: 1, "lp.point": 1 });
    expect(values.entropy).toBeCloseTo(1.709346485653311, 12);
    const placements = ["naked-single", "hidden-single", "guess"].map((name) => values[`strategy.${name}.count`]);
    expect(placements[0] + placements[1] + placements[2]).toBe(53);
  });

  test.each([{ size: 4 }, { size: 6 }, { size: 5, rules: "latin" }, { size: 6, rules: "diagonal" }])(
    "agrees with a listing of all solutions on %o",
    async (shape) => {
      for (let index = 0; index < 12; index++) {
        const puzzle = randomInstance({ ...shape, seed: "listing", clues: Math.round(0.36 * shape.size ** 2), index });
        const all = [...solutions(puzzle)].map(({ cells }) => cells);
        const frozen = puzzle.cells.filter(
          (given, cell) => !given && all.every((cells) => cells[cell] === all[0][cell]),
        );
        const { values } = await analyze(puzzle, { measures: ["backbone", "lp"] });
        expect(values).toMatchObject({ "backbone.size": frozen.length, unique: Number(all.length === 1) });
        if (all.length > 1) expect(values["lp.point"]).toBe(0);
      }
    },
  );

  test.each(["dual-simplex", "primal-simplex", "interior-point"])(
    "finds no single LP point in a hard puzzle by %s",
    async (lpAlgorithm) => {
      const hard = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
      expect((await analyze(hard, { measures: ["lp"], lpAlgorithm })).values["lp.point"]).toBe(0);
      expect((await analyze(PUZZLE, { measures: ["lp"], lpAlgorithm })).values["lp.point"]).toBe(1);
    },
  );

  test("leaves undecided what the budget does not reach", async () => {
    const puzzle = randomInstance({ seed: 1, size: 16, clues: 70 });
    const { values } = await analyze(puzzle, { seed: 1, maxSteps: 3 });
    expect(new Set(Object.values(values))).toEqual(new Set([null]));
  });

  test("measures nothing on a puzzle with no solution", async () => {
    const wrong = `69${PUZZLE.slice(2, 3)}2${PUZZLE.slice(4)}`;
    expect(count(wrong).count).toBe(0);
    expect(await analyze(wrong)).toEqual({ status: "none", clues: 30, values: {} });
  });
});

test("the Potts energy counts each clashing pair from both ends", () => {
  expect(pottsEnergy(solve(PUZZLE).solution)).toBe(0);
  expect(pottsEnergy({ ...parse(PUZZLE), cells: Array(81).fill(1) })).toBe(81 * 20);
  // Swapping the first two cells of a row makes one clash in each of their columns.
  expect(pottsEnergy("2134341221434321")).toBe(4);
  expect(() => pottsEnergy(PUZZLE)).toThrow("r1c2 is blank");
});
