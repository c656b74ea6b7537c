import type { SolveResult } from "../../engine/results.js";
import { solveMany } from "../../engine/solve.js";
import { type Job, type Outcome, puzzlesOf } from "../job.js";

export interface SolveSettings {
  readonly first: boolean;
  readonly timeoutMs?: number;
}

export function solveOutcome(result: SolveResult): Outcome {
  const { status, solution } = result;
  const message = status === "conflict" ? result.message : undefined;
  const text = solution && status !== "multiple" ? undefined : status;
  return { fields: { status, solution, message }, grid: solution, text, message, failed: !solution };
}

export const job: Job<SolveSettings> = {
  url: import.meta.url,
  columns: () => ["status", "solution"],
  run: (entries, settings, { onProgress }) =>
    solveMany(puzzlesOf(entries), { ...settings, onProgress }).map(solveOutcome),
};
