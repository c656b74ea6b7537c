// The lanes of assembly/lib/lanes/, whose files explain the method, and the batch of assembly/kernels/batch.ts, with
// 256 lanes, as a Node-API addon for x86-64. A lane here takes exactly the steps that it takes there, which is what
// makes the two give the same solution of several; test/kernel/native.test.ts holds them to that.
//
// scripts/build-native.ts compiles this file twice: for AVX2, and with TERNARY_LOGIC for the three-input operations and
// 32 registers of AVX-512, on the same 256 bits. Only functions marked INLINE or APART use those instructions, and
// none of them runs before the processor has been checked.

#include <immintrin.h>
#include <node_api.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#ifdef TERNARY_LOGIC
// Without avx512bw, Clang gathers the top bits of bytes by way of 512-bit vectors, which slow everything down.
#define FEATURES "avx2,bmi,bmi2,popcnt,avx512f,avx512vl,avx512bw"
#else
#define FEATURES "avx2,bmi,bmi2,popcnt"
#endif
#define INLINE static inline __attribute__((always_inline, target(FEATURES)))
#define APART static __attribute__((noinline, target(FEATURES)))

// NOLINTBEGIN(bugprone-macro-parentheses): these arguments are names.
#define UNROLLED(index, count) _Pragma("GCC unroll 32") for (size_t index = 0; index < (count); index++)
#define LOOP(index, count) _Pragma("GCC unroll 1") for (size_t index = 0; index < (count); index++)
/** Visits the set bits of a word, numbered from `first`. */
#define EACH_BIT(index, first, bits) \
  for (uint64_t rest = (bits), index; rest && (index = (first) + _tzcnt_u64(rest), true); rest &= rest - 1)
// NOLINTEND(bugprone-macro-parentheses)

// SWEEPS_PER_ROUND, PATIENCE, STALLED and the other constants that both kernels must share.
#include "constants.h"

enum { CACHE_LINE = 64 };
enum { LANES = 256, LANE_WORDS = LANES / 64, CELLS = 81, BAND_CELLS = (1 << 27) - 1, ROW_STARTS = 0x40201 };

/** One fact about all lanes: bit i answers for lane i. */
typedef __m256i Plane;
typedef union {
  Plane plane;
  uint64_t words[LANE_WORDS];
} LaneSet;

/** A set of cells: a word for each band. The fourth word means nothing. */
typedef uint32_t Cells __attribute__((vector_size(16), may_alias));
typedef uint32_t Word __attribute__((may_alias));

/**
 * A record is one lane's state, in pieces of four words. Word `3 * digit + band` holds the digit's places in the band,
 * and a spot is a cell numbered `32 * band + bit`. Word CHOICE says where the planes have chosen to split.
 */
enum { CHOICE = 27, PIECES = 7 };

/** A record that waits on a stack. */
typedef union {
  Word words[32];
  __m128i pieces[8];
} Frame;

/**
 * A piece of every record. While the lanes propagate it is 128 planes, of which `32 * word + bit` holds that bit. In
 * between it is transposed where it lies, since two copies of the state would not fit the first cache.
 */
typedef union {
  // The spare planes put the pieces of one record in different sets of the cache.
  Plane planes[128 + 2];
  /** Lanes i and 128 + i. */
  __m128i pieces[128][2];
} Block;

/** A lane's record: its piece of the first block. */
typedef __m128i Record;
enum { NEXT_PIECE = sizeof(Block) / sizeof(Record) };

/** A puzzle under way, in one lane or several. */
typedef struct {
  size_t puzzle;
  uint32_t found;
  /** Rounds summed over its lanes, as far as the audits have seen. */
  uint32_t work;
  uint32_t firstRound;
  uint16_t lanes;
  bool repeatable, sharedEarly, secondTry;
} Search;

/** One call's arguments. Text has '0' for `zero` and ends each solution with a line feed; packed digits have neither. */
typedef struct {
  const uint8_t *puzzles;
  uint8_t *solutions;
  double *counts;
  uint8_t *outcomes;
  size_t total, stride;
  uint32_t limit;
  uint8_t zero;
  bool wantsRepeatable;
} Batch;

/** What ranks a spot: the peers that share one house with it, the rest of its box, and the peers that share two. */
typedef struct {
  uint64_t far[2], box, near;
} RankMasks;

/** All the state there is. Each thread that loads the addon has its own. */
typedef struct {
  Block blocks[PIECES];
  /** By cell: it has several candidates; it is some digit's last place in its box; it has exactly two candidates. */
  Plane open[CELLS], taken[CELLS], pairs[CELLS];
  /** By digit and box: the digit has several places there. */
  Plane loose[9][9];
  /** A round's report: no contradiction; every cell is taken; a single waits. */
  LaneSet consistent, complete, hasSingles;
  LaneSet busy;
  Cells peers[96];
  RankMasks ranks[96];
  /** By lane: its alternatives lie in `stacks` from `bottom` up to `top`. */
  uint8_t top[LANES], bottom[LANES];
  /** By lane: the index of its search. A puzzle starts in the search of its first lane. */
  uint8_t searchOf[LANES];
  Search searches[LANES];
  Batch batch;
  size_t next;
  uint32_t rounds;
  /** By depth and lane. Every split fixes a cell, so a stack holds no more than a frame a cell. */
  Frame stacks[CELLS][LANES];
} Kernel;

/** The planes of one word of the records. */
INLINE Plane *planesOf(Kernel *kernel, size_t word) { return kernel->blocks[word / 4].planes + 32 * (word % 4); }

INLINE Record *recordOf(Kernel *kernel, size_t lane) { return &kernel->blocks[0].pieces[lane % 128][lane / 128]; }

INLINE Word *wordOf(Record *record, size_t word) { return (Word *)(record + word / 4 * NEXT_PIECE) + word % 4; }

// ---------------------------------------------------------------------------------------------------------------------
// Logic on planes

#ifdef TERNARY_LOGIC
/** The formula, applied to these three constants, is its own truth table. */
#define GATE(name, formula)                                  \
  INLINE Plane name(Plane x, Plane y, Plane z) {             \
    enum { a = 0xf0, b = 0xcc, c = 0xaa };                   \
    return _mm256_ternarylogic_epi32(x, y, z, (formula)&255); \
  }
#else
#define GATE(name, formula) \
  INLINE Plane name(Plane a, Plane b, Plane c) { return formula; }
