// Loads native/lanes.c, where it was built and the processor can run it. Nothing here is imported from Node, so the
// same file serves in a browser, where it finds no addon.

/** The builds, the fastest first. */
export const FLAVOURS = ["avx512", "avx2"] as const;
export type Flavour = (typeof FLAVOURS)[number];

/** Fills the last three arrays, by puzzle. A stride of 81 means packed digits; 82 and 83 mean lines of text. */
export type SearchBatch = (
  puzzles: Uint8Array,
  stride: number,
  limit: number,
  repeatable: boolean,
  solutions: Uint8Array,
  counts: Float64Array,
  outcomes: Uint8Array,
) => void;

export interface NativeKernel {
  readonly flavour: Flavour;
  readonly search: SearchBatch;
  /** A round of assembly/lib/lanes/questions.ts. A `search` drops the questions that are under way. */
  readonly answer: (desk: Uint8Array) => void;
}

/** A package that was built on one system may be installed on another. */
export function addonName(flavour: Flavour): string {
  return `${process.platform}-${process.arch}-${flavour}.node`;
}

/** Undefined if the addon is missing, refused by `--no-addons`, or not for this processor. */
export function loadNative(flavour: Flavour, folder = "../../native/"): NativeKernel | undefined {
  try {
    const { search, answer } = process.getBuiltinModule("node:module").createRequire(import.meta.url)(
      folder + addonName(flavour),
    );
    return search && { flavour, search, answer };
  } catch {
    return undefined;
  }
}

let best: { readonly kernel: NativeKernel | undefined } | undefined;

export function nativeKernel(): NativeKernel | undefined {
  best ??= { kernel: FLAVOURS.reduce<NativeKernel | undefined>((found, next) => found ?? loadNative(next), undefined) };
  return best.kernel;
}
