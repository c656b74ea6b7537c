// One puzzle at a time from the library, as an app asks for it, and canonical forms.

import { canonical, type GenerateOptions, generate, generateMany } from "../../dist/index.js";
import { type BenchContext, printTable, type Suite, timeCall } from "../suite.js";

const LEVELS = ["easy", "medium", "hard", "expert"] as const;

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
    const calls = [
      latencyRow("ungraded", {}, 101, context),
      ...LEVELS.map((level) => latencyRow(level, { level }, 101, context)),
      latencyRow("16x16", { size: 16 }, 21, context),
    ];
    printTable("Milliseconds for one puzzle from the library", ["Order", "Calls", "Median", "Slowest"], calls);
    printTable("Canonical forms a second", ["Input", "Library"], canonicalRows(context));
  },
};
