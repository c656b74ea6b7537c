import { dimacs } from "./dimacs.js";
import { graph } from "./graph.js";
import { lp } from "./lp.js";
import { minizinc } from "./minizinc.js";

/** The exports for other solvers, by name. Each yields its text in pieces, since a large grid's is hundreds of megabytes. */
export const MODELS = { dimacs, lp, minizinc, graph };

export type ModelName = keyof typeof MODELS;
