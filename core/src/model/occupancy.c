#include "model/occupancy.h"

#include "base/allowance.h"
#include <string.h>

UcOccupancy uc_occupancy_create(UcArena *arena, int expected_boxes, int typical_side) {
  UcOccupancy occupancy = {.arena = arena, .shift = 1, .spare = -1};
  occupancy.payer = uc_is_bounded(arena->context) ? arena->context : NULL;
  while (1 << occupancy.shift < 2 * typical_side) {
    occupancy.shift++;
  }
  int size = 256;
  while (size < 2 * expected_boxes) {
    size *= 2;
  }
  occupancy.mask = size - 1;
  occupancy.heads = uc_new_ints(arena, size, -1);
  UC_RESERVE(arena, occupancy.occupants, 2 * expected_boxes);
  return occupancy;
}

int uc_typical_side(const UcRecipe *recipe) {
  int count = recipe->template_names.list.count, total = 0, longest = 1;
  for (int i = 0; i < count; i++) {
    UcCell size = recipe->templates[i].size;
    total += size.x + size.y;
    longest = uc_max(longest, uc_max(size.x, size.y));
  }
  // A huge template or spacing among tiny rooms must not cover thousands of squares.
  return uc_max(count ? total / (2 * count) : 1, uc_max(longest, 4 * recipe->layout.spacing) / 16 + 1);
}

void uc_occupancy_clear(UcOccupancy *occupancy) {
  memset(occupancy->heads, -1, (size_t)(occupancy->mask + 1) * sizeof(int));
  occupancy->occupants.count = 0;
  occupancy->spare = -1;
}

/** The squares of the grid that a box touches, both ends included. Levels share squares in fours. */
typedef struct Squares {
  UcCell low, high;
} Squares;

static inline Squares squares_of(const UcOccupancy *occupancy, UcBox box) {
  int shift = occupancy->shift;
  return (Squares){{box.x >> shift, box.y >> shift, box.z >> 2},
                   {(box.x + box.w - 1) >> shift, (box.y + box.h - 1) >> shift, (box.z + box.levels - 1) >> 2}};
}

static inline int *bucket_head(const UcOccupancy *occupancy, int x, int y, int z) {
  uint32_t hash = (uint32_t)x * 0x9e3779b1U + (uint32_t)y * 0x6a09e667U + (uint32_t)z * 0xc2b2ae3dU;
  return &occupancy->heads[(hash >> 8) & (uint32_t)occupancy->mask];
}

#define FOR_EACH_SQUARE(squares)                                                                                       \
  for (int z = (squares).low.z; z <= (squares).high.z; z++)                                                            \
    for (int y = (squares).low.y; y <= (squares).high.y; y++)                                                          \
      for (int x = (squares).low.x; x <= (squares).high.x; x++)

/** Tiny rooms among huge ones can make the chains of a square long. */
static void charge_for_walk(const UcOccupancy *occupancy, Squares squares) {
  enum { SQUARE_WORK = 6, OCCUPANT_WORK = 7 };
  FOR_EACH_SQUARE(squares) {
    int64_t work = SQUARE_WORK;
    for (int i = *bucket_head(occupancy, x, y, z); i >= 0; i = occupancy->occupants.items[i].next)
      work += OCCUPANT_WORK;
    uc_charge(occupancy->payer, work);
  }
}

static inline bool is_occupant(const UcOccupant *occupant, UcBox box, int owner) {
  return occupant->owner == owner && uc_cell_equal(uc_box_origin(occupant->box), uc_box_origin(box));
}

void uc_occupancy_add(UcOccupancy *occupancy, UcBox box, int owner) {
  Squares squares = squares_of(occupancy, box);
  if (occupancy->payer) charge_for_walk(occupancy, squares);
  FOR_EACH_SQUARE(squares) {
    int *head = bucket_head(occupancy, x, y, z);
    // Two of its squares may share a chain, and once in each chain is enough.
    if (*head >= 0 && is_occupant(&occupancy->occupants.items[*head], box, owner)) {
      continue;
    }
    int index = occupancy->spare;
    if (index >= 0) {
      occupancy->spare = occupancy->occupants.items[index].next;
    } else {
      UC_RESERVE(occupancy->arena, occupancy->occupants, occupancy->occupants.count + 1);
      index = occupancy->occupants.count++;
    }
    occupancy->occupants.items[index] = (UcOccupant){box, owner, *head};
    *head = index;
  }
}

void uc_occupancy_remove(UcOccupancy *occupancy, UcBox box, int owner) {
  UcOccupant *occupants = occupancy->occupants.items;
  Squares squares = squares_of(occupancy, box);
  if (occupancy->payer) charge_for_walk(occupancy, squares);
  FOR_EACH_SQUARE(squares) {
    int *link = bucket_head(occupancy, x, y, z);
    while (*link >= 0 && !is_occupant(&occupants[*link], box, owner)) {
      link = &occupants[*link].next;
    }
    int index = *link;
    if (index >= 0) {
      *link = occupants[index].next;
      occupants[index].next = occupancy->spare;
      occupancy->spare = index;
    }
  }
}

int uc_occupancy_hit(const UcOccupancy *occupancy, UcBox box) {
  const UcOccupant *occupants = occupancy->occupants.items;
  Squares squares = squares_of(occupancy, box);
  if (occupancy->payer) charge_for_walk(occupancy, squares);
  FOR_EACH_SQUARE(squares) {
    for (int i = *bucket_head(occupancy, x, y, z); i >= 0; i = occupants[i].next) {
      if (uc_boxes_overlap(occupants[i].box, box)) {
        return occupants[i].owner;
      }
    }
  }
  return -1;
}

void uc_occupancy_collect(const UcOccupancy *occupancy, UcBox area, UcOccupants *found) {
  const UcOccupant *occupants = occupancy->occupants.items;
  Squares squares = squares_of(occupancy, area);
  if (occupancy->payer) charge_for_walk(occupancy, squares);
  FOR_EACH_SQUARE(squares) {
    for (int i = *bucket_head(occupancy, x, y, z); i >= 0; i = occupants[i].next) {
      UcBox box = occupants[i].box;
      // A box is reported from the square where its overlap with the area begins.
      if (uc_boxes_overlap(box, area) && uc_max(box.x, area.x) >> occupancy->shift == x &&
          uc_max(box.y, area.y) >> occupancy->shift == y && uc_max(box.z, area.z) >> 2 == z) {
        UC_PUSH(occupancy->arena, *found, occupants[i]);
      }
    }
  }
}

void uc_occupancy_add_variant(UcOccupancy *occupancy, const UcVariant *variant, UcCell origin, int owner) {
  for (int i = 0; i < variant->boxes.count; i++) {
    uc_occupancy_add(occupancy, uc_box_moved(variant->boxes.items[i], origin), owner);
  }
}

void uc_occupancy_remove_variant(UcOccupancy *occupancy, const UcVariant *variant, UcCell origin, int owner) {
  for (int i = 0; i < variant->boxes.count; i++) {
    uc_occupancy_remove(occupancy, uc_box_moved(variant->boxes.items[i], origin), owner);
  }
}

int uc_occupancy_hit_variant(const UcOccupancy *occupancy, const UcVariant *variant, UcCell origin) {
  int owner = -1;
  for (int i = 0; i < variant->boxes.count && owner < 0; i++) {
    owner = uc_occupancy_hit(occupancy, uc_box_moved(variant->boxes.items[i], origin));
  }
  return owner;
}
