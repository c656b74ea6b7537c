import { describe, expect, it } from "vitest";
import { Budget } from "../../src/core/budget.js";
import { geometryOf } from "../../src/core/geometry.js";
import { Random } from "../../src/core/random.js";
import { SYMMETRIES } from "../../src/generate/clue-symmetry.js";
import { digByLearning, digPlainly } from "../../src/generate/making/dig.js";
import { digInLanes } from "../../src/generate/making/dig-lanes.js";
import { freshDig, redig } from "../../src/generate/making/draft.js";
import { drawAlone, drawTogether, Quest } from "../../src/generate/making/draws.js";
import { openCells } from "../../src/generate/making/screen.js";
import { orderOf } from "../../src/generate/order.js";
import { NATIVE_KERNELS } from "../support/native.js";

function digsOf(order, length) {
  const random = new Random("dig");
  return Array.from({ length }, () => freshDig(order, random));
}

const plainly = (digs, order) => digs.map((dig) => digPlainly(dig, order, new Budget()));
const cellsOf = (drafts) => drafts.map(({ cells }) => cells);

function inLanes(digs, { orbits }, options = {}) {
  const [waiting, dug] = [[...digs], new Map()];
  const stream = { next: () => waiting.pop(), take: (dig, cells) => dug.set(dig, cells) };
  digInLanes(stream, orbits, { mostRounds: 1e6, ...options });
  expect(dug.size).toBe(digs.length);
  return digs.map((dig) => dug.get(dig));
}

describe.each([["WebAssembly", null], ...NATIVE_KERNELS.map((native) => [native.flavour, native])])(
  "%s lanes",
  (_, native) => {
    it.each(SYMMETRIES)("minimise as counting does, under %s symmetry", (symmetry) => {
      const order = orderOf({ symmetry });
      const digs = digsOf(order, 200);
      const drafts = plainly(digs, order);
      expect(inLanes(digs, order, { native })).toEqual(cellsOf(drafts));
      const random = new Random("again");
      const again = drafts.map((draft) => redig(draft, order, random));
      expect(inLanes(again, order, { native })).toEqual(cellsOf(plainly(again, order)));
    });

    it("give up only the puzzles whose search stalls", () => {
      const order = orderOf({});
      const digs = digsOf(order, 600);
      const whole = inLanes(digs, order, { native });
      const hurried = inLanes(digs, order, { native, mostRounds: 8 });
      expect(hurried.includes(undefined) && hurried.some(Boolean)).toBe(true);
      expect(hurried.map((cells, at) => cells ?? whole[at])).toEqual(whole);
    });

    it("take more puzzles than the kernel holds, while the taker uses lanes too", () => {
      const order = orderOf({});
      const digs = digsOf(order, 1500);
      const [waiting, dug] = [[...digs], new Map()];
      const take = (dig, cells) => {
        if (dug.set(dig, cells).size % 100 === 0) inLanes(digs.slice(0, 300), order, { native, mostRounds: 2 });
      };
      digInLanes({ next: () => waiting.pop(), take }, order.orbits, { native, mostRounds: 1e6 });
      expect(digs.map((dig) => dug.get(dig))).toEqual(cellsOf(plainly(digs, order)));
    });
  },
);

describe("minimising", () => {
  it.each([{ level: "hard" }, { rating: 3.8 }, { clues: 22 }])(
    "side by side finds what drawing alone does: %o",
    (wanted) => {
      const order = orderOf({ ...wanted, seed: "draws" });
      const [together, alone] = [0, 1].map(() => Array.from({ length: 12 }, (_, index) => new Quest(order, index)));
      drawTogether(together, order);
      alone.forEach(drawAlone);
      const outcomes = (quests) => quests.map(({ verdict, misses }) => [verdict?.draft, misses]);
      expect(outcomes(together)).toEqual(outcomes(alone));
    },
  );

  it.each([
    {},
    { size: 4 },
    { size: 6, rules: "diagonal", symmetry: "mirror" },
    { size: 7, rules: "latin", symmetry: "quarter-turn" },
    { box: "4x2", symmetry: "diagonal" },
    { size: 12, symmetry: "half-turn" },
  ])("with one learning solver agrees with counting: %j", (options) => {
    const order = orderOf(options);
    const digs = digsOf(order, 8);
    expect(digs.map((dig) => digByLearning(dig, order, new Budget()))).toEqual(plainly(digs, order));
  });
});

/** Singles and locked candidates, straight from their definitions. */
function plainlyOpen(cells, { houses, peers }) {
  const candidates = cells.map((digit) => new Set(digit ? [digit] : [1, 2, 3, 4, 5, 6, 7, 8, 9]));
  const total = () => candidates.reduce((sum, digits) => sum + digits.size, 0);
  // A digit that must go in one of some cells can go in no cell that sees them all.
  const confine = (digit, places) => {
    if (places.length === 1) candidates[places[0]] = new Set([digit]);
    for (const peer of peers[places[0]]) {
      if (places.every((place) => peers[place].includes(peer))) candidates[peer].delete(digit);
    }
  };
  for (let before = 0; before !== total(); ) {
    before = total();
    for (const [cell, digits] of candidates.entries()) if (digits.size === 1) confine([...digits][0], [cell]);
    for (const house of houses) {
      for (let digit = 1; digit <= 9; digit++)
        confine(
          digit,
          house.cells.filter((cell) => candidates[cell].has(digit)),
        );
    }
  }
  return candidates.filter((digits) => digits.size > 1).length;
}

it("the screen leaves open what singles and locked candidates do", () => {
  const order = orderOf({});
  const puzzles = inLanes(digsOf(order, 150), order);
  const expected = puzzles.map((cells) => plainlyOpen(cells, geometryOf(order.shape)));
  expect(new Set(expected).size).toBeGreaterThan(20);
  expect(puzzles.map((cells) => openCells(cells))).toEqual(expected);
});
