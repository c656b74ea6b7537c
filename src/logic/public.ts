export { type ExplainOptions, type Explanation, explain } from "./explain.js";
export { type Hint, type HintOptions, hint, type Mistake } from "./hint.js";
export type { Level } from "./levels.js";
export { rate, rateMany } from "./rate.js";
export type { RateOptions, RateResult, Rating } from "./rating.js";
export type { Candidate, ChainNode, Pattern, Step } from "./step.js";
export { TECHNIQUES, type Technique, type TechniqueId } from "./techniques.js";
