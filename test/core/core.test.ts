import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { describe, expect, test } from "vitest";
import { isSolution } from "../../src/core/answers/checker.js";
import { geometryOf } from "../../src/core/geometry.js";
import { emptyGrid, findConflict, gridLike } from "../../src/core/grid.js";
import { hashSeed, Random } from "../../src/core/random.js";
import { shapeOf } from "../../src/core/shape.js";
import { randomEquivalent } from "../../src/core/symmetries.js";
import { solve } from "../../src/index.js";

describe("geometry", () => {
  test.each([
    [{ size: 9 }, 27, 20],
    [{ size: 9, rules: "latin" }, 18, 16],
    [{ size: 9, rules: "diagonal" }, 29, 26],
    [{ rules: "windoku" }, 31, 20],
    [{ rules: "disjoint" }, 36, 24],
    [{ rules: "diagonal+windoku+disjoint" }, 42, 28],
    [{ size: 6, rules: "windoku" }, 19, 12],
    [{ size: 6 }, 18, 12],
    [{ size: 7, rules: "latin" }, 14, 12],
  ])("%o has %i houses, and its corner %i peers", (options, houses, peers) => {
    const geometry = geometryOf(shapeOf(options));
    expect([geometry.houses.length, geometry.peers[0].length]).toEqual([houses, peers]);
  });

  test("boxes are wide unless told otherwise", () => {
    const secondBox = (options) => geometryOf(shapeOf(options)).houses[13].cells;
    expect(secondBox({ size: 6 })).toEqual([3, 4, 5, 9, 10, 11]);
    expect(secondBox({ box: "3x2" })).toEqual([2, 3, 8, 9, 14, 15]);
  });

  test.each([
    [{ size: 101 }, /limit of 100/],
    [{ size: 3 }, /from 4 to 100/],
    [{ size: 7 }, /latin/],
    [{ size: 9, box: "2x3" }, /do not fit/],
    [{ rules: "diagonal+killer" }, /one of classic, .* not killer$/],
    [{ rules: "diagonal+" }, /not diagonal\+$/],
    [{ rules: "latin+windoku" }, /windoku needs boxes/],
    [{ box: "three" }, /2x3/],
  ])("%o is refused", (options, message) => {
    expect(() => shapeOf(options)).toThrow(message);
  });
});

test("equal rules are the same text, however they were joined", () => {
  const read = (rules) => shapeOf({ rules }).rules;
  expect(["windoku+diagonal", " Diagonal + classic+windoku+windoku"].map(read)).toEqual(
    Array(2).fill("diagonal+windoku"),
  );
  expect(read("classic+classic")).toBe("classic");
});

test("a copy of a grid keeps every field but its candidates", () => {
  const grid = { ...emptyGrid(shapeOf({ size: 4 })), title: "mine" };
  const cells = grid.cells.with(0, 1);
  expect(gridLike({ ...grid, candidates: cells.map(() => [1]) }, cells)).toStrictEqual({ ...grid, cells });
});

describe("the checker", () => {
  test.each([{ size: 4 }, { size: 6 }, { box: "3x2" }, { size: 8 }])("agrees with the geometry at %o", (options) => {
    const verdicts = new Set();
    for (const rules of ["diagonal", "windoku", "disjoint"]) {
      const shape = shapeOf({ ...options, rules });
      for (const [at, source] of [shape, ...Array(8).fill(shapeOf(options))].entries()) {
        const { cells } = solve(emptyGrid(source), { first: true }).solution;
        const full = randomEquivalent(gridLike(source, cells), new Random(rules, at));
        const isRight = isSolution(emptyGrid(shape), full.cells);
        expect(isRight).toBe(findConflict({ ...full, ...shape }) === undefined);
        verdicts.add(isRight);
      }
    }
    expect(verdicts.size).toBe(2);
  });

  const empty = (rules) => emptyGrid(shapeOf({ size: 4, rules }));
  const digits = (text) => [...text].map(Number);
  const verdicts = (text) => ["latin", "classic", "diagonal"].map((rules) => isSolution(empty(rules), digits(text)));

  test("holds each kind of house", () => {
    expect(verdicts("1234341243212143")).toEqual([true, true, true]);
    expect(verdicts("1234341221434321")).toEqual([true, true, false]);
    expect(verdicts("1234234134124123")).toEqual([true, false, false]);
    expect(verdicts("1234341212343412")).toEqual([false, false, false]);
    expect(verdicts("1313242431314242")).toEqual([false, false, false]);
    expect(verdicts("1234341243212140")).toEqual([false, false, false]);
  });

  test("holds the givens and the candidates", () => {
    const answer = digits("1234341243212143");
    expect(isSolution({ ...empty("classic"), cells: digits("2000000000000000") }, answer)).toBe(false);
    expect(isSolution({ ...empty("classic"), candidates: answer.map(() => [1, 2, 3]) }, answer)).toBe(false);
  });
});

describe("random streams", () => {
  test("keys are kept apart, and a number is its text", () => {
    expect(hashSeed("ab", "c")).not.toEqual(hashSeed("a", "bc"));
    expect(hashSeed(12, 3)).toEqual(hashSeed("12", "3"));
  });

  test("whole numbers are drawn as pure-rand draws them, also where it must draw again", () => {
    const [random, plain] = [new Random("below"), xoroshiro128plusFromState(hashSeed("below"))];
    const bounds = [1, 2, 3, 81, 2 ** 16, 2 ** 30, 2 ** 30 + 1, 1_500_000_000, 2 ** 31 - 1, 2 ** 31, 2 ** 32, 2 ** 40];
    const all = Array.from({ length: 200 }, () => bounds).flat();
    expect(all.map((bound) => random.below(bound))).toEqual(all.map((bound) => uniformInt(plain, 0, bound - 1)));
  });

  test("neighbouring keys give unrelated first draws", () => {
    const bins = new Array(10).fill(0);
    for (let index = 0; index < 10_000; index++) bins[new Random("seed", index).below(10)]++;
    const chiSquare = bins.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
    // The 99.9th percentile with nine degrees of freedom.
    expect(chiSquare).toBeLessThan(27.9);
  });
});
