// Installs the package elsewhere, from a tarball and from a git URL, and uses it as a stranger would.
// It expects a fresh build, and the git install sees only what is committed.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";

const PUZZLE = "600000003007108900010030080060050030002609800070080020050070010001502300200000004";
const SOLUTION_START = /^698725143\d{72}\s*$/;
const PROGRAM = `import { format, solve } from "sudokulab"; console.log(format(solve("${PUZZLE}").solution));`;
const ENTRIES = ["search", "lab", "render", "node"];

function run(command: string, args: readonly string[], cwd = "."): string {
  return execFileSync(command, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

function checkInstall(folder: string, source: string): void {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  run("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", source], folder);
  assert.match(run("npx", ["--no", "sudokulab", "solve", PUZZLE], folder), SOLUTION_START);
  const imports = ENTRIES.map((entry) => `import "sudokulab/${entry}";`).join("");
  assert.match(run(process.execPath, ["--input-type=module", "-e", imports + PROGRAM], folder), SOLUTION_START);
}

/** The bundle runs with a browser's few globals and none of Node's. */
function checkBundle(folder: string): void {
  const stdin = { contents: PROGRAM, resolveDir: folder };
  const { outputFiles } = buildSync({ stdin, bundle: true, minify: true, platform: "browser", write: false });
  const printed: string[] = [];
  const console = { log: (text: string) => printed.push(text) };
  runInNewContext(outputFiles[0].text, { atob, performance, TextDecoder, TextEncoder, console });
  assert.match(printed.join(""), SOLUTION_START);
}

const scratch = mkdtempSync(join(tmpdir(), "sudokulab-package-"));
try {
  const [{ filename }] = JSON.parse(run("npm", ["pack", "--ignore-scripts", "--json", "--pack-destination", scratch]));
  const tarball = join(scratch, filename);
  console.log(run("npx", ["--no", "--", "publint", "--strict", tarball]));
  console.log(run("npx", ["--no", "--", "attw", "--profile", "esm-only", tarball]));
  checkInstall(join(scratch, "from-tarball"), tarball);
  checkBundle(join(scratch, "from-tarball"));
  checkInstall(join(scratch, "from-git"), `git+${pathToFileURL(".").href}`);
  console.log("The command, the library and a browser bundle all solve.");
} finally {
  rmSync(scratch, { recursive: true });
}
