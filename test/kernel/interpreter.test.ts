import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { interpret } from "../../src/engine/kernel/interpreter/interpret.js";
import { decode } from "../../src/engine/kernel/load.js";
import { randomPuzzle } from "../general/puzzles.js";
import { CLI } from "../support/cli.js";
import { CASES } from "../support/puzzles.js";

const sized = (bytes) => [bytes.length, ...bytes];
const leb = (value) => (value < 128 ? [value] : [128 + (value & 127), value >> 7]);
/** By type, from i32 to v128: its load and its store. */
const LOADS = [[0x28], [0x29], [0x2a], [0x2b], [0xfd, 0]];
const STORES = [[0x36], [0x37], [0x38], [0x39], [0xfd, 11]];
const RESULT_AT = 48;

/** Its function `f` loads operands from 0, 16 and 32, runs one instruction, and stores any result. */
function moduleOf(instruction, operands, result) {
  const loads = operands.flatMap((type, at) => [0x41, 16 * at, ...LOADS[type], 0, 0]);
  const code = [...loads, ...instruction];
  const body = result === undefined ? code : [0x41, RESULT_AT, ...code, ...STORES[result], 0, 0];
  const exported = [2, ...sized([102]), 0, 0, ...sized([109]), 2, 0];
  const sections = { 1: [1, 0x60, 0, 0], 3: [1, 0], 5: [1, 0, 1], 7: exported, 10: [1, ...sized([0, ...body, 0x0b])] };
  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  return Uint8Array.from([...header, ...Object.entries(sections).flatMap(([id, bytes]) => [+id, ...sized(bytes)])]);
}

/** Tries the types and the kinds of immediate until the engine accepts the instruction. */
function validUse(opcode) {
  const types = [0, 1, 2, 3, 4];
  const pairs = [...types.flatMap((type) => [[type], [type, type], [4, type], [0, type]]), [4, 4, 4]];
  const shuffle = [3, 31, 16, 0, 7, 7, 22, 15, 1, 18, 9, 30, 4, 27, 12, 20];
  const isScalarMove = opcode.length === 1 && opcode[0] <= 0x3e;
  const simd = opcode[0] === 0xfd ? opcode[1] : -1;
  const takesAddress =
    isScalarMove || (opcode.length === 2 && ((simd >= 0 && simd <= 11) || (simd >= 84 && simd <= 93)));
  const takesLane = opcode.length === 2 && ((simd >= 21 && simd <= 34) || (simd >= 84 && simd <= 91));
  const immediates = [...(takesAddress ? [0, 3] : []), ...(takesLane ? [1] : []), ...(simd === 13 ? shuffle : [])];
  for (const operands of pairs) {
    for (const result of [...types, undefined]) {
      const binary = moduleOf([...opcode, ...immediates], operands, result);
      if (WebAssembly.validate(binary)) return { binary, operands, takesAddress };
    }
  }
  return undefined;
}

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => from + at);
const OPCODES = [
  ...[...range(0x28, 0x3e), ...range(0x45, 0xc4)].map((code) => [code]),
  ...range(0, 7).map((code) => [0xfc, code]),
  ...range(0, 255).map((code) => [0xfd, ...leb(code)]),
];
const INTEGERS = [0, 1, 2, 7, 31, 33, 64, 127, 128, 255, 0x7fff, 0x8000, -1, -2, -129, 0x7fffffff, -0x80000000];
const FLOATS = [0, -0, 0.5, 1.5, 2.5, -2.5, 3.7, -9.1, 1e-3, 123456.7, 3e9];

function fillOperand(buffer, at, type, isFloat, random) {
  const pick = (values) => values[random.below(values.length)];
  const words = new Int32Array(buffer, 16 * at, 4);
  if (type === 3) new Float64Array(buffer, 16 * at, 2).fill(pick(FLOATS));
  else if (type === 2 || isFloat) new Float32Array(buffer, 16 * at, 4).set(Array.from(words, () => pick(FLOATS)));
  else words.set(Array.from(words, () => (random.below(2) ? pick(INTEGERS) : random.bits())));
}

