import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { format, parseAll } from "../../src/index.js";

export const SAMPLES = fileURLToPath(new URL("../fixtures/formats/", import.meta.url));

export function sample(name) {
  const bytes = readFileSync(SAMPLES + name);
  return bytes.toString(bytes[0] === 0xff ? "utf16le" : "utf8");
}

export const A = "......8.5.2..8..4...3.9......29.........72....47...52........381...3...9.594..6..";
export const A_SOLVED = "791324865625187943483695217532941786816572394947863521264759138178236459359418672";
export const B = "......9..1.8...4....91....7..3..7.2..1.2.6......3.5..49..5.186.3..6.....6.7.9..4.";
export const B_SOLVED = "572438916168759432439162587843917625715246398296385174924571863381624759657893241";

export const zeros = (puzzle) => puzzle.replaceAll(".", "0");

export function rowsOf(puzzle, blank = ".") {
  const size = Math.sqrt(puzzle.length);
  const marks = [...puzzle].map((mark) => (mark === "." ? blank : mark));
  return Array.from({ length: size }, (_, row) => marks.slice(row * size, (row + 1) * size));
}

/** Each entry as its givens, or as `LINE: message`. */
export function read(text, options) {
  return parseAll(text, options).map((entry) =>
    entry.puzzle ? format(entry.puzzle, { candidates: false }) : `${entry.line}: ${entry.message}`,
  );
}
