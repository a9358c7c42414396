#include "base/random.h"

uint64_t uc_digest_string(uint64_t digest, const char *text) {
  if (!text) {
    return uc_digest_int(digest, -1);
  }
  // Seven bytes at a time, behind a marker bit that keeps their number.
  uint64_t word = 1;
  for (; *text; text++) {
    word = word << 8 | (unsigned char)*text;
    if (word >> 56) {
      digest = uc_digest_int(digest, (int64_t)word);
      word = 1;
    }
  }
  return uc_digest_int(digest, (int64_t)word);
}

UcRandom uc_stream(uint64_t seed, const char *label, int64_t index) {
  return (UcRandom){uc_mix(uc_digest_int(uc_digest_string(seed, label), index))};
}

int uc_random_weighted(UcRandom *random, const UcWeight *weights, int count) {
  uint64_t total = 0;
  for (int i = 0; i < count; i++) {
    total += (uint64_t)weights[i];
  }
  if (!total) {
    return -1;
  }
  uint64_t draw = uc_mix(random->state += UC_GOLDEN_GAMMA) % total;
  int index = 0;
  for (; draw >= (uint64_t)weights[index]; index++) {
    draw -= (uint64_t)weights[index];
  }
  return index;
}

void uc_random_shuffle(UcRandom *random, int *items, int count) {
  for (int i = count - 1; i > 0; i--) {
    int j = uc_random_below(random, i + 1);
    int item = items[i];
    items[i] = items[j];
    items[j] = item;
  }
}
