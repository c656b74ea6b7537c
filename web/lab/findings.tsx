import type { JSX } from "preact";
import { Button } from "../ui/controls.js";
import { download } from "../ui/download.js";
import { Notice, WorkNotice } from "../ui/notice.js";
import { Plot, PlotLegend } from "../ui/plot.js";
import { counted, whole } from "../ui/words.js";
import type { LiveFigure, Snapshot } from "./experiment.js";
import { commandOf, type Settings } from "./settings.js";
import { useLab } from "./use-lab.js";

/** The hardness peak and the freezing curve come first. */
const LEADING = ["backtracks-any", "backbone-fraction"];

function describe({ title, series }: LiveFigure): string {
  const peaks = series.flatMap(({ name, points }) => {
    const top = points.reduce((best, point) => (point.y > best.y ? point : best), points[0]);
    return top ? `${name} is highest at ${top.x} clues, with ${top.y.toPrecision(2)}` : [];
  });
  return `${title} against clues. ${peaks.join("; ")}`;
}

interface FindingsProps {
  readonly snapshot: Snapshot;
  /** Those that it was run with. */
  readonly settings: Settings;
  /** The clue count of the instance on show. */
  readonly cursor?: number;
}

export function Findings({ snapshot, settings, cursor }: FindingsProps): JSX.Element {
  const { result, done, total, figures, estimates, warning } = snapshot;
  const { points } = result.plan;
  const [lab, work] = useLab();
  const saveSvg = async (name: string): Promise<void> => {
    const svg = await lab.run("Drawing the figure", (api) => api.figureSvg(result, name));
    if (svg) download(`${name}.svg`, svg);
  };
  const saveCsv = async (): Promise<void> => {
    const csv = await lab.run("Writing the results", (api) => api.resultsCsv(result.rows));
    if (csv) download("results.csv", csv);
  };
  const ordered = figures.toSorted((a, b) => Number(LEADING.includes(b.name)) - Number(LEADING.includes(a.name)));
  return (
    <div class="findings">
      <div class="progress">
        <progress max={total} value={done} aria-label="Instances measured" />
        <span>
          {done < total
            ? `${whole(done)} of ${counted(total, "instance")}`
            : `All ${counted(total, "instance")} measured`}
        </span>
        <Button look="quiet" icon="download" label="results.csv" disabled={done === 0} onClick={saveCsv} />
      </div>
      <WorkNotice state={work} onCancel={lab.cancel} />
      {warning && <Notice text={`${warning} Rings mark their clue counts.`} />}
      {ordered.map((figure) => (
        <section key={figure.name} class="card" aria-label={figure.title}>
          <header>
            <h2>{figure.title}</h2>
            <Button
              look="icon"
              icon="download"
              label={`Download ${figure.name}.svg`}
              disabled={done === 0}
              onClick={() => saveSvg(figure.name)}
            />
          </header>
          <Plot
            label={describe(figure)}
            series={figure.series}
            height={220}
            xRange={[points[0].clues, points[points.length - 1].clues]}
            xTitle="Clues"
            cursor={cursor}
            dots
          />
          <PlotLegend series={figure.series} />
          <small>{figure.caption}</small>
        </section>
      ))}
      <section class="card summary" aria-label="Critical points">
        <h2>Critical points</h2>
        {estimates.length === 0 && <p>No peak or halfway point shows in these samples.</p>}
        <dl>
          {estimates.map(({ name, value, low, high }) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>
                <b>{value.toFixed(1)}</b> clues, {low.toFixed(1)} to {high.toFixed(1)}
              </dd>
            </div>
          ))}
        </dl>
        <small>Bands and intervals are 95%. This command writes the same files as a finished sweep here:</small>
        <code>{commandOf(settings)}</code>
      </section>
    </div>
  );
}
