import { type Command, InvalidArgumentError, Option } from "commander";
import { SudokuError, wholeNumber } from "../../../core/errors.js";
import { emptyGrid, type Grid } from "../../../core/grid.js";
import { symbolsFor } from "../../../formats/format.js";
import { SYMMETRIES } from "../../../generate/clue-symmetry.js";
import { nextBatchSize } from "../../../generate/generate.js";
import { type GenerateLevelsOptions, sectionsOf } from "../../../generate/levels.js";
import { checkIndexes, type GenerateOptions, orderOf } from "../../../generate/order.js";
import { VARIANT_TABLE, VARIANTS } from "../../../generate/variants/table.js";
import { LEVELS, type Level } from "../../../logic/rating/levels.js";
import { runJob } from "../../pipeline/run-job.js";
import { numberSource } from "../../pipeline/sources.js";
import { addExample, addFlags, integerFlag, positiveFlag, rangeFlag } from "../../terminal/flags.js";
import { warn } from "../../terminal/messages.js";
import { chosenSeed } from "../../terminal/seed.js";
import { type SharedFlags, timeoutMs } from "../../terminal/settings.js";
import { job } from "./job.js";
import { runSections } from "./sections.js";

type OrderFlags = Pick<
  GenerateOptions,
  "variant" | "rating" | "technique" | "clues" | "symmetry" | "full" | "stepsPerClue"
>;

interface GenerateFlags extends SharedFlags, OrderFlags {
  readonly level?: Level | GenerateLevelsOptions["level"];
  readonly count?: number;
  readonly index: number;
  readonly instance?: number;
}

const ORDER_FLAGS = ["variant", "level", "rating", "technique", "clues", "symmetry", "stepsPerClue"];

/** Workers compile the rater afresh, which a shorter run would not repay. */
const WARM_UP_MS = 300;

/** One level, a list such as `easy,hard`, or quotas such as `easy=50,hard=20`. */
function levelFlag(text: string): GenerateFlags["level"] {
  const parts = text.split(",").map((part) => part.split("=").map((word) => word.trim()));
  const levels = parts.map(([name]) => name as Level);
  if (levels.every((level, at) => LEVELS.includes(level) && levels.indexOf(level) === at)) {
    if (parts.every(({ length }) => length === 1)) return levels.length === 1 ? levels[0] : levels;
    if (parts.every(({ length }) => length === 2))
      return Object.fromEntries(parts.map(([name, count]) => [name, integerFlag(0)(count)]));
  }
  throw new InvalidArgumentError(
    `Allowed choices are ${LEVELS.join(", ")}; or several, as in easy,hard or easy=50,hard=20.`,
  );
}

/** Like the puzzles of the order, for the columns that they will need. */
function sampleOf(options: GenerateOptions): Grid {
  const { shape, variant } = orderOf(options);
  if (!variant) return emptyGrid(shape);
  const cells = Array.from({ length: shape.size ** 2 }, (_, cell) => cell % shape.size);
  return emptyGrid(
    VARIANT_TABLE[variant].hasRegions
      ? { ...shape, regions: cells }
      : { ...shape, constraints: [{ kind: "cage", cells: [0] }] },
  );
}

async function run(flags: GenerateFlags): Promise<void> {
  const { size, box, rules, variant, rating, technique, clues, symmetry, full, stepsPerClue } = flags;
  const { level, index, instance } = flags;
  // What cannot be made or written is refused before a seed is chosen and reported.
  const common = { size, box, rules, variant, rating, technique, clues, symmetry, full, stepsPerClue, seed: "" };
  const sample = sampleOf(common);
  symbolsFor(sample, flags.symbols);
  const seeded = (): { seed: string; timeoutMs?: number } => ({ seed: chosenSeed(flags), timeoutMs: timeoutMs(flags) });
  if (typeof level === "object") {
    const options = { ...common, level, count: flags.count ?? (Array.isArray(level) ? 1 : undefined) };
    sectionsOf(options);
    return runSections(sectionsOf({ ...options, ...seeded() }), sample, { ...flags, warmUpMs: WARM_UP_MS });
  }
  const { count = 1 } = flags;
  const { isVariant } = orderOf({ ...common, level });
  checkIndexes(index, count);
  if (instance !== undefined) wholeNumber("--instance", instance, 0, sample.cells.length);
  const settings = { options: { ...common, level, ...seeded() }, instance };
  const source = numberSource({ first: index, count }, { line: 1, puzzle: sample });
  const pace = { warmUpMs: WARM_UP_MS, nextLength: nextBatchSize };
  const { done, tally, halt } = await runJob(job, settings, source, flags, pace);
  if (tally.notMinimal > 0 && !full && !clues && !isVariant)
    warn(`${tally.notMinimal} of ${done} unique, but not proved minimal`);
  if (halt === undefined) return;
  const advice = `go on with --index ${index + done} and a longer --timeout`;
  throw new SudokuError("gave-up", `${halt}. Kept the ${done} of ${count} already made; ${advice}`);
}

export function define(command: Command): void {
  command
    .option("-n, --count <n>", "how many, of each level; 1 by default", integerFlag(1))
    .addOption(new Option("--variant <name>", "drawn rules; they add to --rules").choices(VARIANTS))
    .option(
      "--level <names>",
      `${LEVELS.join(", ")}; several (easy,hard or easy=50,hard=20) make a book's sections`,
      levelFlag,
    )
    .option("--rating <A..B>", "on the scale of rate", rangeFlag)
    .option("--technique <id>", "such as x-wing: simpler ones do not solve the puzzle, and with it they do")
    .option("--clues <A..B>", "how many givens; without it a puzzle is minimal", rangeFlag)
    .addOption(new Option("--symmetry <name>", "of the pattern of givens; none by default").choices(SYMMETRIES))
    .addOption(new Option("--full", "random full grids").conflicts(ORDER_FLAGS))
    .addOption(
      new Option("--instance <k>", "the random instances of sweep: k clues of a full grid, seldom unique")
        .argParser(integerFlag(0))
        .conflicts([...ORDER_FLAGS, "full"]),
    )
    .option("--index <i>", "the seed's puzzle to start with", integerFlag(0), 0)
    .option(
      "--steps-per-clue <n>",
      "above 9x9 and in variants: search after which a clue stays, needed or not",
      integerFlag(1),
    );
  addFlags(command, "seed", "output", "format", "size", "box", "rules", "symbols", "threads");
  command.option("--timeout <seconds>", "for each puzzle, 60 by default; the run then ends", positiveFlag);
  addExample(
    command,
    "sudokulab generate --count 12 --level hard --symmetry half-turn --seed 2026-12-25",
    "sudokulab generate --count 40 --level easy,medium,hard | sudokulab print -o book.pdf",
    "sudokulab generate --count 6 --variant killer --level medium | sudokulab print -o killers.pdf",
  );
  command.action(run);
}