#endif

GATE(anyOf, a | b | c)
GATE(allOf, a & b & c)
GATE(twoOf, (a & b) | ((a | b) & c))
GATE(oddOf, a ^ b ^ c)
GATE(orBoth, a | (b & c))
GATE(orFirstOnly, a | (b & ~c))
GATE(unlessBoth, a & ~(b & c))
GATE(borrows, (b & ~a) | (c & ~(a & ~b)))
GATE(either, c ^ (a & (b ^ c)))

#define NONE _mm256_setzero_si256()
#define ALL _mm256_set1_epi32(-1)

INLINE Plane severalOfNine(const Plane *n) {
  Plane within = anyOf(twoOf(n[0], n[1], n[2]), twoOf(n[3], n[4], n[5]), twoOf(n[6], n[7], n[8]));
  return within | twoOf(anyOf(n[0], n[1], n[2]), anyOf(n[3], n[4], n[5]), anyOf(n[6], n[7], n[8]));
}

/** A full adder. */
INLINE Plane add(Plane a, Plane b, Plane *carry) {
  Plane sum = oddOf(a, b, *carry);
  *carry = twoOf(a, b, *carry);
  return sum;
}

// ---------------------------------------------------------------------------------------------------------------------
// Propagation: singles and locked candidates

/** The offset of a box's cell, in reading order, from its first. */
INLINE size_t inBox(size_t place) { return place / 3 * 9 + place % 3; }

/** Replaces each entry of a 3x3 matrix of triads by whether the other two rows can complete a permutation with it. */
INLINE void findPermutations(Plane *matrix, size_t stride) {
  Plane in[3][3];
  UNROLLED(row, 3) UNROLLED(column, 3) in[row][column] = matrix[row * stride + column];
  UNROLLED(row, 3) UNROLLED(column, 3) {
    const Plane *upper = in[(row + 1) % 3];
    const Plane *lower = in[(row + 2) % 3];
    size_t left = (column + 1) % 3;
    size_t right = (column + 2) % 3;
    matrix[row * stride + column] = orBoth(upper[left] & lower[right], upper[right], lower[left]);
  }
}

/**
 * Drops a digit from cells that others took and, if `open` is given, from the rest of a box with a naked single.
 * Returns that it has one.
 */
INLINE Plane applySingles(Plane *box, const Plane *open, const Plane *taken, Plane loose, Plane *horizontal) {
  Plane cells[9];
  Plane pinned = NONE;
  UNROLLED(place, 9) {
    cells[place] = box[inBox(place)];
    if (open) pinned = orFirstOnly(pinned, cells[place], open[inBox(place)]);
  }
  UNROLLED(place, 9) {
    if (open) cells[place] = unlessBoth(cells[place], open[inBox(place)], pinned);
    box[inBox(place)] = cells[place] = unlessBoth(cells[place], taken[inBox(place)], loose);
  }
  UNROLLED(row, 3) horizontal[3 * row] = anyOf(cells[3 * row], cells[3 * row + 1], cells[3 * row + 2]);
  return pinned;
}

/** A band's vertical triads, as far as its allowed horizontal ones leave them. */
INLINE void findVertical(const Plane *band, const Plane *horizontal, Plane *vertical) {
  UNROLLED(column, 9) {
    vertical[column] = band[column] & horizontal[column / 3];
    UNROLLED(row, 2) vertical[column] = orBoth(vertical[column], band[9 * row + 9 + column], horizontal[3 * row + 3 + column / 3]);
  }
}

/** Keeps a box's allowed triads, and takes the digit's cell if one is left; returns that the box is sound. */
INLINE Plane applyTriads(Plane *box, Plane *taken, const Plane *horizontal, const Plane *vertical, Plane pinned, Plane *isLoose) {
  Plane cells[9];
  Plane rows[3];
  Plane columns[3];
  UNROLLED(place, 9) {
    cells[place] = allOf(box[inBox(place)], horizontal[place / 3 * 3], vertical[place % 3]);
    box[inBox(place)] = cells[place];
  }
  UNROLLED(line, 3) {
    rows[line] = anyOf(cells[3 * line], cells[3 * line + 1], cells[3 * line + 2]);
    columns[line] = anyOf(cells[line], cells[line + 3], cells[line + 6]);
  }
  Plane loose = twoOf(rows[0], rows[1], rows[2]) | twoOf(columns[0], columns[1], columns[2]);
  *isLoose = loose;
  UNROLLED(place, 9) taken[inBox(place)] = orFirstOnly(taken[inBox(place)], cells[place], loose);
  // A box that is pinned and still loose has two naked singles of the digit.
  return unlessBoth(anyOf(rows[0], rows[1], rows[2]), loose, pinned);
}

INLINE void sweepDigit(Kernel *kernel, size_t digit, bool seesNaked) {
  Plane *loose = kernel->loose[digit];
  Plane pinned[9];
  // By row and stack, and by band and column.
  Plane horizontal[9 * 3];
  Plane vertical[3 * 9];
  LOOP(band, 3) {
    Plane *cells = planesOf(kernel, 3 * digit + band);
    UNROLLED(stack, 3) {
      size_t cell = 27 * band + 3 * stack;
      size_t box = 3 * band + stack;
      const Plane *open = seesNaked ? kernel->open + cell : NULL;
      pinned[box] = applySingles(cells + 3 * stack, open, kernel->taken + cell, loose[box], horizontal + 9 * band + stack);
    }
    findPermutations(horizontal + 9 * band, 3);
    findVertical(cells, horizontal + 9 * band, vertical + 9 * band);
  }
  UNROLLED(stack, 3) findPermutations(vertical + 3 * stack, 9);
  Plane consistent = kernel->consistent.plane;
  LOOP(band, 3) UNROLLED(stack, 3) {
    size_t box = 3 * band + stack;
    Plane *taken = kernel->taken + 27 * band + 3 * stack;
    Plane *cells = planesOf(kernel, 3 * digit + band) + 3 * stack;
    Plane isPinned = seesNaked ? pinned[box] : NONE;
    consistent &= applyTriads(cells, taken, horizontal + 9 * band + stack, vertical + 3 * box, isPinned, loose + box);
  }
  kernel->consistent.plane = consistent;
}

