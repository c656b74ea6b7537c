import { type Runner, useWorker, type WorkState } from "../work/use-worker.js";
import type { LabApi } from "./worker.js";

export function useLab(): [Runner<LabApi>, WorkState] {
  return useWorker(() => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
}
