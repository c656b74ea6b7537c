// The byte paths, held against the general reader.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { batchLength, entriesOf, sliceBatch } from "../../src/formats/bytes/batch.js";
import { numberLines } from "../../src/formats/bytes/number-lines.js";
import { format, parseAll } from "../../src/index.js";
import { plainRun } from "../../src/node/input/chunks.js";
import { readInputs } from "../../src/node/input/inputs.js";
import { randomPuzzle } from "../general/puzzles.js";
import { scratchFolder } from "../support/cli.js";
import { A, A_SOLVED, B, B_SOLVED, SAMPLES, sample, zeros } from "./samples.js";

async function batchesIn(path) {
  const batches = [];
  for await (const batch of readInputs([path], {})) batches.push(batch);
  return batches;
}

function batchesOf(content, folder = scratchFolder()) {
  writeFileSync(join(folder, "input"), content);
  return batchesIn(join(folder, "input"));
}

const plainCount = (batches) =>
  batches.reduce((sum, batch) => sum + (batch.kind === "plain" ? batchLength(batch) : 0), 0);

test.each(["\n", "\r\n"])("the SIMD scan stops at any other byte in any place, with %j", (end) => {
  const stride = 81 + end.length;
  const good = Buffer.from((A + end).repeat(3));
  for (let at = 0; at < stride; at++) {
    for (let byte = 0; byte < 256; byte++) {
      const bytes = Uint8Array.from(good).with(stride + at, byte);
      const isPlain = at < 81 ? /[\d.]/.test(String.fromCharCode(byte)) : byte === good[at];
      if (batchLength(plainRun(bytes, 0, "", 1)) !== (isPlain ? 3 : 1)) expect.fail(`byte ${byte} at ${at}`);
    }
  }
});

test.each([
  ["lines", "", [A, zeros(B), A_SOLVED, A.slice(1), `${B} 2.6`, "", "# note", "oops", `${A},${A_SOLVED}`]],
  [
    "rows",
    "id,solution,puzzle\n",
    [
      `1,${A_SOLVED},${A}`,
      `é,${B},${zeros(B)},`,
      `"3",${A_SOLVED},${A}`,
      `4,,${A}`,
      `5,${B_SOLVED},${B}9`,
      `#,${A},${A}`,
      `"\n7,${A},${A}\n",${A},${A}`,
      "",
    ],
  ],
])("a file of %s gives what the general reader gives", async (_name, header, kinds) => {
  const folder = scratchFolder();
  const runs = fc.array(
    fc.tuple(fc.constantFrom(...kinds), fc.constantFrom("\n", "\n", "\r\n", "\r"), fc.constantFrom(1, 1, 5, 12)),
  );
  await fc.assert(
    fc.asyncProperty(fc.constantFrom("", "\ufeff", "# top\n\n"), runs, fc.nat(12), async (start, parts, cut) => {
      const text =
        start +
        header +
        [[kinds[0], "\n", 1 + (cut % 2)], ...parts].map(([line, end, times]) => (line + end).repeat(times)).join("");
      const pieces = (await batchesOf(text, folder)).flatMap((batch) => [
        sliceBatch(batch, 0, cut),
        sliceBatch(batch, Math.min(cut, batchLength(batch)), 1000),
      ]);
      expect(pieces.flatMap(entriesOf)).toEqual(parseAll(text));
    }),
    { seed: 1, numRuns: 120 },
  );
});

test("plain lines and rows stay bytes, across chunks and after a fault", async () => {
  const lines = await batchesOf(`\ufeff# top\r\n${`${A}\r\n`.repeat(15_000)}oops\n${`${B}\n`.repeat(15_000)}`);
  expect(plainCount(lines)).toBe(30_000);
  expect(entriesOf(sliceBatch(lines.at(-1), batchLength(lines.at(-1)) - 1, Infinity))[0].line).toBe(30_002);
  expect(plainCount(await batchesOf(`puzzle,solution\n${`${A},${A_SOLVED}\n`.repeat(10_000)}`))).toBe(9999);
  expect(plainCount(await batchesOf(`${A},${A_SOLVED}\n`.repeat(100)))).toBe(98);
});

