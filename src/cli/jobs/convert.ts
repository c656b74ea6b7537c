import type { PlainLines } from "../../formats/entry.js";
import type { Job, Rendered } from "../job.js";
import { EXIT } from "../messages.js";

const DOTTED = Uint8Array.from({ length: 256 }, (_, byte) => (byte === 48 ? 46 : byte));

/** The same lines with dots for blanks, ending in LF. */
function dottedLines({ bytes, stride }: PlainLines): Rendered {
  const output = new Uint8Array((bytes.length / stride) * 82);
  for (let from = 0, to = 0; from < bytes.length; from += stride, to += 82) {
    for (let cell = 0; cell < 81; cell++) output[to + cell] = DOTTED[bytes[from + cell]];
    output[to + 81] = 10;
  }
  return { output, messages: [], exitStatus: EXIT.ok, tally: {} };
}

export const job: Job<undefined> = {
  url: import.meta.url,
  columns: () => [],
  run: (entries) => entries.map(({ puzzle }) => ({ fields: {}, grid: puzzle })),
  runPlain: (lines, _settings, { style }) => (style.format === "line" ? dottedLines(lines) : undefined),
};
