import { availableParallelism } from "node:os";
import type { Tinypool } from "tinypool";
import { type ErrorCode, SudokuError } from "../core/errors.js";

/** A function that workers can load: the export named `run.name` of the module at `url`. */
export interface Task<In, Out> {
  readonly url: string;
  readonly run: (input: In) => Out | Promise<Out>;
}

export interface PoolOptions {
  /** All cores by default. With 1, everything runs in the calling thread. */
  readonly threads?: number;
  /** Workers take tens of milliseconds to start, so this much work is done without them first. */
  readonly warmUpMs?: number;
}

/** Each worker has a second input waiting, so that it never idles while the main thread reads or writes. */
const INPUTS_PER_WORKER = 2;
/** Finished results that may wait behind a slow one, for each worker. */
const WINDOW_PER_WORKER = 6;

/** An error loses its class on its way out of a worker. */
function restoreError(error: Error & { code?: string }): never {
  throw error.name === "SudokuError" ? new SudokuError(error.code as ErrorCode, error.message) : error;
}

/** Keeps a bounded window of inputs running, and yields each result as soon as all before it are out. */
async function* windowed<In, Out>(
  source: AsyncIterator<In> | Iterator<In>,
  start: (input: In) => Promise<Out>,
  width: number,
): AsyncGenerator<Out> {
  type Event = { result: Out } | { input: IteratorResult<In> } | { failure: unknown };
  const running: Promise<Event>[] = [];
  const failed = (failure: unknown): Event => ({ failure });
  const pull = (): Promise<Event> => (async (): Promise<Event> => ({ input: await source.next() }))().catch(failed);
  let pulling: Promise<Event> | undefined;
  let drained = false;
  while (!drained || running.length > 0) {
    if (!drained && running.length < width) pulling ??= pull();
    const event = await Promise.race([running[0], pulling].filter((promise) => promise !== undefined));
    if ("result" in event) {
      running.shift();
      yield event.result;
    } else if ("input" in event) {
      pulling = undefined;
      if (event.input.done) drained = true;
      else running.push(start(event.input.value).then((result) => ({ result }), failed));
    } else if (!drained && event !== (await running[0])) {
      // The source failed: the results that came before its failure still go out.
      drained = true;
      pulling = undefined;
      running.push(Promise.resolve(event));
    } else throw event.failure;
  }
}

/**
 * Maps inputs to results, in order, on several threads. Inputs are pulled only as results are taken, so memory
 * stays flat. Inputs and results must survive `postMessage`.
 */
export async function* mapInOrder<In, Out>(
  inputs: AsyncIterable<In> | Iterable<In>,
  task: Task<In, Out>,
  { threads = availableParallelism(), warmUpMs = 40 }: PoolOptions = {},
): AsyncGenerator<Out> {
  const source = Symbol.asyncIterator in inputs ? inputs[Symbol.asyncIterator]() : inputs[Symbol.iterator]();
  let pool: Promise<Tinypool> | undefined;
  const start = async (input: In): Promise<Out> => {
    pool ??= import("tinypool").then(
      ({ Tinypool }) =>
        new Tinypool({
          filename: task.url,
          name: task.run.name,
          minThreads: threads,
          maxThreads: threads,
          concurrentTasksPerWorker: INPUTS_PER_WORKER,
        }),
    );
    return (await pool).run(input).catch(restoreError);
  };
  try {
    for (let busyMs = 0; threads === 1 || busyMs < warmUpMs; ) {
      const next = await source.next();
      if (next.done) return;
      const startedAt = performance.now();
      const result = await task.run(next.value);
      busyMs += performance.now() - startedAt;
      yield result;
    }
    yield* windowed(source, start, threads * WINDOW_PER_WORKER);
  } finally {
    await (await pool)?.destroy();
  }
}