APART void sweepForAll(Kernel *kernel) {
  UNROLLED(band, 3) LOOP(cell, 27) {
    Plane digits[9];
    UNROLLED(digit, 9) digits[digit] = planesOf(kernel, 3 * digit + band)[cell];
    kernel->open[27 * band + cell] = severalOfNine(digits);
  }
  LOOP(digit, 9) sweepDigit(kernel, digit, true);
}

APART void sweepForHidden(Kernel *kernel) { LOOP(digit, 9) sweepDigit(kernel, digit, false); }

/** Notes whether a cell is open and whether it is a pair; returns that it has an odd number of candidates. */
INLINE Plane countCandidates(const Plane *digits, Plane *isOpen, Plane *isPair) {
  Plane odd[3];
  Plane carries[3];
  UNROLLED(third, 3) {
    carries[third] = digits[3 * third + 2];
    odd[third] = add(digits[3 * third], digits[3 * third + 1], carries + third);
  }
  Plane carry = odd[2];
  Plane isOdd = add(odd[0], odd[1], &carry);
  Plane anyCarry = anyOf(carries[0], carries[1], carries[2]);
  *isOpen = anyCarry | carry;
  *isPair = (anyCarry ^ carry) & ~(isOdd | twoOf(carries[0], carries[1], carries[2]));
  return isOdd;
}

/** Applies the eliminations that are still owed, and says how each lane and each cell stands. */
APART void report(Kernel *kernel) {
  Plane consistent = kernel->consistent.plane;
  Plane complete = ALL;
  Plane hasSingles = NONE;
  UNROLLED(band, 3) LOOP(stack, 3) {
    Plane loose[8];
    UNROLLED(digit, 8) loose[digit] = kernel->loose[digit][3 * band + stack];
    LOOP(row, 3) LOOP(column, 3) {
      size_t place = 9 * row + 3 * stack + column;
      size_t cell = 27 * band + place;
      Plane taken = kernel->taken[cell];
      Plane digits[9];
      UNROLLED(digit, 9) {
        Plane *candidate = planesOf(kernel, 3 * digit + band) + place;
        // The last digit was swept after all others had taken their cells.
        if (digit < 8) *candidate = unlessBoth(*candidate, taken, loose[digit]);
        digits[digit] = *candidate;
      }
      Plane isOdd = countCandidates(digits, kernel->open + cell, kernel->pairs + cell);
      consistent &= isOdd | kernel->open[cell];
      complete &= taken;
      hasSingles = orFirstOnly(hasSingles, isOdd, kernel->open[cell] | taken);
    }
  }
  kernel->consistent.plane = consistent;
  kernel->complete.plane = complete;
  kernel->hasSingles.plane = hasSingles;
}

APART void propagate(Kernel *kernel) {
  kernel->consistent.plane = ALL;
  memset(kernel->taken, 0, sizeof kernel->taken);
  memset(kernel->loose, 0xff, sizeof kernel->loose);
  LOOP(sweep, SWEEPS_PER_ROUND) (NAKED_SWEEPS >> sweep & 1 ? sweepForAll : sweepForHidden)(kernel);
  report(kernel);
}

// ---------------------------------------------------------------------------------------------------------------------
// Planes to records and back. Each half of a vector is transposed on its own, 128 lanes by 128 planes at a time.

/** Transposes the 8x8 bits at each byte position. It reads and writes so many of eight vectors; the rest count as 0. */
INLINE void transposeBits(Plane *planes, size_t read, size_t written) {
  static const int masks[3] = {0x55555555, 0x33333333, 0x0f0f0f0f};
  Plane rows[8];
  UNROLLED(row, 8) rows[row] = row < read ? planes[row] : NONE;
  UNROLLED(stage, 3) UNROLLED(row, 8) {
    // The stages commute. The widest goes where half of it can be left out.
    size_t width = read < 8 ? stage : 2 - stage;
    int span = 1 << width;
    if (row & span) continue;
    Plane mask = _mm256_set1_epi32(masks[width]);
    Plane low = rows[row];
    Plane high = rows[row + span];
#ifdef TERNARY_LOGIC
    rows[row] = either(mask, low, _mm256_slli_epi32(high, span));
    rows[row + span] = either(mask, _mm256_srli_epi32(low, span), high);
#else
    Plane change = (_mm256_srli_epi32(low, span) ^ high) & mask;
    rows[row] = low ^ _mm256_slli_epi32(change, span);
    rows[row + span] = high ^ change;
#endif
  }
  UNROLLED(row, 8) if (row < written) planes[row] = rows[row];
}

/** Transposes 16x16 bytes in each half of every eighth vector. */
INLINE void transposeBytes(Plane *planes) {
  Plane rows[16];
  UNROLLED(row, 16) rows[row] = planes[8 * row];
  UNROLLED(stage, 4) {
    Plane zipped[16];
    UNROLLED(row, 8) {
      zipped[2 * row] = _mm256_unpacklo_epi8(rows[row], rows[row + 8]);
      zipped[2 * row + 1] = _mm256_unpackhi_epi8(rows[row], rows[row + 8]);
    }
    UNROLLED(row, 16) rows[row] = zipped[row];
  }
  UNROLLED(row, 16) planes[8 * row] = rows[row];
}

/** The last four planes of a word are never used. */
APART void planesToRecords(Kernel *kernel) {
  LOOP(piece, PIECES) {
    Plane *planes = kernel->blocks[PIECES - 1 - piece].planes;
    LOOP(word, 4) UNROLLED(run, 4) transposeBits(planes + 32 * word + 8 * run, run < 3 ? 8 : 4, 8);
    LOOP(bit, 8) transposeBytes(planes + bit);
  }
}

APART void recordsToPlanes(Kernel *kernel) {
  LOOP(piece, PIECES) {
    Plane *planes = kernel->blocks[piece].planes;
    LOOP(bit, 8) transposeBytes(planes + bit);
    LOOP(word, 4) UNROLLED(run, 4) transposeBits(planes + 32 * word + 8 * run, 8, run < 3 ? 8 : 4);
  }
}

// ---------------------------------------------------------------------------------------------------------------------
// One record: reading, writing and checking

INLINE Cells cellsOf(const Record *record, size_t digit) {
  const Record *piece = record + 3 * digit / 4 * NEXT_PIECE;
  switch (3 * digit % 4) {
  case 0: return (Cells)*piece;
  case 1: return (Cells)_mm_srli_si128(*piece, 4);
  case 2: return (Cells)_mm_alignr_epi8(piece[NEXT_PIECE], *piece, 8);
  default: return (Cells)_mm_alignr_epi8(piece[NEXT_PIECE], *piece, 12);
  }
}

