import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses, so that the folder can be hosted under any path.
  base: "./",
  // Module workers can load the charts and the LP solver when they are first needed.
  worker: { format: "es" },
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 1000,
  },
});
