// Houses as data. Cells are numbered from 0 in reading order; digits run from 1 to the size.

import type { Rules, Shape } from "./shape.js";

export type HouseKind = "row" | "column" | "box" | "diagonal";

/** Cells that must hold each digit once. */
export interface House {
  readonly kind: HouseKind;
  /** From 0 among the houses of its kind. */
  readonly index: number;
  /** Ascending. */
  readonly cells: readonly number[];
}

export interface Geometry extends Shape {
  readonly cellCount: number;
  /** Rows, then columns, boxes and diagonals, as far as the rules have them. */
  readonly houses: readonly House[];
  /** By cell: its indexes in `houses`, ascending. */
  readonly housesOfCell: readonly (readonly number[])[];
  /** By cell: the other cells that share a house with it, ascending. Built on first use. */
  readonly peers: readonly (readonly number[])[];
}

const HOUSE_KINDS: Record<Rules, readonly HouseKind[]> = {
  latin: ["row", "column"],
  classic: ["row", "column", "box"],
  diagonal: ["row", "column", "box", "diagonal"],
};

function cellOfHouse({ size, boxRows, boxColumns }: Shape, kind: HouseKind, index: number, place: number): number {
  switch (kind) {
    case "row":
      return index * size + place;
    case "column":
      return place * size + index;
    case "diagonal":
      return place * size + (index === 0 ? place : size - 1 - place);
    case "box": {
      // A band holds `boxRows` boxes side by side.
      const row = index - (index % boxRows) + Math.floor(place / boxColumns);
      return row * size + (index % boxRows) * boxColumns + (place % boxColumns);
    }
  }
}

function buildGeometry(shape: Shape): Geometry {
  const { size, rules, boxRows, boxColumns } = shape;
  const houses: House[] = HOUSE_KINDS[rules].flatMap((kind) =>
    Array.from({ length: kind === "diagonal" ? 2 : size }, (_, index) => ({
      kind,
      index,
      cells: Array.from({ length: size }, (_, place) => cellOfHouse(shape, kind, index, place)),
    })),
  );
  const housesOfCell: number[][] = Array.from({ length: size * size }, () => []);
  houses.forEach((house, at) => {
    for (const cell of house.cells) housesOfCell[cell].push(at);
  });
  let peers: number[][] | undefined;
  return {
    size,
    rules,
    boxRows,
    boxColumns,
    cellCount: size * size,
    houses,
    housesOfCell,
    get peers(): number[][] {
      peers ??= housesOfCell.map((own, cell) =>
        [...new Set(own.flatMap((at) => houses[at].cells))].filter((peer) => peer !== cell).sort((a, b) => a - b),
      );
      return peers;
    },
  };
}

const geometries: Record<Rules, Map<number, Geometry>> = { latin: new Map(), classic: new Map(), diagonal: new Map() };

/** The same object for every equal shape, so that it can key a `WeakMap` of derived tables. */
export function geometryOf(shape: Shape): Geometry {
  const known = geometries[shape.rules];
  const key = shape.size * 128 + shape.boxRows;
  let geometry = known.get(key);
  if (!geometry) {
    geometry = buildGeometry(shape);
    known.set(key, geometry);
  }
  return geometry;
}

/** Such as `r1c2`. */
export function cellName(size: number, cell: number): string {
  return `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;
}

/** Such as `row 3` or `the main diagonal`. */
export function houseName({ kind, index }: House): string {
  if (kind === "diagonal") return index === 0 ? "the main diagonal" : "the anti-diagonal";
  return `${kind} ${index + 1}`;
}
