#include "store/share/passages.h"

#include "base/limits.h"

// ---- Doors

/** Where a door lies on a run; -1 if it does not. */
static int door_position_on_run(const UcDoorRun *run, const UcDoor *door) {
  bool lies_on = run->side == door->side && run->width == door->width &&
                 uc_box_contains(uc_door_strip(run->first, run->side, run->count, 0, 0), door->at);
  return lies_on ? door->at.x - run->first.x + door->at.y - run->first.y : -1;
}

UcDoor uc_code_door_on(UcPassageCodec *codec, UcDoorRuns runs, const UcDoor *given, int end) {
  UcCoder *coder = codec->packing->coder;
  int choice = 0;
  while (!coder->reading && choice < runs.count && door_position_on_run(&runs.items[choice], given) < 0) {
    choice++;
  }
  const UcDoorRun *run = &runs.items[uc_code_index(coder, &codec->run[end], choice, runs.count)];
  int position =
      run->count == 1 ? 0 : uc_code_index(coder, &codec->position, door_position_on_run(run, given), run->count);
  return uc_run_door(run, position, (UcCell){0});
}

/** A door of a room, from that room's origin. It faces `facing`, or any way for UC_SIDES. */
static UcDoor code_room_door(UcPassageCodec *codec, int at, UcDoor given, int end, int facing) {
  const UcPacking *packing = codec->packing;
  const UcPlacedRoom *room = &packing->skeleton.rooms.items[at];
  given.at = uc_cell_sub(given.at, uc_given_room(packing, at)->origin);
  if (room->shape.count) {
    return codec->code_shape_door(codec, room, &given, end, facing);
  }
  const UcVariant *variant = uc_room_variant(packing->recipe, room);
  const int *first = &variant->first_run[facing];
  UcDoorRuns runs = facing == UC_SIDES ? variant->runs : (UcDoorRuns){variant->runs.items + *first, first[1] - *first};
  return uc_code_door_on(codec, runs, &given, end);
}

static UcDoor code_door(UcPassageCodec *codec, int index, int end, int facing) {
  const UcLink *link = &codec->packing->skeleton.links.items[index];
  return code_room_door(codec, end ? link->b : link->a, uc_given_link(codec->packing, index)->doors[end], end, facing);
}

void uc_code_entrance(UcPassageCodec *codec) {
  UcPacking *packing = codec->packing;
  UcSkeleton *skeleton = &packing->skeleton;
  if (!uc_code_bit(packing->coder, &(UcBitModel){0}, packing->given->entrance.width)) return;
  skeleton->entrance = code_room_door(codec, skeleton->start, packing->given->entrance, 0, UC_SIDES);
  skeleton->entrance.at = uc_cell_add(skeleton->entrance.at, skeleton->rooms.items[skeleton->start].origin);
  uc_coder_require(packing->coder, skeleton->entrance.side < UC_UP, "the entrance is not in a wall");
}

// ---- Corridors. A square as wide as the doors is pushed out of one door, along straight legs, and into the other.

/** The row of cells at the front of the square whose lowest cell is `corner`, given as a door's `at` is. */
static UcCell front_row(UcCell corner, UcSide side, int width) {
  return side == UC_EAST || side == UC_SOUTH ? uc_cell_step(corner, side, width - 1) : corner;
}

static UcBox leg_box(UcCell corner, UcSide side, int width, int length) {
  return uc_door_strip(front_row(corner, side, width), side, width, 1, length);
}

static UcSide code_bend(UcPassageCodec *codec, UcSide heading, int width, int side) {
  UcCoder *coder = codec->packing->coder;
  side = uc_code_index(coder, &codec->side, side, width > 1 ? UC_WALL_SIDES : UC_SIDES);
  uc_coder_require(coder, side != (int)uc_opposite(heading), "a corridor turns back on itself");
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

int uc_most_bends(const UcLinks *links) {
  int most = 0;
  for (int i = 0; i < links->count; i++) {
    const UcLink *link = &links->items[i];
    bool straight = link->corridor.count <= 1 && link->doors[0].side == uc_opposite(link->doors[1].side);
    most = uc_max(most, straight ? 0 : link->corridor.count);
  }
  return most;
}

/** Codes a link's doors and corridor, all from a's origin, and gives b's origin from a's. */
static UcCell code_passage(UcPassageCodec *codec, int index) {
  enum { LONGEST_CORRIDOR = 4 * UC_MAX_TEMPLATE_SIDE };
  UcPacking *packing = codec->packing;
  UcCoder *coder = packing->coder;
  UcLink *link = &packing->skeleton.links.items[index];
  const UcLink *given = uc_given_link(packing, index);
  UcCell to_local = uc_cell_sub((UcCell){0}, uc_given_room(packing, link->a)->origin);

  link->doors[0] = code_door(codec, index, 0, UC_SIDES);
  int width = link->doors[0].width;
  UcSide heading = link->doors[0].side;
  UcCell corner = uc_cell_sub(link->doors[0].at, front_row((UcCell){0}, heading, width));
  int legs = uc_code_int(coder, &codec->legs, given->corridor.count, 0, codec->most_bends + 1), bends = 0, total = 0;
  for (int leg = 0, length = 0; leg <= legs; leg++) {
    UcBox box = leg < given->corridor.count ? uc_box_moved(given->corridor.items[leg], to_local) : (UcBox){0};
    if (length >= width && bends < codec->most_bends) {
      int wanted = leg < legs ? side_into(box, corner, width) : (int)uc_opposite(given->doors[1].side);
      UcSide side = code_bend(codec, heading, width, wanted);
      bends += side != heading;
      heading = side;
    }
    if (leg < legs) {
      length = uc_code_int(coder, &codec->length, (int)(uc_box_volume(box) / width), 1, LONGEST_CORRIDOR - total);
      UC_PUSH(&coder->context->keep, link->corridor, leg_box(corner, heading, width, length));
      corner = uc_cell_step(corner, heading, length);
      total += length;
    }
  }
  link->doors[1] = code_door(codec, index, 1, (int)uc_opposite(heading));
  uc_coder_require(coder, link->doors[1].width == width, "a link joins doors of two widths");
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

void uc_code_passages(UcPassageCodec *codec) {
  UcPacking *packing = codec->packing;
  UcCoder *coder = packing->coder;
  UcSkeleton *skeleton = &packing->skeleton;
  UcCell *offsets = UC_NEW(&coder->context->scratch, UcCell, skeleton->links.count);
  for (int i = 0; i < skeleton->links.count; i++) {
    offsets[i] = code_passage(codec, i);
  }
  UcPlacedRoom *start = &skeleton->rooms.items[skeleton->start];
  start->placed = true;
  start->origin =
      uc_code_cell(coder, &codec->origin, uc_given_room(packing, skeleton->start)->origin, UC_MAX_COORDINATE);
  place_rooms(packing, offsets);
  for (int i = 0; i < skeleton->links.count; i++) {
    move_into_place(skeleton, &skeleton->links.items[i]);
  }
}
