import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { randomEquivalent } from "../../src/core/symmetries.js";
import { searchInWebAssembly } from "../../src/engine/classic/lanes.js";
import { addonName, FLAVOURS, loadNative } from "../../src/engine/classic/native.js";
import { ARBITRARY, STALLED } from "../../src/engine/kernel/generated/batch.js";
import { DESK_BYTES } from "../../src/engine/kernel/generated/dig.js";
import { CLI, sudokulab } from "../support/cli.js";
import { NATIVE_FOLDER as FOLDER, NATIVE_KERNELS as kernels } from "../support/native.js";
import { CASES, fromLine, mixedPuzzles, randomPuzzle, toLine } from "../support/puzzles.js";

const random = new Random("native");
const awkward = CASES.filter(({ puzzle }) => puzzle.length === 81).map(({ puzzle }) => fromLine(puzzle));
const pool = random.shuffle([
  ...mixedPuzzles(1500),
  ...Array.from({ length: 400 }, (_, seed) => randomPuzzle(seed, seed % 25)),
  ...awkward.flatMap((puzzle) => [1, 2, 3].map(() => randomEquivalent(puzzle, random))),
]);

function bytesOf(puzzles, stride) {
  if (stride === 81) return Uint8Array.from(puzzles.flatMap(({ cells }) => cells));
  return new TextEncoder().encode(puzzles.map((puzzle) => toLine(puzzle) + (stride === 82 ? "\n" : "\r\n")).join(""));
}

/** The arrays have not a byte to spare, so that the sanitizer sees any access past them. */
function run(search, bytes, stride, limit) {
  const [total, width] = [bytes.length / stride, Math.min(stride, 82)];
  const [solutions, counts, outcomes] = [new Uint8Array(total * width), new Float64Array(total), new Uint8Array(total)];
  search(bytes, stride, limit, true, solutions, counts, outcomes);
  return Array.from(counts, (count, at) => ({
    count,
    outcome: outcomes[at],
    solution: count > 0 ? String(solutions.subarray(at * width, (at + 1) * width)) : undefined,
  }));
}

test.runIf(process.env.CI && process.platform === "linux" && process.arch === "x64")(
  "every build loads that can",
  () => {
    const flags = readFileSync("/proc/cpuinfo", "utf8");
    const expected = FLAVOURS.filter((flavour) => flags.includes(flavour === "avx2" ? " avx2" : " avx512bw"));
    expect(kernels.map(({ flavour }) => flavour)).toEqual(expected);
  },
);

