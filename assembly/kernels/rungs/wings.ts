// XY-wings and XYZ-wings.

import { twoOf } from "../../lib/classic/logic";
import { isSingle } from "./board";
import { countOf, digitsAt, firstOf, noCells, peerAt, peersOf, strike, withDigit, withoutFirst } from "./candidates";

/** Of the current pivot, a byte each. */
const PINCERS = memory.data(21);

/** Whether the pivot sees two cells that could be pincers. */
function mayHavePincers(pivot: i32, pairs: v128): bool {
  const own = digitsAt(pivot);
  const seen = v128.and(peersOf(pivot), pairs);
  const first = v128.and(seen, withDigit(ctz(own)));
  const last = v128.and(seen, withDigit(31 - clz(own)));
  if (popcnt(own) == 3) return countOf(twoOf(first, last, v128.and(seen, withDigit(ctz(own & (own - 1)))))) >= 2;
  return (i32(v128.any_true(v128.andnot(first, last))) & i32(v128.any_true(v128.andnot(last, first)))) != 0;
}

export function wing(pivotDigits: i32): bool {
  let one = noCells();
  let two = one;
  let three = one;
  let four = one;
  for (let digit = 0; digit < 9; digit++) {
    four = v128.or(four, v128.and(three, withDigit(digit)));
    three = v128.or(three, v128.and(two, withDigit(digit)));
    two = v128.or(two, v128.and(one, withDigit(digit)));
    one = v128.or(one, withDigit(digit));
  }
  const pairs = v128.andnot(two, three);
  for (let rest = pivotDigits == 2 ? pairs : v128.andnot(three, four); v128.any_true(rest); rest = withoutFirst(rest)) {
    const pivot = firstOf(rest);
    if (!mayHavePincers(pivot, pairs)) continue;
    const own = digitsAt(pivot);
    let count = 0;
    for (let at = 0; at < 20; at++) {
      const digits = digitsAt(peerAt(pivot, at));
      store<u8>(PINCERS + count, peerAt(pivot, at));
      count += i32(popcnt(digits) == 2) & i32(popcnt(digits | own) == 3);
    }
    for (let at = 0; at < count; at++) {
      const first = i32(load<u8>(PINCERS + at));
      for (let other = at + 1; other < count; other++) {
        const second = i32(load<u8>(PINCERS + other));
        const common = digitsAt(first) & digitsAt(second);
        if (!isSingle(common) || (digitsAt(first) ^ digitsAt(second)) & ~own) continue;
        const seeing = v128.and(withDigit(ctz(common)), v128.and(peersOf(first), peersOf(second)));
        if (strike(own & common ? v128.and(seeing, peersOf(pivot)) : seeing, common)) return true;
      }
    }
  }
  return false;
}
