#include "generate/generators/cyclic/axis.h"

enum { AXIS_TRIES = 16, WING_SHIFT_ODDS = 5 };

/** A major cycle about an axis. */
typedef struct Axial {
  UcCell start; // column and row
  UcSide heading;
  int distance;
  bool nave;   // one arc runs along the axis, and the other is there twice; else the two mirror each other
  UcInts wing; // the nodes of an arc beside the axis
} Axial;

/** 0, which is off the grid, stands for any node outside it. */
static int node_at(const UcGrid *grid, UcCell at) {
  bool inside = at.x >= 0 && at.y >= 0 && at.x < grid->settings->width && at.y < grid->settings->height;
  return inside ? uc_grid_node(grid, at.x, at.y) : 0;
}

static int node_beside_axis(const UcGrid *grid, const Axial *axial, int ahead, int aside) {
  return node_at(grid, uc_cell_step(uc_cell_step(axial->start, axial->heading, ahead),
                                    (axial->heading + 1) % UC_WALL_SIDES, aside));
}

int uc_mirror_node(const UcGrid *grid, int node) {
  if (!grid->axial) return 0;
  const UcPlacedRoom *start = &grid->skeleton.rooms.items[0];
  UcCell at = {node % grid->stride - 1, node / grid->stride - 1, 0};
  if (grid->entrance % 2) {
    at.y = 2 * start->grid_y - at.y;
  } else {
    at.x = 2 * start->grid_x - at.x;
  }
  return node_at(grid, at);
}

bool uc_wants_mirror(UcGrid *grid) {
  return grid->axial && uc_random_chance(&grid->random, grid->symmetry);
}

/** Out from the start, along the axis with a step aside now and then, and back in to the goal. False if it is blocked.
 */
static bool draw_wing(UcGrid *grid, Axial *axial, int spare) {
  axial->wing.count = 0;
  for (int ahead = 0, aside = 0; ahead <= axial->distance; ahead++) {
    int wanted = uc_max(1, aside);
    if (ahead == axial->distance) {
      wanted = 1;
    } else if (!uc_random_below(&grid->random, WING_SHIFT_ODDS)) {
      // A step outward costs a room there and one on the way back, in both wings.
      bool outward = wanted == 1 || uc_random_below(&grid->random, 2);
      wanted += !outward ? -1 : spare >= 4;
      spare -= 4 * outward;
    }
    for (aside = uc_max(1, aside);; aside += aside < wanted ? 1 : -1) {
      int node = node_beside_axis(grid, axial, ahead, aside);
      if (grid->nodes[node] != UC_FREE || grid->nodes[node_beside_axis(grid, axial, ahead, -aside)] != UC_FREE)
        return false;
      UC_PUSH(&grid->context->scratch, axial->wing, node);
      if (aside == wanted) break;
    }
  }
  return true;
}

static bool draft_axial(UcGrid *grid, Axial *axial) {
  const UcCyclicSettings *settings = grid->settings;
  UcRandom *random = &grid->random;
  do {
    axial->heading = (UcSide)uc_random_below(random, UC_WALL_SIDES);
  } while (grid->entrance_sides && !(grid->entrance_sides >> uc_opposite(axial->heading) & 1));
  // A start or goal with too few doors will stand before or beyond the cycle.
  int ends = (settings->most_links[UC_PLACE_START] < UC_WALL_SIDES) +
             (uc_min(settings->most_links[UC_PLACE_GOAL], settings->most_boss_links) < UC_WALL_SIDES);
  int rooms = grid->quota.target_rooms, spare = rooms - uc_grid_rooms_promised(grid, 0) - ends;
  int length = axial->heading % 2 ? settings->width : settings->height,
      breadth = settings->width + settings->height - length;
  int least = uc_max(2, settings->min_goal_distance);
  axial->distance = uc_max(least, uc_min(uc_random_in(random, (UcRange){rooms / 9, rooms / 6}), length - 1 - ends));
  // One building runs from its gate, in the outer wall, to the far side.
  if (settings->aligned) axial->distance = uc_max(least, length - 1 - uc_random_below(random, 2) - ends);
  axial->nave = 3 * axial->distance + 3 <= spare && settings->most_links[UC_PLACE_CYCLE] >= UC_WALL_SIDES;
  spare -= 2 * axial->distance + 4 + (axial->nave ? axial->distance - 1 : 0);
  int before = (length - axial->distance - 1 + (settings->most_links[UC_PLACE_START] < UC_WALL_SIDES)) / 2;
  if (settings->aligned) before = settings->most_links[UC_PLACE_START] < UC_WALL_SIDES;
  int along = axial->heading == UC_NORTH || axial->heading == UC_WEST ? length - 1 - before : before;
  int across = (breadth - uc_random_below(random, 2)) / 2;
  axial->start = axial->heading % 2 ? (UcCell){along, across, 0} : (UcCell){across, along, 0};
  for (int ahead = 0; ahead <= axial->distance; ahead++) {
    if (grid->nodes[node_beside_axis(grid, axial, ahead, 0)] != UC_FREE) return false;
  }
  return spare >= 0 && draw_wing(grid, axial, spare / 2);
}

bool uc_place_ends_on_axis(UcGrid *grid) {
  if (!grid->symmetry || uc_is_pinned_end(&grid->lattice, 0) || uc_is_pinned_end(&grid->lattice, 1)) return false;
  Axial axial = {0};
  for (int i = 0; !grid->axial && i < AXIS_TRIES; i++) grid->axial = draft_axial(grid, &axial);
  if (!grid->axial) return false;
  UcArena *scratch = &grid->context->scratch;
  grid->entrance = uc_opposite(axial.heading);
  grid->skeleton.start = uc_grid_add_room(grid, node_beside_axis(grid, &axial, 0, 0));
  grid->skeleton.goal = uc_grid_add_room(grid, node_beside_axis(grid, &axial, axial.distance, 0));
  UcInts *arc = grid->arcs;
  for (int ahead = 1; axial.nave && ahead < axial.distance; ahead++)
    UC_PUSH(scratch, *arc, node_beside_axis(grid, &axial, ahead, 0));
  arc += axial.nave;
  int near = uc_random_below(&grid->random, 2);
  arc[near] = axial.wing;
  for (int i = 0; i < axial.wing.count; i++) UC_PUSH(scratch, arc[!near], uc_mirror_node(grid, axial.wing.items[i]));
  return true;
}

void uc_clear_way_in(UcGrid *grid) {
  if (!grid->axial || !grid->entrance_sides) return;
  const UcPlacedRoom *start = &grid->skeleton.rooms.items[grid->skeleton.start];
  for (int i = 1; i < UC_MAX_GRID_SIDE; i++) {
    int *node = &grid->nodes[node_at(grid, uc_cell_step((UcCell){start->grid_x, start->grid_y, 0}, grid->entrance, i))];
    *node = *node == UC_FREE ? UC_OFF_GRID : *node;
  }
}

void uc_note_twins(UcGrid *grid) {
  for (int room = 0; room < grid->skeleton.rooms.count; room++) {
    grid->skeleton.rooms.items[room].twin = uc_max(0, grid->nodes[uc_mirror_node(grid, grid->rooms[room].node)] + 1);
  }
}
