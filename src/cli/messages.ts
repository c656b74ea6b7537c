export const EXIT = { ok: 0, unsolved: 1, badInput: 2 } as const;

/** Keeps the worst exit status so far. */
export function raiseExitStatus(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

/** Writes a line to standard error, over the progress bar if one is showing. */
export function warn(message: string): void {
  // Messages quote users' text, which must not drive the terminal.
  const text = message.replace(/[^\P{Cc}\n\t]/gu, "\ufffd");
  process.stderr.write(`${process.stderr.isTTY ? "\r\x1b[K" : ""}${text}\n`);
}
