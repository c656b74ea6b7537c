import { describe, expect, it } from "vitest";
import { explain, format, generate, generateMany, rate, TECHNIQUES } from "../../src/index.js";
import { expectSound, IMAGES } from "./support.js";

const many = (options) => [...generateMany({ seed: "test", ...options })];

function expectGrade(made) {
  const { rating, level, hardest } = rate(made.puzzle, { effort: false });
  expect(made).toMatchObject({ rating, level, hardest });
}

describe("generate", () => {
  it.each(Object.keys(IMAGES))("makes unique puzzles that are minimal under %s symmetry", (symmetry) => {
    for (const made of many({ symmetry, count: 40 })) {
      expect(made.minimal).toBe(true);
      expect(made).not.toHaveProperty("rating");
      expectSound(made, symmetry);
    }
  });

  it.each([
    { size: 4 },
    { size: 5, rules: "latin" },
    { size: 6, symmetry: "quarter-turn" },
    { box: "3x2", rules: "diagonal" },
    { rules: "diagonal", symmetry: "mirror" },
    { rules: "latin", symmetry: "diagonal" },
    { size: 12 },
    { size: 16 },
  ])("makes a minimal puzzle for %j", (options) => {
    const made = generate({ seed: "shapes", ...options });
    expect(made.minimal).toBe(true);
    expect(made.puzzle).toMatchObject({
      size: options.size ?? (options.box ? 6 : 9),
      rules: options.rules ?? "classic",
    });
    expectSound(made, options.symmetry);
  });

  it.each([{ size: 25 }, { size: 16, stepsPerClue: 5 }])("says when it gave up minimality: %j", (options) => {
    const made = generate({ seed: "large", ...options });
    expect(made.minimal).toBe(false);
    expect(made.givens).toBeLessThan(options.size ** 2 * 0.6);
    expectSound(made);
  });

  it.each(["easy", "medium", "hard", "expert", "extreme"])("makes minimal %s puzzles, as rate sees them", (level) => {
    for (const made of many({ level, count: level === "extreme" ? 2 : 20 })) {
      expect(made).toMatchObject({ level, minimal: true });
      expectGrade(made);
      expectSound(made);
    }
  });

  it.each([
    { size: 6, level: "hard" },
    { size: 12, level: "expert", symmetry: "half-turn" },
    { size: 16, level: "easy" },
    { size: 16, level: "medium", clues: 130 },
    { rules: "diagonal", level: "medium" },
    { level: "easy", clues: 40, symmetry: "half-turn" },
    { level: "expert", clues: 36 },
    { rating: 3.2 },
    { rating: 1, clues: 72 },
  ])("meets %j", (options) => {
    const made = generate({ seed: "graded", ...options });
    const { level = made.level, clues = made.givens, rating = made.rating } = options;
    expect(made).toMatchObject({ level, givens: clues, rating });
    expectGrade(made);
    expectSound(made, options.symmetry);
  });

  it.each(["naked-single", "claiming", "x-wing", "xy-wing", "skyscraper"])(
    "makes a puzzle that needs %s",
    (technique) => {
      const made = generate({ seed: "technique", technique });
      const rankOf = (id) => TECHNIQUES.findIndex((entry) => entry.id === id);
      const used = explain(made.puzzle).steps.map((step) => rankOf(step.technique));
      expect(Math.max(...used)).toBe(rankOf(technique));
      expectGrade(made);
      expectSound(made);
    },
  );

  it("spreads puzzles over a range of clues above the minimal ones", () => {
    const made = many({ clues: { min: 32, max: 35 }, count: 40 });
    expect([...new Set(made.map(({ givens }) => givens))].sort()).toEqual([32, 33, 34, 35]);
    expect(made.some(({ minimal }) => minimal)).toBe(false);
    for (const one of made) expectSound(one);
  });

  it("reaches 20 clues, which one random minimal puzzle in tens of thousands has", () => {
    const made = generate({ seed: "few", clues: { max: 20 } });
    expect(made.givens).toBeLessThanOrEqual(20);
    expectSound(made);
  });

  it("makes full grids", () => {
    const made = many({ full: true, count: 3 });
    expect(new Set(made.map(({ puzzle }) => format(puzzle))).size).toBe(3);
    for (const one of made) {
      expect(one.givens).toBe(81);
      expectSound(one);
    }
  });
});

