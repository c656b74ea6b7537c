import { cellAt, EMPTY, FIRST_ROW, HOUSES, isSingle, LINE, maskAt, onlySingles, PLACES, place, zeros } from "./board";

/** A vector, from which one lane is read. */
const SINGLES = memory.data(16, 16);

function nonZero(masks: v128): i32 {
  return zeros(masks) ^ 0xff;
}

/** Places the first digit that has one place in the house. */
function placeLoneDigit(house: i32): void {
  let digits = 0;
  for (let digit = 0; digit < 9; digit++) digits |= i32(isSingle(maskAt(PLACES, digit, house))) << digit;
  place(cellAt(house, ctz(maskAt(PLACES, ctz(digits), house))), ctz(digits));
}

/** Among the eight houses from `first`. */
function fullHouses(first: i32): i32 {
  return nonZero(onlySingles(v128.load(EMPTY + usize(first) * 2))) << first;
}

export function fillFullHouse(): bool {
  const houses = fullHouses(0) | fullHouses(8) | fullHouses(16) | fullHouses(24);
  if (houses) placeLoneDigit(ctz(houses));
  return houses != 0;
}

/** Returns the house, or -1. */
export function placeHiddenSingle(): i32 {
  for (let first = 0; first < 32; first += 8) {
    let singles = i16x8.splat(0);
    for (let line = PLACES + usize(first) * 2; line < EMPTY; line += LINE) {
      singles = v128.or(singles, onlySingles(v128.load(line)));
    }
    const houses = nonZero(singles);
    if (!houses) continue;
    placeLoneDigit(first + ctz(houses));
    return first + ctz(houses);
  }
  return -1;
}

export function placeNakedSingle(): bool {
  for (let first = FIRST_ROW; first < HOUSES; first += 8) {
    let once = i16x8.splat(0);
    let twice = once;
    for (let line = PLACES + usize(first) * 2; line < EMPTY; line += LINE) {
      twice = v128.or(twice, v128.and(once, v128.load(line)));
      once = v128.or(once, v128.load(line));
    }
    // The second vector has the last row, and runs on into the next line.
    const rows = nonZero(v128.andnot(once, twice)) & (first == FIRST_ROW ? 0xff : 1);
    if (!rows) continue;
    v128.store(SINGLES, v128.andnot(once, twice));
    const house = first + ctz(rows);
    const column = ctz<i32>(load<u16>(SINGLES + (ctz(rows) << 1)));
    let digit = 0;
    while (!((maskAt(PLACES, digit, house) >> column) & 1)) digit++;
    place(cellAt(house, column), digit);
    return true;
  }
  return false;
}
