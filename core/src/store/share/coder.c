#include "store/share/coder.h"

#include "base/allowance.h"

enum {
  RANGE_DIGITS = 5,
  TOP_SHIFT = (RANGE_DIGITS - 1) * UC_DIGIT_BITS,
  DIGIT_MASK = (1 << UC_DIGIT_BITS) - 1,
  RANGE_MASK = (1 << RANGE_DIGITS * UC_DIGIT_BITS) - 1,
  CHANCE_BITS = 12,
  HALF = 1 << (CHANCE_BITS - 1),
  MOST_LEAN = HALF - 16, // no decision is ever free, so a short share link can't ask for endless work
  SLOWEST_RATE = 30,
  BIT_WORK = 25,
  MOST_NUMBER_BITS = 30,
  MOST_MODELLED_BITS = 5,
};

void uc_coder_require(const UcCoder *coder, bool holds, const char *what) {
  if (!holds) {
    uc_fail(coder->context, UC_INVALID, NULL, "%s: %s.",
            coder->reading ? "The link does not hold a sound dungeon" : "The dungeon was not made from this config",
            what);
  }
}

void uc_fail_long_link(UcContext *context) {
  uc_fail(context, UC_LIMIT, NULL, "The link is past the limit of %d bytes. Share the dungeon as a file.",
          UC_MAX_LINK_BYTES);
}

static void shift_digit(UcCoder *coder) {
  if (coder->reading) {
    uc_coder_require(coder, coder->position < coder->digits.size, "its data ends early");
    coder->point = (coder->point << UC_DIGIT_BITS & RANGE_MASK) | (uint8_t)coder->digits.data[coder->position++];
  } else if (coder->digits.size < UC_MAX_LINK_BYTES) {
    uc_text_char(&coder->digits, (char)(coder->low >> TOP_SHIFT));
  } else {
    uc_fail_long_link(coder->context);
  }
  coder->low = coder->low << UC_DIGIT_BITS & RANGE_MASK;
  coder->high = (coder->high << UC_DIGIT_BITS & RANGE_MASK) | DIGIT_MASK;
}

static void shift_whole_range(UcCoder *coder) {
  for (int i = 0; i < RANGE_DIGITS; i++) {
    shift_digit(coder);
  }
}

UcCoder uc_coder_for_writing(UcContext *context) {
  return (UcCoder){.context = context, .digits.arena = &context->scratch, .high = RANGE_MASK};
}

UcCoder uc_coder_for_reading(UcContext *context, UcText digits) {
  UcCoder coder = {.context = context, .reading = true, .digits = digits};
  shift_whole_range(&coder);
  return coder;
}

void uc_coder_end(UcCoder *coder) {
  if (coder->reading) {
    uc_coder_require(coder, coder->position == coder->digits.size, "its data goes on past the end");
  } else {
    shift_whole_range(coder);
  }
}

void uc_learn_bit(UcBitModel *model, bool bit) {
  model->lean = (int16_t)(model->lean + ((bit ? MOST_LEAN : -MOST_LEAN) - model->lean) / (model->seen + 2));
  model->seen += model->seen < SLOWEST_RATE;
}

bool uc_code_bit(UcCoder *coder, UcBitModel *model, bool bit) {
  uc_charge(coder->context, BIT_WORK);
  uint64_t share = (uint64_t)(coder->high - coder->low) * (uint32_t)(HALF + model->lean);
  uint32_t middle = coder->low + (uint32_t)(share >> CHANCE_BITS);
  if (coder->reading) {
    bit = coder->point <= middle;
  }
  if (bit) {
    coder->high = middle;
  } else {
    coder->low = middle + 1;
  }
  while (coder->low >> TOP_SHIFT == coder->high >> TOP_SHIFT) {
    shift_digit(coder);
  }
  uc_learn_bit(model, bit);
  return bit;
}

/** Elias gamma code: how many bits follow the leading 1 of `value` + 1, then those bits. */
static uint32_t code_natural(UcCoder *coder, UcNumberModel *model, uint32_t value) {
  if (++coder->numbers > UC_MAX_LINK_NUMBERS) {
    uc_fail(coder->context, UC_LIMIT, NULL, "The link unpacks to more than the limit of %d numbers.",
            UC_MAX_LINK_NUMBERS);
  }
  value++;
  int length = 0;
  while (length < MOST_NUMBER_BITS && uc_code_bit(coder, &model->length[length], value >> (length + 1))) {
    length++;
  }
  uint32_t result = 1;
  for (int i = length - 1; i >= 0; i--) {
    UcBitModel even = {0};
    UcBitModel *bit_model = length <= MOST_MODELLED_BITS ? &model->bits[(1U << length) + result] : &even;
    result = result << 1 | uc_code_bit(coder, bit_model, value >> i & 1);
  }
  return result - 1;
}

int uc_code_int(UcCoder *coder, UcNumberModel *model, int value, int least, int most) {
  uint32_t above = (uint32_t)value - (uint32_t)least;
  uint32_t coded = code_natural(coder, model, above);
  uc_coder_require(coder, (coder->reading || coded == above) && (int64_t)least + coded <= most,
                   "it has a room, door, link or key that there cannot be");
  return least + (int)coded;
}

int uc_code_index(UcCoder *coder, UcNumberModel *model, int value, int count) {
  return uc_code_int(coder, model, value, 0, count - 1);
}

int uc_code_offset(UcCoder *coder, UcNumberModel *model, int value, int reach) {
  uint32_t doubled = (uint32_t)value << 1;
  int folded = uc_code_int(coder, model, (int)(value < 0 ? ~doubled : doubled), 0, 2 * reach);
  return folded % 2 ? -(folded / 2) - 1 : folded / 2;
}

UcCell uc_code_cell(UcCoder *coder, UcNumberModel *model, UcCell cell, int reach) {
  cell.x = uc_code_offset(coder, model, cell.x, reach);
  cell.y = uc_code_offset(coder, model, cell.y, reach);
  cell.z = uc_code_offset(coder, model, cell.z, reach);
  return cell;
}

uint64_t uc_code_bits(UcCoder *coder, uint64_t bits, int count) {
  uint64_t result = 0;
  for (int i = 0; i < count; i++) {
    if (uc_code_bit(coder, &(UcBitModel){0}, bits >> i & 1)) result |= UINT64_C(1) << i;
  }
  return result;
}
