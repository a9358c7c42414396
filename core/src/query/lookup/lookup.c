#include "query/lookup/lookup.h"

#include "base/context.h"
#include "base/limits.h"
#include "model/occupancy.h"
#include <math.h>

struct UcLookup {
  UcArena memory;
  UcOccupancy occupancy; // a box's owner is its room, or `room_count` plus its link
  int room_count;
  UcBox *doorways; // by link; of width 0 where there is none
};

typedef struct Measure {
  int boxes;
  int64_t sides;
  int longest;
} Measure;

static void measure_boxes(Measure *total, const UcBoxes *boxes) {
  for (int i = 0; i < boxes->count; i++) {
    total->boxes++;
    total->sides += boxes->items[i].w + boxes->items[i].h;
    total->longest = uc_max(total->longest, uc_max(boxes->items[i].w, boxes->items[i].h));
  }
}

static const UcBoxes *boxes_of(const UcDungeon *dungeon, int owner) {
  int link = owner - dungeon->rooms.count;
  return link < 0 ? &dungeon->rooms.items[owner].boxes : &dungeon->links.items[link].corridor;
}

UcLookup *uc_lookup_in(UcArena *arena, const UcDungeon *dungeon) {
  int owners = dungeon->rooms.count + dungeon->links.count;
  Measure total = {0};
  for (int owner = 0; owner < owners; owner++) measure_boxes(&total, boxes_of(dungeon, owner));
  // One huge box among tiny ones must not cover thousands of squares.
  int side = uc_max((int)(total.sides / (2 * total.boxes + 1)), total.longest / 16 + 1);

  UcLookup *lookup = UC_NEW(arena, UcLookup, 1);
  lookup->room_count = dungeon->rooms.count;
  lookup->occupancy = uc_occupancy_create(arena, total.boxes, side);
  for (int owner = 0; owner < owners; owner++) {
    const UcBoxes *boxes = boxes_of(dungeon, owner);
    for (int i = 0; i < boxes->count; i++) uc_occupancy_add(&lookup->occupancy, boxes->items[i], owner);
  }
  lookup->doorways = UC_NEW(arena, UcBox, dungeon->links.count);
  for (int i = 0; i < dungeon->links.count; i++) {
    const UcLink *link = &dungeon->links.items[i];
    if (link->has_doorway)
      lookup->doorways[i] = uc_door_strip(link->doorway, link->doorway_side, link->doors[0].width, 0, 0);
  }
  return lookup;
}

static void *create_lookup(UcContext *context, void *dungeon) {
  UcLookup *lookup = uc_lookup_in(&context->keep, dungeon);
  lookup->memory = uc_arena_detach(&context->keep);
  return lookup;
}

UcLookup *uc_lookup_create(const UcDungeon *dungeon, UcError **error) {
  return uc_call(&dungeon->memory.allocator, error, create_lookup, (void *)dungeon);
}

void uc_lookup_destroy(UcLookup *lookup) {
  if (lookup) uc_arena_free(lookup->memory);
}

static bool is_on_grid(double coordinate) {
  return coordinate >= -2 * UC_MAX_COORDINATE && coordinate <= 2 * UC_MAX_COORDINATE;
}

UcCellContent uc_lookup_cell(const UcLookup *lookup, const int cell[3]) {
  bool on_grid = is_on_grid(cell[0]) && is_on_grid(cell[1]) && is_on_grid(cell[2]);
  UcCell at = {cell[0], cell[1], cell[2]};
  int owner = on_grid ? uc_occupancy_hit(&lookup->occupancy, uc_box_at(at, (UcCell){1, 1, 1})) : -1;
  int link = owner - lookup->room_count;
  if (link < 0) return (UcCellContent){owner < 0 ? UC_CELL_EMPTY : UC_CELL_ROOM, owner, -1};
  return (UcCellContent){uc_box_contains(lookup->doorways[link], at) ? UC_CELL_DOORWAY : UC_CELL_CORRIDOR, -1, link};
}

UcWorld uc_default_world(void) {
  return (UcWorld){.cell_size = {1, 1, 1}};
}

void uc_cell_to_world(const UcWorld *world, const int cell[3], double position[3]) {
  for (int axis = 0; axis < 3; axis++) {
    position[axis] = world->origin[axis] + (cell[axis] + (axis < 2 ? 0.5 : 0)) * world->cell_size[axis];
  }
}

bool uc_world_to_cell(const UcWorld *world, const double position[3], int cell[3]) {
  // Rounding must not sink what stands exactly on a floor to the level below.
  const double floor_tolerance = 1e-6;
  for (int axis = 0; axis < 3; axis++) {
    double size = world->cell_size[axis];
    if (size == 0 || !isfinite(size)) return false;
    double exact = (position[axis] - world->origin[axis]) / size + (axis < 2 ? 0 : floor_tolerance);
    if (!is_on_grid(exact)) return false;
    cell[axis] = (int)exact - (exact < (int)exact);
  }
  return true;
}
