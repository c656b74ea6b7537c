export * from "./searches/public.js";
export { type Analysis, type AnalyzeOptions, analyze } from "./transition/analyze.js";
export { type CriticalPoint, criticalPoints } from "./transition/critical.js";
export { pottsEnergy } from "./transition/energy.js";
export type { LpAlgorithm } from "./transition/lp.js";
export type { MeasureName } from "./transition/measures.js";
export { type InstanceOptions, randomInstance, type SweepOptions } from "./transition/plan.js";
export { resultsCsv, type SweepResult, type SweepRow, sweep } from "./transition/sweep.js";
