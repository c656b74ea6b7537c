import { readFileSync } from "node:fs";

/** The 9x9 puzzles in a file of `examples/`, from the lines that start with `prefix`. */
export function examplePuzzles(name: string, prefix = ""): string[] {
  const lines = readFileSync(new URL(`../examples/${name}`, import.meta.url), "utf8").split("\n");
  return lines.filter((line) => line.startsWith(prefix)).flatMap((line) => /[\d.]{81}/.exec(line) ?? []);
}
