// An adaptive arithmetic coder whose output is digits of base 64. Stored share links depend on every detail of it.
#ifndef UC_STORE_SHARE_CODER_H
#define UC_STORE_SHARE_CODER_H

#include "base/geometry.h"
#include "base/text.h"

enum {
  UC_MAX_LINK_BYTES = 2 << 20,
  UC_MAX_LINK_NUMBERS = 1 << 23, // in what a share link unpacks to
  UC_DIGIT_BITS = 6,
};

/** What has been learnt about one decision. All zeros is an even chance. */
typedef struct UcBitModel {
  int16_t lean; // the chance of a 1, less a half, in 4096ths
  uint8_t seen;
} UcBitModel;

/** What has been learnt about one kind of number: its length in bits, and its first bits if it is small. */
typedef struct UcNumberModel {
  UcBitModel length[32], bits[64];
} UcNumberModel;

typedef struct UcCoder {
  UcContext *context;
  bool reading;
  UcText digits;
  size_t position; // of the next digit to read
  uint32_t low, high, point;
  int numbers;
} UcCoder;

UcCoder uc_coder_for_writing(UcContext *context);
UcCoder uc_coder_for_reading(UcContext *context, UcText digits);
/** Writes the last digits, or checks that none is left unread. */
void uc_coder_end(UcCoder *coder);

void uc_learn_bit(UcBitModel *model, bool bit);
bool uc_code_bit(UcCoder *coder, UcBitModel *model, bool bit);
/** Fails unless the number is from `least` to `most`. */
int uc_code_int(UcCoder *coder, UcNumberModel *model, int value, int least, int most);
/** An index into `count` things. */
int uc_code_index(UcCoder *coder, UcNumberModel *model, int value, int count);
/** A number of either sign, which is cheap near 0 and at most `reach` from it. */
int uc_code_offset(UcCoder *coder, UcNumberModel *model, int value, int reach);
/** Three such numbers. */
UcCell uc_code_cell(UcCoder *coder, UcNumberModel *model, UcCell cell, int reach);
/** The lowest `count` bits, each at an even chance. */
uint64_t uc_code_bits(UcCoder *coder, uint64_t bits, int count);

/** Unless `holds`, blames the share link or, when writing, the dungeon. `what` is a reason, like "rooms overlap". */
void uc_coder_require(const UcCoder *coder, bool holds, const char *what);
_Noreturn void uc_fail_long_link(UcContext *context);

#endif
