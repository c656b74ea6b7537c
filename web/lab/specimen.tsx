import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { countGivens } from "../../src/core/grid.js";
import { BoardPicture } from "../board/board.js";
import { type BoardView, flagsOf } from "../board/view.js";
import { Button, Slider } from "../ui/controls.js";
import { WorkNotice } from "../ui/notice.js";
import { counted } from "../ui/words.js";
import type { Settings } from "./settings.js";
import { useLab } from "./use-lab.js";
import type { Specimen } from "./worker.js";

function viewOf({ puzzle, backbone }: Specimen): BoardView {
  const cells = puzzle.cells.map((digit, cell) => {
    const frozen = backbone.solution && backbone.fixed.includes(cell);
    const undecided = backbone.solution ? backbone.undecided.includes(cell) : digit === 0;
    return {
      digit: frozen ? backbone.solution.cells[cell] : digit,
      flags: flagsOf({ given: digit !== 0, frozen, undecided }),
    };
  });
  return { grid: puzzle, cells };
}

function summaryOf({ puzzle, backbone }: Specimen): string {
  if (!backbone.solution) return "Time ran out before a solution was found.";
  const open = puzzle.cells.length - countGivens(puzzle);
  if (backbone.status === "unique") return `All ${counted(open, "open cell")} are frozen: there is one solution.`;
  const undecided = backbone.undecided.length > 0 ? `; time ran out for ${backbone.undecided.length} hatched ones` : "";
  return `${backbone.fixed.length} of ${counted(open, "open cell")} frozen${undecided}.`;
}

interface SpecimenProps {
  readonly settings: Settings;
  readonly clues: number;
  readonly onClues: (clues: number) => void;
}

/** One instance, freezing as the slider gives it clues. */
export function SpecimenCard({ settings: { size, rules, seed }, clues, onClues }: SpecimenProps): JSX.Element {
  const [lab, work] = useLab();
  const [index, setIndex] = useState(0);
  const [shown, show] = useState<Specimen>();
  useEffect(() => {
    void lab
      .run("Finding the frozen cells", (api) => api.specimen({ size, rules, seed }, index, clues))
      .then((specimen) => specimen && show(specimen));
  }, [lab, size, rules, seed, index, clues]);
  return (
    <section class="card specimen" aria-label="One instance">
      <header>
        <h2>One instance</h2>
        <Button look="icon" icon="restart" label="Another instance" onClick={() => setIndex(index + 1)} />
      </header>
      <Slider label="Clues" value={clues} max={size * size} text={`${clues} of ${size * size}`} onChange={onClues} />
      <div class="stage">{shown && <BoardPicture view={viewOf(shown)} label={summaryOf(shown)} />}</div>
      <p role="status">{shown && summaryOf(shown)}</p>
      <small>
        Clues are bold. A frozen cell, tinted, has the digit shown in every solution. The blank cells still vary.
      </small>
      <WorkNotice state={work} onCancel={lab.cancel} />
    </section>
  );
}
