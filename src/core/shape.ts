import { oneOf, SudokuError, wholeNumber } from "./errors.js";

export const MIN_SIZE = 4;
export const MAX_SIZE = 100;

export const RULES = ["classic", "latin", "diagonal"] as const;

/** Which houses a grid has: `latin` rows and columns, `classic` also boxes, `diagonal` also the two long diagonals. */
export type Rules = (typeof RULES)[number];

/** What fixes a grid's houses. A Latin square has no boxes: its `boxRows` is 1 and its `boxColumns` is its size. */
export interface Shape {
  readonly size: number;
  readonly rules: Rules;
  readonly boxRows: number;
  readonly boxColumns: number;
}

/** The geometry, where the input does not show it. */
export interface ShapeOptions {
  /** Cells in a row, from 4 to 100. */
  readonly size?: number;
  /** Rows by columns of a box, such as `"2x3"`. By default as near to square as can be, and wide. */
  readonly box?: string;
  /** `classic` by default. */
  readonly rules?: Rules;
}

export const CLASSIC_9: Shape = { size: 9, rules: "classic", boxRows: 3, boxColumns: 3 };

export function isClassic9(shape: Shape): boolean {
  return shape.size === 9 && shape.rules === "classic";
}

function readBox(box: string): [rows: number, columns: number] {
  const match = /^(\d+)[x×](\d+)$/i.exec(box);
  if (match && Number(match[1]) > 1 && Number(match[2]) > 1) return [Number(match[1]), Number(match[2])];
  throw new SudokuError("invalid-option", `box must be ROWSxCOLUMNS with both at least 2, such as 2x3, not ${box}`);
}

function wideBox(size: number): [rows: number, columns: number] {
  for (let rows = Math.floor(Math.sqrt(size)); rows > 1; rows--) {
    if (size % rows === 0) return [rows, size / rows];
  }
  throw new SudokuError("invalid-option", `a ${size}x${size} grid cannot be split into boxes; use the latin rules`);
}

/** Checks the options and fills in what they leave open. With no size and no box the size is 9. */
export function shapeOf(options: ShapeOptions = {}): Shape {
  const rules = oneOf("rules", options.rules ?? "classic", RULES);
  const box = options.box === undefined ? undefined : readBox(options.box);
  const size = options.size ?? (box ? box[0] * box[1] : 9);
  if (size > MAX_SIZE) {
    throw new SudokuError("limit-exceeded", `size ${size} is past the limit of ${MAX_SIZE}x${MAX_SIZE}`);
  }
  wholeNumber("size", size, MIN_SIZE, MAX_SIZE);
  if (rules === "latin") {
    if (box) throw new SudokuError("invalid-option", "the latin rules have no boxes");
    return { size, rules, boxRows: 1, boxColumns: size };
  }
  const [boxRows, boxColumns] = box ?? wideBox(size);
  if (boxRows * boxColumns !== size) {
    throw new SudokuError("invalid-option", `${boxRows}x${boxColumns} boxes do not fit a ${size}x${size} grid`);
  }
  return { size, rules, boxRows, boxColumns };
}
