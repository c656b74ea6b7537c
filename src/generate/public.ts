export { canonical } from "./equivalence.js";
export { type Generated, type GenerateManyOptions, generate, generateMany } from "./generate.js";
export type { GenerateOptions } from "./order.js";
export type { Symmetry } from "./symmetry.js";
