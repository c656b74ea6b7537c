import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { FLAVOURS, loadNative } from "../../src/engine/classic/native.js";

const BUILT = fileURLToPath(new URL("../../dist/native", import.meta.url));

/** native/check.sh names a build with sanitizers. */
export const NATIVE_FOLDER = join(process.env.NATIVE_FOLDER ?? BUILT, "/");
export const NATIVE_KERNELS = FLAVOURS.flatMap((flavour) => loadNative(flavour, NATIVE_FOLDER) ?? []);
