#include "generate/place/stripes.h"

#include <string.h>

UcStripes *uc_stripes_create(UcArena *arena, int typical_side) {
  UcStripes *stripes = UC_NEW_RAW(arena, UcStripes, 1);
  stripes->shift = stripes->word_count = 0;
  while (1 << stripes->shift < typical_side) stripes->shift++;
  return stripes;
}

/** Of a word that is not 0, by a de Bruijn sequence. */
static inline int lowest_bit(uint64_t word) {
  static const uint8_t bits[64] = {0,  1,  48, 2,  57, 49, 28, 3,  61, 58, 50, 42, 38, 29, 17, 4,
                                   62, 55, 59, 36, 53, 51, 43, 22, 45, 39, 33, 30, 24, 18, 12, 5,
                                   63, 47, 56, 27, 60, 41, 37, 16, 54, 35, 52, 21, 44, 32, 23, 11,
                                   46, 26, 40, 15, 34, 20, 31, 10, 25, 14, 19, 9,  13, 8,  7,  6};
  return bits[(word & (0 - word)) * UINT64_C(0x03f79d71b4cb0a89) >> 58];
}

static inline UcRange stripes_crossed(int shift, int from, int length) {
  return (UcRange){from >> shift, uc_min((from + length - 1) >> shift, (from >> shift) + UC_STRIPES - 1)};
}

static void flip_bit(uint64_t *stripes, UcRange range, int bit) {
  for (int i = range.min; i <= range.max; i++) stripes[i & (UC_STRIPES - 1)] ^= UINT64_C(1) << bit;
}

static void flip_box(UcStripeWord *word, int shift, int bit) {
  UcBox box = word->boxes[bit].box;
  word->used ^= UINT64_C(1) << bit;
  flip_bit(word->columns, stripes_crossed(shift, box.x, box.w), bit);
  flip_bit(word->rows, stripes_crossed(shift, box.y, box.h), bit);
}

static inline uint64_t bits_in(const uint64_t *stripes, UcRange range) {
  // Most areas cross at most four stripes. Reading the last again is quicker than a loop of unpredictable length.
  uint64_t bits = 0;
  for (int i = 0; i < 4; i++) bits |= stripes[uc_min(range.min + i, range.max) & (UC_STRIPES - 1)];
  for (int i = range.min + 4; i <= range.max; i++) bits |= stripes[i & (UC_STRIPES - 1)];
  return bits;
}

static inline uint64_t boxes_near(const UcStripeWord *word, int shift, UcBox area) {
  return bits_in(word->columns, stripes_crossed(shift, area.x, area.w)) &
         bits_in(word->rows, stripes_crossed(shift, area.y, area.h));
}

bool uc_stripes_add(UcStripes *stripes, UcBox box, int owner) {
  int at = 0;
  while (at < stripes->word_count && stripes->words[at].used == UINT64_MAX) at++;
  if (at == UC_STRIPE_WORDS) return false;
  if (at == stripes->word_count) memset(&stripes->words[stripes->word_count++], 0, offsetof(UcStripeWord, boxes));
  UcStripeWord *word = &stripes->words[at];
  int bit = lowest_bit(~word->used);
  word->boxes[bit] = (UcOccupant){box, owner, -1};
  flip_box(word, stripes->shift, bit);
  return true;
}

void uc_stripes_remove(UcStripes *stripes, UcBox around, int owner) {
  for (UcStripeWord *word = stripes->words; word < stripes->words + stripes->word_count; word++) {
    for (uint64_t near = boxes_near(word, stripes->shift, around); near; near &= near - 1) {
      if (word->boxes[lowest_bit(near)].owner == owner) flip_box(word, stripes->shift, lowest_bit(near));
    }
  }
}

int uc_stripes_collect(const UcStripes *stripes, UcBox area, UcOccupant *found) {
  int count = 0;
  for (const UcStripeWord *word = stripes->words; word < stripes->words + stripes->word_count; word++) {
    for (uint64_t near = boxes_near(word, stripes->shift, area); near; near &= near - 1) {
      found[count] = word->boxes[lowest_bit(near)];
      count += uc_boxes_overlap_unpredictably(found[count].box, area);
    }
  }
  return count;
}
