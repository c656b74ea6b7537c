// Agreement with Sudoku Explainer, and speed beside skfr, in each band of `rated/se-rated.txt`.
// `--peer skfr=COMMAND` is called as `COMMAND --input=NAME`: it reads NAME.txt and writes NAME_rat.txt.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { rateMany } from "../../dist/index.js";
import { type Rated, readRated } from "../rated.js";
import { type BenchContext, printTable, SUDOKULAB, type Suite, shellWord, timeCommand } from "../suite.js";

/** `puzzles` is how many are timed, going round the band as often as it takes. */
const BANDS = [
  { min: 1.2, max: 2.3, puzzles: 30_000 },
  { min: 2.5, max: 4.4, puzzles: 30_000 },
  { min: 4.5, max: 6.2, puzzles: 10_000 },
  { min: 6.5, max: 7.4, puzzles: 2_457 },
  { min: 7.5, max: 8.9, puzzles: 275 },
  { min: 9.0, max: 9.3, puzzles: 19 },
];

function spread(band: readonly Rated[], count: number): Rated[] {
  const stride = Math.max(1, band.length / count);
  return Array.from({ length: count }, (_, at) => band[Math.floor(at * stride) % band.length]);
}

function agreement(rated: readonly Rated[]): string {
  const puzzles = rated.map(({ puzzle }) => puzzle);
  const results = rateMany(puzzles, { effort: false });
  const agreed = results.filter((result, at) => result.status === "unique" && result.rating === rated[at].rating);
  return `${agreed.length} of ${rated.length}`;
}

function checkRated(name: string, path: string, count: number): void {
  if (readFileSync(path, "utf8").match(/[ =]\d+\.\d\b/g)?.length !== count) throw new Error(`${name} skipped a puzzle`);
}

/** Time on the processor, summed over threads, so that the compiler's background work counts too. */
function cpuOfCommand(command: string, scratch: string): number {
  const output = join(scratch, "times.txt");
  timeCommand(`${command} && times`, { output });
  const ofChildren = readFileSync(output, "utf8").trimEnd().split("\n").slice(-1)[0];
  return [...ofChildren.matchAll(/(\d+)m([\d.]+)s/g)].reduce(
    (sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds),
    0,
  );
}

function cpuOfCall(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

function speeds(rated: readonly Rated[], { peers, scratch }: BenchContext): number[] {
  const puzzles = rated.map(({ puzzle }) => puzzle);
  const [input, output] = ["band.txt", "ours.txt"].map((name) => join(scratch, name));
  writeFileSync(input, `${puzzles.join("\n")}\n`);
  const library = cpuOfCall(() => rateMany(puzzles, { effort: false }));
  const command = cpuOfCommand(
    `${SUDOKULAB} rate --no-effort --threads 1 ${shellWord(input)} > ${shellWord(output)}`,
    scratch,
  );
  checkRated("the command", output, puzzles.length);
  const ours = [puzzles.length / library, puzzles.length / command];
  if (!peers.has("skfr")) return ours;
  const peer = cpuOfCommand(`cd ${shellWord(scratch)} && ${peers.get("skfr")} --input=band`, scratch);
  checkRated("skfr", join(scratch, "band_rat.txt"), puzzles.length);
  return [...ours, puzzles.length / peer, peer / library, peer / command];
}

export const suite: Suite = {
  run(context: BenchContext): void {
    const all = readRated(context, "se-rated.txt");
    const rows = BANDS.map(({ min, max, puzzles }) => {
      const band = all.filter(({ rating }) => rating >= min && rating <= max);
      const agreed = agreement(spread(band, Math.ceil(band.length * Math.min(1, context.scale))));
      const timed = spread(band, Math.ceil(puzzles * context.scale));
      return [`${min.toFixed(1)}-${max}`, agreed, timed.length, ...speeds(timed, context)];
    });
    const peerColumns = context.peers.has("skfr") ? ["skfr", "Library / skfr", "Command / skfr"] : [];
    const header = ["Band", "Equal to SE", "Timed", "Library", "Command", ...peerColumns];
    printTable("Puzzles rated in a CPU second, on one thread and without effort", header, rows);
  },
};