describe.each(kernels)("the $flavour kernel", ({ flavour, search, answer }) => {
  test("gives the bytes that the WebAssembly kernel gives, also of several solutions", () => {
    let several = 0;
    const batches = [fc.nat(pool.length), fc.nat(900), fc.constantFrom(81, 82, 83), fc.constantFrom(1, 2, 2, 7, 300)];
    const agrees = (start, length, stride, limit) => {
      const bytes = bytesOf(pool.slice(start, start + length), stride);
      const expected = run(searchInWebAssembly, bytes, stride, limit);
      // Whether a search stalls depends on the rest of the batch. Clause learning then settles it for either kernel.
      run(search, bytes, stride, limit).forEach((found, at) => {
        if ((found.outcome | expected[at].outcome) & STALLED) return;
        if (found.outcome & ARBITRARY) found.solution = expected[at].solution;
        else if (found.count > 1) several++;
        if (JSON.stringify(found) !== JSON.stringify(expected[at])) expect(found).toEqual(expected[at]);
      });
    };
    fc.assert(fc.property(...batches, agrees), { seed: 17, numRuns: 30 });
    expect(several).toBeGreaterThan(1000);
  });

  test("finds no solution where a byte is no digit", () => {
    const bytes = Uint8Array.from({ length: 81 * 81 }, (_, at) => (at % 82 === 0 ? 10 + 3 * (at / 82) : 0));
    for (const kernel of [search, searchInWebAssembly]) {
      expect(run(kernel, bytes, 81, 2).map(({ count }) => count)).toEqual(new Array(81).fill(0));
    }
    const noise = Uint8Array.from({ length: 82 * 500 }, () => random.below(256));
    expect(run(search, noise, 82, 2)).toEqual(run(searchInWebAssembly, noise, 82, 2));
  });

  test("checks every argument's type and length", () => {
    const good = () => [new Uint8Array(164), 82, 2, true, new Uint8Array(164), new Float64Array(2), new Uint8Array(2)];
    expect(() => search(...good())).not.toThrow();
    expect(() => search()).toThrow(TypeError);
    const wrong = [
      [0, "text"],
      [0, new Uint16Array(164)],
      [1, 80],
      [1, 84],
      [1, 81.5],
      [2, 0],
      [2, Infinity],
      [2, NaN],
      [3, 1],
    ];
    for (const [at, value] of [...wrong, [4, null], [5, new Uint8Array(16)], [6, [0, 0]]]) {
      expect(() => search(...good().with(at, value))).toThrow(TypeError);
    }
    for (const at of [0, 4, 5, 6]) expect(() => search(...good().with(at, good()[at].slice(1)))).toThrow(RangeError);
  });

  test("answers questions of any bytes at any address, and checks their length", () => {
    const desk = new Uint8Array(1 + DESK_BYTES).subarray(1);
    desk.fill(255);
    // A bit for each lane that is solved, and then for each that is refuted.
    const answers = new Uint8Array(64);
    for (let at = 128 * 101; at < DESK_BYTES; at++) desk[at] = random.below(256) & random.below(256);
    for (let round = 0; round < 300; round++) {
      answer(desk);
      for (let at = 0; at < 64; at++) answers[at] |= desk[32 + at];
    }
    const lanesOf = (set) => [...Array(256).keys()].filter((lane) => (set[lane >> 3] >> (lane & 7)) & 1);
    expect(lanesOf(answers)).toEqual([...Array(100).keys()]);
    expect(lanesOf(answers.subarray(32))).toHaveLength(156);
    expect(() => answer(desk.subarray(1))).toThrow(RangeError);
    expect(() => answer(desk.buffer)).toThrow(TypeError);
    expect(() => answer()).toThrow(TypeError);
  });

  test("runs in several threads at once, and outlives them", async () => {
    const bytes = bytesOf(pool, 82);
    const program = `const { parentPort, workerData: { path, bytes } } = require("node:worker_threads");
      const results = [1, 2, 3].map(() => (${run})(require(path).search, bytes, 82, 2));
      parentPort.postMessage(results.pop());`;
    const workerData = { path: FOLDER + addonName(flavour), bytes };
    const workers = [1, 2, 3].map(() => new Worker(program, { eval: true, workerData }));
    const ended = Promise.all(workers.map((worker) => once(worker, "exit")));
    const answers = await Promise.all(workers.map((worker) => once(worker, "message")));
    await ended;
    for (const [results] of answers) expect(results).toEqual(run(search, bytes, 82, 2));
  });
});

test("an addon that is missing is no error", () => {
  expect(loadNative("avx2", join(FOLDER, "missing/"))).toBeUndefined();
});

describe.skipIf(process.env.NATIVE_FOLDER)("the command", () => {
  const withoutAddons = (args, input) =>
    spawnSync(process.execPath, ["--no-addons", CLI, ...args], { input, encoding: "utf8", maxBuffer: 1 << 28 });

  test("says which kernel it uses", () => {
    expect(sudokulab(["--kernel"]).stdout).toMatch(kernels.length > 0 ? /^native, 256 lanes, AVX/ : /^WebAssembly/);
    expect(withoutAddons(["--kernel"]).stdout).toBe("WebAssembly, 128 lanes\n");
  });

  test.each(["solve", "solve --first", "count --limit 12"])("prints the same either way: %s", (command) => {
    const args = command.split(" ");
    const input = Buffer.alloc(4 * pool.length * 82, bytesOf(pool, 82));
    const { stdout } = withoutAddons([...args, "--threads", "1"], input);
    expect(stdout.split("\n")).toHaveLength(4 * pool.length + 1);
    expect(sudokulab([...args, "--threads", "3"], { input }).stdout === stdout).toBe(true);
  });
});
