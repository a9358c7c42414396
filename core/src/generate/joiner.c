#include "generate/joiner.h"

#include "base/allowance.h"
#include "generate/grow/joins.h"
#include "generate/siting/clearance.h"
#include "generate/siting/entrance.h"
#include "model/corridor.h"

enum { MOST_BENDS_TRIED = 2, FARTHEST_NEIGHBOUR = 64, POSITIONS_TRIED = 3 };

struct UcJoiner {
  UcContext *context;
  const UcRecipe *recipe;
  const UcPlacedRoom *rooms;
  int room_count;
  UcOccupancy cells; // rooms own theirs by their numbers, and corridors by the room count
  UcOccupancy faces; // of the doors in use
  UcOffLimits off_limits;
  UcBox extent;
  // The layout's rules; for blocks, which have none, what the dungeon's own corridors show.
  UcRange lengths;
  int bends, block_width;
};

/** Each side has levels of its own. */
static UcBox face_of(const UcDoor *door, int margin) {
  UcBox face = uc_door_strip(uc_cell_along(door->at, door->side, -margin), door->side, door->width + 2 * margin, 0, 0);
  face.z = face.z * UC_SIDES + (int)door->side;
  return face;
}

static UcBox bounds_of(const UcJoiner *joiner, int room) {
  UcBoxes shape = uc_room_shape(joiner->recipe, &joiner->rooms[room]);
  return uc_box_moved(uc_boxes_bounds(shape.items, shape.count), joiner->rooms[room].origin);
}

void uc_claim_passage(UcJoiner *joiner, const UcLink *link) {
  for (int end = 0; end < 2; end++) uc_occupancy_add(&joiner->faces, face_of(&link->doors[end], 0), 0);
  for (int i = 0; i < link->corridor.count; i++) {
    uc_occupancy_add(&joiner->cells, link->corridor.items[i], joiner->room_count);
    joiner->extent = uc_box_union(joiner->extent, link->corridor.items[i]);
  }
}

void uc_release_passage(UcJoiner *joiner, const UcLink *link) {
  for (int end = 0; end < 2; end++) uc_occupancy_remove(&joiner->faces, face_of(&link->doors[end], 0), 0);
  for (int i = 0; i < link->corridor.count; i++)
    uc_occupancy_remove(&joiner->cells, link->corridor.items[i], joiner->room_count);
}

static void follow_blocks(UcJoiner *joiner, const UcLinks *links) {
  joiner->lengths = (UcRange){1, 1};
  joiner->bends = 0;
  for (int i = 0; i < links->count; i++) {
    const UcDoor *doors = links->items[i].doors;
    UcCell span = uc_cell_sub(doors[1].at, doors[0].at);
    joiner->lengths.max = uc_max(joiner->lengths.max, uc_abs(span.x) + uc_abs(span.y) - 1);
    joiner->block_width = doors[0].width;
  }
}

UcJoiner *uc_joiner(UcContext *context, const UcRecipe *recipe, const UcSkeleton *skeleton) {
  UcJoiner *joiner = UC_NEW(&context->scratch, UcJoiner, 1);
  *joiner = (UcJoiner){context,
                       recipe,
                       skeleton->rooms.items,
                       skeleton->rooms.count,
                       .lengths = recipe->layout.corridor,
                       .bends = recipe->layout.clearance ? 0 : uc_min(recipe->layout.bends, MOST_BENDS_TRIED),
                       .block_width = 1};
  if (joiner->rooms[0].template_index < 0) follow_blocks(joiner, &skeleton->links);
  int64_t sides = 0, boxes = skeleton->links.count;
  for (int room = 0; room < joiner->room_count; room++) {
    UcBox bounds = bounds_of(joiner, room);
    sides += uc_max(bounds.w, bounds.h);
    boxes += uc_room_shape(recipe, &joiner->rooms[room]).count;
    joiner->extent = uc_box_union(joiner->extent, bounds);
  }
  int side = (int)(sides / uc_max(1, joiner->room_count));
  joiner->cells = uc_occupancy_create(&context->scratch, (int)boxes, side);
  joiner->off_limits = uc_off_limits_create(&context->scratch, recipe);
  joiner->faces = uc_occupancy_create(&context->scratch, 2 * skeleton->links.count, side);
  for (int room = 0; room < joiner->room_count; room++) {
    UcBoxes shape = uc_room_shape(recipe, &joiner->rooms[room]);
    for (int i = 0; i < shape.count; i++)
      uc_occupancy_add(&joiner->cells, uc_box_moved(shape.items[i], joiner->rooms[room].origin), room);
  }
  if (skeleton->entrance.width) {
    joiner->off_limits.entrance_line = uc_entrance_line(&recipe->layout, &skeleton->entrance);
    uc_occupancy_add(&joiner->faces, face_of(&skeleton->entrance, 0), 0);
  }
  for (int i = 0; i < skeleton->links.count; i++) uc_claim_passage(joiner, &skeleton->links.items[i]);
  return joiner;
}

