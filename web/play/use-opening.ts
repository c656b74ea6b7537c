// Puzzles that come from outside: by share link, paste, drop or file.

import { useEffect, useState } from "preact/hooks";
import type { Grid } from "../../src/core/grid.js";
import { useEvent } from "../ui/use-event.js";
import type { WorkState } from "../work/use-worker.js";
import { linkFragment } from "./exports.js";
import type { Collection } from "./read.js";
import { type Solver, useSolver } from "./use-solver.js";

export interface Opening {
  /** Also for other work that ends in a new puzzle, so that only the latest request counts. */
  readonly solver: Solver;
  readonly work: WorkState;
  /** What was last read, and which of its entries is open. */
  readonly opened?: Collection & { readonly at: number };
  /** False if nothing could be read. */
  open(source: string | Blob): Promise<boolean>;
  turnTo(at: number): void;
  forget(): void;
}

interface OpeningOptions {
  readonly active: boolean;
  readonly current: Grid;
  readonly start: (puzzle: Grid, progress?: Grid) => void;
}

export function useOpening({ active, current, start }: OpeningOptions): Opening {
  const [solver, work] = useSolver();
  const [opened, setOpened] = useState<Opening["opened"]>();
  const turn = (collection: Collection, at: number): void => {
    const entry = collection.entries[at];
    if (entry.puzzle) start(entry.puzzle, entry.progress);
    setOpened({ ...collection, at });
  };
  const open = async (source: string | Blob, what = typeof source === "string" ? "text" : "file"): Promise<boolean> => {
    const collection = await solver.run(`Reading the ${what}`, (api) =>
      api.readPuzzles(source).catch((error: Error) => {
        throw new Error(`That ${what} cannot be read: ${error.message}. Your game is unchanged.`);
      }),
    );
    const first = collection?.entries.findIndex(({ puzzle }) => puzzle) ?? 0;
    if (collection) turn(collection, first);
    return collection !== undefined;
  };
  const followLink = (): void => {
    const { hash, href } = location;
    if (/^(#(play|race|lab)?)?$/.test(hash)) return;
    // Out of the address, so that a reload keeps the game; and a link to the game in hand does not restart it.
    history.replaceState(null, "", "#play");
    if (hash !== `#${linkFragment(current)}`) void open(href, "link");
  };
  useEffect(followLink, []);
  useEvent("hashchange", followLink);

  const take = (event: Event, data: DataTransfer | null): void => {
    if (!active || (event.target as HTMLElement).closest?.("dialog, input[type=text]")) return;
    event.preventDefault();
    // A spreadsheet copies its cells both as text and as a picture.
    const source =
      event.type === "paste" ? data?.getData("text") || data?.files[0] : (data?.files[0] ?? data?.getData("text"));
    if (source) void open(source);
  };
  useEvent("paste", (event) => take(event, event.clipboardData));
  useEvent("drop", (event) => take(event, event.dataTransfer));
  useEvent("dragover", (event) => active && event.preventDefault());
  return { solver, work, opened, open, turnTo: (at) => opened && turn(opened, at), forget: () => setOpened(undefined) };
}
