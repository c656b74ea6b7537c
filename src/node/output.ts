import {
  closeSync,
  existsSync,
  fchmodSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { SudokuError } from "../core/errors.js";

/** Where results go. `write` resolves once the data is handed over, so a slow reader slows the writer down. */
export type Write = (data: string | Uint8Array) => Promise<void>;

const writeStandardOutput: Write = (data) =>
  new Promise((resolve, reject) => {
    process.stdout.write(data, (error) => (error ? reject(error) : resolve()));
  });

function writing<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (cause) {
    const reason = (cause as Error).message.replace(/^\w+: |, \w+( '.*)?$/g, "");
    throw new SudokuError("io", `cannot write ${path}: ${reason}`, { cause });
  }
}

/**
 * Runs `produce` with a writer to `path`, or to standard output. A file is written as `PATH.PID.partial` and takes
 * the place of `path` only once it is whole; a run that is killed leaves what it had in that file.
 */
export async function withOutput<T>(path: string | undefined, produce: (write: Write) => Promise<T>): Promise<T> {
  if (path === undefined || path === "-") return produce(writeStandardOutput);
  const old = writing(path, () => statSync(path, { throwIfNoEntry: false }));
  // A device or a named pipe must be written to, not replaced; a link keeps pointing at the new file.
  const target = old?.isFile() ? realpathSync(path) : path;
  const draft = old && !old.isFile() ? target : `${target}.${process.pid}.partial`;
  const descriptor = writing(path, () => openSync(draft, "w"));
  try {
    if (old?.isFile()) fchmodSync(descriptor, old.mode);
    const result = await produce(async (data) => writing(path, () => writeFileSync(descriptor, data))).finally(() =>
      closeSync(descriptor),
    );
    if (draft !== target) writing(path, () => renameSync(draft, target));
    return result;
  } finally {
    if (draft !== target && existsSync(draft)) rmSync(draft);
  }
}

/** Writes a whole file, replacing the old one only when that has succeeded. */
export function replaceFile(path: string, data: string | Uint8Array): Promise<void> {
  return withOutput(path, (write) => write(data));
}