UcRoomPairs uc_nearby_rooms(const UcJoiner *joiner) {
  UcArena *arena = &joiner->context->scratch;
  int reach = uc_min(joiner->lengths.max, FARTHEST_NEIGHBOUR) + 1, levels = joiner->extent.levels > 1 ? reach : 0;
  int *listed_with = uc_new_ints(arena, joiner->room_count, -1);
  UcRoomPairs pairs = {0};
  UcOccupants found = {0};
  for (int room = 0; room < joiner->room_count; room++) {
    UcBox bounds = bounds_of(joiner, room), area = uc_box_grown(bounds, reach);
    area.z = uc_max(bounds.z - levels, joiner->extent.z);
    area.levels = uc_min(bounds.z + bounds.levels + levels, joiner->extent.z + joiner->extent.levels) - area.z;
    found.count = 0;
    uc_occupancy_collect(&joiner->cells, area, &found);
    for (int i = 0; i < found.count; i++) {
      int other = found.items[i].owner;
      if (other <= room || other == joiner->room_count || listed_with[other] == room) continue;
      listed_with[other] = room;
      UC_PUSH(arena, pairs, (UcRoomPair){room, other});
    }
  }
  return pairs;
}

// ---- Corridors

static int along_side(UcCell cell, UcSide side) {
  UcCell step = uc_side_steps[side];
  return cell.x * step.x + cell.y * step.y + cell.z * step.z;
}

/** A straight corridor may come near its own two rooms, but only with its ends. */
static bool keeps_clearance(const UcJoiner *joiner, const UcLink *link, UcBox box) {
  int clearance = joiner->recipe->layout.clearance;
  UcSide side = link->doors[0].side;
  UcBox area = uc_box_grown(box, clearance), flanks = area;
  if (side == UC_EAST || side == UC_WEST) flanks = (UcBox){box.x, area.y, box.z, box.w, area.h, box.levels};
  if (side == UC_NORTH || side == UC_SOUTH) flanks = (UcBox){area.x, box.y, box.z, area.w, box.h, box.levels};
  if (uc_occupancy_hit(&joiner->cells, flanks) >= 0) return false;
  UcOccupants near = {0};
  if (clearance) uc_occupancy_collect(&joiner->cells, area, &near);
  for (int i = 0; i < near.count; i++) {
    if (near.items[i].owner != link->a && near.items[i].owner != link->b) return false;
  }
  return true;
}

static bool try_legs(const UcJoiner *joiner, UcLink *link, UcLegs legs) {
  const UcDoor *door = &link->doors[0];
  int width = door->side < UC_UP ? door->width : 1, length = -width;
  uc_charge(joiner->context, 40);
  for (int i = 0; i < legs.count; i++) {
    if (legs.steps[i] < width) return false;
    length += legs.steps[i];
  }
  if (length > joiner->lengths.max || (door->side < UC_UP && length < joiner->lengths.min)) return false;
  UcBox boxes[MOST_BENDS_TRIED + 1], extent = joiner->extent;
  int count = uc_sweep_legs(door, &legs, boxes);
  for (int i = 0; i < count; i++) {
    if (uc_is_off_limits(&joiner->off_limits, boxes[i]) || !keeps_clearance(joiner, link, boxes[i]) ||
        (i == 2 && uc_boxes_overlap(boxes[0], boxes[2])))
      return false;
    extent = uc_box_union(extent, boxes[i]);
  }
  if (!uc_within_bounds(extent, joiner->recipe->layout.bounds)) return false;
  link->corridor = (UcBoxes){count ? UC_COPY(&joiner->context->keep, boxes, count) : NULL, count, count};
  return true;
}

/** Between the doors that the link has now. */
static bool try_corridor(const UcJoiner *joiner, UcLink *link, int bends) {
  UcSide out = link->doors[0].side, in = uc_opposite(link->doors[1].side);
  UcCell span = uc_cell_sub(uc_square_inside(&link->doors[1]), uc_square_inside(&link->doors[0]));
  int ahead = along_side(span, out);
  if (!bends) {
    return uc_cell_equal(span, uc_cell_step((UcCell){0}, out, ahead)) &&
           try_legs(joiner, link, (UcLegs){1, {out}, {ahead}});
  }
  if (span.z) return false;
  if (bends == 1) return try_legs(joiner, link, (UcLegs){2, {out, in}, {ahead, along_side(span, in)}});
  UcSide across = (UcSide)((out + 1) % UC_WALL_SIDES);
  across = along_side(span, across) < 0 ? uc_opposite(across) : across;
  int aside = along_side(span, across), farthest = uc_min(joiner->lengths.max - aside, FARTHEST_NEIGHBOUR);
  for (int first = link->doors[0].width; first <= farthest; first++) {
    if (try_legs(joiner, link,
                 (UcLegs){3, {out, across, in}, {first, aside, in == out ? ahead - first : first - ahead}}))
      return true;
  }
  return false;
}

