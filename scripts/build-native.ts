// Compiles native/lanes.c into dist/native/, once for each set of instructions. The addon is optional, so this never
// fails a build: without an x86-64 processor and a C compiler it says so, and the WebAssembly kernel runs instead.
//
//   tsx scripts/build-native.ts [FOLDER [COMPILER FLAG...]]

import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { promisify } from "node:util";
import { addonName, FLAVOURS } from "../src/engine/classic/native.js";
import * as batch from "../src/engine/kernel/generated/batch.js";

const SOURCE = "native/lanes.c";
/** What native/lanes.c must have in common with assembly/kernels/batch.ts. */
const SHARED = [
  "SWEEPS_PER_ROUND",
  "NAKED_SWEEPS",
  "PATIENCE",
  "STALL_ROUNDS",
  "ROUNDS_PER_SOLUTION",
  "AUDIT_INTERVAL",
  "ARBITRARY",
  "STALLED",
];
/** Clang's code is up to a tenth faster than GCC's. */
const COMPILERS = process.env.CC ? [process.env.CC] : ["clang", "cc", "gcc"];

const [folder = "dist/native", ...extraFlags] = process.argv.slice(2);
const constants = Object.entries(batch).filter(([name]) => SHARED.includes(name));
const header = `enum { ${constants.map((entry) => entry.join(" = ")).join(", ")} };\n`;
const flags = [
  ...["-std=gnu11", "-O2", "-shared", "-fPIC", "-fvisibility=hidden", `-I${folder}`],
  `-I${createRequire(import.meta.url)("node-api-headers").include_dir}`,
  // Node itself has the functions of Node-API.
  ...(process.platform === "darwin" ? ["-undefined", "dynamic_lookup"] : []),
  ...extraFlags,
];

/** Returns what went wrong, if anything. */
async function compileWith(compiler: string): Promise<string | undefined> {
  const compiling = FLAVOURS.map((flavour) => {
    const defines = flavour === "avx512" ? ["-DTERNARY_LOGIC"] : [];
    return promisify(execFile)(compiler, [...flags, ...defines, SOURCE, "-o", join(folder, addonName(flavour))]);
  });
  const failure = (await Promise.allSettled(compiling)).find((result) => result.status === "rejected");
  return failure && (failure.reason.code === "ENOENT" ? `${compiler} is not installed` : failure.reason.message);
}

async function build(): Promise<string | undefined> {
  if (process.arch !== "x64" || process.platform === "win32") return "it is for x86-64 outside Windows";
  const inputs = JSON.stringify([header, COMPILERS, flags, process.platform]);
  const stamp = join(
    folder,
    createHash("sha256").update(readFileSync(SOURCE)).update(inputs).digest("hex").slice(0, 16),
  );
  if (existsSync(stamp)) return undefined;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "constants.h"), header);
  const failures: string[] = [];
  for (const compiler of COMPILERS) {
    const failure = await compileWith(compiler);
    if (!failure) return void writeFileSync(stamp, "");
    failures.push(failure);
  }
  return failures.join("; ");
}

const obstacle = await build();
if (obstacle) console.warn(`The optional native kernel was not built: ${obstacle}.`);
