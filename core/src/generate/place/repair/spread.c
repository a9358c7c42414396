// A drawing by distances alone leaves crowds and gaps. Here its rooms become soft discs that push each other apart,
// held by their links and kept inside the window and off the mask, until they cover the ground evenly.
#include "generate/place/repair/repair.h"

enum { SPREAD_UNITS = 8, SPREAD_PASSES = 40 }; // so many units make a half cell

typedef struct Spreader {
  UcRepair *repair;
  UcCell origin; // the cell from which points are measured, to keep them small
  UcCell *points;
  int *radii;
  UcOccupancy discs; // in cells, where they were when the pass began
} Spreader;

static UcBox disc_box(const Spreader *spreader, int room) {
  UcCell point = spreader->points[room];
  UcCell cell = uc_cell_add(spreader->origin, uc_scaled(point, 1, 2 * SPREAD_UNITS));
  UcBox middle = {cell.x, cell.y, spreader->repair->window.z, 1, 1, 1};
  return uc_box_grown(middle, spreader->radii[room] / (2 * SPREAD_UNITS));
}

/** Moves two rooms toward being `offset` apart, each by a quarter of the error. */
static void pull_apart(Spreader *spreader, int a, int b, UcCell offset) {
  UcCell *points = spreader->points;
  UcCell shift = uc_scaled(uc_cell_sub(offset, uc_cell_sub(points[b], points[a])), 1, 4);
  points[a] = uc_cell_sub(points[a], shift);
  points[b] = uc_cell_add(points[b], shift);
}

static void push_from_neighbours(Spreader *spreader, int room) {
  UcRepair *repair = spreader->repair;
  repair->found.count = 0;
  uc_occupancy_collect(&spreader->discs, disc_box(spreader, room), &repair->found);
  for (int i = 0; i < repair->found.count; i++) {
    int other = repair->found.items[i].owner, wanted = spreader->radii[room] + spreader->radii[other];
    UcCell way = uc_cell_sub(spreader->points[other], spreader->points[room]);
    if (other > room && uc_length(way) < wanted) {
      pull_apart(spreader, room, other, uc_scaled(uc_direction(way), wanted, UC_UNIT));
    }
  }
  uc_count_steps(repair->search, 8 + repair->found.count);
}

static void pull_link(Spreader *spreader, const UcLink *link) {
  UcCell way = uc_cell_sub(spreader->points[link->b], spreader->points[link->a]), heading = uc_direction(way);
  for (int side = 0, best = -UC_NO_MAX; side < UC_WALL_SIDES; side++) {
    int along = way.x * uc_side_steps[side].x + way.y * uc_side_steps[side].y;
    if (link->sides >> side & 1 && along > best) {
      best = along;
      heading = uc_scaled(uc_side_steps[side], UC_UNIT, 1);
    }
  }
  int wanted = spreader->radii[link->a] + spreader->radii[link->b];
  pull_apart(spreader, link->a, link->b, uc_scaled(heading, wanted, UC_UNIT));
}

/** A disc on the mask leaves it by the shortest way that stays in the window. */
static void leave_mask(Spreader *spreader, int room) {
  UcRepair *repair = spreader->repair;
  UcBox disc = disc_box(spreader, room), window = repair->window;
  repair->found.count = 0;
  uc_occupancy_collect(&repair->space, disc, &repair->found);
  for (int i = 0; i < repair->found.count; i++) {
    UcBox box = repair->found.items[i].box;
    int depths[UC_WALL_SIDES] = {box.y > window.y ? disc.y + disc.h - box.y : UC_NO_MAX,
                                 box.x + box.w < window.x + window.w ? box.x + box.w - disc.x : UC_NO_MAX,
                                 box.y + box.h < window.y + window.h ? box.y + box.h - disc.y : UC_NO_MAX,
                                 box.x > window.x ? disc.x + disc.w - box.x : UC_NO_MAX};
    int way = 0;
    for (int side = 1; side < UC_WALL_SIDES; side++) way = depths[side] < depths[way] ? side : way;
    if (repair->found.items[i].owner >= repair->plan->room_count && depths[way] < UC_NO_MAX) {
      spreader->points[room] = uc_cell_step(spreader->points[room], (UcSide)way, depths[way] * SPREAD_UNITS);
    }
  }
  uc_count_steps(repair->search, 4 + repair->found.count);
}

static UcCell point_at(const Spreader *spreader, UcCell half_cells) {
  enum { FARTHEST = 1 << 26 };
  UcCell way = uc_cell_sub(half_cells, uc_scaled(spreader->origin, 2, 1));
  return uc_scaled((UcCell){uc_clamp(way.x, -FARTHEST, FARTHEST), uc_clamp(way.y, -FARTHEST, FARTHEST), 0},
                   SPREAD_UNITS, 1);
}

static void confine_disc(Spreader *spreader, int room) {
  const UcRepair *repair = spreader->repair;
  UcBox window = repair->window;
  UcCell low = point_at(spreader, (UcCell){2 * window.x, 2 * window.y, 0});
  UcCell high = point_at(spreader, (UcCell){2 * (window.x + window.w), 2 * (window.y + window.h), 0});
  UcCell *point = &spreader->points[room];
  int inset = spreader->radii[room] * 7 / 8;
  if (repair->search->layout->masked.count) leave_mask(spreader, room);
  point->x = uc_clamp(point->x, low.x + inset, high.x - inset);
  point->y = uc_clamp(point->y, low.y + inset, high.y - inset);
  if (repair->plan->rooms[room].pinned) *point = point_at(spreader, uc_centre(repair->poses[room].box));
}

void uc_spread_draft(UcRepair *repair) {
  const UcPlan *plan = repair->plan;
  int count = plan->room_count;
  Spreader spreader = {repair, uc_scaled(repair->draft[0], 1, 2), UC_NEW_RAW(repair->arena, UcCell, count),
                       UC_NEW_RAW(repair->arena, int, count),
                       uc_occupancy_create(repair->arena, 2 * count, uc_typical_side(plan->recipe))};
  for (int room = 0; room < count; room++) {
    spreader.points[room] = point_at(&spreader, repair->draft[room]);
    spreader.radii[room] = plan->rooms[room].stride * SPREAD_UNITS * 9 / 16; // of the same area as a square room
  }
  for (int pass = 0; pass < SPREAD_PASSES; pass++) {
    uc_occupancy_clear(&spreader.discs);
    for (int room = 0; room < count; room++) uc_occupancy_add(&spreader.discs, disc_box(&spreader, room), room);
    for (int link = 0; link < plan->graph.edge_count; link++)
      pull_link(&spreader, &repair->search->skeleton->links.items[link]);
    for (int room = 0; room < count; room++) push_from_neighbours(&spreader, room);
    for (int room = 0; room < count; room++) confine_disc(&spreader, room);
  }
  for (int room = 0; room < count; room++) {
    repair->draft[room] =
        uc_cell_add(uc_scaled(spreader.origin, 2, 1), uc_scaled(spreader.points[room], 1, SPREAD_UNITS));
  }
}
