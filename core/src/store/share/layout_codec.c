// Only the start's position is stored. A link's doors and corridor say where its rooms stand from each other.
#include "store/share/packing.h"

#include "base/limits.h"

enum { POOL_MODELS = 8, MOST_BLOCK_CORRIDOR = 4 * UC_MAX_TEMPLATE_SIDE };

typedef struct Models {
  UcNumberModel entry[POOL_MODELS], turn, block, run[2], position, legs, length, side, origin;
} Models;

static void code_template(UcPacking *packing, Models *models, const UcRoom *given, UcPlacedRoom *room) {
  UcCoder *coder = packing->coder;
  const UcRecipe *recipe = packing->job->recipe;
  const UcPool *pool = &recipe->pools[room->pool];
  int entry =
      coder->reading ? 0 : uc_pool_entry_of(pool, uc_given_index(&recipe->template_names, given->template_name));
  entry = uc_code_index(coder, &models->entry[room->pool % POOL_MODELS], entry, pool->entries.count);
  room->template_index = pool->entries.items[entry].template_index;
  room->turn = uc_code_index(coder, &models->turn, given->rotation / 90 + given->mirrored * UC_MIRRORED, UC_TURNS);
  uc_coder_require(coder, uc_turn_allowed(&recipe->templates[room->template_index], room->turn),
                   "a room is turned in a way that its template forbids");
}

static void code_block(UcPacking *packing, Models *models, const UcRoom *given, UcPlacedRoom *room) {
  UcRange sizes = packing->job->recipe->cyclic->room_size;
  UcBox box = uc_boxes_bounds(given->boxes.items, given->boxes.count);
  room->template_index = -1;
  room->size.x = uc_code_int(packing->coder, &models->block, box.w, sizes.min, sizes.max);
  room->size.y = uc_code_int(packing->coder, &models->block, box.h, sizes.min, sizes.max);
  room->size.z = 1;
}

/** Where a room may have doors that face `facing`, or any way for UC_SIDES. A block's four walls go in `walls`. */
static UcDoorRuns runs_of(const UcRecipe *recipe, const UcPlacedRoom *room, int facing,
                          UcDoorRun walls[UC_WALL_SIDES]) {
  if (room->template_index >= 0) {
    const UcVariant *variant = &recipe->templates[room->template_index].variants[room->turn];
    const int *first = &variant->first_run[facing];
    return facing == UC_SIDES ? variant->runs : (UcDoorRuns){variant->runs.items + first[0], first[1] - first[0]};
  }
  int width = recipe->cyclic->corridor_width;
  for (UcSide side = UC_NORTH; side < UC_UP; side++) {
    UcCell first = {side == UC_EAST ? room->size.x - 1 : 0, side == UC_SOUTH ? room->size.y - 1 : 0, 0};
    walls[side] = (UcDoorRun){first, side, (side % 2 ? room->size.y : room->size.x) - width + 1, width, 0, -1};
  }
  return facing == UC_SIDES ? (UcDoorRuns){walls, UC_WALL_SIDES} : (UcDoorRuns){walls + facing, 1};
}

/** Where a door, given from its room's origin, lies on a run; -1 if it does not. */
static int position_on(const UcDoorRun *run, UcSide side, UcCell at) {
  bool lies_on = run->side == side && uc_box_contains(uc_door_strip(run->first, side, run->count, 0, 0), at);
  return lies_on ? at.x - run->first.x + at.y - run->first.y : -1;
}

/** One of a link's doors, from its own room's origin. It faces `side`, unless that is UC_SIDES. Gives its kind. */
static int code_door(UcPacking *packing, Models *models, int index, int end, int side) {
  UcLink *link = &packing->skeleton.links.items[index];
  int room = end ? link->b : link->a;
  UcDoorRun walls[UC_WALL_SIDES];
  UcDoorRuns runs = runs_of(packing->job->recipe, &packing->skeleton.rooms.items[room], side, walls);
  const UcDoor *given = &uc_given_link(packing, index)->doors[end];
  UcCell at = uc_cell_sub(given->at, uc_given_room(packing, room)->origin);
  int choice = 0;
  while (!packing->coder->reading && choice < runs.count && position_on(&runs.items[choice], given->side, at) < 0) {
    choice++;
  }
  const UcDoorRun *run = &runs.items[uc_code_index(packing->coder, &models->run[end], choice, runs.count)];
  int position = run->count == 1
                     ? 0
                     : uc_code_index(packing->coder, &models->position, position_on(run, given->side, at), run->count);
  link->doors[end] = uc_run_door(run, position, (UcCell){0});
  return run->kind;
}

// ---- Corridors. A square as wide as the doors is pushed out of one door, along straight legs, and into the other.

/** The row of cells at the front of the square whose lowest cell is `corner`, given as a door's `at` is. */
static UcCell front_row(UcCell corner, UcSide side, int width) {
  return side == UC_EAST || side == UC_SOUTH ? uc_cell_step(corner, side, width - 1) : corner;
}

static UcBox leg_box(UcCell corner, UcSide side, int width, int length) {
  return uc_door_strip(front_row(corner, side, width), side, width, 1, length);
}

static UcSide code_bend(UcPacking *packing, Models *models, UcSide heading, int width, int side) {
  side = uc_code_index(packing->coder, &models->side, side, width > 1 ? UC_WALL_SIDES : UC_SIDES);
  uc_coder_require(packing->coder, side != (int)uc_opposite(heading), "a corridor turns back on itself");
  return (UcSide)side;
}

/** The way in which the square must go to enter a leg; -1 if there is none. */
static int side_into(UcBox leg, UcCell corner, int width) {
  int side = UC_SIDES - 1;
  while (side >= 0 && !uc_boxes_overlap(leg, leg_box(corner, (UcSide)side, width, 1))) {
    side--;
  }
  return side;
}

