import type { Engine } from "../engine.js";
import { plainEngine } from "../plain.js";

/** Solves any size under any rules. */
export const generalEngine: Engine = plainEngine;