/** A byte that is no digit leaves its cell without candidates. A dot comes before '0', so it is a blank. */
INLINE void readPuzzle(Record *record, const uint8_t *puzzle, uint8_t zero) {
  // By digit: the candidates 1 to 8, from the top bit down.
  const __m256i firstEight = _mm256_broadcastsi128_si256(_mm_setr_epi8(-1, -128, 64, 32, 16, 8, 4, 2, 1, 0, 0, 0, 0, 0, 0, 0));
  const __m256i ninth = _mm256_broadcastsi128_si256(_mm_setr_epi8(-1, 0, 0, 0, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, 0));
  UNROLLED(band, 3) {
    const uint8_t *start = puzzle + 27 * band;
    // The last five bytes of the vector belong to no cell, and those of the last band lie past the puzzle.
    __m128i rest = _mm_srli_si128(_mm_loadu_si128((const __m128i *)(start + 11)), 5);
    __m256i bytes = _mm256_set_m128i(rest, _mm_loadu_si128((const __m128i *)start));
    __m256i digits = _mm256_min_epu8(_mm256_subs_epu8(bytes, _mm256_set1_epi8((char)zero)), _mm256_set1_epi8(10));
    digits |= _mm256_setr_epi64x(0, 0, 0, -(1LL << 24));
    __m256i candidates = _mm256_shuffle_epi8(firstEight, digits);
    UNROLLED(digit, 8) {
      *wordOf(record, 3 * digit + band) = (uint32_t)_mm256_movemask_epi8(candidates);
      candidates = _mm256_add_epi8(candidates, candidates);
    }
    *wordOf(record, 24 + band) = (uint32_t)_mm256_movemask_epi8(_mm256_shuffle_epi8(ninth, digits));
  }
}

/** Swaps the upper fields of `low` with the lower fields of `high`. */
INLINE void trade(Cells *low, Cells *high, int width, uint32_t mask) {
  Cells change = (*low >> width ^ *high) & mask;
  *low ^= change << width;
  *high ^= change;
}

/** Writes 81 bytes. */
INLINE void writeSolution(const Record *record, uint8_t *solution, uint8_t zero) {
  Cells bits[4] = {{0}};
  UNROLLED(bit, 4) UNROLLED(digit, 9) {
    if ((digit + 1) >> bit & 1) bits[bit] |= cellsOf(record, digit);
  }
  // A 4x4 bit transposition in every half byte turns these into the digits of cells 0 and 4, 1 and 5, and so on.
  trade(bits, bits + 1, 1, 0x55555555);
  trade(bits + 2, bits + 3, 1, 0x55555555);
  trade(bits, bits + 2, 2, 0x33333333);
  trade(bits + 1, bits + 3, 2, 0x33333333);
  __m128i even = _mm_unpacklo_epi8((__m128i)bits[0], (__m128i)bits[2]);
  __m128i odd = _mm_unpacklo_epi8((__m128i)bits[1], (__m128i)bits[3]);
  __m128i lastEven = _mm_unpackhi_epi8((__m128i)bits[0], (__m128i)bits[2]);
  __m128i lastOdd = _mm_unpackhi_epi8((__m128i)bits[1], (__m128i)bits[3]);
  __m128i bands[3] = {_mm_unpacklo_epi8(even, odd), _mm_unpackhi_epi8(even, odd), _mm_unpacklo_epi8(lastEven, lastOdd)};
  UNROLLED(band, 3) {
    __m128i low = (bands[band] & _mm_set1_epi8(15)) | _mm_set1_epi8((char)zero);
    __m128i high = (_mm_srli_epi32(bands[band], 4) & _mm_set1_epi8(15)) | _mm_set1_epi8((char)zero);
    __m128i first = _mm_unpacklo_epi32(low, high);
    _mm_storeu_si128((__m128i *)(solution + 27 * band), first);
    _mm_storeu_si128((__m128i *)(solution + 27 * band + 11), _mm_alignr_epi8(_mm_unpackhi_epi32(low, high), first, 11));
  }
}

/** A complete record has valid boxes and columns, but its last sweep may have put a digit twice in a row. */
INLINE bool hasValidRows(const Record *record) {
  Cells repeats = {0};
  UNROLLED(piece, PIECES) {
    Cells words = (Cells)record[piece * NEXT_PIECE];
    if (piece == CHOICE / 4) words &= (Cells){~0U, ~0U, ~0U, 0};
    repeats |= words & (words - ROW_STARTS);
  }
  return _mm_testz_si128((__m128i)repeats, (__m128i)repeats);
}

INLINE void loadFrame(Record *record, const Frame *frame) {
  UNROLLED(piece, PIECES) record[piece * NEXT_PIECE] = frame->pieces[piece];
}

// ---------------------------------------------------------------------------------------------------------------------
// Where to split: of the cells with fewest candidates, the last with the best score. An open cell counts 1 in the rest
// of a cell's lines and 2 in the rest of its box, but -1 where it shares both.

static void listPeers(Kernel *kernel) {
  for (int cell = 0; cell < CELLS; cell++) {
    int spot = cell / 27 * 32 + cell % 27;
    RankMasks *masks = kernel->ranks + spot;
    for (int other = 0; other < CELLS; other++) {
      bool sameLine = cell / 9 == other / 9 || cell % 9 == other % 9;
      bool sameBox = cell / 27 == other / 27 && cell % 9 / 3 == other % 9 / 3;
      if (cell == other || !(sameLine || sameBox)) continue;
      uint64_t bit = 1ULL << (other / 27 % 2 * 32 + other % 27);
      kernel->peers[spot][other / 27] |= 1U << other % 27;
      if (sameBox) masks->box |= bit;
      if (sameBox && sameLine) masks->near |= bit;
      else masks->far[other / 54] |= bit;
    }
  }
}

INLINE bool hasCells(Cells cells) { return (cells[0] | cells[1] | cells[2]) != 0; }

