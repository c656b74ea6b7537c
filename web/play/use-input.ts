// The selected cell, the pencil, and the keys and buttons that act on a game.

import { useRef, useState } from "preact/hooks";
import { symbolsFor } from "../../src/formats/format.js";
import { useEvent } from "../ui/use-event.js";
import { enter, type Game, redo, toggleMark, undo } from "./game.js";
import { type Command, commandFor } from "./keys.js";

/** Two figures typed within this time are one number, where digits are written in decimal. */
const NUMBER_MS = 1000;

export interface Input {
  readonly selected: number;
  readonly pencil: boolean;
  perform(command: Command): void;
}

interface InputOptions {
  readonly game: Game;
  readonly update: (change: (game: Game) => Game) => void;
  readonly active: boolean;
  /** The selection still moves, but nothing is written. */
  readonly readOnly?: boolean;
  /** There are no pencil marks while givens are typed in. */
  readonly withoutMarks?: boolean;
}

/** Whether the key belongs to the control that has the focus. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  const element = target as HTMLElement;
  if (element.closest("dialog, .reason, textarea, select, input:not([type=checkbox])")) return true;
  // Off the board, Space presses buttons and the other keys scroll.
  return !element.closest("[role=grid]") && (key === " " || key === "Home" || key === "End");
}

export function useInput({ game, update, active, readOnly, withoutMarks }: InputOptions): Input {
  const [chosen, select] = useState(0);
  const [pencil, setPencil] = useState(false);
  const figure = useRef<{ cell: number; digit: number; at: number; before: Game } | undefined>(undefined);
  const selected = chosen < game.puzzle.cells.length ? chosen : 0;

  const perform = (command: Command): void => {
    figure.current = undefined;
    if (command.type === "select") select(command.cell);
    else if (readOnly) return;
    else if (command.type === "pencil") setPencil(!pencil && !withoutMarks);
    else if (command.type === "digit") {
      update((now) => ((command.mark && !withoutMarks) || pencil ? toggleMark : enter)(now, selected, command.digit));
    } else if (command.type === "erase") update((now) => enter(now, selected, 0));
    else update(command.type === "undo" ? undo : redo);
  };

  const typeFigure = (command: Command & { type: "digit" }, at: number): void => {
    const first = figure.current;
    const number = first?.cell === selected && at - first.at < NUMBER_MS ? first.digit * 10 + command.digit : Infinity;
    if (first && number <= game.puzzle.size) {
      update((now) => ({ ...now, edits: first.before.edits, done: first.before.done }));
      perform({ ...command, digit: number });
    } else if (command.digit === 0) perform({ type: "erase" });
    else {
      perform(command);
      figure.current = { cell: selected, digit: command.digit, at, before: game };
    }
  };

  useEvent("keydown", (event) => {
    const command = active && !isTaken(event) && commandFor(event, game.puzzle, selected);
    if (!command) return;
    event.preventDefault();
    const isFigure = command.type === "digit" && !readOnly && symbolsFor(game.puzzle) === "decimal";
    if (isFigure) typeFigure(command, event.timeStamp);
    else perform(command);
  });
  return { selected, pencil, perform };
}
