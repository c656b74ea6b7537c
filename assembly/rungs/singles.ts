import { cellAt, EMPTY, FIRST_ROW, LINE, maskAt, nonZero, onlySingles, PLACES, place } from "./board";

/** Places the first digit that has a place among `places`, and no other if `alone`. */
function placeFirstDigit(house: i32, places: i32, alone: bool): void {
  let digits = 0;
  for (let digit = 0; digit < 9; digit++) {
    const own = maskAt(PLACES, digit, house);
    digits |= i32(alone ? popcnt(own) == 1 : (own & places) != 0) << digit;
  }
  const digit = ctz(digits);
  place(cellAt(house, ctz(maskAt(PLACES, digit, house) & places)), digit);
}

function singlesFrom(line: usize, house: i32): i32 {
  return nonZero(onlySingles(v128.load(line + usize(house) * 2))) << house;
}

export function fillFullHouse(): bool {
  const houses = singlesFrom(EMPTY, 0) | singlesFrom(EMPTY, 8) | singlesFrom(EMPTY, 16) | singlesFrom(EMPTY, 24);
  if (houses) placeFirstDigit(ctz(houses), 0x1ff, true);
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
    placeFirstDigit(first + ctz(houses), 0x1ff, true);
    return first + ctz(houses);
  }
  return -1;
}

export function placeNakedSingle(): bool {
  for (let house = FIRST_ROW; house < FIRST_ROW + 9; house++) {
    let once = 0;
    let twice = 0;
    for (let digit = 0; digit < 9; digit++) {
      twice |= once & maskAt(PLACES, digit, house);
      once |= maskAt(PLACES, digit, house);
    }
    const cells = once & ~twice;
    if (!cells) continue;
    placeFirstDigit(house, cells & -cells, false);
    return true;
  }
  return false;
}
