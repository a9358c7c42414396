#include "finish/domain/fields.h"

#include "finish/domain/owners.h"
#include <stdlib.h>

/** What a cell has in place of a zone. */
enum { INDOORS = -1, UNCLAIMED = -2 };

/** One layer, with a rim of one cell that counts as indoors, so that no step needs a bounds check. */
typedef struct Outdoors {
  UcArena *arena, *spare;
  const UcDungeon *dungeon;
  UcFillLayer *layer;
  UcBox box;
  int steps[UC_WALL_SIDES]; // along a row last, so that a stack follows rows, as memory does
  int *owners, *zones, *queue;
} Outdoors;

/** For each owner, the lowest room that open links join it to, or INDOORS. The last is for the start's entrance. */
static int *zones_by_owner(UcArena *arena, const UcDungeon *dungeon) {
  int *sets = UC_NEW_RAW(arena, int, dungeon->rooms.count);
  for (int i = 0; i < dungeon->rooms.count; i++) {
    sets[i] = i;
  }
  for (int i = 0; i < dungeon->links.count; i++) {
    const UcLink *link = &dungeon->links.items[i];
    if (link->kind == UC_OPEN) {
      uc_join_sets(sets, link->a, link->b);
    }
  }
  int *zones = UC_NEW_RAW(arena, int, uc_owner_count(dungeon) + 1);
  zones[uc_owner_count(dungeon)] = dungeon->entrance.width ? uc_set_of(sets, dungeon->start) : INDOORS;
  for (int owner = 0; owner < uc_owner_count(dungeon); owner++) {
    const UcLink *link = uc_owner_link(dungeon, owner);
    bool outdoors = link ? uc_is_road(dungeon, link) : dungeon->rooms.items[owner].open;
    zones[owner] = outdoors ? uc_set_of(sets, link ? link->a : owner) : INDOORS;
  }
  return zones;
}

/** Gives each cell its zone. False if no room or road is outdoors here. */
static bool spread_zones(Outdoors *level, const int *by_owner) {
  const UcFillLayer *layer = level->layer;
  const uint8_t *tile = layer->cells;
  int count = 0;
  bool several = false;
  for (int y = 1; y <= layer->box.h; y++) {
    for (int i = y * level->box.w + 1, end = i + layer->box.w; i < end; i++, tile++) {
      int owner = level->owners[i];
      if (owner == UC_NO_OWNER) {
        level->zones[i] = *tile && layer->palette.items[*tile - 1].kind == UC_FILLER ? UNCLAIMED : INDOORS;
      } else if (*tile) {
        UcCell cell = uc_index_cell(level->box, i);
        uc_fail(level->arena->context, UC_INVALID, NULL, "The fill covers a room or a corridor at [%d, %d, %d].",
                cell.x, cell.y, cell.z);
      } else if (by_owner[owner] != INDOORS) {
        level->zones[i] = by_owner[owner];
        level->queue[count++] = i;
        several |= by_owner[owner] != level->zones[level->queue[0]];
      }
    }
  }
  int *zones = level->zones, *queue = level->queue;
  // The ground before the entrance goes with the start, so that it is no way around a door.
  const UcDoor *entrance = &level->dungeon->entrance;
  for (int i = 0; count && i < entrance->width; i++) {
    UcCell outside = uc_cell_step(uc_cell_along(entrance->at, entrance->side, i), entrance->side, 1);
    int cell = uc_box_contains(level->box, outside) ? uc_cell_index(level->box, outside) : 0;
    if (zones[cell] != UNCLAIMED) continue;
    zones[queue[count++] = cell] = by_owner[uc_owner_count(level->dungeon)];
    several |= zones[cell] != zones[queue[0]];
  }
  // One zone takes all, with no need to measure walks.
  for (int i = 0, end = count && !several ? level->box.w * level->box.h : 0; i < end; i++) {
    zones[i] = zones[i] == UNCLAIMED ? zones[queue[0]] : zones[i];
  }
  for (int head = 0; several && head < count; head++) {
    int cell = queue[head];
    for (int side = 0; side < UC_WALL_SIDES; side++) {
      int next = cell + level->steps[side];
      if (zones[next] == UNCLAIMED) {
        zones[next] = zones[cell];
        queue[count++] = next;
      }
    }
  }
  return count > 0;
}

static bool is_room(const Outdoors *level, int cell) {
  return level->owners[cell] != UC_NO_OWNER && level->owners[cell] < level->dungeon->rooms.count;
}

static UcCrossing crossing_between(const Outdoors *level, int a, int b) {
  if (level->zones[a] == INDOORS || level->zones[b] == INDOORS || (is_room(level, a) && is_room(level, b))) {
    return UC_NOT_OUTDOORS;
  }
  return level->zones[a] == level->zones[b] ? UC_CROSSABLE : UC_FENCED;
}