/** For one record, which must have an open cell. */
APART size_t chooseSpot(const Kernel *kernel, const Record *record) {
  // By count, from one to four: the cells with at least so many candidates.
  Cells atLeast[4] = {{0}};
  UNROLLED(digit, 9) {
    UNROLLED(fewer, 3) atLeast[3 - fewer] |= atLeast[2 - fewer] & cellsOf(record, digit);
    atLeast[0] |= cellsOf(record, digit);
  }
  Cells open = atLeast[1];
  Cells choices = open & ~atLeast[2];
  if (!hasCells(choices)) choices = open & ~atLeast[3];
  if (!hasCells(choices)) choices = open;
  const uint64_t openHalves[2] = {open[0] | (uint64_t)open[1] << 32, open[2]};
  const uint64_t choiceHalves[2] = {choices[0] | (uint64_t)choices[1] << 32, choices[2]};
  uint64_t best = 0;
  UNROLLED(half, 2) EACH_BIT(spot, 64 * half, choiceHalves[half]) {
    const RankMasks *masks = kernel->ranks + spot;
    uint64_t score = _mm_popcnt_u64(masks->far[0] & openHalves[0]) + _mm_popcnt_u64(masks->far[1] & openHalves[1]) +
                     _mm_popcnt_u64((openHalves[half] ^ masks->near) & masks->box);
    uint64_t rank = score << 8 | spot;
    best = rank > best ? rank : best;
  }
  return best & 0xff;
}

/** A number in each lane, a plane for each bit. No score passes 28, and a vertical triad's share of it is at most 12. */
enum { SCORE_BITS = 5, SHARE_BITS = 4 };
typedef struct {
  Plane bits[SCORE_BITS];
} Number;

INLINE Number sum(Number a, size_t aBits, Number b, size_t bBits) {
  Number result;
  Plane carry = NONE;
  UNROLLED(bit, SCORE_BITS) {
    if (bit >= aBits) result.bits[bit] = bit == aBits ? carry : NONE;
    else result.bits[bit] = add(a.bits[bit], bit < bBits ? b.bits[bit] : NONE, &carry);
  }
  return result;
}

INLINE Number countThree(const Plane *first, size_t step) {
  Number count = {{NONE, first[2 * step]}};
  count.bits[0] = add(first[0], first[step], count.bits + 1);
  return count;
}

/** Lets `rival` replace `best` where it is wanted, unless `best` is held and greater. Returns where it did. */
INLINE Plane challenge(Number *best, Plane isHeld, Number rival, Plane isWanted, size_t bits) {
  Plane isLess = NONE;
  UNROLLED(bit, SCORE_BITS) if (bit < bits) isLess = borrows(rival.bits[bit], best->bits[bit], isLess);
  Plane wins = unlessBoth(isWanted, isHeld, isLess);
  UNROLLED(bit, SCORE_BITS) if (bit < bits) best->bits[bit] = either(wins, rival.bits[bit], best->bits[bit]);
  return wins;
}

/** The open cells in the rest of a vertical triad's column, and three times its own closed ones. */
INLINE Number verticalShare(const Number *own, const Number *second, const Number *third) {
  Number closed = {{~own->bits[0], ~(own->bits[0] & own->bits[1]), ~own->bits[1]}};
  return sum(sum(*second, 2, *third, 2), 3, closed, 3);
}

/** The open cells in the rest of a horizontal triad's row, twice those in the rest of its box, and its own closed ones. */
INLINE Number horizontalShare(const Number *band, size_t row, size_t stack) {
  const Number *own = band + 3 * row;
  Number closed = {{~own[stack].bits[0], ~own[stack].bits[1]}};
  Number inRow = sum(sum(own[(stack + 1) % 3], 2, own[(stack + 2) % 3], 2), 3, closed, 2);
  Number inBox = sum(band[(row + 1) % 3 * 3 + stack], 2, band[(row + 2) % 3 * 3 + stack], 2);
  Number upper = sum((Number){{inRow.bits[1], inRow.bits[2], inRow.bits[3]}}, 3, inBox, 3);
  return (Number){{inRow.bits[0], upper.bits[0], upper.bits[1], upper.bits[2], upper.bits[3]}};
}

/** `chooseSpot` for all lanes at once, where they have a pair. assembly/lib/lanes/choose.ts lays out a choice. */
APART void chooseInPlanes(Kernel *kernel) {
  Number vertical[27];
  LOOP(column, 9) UNROLLED(band, 3) vertical[9 * band + column] = countThree(kernel->open + 27 * band + column, 9);
  Plane *choice = planesOf(kernel, CHOICE);
  Number best = {{NONE}};
  Plane place[2] = {NONE};
  LOOP(band, 3) {
    const Number *second = vertical + (band + 1) % 3 * 9;
    const Number *third = vertical + (band + 2) % 3 * 9;
    Number shares[9];
    Number horizontal[9];
    LOOP(at, 9) {
      shares[at] = verticalShare(vertical + 9 * band + at, second + at, third + at);
      horizontal[at] = countThree(kernel->open + 27 * band + 3 * at, 1);
    }
    LOOP(row, 3) UNROLLED(stack, 3) {
      // The cells of a horizontal triad differ only in their vertical shares.
      size_t triad = 9 * band + 3 * row + stack;
      const Plane *pairs = kernel->pairs + 3 * triad;
      Number share = shares[3 * stack];
      Plane isSecond = challenge(&share, pairs[0], shares[3 * stack + 1], pairs[1], SHARE_BITS);
      Plane isThird = challenge(&share, pairs[0] | pairs[1], shares[3 * stack + 2], pairs[2], SHARE_BITS);
      Number score = sum(horizontalShare(horizontal, row, stack), SCORE_BITS, share, SHARE_BITS);
      Plane wins = challenge(&best, ALL, score, anyOf(pairs[0], pairs[1], pairs[2]), SCORE_BITS);
      place[0] = either(wins, isThird | ~isSecond, place[0]);
      place[1] = either(wins, isThird | isSecond, place[1]);
      choice[1 + triad] = wins;
    }
  }
  UNROLLED(bit, 2) choice[bit] = place[bit];
}

INLINE size_t chosenSpot(uint32_t choice) {
  size_t cell = 3 * (30 - __builtin_clz(choice | 2)) + choice % 4 - 1;
  return cell + cell / 27 * 5;
}

// ---------------------------------------------------------------------------------------------------------------------
// One depth-first search in each lane

INLINE bool isBusy(const Kernel *kernel, size_t lane) { return kernel->busy.words[lane / 64] >> lane % 64 & 1; }

INLINE void stopLane(Kernel *kernel, size_t lane) { kernel->busy.words[lane / 64] &= ~(1ULL << lane % 64); }

