#include "model/corridor.h"

#include <string.h>

/** The corner of the square whose leading row is at `row`, and the reverse with a `sign` of 1. */
static UcCell shift_square(UcCell row, UcSide heading, int width, int sign) {
  return heading == UC_EAST || heading == UC_SOUTH ? uc_cell_step(row, heading, sign * (width - 1)) : row;
}

UcCell uc_square_inside(const UcDoor *door) {
  return shift_square(door->at, door->side, door->width, -1);
}

int uc_sweep_legs(const UcDoor *door, const UcLegs *legs, UcBox *boxes) {
  UcCell corner = uc_square_inside(door);
  int count = 0;
  for (int i = 0; i < legs->count; i++) {
    UcSide heading = legs->headings[i];
    int steps = legs->steps[i] - (i + 1 < legs->count ? 0 : heading < UC_UP ? door->width : 1);
    if (steps > 0)
      boxes[count++] = uc_door_strip(shift_square(corner, heading, door->width, 1), heading, door->width, 1, steps);
    corner = uc_cell_step(corner, heading, legs->steps[i]);
  }
  return count;
}

/** False if the corridor is no square's track, as one in a dungeon file need not be. */
static bool trace_legs(const UcLink *link, UcLegs *legs) {
  const UcBoxes *corridor = &link->corridor;
  int width = link->doors[0].width;
  UcSide heading = link->doors[0].side, last = uc_opposite(link->doors[1].side);
  if (corridor->count > UC_MAX_BENDS + 1 || heading >= UC_UP || last >= UC_UP) return false;
  UcCell corner = uc_square_inside(&link->doors[0]);
  for (int i = 0; i < corridor->count; i++) {
    UcBox box = corridor->items[i];
    if (i)
      heading = box.x >= corner.x + width ? UC_EAST
                : box.x < corner.x        ? UC_WEST
                : box.y < corner.y        ? UC_NORTH
                                          : UC_SOUTH;
    legs->headings[i] = heading;
    legs->steps[legs->count++] = heading == UC_EAST || heading == UC_WEST ? box.w : box.h;
    corner = uc_cell_step(corner, heading, legs->steps[i]);
  }
  if (heading != last && legs->count > UC_MAX_BENDS) return false;
  if (heading != last) legs->headings[legs->count++] = last;
  legs->steps[legs->count - 1] += width;
  UcBox swept[UC_MAX_BENDS + 1];
  return uc_cell_equal(uc_cell_step(corner, last, width), uc_square_inside(&link->doors[1])) &&
         uc_sweep_legs(&link->doors[0], legs, swept) == corridor->count &&
         !memcmp(swept, corridor->items, (size_t)corridor->count * sizeof *swept);
}

static UcBoxes reversed_corridor(UcArena *arena, const UcLink *link) {
  UcLegs there = {0}, back = {0};
  if (!link->corridor.count || !trace_legs(link, &there)) return link->corridor;
  for (int i = there.count - 1; i >= 0; i--) {
    back.headings[back.count] = uc_opposite(there.headings[i]);
    back.steps[back.count++] = there.steps[i];
  }
  UcBox *boxes = UC_NEW_RAW(arena, UcBox, back.count);
  int count = uc_sweep_legs(&link->doors[1], &back, boxes);
  return (UcBoxes){boxes, count, count};
}

UcLink uc_turned_link(UcArena *arena, const UcLink *link) {
  UcLink turned = *link;
  turned.a = link->b;
  turned.b = link->a;
  turned.doors[0] = link->doors[1];
  turned.doors[1] = link->doors[0];
  turned.corridor = reversed_corridor(arena, link);
  if (link->has_doorway) {
    // It lies as far from the new `a` as it lay from the old.
    turned.doorway = uc_cell_sub(link->doors[1].at, uc_cell_sub(link->doorway, link->doors[0].at));
    turned.doorway_side = uc_opposite(link->doorway_side);
    if (uc_boxes_contain(link->corridor.items, link->corridor.count, turned.doorway)) return turned;
    turned.doorway = link->doorway;
  }
  return turned;
}
