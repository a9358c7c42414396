// The sizes among which a search chooses for a template that is made for each seed. They are its variants, so the
// search treats them as it does turns.
#ifndef UC_MODEL_SIZES_H
#define UC_MODEL_SIZES_H

#include "model/form.h"

/** The other variants are left for cells that pins ask for. */
enum { UC_LISTED_SIZES = 24 };

/** No fewer than the template's sizes, turned ones included. */
int uc_size_count(const UcTemplate *source);
/**
 * Gives the template variants, the largest first. If too many sizes fit the bounds they are drawn, but the smallest and
 * the largest are always there, which keeps the proofs that a graph has no layout true.
 */
void uc_list_sizes(UcArena *arena, UcTemplate *source, UcCell bounds, UcRandom *random);
/** One of the variants in `turns`, which has a bit for each. It is the smallest of 1 + `squeeze` that are drawn. */
int uc_draw_size(unsigned turns, int squeeze, UcRandom *random);

#endif