INLINE void startLane(Kernel *kernel, size_t lane, const Search *search) {
  kernel->searchOf[lane] = (uint8_t)(search - kernel->searches);
  kernel->top[lane] = kernel->bottom[lane] = 0;
  kernel->busy.words[lane / 64] |= 1ULL << lane % 64;
}

INLINE Search *searchOf(Kernel *kernel, size_t lane) { return kernel->searches + kernel->searchOf[lane]; }

INLINE bool hasAlternative(const Kernel *kernel, size_t lane) { return kernel->top[lane] > kernel->bottom[lane]; }

/** The same for 64 lanes. */
INLINE uint64_t withAlternatives(const Kernel *kernel, size_t word) {
  uint64_t lanes = 0;
  UNROLLED(half, 2) {
    __m256i top = _mm256_loadu_si256((const __m256i *)kernel->top + 2 * word + half);
    __m256i bottom = _mm256_loadu_si256((const __m256i *)kernel->bottom + 2 * word + half);
    lanes |= (uint64_t)(uint32_t)_mm256_movemask_epi8(_mm256_cmpgt_epi8(top, bottom)) << 32 * half;
  }
  return lanes;
}

/** Moves on to the lane's latest alternative. */
INLINE void backtrack(Kernel *kernel, size_t lane) {
  loadFrame(recordOf(kernel, lane), &kernel->stacks[--kernel->top[lane]][lane]);
}

/** Copies a record, and returns a bit for each of its words that has the spot as a candidate. */
INLINE uint32_t saveFrame(Frame *frame, const Record *record, size_t spot) {
  uint32_t words = 0;
  for (size_t piece = 0; piece < PIECES; piece += 2) {
    const Record *next = record + (piece + 1 < PIECES ? piece + 1 : piece) * NEXT_PIECE;
    __m256i both = _mm256_loadu2_m128i(next, record + piece * NEXT_PIECE);
    _mm256_storeu_si256((__m256i *)(frame->pieces + piece), both);
    __m256i atTop = _mm256_sllv_epi32(both, _mm256_set1_epi32((int)(31 - spot % 32)));
    words |= (uint32_t)_mm256_movemask_ps(_mm256_castsi256_ps(atTop)) << 4 * piece;
  }
  return words & 0111111111U << spot / 32;
}

/** Leaves the lane with a cell's first candidate, and puts its others on the stack. */
INLINE void splitLane(Kernel *kernel, size_t lane) {
  Record *record = recordOf(kernel, lane);
  Frame *alternative = &kernel->stacks[kernel->top[lane]++][lane];
  uint32_t choice = *wordOf(record, CHOICE);
  size_t spot = choice % 4 ? chosenSpot(choice) : chooseSpot(kernel, record);
  uint32_t without = ~(1U << spot % 32);
  uint32_t words = saveFrame(alternative, record, spot);
  uint32_t others = words & (words - 1);
  size_t first = _tzcnt_u32(words);
  size_t second = _tzcnt_u32(others);
  others &= others - 1;
  alternative->words[first] &= without;
  *wordOf(record, second) &= without;
  // Striking a placed digit from its peers at once saves propagation the wait for that digit's turn.
  UNROLLED(band, 3) *wordOf(record, first - spot / 32 + band) &= ~kernel->peers[spot][band];
  if (!others) UNROLLED(band, 3) alternative->words[second - spot / 32 + band] &= ~kernel->peers[spot][band];
  EACH_BIT(word, 0, others) *wordOf(record, word) &= without;
}

INLINE uint64_t stuckLanes(const Kernel *kernel, size_t word) {
  uint64_t alive = kernel->busy.words[word] & kernel->consistent.words[word];
  return alive & ~kernel->complete.words[word] & ~kernel->hasSingles.words[word];
}

/** With fewer lanes to split, choosing for each is quicker than choosing in the planes. */
enum { FEWEST_FOR_PLANES = 12 };

APART void runRound(Kernel *kernel) {
  recordsToPlanes(kernel);
  propagate(kernel);
  size_t stuck = 0;
  UNROLLED(word, LANE_WORDS) stuck += _mm_popcnt_u64(stuckLanes(kernel, word));
  if (stuck >= FEWEST_FOR_PLANES) chooseInPlanes(kernel);
  else UNROLLED(bit, 2) planesOf(kernel, CHOICE)[bit] = NONE;
  planesToRecords(kernel);
}

/**
 * Lets 64 lanes split or backtrack, notes those that hold a solution, and returns those with nothing left to try.
 * Lanes in the same situation are handled together, which keeps branches predictable.
 */
APART uint64_t advance(Kernel *kernel, size_t word, uint64_t *solved) {
  size_t first = 64 * word;
  uint64_t alive = kernel->busy.words[word] & kernel->consistent.words[word];
  uint64_t waiting = withAlternatives(kernel, word);
  uint64_t valid = 0;
  EACH_BIT(lane, first, stuckLanes(kernel, word)) splitLane(kernel, lane);
  EACH_BIT(lane, first, alive & kernel->complete.words[word]) {
    valid |= (uint64_t)hasValidRows(recordOf(kernel, lane)) << lane % 64;
  }
  uint64_t dead = kernel->busy.words[word] & ~(alive & (~kernel->complete.words[word] | valid));
  EACH_BIT(lane, first, dead & waiting) backtrack(kernel, lane);
  *solved = valid;
  return dead & ~waiting;
}

// ---------------------------------------------------------------------------------------------------------------------
// Questions, as in assembly/lib/lanes/questions.ts

/** It is the caller's memory, and may lie at any address. */
typedef struct __attribute__((packed, may_alias)) {
  uint64_t asked[LANE_WORDS], solved[LANE_WORDS], refuted[LANE_WORDS], spare[LANE_WORDS];
  uint8_t records[LANES][sizeof(Frame)];
} Desk;

APART void answerQuestions(Kernel *kernel, Desk *desk) {
  LOOP(word, LANE_WORDS) EACH_BIT(lane, 64 * word, desk->asked[word]) {
    UNROLLED(piece, PIECES) {
      // A bit that is no cell could be split on, and the stacks have no room for that.
      __m128i words = _mm_loadu_si128((const __m128i *)(desk->records[lane] + sizeof(Record) * piece));
      recordOf(kernel, lane)[piece * NEXT_PIECE] = words & _mm_set1_epi32(BAND_CELLS);
    }
    startLane(kernel, lane, kernel->searches + lane);
  }
  runRound(kernel);
  LOOP(word, LANE_WORDS) {
    uint64_t solved = 0;
    uint64_t refuted = advance(kernel, word, &solved);
    kernel->busy.words[word] &= ~(solved | refuted);
    desk->asked[word] = 0;
    desk->solved[word] = solved;
    desk->refuted[word] = refuted;
  }
}

