// Counting and matching with bitwise operations, on every bit of a vector at once.

export function or3(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.or(a, b), c);
}

/** At least two of the three. */
export function twoOf(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(v128.or(a, b), c));
}

/** One or three of the three. */
export function oddOf(a: v128, b: v128, c: v128): v128 {
  return v128.xor(v128.xor(a, b), c);
}

/** Whether the 2x2 matrix [a b; c d] holds a permutation. */
export function matches(a: v128, b: v128, c: v128, d: v128): v128 {
  return v128.or(v128.and(a, d), v128.and(b, c));
}

/** `twoOf`, in a form that shares an operation with `oddOf`. The two make a full adder. */
export function carryOf(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(v128.xor(a, b), c));
}
