import type { Geometry } from "../../core/geometry.js";

const houseTables = new WeakMap<Geometry, Int32Array>();

/** By cell, at a fixed stride: its houses, then -1. */
export function houseTableOf(geometry: Geometry): Int32Array {
  let table = houseTables.get(geometry);
  if (!table) {
    const stride = geometry.housesOfCell.reduce((most, houses) => Math.max(most, houses.length), 0) + 1;
    table = new Int32Array(geometry.cellCount * stride).fill(-1);
    for (let cell = 0; cell < geometry.cellCount; cell++) table.set(geometry.housesOfCell[cell], cell * stride);
    houseTables.set(geometry, table);
  }
  return table;
}
