import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { CLI } from "../support/cli.js";

/** Starts a process that is killed when the test ends. */
export function launch(program, args) {
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "pipe"] });
  const ended = once(child, "close");
  const run = {
    output: "",
    status: ended.then(([status]) => status),
    signal: (name) => child.kill(name),
    kill: () => child.kill("SIGKILL") && ended,
  };
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => (run.output += data));
  onTestFinished(() => void child.kill("SIGKILL"));
  return run;
}

export function start(args, cli = CLI) {
  return launch(process.execPath, [cli, ...args]);
}

export function until(condition) {
  return vi.waitUntil(condition, { timeout: 100_000, interval: 20 });
}

export function resultsIn(folder) {
  return readFileSync(join(folder, "results.csv"), "utf8");
}

/** The random instances in a folder's last checkpoint. */
export function saved(folder) {
  const path = join(folder, "progress.json");
  return existsSync(path)
    ? JSON.parse(readFileSync(path, "utf8"))[0].points.reduce((sum, { count }) => sum + count, 0)
    : 0;
}

export function contentsOf(folder) {
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}
