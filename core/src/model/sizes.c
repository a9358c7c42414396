#include "model/sizes.h"

#include "base/allowance.h"

typedef struct SizeList {
  UcCell items[UC_LISTED_SIZES];
  int count;
} SizeList;

/** Keeps the list in order of area. False if it is full and lacks the size. */
static bool add_size(SizeList *list, UcCell size) {
  for (int i = 0; i < list->count; i++) {
    if (uc_cell_equal(list->items[i], size)) return true;
  }
  if (list->count == UC_LISTED_SIZES) return false;
  int at = list->count++;
  for (; at && list->items[at - 1].x * list->items[at - 1].y < size.x * size.y; at--) {
    list->items[at] = list->items[at - 1];
  }
  list->items[at] = size;
  return true;
}

/** The sizes that fit when the template is turned so, as the cells of a box. It may be empty. */
static UcBox fitting_sizes(const UcMaking *making, int turn, UcCell bounds) {
  UcCell least = making->least, most = making->most;
  UcBox sizes = {turn ? least.y : least.x, turn ? least.x : least.y, least.z, 0, 0, 1};
  sizes.w = uc_max(0, uc_min(turn ? most.y : most.x, bounds.x) - sizes.x + 1);
  sizes.h = uc_max(0, uc_min(turn ? most.x : most.y, bounds.y) - sizes.y + 1);
  return sizes;
}

static UcCell nth_size(UcBox sizes, int nth) {
  return (UcCell){sizes.x + nth % sizes.w, sizes.y + nth / sizes.w, sizes.z};
}

static SizeList draw_sizes(const UcBox *ranges, int count, UcForm form, UcRandom *random) {
  SizeList list = {0};
  for (int i = 0; i < count; i++) {
    UcBox sizes = ranges[i];
    add_size(&list, uc_box_origin(sizes));
    // A round room or a cave that is one cell smaller may have more places for doors.
    for (int less = 0; less < (form == UC_FORM_BOX ? 1 : 4); less++) {
      add_size(&list, nth_size(sizes, uc_max(0, sizes.h - 1 - less / 2) * sizes.w + uc_max(0, sizes.w - 1 - less % 2)));
    }
  }
  for (int tries = 0; list.count < UC_LISTED_SIZES && tries < 4 * UC_LISTED_SIZES; tries++) {
    UcBox sizes = ranges[uc_random_below(random, count)];
    add_size(&list, nth_size(sizes, uc_random_below(random, sizes.w * sizes.h)));
  }
  return list;
}

static SizeList choose_sizes(const UcTemplate *source, UcCell bounds, UcRandom *random) {
  UcBox ranges[2];
  SizeList list = {0};
  int count = 0;
  bool whole = true;
  for (int turn = 0; turn <= source->rotate; turn++) {
    UcBox sizes = fitting_sizes(source->making, turn, bounds);
    if (sizes.w && sizes.h) ranges[count++] = sizes;
    for (int i = 0; whole && i < sizes.w * sizes.h; i++) whole = add_size(&list, nth_size(sizes, i));
  }
  // With this one, it is the plan that says that none fits.
  if (!count) add_size(&list, source->making->least);
  return whole ? list : draw_sizes(ranges, count, source->making->form, random);
}

int uc_size_count(const UcTemplate *source) {
  UcCell least = source->making->least, most = source->making->most;
  return (most.x - least.x + 1) * (most.y - least.y + 1) * (1 + source->rotate);
}

void uc_list_sizes(UcArena *arena, UcTemplate *source, UcCell bounds, UcRandom *random) {
  const UcMaking *making = source->making;
  SizeList sizes = choose_sizes(source, bounds, random);
  uc_charge(arena->context, 1000 * (int64_t)sizes.count);
  source->variants = UC_NEW(arena, UcVariant, UC_MOST_VARIANTS);
  source->size = making->least;
  int count = 0;
  for (int i = 0; i < sizes.count; i++) {
    UcCell size = sizes.items[i];
    int turn = uc_turn_for_size(source, size, ~0U);
    UcVariant variant =
        uc_made_variant(arena, source, turn, uc_form_cells(arena, making->form, size), uc_is_cave(source));
    if (i && !variant.runs.count) continue;
    source->size = (UcCell){uc_max(source->size.x, size.x), uc_max(source->size.y, size.y), size.z};
    source->turns[count] = source->twins[count] = (uint8_t)count;
    source->variants[count++] = variant;
  }
  source->variant_count = source->turn_count = count;
  source->boxes = uc_form_cells(arena, making->form, making->least);
  source->cell_count = 0;
  for (int i = 0; i < source->boxes.count; i++) source->cell_count += (int)uc_box_volume(source->boxes.items[i]);
}

int uc_draw_size(unsigned turns, int squeeze, UcRandom *random) {
  int choices[UC_MOST_VARIANTS] = {0}, count = 0, last = 0;
  for (int turn = 0; turns >> turn; turn++) {
    if (turns >> turn & 1) choices[count++] = turn;
  }
  for (int i = 0; i <= squeeze && last < count - 1; i++) last = uc_max(last, uc_random_below(random, count));
  return choices[last];
}
