// The start, the goal, and the two arcs between them.
#include "base/allowance.h"
#include "generate/generators/cyclic/steps.h"

enum { ARC_TRIES = 8, MOST_WANDER = 6, CROWDING_COST = 2, BLOCKED = 0 };

/** The cycle is at least twice as long as the distance, and should leave rooms for the later steps. */
static UcRange goal_distances(const UcGrid *grid) {
  int least = grid->quota.min_goal_distance, rooms = grid->quota.target_rooms;
  int wanted = uc_max(rooms * 3 / 10, least + uc_max(2, least / 2));
  int optional_loops = uc_max(0, uc_min(grid->quota.loops, rooms / 8) - grid->quota.least_loops);
  int affordable = (rooms - uc_grid_rooms_promised(grid, 0) - uc_rooms_for_loops(grid->settings, optional_loops)) / 2;
  return (UcRange){least,
                   uc_clamp(uc_min(wanted, affordable), least, grid->settings->width + grid->settings->height - 2)};
}

/** The nodes of the start and the goal, as columns and rows, and the way out of the start. */
typedef struct EndNodes {
  UcCell at[2];
  UcSide entrance;
  int way_out; // in nodes
} EndNodes;

/** Gives 0, which is off the grid, for one that is not free. */
static int free_node_at(const UcGrid *grid, UcCell at) {
  bool on_grid = at.x >= 0 && at.y >= 0 && at.x < grid->settings->width && at.y < grid->settings->height;
  return on_grid && grid->nodes[uc_grid_node(grid, at.x, at.y)] == UC_FREE ? uc_grid_node(grid, at.x, at.y) : 0;
}

/** Whether a cycle could pass through a node without leaving it on the side `shut`, or UC_UP for none. */
static bool has_two_ways(const UcGrid *grid, UcCell at, UcSide shut) {
  int ways = 0;
  for (UcSide side = UC_NORTH; side < UC_UP; side++)
    ways += side != shut && free_node_at(grid, uc_cell_step(at, side, 1));
  return ways >= 2 && free_node_at(grid, at);
}

/** Takes the shortest way out that is allowed. One that passes the goal's row or column counts as longer. */
static bool find_way_out(UcGrid *grid, EndNodes *ends) {
  UcCell start = ends->at[0], apart = uc_cell_sub(ends->at[1], start);
  int ways[UC_WALL_SIDES] = {start.y, grid->settings->width - 1 - start.x, grid->settings->height - 1 - start.y,
                             start.x};
  ends->way_out = grid->entrance_sides ? UC_NO_MAX : 0;
  for (int i = 0, first = uc_random_below(&grid->random, UC_WALL_SIDES); i < UC_WALL_SIDES; i++) {
    UcSide side = (UcSide)((first + i) % UC_WALL_SIDES);
    bool toward_goal = apart.x * uc_side_steps[side].x + apart.y * uc_side_steps[side].y > 0;
    int way = ways[side] + toward_goal * UC_MAX_GRID_SIDE;
    if (grid->entrance_sides >> side & 1 && way < ends->way_out && !(toward_goal && (!apart.x || !apart.y)) &&
        has_two_ways(grid, start, side)) {
      ends->way_out = way;
      ends->entrance = side;
    }
  }
  return ends->way_out < UC_NO_MAX;
}

/** Of one on which the entrance may be. */
static UcCell middle_of_a_side(UcGrid *grid) {
  int width = grid->settings->width, height = grid->settings->height,
      side = uc_random_below(&grid->random, UC_WALL_SIDES);
  while (!(grid->entrance_sides >> side & 1)) side = (side + 1) % UC_WALL_SIDES;
  return (UcCell){side % 2 ? (side == UC_EAST) * (width - 1) : width / 2,
                  side % 2 ? height / 2 : (side == UC_SOUTH) * (height - 1), 0};
}

/** A `formal` start lies in the middle of a side of the grid. */
static bool draw_end_nodes(UcGrid *grid, int distance, bool formal, EndNodes *ends) {
  const UcLattice *lattice = &grid->lattice;
  int first = !uc_is_pinned_end(lattice, 0) && uc_is_pinned_end(lattice, 1);
  int across = 1 + uc_random_below(&grid->random, distance - 1), corner = uc_random_below(&grid->random, 4);
  ends->at[first].x = uc_random_below(&grid->random, grid->settings->width);
  ends->at[first].y = uc_random_below(&grid->random, grid->settings->height);
  if (formal) ends->at[first] = middle_of_a_side(grid);
  for (int i = 0; i < 2; i++) {
    int end = first ^ i;
    if (i)
      ends->at[end] = uc_cell_add(ends->at[first], (UcCell){corner & 1 ? across : -across,
                                                            corner & 2 ? distance - across : across - distance, 0});
    if (uc_is_pinned_end(lattice, end))
      ends->at[end] = (UcCell){lattice->pinned_nodes[end][0], lattice->pinned_nodes[end][1], 0};
    if (!has_two_ways(grid, ends->at[end], UC_UP)) return false;
  }
  UcCell apart = uc_cell_sub(ends->at[1], ends->at[0]);
  return uc_abs(apart.x) + uc_abs(apart.y) >= uc_max(2, grid->settings->min_goal_distance) && find_way_out(grid, ends);
}

