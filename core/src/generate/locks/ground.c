#include "generate/locks/ground.h"

// Each link that closes a loop marks both its ends. The marks cancel in a branch that no loop leaves.
bool *uc_find_bridges(UcArena *arena, const UcSkeleton *skeleton, UcInts order, const int *entrances) {
  const UcLink *links = skeleton->links.items;
  uint64_t *marks = UC_NEW(arena, uint64_t, skeleton->rooms.count);
  bool *bridges = UC_NEW(arena, bool, skeleton->rooms.count);
  bool *is_entrance = UC_NEW(arena, bool, skeleton->links.count);
  for (int i = 1; i < order.count; i++) is_entrance[entrances[order.items[i]]] = true;
  for (int i = 0; i < skeleton->links.count; i++) {
    uint64_t mark = is_entrance[i] ? 0 : uc_mix((uint64_t)i + 1);
    marks[links[i].a] ^= mark;
    marks[links[i].b] ^= mark;
  }
  for (int i = order.count - 1; i > 0; i--) {
    int room = order.items[i];
    const UcLink *entrance = &links[entrances[room]];
    bridges[room] = !marks[room];
    marks[entrance->a == room ? entrance->b : entrance->a] ^= marks[room];
  }
  return bridges;
}

static void list_finds(UcGround *ground) {
  const UcPuzzle *puzzle = &ground->puzzle;
  ground->key_rooms = UC_NEW(puzzle->arena, UcInts, puzzle->names.list.count);
  ground->switch_rooms = uc_new_ints(puzzle->arena, puzzle->switch_count, -1);
  for (int name = 0; name < puzzle->names.list.count; name++) {
    for (int n = uc_keys_in_hand(puzzle, puzzle->start, name); n > 0; n--) {
      UC_PUSH(puzzle->arena, ground->key_rooms[name], puzzle->skeleton->start);
    }
  }
  for (int i = 0; i < ground->order.count; i++) {
    int room = ground->order.items[i];
    for (int k = 0; i && k < puzzle->room_keys[room].count; k++) {
      UcKeyCount keys = puzzle->room_keys[room].items[k];
      while (keys.count--) UC_PUSH(puzzle->arena, ground->key_rooms[keys.name], room);
    }
    for (int bit = 0; bit < puzzle->switch_count; bit++) {
      if (puzzle->room_switch[room] >> bit & 1 && ground->switch_rooms[bit] < 0) ground->switch_rooms[bit] = room;
    }
  }
}

UcGround uc_survey_ground(UcContext *context, const UcSkeleton *skeleton) {
  UcArena *arena = &context->scratch;
  int64_t *steps = UC_NEW(arena, int64_t, 1);
  *steps = INT64_MAX;
  UcGround ground = {uc_puzzle(context, skeleton, steps)};
  ground.puzzle.finds_hidden = true;
  UcReach reach = uc_reach(&ground.puzzle, -1);
  ground.order = reach.order;
  ground.ranks = uc_new_ints(arena, skeleton->rooms.count, -1);
  ground.entrances = uc_new_ints(arena, skeleton->rooms.count, -1);
  ground.parents = uc_new_ints(arena, skeleton->rooms.count, -1);
  for (int i = 0; i < reach.order.count; i++) {
    int room = reach.order.items[i];
    ground.ranks[room] = i;
    ground.entrances[room] = i ? reach.entrances[room]->link : -1;
    ground.parents[room] = i ? reach.entrances[room]->from : -1;
  }
  ground.behind_bridge = uc_find_bridges(arena, skeleton, ground.order, ground.entrances);
  ground.zones = uc_free_zones(&ground.puzzle);
  ground.tree = uc_dominators(&ground.puzzle, ground.zones);
  list_finds(&ground);
  return ground;
}

static int later_room(const UcGround *ground, int a, int b) {
  return a < 0 || b < 0 ? -1 : ground->ranks[a] > ground->ranks[b] ? a : b;
}

int uc_room_needed_for(const UcGround *ground, const UcWay *way) {
  int room = way->opens ? ground->order.items[0] : -1;
  for (int k = 0; k < way->needs.count; k++) {
    const UcInts *rooms = &ground->key_rooms[way->needs.items[k].name];
    int count = way->needs.items[k].count;
    room = later_room(ground, room, count <= rooms->count ? rooms->items[count - 1] : -1);
  }
  for (int bit = 0; bit < ground->puzzle.switch_count; bit++) {
    if (way->turned_on >> bit & 1) room = later_room(ground, room, ground->switch_rooms[bit]);
  }
  return room;
}

const UcWay *uc_way_into(const UcGround *ground, int room) {
  const UcWay *way = &ground->puzzle.ways[ground->puzzle.first_way[room]];
  while (way->link != ground->entrances[room]) way++;
  return &ground->puzzle.ways[way->back];
}

bool *uc_ways_to_spent_keys(const UcGround *ground) {
  const UcSkeleton *skeleton = ground->puzzle.skeleton;
  bool *on_way = UC_NEW(ground->puzzle.arena, bool, skeleton->rooms.count);
  for (int i = 0; i < skeleton->keys.count; i++) {
    int room = skeleton->keys.items[i].spent ? skeleton->keys.items[i].room : -1;
    while (room >= 0 && ground->ranks[room] > 0 && !on_way[room] && uc_way_into(ground, room)->free) {
      on_way[room] = true;
      room = ground->parents[room];
    }
  }
  return on_way;
}
