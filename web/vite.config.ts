import { defineConfig, type Plugin } from "vite";

/** The folders of the packages that end up in the page. Vite's own list would miss those in workers. */
const bundled = new Set<string>();

function notePackages(): Plugin {
  return {
    name: "note-packages",
    renderChunk(_code, { moduleIds }): void {
      for (const id of moduleIds) {
        const folder = /^[^\0].*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id.replaceAll("\\", "/"))?.[0];
        if (folder) bundled.add(folder);
      }
    },
  };
}

function writeLicences(): Plugin {
  return {
    name: "write-licences",
    async generateBundle(): Promise<void> {
      const sections = [...bundled].sort().map(async (folder) => {
        const read = (file: string): Promise<string> => this.fs.readFile(`${folder}/${file}`, { encoding: "utf8" });
        const { name, version, license } = JSON.parse(await read("package.json"));
        const file = (await this.fs.readdir(folder)).find((entry) => /^licen[cs]e/i.test(entry));
        return `## ${name} ${version} (${license})\n\n${file ? await read(file) : ""}`;
      });
      const source = ["# Packages in this page", ...(await Promise.all(sections))].join("\n\n");
      this.emitFile({ type: "asset", fileName: "licenses.md", source });
    },
  };
}

export default defineConfig({
  // Relative addresses, so that the folder can be hosted under any path.
  base: "./",
  plugins: [notePackages(), writeLicences()],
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