static bool place_restricted_ends(UcGrid *grid) {
  enum { DRAWS_PER_NODE = 4, FEWEST_DRAWS = 64, ENOUGH = 6 };
  UcRange distances = goal_distances(grid);
  EndNodes best = {.way_out = UC_NO_MAX}, ends = {0};
  int draws = FEWEST_DRAWS + DRAWS_PER_NODE * grid->node_count;
  uc_charge(grid->context, 100 * (int64_t)draws);
  for (int draw = 0, found = 0; draw < draws && found < ENOUGH && best.way_out; draw++) {
    if (draw == draws / 2) distances.min = uc_max(2, grid->settings->min_goal_distance);
    bool formal = grid->settings->aligned && draw < draws / 2;
    if (!draw_end_nodes(grid, uc_random_in(&grid->random, distances), formal, &ends)) continue;
    found++;
    if (ends.way_out < best.way_out) best = ends;
  }
  if (best.way_out == UC_NO_MAX) return false;
  grid->skeleton.start = uc_grid_add_room(grid, free_node_at(grid, best.at[0]));
  grid->skeleton.goal = uc_grid_add_room(grid, free_node_at(grid, best.at[1]));
  grid->entrance = best.entrance;
  for (int i = 1; grid->entrance_sides && i < UC_MAX_GRID_SIDE; i++) {
    grid->nodes[free_node_at(grid, uc_cell_step(best.at[0], best.entrance, i))] = UC_OFF_GRID;
  }
  return true;
}

bool uc_place_start_and_goal(UcGrid *grid) {
  if (uc_grid_is_restricted(grid)) return place_restricted_ends(grid);
  const UcCyclicSettings *settings = grid->settings;
  int distance = uc_random_in(&grid->random, goal_distances(grid));
  // They never share a row or a column, so the rectangle between them is always a cycle.
  UcRange spans = {uc_max(1, distance - settings->height + 1), uc_min(distance - 1, settings->width - 1)};
  int across = uc_random_in(&grid->random, spans), down = distance - across;
  int x = uc_random_below(&grid->random, settings->width - across);
  int y = uc_random_below(&grid->random, settings->height - down);
  int corner = uc_random_below(&grid->random, 4), east = corner & 1, south = corner >> 1;
  grid->skeleton.start = uc_grid_add_room(grid, uc_grid_node(grid, x + east * across, y + south * down));
  grid->skeleton.goal = uc_grid_add_room(grid, uc_grid_node(grid, x + !east * across, y + !south * down));
  return true;
}

typedef struct PathFinder {
  UcGrid *grid;
  int *costs; // of stepping onto each node
  int *previous, *queued_after;
} PathFinder;

/**
 * The inner nodes of the cheapest way from start to goal, or none. This is Dijkstra's algorithm with a ring of buckets;
 * costs lie on nodes, so the first way found into a node is the cheapest.
 */
static UcInts cheapest_arc(PathFinder *finder) {
  enum { BUCKETS = 16 };
  UcGrid *grid = finder->grid;
  int start = grid->rooms[grid->skeleton.start].node, goal = grid->rooms[grid->skeleton.goal].node;
  uc_charge(grid->context, 30 * (int64_t)grid->node_count);
  int buckets[BUCKETS] = {goal}, waiting = 1; // node 0 is off the grid, so it can stand for none
  for (int node = 0; node < grid->node_count; node++) finder->previous[node] = 0;
  finder->previous[goal] = goal;
  finder->queued_after[goal] = 0;
  for (int cost = 0; waiting && !finder->previous[start]; cost++) {
    for (int node = buckets[cost % BUCKETS]; node; node = finder->queued_after[node], waiting--) {
      for (int side = 0; side < UC_WALL_SIDES; side++) {
        int next = node + grid->steps[side];
        if (finder->previous[next] || finder->costs[next] == BLOCKED) continue;
        int *bucket = &buckets[(cost + finder->costs[next]) % BUCKETS];
        finder->previous[next] = node;
        finder->queued_after[next] = *bucket;
        *bucket = next;
        waiting++;
      }
    }
    buckets[cost % BUCKETS] = 0;
  }
  UcInts arc = {0};
  for (int node = finder->previous[start]; node && node != goal; node = finder->previous[node]) {
    UC_PUSH(&grid->context->scratch, arc, node);
  }
  return arc;
}

