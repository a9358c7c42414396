// Finds the boxes in an area among few, more quickly than the occupancy's hash grid can. Each stripe of columns and of
// rows has a bit for every box that crosses it, so the boxes to test are those in both an area's columns and its rows.
#ifndef UC_GENERATE_PLACE_STRIPES_H
#define UC_GENERATE_PLACE_STRIPES_H

#include "model/occupancy.h"

enum { UC_STRIPES = 32, UC_STRIPE_WORDS = 3, UC_STRIPED_BOXES = 64 * UC_STRIPE_WORDS };

typedef struct UcStripeWord {
  uint64_t used, columns[UC_STRIPES], rows[UC_STRIPES]; // stripes repeat across the map
  UcOccupant boxes[64];
} UcStripeWord;

typedef struct UcStripes {
  int shift, word_count;
  UcStripeWord words[UC_STRIPE_WORDS];
} UcStripes;

UcStripes *uc_stripes_create(UcArena *arena, int typical_side);
/** False if there is no space for another box. */
bool uc_stripes_add(UcStripes *stripes, UcBox box, int owner);
/** Removes all boxes of an owner, which must lie within `around`. */
void uc_stripes_remove(UcStripes *stripes, UcBox around, int owner);
/** Writes the boxes that overlap an area to `found`, which has space for 64 a word, and gives their number. */
int uc_stripes_collect(const UcStripes *stripes, UcBox area, UcOccupant *found);

#endif