/** Codes a link's doors and corridor, all from a's origin, and gives b's origin from a's. */
static UcCell code_passage(UcPacking *packing, Models *models, int index) {
  UcCoder *coder = packing->coder;
  const UcRecipe *recipe = packing->job->recipe;
  UcLink *link = &packing->skeleton.links.items[index];
  const UcLink *given = uc_given_link(packing, index);
  UcCell to_local = uc_cell_sub((UcCell){0}, uc_given_room(packing, link->a)->origin);
  bool blocks = uc_uses_blocks(recipe);
  int most_bends = blocks ? 0 : recipe->layout.bends;
  UcRange lengths = blocks ? (UcRange){0, MOST_BLOCK_CORRIDOR} : recipe->layout.corridor;

  int kind = code_door(packing, models, index, 0, UC_SIDES), width = link->doors[0].width;
  UcSide heading = link->doors[0].side;
  lengths.min = heading < UC_UP ? lengths.min : 0;
  UcCell corner = link->doors[0].at;
  corner = uc_cell_sub(corner, front_row((UcCell){0}, heading, width));
  int legs = uc_code_int(coder, &models->legs, given->corridor.count, 0, most_bends + 1), bends = 0, total = 0;
  for (int leg = 0, length = 0; leg <= legs; leg++) {
    UcBox box = leg < given->corridor.count ? uc_box_moved(given->corridor.items[leg], to_local) : (UcBox){0};
    if (length >= width && bends < most_bends) {
      int wanted = leg < legs ? side_into(box, corner, width) : (int)uc_opposite(given->doors[1].side);
      UcSide side = code_bend(packing, models, heading, width, wanted);
      bends += side != heading;
      heading = side;
    }
    if (leg < legs) {
      length = uc_code_int(coder, &models->length, (int)(uc_box_volume(box) / width), 1, lengths.max - total);
      UC_PUSH(&coder->context->keep, link->corridor, leg_box(corner, heading, width, length));
      corner = uc_cell_step(corner, heading, length);
      total += length;
    }
  }
  uc_coder_require(coder, total >= lengths.min, "a corridor is too short");
  uc_coder_require(coder, code_door(packing, models, index, 1, (int)uc_opposite(heading)) == kind,
                   "a link joins doors that do not match");
  return uc_cell_sub(uc_cell_step(front_row(corner, heading, width), heading, 1), link->doors[1].at);
}

// ---- Positions

static void place_rooms(UcPacking *packing, const UcCell *offsets) {
  UcArena *scratch = &packing->coder->context->scratch;
  UcSkeleton *skeleton = &packing->skeleton;
  UcAdjacency adjacency = uc_adjacency(scratch, skeleton->rooms.count, &skeleton->links);
  UcInts order;
  uc_depths(scratch, &adjacency, skeleton->start, &order);
  uc_coder_require(packing->coder, order.count == skeleton->rooms.count, "a room has no way to it");
  for (int i = 0; i < order.count; i++) {
    int room = order.items[i];
    UcCell here = skeleton->rooms.items[room].origin;
    uc_coder_require(packing->coder,
                     uc_max(uc_max(uc_abs(here.x), uc_abs(here.y)), uc_abs(here.z)) <= UC_MAX_COORDINATE / 2,
                     "a room lies too far out");
    for (int j = adjacency.first[room]; j < adjacency.first[room + 1]; j++) {
      int link = adjacency.links[j];
      UcCell there = (skeleton->links.items[link].a == room ? uc_cell_add : uc_cell_sub)(here, offsets[link]);
      UcPlacedRoom *other = &skeleton->rooms.items[adjacency.rooms[j]];
      uc_coder_require(packing->coder, !other->placed || uc_cell_equal(other->origin, there), "a loop does not close");
      other->placed = true;
      other->origin = there;
    }
  }
}

static void move_into_place(const UcSkeleton *skeleton, UcLink *link) {
  UcCell origin = skeleton->rooms.items[link->a].origin;
  link->doors[0].at = uc_cell_add(link->doors[0].at, origin);
  link->doors[1].at = uc_cell_add(link->doors[1].at, skeleton->rooms.items[link->b].origin);
  for (int i = 0; i < link->corridor.count; i++) {
    link->corridor.items[i] = uc_box_moved(link->corridor.items[i], origin);
  }
}

void uc_code_layout(UcPacking *packing) {
  UcCoder *coder = packing->coder;
  UcSkeleton *skeleton = &packing->skeleton;
  Models *models = UC_NEW(&coder->context->scratch, Models, 1);
  for (int i = 0; i < skeleton->rooms.count; i++) {
    UcPlacedRoom *room = &skeleton->rooms.items[i];
    (room->pool < 0 ? code_block : code_template)(packing, models, uc_given_room(packing, i), room);
  }
  UcCell *offsets = UC_NEW(&coder->context->scratch, UcCell, skeleton->links.count);
  for (int i = 0; i < skeleton->links.count; i++) {
    offsets[i] = code_passage(packing, models, i);
  }
  UcCell given = uc_given_room(packing, skeleton->start)->origin;
  UcPlacedRoom *start = &skeleton->rooms.items[skeleton->start];
  start->placed = true;
  start->origin.x = uc_code_offset(coder, &models->origin, given.x, UC_MAX_COORDINATE);
  start->origin.y = uc_code_offset(coder, &models->origin, given.y, UC_MAX_COORDINATE);
  start->origin.z = uc_code_offset(coder, &models->origin, given.z, UC_MAX_COORDINATE);
  place_rooms(packing, offsets);
  for (int i = 0; i < skeleton->links.count; i++) {
    move_into_place(skeleton, &skeleton->links.items[i]);
  }
}