// ---------------------------------------------------------------------------------------------------------------------
// The batch. When no puzzle waits, idle lanes take work from busy ones. A solution is repeatable if one lane found it
// alone within PATIENCE rounds, or if it is the only one; a puzzle that was shared too early gets a second try.

INLINE bool isEarly(const Kernel *kernel, const Search *search) { return kernel->rounds - search->firstRound <= PATIENCE; }

INLINE uint8_t *solutionOf(const Batch *batch, size_t puzzle) {
  return batch->solutions + puzzle * (batch->zero ? CELLS + 1 : CELLS);
}

enum { READ_AHEAD = 24 };

/** Its first bytes share a cache line with the grid before. */
INLINE void prefetchGrid(const uint8_t *grid) {
  __builtin_prefetch(grid + CELLS - 1 - CACHE_LINE);
  __builtin_prefetch(grid + CELLS - 1);
}

INLINE void begin(Kernel *kernel, size_t lane, Search *search, size_t puzzle, bool secondTry) {
  const Batch *batch = &kernel->batch;
  *search = (Search){
      .puzzle = puzzle,
      .firstRound = kernel->rounds,
      .lanes = 1,
      .repeatable = !batch->wantsRepeatable,
      .secondTry = secondTry,
  };
  readPuzzle(recordOf(kernel, lane), batch->puzzles + puzzle * batch->stride, batch->zero);
  startLane(kernel, lane, search);
  // Puzzles end out of order, which the processor's own prefetching cannot follow.
  prefetchGrid(solutionOf(batch, puzzle));
  if (puzzle + READ_AHEAD < batch->total) prefetchGrid(batch->puzzles + (puzzle + READ_AHEAD) * batch->stride);
}

INLINE void beginNext(Kernel *kernel, size_t lane) {
  if (kernel->next < kernel->batch.total) begin(kernel, lane, kernel->searches + lane, kernel->next++, false);
  else stopLane(kernel, lane);
}

APART void stopAll(Kernel *kernel, const Search *search) {
  __m256i index = _mm256_set1_epi8((char)(search - kernel->searches));
  LOOP(run, LANES / 32) {
    __m256i isOwn = _mm256_cmpeq_epi8(_mm256_loadu_si256((const __m256i *)kernel->searchOf + run), index);
    kernel->busy.words[run / 2] &= ~((uint64_t)(uint32_t)_mm256_movemask_epi8(isOwn) << run % 2 * 32);
  }
}

/** Ends a search in all its lanes, of which `lane` is one. */
INLINE void finish(Kernel *kernel, size_t lane, Search *search, bool stalled) {
  const Batch *batch = &kernel->batch;
  size_t puzzle = search->puzzle;
  bool triesAgain = false;
  if (search->lanes > 1) stopAll(kernel, search);
  if (!search->secondTry) {
    bool arbitrary = !search->repeatable && (stalled || search->found > 1);
    batch->counts[puzzle] = search->found < batch->limit ? search->found : batch->limit;
    batch->outcomes[puzzle] = (uint8_t)(arbitrary * ARBITRARY | stalled * STALLED);
    triesAgain = arbitrary && search->sharedEarly && search->found > 0;
  } else if (search->repeatable) {
    batch->outcomes[puzzle] &= (uint8_t)~ARBITRARY;
  }
  if (triesAgain) begin(kernel, lane, search, puzzle, true);
  else beginNext(kernel, lane);
}

/** A lane has searched all that it held. */
INLINE void leave(Kernel *kernel, size_t lane) {
  Search *search = searchOf(kernel, lane);
  if (search->lanes == 1) finish(kernel, lane, search, false);
  else {
    search->lanes--;
    stopLane(kernel, lane);
  }
}

INLINE void takeSolution(Kernel *kernel, size_t lane) {
  const Batch *batch = &kernel->batch;
  Search *search = searchOf(kernel, lane);
  if (++search->found == 1) {
    uint8_t *solution = solutionOf(batch, search->puzzle);
    writeSolution(recordOf(kernel, lane), solution, batch->zero);
    if (batch->zero) solution[CELLS] = '\n';
    if (!search->sharedEarly && isEarly(kernel, search)) search->repeatable = true;
  }
  // Even with a limit of 1, a solution that is not yet repeatable may still turn out to be the only one.
  bool enough = search->found >= batch->limit && (search->repeatable || search->found > 1);
  if (enough || search->secondTry) finish(kernel, lane, search, false);
  else if (hasAlternative(kernel, lane)) backtrack(kernel, lane);
  else leave(kernel, lane);
}

/** Acts on a round's report. */
APART void advanceBatch(Kernel *kernel) {
  LaneSet solved;
  LOOP(word, LANE_WORDS) EACH_BIT(lane, 64 * word, advance(kernel, word, solved.words + word)) leave(kernel, lane);
  // These go last: a solution can end, and restart, a search that other lanes were in.
  LOOP(word, LANE_WORDS) EACH_BIT(lane, 64 * word, solved.words[word]) {
    if (isBusy(kernel, lane)) takeSolution(kernel, lane);
  }
}

/** Gives up the searches that have used more rounds than their solutions explain. */
APART void audit(Kernel *kernel) {
  LOOP(lane, LANES) {
    if (!isBusy(kernel, lane)) continue;
    Search *search = searchOf(kernel, lane);
    search->work += AUDIT_INTERVAL;
    if (isEarly(kernel, search)) continue;
    bool stalled = search->work > STALL_ROUNDS + ROUNDS_PER_SOLUTION * search->found;
    if (stalled || search->secondTry) finish(kernel, lane, search, stalled);
  }
}

