// What is drawn over the cells. One unit is one cell.

import type { JSX } from "preact";
import type { Shape } from "../../src/core/shape.js";
import type { Candidate } from "../../src/logic/step.js";
import { type Link, markSlots } from "./view.js";

/** Between a cell's edge and its marks, as in board.css. */
const MARK_INSET = 0.05;

function rulings(size: number, rows: number, columns: number): string {
  let path = "";
  for (let at = 1; at < size; at++) {
    if (at % rows === 0) path += `M0 ${at}H${size}`;
    if (at % columns === 0) path += `M${at} 0V${size}`;
  }
  return path;
}

function centre(size: number, { cell, digit }: Candidate): DOMPoint {
  const { across, down } = markSlots(size);
  const within = (slot: number, slots: number): number => MARK_INSET + ((slot + 0.5) / slots) * (1 - 2 * MARK_INSET);
  const x = (cell % size) + within((digit - 1) % across, across);
  return new DOMPoint(x, Math.floor(cell / size) + within(Math.floor((digit - 1) / across), down));
}

/** An arc from the rim of one mark to the rim of the other. It bows, so as to miss the marks between them. */
function arc(size: number, link: Link): string {
  const [from, to] = [centre(size, link.from), centre(size, link.to)];
  const rim = 0.5 / markSlots(size).across;
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const heading = Math.atan2(to.y - from.y, to.x - from.x);
  const bow = Math.min(1.2, 0.55 / length + 0.12);
  const along = ({ x, y }: DOMPoint, angle: number, distance: number): string =>
    `${(x + distance * Math.cos(angle)).toFixed(3)} ${(y + distance * Math.sin(angle)).toFixed(3)}`;
  const control = along(from, heading - bow, length / 2 / Math.cos(bow));
  return `M${along(from, heading - bow, rim)}Q${control} ${along(to, heading + Math.PI + bow, rim)}`;
}

export function Lines({ shape, links = [] }: { shape: Shape; links?: readonly Link[] }): JSX.Element {
  const { size, rules, boxRows, boxColumns } = shape;
  return (
    <svg class="lines" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      <path class="thin" d={rulings(size, 1, 1)} />
      {rules === "diagonal" && <path class="diagonals" d={`M0 0L${size} ${size}M0 ${size}L${size} 0`} />}
      {rules !== "latin" && <path class="thick" d={rulings(size, boxRows, boxColumns)} />}
      {links.length > 0 && (
        <marker id="arrowhead" viewBox="0 0 10 10" refX="8" refY="5" markerWidth="5" markerHeight="5" orient="auto">
          <path d="M0 0 10 5 0 10z" />
        </marker>
      )}
      {links.map((link, at) => (
        <path key={at} class={`link ${link.strong ? "" : "weak"}`} d={arc(size, link)} marker-end="url(#arrowhead)" />
      ))}
    </svg>
  );
}
