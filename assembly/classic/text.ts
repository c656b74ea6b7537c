// Lines of 81 characters to records and back. A band's 27 characters are two overlapping vectors.
// `stride` is the distance between two digits' words: the one-puzzle solver keeps them further apart than a record.

/** Constants are loaded from memory, because V8 rebuilds a vector constant at every use. */
const ZERO_CHARACTER = memory.data<u8>([0x30]);
const BIT_OF_BYTE = memory.data<u8>([1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128], 16);
const LOW_BYTES = memory.data<u8>([0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1], 16);

function bandBits(low: v128, high: v128): u32 {
  return i8x16.bitmask(low) | (i8x16.bitmask(high) << 11);
}

/** The cells whose character has the bit that `shift` moves to the top of its byte. */
function characterBit(low: v128, high: v128, shift: i32): u32 {
  return bandBits(i16x8.shl(low, shift), i16x8.shl(high, shift));
}

function readBand(word: usize, stride: usize, text: usize): void {
  const zero = v128.load8_splat(ZERO_CHARACTER);
  const low = i8x16.sub_sat_u(v128.load(text), zero);
  const high = i8x16.sub_sat_u(v128.load(text, 11), zero);
  const ones = characterBit(low, high, 7);
  const twos = characterBit(low, high, 6);
  const fours = characterBit(low, high, 5);
  const eights = characterBit(low, high, 4);
  const blanks = (ones | twos | fours | eights) ^ ((1 << 27) - 1);
  const onlyOne = ones & ~twos;
  const onlyTwo = twos & ~ones;
  const both = ones & twos;
  store<u32>(word, blanks | (onlyOne & ~(fours | eights)));
  store<u32>(word + stride, blanks | (onlyTwo & ~fours));
  store<u32>(word + 2 * stride, blanks | (both & ~fours));
  store<u32>(word + 3 * stride, blanks | (fours & ~(ones | twos)));
  store<u32>(word + 4 * stride, blanks | (fours & onlyOne));
  store<u32>(word + 5 * stride, blanks | (fours & onlyTwo));
  store<u32>(word + 6 * stride, blanks | (fours & both));
  store<u32>(word + 7 * stride, blanks | (eights & ~ones));
  store<u32>(word + 8 * stride, blanks | (eights & ones));
}

/** The caller has checked that the line holds only `1` to `9`, and `.` or `0` for blanks. */
export function readPuzzle(record: usize, stride: usize, line: usize): void {
  for (let band: usize = 0; band < 3; band++) readBand(record + band * 4, stride, line + band * 27);
}

/** Doubles each byte of `digits`, and adds 1 where the matching bit among the low 16 of `cells` is set. */
function shiftIn(digits: v128, cells: u32): v128 {
  const each = v128.load(BIT_OF_BYTE);
  const bytes = i8x16.swizzle(i32x4.splat(cells), v128.load(LOW_BYTES));
  return i8x16.sub(i8x16.add(digits, digits), i8x16.eq(v128.and(bytes, each), each));
}

function characters(ones: u32, twos: u32, fours: u32, eights: u32): v128 {
  // The character 0 is 3 followed by four zero bits.
  return shiftIn(shiftIn(shiftIn(shiftIn(i8x16.splat(3), eights), fours), twos), ones);
}

function cellsOf(word: usize, stride: usize, digit: usize): u32 {
  return load<u32>(word + (digit - 1) * stride);
}

/** Writes the 81 characters of a solved record. */
export function writeSolution(record: usize, stride: usize, line: usize): void {
  for (let band: usize = 0; band < 3; band++) {
    const word = record + band * 4;
    const three = cellsOf(word, stride, 3);
    const five = cellsOf(word, stride, 5);
    const six = cellsOf(word, stride, 6);
    const seven = cellsOf(word, stride, 7);
    const nine = cellsOf(word, stride, 9);
    const ones = cellsOf(word, stride, 1) | three | five | seven | nine;
    const twos = cellsOf(word, stride, 2) | three | six | seven;
    const fours = cellsOf(word, stride, 4) | five | six | seven;
    const eights = cellsOf(word, stride, 8) | nine;
    v128.store(line + band * 27, characters(ones, twos, fours, eights));
    v128.store(line + band * 27, characters(ones >> 11, twos >> 11, fours >> 11, eights >> 11), 11);
  }
}
