// Drives a race frame by frame. The worker gets short slices of time, so a pause takes hold at once.

import { useEffect, useRef, useState } from "preact/hooks";
import { useWorker } from "../work/use-worker.js";
import type { Entrants, Standing } from "./track.js";
import type { RaceApi } from "./worker.js";

const SLICE_MS = 50;

/** With reduced motion the race runs as fast, but is drawn only this often. */
const CALM_FRAME_MS = 1000;

export interface RaceState {
  /** The race on show. The last one stays until the next is lined up. */
  readonly entrants: Entrants;
  readonly standings: readonly Standing[];
  /** Whether it can be played and stepped. */
  readonly isOpen: boolean;
  readonly running: boolean;
  readonly isOver: boolean;
  readonly error?: string;
  setRunning(running: boolean): void;
  step(): void;
}

function allDone(standings: readonly Standing[]): boolean {
  return standings.length > 0 && standings.every(({ result }) => result);
}

/** `speed` is in steps a second, and may be `Infinity`. New `entrants` start the race again. */
export function useRace(entrants: Entrants, speed: number, active: boolean): RaceState {
  const [runner, { error }] = useWorker<RaceApi>(
    () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  );
  const [shown, show] = useState<Pick<RaceState, "entrants" | "standings">>({ entrants, standings: [] });
  const [running, setRunning] = useState(false);
  const pace = useRef({ speed, going: false, owed: 0, wake: () => {} }).current;
  Object.assign(pace, { speed, going: running && active });
  useEffect(() => {
    if (running && active) pace.wake();
  }, [running, active, pace]);

  useEffect(() => {
    let isCurrent = true;
    pace.owed = 0;
    setRunning(false);
    void runner.run("Racing", async (api) => {
      let standings = await api.lineUp(entrants);
      let [last, drawn] = [performance.now(), 0];
      while (isCurrent) {
        const isCalm = pace.going && matchMedia("(prefers-reduced-motion: reduce)").matches && !allDone(standings);
        if (!isCalm || last - drawn >= CALM_FRAME_MS) {
          drawn = last;
          show((old) => (old.standings === standings ? old : { entrants, standings }));
        }
        if (allDone(standings)) return;
        if (!pace.going && pace.owed < 1) {
          await new Promise<void>((wake) => Object.assign(pace, { wake }));
          last = performance.now();
        }
        if (pace.speed !== Infinity) await new Promise(requestAnimationFrame);
        const now = performance.now();
        if (pace.going) pace.owed += (pace.speed * Math.min(Math.max(now - last, 1), 250)) / 1000;
        last = now;
        const steps = Math.floor(pace.owed);
        pace.owed = steps === Infinity ? 0 : pace.owed - steps;
        if (steps > 0 && isCurrent) standings = await api.advance(steps, SLICE_MS);
      }
    });
    return () => {
      isCurrent = false;
    };
  }, [entrants, runner, pace]);

  const isLinedUp = shown.entrants === entrants && shown.standings.length > 0;
  const isOver = isLinedUp && allDone(shown.standings);
  const step = (): void => {
    setRunning(false);
    pace.going = false;
    pace.owed = Math.floor(pace.owed) + 1;
    pace.wake();
  };
  return { ...shown, isOpen: isLinedUp && !isOver, running: running && !isOver, isOver, error, setRunning, step };
}
