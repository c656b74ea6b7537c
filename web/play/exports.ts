// What leaves the page as text: the share link, and the record of a finished game.

import { cellName } from "../../src/core/geometry.js";
import { type Grid, gridLike } from "../../src/core/grid.js";
import { lineText } from "../../src/formats/format.js";
import { RecordWriter } from "../../src/formats/records.js";
import { type Game, movesOf, positionOf } from "./game.js";

export const LINK_VERSION = 1;

/** The fields that the puzzle's own text does not show, such as its rules. */
function shapeFields(puzzle: Grid): Record<string, string> {
  const writer = new RecordWriter({ format: "jsonl", colour: false }, []);
  return writer.inputFields({ line: 1, puzzle }) as Record<string, string>;
}

/** The part of a share link after `#`. Blanks are zeros where they can be: mail and chat drop a link's last dots. */
export function linkFragment(puzzle: Grid): string {
  const text = lineText(puzzle);
  const cells = puzzle.size <= 9 ? text.replaceAll(".", "0") : text;
  const fields = new URLSearchParams({ v: `${LINK_VERSION}`, puzzle: cells, ...shapeFields(puzzle) }).toString();
  return fields.endsWith(".") ? `${fields}&size=${puzzle.size}` : fields;
}

/** A table of one row, as `sudokulab humans` reads it. */
export function answerCsv(game: Game, player: string): string {
  const { puzzle, elapsedMs, hints } = game;
  const fields = {
    answer: gridLike(puzzle, positionOf(game).digits),
    player: player.trim(),
    seconds: Math.round(elapsedMs / 1000),
    hints,
    moves: movesOf(game)
      .map(({ cell, digit }) => `${cellName(puzzle.size, cell)}=${digit}`)
      .join(" "),
  };
  const inputColumns = Object.keys(shapeFields(puzzle));
  const writer = new RecordWriter({ format: "csv", colour: false, inputColumns }, Object.keys(fields));
  return writer.header() + writer.record({ line: 1, puzzle }, { fields });
}
