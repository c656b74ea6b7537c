import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Grid, gridLike } from "../../src/core/grid.js";
import { Button, Row } from "../ui/controls.js";
import { newGame, positionOf } from "./game.js";
import { Keypad } from "./keypad.js";
import { Table } from "./table.js";
import { useInput } from "./use-input.js";
import { useVerdict } from "./use-verdict.js";
import { VerdictCard } from "./verdict.js";
import { gameView } from "./views.js";

interface TypingProps {
  /** The givens to start from. */
  readonly from: Grid;
  readonly active: boolean;
  readonly onStart: (puzzle: Grid) => void;
  readonly onCancel: () => void;
}

/** Typing givens in is a game on the empty grid, so that it has the same keys and its own undo. */
export function Typing({ from, active, onStart, onCancel }: TypingProps): JSX.Element {
  const [draft, update] = useState(() =>
    newGame(
      gridLike(
        from,
        from.cells.map(() => 0),
      ),
      from,
    ),
  );
  const position = useMemo(() => positionOf(draft), [draft]);
  const puzzle = useMemo(() => gridLike(from, position.digits), [from, position]);
  const verdict = useVerdict(puzzle);
  const input = useInput({ game: draft, update, active, withoutMarks: true });
  const view = gameView({ puzzle, automatic: false }, position, input.selected, { varies: verdict.spread?.free });
  return (
    <Table title="Type the givens" puzzle={puzzle} view={view} input={input} mode="playing">
      <Keypad game={draft} position={position} input={input} />
      <Row>
        <Button look="primary" label="Play this puzzle" onClick={() => onStart(puzzle)} />
        <Button label="Cancel" onClick={onCancel} />
      </Row>
      <VerdictCard verdict={verdict} />
    </Table>
  );
}
