import type { Engine } from "../engine.js";
import { learningEngine } from "./learning-engine.js";

/** Solves any size under any rules. */
export const generalEngine: Engine = learningEngine;
