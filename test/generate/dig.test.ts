import { describe, expect, it } from "vitest";
import { Budget } from "../../src/core/budget.js";
import { Random } from "../../src/core/random.js";
import { digByLearning, digPlainly } from "../../src/generate/dig.js";
import { digInLanes } from "../../src/generate/dig-lanes.js";
import { freshDig, redig } from "../../src/generate/draft.js";
import { orderOf } from "../../src/generate/order.js";
import { SYMMETRIES } from "../../src/generate/symmetry.js";

function digsOf(order, length) {
  const random = new Random("dig");
  return Array.from({ length }, () => freshDig(order, random));
}

const plainly = (digs, order) => digs.map((dig) => digPlainly(dig, order, new Budget()));
const cellsOf = (drafts) => drafts.map(({ cells }) => cells);

describe("minimising", () => {
  it.each(SYMMETRIES)("in the lanes agrees with counting, under %s symmetry", (symmetry) => {
    const order = orderOf({ symmetry });
    const digs = digsOf(order, 200);
    const drafts = plainly(digs, order);
    expect(digInLanes(digs, order.orbits, 1e6)).toEqual(cellsOf(drafts));
    const random = new Random("again");
    const again = drafts.map((draft) => redig(draft, order, random));
    expect(digInLanes(again, order.orbits, 1e6)).toEqual(cellsOf(plainly(again, order)));
  });

  it("gives up only the puzzles whose search stalls", () => {
    const order = orderOf({});
    const digs = digsOf(order, 300);
    const whole = digInLanes(digs, order.orbits, 1e6);
    const hurried = digInLanes(digs, order.orbits, 8);
    expect(hurried.includes(undefined) && hurried.some(Boolean)).toBe(true);
    expect(hurried.map((cells, at) => cells ?? whole[at])).toEqual(whole);
  });

  it("takes more puzzles than the kernel holds at once", () => {
    const order = orderOf({ symmetry: "quarter-turn" });
    const digs = digsOf(order, 4200);
    expect(digInLanes(digs, order.orbits, 1e6).slice(4080)).toEqual(cellsOf(plainly(digs.slice(4080), order)));
  });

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
