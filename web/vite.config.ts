import { build } from "esbuild";
import { defineConfig, type Plugin } from "vite";
import { licencesOf } from "../scripts/licences.js";
import { prepare } from "./prepare.js";

/** Tells one build of the page from the next. */
const BUILD = Date.now().toString(36);

/** The files that end up in the page. Vite's own list of packages would miss those in workers. */
const bundled = new Set<string>();

function notePackages(): Plugin {
  return {
    name: "note-packages",
    renderChunk(_code, { moduleIds }): void {
      for (const file of moduleIds) bundled.add(file.replaceAll("\\", "/"));
    },
  };
}

/** One classic script, which every browser can run as a service worker, with the list of the page's files in it. */
function writeServiceWorker(): Plugin {
  return {
    name: "write-service-worker",
    enforce: "post",
    async generateBundle(_options, bundle): Promise<void> {
      const { root, publicDir } = this.environment.config;
      const files = [...Object.keys(bundle), ...(await this.fs.readdir(publicDir))];
      const list = files.map((url) => ({ url, revision: url.startsWith("assets/") ? null : BUILD }));
      const { outputFiles, metafile } = await build({
        absWorkingDir: root,
        entryPoints: ["offline/service-worker.ts"],
        define: { FILES: JSON.stringify(list), "process.env.NODE_ENV": '"production"' },
        bundle: true,
        minify: true,
        metafile: true,
        write: false,
      });
      for (const input of Object.keys(metafile.inputs))
        bundled.add(await this.fs.realpath(`${root}/${input}`).catch(() => ""));
      this.emitFile({ type: "asset", fileName: "service-worker.js", source: outputFiles[0].text });
    },
  };
}

function writeLicences(): Plugin {
  return {
    name: "write-licences",
    enforce: "post",
    generateBundle(): void {
      const source = `# Packages in this page\n\n${licencesOf(bundled, { allowsNameOnly: true })}`;
      this.emitFile({ type: "asset", fileName: "licenses.md", source });
    },
  };
}

export default defineConfig({
  // Relative addresses, so that the folder can be hosted under any path.
  base: "./",
  plugins: [notePackages(), writeServiceWorker(), writeLicences()],
  define: { BUILD: JSON.stringify(BUILD), PREPARED: JSON.stringify(prepare()) },
  // Module workers can load the charts and the LP solver when they are first needed.
  worker: { format: "es", plugins: () => [notePackages()] },
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 1000,
    reportCompressedSize: false,
  },
});
