import { isSolution } from "../../core/checker.js";
import { SudokuError } from "../../core/errors.js";
import { cellName } from "../../core/geometry.js";
import { findConflict, type Grid } from "../../core/grid.js";
import type { SolveResult } from "../../engine/results.js";
import { solutions, solveMany } from "../../engine/solve.js";
import type { PuzzleEntry } from "../../formats/entry.js";
import { type Job, type JobContext, type Outcome, puzzlesOf } from "../job.js";

export interface CheckSettings {
  readonly timeoutMs?: number;
}

interface Judgement {
  readonly verdict: "correct" | "wrong" | "incomplete";
  readonly cause?: string;
}

/** Judges an answer by the rules and the givens alone, so any of several solutions is correct. */
function judge({ puzzle, answer, answerError }: PuzzleEntry): Judgement | undefined {
  if (answerError) return { verdict: "wrong", cause: `the answer cannot be read: ${answerError}` };
  if (!answer) return undefined;
  if (isSolution(puzzle, answer.cells)) return { verdict: "correct" };
  const wrong = (cause: string): Judgement => ({ verdict: "wrong", cause: `the answer ${cause}` });
  const blanks = answer.cells.filter((digit) => digit === 0).length;
  const conflict = findConflict(answer);
  const changed = answer.cells.findIndex((digit, cell) => digit !== 0 && ![0, digit].includes(puzzle.cells[cell]));
  if (changed >= 0) {
    const change = `${cellName(puzzle.size, changed)} is given as ${puzzle.cells[changed]}, not ${answer.cells[changed]}`;
    return wrong(`${conflict || blanks > 0 ? "" : "is a valid grid, but it "}changes the givens: ${change}`);
  }
  if (conflict) return wrong(`breaks the rules: ${conflict.message}`);
  const barred = answer.cells.findIndex(
    (digit, cell) => digit !== 0 && puzzle.cells[cell] === 0 && puzzle.candidates?.[cell].includes(digit) === false,
  );
  if (barred >= 0)
    return wrong(`has ${answer.cells[barred]} in ${cellName(puzzle.size, barred)}, which is not a candidate there`);
  return { verdict: "incomplete", cause: `the answer leaves ${blanks} ${blanks === 1 ? "cell" : "cells"} blank` };
}

/** A solution with both digits as candidates in each cell where another one differs; undefined if time runs out. */
function ambiguity(puzzle: Grid, first: Grid, settings: CheckSettings, { onProgress }: JobContext): Grid | undefined {
  try {
    for (const other of solutions(puzzle, { ...settings, onProgress })) {
      const cells = first.cells.map((digit, cell) => (digit === other.cells[cell] ? digit : 0));
      if (cells.includes(0))
        return { ...first, cells, candidates: first.cells.map((digit, cell) => [digit, other.cells[cell]]) };
    }
  } catch (error) {
    if (!(error instanceof SudokuError && error.code === "gave-up")) throw error;
  }
  return undefined;
}

const CAUSES: Partial<Record<SolveResult["status"], string>> = {
  multiple: "more than one solution",
  none: "no solution, though no givens clash",
  solved: "time ran out before the solution was proved to be the only one",
  unknown: "time ran out",
};

export function checkOutcome(
  entry: PuzzleEntry,
  result: SolveResult,
  settings: CheckSettings,
  context: JobContext,
): Outcome {
  const { puzzle, line } = entry;
  const { status } = result;
  const judgement = judge(entry);
  const both = result.status === "multiple" ? ambiguity(puzzle, result.solution, settings, context) : undefined;
  const differing = both?.cells.flatMap((digit, cell) => (digit === 0 ? [cell] : []));
  const names = differing?.map((cell) => cellName(puzzle.size, cell)).join(" ");
  const cause = result.status === "conflict" ? result.message : CAUSES[status];
  const message =
    [names ? `${cause}: two differ in ${names}` : cause, judgement?.cause].filter(Boolean).join("; ") || undefined;
  const words = judgement ? [status, judgement.verdict] : [status];
  const isDrawn = context.style.format === "grid";
  return {
    fields: { status, answer: judgement?.verdict, differing, message },
    grid: isDrawn ? both : undefined,
    text: isDrawn ? `line ${line}: ${words.join(", answer ")}` : [...words, ...(names ? [names] : [])].join(" "),
    message,
    failed: message !== undefined,
    tally: words,
  };
}

export const job: Job<CheckSettings> = {
  url: import.meta.url,
  columns: () => ["status", "answer", "message"],
  run: (entries, settings, context) =>
    solveMany(puzzlesOf(entries), { ...settings, onProgress: context.onProgress }).map((result, index) =>
      checkOutcome(entries[index], result, settings, context),
    ),
};
