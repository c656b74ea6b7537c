// 36x36 grids at their hardest, where many outlast the timeout. It takes minutes. The peer is `alldiff`, as in large.ts.

import { printRaces } from "../large/race.js";
import type { Suite } from "../suite.js";

export const suite: Suite = {
  run: (context) =>
    printRaces("The hardness peak", [{ size: 36, percent: 50, count: 10, peers: ["alldiff"], rounds: 1 }], context),
};
