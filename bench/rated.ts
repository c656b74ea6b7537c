import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { BenchContext } from "./suite.js";

export interface Rated {
  readonly puzzle: string;
  readonly rating: number;
}

/** The lines of a file in the data folder. Reference ratings and people's times cannot be made from a seed. */
export function dataLines({ data }: BenchContext, ...path: readonly string[]): string[] {
  if (!data) throw new Error(`this suite needs --data, a folder that holds ${path.join("/")}`);
  return readFileSync(join(data, ...path), "utf8")
    .trim()
    .split(/\r?\n/);
}

/** Each line is a puzzle, a space and its rating by Sudoku Explainer. */
export function readRated(context: BenchContext, file: string): Rated[] {
  return dataLines(context, "rated", file).map((line) => {
    const [puzzle, rating] = line.split(" ");
    return { puzzle, rating: Number(rating) };
  });
}
