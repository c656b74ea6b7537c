// The grids that the page offers.

import { RULES, type Rules } from "../../src/core/shape.js";
import { capitalised } from "../../src/logic/wording.js";
import { dimensions } from "./words.js";

/** Past this, digits are too small to read on a screen. */
export const MAX_PAGE_SIZE = 25;

export const SIZE_OPTIONS = [4, 6, 9, 12, 16, 25].map((size): [number, string] => [size, dimensions(size)]);

export const RULES_OPTIONS = RULES.map((rules): [Rules, string] => [rules, capitalised(rules)]);
