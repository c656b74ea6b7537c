export type { Entry } from "./entry.js";
export { type FormatOptions, format } from "./format.js";
export { type PuzzleInput, parse, parseAll } from "./parse.js";
