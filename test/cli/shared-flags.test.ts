import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchFolder, sudokulab } from "../support/cli.js";

const SEVERAL = ".....1..1.43.31.";
const EMPTY = ".".repeat(81);

describe("the extension of -o", () => {
  function written(args, name) {
    const file = join(scratchFolder(), name);
    sudokulab([...args, "-o", file]);
    return readFileSync(file, "utf8");
  }

  test("chooses csv and jsonl", () => {
    expect(written(["count", SEVERAL], "counts.CSV")).toBe(`puzzle,count,exact\n${SEVERAL},2,true\n`);
    expect(JSON.parse(written(["generate", "--size", "4", "--rules", "latin"], "a.jsonl")).rules).toBe("latin");
  });

  test("yields to --format, and means nothing otherwise", () => {
    expect(written(["count", SEVERAL, "--format", "line"], "counts.csv")).toBe("2\n");
    expect(written(["count", SEVERAL], "counts.grid")).toBe("2\n");
  });
});

describe("--max-steps", () => {
  test.each([
    [["solve"], "unknown\n"],
    [["solve", "--all"], "unknown\n"],
    [["count"], "0+\n"],
    [["check"], "unknown\n"],
  ])("bounds %j, from an argument and from plain lines", (command, stdout) => {
    const args = [...command, "--max-steps", "1"];
    for (const run of [sudokulab([...args, EMPTY]), sudokulab(args, { input: `${EMPTY}\n` })]) {
      expect(run).toMatchObject({ status: 1, stdout });
      expect(run.stderr).not.toContain("time");
    }
  });

  test("is refused where it would be ignored", () => {
    const run = sudokulab(["solve", SEVERAL, "--algorithm", "dfs", "--max-steps", "1"]);
    expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining("cannot be used with") });
  });
});

test("rate says why a puzzle has no rating", () => {
  expect(sudokulab(["rate"], { input: `${SEVERAL}\n123....4........\n` }).stderr).toBe(
    "stdin:1: the puzzle has more than one solution\nstdin:2: the puzzle has no solution\n",
  );
});

test("a command that waits for the keyboard says so", () => {
  const terminal = `import tty from "node:tty"; import { syncBuiltinESMExports } from "node:module";
    tty.isatty = () => true; syncBuiltinESMExports(); process.stderr.isTTY = true;`;
  const env = { ...process.env, NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(terminal)}` };
  const typed = sudokulab(["count", "--limit", "5"], { env, input: SEVERAL });
  expect(typed).toMatchObject({ stdout: "2\n", stderr: expect.stringContaining("Type or paste puzzles") });
  expect(sudokulab(["count", SEVERAL], { env }).stderr).toBe("");
});
