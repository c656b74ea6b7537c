// Compiles each entry `assembly/NAME.ts` to `src/engine/kernel/generated/NAME.ts`, which holds the module as base64.
// Inlined bytes need no file or network access, so the library works in any bundler without an init call.

import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";
import binaryen from "assemblyscript/binaryen";

const OUTPUT = "src/engine/kernel/generated";
/** The compiler's own optimiser is off: it would merge each module into a few huge functions. See `optimise`. */
const FLAGS = ["-O0", "--enable", "simd", "--runtime", "stub", "--noAssert", "--use", "abort="];

/** In Binaryen's units. The first is large enough for any helper in assembly/. */
const STRAIGHT_INLINE_SIZE = 4000;
const LOOPING_INLINE_SIZE = 400;

function inline(module: binaryen.Module, size: number, withLoops: boolean): void {
  binaryen.setFlexibleInlineMaxSize(size);
  binaryen.setAllowInliningFunctionsWithLoops(withLoops);
  module.runPasses(["inlining-optimizing", "inlining-optimizing"]);
}

/**
 * V8 inlines no WebAssembly call in Node 20, so helpers are inlined here. Large loops stay apart, since V8 takes 70 ms
 * to optimise a function of 10 kB and runs slow code meanwhile. It also spends an instruction on each addition to an
 * address, so small constants are folded into loads and stores. That needs the first kilobyte of memory to be unused,
 * and AssemblyScript starts its data after it.
 */
const optimise = {
  afterCompile(module: binaryen.Module): void {
    // Binaryen's settings are global, so each is set for every module.
    binaryen.setOptimizeLevel(3);
    binaryen.setShrinkLevel(0);
    binaryen.setOneCallerInlineMaxSize(0);
    binaryen.setLowMemoryUnused(true);
    inline(module, STRAIGHT_INLINE_SIZE, false);
    inline(module, LOOPING_INLINE_SIZE, true);
    module.optimize();
    module.runPasses(["optimize-added-constants-propagate"]);
  },
};

async function compile(entry: string): Promise<Buffer> {
  let binary = Buffer.alloc(0);
  const { error, stderr } = await asc.main([`assembly/${entry}`, "--outFile", "kernel.wasm", ...FLAGS], {
    transforms: [optimise as unknown as NonNullable<asc.APIOptions["transforms"]>[number]],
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
