import type { Shape } from "../core/shape.js";
import type { Engine } from "./engine.js";
import { generalEngine } from "./general/engine.js";

/** The fastest engine for a shape. */
export function engineFor(_shape: Shape): Engine {
  return generalEngine;
}
