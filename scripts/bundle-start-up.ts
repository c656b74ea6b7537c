// Node takes over a millisecond to load each ES module, and `sudokulab solve` imports fifty. So each of the few files
// that start a part of that path is also bundled with what it imports: dist/NAME.js becomes dist/bundles/NAME.js.
// src/cli/main.ts enters the bundles, and they load each other. What tsc wrote stays as it is.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, relative, resolve, sep } from "node:path";
import { build, type Plugin } from "esbuild";
import { licencesOf } from "./licences.js";

const inDist = (name: string): string => resolve(`dist/${name}.js`);
const commandAndJob = (name: string): string[] => ["command", "job"].map((file) => `cli/commands/${name}/${file}`);

/** The files of a group lie in one folder, and keep what they have in common in one more, which is then parsed once. */
const GROUPS = [
  // The quickest way to `solve` needs its job without its command.
  ...["cli/program", "node/any-form", "cli/commands/solve/each", ...commandAndJob("solve")].map((file) => [file]),
  ...["count", "check", "convert", "rate", "explain", "hint", "generate", "analyze"].map(commandAndJob),
  ["flags", "run", "job"].map((file) => `cli/commands/solve/algorithm/${file}`),
].map((group) => group.map(inDist));
const ENTRIES = GROUPS.flat();
/** The flag parser is eight files, and loads `child_process`, which nothing here needs. */
const COMMANDER = resolve("node_modules/commander/esm.mjs");
/** Threads load a job by its own URL, so that URL is the bundle's. */
const JOBS = ENTRIES.filter((file) => file.endsWith(`${sep}job.js`));
/** Never copied out of a group: two classes of errors would break `instanceof`, and a job is loaded by its URL anyway. */
const SHARED = [inDist("core/errors"), ...JOBS];

/** The one package that is copied in: it is tiny, and finding its three files takes longer than solving. */
const INLINED = "pure-rand";

function bundleOf(file: string): string {
  if (file === COMMANDER) return resolve("dist/bundles/commander.js");
  return ENTRIES.includes(file) ? resolve("dist/bundles", relative("dist", file)) : file;
}

function pathsFor(group: readonly string[]): Plugin {
  const specifier = (to: string): string => `./${relative(dirname(bundleOf(group[0])), to).replaceAll(sep, "/")}`;
  return {
    name: "paths",
    setup(bundler): void {
      bundler.onResolve({ filter: /./ }, ({ path, kind, resolveDir, namespace }) => {
        if (kind === "entry-point" || path.startsWith(`${INLINED}/`)) return undefined;
        if (path === "commander") return { path: specifier(bundleOf(COMMANDER)), external: true };
        if (!path.startsWith(".")) {
          // Importing a built-in or a CommonJS package first builds an ES module around it; requiring does not.
          const isLazy = kind === "import-statement" || (path === "node:child_process" && namespace === "file");
          return isLazy ? { path, namespace: "required" } : { path, external: true };
        }
        const file = resolve(resolveDir, path);
        const staysApart = kind === "dynamic-import" || (SHARED.includes(file) && !group.includes(file));
        return staysApart ? { path: specifier(bundleOf(file)), external: true } : undefined;
      });
      // The package is required when a name of it is first used. esbuild copies an import's own properties at once,
      // but keeps its prototype.
      bundler.onLoad({ filter: /./, namespace: "required" }, ({ path }) => ({
        contents: `let loaded;
          const get = (_, name) => (loaded ??= require(${JSON.stringify(path)}))[name];
          module.exports = Object.create(new Proxy({}, { get }));`,
      }));
      // A module that finds files beside itself must still look beside its own.
      bundler.onLoad({ filter: /\.js$/, namespace: "file" }, ({ path }) => {
        const own = specifier(JOBS.includes(path) ? bundleOf(path) : path);
        const ownUrl = `new URL(${JSON.stringify(own)}, import.meta.url).href`;
        return { contents: readFileSync(path, "utf8").replaceAll("import.meta.url", ownUrl) };
      });
    },
  };
}

async function bundle(group: string[]): Promise<void> {
  const outdir = dirname(bundleOf(group[0]));
  const { outputFiles, metafile } = await build({
    entryPoints: group.map((file) => ({ in: file, out: basename(bundleOf(file), ".js") })),
    outdir,
    write: false,
    bundle: true,
    splitting: true,
    // Names stay, for stack traces.
    minifyWhitespace: true,
    minifySyntax: true,
    metafile: true,
    format: "esm",
    platform: "node",
    banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
    plugins: [pathsFor(group)],
  });
  const licences = licencesOf(Object.keys(metafile.inputs));
  mkdirSync(outdir, { recursive: true });
  for (const { path, text } of outputFiles) writeFileSync(path, licences ? `${text}\n/* ${licences}*/\n` : text);
}

rmSync("dist/bundles", { recursive: true, force: true });
for (const group of [...GROUPS, [COMMANDER]]) await bundle(group);
