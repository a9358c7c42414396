#include "generate/generators/cyclic/blocks.h"

/** Corridors run along the middle of a block, which crosses its room whatever the room's size. */
static UcDoor door_on(const UcLattice *lattice, const UcPlacedRoom *room, UcSide side) {
  int width = lattice->settings->corridor_width;
  UcCell at = {uc_centred_in_block(lattice, 0, room->grid_x, width),
               uc_centred_in_block(lattice, 1, room->grid_y, width), room->origin.z};
  if (side == UC_EAST || side == UC_WEST) {
    at.x = room->origin.x + (side == UC_EAST ? room->shape.items->w - 1 : 0);
  } else {
    at.y = room->origin.y + (side == UC_SOUTH ? room->shape.items->h - 1 : 0);
  }
  return (UcDoor){.at = at, .side = side, .width = width, .socket = -1};
}

static UcSide side_toward(const UcPlacedRoom *from, const UcPlacedRoom *to) {
  if (from->grid_x != to->grid_x) return from->grid_x < to->grid_x ? UC_EAST : UC_WEST;
  return from->grid_y < to->grid_y ? UC_SOUTH : UC_NORTH;
}

void uc_lay_out_blocks(const UcJob *job, UcGrid *grid) {
  const UcLattice *lattice = &grid->lattice;
  const UcCyclicSettings *settings = grid->settings;
  UcSkeleton *skeleton = &grid->skeleton;
  UcRandom random = uc_placement_stream(job, "blocks", 0);
  UcBox *boxes = UC_NEW(&job->context->keep, UcBox, skeleton->rooms.count);
  for (int i = 0; i < skeleton->rooms.count; i++) {
    UcPlacedRoom *room = &skeleton->rooms.items[i];
    const UcHold *hold = i == skeleton->start || i == skeleton->goal ? lattice->holds[i == skeleton->goal] : NULL;
    boxes[i].w = uc_random_in(&random, uc_block_room_sizes(lattice, hold, 0, room->grid_x));
    boxes[i].h = uc_random_in(&random, uc_block_room_sizes(lattice, hold, 1, room->grid_y));
    boxes[i].levels = 1;
    if (job->recipe->layout.centred_doors && !hold) {
      // A room that leaves an even number of cells of its block lies exactly in the middle.
      boxes[i].w += (settings->room_size.max - boxes[i].w) % 2;
      boxes[i].h += (settings->room_size.max - boxes[i].h) % 2;
    }
    if (room->twin && room->twin <= i && !hold) boxes[i] = boxes[room->twin - 1];
    room->shape = (UcBoxes){&boxes[i], 1, 1};
    room->origin.x = uc_centred_in_block(lattice, 0, room->grid_x, boxes[i].w);
    room->origin.y = uc_centred_in_block(lattice, 1, room->grid_y, boxes[i].h);
    room->origin.z = lattice->origin.z;
    room->placed = true;
  }
  if (grid->entrance_sides)
    skeleton->entrance = door_on(lattice, &skeleton->rooms.items[skeleton->start], grid->entrance);
  UcBox *corridors = UC_NEW_RAW(&job->context->keep, UcBox, skeleton->links.count);
  for (int i = 0; i < skeleton->links.count; i++) {
    UcLink *link = &skeleton->links.items[i];
    const UcPlacedRoom *a = &skeleton->rooms.items[link->a], *b = &skeleton->rooms.items[link->b];
    UcSide side = side_toward(a, b);
    link->doors[0] = door_on(lattice, a, side);
    link->doors[1] = door_on(lattice, b, uc_opposite(side));
    UcCell span = uc_cell_sub(link->doors[1].at, link->doors[0].at);
    corridors[i] = uc_door_strip(link->doors[0].at, side, settings->corridor_width, 1, uc_abs(span.x + span.y) - 1);
    link->corridor = (UcBoxes){&corridors[i], 1, 1};
  }
}