// ---- Doors

/** A block has one box, and takes a door anywhere on it. `walls` has room for its four runs. */
static UcDoorRuns runs_of(const UcJoiner *joiner, int index, UcDoorRun *walls) {
  const UcPlacedRoom *room = &joiner->rooms[index];
  if (room->template_index >= 0) return uc_room_variant(joiner->recipe, room)->runs;
  UcBox box = room->shape.items[0];
  for (UcSide side = UC_NORTH; side <= UC_WEST; side++) {
    UcCell first = {box.x + (side == UC_EAST ? box.w - 1 : 0), box.y + (side == UC_SOUTH ? box.h - 1 : 0), box.z};
    int length = side == UC_EAST || side == UC_WEST ? box.h : box.w;
    walls[side] = (UcDoorRun){first, side, length - joiner->block_width + 1, joiner->block_width, .socket = -1};
  }
  return (UcDoorRuns){walls, UC_WALL_SIDES, UC_WALL_SIDES};
}

/** False if the door is in use, or would be a free door with no wall between it and the next. */
static bool try_door_at(const UcJoiner *joiner, UcLink *link, int end, const UcDoorRun *run, int position) {
  UcDoor *door = &link->doors[end];
  *door = uc_run_door(run, position, joiner->rooms[end ? link->b : link->a].origin);
  return uc_occupancy_hit(&joiner->faces, face_of(door, run->socket < 0)) < 0;
}

/** Tries the positions at which two runs face each other, from the middle on. */
static bool try_straight(const UcJoiner *joiner, UcLink *link, const UcDoorRun *from, const UcDoorRun *to) {
  UcCell apart = uc_cell_sub(uc_cell_add(joiner->rooms[link->b].origin, to->first),
                             uc_cell_add(joiner->rooms[link->a].origin, from->first));
  int shift = from->side >= UC_UP ? 0 : from->side == UC_EAST || from->side == UC_WEST ? apart.y : apart.x;
  int first = uc_max(0, shift), shared = uc_min(from->count, shift + to->count) - first;
  for (int i = 0; i < shared; i++) {
    int position = first + (shared / 2 + i) % shared;
    if (try_door_at(joiner, link, 0, from, position) && try_door_at(joiner, link, 1, to, position - shift) &&
        try_corridor(joiner, link, 0))
      return true;
  }
  return false;
}

/** The middle of a run, and then its ends. */
static int trial_position(const UcDoorRun *run, int trial) {
  return !trial ? run->count / 2 : trial == 1 ? 0 : run->count - 1;
}

static bool try_runs(const UcJoiner *joiner, UcLink *link, const UcDoorRun *from, const UcDoorRun *to, int bends) {
  uc_charge(joiner->context, 10);
  if (from->kind != to->kind || !uc_run_suits(from, link, 0) || !uc_run_suits(to, link, 1)) return false;
  if (!bends) return to->side == uc_opposite(from->side) && try_straight(joiner, link, from, to);
  if (from->side >= UC_UP || to->side >= UC_UP || (int)(from->side + to->side) % 2 != bends % 2) return false;
  for (int i = 0; i < uc_min(from->count, POSITIONS_TRIED); i++) {
    if (!try_door_at(joiner, link, 0, from, trial_position(from, i))) continue;
    for (int k = 0; k < uc_min(to->count, POSITIONS_TRIED); k++) {
      if (try_door_at(joiner, link, 1, to, trial_position(to, k)) && try_corridor(joiner, link, bends)) return true;
    }
  }
  return false;
}

static UcFootprint joined_footprint(const UcJoiner *joiner, int room) {
  return (UcFootprint){uc_room_shape(joiner->recipe, &joiner->rooms[room]), joiner->rooms[room].origin};
}

bool uc_find_passage(const UcJoiner *joiner, UcLink *link) {
  int a = joiner->rooms[link->a].template_index, b = joiner->rooms[link->b].template_index;
  if (a >= 0 && b >= 0 && !uc_templates_may_join(joiner->recipe, a, b)) return false;
  UcDoorRun walls[2][UC_WALL_SIDES];
  UcDoorRuns from = runs_of(joiner, link->a, walls[0]), to = runs_of(joiner, link->b, walls[1]);
  // Rooms that share a wall get no corridor around the corner.
  bool touch = uc_footprints_touch(joined_footprint(joiner, link->a), joined_footprint(joiner, link->b));
  for (int bends = 0; bends <= (touch ? 0 : joiner->bends); bends++) {
    for (int i = 0; i < from.count; i++) {
      for (int k = 0; k < to.count; k++) {
        if (try_runs(joiner, link, &from.items[i], &to.items[k], bends)) return true;
      }
    }
  }
  return false;
}
