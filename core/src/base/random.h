// Random streams and digests, in integers alone so that every platform agrees. Stored dungeons depend on these numbers.
#ifndef UC_BASE_RANDOM_H
#define UC_BASE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

/** In millionths. */
typedef int UcChance;
enum { UC_CERTAIN = 1000000 };

/** In thousandths. */
typedef int UcWeight;
enum { UC_UNIT_WEIGHT = 1000 };

/** Both ends are included. */
typedef struct UcRange {
  int min, max;
} UcRange;

typedef struct UcRandom {
  uint64_t state;
} UcRandom;

#define UC_GOLDEN_GAMMA 0x9e3779b97f4a7c15ULL

/** SplitMix64's finaliser. */
static inline uint64_t uc_mix(uint64_t value) {
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9ULL;
  value = (value ^ (value >> 27)) * 0x94d049bb133111ebULL;
  return value ^ (value >> 31);
}

static inline uint64_t uc_digest_int(uint64_t digest, int64_t value) {
  return uc_mix(digest + UC_GOLDEN_GAMMA) ^ (uint64_t)value * UC_GOLDEN_GAMMA;
}

/** NULL differs from "". */
uint64_t uc_digest_string(uint64_t digest, const char *text);

/** A stream of its own for one concern. `index` tells attempts, rooms or passes apart. */
UcRandom uc_stream(uint64_t seed, const char *label, int64_t index);

static inline uint32_t uc_random_next(UcRandom *random) {
  return (uint32_t)(uc_mix(random->state += UC_GOLDEN_GAMMA) >> 32);
}

/** From 0 to `bound` - 1. */
static inline int uc_random_below(UcRandom *random, int bound) {
  return (int)(((uint64_t)uc_random_next(random) * (uint32_t)bound) >> 32);
}

static inline int uc_random_in(UcRandom *random, UcRange range) {
  return range.min + uc_random_below(random, range.max - range.min + 1);
}

static inline bool uc_random_chance(UcRandom *random, UcChance chance) {
  return uc_random_below(random, UC_CERTAIN) < chance;
}

/** An index by weight, or -1 if all weights are 0. */
int uc_random_weighted(UcRandom *random, const UcWeight *weights, int count);
void uc_random_shuffle(UcRandom *random, int *items, int count);

#endif
