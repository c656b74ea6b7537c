// Generating, on one thread. `--peer qqwing=COMMAND` is called as `COMMAND --generate N --one-line`, with
// `--difficulty expert` for the graded rows.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { rateMany, solveMany } from "../../dist/index.js";
import { type BenchContext, bestOf, printTable, SUDOKULAB, type Suite, shellWord, timeCommand } from "../suite.js";

const LEVELS = ["easy", "medium", "hard", "expert"] as const;
const ROUNDS = 2;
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

/** Times our levels, or ungraded puzzles, in turn with one order to the peer. */
function rows(levels: readonly (string | undefined)[], context: BenchContext): (string | number)[][] {
  const { peers, scale, scratch, seed } = context;
  const [count, peerCount] = (levels[0] ? [2000, 100] : [20_000, 100]).map((puzzles) => Math.ceil(puzzles * scale));
  const ours = `${SUDOKULAB} generate --threads 1 --seed ${shellWord(seed)} --count ${count}`;
  const outputs = levels.map((level) => join(scratch, `${level ?? "ungraded"}.txt`));
  const contenders = levels.map(
    (level, at) => (): number =>
      timeCommand(level ? `${ours} --level ${level}` : ours, { output: outputs[at] }) / count,
  );
  const peer = `${peers.get("qqwing")} --generate ${peerCount} --one-line${levels[0] ? " --difficulty expert" : ""}`;
  if (peers.has("qqwing")) contenders.push(() => timeCommand(peer) / peerCount);
  const seconds = bestOf(ROUNDS, contenders);
  const other = seconds[levels.length];
  return levels.map((level, at) => {
    checkPuzzles(outputs[at], count, level);
    return [level ?? "ungraded", count, 1 / seconds[at], ...(other ? [1 / other, other / seconds[at]] : [])];
  });
}

export const suite: Suite = {
  run(context: BenchContext): void {
    const header = ["Order", "Puzzles", "sudokulab", ...(context.peers.has("qqwing") ? ["QQWing", "Ratio"] : [])];
    printTable("Minimal 9x9 puzzles a second, whole command", header, [
      ...rows([undefined], context),
      ...rows(LEVELS, context),
    ]);
  },
};
