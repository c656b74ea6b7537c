/** Each layer imports only from the layers before it. */
const layers = [
  "core",
  "formats",
  "engine",
  "logic",
  "search",
  "generate",
  "game",
  "lab",
  "render",
  "studies",
  "node",
  "cli",
];

const heavyPackages = "vega|vega-lite|pdfkit|fontkit|highs|ml-matrix|tinypool|commander|bullmq|ioredis";

module.exports = {
  forbidden: [
    ...layers.slice(0, -1).map((layer, index) => ({
      name: `${layer}-imports-only-earlier-layers`,
      severity: "error",
      from: { path: `^src/${layer}/` },
      to: { path: `^src/(index\\.ts|(${layers.slice(index + 1).join("|")})/)` },
    })),
    {
      name: "every-folder-is-a-layer",
      severity: "error",
      from: { path: "^src/[^/]+/", pathNot: `^src/(${layers.join("|")})/` },
      to: {},
    },
    {
      name: "only-node-and-cli-use-node",
      severity: "error",
      from: { pathNot: "^(src/(node|cli)|scripts)/" },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "page-runs-in-a-browser",
      severity: "error",
      from: { path: "^web/" },
      to: { path: "^src/(node|cli)/" },
    },
    {
      name: "main-entry-stays-light",
      severity: "error",
      from: { path: "^src/index\\.ts$" },
      to: { path: `node_modules/(${heavyPackages})/|^dist/bundles/|^src/(node|cli)/`, reachable: true },
    },
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    // A name that ends in ?url is Vite's to resolve.
    { name: "no-unresolved", severity: "error", from: {}, to: { couldNotResolve: true, pathNot: "\\?url$" } },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
