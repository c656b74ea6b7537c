// Compiles each entry `assembly/NAME.ts` to `src/engine/kernel/generated/NAME.ts`, which holds the module as base64.
// Inlined bytes need no file or network access, so the library works in any bundler without an init call.

import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";
import binaryen from "assemblyscript/binaryen";

const OUTPUT = "src/engine/kernel/generated";
const FLAGS = ["-O3", "--enable", "simd", "--runtime", "stub", "--noAssert", "--use", "abort="];

/** Large enough for any helper in assembly/. Binaryen applies it only to functions with no loop and no call. */
const INLINE_SIZE = 4000;

/**
 * V8 inlines no WebAssembly call in Node 20, and spends an instruction on each addition to an address. So inline the
 * straight-line helpers here, and fold small constants into the loads and stores. The latter needs the first kilobyte
 * of memory to be unused, and AssemblyScript starts its data after it.
 */
const flatten = {
  afterCompile(module: binaryen.Module): void {
    binaryen.setOptimizeLevel(3);
    binaryen.setShrinkLevel(0);
    binaryen.setFlexibleInlineMaxSize(INLINE_SIZE);
    binaryen.setOneCallerInlineMaxSize(0);
    module.runPasses(["inlining-optimizing", "inlining-optimizing"]);
    binaryen.setLowMemoryUnused(true);
    module.runPasses(["optimize-added-constants-propagate"]);
  },
};

async function compile(entry: string): Promise<Buffer> {
  let binary = Buffer.alloc(0);
  const { error, stderr } = await asc.main([`assembly/${entry}`, "--outFile", "kernel.wasm", ...FLAGS], {
    transforms: [flatten as unknown as NonNullable<asc.APIOptions["transforms"]>[number]],
    writeFile(_name: string, contents: Uint8Array | string): void {
      binary = Buffer.from(contents);
    },
  });
  if (error) throw new Error(`assembly/${entry} does not compile:\n${stderr}`);
  return binary;
}

rmSync(OUTPUT, { recursive: true, force: true });
mkdirSync(OUTPUT, { recursive: true });
for (const entry of readdirSync("assembly").filter((name) => name.endsWith(".ts"))) {
  const base64 = (await compile(entry)).toString("base64");
  writeFileSync(`${OUTPUT}/${entry}`, `export const base64: string = "${base64}";\n`);
}