test("each instruction gives what WebAssembly gives", () => {
  const random = new Random("instructions");
  const faults = new Set();
  let known = 0;
  for (const opcode of OPCODES) {
    const use = validUse(opcode);
    if (!use) continue;
    const real = new WebAssembly.Instance(new WebAssembly.Module(use.binary)).exports;
    let twin = real;
    try {
      twin = interpret(use.binary);
      known++;
    } catch (error) {
      expect(error.message).toMatch(/lacks instruction 0xfd/);
      continue;
    }
    // A NaN's bits are not specified.
    const floats =
      opcode[0] === 0xfd && opcode[1] >= 224 ? (opcode[1] >= 236 ? Float64Array : Float32Array) : undefined;
    const Result = floats ?? { 145: Float32Array, 159: Float64Array }[opcode[0]] ?? Int32Array;
    const isDivision = [0x95, 0xa3].includes(opcode[0]);
    for (let trial = 0; trial < 40; trial++) {
      use.operands.forEach((type, at) => void fillOperand(real.m.buffer, at, type, floats !== undefined, random));
      if (use.takesAddress) new Int32Array(real.m.buffer)[0] = 16 + random.below(8);
      if (isDivision && new Int32Array(real.m.buffer)[5] << 1 === 0) continue;
      new Uint8Array(twin.m.buffer).set(new Uint8Array(real.m.buffer, 0, 64));
      try {
        real.f();
      } catch {
        continue;
      }
      twin.f();
      const [expected, found] = [real, twin].map(({ m }) => new Result(m.buffer.slice(0, 64)));
      if (!expected.every((value, at) => Object.is(value, found[at]))) faults.add(Buffer.from(opcode).toString("hex"));
    }
  }
  expect([...faults]).toEqual([]);
  expect(known).toBeGreaterThan(330);
});

const GENERATED = new URL("../../src/engine/kernel/generated/", import.meta.url);

test.each(readdirSync(GENERATED))("%s uses only such instructions, and starts with the same memory", async (file) => {
  const { code, instantiate } = await import(new URL(file, GENERATED).href);
  expect(Buffer.from(interpret(decode(code)).memory.buffer).equals(Buffer.from(instantiate().memory.buffer))).toBe(
    true,
  );
});

const SEVERAL = CASES[0].puzzle;
const STALLS = CASES.find(({ why, status }) => why.startsWith("slow") && status === "none").puzzle;
const BY_BELIEFS = randomPuzzle({ size: 25 }, 0.46, new Random("beliefs")).cells.join(" ");
/** It reaches every kernel of the main entry. */
const PROGRAM = `
  import * as lab from ${JSON.stringify(new URL("../../dist/index.js", import.meta.url).href)};
  const made = [...lab.generateMany({ seed: 1, count: 2 }), lab.generate({ seed: 2, level: "hard" })];
  const lines = [...made.map(({ puzzle }) => lab.format(puzzle)), "${SEVERAL}"];
  const results = [
    made,
    lab.solve("${STALLS}"),
    lab.solveMany([...lines, ...lines]),
    lab.solvePacked(Uint8Array.from(lines.flatMap((line) => lab.parse(line).cells))),
    [lab.count("${SEVERAL}"), lab.count("${SEVERAL}", { maxSteps: 50 }), lab.backbone("${SEVERAL}")],
    [lab.rate(lines[2]), lab.hint(lines[2])],
    lab.solve(".".repeat(144)),
    lab.solve("${BY_BELIEFS}", { first: true }),
    lab.solve(".".repeat(36), { rules: "anti-knight" }),
    lab.generate({ seed: 3, size: 6 }),
  ];
  console.log(JSON.stringify(results));`;

describe("the package", () => {
  const program = ["--no-addons", "--input-type=module", "-e", PROGRAM];
  const node = (...args) => spawnSync(process.execPath, args, { encoding: "utf8" });
  const limited = (script, ...args) =>
    spawnSync("bash", ["-c", `ulimit -v 4000000 && ${script}`, process.execPath, ...args], { encoding: "utf8" });
  const expected = node(...program).stdout;

  test("gives the same results without WebAssembly", () => {
    expect(JSON.parse(expected)).toHaveLength(10);
    expect(node("--jitless", ...program).stdout).toBe(expected);
    expect(node("--jitless", "--no-addons", CLI, "--kernel").stdout).toMatch(/^interpreted/);
    expect(node("--jitless", CLI, "solve", SEVERAL).stdout).toBe(node(CLI, "solve", SEVERAL).stdout);
  });

  test.runIf(process.platform === "linux")("gives them under ulimit -v, and says how to be fast there", () => {
    expect(limited('"$0" "$@"', ...program)).toMatchObject({
      stdout: expected,
      stderr: expect.stringContaining("--disable-wasm-trap-handler"),
    });
  });

  test.runIf(process.platform === "linux")("runs its command there on WebAssembly", () => {
    expect(limited('"$0" --no-addons "$1" --kernel', CLI).stdout).toMatch(/^WebAssembly/);
    const { stdout, stderr, status } = limited('"$0" "$1" solve <(echo "$2"; echo "$3")', CLI, SEVERAL, STALLS);
    expect({ stdout, stderr, status }).toEqual({
      stdout: node(CLI, "solve", SEVERAL, STALLS).stdout,
      stderr: "",
      status: 1,
    });
  });
});
