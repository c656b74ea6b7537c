import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { Argument, Command, InvalidArgumentError } from "commander";
import type { Suite } from "./suite.js";

interface Flags {
  readonly data?: string;
  readonly seed: string;
  readonly peer?: Map<string, string>;
  readonly scale: number;
}

function addPeer(text: string, peers = new Map<string, string>()): Map<string, string> {
  const match = /^([^=]+)=(.+)$/s.exec(text);
  if (!match) throw new InvalidArgumentError("Expected NAME=COMMAND.");
  return peers.set(match[1], match[2]);
}

async function runSuites(names: readonly string[], { data, seed, peer = new Map(), scale }: Flags): Promise<void> {
  console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.versions.node}, seed ${seed}`);
  for (const name of names) {
    const { suite }: { suite: Suite } = await import(`./suites/${name}.js`);
    const scratch = mkdtempSync(join(tmpdir(), "sudokulab-bench-"));
    try {
      await suite.run({ data, seed, peers: peer, scale, scratch });
    } finally {
      rmSync(scratch, { recursive: true });
    }
  }
}

const suites = readdirSync(new URL("suites", import.meta.url)).map((file) => file.replace(/\.ts$/, ""));

await new Command("npm run bench --")
  .description("Measures the built package. docs/performance.md says how each suite calls its peers.")
  .addArgument(new Argument("[suite...]", "what to measure").choices(suites).default(["solve"]))
  .option("--data <folder>", "benchmark sets; without it a suite makes its own")
  .option("--seed <text>", "for shuffling puzzles and making sets", "1")
  .option("--peer <NAME=COMMAND>", "a program to measure in the same run; may be repeated", addPeer)
  .option("--scale <factor>", "share of the documented work to do", Number, 1)
  .action(runSuites)
  .parseAsync();
