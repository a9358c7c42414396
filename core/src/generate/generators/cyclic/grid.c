#include "generate/generators/cyclic/grid.h"

#include "generate/locks/keysmith.h"

UcGrid uc_empty_grid(const UcJob *job, UcQuota quota, UcLattice lattice, int attempt) {
  const UcCyclicSettings *settings = lattice.settings;
  UcContext *context = job->context;
  int stride = settings->width + 2;
  UcGrid grid = {
      .context = context,
      .settings = settings,
      .random = uc_stream(uc_plan_seed(job), "cyclic", attempt),
      .skeleton = {.start = -1,
                   .goal = -1,
                   .on_grid = true,
                   .grid_size = {settings->width, settings->height},
                   .attempts = attempt + 1},
      .quota = quota,
      .lattice = lattice,
      .entrance_sides = job->recipe->layout.entrance,
      .symmetry = job->recipe->layout.symmetry,
      .stride = stride,
      .node_count = stride * (settings->height + 2),
      .steps = {-stride, 1, stride, -1},
  };
  grid.nodes = uc_new_ints(&context->scratch, grid.node_count, UC_OFF_GRID);
  for (int y = 0; y < settings->height; y++) {
    for (int x = 0; x < settings->width; x++) {
      if (!lattice.usable || lattice.usable[y * settings->width + x]) grid.nodes[uc_grid_node(&grid, x, y)] = UC_FREE;
    }
  }
  grid.rooms = UC_NEW_RAW(&context->scratch, UcGridRoom, quota.target_rooms);
  UC_RESERVE(&context->keep, grid.skeleton.rooms, quota.target_rooms);
  // A tree, and one more link for each cycle and for the shortcut.
  UC_RESERVE(&context->keep, grid.skeleton.links, quota.target_rooms + uc_min(quota.loops, quota.target_rooms) + 1);
  return grid;
}

int uc_grid_add_room(UcGrid *grid, int node) {
  int room = grid->nodes[node] = grid->skeleton.rooms.count;
  grid->rooms[room] = (UcGridRoom){.node = node};
  UcPlacedRoom placed = {.pool = -1, .template_index = -1};
  placed.grid_x = node % grid->stride - 1;
  placed.grid_y = node / grid->stride - 1;
  UC_PUSH(&grid->context->keep, grid->skeleton.rooms, placed);
  return room;
}

int uc_grid_link(UcGrid *grid, int a, int b, UcLinkKind kind) {
  UC_PUSH(&grid->context->keep, grid->skeleton.links, (UcLink){.a = a, .b = b, .kind = kind});
  grid->rooms[a].degree++;
  grid->rooms[b].degree++;
  return grid->skeleton.links.count - 1;
}

int uc_grid_extend(UcGrid *grid, int from, int node) {
  int room = uc_grid_add_room(grid, node);
  grid->rooms[room].depth = grid->rooms[from].depth + 1;
  grid->rooms[room].locked = grid->rooms[from].locked;
  uc_grid_link(grid, from, room, UC_OPEN);
  return room;
}

void uc_grid_lay_arc(UcGrid *grid, UcInts *arc) {
  int room = grid->skeleton.start;
  for (int i = 0; i < arc->count; i++) {
    room = arc->items[i] = uc_grid_extend(grid, room, arc->items[i]);
    grid->rooms[room].on_cycle = true;
  }
  uc_grid_link(grid, room, grid->skeleton.goal, UC_OPEN);
}

int uc_grid_step_aside(UcGrid *grid, int room, int most_links) {
  if (grid->rooms[room].degree <= most_links || !uc_grid_rooms_left(grid)) return room;
  int node = uc_grid_free_neighbour(grid, grid->rooms[room].node);
  // The ends of an axis stay on it.
  int beyond = grid->rooms[room].node + grid->steps[room ? uc_opposite(grid->entrance) : grid->entrance];
  if (grid->axial && room <= UC_FAR_END && grid->nodes[beyond] == UC_FREE) node = beyond;
  if (node < 0) return room;
  grid->rooms[room].on_cycle |= room <= UC_FAR_END;
  return uc_grid_extend(grid, room, node);
}

int uc_grid_key_room(UcGrid *grid, int room) {
  if (room == grid->skeleton.start) return room;
  return uc_grid_step_aside(grid, room, grid->settings->most_links[UC_PLACE_KEY_ROOM]);
}

void uc_grid_lock(UcGrid *grid, int link, UcLockKind kind, int key_room) {
  int key = uc_add_key(grid->context, &grid->skeleton, kind, key_room);
  uc_lock_link(grid->context, &grid->skeleton.links.items[link], kind, key);
  grid->rooms[key_room].has_key = true;
}

int uc_grid_free_neighbour(UcGrid *grid, int node) {
  int choices[UC_WALL_SIDES], count = 0;
  for (int side = 0; side < UC_WALL_SIDES; side++) {
    if (grid->nodes[node + grid->steps[side]] == UC_FREE) choices[count++] = node + grid->steps[side];
  }
  return count ? choices[uc_random_below(&grid->random, count)] : -1;
}

UcPlace uc_grid_place(const UcGrid *grid, int room, int degree) {
  const UcGridRoom *at = &grid->rooms[room];
  if (room == grid->skeleton.start) return UC_PLACE_START;
  if (room == grid->skeleton.goal) return UC_PLACE_GOAL;
  if (at->has_key) return UC_PLACE_KEY_ROOM;
  if (degree == 1) return UC_PLACE_DEAD_END;
  if (at->locked && room != UC_FAR_END) return UC_PLACE_LOCKED_AREA;
  return at->on_cycle ? UC_PLACE_CYCLE : UC_PLACE_BRANCH;
}

bool uc_grid_can_branch(const UcGrid *grid, int room) {
  int degree = grid->rooms[room].degree + 1;
  if (room == grid->skeleton.goal || room == UC_FAR_END) return false;
  int entrance = room == grid->skeleton.start && grid->settings->templates && grid->entrance_sides;
  return degree + entrance <= grid->settings->most_links[uc_grid_place(grid, room, degree)];
}