test("a CRLF that a chunk's end splits is one line end", async () => {
  const batches = await batchesOf(`${`#${"-".repeat(1022)}\n`.repeat(1023)}#${"-".repeat(1022)}\r\n${A} x`);
  expect(batches.flatMap(entriesOf).map(({ line }) => line)).toEqual([1025]);
});

test("every sample file is read as its text is", async () => {
  for (const name of Object.keys(JSON.parse(sample("expected.json")))) {
    expect((await batchesIn(SAMPLES + name)).flatMap(entriesOf), name).toEqual(parseAll(sample(name)));
  }
});

test("UTF-16 is read in both byte orders", async () => {
  const little = Buffer.from(`\ufeffpuzzle\tname\r\n${A}\tÅsa\r\n`, "utf16le");
  for (const bytes of [little, Buffer.from(little).swap16()]) {
    expect((await batchesOf(bytes)).flatMap(entriesOf)).toMatchObject([{ line: 2, columns: { name: "Åsa" } }]);
  }
});

test("JSON on one line may be longer than the limit of a line", async () => {
  const records = Array.from({ length: 5000 }, (_, id) => ({ id, puzzle: A, note: "é, ]".repeat(250) }));
  const entries = (await batchesOf(JSON.stringify(records))).flatMap(entriesOf);
  expect(entries.map(({ columns }) => `${columns.id}${columns.note}`)).toEqual(
    records.map(({ id, note }) => id + note),
  );
});

const WORKBOOKS = fileURLToPath(new URL("../fixtures/workbooks/", import.meta.url));

test("a workbook's grids are found on every sheet, and never padded", async () => {
  const without = (line) =>
    [...A].map((mark, cell) => (cell % 9 === line || Math.floor(cell / 9) === line ? "." : mark)).join("");
  const entries = (await batchesIn(`${WORKBOOKS}grids.xlsx`)).flatMap(entriesOf);
  expect(entries.map(({ puzzle, message }) => message ?? format(puzzle))).toEqual([
    A,
    B,
    expect.stringContaining("8 rows and 8 columns"),
    without(0),
  ]);
  expect(entries.map(({ warning }) => warning?.includes("empty first row and first column"))).toEqual([
    undefined,
    undefined,
    undefined,
    true,
  ]);
});

test("a workbook's data set keeps its columns, and flags a puzzle that became a number", async () => {
  expect((await batchesIn(`${WORKBOOKS}data-set.xlsx`)).flatMap(entriesOf)).toMatchObject([
    { line: 4, columns: { id: "1", Solution: A_SOLVED } },
    { line: 5, message: expect.stringContaining("a spreadsheet turned the digits into a number") },
    { line: 6, columns: { id: "3" } },
  ]);
});

test("a workbook with one cell in its far corner is refused", async () => {
  await expect(batchesIn(`${WORKBOOKS}far-corner.xlsx`)).rejects.toMatchObject({ code: "limit-exceeded" });
  await expect(batchesOf("PK\x03\x04 and no more")).rejects.toThrow("not an xlsx workbook");
});

test("lines of numbers are read as the general reader reads them, or left to it", () => {
  const random = new Random("numbers");
  const pick = (items) => items[random.below(items.length)];
  const slips = ["0", "1", "7", "00", "17", "99", " ", "\n", "\r", "\r\n", ".", "A", ",", ""];
  let taken = 0;
  for (let trial = 0; trial < 400; trial++) {
    const size = pick([12, 16, 16, 25, 36]);
    const puzzleOf = () =>
      randomPuzzle(
        { size, box: trial % 20 || size !== 16 ? undefined : "2x8" },
        pick([0, 0.4, 0.4, 0.5, 0.75, 1]),
        random,
      );
    const end = pick(["\n", "\r\n"]);
    let text = Array.from({ length: 1 + random.below(2) }, () => puzzleOf().cells.join(" ") + end).join("");
    if (trial % 2) {
      const at = pick([0, text.length - 1, random.below(text.length), random.below(text.length)]);
      text = text.slice(0, at) + pick(slips) + text.slice(at + random.below(2));
    }
    const options = pick([{}, {}, {}, { size }, { size: 16 }, { rules: "latin" }, { box: "4x4" }]);
    const entries = numberLines(Buffer.from(text), options);
    if (!entries) continue;
    taken++;
    expect(entries).toEqual(parseAll(text, options));
  }
  expect(taken).toBeGreaterThan(40);
});

test("a file of such lines keeps what follows its first chunk", async () => {
  const line = `${randomPuzzle({ size: 16 }, 0.4, new Random("long")).cells.join(" ")}\n`;
  for (const count of [3, 1500]) {
    const text = line.repeat(count);
    expect((await batchesOf(text)).flatMap(entriesOf).length).toBe(count);
  }
});
