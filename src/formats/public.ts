export { type FormatOptions, format } from "./format.js";
export { type PuzzleInput, parse } from "./parse.js";
