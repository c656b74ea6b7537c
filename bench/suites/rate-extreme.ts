// Agreement and time on `rated/extreme.txt`, whose puzzles need nested chains.

import { rate } from "../../dist/index.js";
import { readRated } from "../rated.js";
import { type BenchContext, printTable, type Suite } from "../suite.js";

const BANDS = [
  [9.4, 9.9],
  [10, 10.9],
  [11, 11.4],
  [11.5, 11.9],
];

export const suite: Suite = {
  run(context: BenchContext): void {
    const stride = Math.max(1, Math.round(1 / context.scale));
    const runs = readRated(context, "extreme.txt")
      .filter((_, at) => at % stride === 0)
      .map(({ puzzle, rating }) => {
        const before = process.cpuUsage();
        const result = rate(puzzle, { effort: false, timeoutMs: Infinity });
        if (result.status !== "unique") throw new Error(`${puzzle} is ${result.status}`);
        const seconds = process.cpuUsage(before).user / 1e6;
        console.error(`published ${rating.toFixed(1)}, rated ${result.rating.toFixed(1)} in ${seconds.toFixed(1)} s`);
        return { rating, tenthsOff: Math.round(10 * Math.abs(result.rating - rating)), seconds };
      });
    const rows = BANDS.flatMap(([min, max]) => {
      const band = runs.filter(({ rating }) => rating >= min && rating <= max);
      const seconds = band.map((run) => run.seconds).sort((a, b) => a - b);
      const within = (tenths: number): number => band.filter(({ tenthsOff }) => tenthsOff <= tenths).length;
      const times = [seconds[band.length >> 1], seconds[band.length - 1]];
      return band.length > 0 ? [[`${min.toFixed(1)}-${max}`, band.length, within(0), within(1), ...times]] : [];
    });
    const header = ["Band", "Puzzles", "Equal", "Within 0.1", "Median CPU seconds", "Longest"];
    printTable(`Published ratings; peak memory ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`, header, rows);
  },
};
