// Rules on which rooms may join, for the sections and growth generators.
#ifndef UC_GENERATE_GROW_JOINS_H
#define UC_GENERATE_GROW_JOINS_H

#include "model/recipe.h"

enum { UC_MAX_JOIN_RULES = 256, UC_JOIN_WORDS = UC_MAX_JOIN_RULES / 64 };

/** One template's part in the rules on which rooms may join: a bit for each rule. */
struct UcJoinRules {
  uint64_t bound_by[UC_JOIN_WORDS];   // the rules that say what it may join
  uint64_t refused_by[UC_JOIN_WORDS]; // the rules that keep it from their rooms
};

static inline bool uc_templates_may_join(const UcRecipe *recipe, int template_a, int template_b) {
  if (template_a == template_b && recipe->layout.distinct_neighbours) return false;
  for (int i = 0; recipe->joins && i < UC_JOIN_WORDS; i++) {
    const UcJoinRules *a = &recipe->joins[template_a], *b = &recipe->joins[template_b];
    if ((a->bound_by[i] & b->refused_by[i]) | (b->bound_by[i] & a->refused_by[i])) return false;
  }
  return true;
}

#endif
