import { job } from "./jobs/solve.js";
import { runJob } from "./run-job.js";
import { budgetSettings, type SharedFlags } from "./settings.js";

/** `solve` with the fast engines: one result for each puzzle. */
export async function solveEach(
  inputs: readonly string[],
  flags: SharedFlags & { readonly first?: boolean },
): Promise<void> {
  await runJob(job, { first: flags.first ?? false, ...budgetSettings(flags) }, inputs, flags);
}
