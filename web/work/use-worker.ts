// One job at a time in a worker. The library is synchronous, so the way to cancel a job is to end its worker.

import { type Remote, wrap } from "comlink";
import { useEffect, useState } from "preact/hooks";

export interface WorkState {
  /** What is being done, while something is. */
  readonly doing?: string;
  /** Why the last job failed. */
  readonly error?: string;
}

export class Runner<Api> {
  private readonly spawn: () => Worker;
  private readonly report: (state: WorkState) => void;
  private thread: { worker: Worker; api: Remote<Api> } | undefined;
  /** Settles the job in hand, if there is one, without a result. */
  private abandon: ((state: WorkState) => void) | undefined;

  constructor(spawn: () => Worker, report: (state: WorkState) => void) {
    this.spawn = spawn;
    this.report = report;
  }

  /** Takes the place of any job in hand. The result is undefined if the job is cancelled or fails. */
  run<Job extends Promise<unknown>>(doing: string, job: (api: Remote<Api>) => Job): Promise<Awaited<Job> | undefined> {
    this.cancel();
    this.thread ??= this.start();
    const { api } = this.thread;
    this.report({ doing });
    return new Promise((resolve) => {
      const settle = (state: WorkState, result?: unknown): void => {
        if (this.abandon !== settle) return;
        this.abandon = undefined;
        this.report(state);
        resolve(result as Awaited<Job> | undefined);
      };
      this.abandon = settle;
      job(api).then(
        (result) => settle({}, result),
        (error: Error) => settle({ error: error.message }),
      );
    });
  }

  /** Stops the job in hand, and forgets the last failure. */
  readonly cancel = (): void => {
    if (this.abandon) this.close();
    else this.report({});
  };

  close(state: WorkState = {}): void {
    this.thread?.worker.terminate();
    this.thread = undefined;
    this.abandon?.(state);
  }

  private start(): { worker: Worker; api: Remote<Api> } {
    const worker = this.spawn();
    worker.onerror = () => {
      // One that was ended while it loaded may still report it.
      if (this.thread?.worker === worker)
        this.close({ error: "the solver could not be run; check that the server is up, and reload" });
    };
    return { worker, api: wrap<Api>(worker) };
  }
}

/** A worker that lives as long as the component. It starts with its first job. */
export function useWorker<Api>(spawn: () => Worker): [Runner<Api>, WorkState] {
  const [state, setState] = useState<WorkState>({});
  const [runner] = useState(() => new Runner<Api>(spawn, setState));
  useEffect(() => () => runner.close(), [runner]);
  return [runner, state];
}
