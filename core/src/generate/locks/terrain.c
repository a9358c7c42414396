#include "generate/locks/terrain.h"

#include "generate/locks/ground.h"

static void trace_tour(UcTerrain *terrain) {
  const UcMaze *maze = &terrain->maze;
  const UcTour *tour = &terrain->tour;
  int start = maze->skeleton->start, goal = maze->skeleton->goal;
  for (int room = 0; room < maze->room_count; room++) terrain->spots[room].floor = -1; // if it is out of reach
  terrain->spots[start] = (UcTerrainRoom){.parent = -1, .floor = start};
  for (int i = 1; i < tour->count; i++) {
    int room = tour->order[i], parent = uc_tour_parent(maze, tour, room);
    UcLinkKind kind = maze->links[tour->entrances[room]].kind;
    terrain->spots[room] = (UcTerrainRoom){
        .parent = parent,
        .floor = kind == UC_ONE_WAY || kind == UC_HIDDEN ? room : terrain->spots[parent].floor,
        .past_goal = room == goal || terrain->spots[parent].past_goal,
    };
  }
  for (int room = goal; room >= 0; room = terrain->spots[room].parent) terrain->spots[room].leads_to_goal = true;
}

static void measure_detours(UcTerrain *terrain) {
  const UcMaze *maze = &terrain->maze;
  const int *from_start = uc_depths(maze->arena, &maze->adjacency, maze->skeleton->start, NULL);
  const int *from_goal = uc_depths(maze->arena, &maze->adjacency, maze->skeleton->goal, NULL);
  for (int i = 1; i < terrain->tour.count; i++) {
    int room = terrain->tour.order[i];
    UcTerrainRoom *spot = &terrain->spots[room];
    bool direct = spot->leads_to_goal || from_start[room] + from_goal[room] == from_start[maze->skeleton->goal];
    spot->detour = direct ? 0 : terrain->spots[spot->parent].detour + 1;
  }
}

/** A link that cannot be locked must not lead to a later zone than its user has been in already. */
static void limit_move(UcTerrain *terrain, int index, int from) {
  const UcMaze *maze = &terrain->maze;
  const UcLink *link = &maze->links[index];
  int to = uc_other_end(link, from), latest = from;
  if (link->kind == UC_OPEN || !uc_leads(maze, link, from) || terrain->tour.ranks[from] < 0) return;
  for (int k = 0; k < uc_keys_needed(link); k++) {
    int key_room = uc_key_room(maze, link->keys.items[k]);
    if (terrain->reading & UC_FOLLOW_KEYS && terrain->tour.ranks[key_room] > terrain->tour.ranks[latest])
      latest = key_room;
    if (terrain->tour.entrances[to] == index) uc_multimap_add(&terrain->no_later, key_room, to);
  }
  uc_multimap_add(&terrain->no_later, to, latest);
  int floor = terrain->spots[to].floor;
  if (terrain->reading & UC_JOIN_LANDINGS && link->kind == UC_ONE_WAY && floor != terrain->spots[from].floor) {
    uc_multimap_add(&terrain->no_later, to, floor);
  }
}

static void find_units(UcTerrain *terrain) {
  const UcMaze *maze = &terrain->maze;
  terrain->no_later = uc_multimap(maze->arena, maze->room_count);
  for (int i = 1; i < terrain->tour.count; i++) {
    uc_multimap_add(&terrain->no_later, terrain->spots[terrain->tour.order[i]].parent, terrain->tour.order[i]);
  }
  for (int i = 0; i < maze->skeleton->links.count; i++) {
    limit_move(terrain, i, maze->links[i].a);
    limit_move(terrain, i, maze->links[i].b);
  }
  const int *units = uc_strong_components(&terrain->no_later);
  terrain->members = uc_multimap(maze->arena, maze->room_count);
  for (int room = 0; room < maze->room_count; room++) {
    terrain->spots[room].unit = units[room];
    uc_multimap_add(&terrain->members, units[room], room);
  }
}

/** Side branches go first, so that they can hold the keys to the way on. */
static void order_units(UcTerrain *terrain) {
  const UcMaze *maze = &terrain->maze;
  const UcTerrainRoom *spots = terrain->spots;
  int *awaited = UC_NEW(maze->arena, int, maze->room_count);
  bool *leads_to_goal = UC_NEW(maze->arena, bool, maze->room_count);
  for (int room = 0; room < maze->room_count; room++) {
    leads_to_goal[spots[room].unit] |= spots[room].leads_to_goal;
    UC_EACH(later, terrain->no_later, room) awaited[spots[later].unit] += spots[later].unit != spots[room].unit;
  }
  UcInts ready[2] = {{0}, {0}};
  UC_PUSH(maze->arena, ready[0], spots[maze->skeleton->start].unit);
  while (ready[0].count || ready[1].count) {
    UcInts *stack = &ready[!ready[0].count];
    int unit = stack->items[--stack->count];
    UC_PUSH(maze->arena, terrain->units, unit);
    UC_EACH(room, terrain->members, unit) {
      UC_EACH(later, terrain->no_later, room) {
        int next = spots[later].unit;
        if (next != unit && !--awaited[next]) UC_PUSH(maze->arena, ready[leads_to_goal[next]], next);
      }
    }
  }
}

UcTerrain uc_survey_terrain(UcContext *context, const UcSkeleton *skeleton, int reading, int64_t *steps_left) {
  UcTerrain terrain = {.maze = uc_maze(context, skeleton, steps_left), .reading = reading};
  terrain.maze.finds_hidden = true;
  terrain.tour = uc_tour(&terrain.maze, UC_HIDDEN_LAST | UC_ONE_WAY_LAST);
  terrain.spots = UC_NEW(&context->scratch, UcTerrainRoom, skeleton->rooms.count);
  trace_tour(&terrain);
  UcInts order = {terrain.tour.order, terrain.tour.count, terrain.tour.count};
  const bool *bridges = uc_find_bridges(&context->scratch, skeleton, order, terrain.tour.entrances);
  for (int room = 0; room < skeleton->rooms.count; room++) terrain.spots[room].behind_bridge = bridges[room];
  measure_detours(&terrain);
  find_units(&terrain);
  order_units(&terrain);
  return terrain;
}
