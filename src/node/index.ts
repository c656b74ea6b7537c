export { printPdf } from "./pdf.js";
export { readPuzzles } from "./read-puzzles.js";
export { type FolderSweepOptions, sweepToFolder } from "./sweep/run.js";
