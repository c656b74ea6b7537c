import { describe, expect, test } from "vitest";
import { format, parse, parseAll, solve } from "../../src/index.js";
import { read, sample } from "./samples.js";

const expected = (folder) => Object.entries(JSON.parse(sample(`${folder}expected.json`)));

function givens(text) {
  return parseAll(text).map((entry) => {
    if (!entry.puzzle) return entry;
    return entry.puzzle.size > 9 ? entry.puzzle.cells : format(entry.puzzle, { candidates: false });
  });
}

const RESAVED = {
  "as it is": (text) => text,
  "with CRLF and a BOM": (text) => `\ufeff${text.replace(/^\ufeff/, "").replace(/\r?\n/g, "\r\n")}`,
  "with CR": (text) => text.replace(/\r?\n/g, "\r"),
  "with empty lines around": (text) => `\n\n${text}\n\n\n`,
  "double-spaced": (text) => text.replace(/\r?\n/g, "\n\n"),
  "with trailing spaces": (text) => text.replace(/\r?\n/g, "  \n"),
  indented: (text) => text.replace(/^(?=.)/gm, "    "),
  "under a title": (text) => (text.startsWith("<") ? text : `My puzzles, week 12\n\n${text}`),
  "in lower case": (text) => text.toLowerCase(),
  "in upper case": (text) => (/^<|u\d/.test(text) ? text : text.toUpperCase()),
};

describe.each(Object.entries(RESAVED))("every sample %s", (_how, resave) => {
  const files = expected("");
  test.each(files)("%s", (name, puzzles) => expect(givens(resave(sample(name)))).toEqual(puzzles));
});

test.each(expected("ambiguous/"))("ambiguous/%s", (name, { puzzles, solution }) => {
  const text = sample(`ambiguous/${name}`);
  expect(givens(text)).toEqual(puzzles);
  if (solution) expect(format(solve(text).solution)).toBe(solution);
});

test("a guess is told to the user", () => {
  expect(parseAll(sample("ambiguous/zero-based.json"))[0].warning).toMatch(/zero-based/);
  expect(parseAll(sample("ambiguous/6x6-tall-boxes.txt"))[0].warning).toMatch(/--box 3x2/);
  expect(parseAll(sample("ambiguous/6x6-tall-boxes.txt"), { box: "3x2" })[0].warning).toBeUndefined();
  expect(parseAll(sample("bad/count-mismatch.txt"))[0].warning).toBe("3 puzzles announced, 2 found");
});

/** Where the message says the gist in other words. */
const WORDING = {
  "80-then-82.txt": "80 cells, expected 81",
  "eight-rows.sdk": "ends after 8 rows of 9",
  "euler-short-block.txt": "the grid on lines 12-19 ends after 8 rows",
};

const unreadable = expected("bad/").filter(([, { stage, cause }]) => stage === "parse" && cause !== "count-mismatch");

test.each(unreadable)(
  "bad/%s is flagged with its line and cause",
  (name, { cause, line, mustName, cell, good = [] }) => {
    const text = sample(`bad/${name}`);
    if (cause === "no-puzzle" || cause === "binary") {
      expect(() => parseAll(text)).toThrow(mustName);
      return;
    }
    const results = read(text);
    const [fault] = results.filter((result) => result.includes(":"));
    expect(fault).toMatch(new RegExp(`^${line}: ${cell ?? ""}`));
    expect(fault).toContain(WORDING[name] ?? mustName);
    expect(results.filter((result) => !result.includes(":"))).toEqual(good);
  },
);

test("candidates are kept", () => {
  expect(parse(sample("pencilmarks.txt")).candidates.slice(0, 4)).toEqual([[7], [4, 5, 6], [8], [2, 3, 4, 6]]);
  expect(parseAll(sample("sukaku-729.txt"))[0].puzzle.candidates[0]).toEqual([1, 3, 4, 9]);
  const { candidates } = parseAll(sample("hodoku-library.txt"))[1].puzzle;
  expect(candidates.slice(2, 5).map((digits) => digits.join(""))).toEqual(["12356789", "23456789", "12356789"]);
});

test.each([
  ["progress.sdx", "73..2.89."],
  ["sections.sdk", "81....74."],
  ["hodoku-library.txt", "93...2..."],
  ["v2.opensudoku", "82.31..69"],
])("%s has the player's progress", (name, firstRow) => {
  expect(format(parseAll(sample(name)).at(-1).progress, { candidates: false }).slice(0, 9)).toBe(firstRow);
});

test.each([
  ["headers.sdk", { author: "sample", title: "test grid 1", date: "01-02-2026", level: "Easy" }],
  ["v1.opensudoku", { title: "Sample 1", level: "easy" }],
  ["euler96.txt", { title: "Grid 01" }],
  ["line-rating.txt", { comment: "ED=2.6/1.2/1.2" }],
  ["line-hash-rating.txt", { comment: "00a1b2c3d4e5 1.2" }],
  ["kaggle-3m.csv", { id: "1", solution: expect.stringMatching(/^654973821/), clues: "24", difficulty: "0.0" }],
])("%s keeps what stands beside the puzzle", (name, columns) => {
  expect(parseAll(sample(name))[0].columns).toEqual(columns);
});