/** Starts idle lanes on busy ones' oldest alternatives; false when all are idle. */
APART bool shareWork(Kernel *kernel) {
  LaneSet idle = {~kernel->busy.plane};
  size_t thieves = 0;
  LOOP(word, LANE_WORDS) EACH_BIT(victim, 64 * word, kernel->busy.words[word]) {
    Search *search = searchOf(kernel, victim);
    if (search->secondTry || !hasAlternative(kernel, victim)) continue;
    while (thieves < LANE_WORDS && !idle.words[thieves]) thieves++;
    if (thieves == LANE_WORDS) return true;
    size_t thief = 64 * thieves + _tzcnt_u64(idle.words[thieves]);
    idle.words[thieves] &= idle.words[thieves] - 1;
    search->sharedEarly |= isEarly(kernel, search);
    search->lanes++;
    loadFrame(recordOf(kernel, thief), &kernel->stacks[kernel->bottom[victim]++][victim]);
    startLane(kernel, thief, search);
  }
  return !_mm256_testz_si256(kernel->busy.plane, kernel->busy.plane);
}

APART void searchBatch(Kernel *kernel) {
  kernel->next = 0;
  kernel->rounds = 0;
  LOOP(lane, LANES) beginNext(kernel, lane);
  while (kernel->next < kernel->batch.total || shareWork(kernel)) {
    runRound(kernel);
    kernel->rounds++;
    advanceBatch(kernel);
    if (kernel->rounds % AUDIT_INTERVAL == 0) audit(kernel);
  }
}

// ---------------------------------------------------------------------------------------------------------------------
// Node-API

/** Keeps a search's counters far from overflowing. */
enum { MOST_LIMIT = 1 << 20 };

/** The data of a typed array of the given type; false for any other value. */
static bool readArray(napi_env env, napi_value value, napi_typedarray_type type, void **data, size_t *length) {
  napi_typedarray_type actual = type;
  return napi_get_typedarray_info(env, value, &actual, length, data, NULL, NULL) == napi_ok && actual == type;
}

static bool readWhole(napi_env env, napi_value value, uint32_t least, uint32_t most, uint32_t *whole) {
  double number = 0;
  if (napi_get_value_double(env, value, &number) != napi_ok || !(number >= least && number <= most)) return false;
  *whole = (uint32_t)number;
  return *whole == number;
}

/** search(puzzles, stride, limit, repeatable, solutions, counts, outcomes). A stride of 81 means packed digits. */
static napi_value search(napi_env env, napi_callback_info info) {
  enum { PUZZLES, STRIDE, LIMIT, REPEATABLE, SOLUTIONS, COUNTS, OUTCOMES, ARGUMENTS };
  napi_value arguments[ARGUMENTS];
  void *data[ARGUMENTS] = {0};
  size_t lengths[ARGUMENTS] = {0};
  size_t count = ARGUMENTS;
  void *kernel = NULL;
  uint32_t stride = 0;
  Batch batch = {0};
  bool isRead = napi_get_cb_info(env, info, &count, arguments, NULL, &kernel) == napi_ok &&
                readArray(env, arguments[PUZZLES], napi_uint8_array, data + PUZZLES, lengths + PUZZLES) &&
                readWhole(env, arguments[STRIDE], CELLS, CELLS + 2, &stride) &&
                readWhole(env, arguments[LIMIT], 1, MOST_LIMIT, &batch.limit) &&
                napi_get_value_bool(env, arguments[REPEATABLE], &batch.wantsRepeatable) == napi_ok &&
                readArray(env, arguments[SOLUTIONS], napi_uint8_array, data + SOLUTIONS, lengths + SOLUTIONS) &&
                readArray(env, arguments[COUNTS], napi_float64_array, data + COUNTS, lengths + COUNTS) &&
                readArray(env, arguments[OUTCOMES], napi_uint8_array, data + OUTCOMES, lengths + OUTCOMES);
  if (!isRead) {
    napi_throw_type_error(env, NULL, "an argument of search has the wrong type or range");
    return NULL;
  }
  batch.stride = stride;
  batch.total = lengths[PUZZLES] / stride;
  batch.zero = stride == CELLS ? 0 : '0';
  size_t solutionBytes = batch.total * (batch.zero ? CELLS + 1 : CELLS);
  if (lengths[PUZZLES] % stride != 0 || lengths[SOLUTIONS] < solutionBytes || lengths[COUNTS] < batch.total ||
      lengths[OUTCOMES] < batch.total) {
    napi_throw_range_error(env, NULL, "the lengths of search's arrays do not fit");
    return NULL;
  }
  batch.puzzles = data[PUZZLES];
  batch.solutions = data[SOLUTIONS];
  batch.counts = data[COUNTS];
  batch.outcomes = data[OUTCOMES];
  ((Kernel *)kernel)->batch = batch;
  searchBatch(kernel);
  return NULL;
}

/** answer(desk) */
static napi_value answer(napi_env env, napi_callback_info info) {
  napi_value argument = NULL;
  size_t count = 1;
  void *kernel = NULL;
  void *desk = NULL;
  size_t length = 0;
  bool isRead = napi_get_cb_info(env, info, &count, &argument, NULL, &kernel) == napi_ok &&
                readArray(env, argument, napi_uint8_array, &desk, &length);
  if (!isRead) napi_throw_type_error(env, NULL, "answer takes a Uint8Array");
  else if (length != sizeof(Desk)) napi_throw_range_error(env, NULL, "the length of answer's array does not fit");
  else answerQuestions(kernel, desk);
  return NULL;
}

static bool processorFits(void) {
  __builtin_cpu_init();
#ifdef TERNARY_LOGIC
  if (!__builtin_cpu_supports("avx512vl") || !__builtin_cpu_supports("avx512bw")) return false;
#endif
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
         __builtin_cpu_supports("popcnt");
}

/** Exports `search` and `answer`, or nothing if the processor cannot run them. */
NAPI_MODULE_INIT() {
  // calloc leaves the deep end of the stacks unmapped until a search gets there.
  char *memory = processorFits() ? calloc(1, sizeof(Kernel) + CACHE_LINE) : NULL;
  if (!memory) return exports;
  if (napi_add_env_cleanup_hook(env, free, memory) != napi_ok) {
    free(memory);
    return exports;
  }
  Kernel *kernel = (Kernel *)(memory + CACHE_LINE - (uintptr_t)memory % CACHE_LINE);
  listPeers(kernel);
  const napi_property_descriptor functions[] = {
      {.utf8name = "search", .method = search, .data = kernel},
      {.utf8name = "answer", .method = answer, .data = kernel},
  };
  napi_define_properties(env, exports, sizeof functions / sizeof *functions, functions);
  return exports;
}