/** Lengthens the fence `*last` if it ends just before the cell, and else starts another. */
static void add_fence(Outdoors *level, int cell, UcSide side, int *last) {
  UcFillLayer *layer = level->layer;
  UcCell at = uc_index_cell(level->box, cell);
  if (*last >= 0) {
    UcFence *fence = &layer->fences.items[*last];
    if (uc_cell_equal(uc_cell_along(fence->at, side, fence->width), at)) {
      fence->width++;
      return;
    }
  }
  *last = layer->fences.count;
  UC_PUSH(level->arena, layer->fences, (UcFence){at, side, 1});
}

static void mark_crossings(Outdoors *level) {
  UcFillLayer *layer = level->layer;
  uint8_t *out = layer->crossings = UC_NEW_RAW(level->arena, uint8_t, uc_box_volume(layer->box));
  int *last_in_column = uc_new_ints(level->spare, layer->box.w, -1);
  int last_in_row = -1;
  for (int y = 1; y <= layer->box.h; y++) {
    for (int x = 0, i = y * level->box.w + 1; x < layer->box.w; x++, i++) {
      // Most of a wide field is filler amid filler of its own zone.
      int zone = level->zones[i];
      if (zone == level->zones[i + 1] && zone == level->zones[i + level->box.w] && level->owners[i] == UC_NO_OWNER) {
        *out++ = zone == INDOORS ? UC_NOT_OUTDOORS : UC_CROSSABLE + 4 * UC_CROSSABLE;
        continue;
      }
      UcCrossing east = crossing_between(level, i, i + 1), south = crossing_between(level, i, i + level->box.w);
      *out++ = (uint8_t)(east + 4 * south);
      if (east == UC_FENCED) {
        add_fence(level, i, UC_EAST, &last_in_column[x]);
      }
      if (south == UC_FENCED) {
        add_fence(level, i, UC_SOUTH, &last_in_row);
      }
    }
  }
}

/** The rooms that one can walk into from a cell of filler or road. The cells walked over lose their zone. */
static UcInts walk_field(Outdoors *level, int first, int *last_met_from) {
  UcInts rooms = {0};
  int *zones = level->zones, *stack = level->queue;
  int zone = zones[first];
  zones[first] = INDOORS;
  stack[0] = first;
  for (int count = 1; count;) {
    int cell = stack[--count];
    for (int side = 0; side < UC_WALL_SIDES; side++) {
      int next = cell + level->steps[side];
      if (zones[next] != zone) continue;
      if (!is_room(level, next)) {
        zones[next] = INDOORS;
        stack[count++] = next;
      } else if (last_met_from[level->owners[next]] != first) {
        last_met_from[level->owners[next]] = first;
        UC_PUSH(level->spare, rooms, level->owners[next]);
      }
    }
  }
  return rooms;
}

static void list_fields(Outdoors *level, UcDomain *domain) {
  int *last_met_from = uc_new_ints(level->spare, level->dungeon->rooms.count, -1);
  for (int i = 0; i < level->box.w * level->box.h; i++) {
    if (level->zones[i] < 0 || is_room(level, i)) {
      continue;
    }
    UcInts rooms = walk_field(level, i, last_met_from);
    if (rooms.count > 1) {
      qsort(rooms.items, (size_t)rooms.count, sizeof *rooms.items, uc_compare_ints);
      UcInts kept = {UC_COPY(level->arena, rooms.items, rooms.count), rooms.count, rooms.count};
      UC_PUSH(level->arena, domain->fields, kept);
    }
  }
}

void uc_fence_fields(UcArena *arena, const UcDungeon *dungeon, UcDomain *domain) {
  if (!domain->fill.count) {
    return;
  }
  UcArena *spare = uc_spare_arena(arena);
  UcArenaMark start = uc_arena_mark(spare);
  const int *by_owner = zones_by_owner(spare, dungeon);
  UcArenaMark mark = uc_arena_mark(spare);
  for (int i = 0; i < domain->fill.count; i++) {
    UcBox box = uc_box_grown(domain->fill.items[i].box, 1);
    Outdoors level = {arena, spare, dungeon, &domain->fill.items[i], box, .steps = {-box.w, box.w, -1, 1}};
    level.owners = uc_owners_in(spare, dungeon, box);
    level.zones = uc_new_ints(spare, box.w * box.h, INDOORS);
    level.queue = UC_NEW_RAW(spare, int, uc_box_volume(box));
    bool has_open_ground = spread_zones(&level, by_owner);
    mark_crossings(&level);
    if (has_open_ground) {
      list_fields(&level, domain);
    }
    uc_arena_rewind(spare, mark);
  }
  uc_arena_rewind(spare, start);
}