describe("a seed", () => {
  it.each([
    [{ symmetry: "mirror" }, 60],
    [{ level: "hard" }, 30],
    [{ level: "expert", clues: { min: 28, max: 30 } }, 24],
    [{ clues: 22 }, 10],
    [{ size: 6, level: "medium" }, 4],
  ])("names the same puzzles alone as in a batch: %j", (options, count) => {
    const alone = Array.from({ length: count }, (_, at) => generate({ seed: "test", index: 7 + at, ...options }));
    expect(many({ ...options, index: 7, count })).toEqual(alone);
  });

  it("is reported when it is fresh, and a number is the same as its text", () => {
    const made = generate();
    expect(generate({ seed: made.seed })).toEqual(made);
    expect(generate().puzzle).not.toEqual(made.puzzle);
    expect(generate({ seed: 7 })).toEqual(generate({ seed: "7" }));
  });

  it.each([
    [{}, ".....9........13.4.63.5...8.....52.1.7.......4...3..5.....1.......7.4.2.52....8.."],
    [{ index: 1000 }, "4..23679....7..548.....5.2...5.1....3..5..8..6.......28...6....94........3.9...8."],
    [{ symmetry: "half-turn" }, "84..6.5........3..2.3.57..8...9...41.7.2.6.8.49...8...7..51.4.9..9........4.9..17"],
    [
      { level: "easy", clues: { min: 34, max: 38 } },
      ".....957...7..13.4263.57.98....752.1.75....8.4...3..5.78..1.......7.462.52.69.81.",
    ],
    [{ level: "hard" }, "...3.95....782.3..2...5719.63.9...4...........9...8....8...............5.246..8.."],
    [{ level: "expert" }, ".4...9.7.....2.3.42...57...6.8...2...75....8...213....7.....4.9.1..........6....7"],
    [{ clues: 21 }, ".4...9........13.4..3.5...8.....52.1.7...........3..5.....1.......7.4.2.52....8.."],
    [{ size: 6 }, ".1..3..346.1..52..1..3..........3.5."],
  ])("keeps its puzzle for good: %j", (options, line) => {
    expect(format(generate({ seed: "2026-12-25", ...options }).puzzle)).toBe(line);
  });
});

describe("an order that cannot be met", () => {
  it.each([
    [{ clues: 16 }, /at least 17/],
    [{ clues: { min: 82 } }, /81 cells/],
    [{ clues: 26, symmetry: "quarter-turn" }, /no pattern of 26 clues/],
    [{ size: 6, clues: 15, symmetry: "mirror" }, /no pattern/],
    [{ clues: 25.5 }, /whole number/],
    [{ clues: { min: 30, max: 20 } }, /from low to high/],
    [{ clues: [30, 35] }, /min, max/],
    [{ clues: "30..35" }, /min, max/],
    [{ rating: 3.1 }, /no known puzzle/],
    [{ rating: { min: 12 } }, /no known puzzle/],
    [{ rating: Number.NaN }, /must be a number/],
    [{ rating: 1 }, /at least 54 clues/],
    [{ level: "easy", rating: { min: 4 } }, /easy is a rating of/],
    [{ level: "fiendish" }, /must be one of easy/],
    [{ level: "easy", technique: "x-wing" }, /rated 3.2/],
    [{ level: "hard", technique: "skyscraper" }, /does not go with/],
    [{ technique: "direct-claiming" }, /direct-pointing/],
    [{ technique: "pointing", rules: "latin" }, /needs boxes/],
    [{ technique: "guess" }, /must be one of full-house/],
    [{ size: 4, level: "hard" }, /every 4x4 puzzle is easy/],
    [{ size: 36, technique: "xy-wing" }, /above 30x30/],
    [{ full: true, level: "easy" }, /no rating/],
    [{ symmetry: "spiral" }, /must be one of none/],
    [{ seed: {} }, /seed must be/],
    [{ index: -1 }, /index/],
    ["hard", /must be an object/],
  ])("is refused at once: %j", (options, message) => {
    expect(() => generate(options)).toThrow(
      expect.objectContaining({ code: "invalid-option", message: expect.stringMatching(message) }),
    );
  });

  it.each([
    { clues: 17, symmetry: "quarter-turn" },
    { size: 16, clues: 40 },
  ])("gives up in time: %j", (options) => {
    expect(() => generate({ ...options, timeoutMs: 200 })).toThrow(expect.objectContaining({ code: "gave-up" }));
  });

  it("can be stopped from its progress callback", () => {
    const onProgress = () => {
      throw new RangeError("stop");
    };
    expect(() => generate({ clues: 17, onProgress })).toThrow(RangeError);
  });
});
