#include "config/painted.h"

#include "base/allowance.h"
#include "base/limits.h"
#include <string.h>

const UcFloor *uc_read_floor(UcContext *context, UcArena *arena, const UcJson *art) {
  static const char signs[] = {[UC_OFF_ROOM] = ' ', [UC_IN_WALL] = '#', [UC_IN_POCKET] = '.', '\0'};
  int faults = uc_fault_count(context);
  const UcJson *rows = uc_required(context, art, "walls");
  UcFloor *floor = UC_NEW(arena, UcFloor, 1);
  floor->size = (UcCell){0, uc_read_array(context, rows), 1};
  for (int y = 0; y < floor->size.y; y++) {
    const char *row = uc_read_string(context, &rows->items[y], "");
    floor->size.x = uc_max(floor->size.x, (int)strlen(row));
    if (row[strspn(row, signs)]) uc_fault(context, &rows->items[y], "A row of \"walls\" has only '#', '.' and spaces.");
  }
  if (uc_max(floor->size.x, floor->size.y) > UC_MAX_TEMPLATE_SIDE) {
    uc_fail(context, UC_LIMIT, rows, "\"walls\" is past the limit of %d cells along a side.", UC_MAX_TEMPLATE_SIDE);
  }
  if (!rows || uc_fault_count(context) > faults || uc_fault_count(context) >= UC_MAX_FAULTS) return NULL;
  uc_charge(context, 100 * (int64_t)floor->size.x * floor->size.y);
  floor->cells = UC_NEW(arena, uint8_t, floor->size.x * floor->size.y);
  for (int y = 0; y < floor->size.y; y++) {
    const char *row = rows->items[y].string;
    for (int x = 0; row[x]; x++) floor->cells[y * floor->size.x + x] = (uint8_t)(strchr(signs, row[x]) - signs);
  }
  uc_settle_floor(&context->scratch, floor);
  if (!floor->widest.w) uc_fault(context, rows, "\"walls\" leaves no floor. Mark the cells to walk on with '.'.");
  return floor->widest.w ? floor : NULL;
}

static bool floor_covers_room(const UcFloor *floor, const UcTemplate *room) {
  int count = 0;
  for (int i = 0; i < floor->size.x * floor->size.y; i++) count += floor->cells[i] != UC_OFF_ROOM;
  for (int i = 0; i < room->boxes.count; i++) {
    UcBox box = room->boxes.items[i];
    for (int j = 0; j < box.w * box.h; j++) {
      if (!uc_footing(floor, (UcCell){box.x + j % box.w, box.y + j / box.w, 0})) return false;
    }
  }
  return count == room->cell_count && uc_cell_equal(floor->size, room->size);
}

/** The thickest wall that the door at a position of the run is cut through, or -1 if it can't be cut. */
static int door_depth(UcContext *context, const UcFloor *floor, const UcDoorRun *run, int position) {
  uc_charge(context, 4 * (int64_t)run->width * (floor->size.x + floor->size.y));
  int most = 0;
  for (int i = 0; i < run->width; i++) {
    int depth = uc_wall_depth(floor, uc_cell_along(run->first, run->side, position + i), run->side);
    if (depth < 0) return -1;
    most = uc_max(most, depth);
  }
  // A cut along the outline would open the room's side.
  for (int i = 0; i < 2 * most; i++) {
    UcCell flank = uc_cell_along(run->first, run->side, position + (i % 2 ? run->width : -1));
    if (uc_footing(floor, uc_cell_step(flank, run->side, -(i / 2))) == UC_OFF_ROOM) return -1;
  }
  return most;
}

/** Where the wall is thicker than elsewhere, something stands against it. */
static void keep_thinnest(UcContext *context, const UcFloor *floor, const UcDoorRun *run, UcDoorRuns *kept) {
  int least = UC_NO_MAX, *depths = UC_NEW_RAW(&context->scratch, int, run->count);
  for (int i = 0; i < run->count; i++) {
    depths[i] = door_depth(context, floor, run, i);
    if (depths[i] >= 0) least = uc_min(least, depths[i]);
  }
  for (int i = 0; i < run->count; i++) {
    if (depths[i] != least) continue;
    if (!i || depths[i - 1] != least) {
      UcDoorRun part = *run;
      part.first = uc_cell_along(run->first, run->side, i);
      part.count = 0;
      UC_PUSH(&context->scratch, *kept, part);
    }
    kept->items[kept->count - 1].count++;
  }
}

void uc_read_painted_room(UcContext *context, UcTemplate *room, const UcShape *shape, UcDoorRuns *runs) {
  const UcJson *art = uc_field(room->source, "art");
  const UcJson *doors = uc_field(room->source, "doors");
  for (int i = 0; !art && room->fixed_doors && i < doors->count; i++) {
    const UcJson *pieces = uc_field(&doors->items[i], "art");
    if (pieces) uc_fault(context, pieces, "A door can have \"art\" only if its template has.");
  }
  const UcFloor *floor = uc_read_object(context, art, NULL) ? uc_read_floor(context, &context->keep, art) : NULL;
  if (!floor) return;
  if (shape->corner.x || shape->corner.y || !floor_covers_room(floor, room)) {
    uc_fault(context, uc_field(art, "walls"),
             "\"walls\" must have '#' or '.' on just the room's cells, which start in the first row and column and "
             "have one level.");
    return;
  }
  room->floor = floor;
  UcDoorRuns kept = {0};
  for (int i = 0; i < runs->count; i++) {
    const UcDoorRun *run = &runs->items[i];
    if (!room->fixed_doors) {
      keep_thinnest(context, floor, run, &kept);
    } else if (door_depth(context, floor, run, 0) < 0) {
      uc_fault(context, &doors->items[run->socket],
               "This door of \"%s\" doesn't lead straight to the room's floor, the largest piece of '.' in \"walls\".",
               room->name);
    }
  }
  if (!room->fixed_doors) *runs = kept;
}

void uc_read_painted_layout(UcContext *context, UcRecipe *recipe) {
  const UcJson *art = uc_field(recipe->source, "art"), *bare = NULL;
  for (int i = 0; i < recipe->template_names.list.count; i++) {
    const UcJson *source = recipe->templates[i].source, *own = uc_field(source, "art");
    if (own && !art) uc_fault(context, own, "A painted template needs the config's \"art\", with tilesets and layers.");
    if (!own) bare = source;
  }
  if (!art) return;
  UcLayoutRules *layout = &recipe->layout;
  if (bare && !layout->corridor.min) {
    uc_fault(context, bare,
             "\"%s\" has no art, so its walls stand around it. Set \"layout.corridors.min\" to 1 or more.", bare->key);
  }
  if (layout->edits_corridor) layout->clearance = uc_max(layout->clearance, 1);
}
