import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { countGivens, type Grid } from "../../src/core/grid.js";
import { Board } from "../board/board.js";
import type { BoardView } from "../board/view.js";
import { Button } from "../ui/controls.js";
import { counted, dimensions } from "../ui/words.js";
import type { Input } from "./use-input.js";

interface TableProps {
  readonly title: string;
  readonly puzzle: Grid;
  readonly view: BoardView;
  readonly input: Input;
  /** `teaching` numbers the rows and columns, as the sentences of a step do. */
  readonly mode: "playing" | "teaching" | "paused" | "finished";
  readonly readOnly?: boolean;
  /** Beside the title. */
  readonly extras?: ComponentChildren;
  /** Beside the board, or on a phone below it. */
  readonly children: ComponentChildren;
}

/** The layout that playing and typing in share. */
export function Table({ title, puzzle, view, input, mode, readOnly, extras, children }: TableProps): JSX.Element {
  const { size, rules } = puzzle;
  const [wantsZoom, setZoom] = useState(false);
  const isZoomed = wantsZoom && size > 9;
  const facts = [dimensions(size), rules !== "classic" && rules, counted(countGivens(puzzle), "given")];
  return (
    <div class="table" data-size={size}>
      <header>
        <h1>{title}</h1>
        <span class="about">{facts.filter(Boolean).join(" · ")}</span>
        {size > 9 && (
          <Button look="icon" icon="zoom" label="Zoom" pressed={isZoomed} onClick={() => setZoom(!isZoomed)} />
        )}
        {extras}
      </header>
      <div class={`frame is-${mode} ${isZoomed ? "is-zoomed" : ""}`} inert={mode === "paused"}>
        <Board
          view={view}
          label={`Sudoku, ${size} by ${size}`}
          selected={input.selected}
          onSelect={(cell) => input.perform({ type: "select", cell })}
          readOnly={readOnly}
        />
      </div>
      <div class="side">{children}</div>
    </div>
  );
}