/** A `direct` cycle does not wander, and may take all the rooms. */
static bool find_arcs(PathFinder *finder, UcInts arcs[2], bool direct) {
  UcGrid *grid = finder->grid;
  for (int node = 0; node < grid->node_count; node++) {
    finder->costs[node] =
        grid->nodes[node] == UC_OFF_GRID ? BLOCKED : 1 + uc_random_below(&grid->random, direct ? 1 : MOST_WANDER);
  }
  arcs[0] = cheapest_arc(finder);
  // The second arc goes around the first, and rather not along it, so that the cycle encloses something.
  for (int i = 0; i < arcs[0].count; i++) {
    finder->costs[arcs[0].items[i]] = BLOCKED;
    for (int side = 0; side < UC_WALL_SIDES; side++) {
      int *cost = &finder->costs[arcs[0].items[i] + grid->steps[side]];
      if (*cost != BLOCKED && !direct) *cost += CROWDING_COST;
    }
  }
  arcs[1] = cheapest_arc(finder);
  const UcPlacedRoom *ends = grid->skeleton.rooms.items;
  int shortest = 2 * (uc_abs(ends[0].grid_x - ends[1].grid_x) + uc_abs(ends[0].grid_y - ends[1].grid_y));
  int longest = uc_max(shortest, grid->quota.target_rooms - uc_grid_rooms_promised(grid, 0));
  longest = direct ? grid->quota.target_rooms : uc_min(longest, grid->quota.target_rooms);
  return arcs[1].count && arcs[0].count + arcs[1].count + 2 <= longest;
}

/** Two sides of the rectangle between start and goal, without those two. */
static UcInts straight_arc(UcGrid *grid, bool across_first) {
  const UcPlacedRoom *rooms = grid->skeleton.rooms.items, *goal = &rooms[grid->skeleton.goal];
  int x = rooms[grid->skeleton.start].grid_x, y = rooms[grid->skeleton.start].grid_y;
  UcInts arc = {0};
  for (;;) {
    if (y == goal->grid_y || (across_first && x != goal->grid_x)) {
      x += x < goal->grid_x ? 1 : -1;
    } else {
      y += y < goal->grid_y ? 1 : -1;
    }
    if (x == goal->grid_x && y == goal->grid_y) return arc;
    UC_PUSH(&grid->context->scratch, arc, uc_grid_node(grid, x, y));
  }
}

bool uc_draw_major_cycle(UcGrid *grid, bool must_succeed) {
  int *memory = UC_NEW_RAW(&grid->context->scratch, int, 3 * grid->node_count);
  PathFinder finder = {grid, memory, memory + grid->node_count, memory + 2 * grid->node_count};
  bool found = false;
  for (int i = 0; i < ARC_TRIES && !found; i++) found = find_arcs(&finder, grid->arcs, false);
  // The rectangle between start and goal is only sure to be free on a whole grid.
  if (!found && must_succeed && uc_grid_is_restricted(grid)) found = find_arcs(&finder, grid->arcs, true);
  if (!found && (!must_succeed || uc_grid_is_restricted(grid))) return false;
  for (int side = 0; side < 2; side++) {
    UcInts *arc = &grid->arcs[side];
    if (!found) *arc = straight_arc(grid, side);
    uc_grid_lay_arc(grid, arc);
  }
  return true;
}

void uc_apply_cycle_type(UcGrid *grid, UcCycleType type) {
  const UcInts *way_in = &grid->arcs[0], *way_back = &grid->arcs[1], *twin = &grid->arcs[2];
  UcSkeleton *skeleton = &grid->skeleton;
  int last_link_in = way_in->count, last_room_back = way_back->items[way_back->count - 1];
  skeleton->cycle = uc_cycle_names[type];
  if (type == UC_CYCLE_SIMPLE) return;
  for (int i = last_link_in + 1; i < skeleton->links.count; i++) {
    UcLink *link = &skeleton->links.items[i];
    if (link->b == skeleton->goal) *link = (UcLink){.a = link->b, .b = link->a, .kind = UC_ONE_WAY};
  }
  if (type == UC_CYCLE_ONE_WAY_RETURN) return;
  grid->rooms[skeleton->goal].locked = true;
  uc_grid_lock(grid, last_link_in, grid->settings->major_kind, uc_grid_key_room(grid, last_room_back));
  if (type == UC_CYCLE_TWO_KEYS) {
    int second = twin->count ? twin->items[twin->count - 1] : way_in->items[(way_in->count - 1) / 2];
    uc_grid_lock(grid, last_link_in, grid->settings->major_kind, uc_grid_key_room(grid, second));
  }
}
