// Compiles each entry `assembly/NAME.ts` to `src/engine/kernel/generated/NAME.ts`, which holds the module as base64.
// Inlined bytes need no file or network access, so the library works in any bundler without an init call.

import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const OUTPUT = "src/engine/kernel/generated";
const FLAGS = ["-O3", "--enable", "simd", "--runtime", "stub", "--noAssert", "--use", "abort="];

async function compile(entry: string): Promise<Buffer> {
  let binary = Buffer.alloc(0);
  const { error, stderr } = await asc.main([`assembly/${entry}`, "--outFile", "kernel.wasm", ...FLAGS], {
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
