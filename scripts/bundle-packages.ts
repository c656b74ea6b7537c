// Some packages take many megabytes when installed, and under one as a single file. Each such file is "#NAME" in
// package.json, and has the licences of all that it holds beside it.

import { mkdirSync, writeFileSync } from "node:fs";
import { type BuildOptions, build } from "esbuild";
import { licencesOf } from "./licences.js";

const BUNDLES: Readonly<Record<string, readonly [contents: string, options: BuildOptions]>> = {
  // Their builds for Node look for a native canvas and read files. Those for browsers draw SVG anywhere.
  vega: ['export { parse, View } from "vega"; export { compile } from "vega-lite";', { platform: "browser" }],
  // Its standard fonts are left behind: a document must name none.
  pdfkit: ['export { default } from "pdfkit";', { platform: "node", external: ["fontkit", "fflate"] }],
};

mkdirSync("dist/bundles", { recursive: true });
for (const [name, [contents, options]] of Object.entries(BUNDLES)) {
  const { outputFiles, metafile } = await build({
    ...options,
    stdin: { contents, resolveDir: "." },
    write: false,
    bundle: true,
    minify: true,
    metafile: true,
    format: "esm",
  });
  const notice = `/*! Licences: see ${name}.LICENSE.txt in sudokulab */`;
  writeFileSync(`dist/bundles/${name}.js`, `${notice}\n${outputFiles[0].text}`);
  writeFileSync(`dist/bundles/${name}.LICENSE.txt`, licencesOf(Object.keys(metafile.inputs)));
}
