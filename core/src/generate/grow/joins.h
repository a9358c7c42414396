// Rules on which rooms may join, for the sections and growth generators.
#ifndef UC_GENERATE_GROW_JOINS_H
#define UC_GENERATE_GROW_JOINS_H

#include <stdint.h>

enum { UC_MAX_JOIN_RULES = 256, UC_JOIN_WORDS = UC_MAX_JOIN_RULES / 64 };

/** One template's part in the rules on which rooms may join: a bit for each rule. */
typedef struct UcJoinRules {
  uint64_t bound_by[UC_JOIN_WORDS];   // the rules that say what it may join
  uint64_t refused_by[UC_JOIN_WORDS]; // the rules that keep it from their rooms
} UcJoinRules;

#endif
