import { type Runner, useWorker, type WorkState } from "../work/use-worker.js";
import type { PlayApi } from "./worker.js";

export type Solver = Runner<PlayApi>;

export function useSolver(): [Solver, WorkState] {
  return useWorker(() => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
}
