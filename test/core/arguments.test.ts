import { expect, test } from "vitest";
import { explain, format, generate, rateMany, solve } from "../../src/index.js";
import { compareAlgorithms } from "../../src/lab/index.js";
import { drawStep, positionAfter, walkthroughReport } from "../../src/render/index.js";

const PUZZLE = "7..4...98....9..34...6.7.2.8.........47......962.75.......2....2.59.6.7..9..4....";

test.each([
  ["not text; parse() reads one", () => format(PUZZLE)],
  ["not undefined", () => format(solve("123....4........").solution)],
  ["pass its solution", () => format(solve(PUZZLE))],
  ["pass its puzzle", () => solve(generate({ size: 4, seed: "1" }))],
  ["puzzle at index 1", () => rateMany([PUZZLE, "12"])],
  ["each as { name, puzzles }", () => compareAlgorithms([PUZZLE])],
  ["the group a takes a list", () => compareAlgorithms([{ name: "a", puzzles: PUZZLE }])],
  ["a list of what explain returns", () => walkthroughReport(explain(PUZZLE))],
])("a wrong argument is named: %s", (cause, call) => {
  expect(call).toThrow(expect.objectContaining({ code: "invalid-input", message: expect.stringContaining(cause) }));
});

test("steps are drawn and applied on text as on a grid", () => {
  const { puzzle, steps } = explain(PUZZLE);
  const position = positionAfter(PUZZLE, steps.slice(0, 3));
  expect(position).toEqual(positionAfter(puzzle, steps.slice(0, 3)));
  expect(drawStep(PUZZLE, steps[0])).toBe(drawStep(puzzle, steps[0]));
  expect(drawStep(position, steps[3], { givens: PUZZLE })).toBe(drawStep(position, steps[3], { givens: puzzle }));
});
