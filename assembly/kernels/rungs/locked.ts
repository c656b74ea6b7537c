// Pointing and claiming. No hidden single is left when these run, so a digit has no place in a house, or several.

import { or3 } from "../../lib/classic/logic";
import {
  cellAt,
  FIRST_COLUMN,
  FIRST_ROW,
  isSingle,
  LINE,
  maskAt,
  onlySingles,
  PLACES,
  place,
  removeFrom,
  shared,
  zeros,
} from "./board";

/** Where a base house meets a cover house. */
@unmanaged
class Crossing {
  /** The places of each that the other does not share. */
  restOfBase: u16 = 0;
  restOfCover: u16 = 0;
  cover: i32 = 0;
}

// The passes of a search: boxes onto columns and onto rows, then columns and rows onto boxes.
const POINTING = 0;
const CLAIMING = 2;
const FIRST_BASES = memory.data<u8>([0, 0, u8(FIRST_COLUMN), u8(FIRST_ROW)]);
const FIRST_COVERS = memory.data<u8>([u8(FIRST_COLUMN), u8(FIRST_ROW), 0, 0]);

const BOX_STARTS = memory.data<u16>([0o111]);

/** By pass, base and place. A tenth place, for digits that have none, crosses nothing. */
const CROSSINGS = memory.data(4 * 9 * 10 * 8, 64);

function crossingAt(pass: i32, baseIndex: i32, place: i32): Crossing {
  return changetype<Crossing>(CROSSINGS + usize((pass * 9 + baseIndex) * 10 + place) * 8);
}

for (let pass = 0; pass < 4; pass++) {
  for (let pair = 0; pair < 81; pair++) {
    const base = load<u8>(FIRST_BASES + pass) + pair / 9;
    const cover = load<u8>(FIRST_COVERS + pass) + (pair % 9);
    for (let rest = shared(base, cover); rest; rest &= rest - 1) {
      const crossing = crossingAt(pass, pair / 9, ctz(rest));
      crossing.restOfBase = u16(~shared(base, cover));
      crossing.restOfCover = u16(~shared(cover, base));
      crossing.cover = cover;
    }
  }
}

/** Places the digit in another box, if the cover takes all its places there but one. */
function placeBeside(base: i32, cover: i32, digit: i32): bool {
  for (let box = 0; box < 9; box++) {
    const places = maskAt(PLACES, digit, box);
    const left = places & ~shared(box, cover);
    if (box == base || left == places || !isSingle(left)) continue;
    place(cellAt(box, ctz(left)), digit);
    return true;
  }
  return false;
}

/** A bit for each box in which each of eight lines has the digit. */
function boxesOf(lines: usize): v128 {
  const places = v128.load(lines);
  return v128.and(or3(places, i16x8.shr_u(places, 1), i16x8.shr_u(places, 2)), v128.load16_splat(BOX_STARTS));
}

/** Not 0 where a line, given the boxes of the other two in its band or stack, takes part in a lock that strikes. */
function locksOf(own: v128, others: v128, isPointing: bool): v128 {
  return isPointing ? v128.andnot(own, v128.or(others, onlySingles(own))) : v128.and(onlySingles(own), others);
}

/** A bit for each digit for which the pass would find something. */
function lockedDigits(pass: i32): i32 {
  const lines = PLACES + usize(pass & 1 ? FIRST_ROW : FIRST_COLUMN) * 2;
  const isPointing = pass < CLAIMING;
  let digits = 0;
  for (let at = lines + 8 * LINE; at >= lines; at -= LINE) {
    // In lanes 0, 3 and 6 these are the three lines of a band or a stack.
    const a = boxesOf(at);
    const b = boxesOf(at + 2);
    const c = boxesOf(at + 4);
    const locks = or3(
      locksOf(a, v128.or(b, c), isPointing),
      locksOf(b, v128.or(a, c), isPointing),
      locksOf(c, v128.or(a, b), isPointing),
    );
    digits = 2 * digits + i32((zeros(locks) & 0o111) != 0o111);
  }
  return digits;
}

// The first lock that the last search met: what it takes from its cover.
let lockCover = 0;
let lockDigit = 0;
let lockStruck = 0;

/** A direct search goes on until a lock places a digit, and says whether one did. */
function search(firstPass: i32, direct: bool): bool {
  lockStruck = 0;
  for (let pass = firstPass; pass < firstPass + 2; pass++) {
    const digits = lockedDigits(pass);
    for (let index = 0; digits && index < 9; index++) {
      const base = load<u8>(FIRST_BASES + pass) + index;
      for (let rest = digits; rest; rest &= rest - 1) {
        const digit = ctz(rest);
        const places = maskAt(PLACES, digit, base);
        const crossing = crossingAt(pass, index, ctz(places | 0x200));
        const struck = maskAt(PLACES, digit, crossing.cover) & crossing.restOfCover;
        // One test, which nearly always fails, where two would each be mispredicted.
        if (!(struck & (i32((places & crossing.restOfBase) != 0) - 1))) continue;
        if (!lockStruck) {
          lockCover = crossing.cover;
          lockDigit = digit;
          lockStruck = struck;
        }
        if (!direct || placeBeside(base, crossing.cover, digit)) return true;
      }
    }
  }
  return false;
}

function applyLock(): bool {
  removeFrom(lockCover, lockStruck, lockDigit);
  return lockStruck != 0;
}

export function placeBesidePointing(): bool {
  return search(POINTING, true);
}

/** Must follow `placeBesidePointing` on the same position, which has done the search. */
export function point(): bool {
  return applyLock();
}

export function claim(): bool {
  return search(CLAIMING, false) && applyLock();
}
