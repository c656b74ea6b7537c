import { interpret } from "./interpreter/interpret.js";

/**
 * A kernel's text has a character for each byte, this much higher, modulo 256. The commonest bytes are then printable,
 * and a gzipped bundle is a fifth smaller than with base64.
 */
export const CODE_SHIFT = 40;

export function decode(code: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(code.length);
  for (let at = 0; at < code.length; at++) bytes[at] = code.charCodeAt(at) - CODE_SHIFT;
  return bytes;
}

/** Why kernels are being interpreted, once one is. */
export let whyInterpreted: string | undefined;

function noteFailure(error: unknown): void {
  if (whyInterpreted !== undefined) return;
  whyInterpreted = typeof WebAssembly === "undefined" ? "this runtime has no WebAssembly" : String(error);
  // V8 reserves 10 GB of address space for each memory. Only this cause is both hidden and easy to mend.
  if (!(error instanceof RangeError)) return;
  const advice = "start Node with --disable-wasm-trap-handler, or raise ulimit -v";
  globalThis.process?.emitWarning?.(`sudokulab runs slowly, as WebAssembly is out of address space: ${advice}`);
}

/** Makes instances of a kernel, which is compiled on first use, or interpreted if it cannot be. */
export function loader<Kernel>(code: string): () => Kernel {
  let module: WebAssembly.Module | undefined;
  return () => {
    try {
      module ??= new WebAssembly.Module(decode(code));
      return new WebAssembly.Instance(module).exports as Kernel;
    } catch (error) {
      noteFailure(error);
      return interpret(decode(code)) as Kernel;
    }
  };
}

/** Lends out one instance. A progress callback may start the same kind of work, which then gets another. */
export function borrower<Kernel>(instantiate: () => Kernel): <Result>(use: (kernel: Kernel) => Result) => Result {
  let spare: Kernel | undefined;
  return (use) => {
    const kernel = spare ?? instantiate();
    spare = undefined;
    try {
      return use(kernel);
    } finally {
      spare = kernel;
    }
  };
}
