// The entry of the pool's threads.

import { type ErrorCode, SudokuError } from "../core/errors.js";

interface Request {
  readonly url: string;
  readonly name: string;
  readonly input: unknown;
}

/** A thrown error would lose its class and its code on the way out of the thread. */
export type Reply<Out> = { readonly result: Out } | { readonly code: ErrorCode; readonly message: string };

export default async function runTask({ url, name, input }: Request): Promise<Reply<unknown>> {
  try {
    return { result: await (await import(url))[name](input) };
  } catch (error) {
    if (error instanceof SudokuError) return { code: error.code, message: error.message };
    throw error;
  }
}
