// Generating, on one thread. `--peer qqwing=COMMAND` is called as `COMMAND --generate N --one-line`, with
// `--difficulty expert` for the graded rows.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { canonical, type GenerateOptions, generate, generateMany, rateMany, solveMany } from "../../dist/index.js";
import {
  type BenchContext,
  bestOf,
  printTable,
  SUDOKULAB,
  type Suite,
  shellWord,
  timeCall,
  timeCommand,
} from "../suite.js";

const LEVELS = ["easy", "medium", "hard", "expert"] as const;
const ROUNDS = 3;
/** Of each run's puzzles, this many are rated again. All are solved. */
const RATED_SAMPLE = 200;

function checkPuzzles(path: string, count: number, level?: string): void {
  const puzzles = readFileSync(path, "utf8").trimEnd().split("\n");
  const isUnique = solveMany(puzzles).every(({ status }) => status === "unique");
  const rated = level ? rateMany(puzzles.slice(0, RATED_SAMPLE), { effort: false }) : [];
  const isGraded = rated.every((result) => result.status === "unique" && result.level === level);
  if (new Set(puzzles).size !== count || !isUnique || !isGraded)
    throw new Error(`wrong ${level ?? "ungraded"} puzzles`);
}

function commandRow(level: string | undefined, { peers, scale, scratch, seed }: BenchContext): (string | number)[] {
  const [count, peerCount] = (level ? [3000, 100] : [40_000, 200]).map((puzzles) => Math.ceil(puzzles * scale));
  const output = join(scratch, "ours.txt");
  const ours = `${SUDOKULAB} generate --threads 1 --seed ${shellWord(seed)} --count ${count}${level ? ` --level ${level}` : ""}`;
  const contenders = [(): number => timeCommand(ours, { output }) / count];
  const peer = `${peers.get("qqwing")} --generate ${peerCount} --one-line${level ? " --difficulty expert" : ""}`;
  if (peers.has("qqwing")) contenders.push(() => timeCommand(peer) / peerCount);
  const [own, other] = bestOf(ROUNDS, contenders);
  checkPuzzles(output, count, level);
  return [level ?? "ungraded", count, 1 / own, ...(other ? [1 / other, other / own] : [])];
}

function latencyRow(
  name: string,
  options: GenerateOptions,
  calls: number,
  { scale, seed }: BenchContext,
): (string | number)[] {
  const times = Array.from({ length: Math.ceil(calls * scale) }, (_, index) =>
    timeCall(() => generate({ ...options, seed, index })),
  ).sort((a, b) => a - b);
  return [name, times.length, times[times.length >> 1] * 1000, times[times.length - 1] * 1000];
}

function canonicalRows({ scale, seed }: BenchContext): (string | number)[][] {
  const made = [...generateMany({ seed, count: Math.ceil(10_000 * scale) })];
  const sets = {
    "minimal puzzles": made.map(({ puzzle }) => puzzle),
    "full grids": made.slice(0, Math.ceil(made.length / 50)).map(({ solution }) => solution),
  };
  return Object.entries(sets).map(([name, grids]) => [
    name,
    grids.length / timeCall(() => grids.map((grid) => canonical(grid))),
  ]);
}

export const suite: Suite = {
  run(context: BenchContext): void {
    const peerColumns = context.peers.has("qqwing") ? ["QQWing", "Ratio"] : [];
    const commands = [undefined, ...LEVELS].map((level) => commandRow(level, context));
    printTable(
      "Minimal 9x9 puzzles a second, whole command",
      ["Order", "Puzzles", "sudokulab", ...peerColumns],
      commands,
    );
    const calls = [
      latencyRow("ungraded", {}, 101, context),
      ...LEVELS.map((level) => latencyRow(level, { level }, 101, context)),
      latencyRow("16x16", { size: 16 }, 21, context),
    ];
    printTable("Milliseconds for one puzzle from the library", ["Order", "Calls", "Median", "Slowest"], calls);
    printTable("Canonical forms a second", ["Input", "Library"], canonicalRows(context));
  },
};
