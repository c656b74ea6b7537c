import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../ui/controls.js";
import { useEvent } from "../ui/use-event.js";
import { clock } from "../ui/words.js";
import type { Session } from "./use-game.js";

const TICK_MS = 1000;

/** A longer gap between ticks means that the machine slept. */
const LONGEST_TICK_MS = 10_000;

interface TimerProps {
  readonly session: Session;
  readonly running: boolean;
  readonly paused: boolean;
  /** Absent once the game is over. */
  readonly onPause?: (paused: boolean) => void;
}

/** Counts the time for which the game is in sight. */
export function Timer({ session: { game, update }, running, paused, onPause }: TimerProps): JSX.Element {
  const [isHidden, setHidden] = useState(document.hidden);
  useEvent("visibilitychange", () => setHidden(document.hidden));
  const isTicking = running && !paused && !isHidden;
  // The puzzle is among the dependencies so that a new one starts with a whole second.
  useEffect(() => {
    if (!isTicking) return undefined;
    let last = performance.now();
    const timer = setInterval(() => {
      const passed = Math.min(Math.round(performance.now() - last), LONGEST_TICK_MS);
      last = performance.now();
      update((now) => ({ ...now, elapsedMs: now.elapsedMs + passed }));
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [isTicking, game.puzzle]);
  return (
    <>
      <span class="timer" role="timer" aria-label="Time">
        {clock(Math.round(game.elapsedMs / 1000))}
      </span>
      {onPause && (
        <Button
          look="icon"
          icon={paused ? "play" : "pause"}
          label={paused ? "Resume the clock" : "Pause the clock"}
          onClick={() => onPause(!paused)}
        />
      )}
    </>
  );
}
