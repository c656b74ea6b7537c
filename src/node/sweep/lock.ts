// One run at a time in a folder. A run creates an empty file whose name says who it is, and then looks for those of
// others, so of two that start together at least one sees the other. A killed run's file stays and counts for nothing.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { SudokuError } from "../../core/errors.js";

const LOCK_NAME = /^lock-(\w+)-(\d+)-(\d+)$/;
/** A process on another machine cannot be asked whether it lives, so it touches its file. */
const TOUCH_MS = 5000;
const ABANDONED_MS = 60_000;

const HOST = createHash("sha256").update(hostname()).digest("hex").slice(0, 8);

/** When a process started, which tells it from a later one with its id; undefined if it has ended. */
function birthOf(pid: number): string | undefined {
  try {
    if (!existsSync("/proc/self/stat")) return process.kill(pid, 0) && "0";
    // After the name in brackets come the state, in which Z is a process that ended, and 19 fields later the start.
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8")
      .replace(/^.*\) /s, "")
      .split(" ");
    return fields[0] === "Z" ? undefined : fields[19];
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM" ? "0" : undefined;
  }
}

/** Throws if another run holds the folder. Returns the files that dead runs left. */
function checkOthers(folder: string, own?: string): string[] {
  const others = readdirSync(folder).filter((name) => name !== own && LOCK_NAME.test(name));
  for (const name of others) {
    const [, host, pid, birth] = LOCK_NAME.exec(name) as RegExpExecArray;
    const touchedAt = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (host === HOST ? birthOf(Number(pid)) !== birth : Date.now() - touchedAt > ABANDONED_MS) continue;
    const where = host === HOST ? "" : " on another machine; if that one was killed, try again in a minute";
    throw new SudokuError("io", `${folder} is in use by another run: process ${pid}${where}`);
  }
  return others;
}

export class FolderLock {
  private readonly path: string;
  private readonly timer: NodeJS.Timeout;

  constructor(folder: string) {
    const name = `lock-${HOST}-${process.pid}-${birthOf(process.pid)}`;
    this.path = join(folder, name);
    checkOthers(folder);
    writeFileSync(this.path, "", { flag: "wx" });
    this.timer = setInterval(() => this.touch(), TOUCH_MS).unref();
    try {
      for (const dead of checkOthers(folder, name)) rmSync(join(folder, dead), { force: true });
    } catch (error) {
      this.release();
      throw error;
    }
  }

  /** Work that blocks the thread calls this itself. */
  touch(): void {
    if (existsSync(this.path)) utimesSync(this.path, new Date(), new Date());
  }

  release(): void {
    clearInterval(this.timer);
    rmSync(this.path, { force: true });
  }
}
