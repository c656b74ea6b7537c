import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

/** Workers cannot load TypeScript, so the command is tested as built. */
export const CLI = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

export function sudokulab(args, options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    encoding: "utf8",
    maxBuffer: 1 << 28,
    input: "",
    ...options,
  });
  return { status, stdout, stderr };
}

export function jsonLines(text) {
  return text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "sudokulab-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
