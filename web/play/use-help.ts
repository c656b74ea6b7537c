import { useLayoutEffect, useState } from "preact/hooks";
import type { WorkState } from "../work/use-worker.js";
import { type Game, withEdit } from "./game.js";
import type { Lesson, PlayerHint } from "./lessons.js";
import type { Session } from "./use-game.js";
import { useSolver } from "./use-solver.js";

/** `at` is the step on the board. A hint shows its steps only at the third degree. */
export type Shown =
  | { readonly kind: "hint"; readonly lesson: PlayerHint; readonly degree: number; readonly at: number }
  | { readonly kind: "explanation"; readonly lesson: Lesson; readonly at: number };

export interface Help {
  readonly shown?: Shown;
  /** Whether the board shows a step in the place of the game. */
  readonly isOnBoard: boolean;
  readonly work: WorkState;
  hint(): void;
  explain(): void;
  show(shown: Shown): void;
  apply(): void;
  close(): void;
}

function applied(game: Game, { steps }: Lesson): Game {
  const placements = steps.flatMap((step) => step.placements);
  return withEdit(game, { type: "assist", placements, eliminations: steps.flatMap((step) => step.eliminations) });
}

/** Hints and the explanation. Either is for one position, and goes when that changes. */
export function useHelp({ game, update }: Session): Help {
  const [solver, work] = useSolver();
  const { puzzle, edits, done, automatic } = game;
  const [held, hold] = useState<{ game: Game; shown: Shown }>();
  const isCurrent = held?.game.puzzle === puzzle && held.game.edits === edits && held.game.done === done;
  const shown = isCurrent ? held.shown : undefined;
  const show = (next: Shown): void => hold({ game, shown: next });
  const close = (): void => {
    solver.cancel();
    hold(undefined);
  };
  useLayoutEffect(close, [puzzle, edits, done, automatic]);
  const open = (next: Shown | undefined): void => {
    if (!next) return;
    show(next);
    update((now) => ({ ...now, hints: now.hints + 1 }));
  };
  return {
    shown,
    isOnBoard: shown !== undefined && (shown.kind === "explanation" || shown.degree === 2),
    work,
    show,
    close,
    async hint(): Promise<void> {
      const lesson = await solver.run("Looking for a hint", (api) => api.hintFor(game));
      open(lesson && { kind: "hint", lesson, degree: 0, at: 0 });
    },
    async explain(): Promise<void> {
      const lesson = await solver.run("Working through the puzzle", (api) => api.explanationOf(puzzle));
      open(lesson && { kind: "explanation", lesson, at: 0 });
    },
    apply: () => shown && update((now) => applied(now, shown.lesson)),
  };
}
