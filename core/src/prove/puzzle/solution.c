// No move loses a sound puzzle, so a player wins who always goes to the nearest new key or door. A first walk does just
// that. A second one, which is kept, goes only for what the first one turned out to need.
#include "prove/puzzle/solution.h"

#include "prove/multimap.h"
#include "prove/puzzle/circle.h"

/** Bounds the length of a walk, and so its memory. */
enum { STEPS_PER_MOVE = 16 };

typedef struct PuzzleWalk {
  const UcPuzzle *puzzle;
  UcMultimap keys_in;       // by room: the skeleton's keys
  const UcProgress *wanted; // the deeds to go for; NULL for any
  int position;
  UcProgress *progress;
  UcInts path;
  UcWalkthrough events;
  bool *entered, *opened;  // by room; by link
  const UcWay **entrances; // the way by which each room was first entered
  UcInts rooms;            // in that order
  // The search for the next stop:
  int leg, *legs;    // the latest leg whose search came to each position
  UcMove *came_from; // and by which move; a flip has no way
  UcInts queue;
} PuzzleWalk;

static void note(PuzzleWalk *walk, UcWalkEvent event) {
  event.step = walk->path.count - 1;
  UC_PUSH(walk->puzzle->arena, walk->events, event);
}

static void enter_room(PuzzleWalk *walk, int room, const UcWay *way) {
  const UcPuzzle *puzzle = walk->puzzle;
  uc_puzzle_spend(puzzle, STEPS_PER_MOVE);
  UC_PUSH(puzzle->arena, walk->path, room);
  if (way) {
    const UcLink *link = &puzzle->skeleton->links.items[way->link];
    bool backwards = way->one_way && link->b == way->from;
    if (!walk->opened[way->link] && (link->keys.count || backwards || link->kind == UC_SHORTCUT)) {
      walk->opened[way->link] = true;
      note(walk, (UcWalkEvent){.found = -1, .opened = way->link});
    }
    uc_take_way(puzzle, way, walk->progress);
  }
  if (walk->entered[room]) return;
  walk->entered[room] = true;
  walk->entrances[room] = way;
  UC_PUSH(puzzle->arena, walk->rooms, room);
  UC_EACH(key, walk->keys_in, room) note(walk, (UcWalkEvent){.found = key, .opened = -1});
}

static void make_move(PuzzleWalk *walk, const UcWay *way) {
  const UcPuzzle *puzzle = walk->puzzle;
  if (way) {
    walk->position = uc_position_beyond(puzzle, walk->position, way);
    enter_room(walk, way->to, way);
    return;
  }
  int room = uc_position_room(puzzle, walk->position);
  walk->position ^= (int)puzzle->room_switch[room];
  note(walk, (UcWalkEvent){.found = -1, .opened = -1, .flipped = puzzle->skeleton->rooms.items[room].switch_name});
}

static void reach_position(PuzzleWalk *walk, int position, UcMove from) {
  if (walk->legs[position] == walk->leg) return;
  walk->legs[position] = walk->leg;
  walk->came_from[position] = from;
  UC_PUSH(walk->puzzle->arena, walk->queue, position);
}

static bool is_new(const PuzzleWalk *walk, int deed) {
  return deed >= 0 && !uc_is_done(walk->progress, deed);
}

/** The nearest move into the goal or that does a wanted deed; else the nearest that does any. */
static UcMove next_stop(PuzzleWalk *walk, bool goal_only) {
  const UcPuzzle *puzzle = walk->puzzle;
  UcMove fallback = {0};
  walk->leg++;
  walk->queue.count = 0;
  reach_position(walk, walk->position, fallback);
  for (int i = 0; i < walk->queue.count; i++) {
    int position = walk->queue.items[i], room = uc_position_room(puzzle, position);
    UC_EACH_WAY(way, puzzle, room) {
      uc_puzzle_spend(puzzle, 1);
      if (!uc_can_take(puzzle, way, uc_position_setting(puzzle, position), walk->progress)) continue;
      UcMove move = {position, way};
      bool pays = way->spends && is_new(walk, way->deed);
      if (way->to == puzzle->skeleton->goal && !(goal_only && pays)) return move;
      for (int k = 0; k < 2 && !goal_only; k++) {
        int deed = k ? way->deed : pays ? -1 : puzzle->room_deeds[way->to];
        if (is_new(walk, deed) && (!walk->wanted || uc_is_done(walk->wanted, deed))) return move;
        if (is_new(walk, deed) && !fallback.way) fallback = move;
      }
      if (!pays) reach_position(walk, uc_position_beyond(puzzle, position, way), move);
    }
    reach_position(walk, position ^ (int)puzzle->room_switch[room], (UcMove){position, NULL});
  }
  return fallback;
}

static void go_to(PuzzleWalk *walk, UcMove stop) {
  UcInts *backwards = &walk->queue;
  backwards->count = 0;
  for (int at = stop.position; at != walk->position; at = walk->came_from[at].position) {
    backwards->items[backwards->count++] = at;
  }
  while (backwards->count) make_move(walk, walk->came_from[backwards->items[--backwards->count]].way);
  make_move(walk, stop.way);
}

static void walk_to_goal(PuzzleWalk *walk) {
  const UcPuzzle *puzzle = walk->puzzle;
  walk->position = uc_position(puzzle, puzzle->skeleton->start, 0);
  walk->progress = uc_new_progress(puzzle, puzzle->start);
  walk->path.count = walk->events.count = walk->rooms.count = 0;
  walk->entered = UC_NEW(puzzle->arena, bool, puzzle->room_count);
  walk->opened = UC_NEW(puzzle->arena, bool, puzzle->skeleton->links.count);
  enter_room(walk, puzzle->skeleton->start, NULL);
  UcMove direct = next_stop(walk, true);
  if (direct.way && !walk->entered[puzzle->skeleton->goal]) go_to(walk, direct);
  while (!walk->entered[puzzle->skeleton->goal]) go_to(walk, next_stop(walk, false));
}

/** What the first walk needed on its way into the goal, and on its way to those things. */
typedef struct Needs {
  const PuzzleWalk *walk;
  UcProgress *deeds;
  bool *on_way;
  UcInts rooms;
  int *demand, *supply, *next_room; // by name: keys asked for, keys planned for, and where in the walk to look on
} Needs;

static void need_room(Needs *needs, int room) {
  if (!needs->on_way[room]) UC_PUSH(needs->walk->puzzle->arena, needs->rooms, room);
  needs->on_way[room] = true;
}

static void need_keys(Needs *needs, UcKeyCount need) {
  const UcPuzzle *puzzle = needs->walk->puzzle;
  int name = need.name;
  needs->demand[name] =
      puzzle->spent[name] ? needs->demand[name] + need.count : uc_max(needs->demand[name], need.count);
  while (needs->supply[name] < needs->demand[name] && needs->next_room[name] < needs->walk->rooms.count) {
    int room = needs->walk->rooms.items[needs->next_room[name]++];
    uc_puzzle_spend(puzzle, 1 + puzzle->room_keys[room].count);
    for (int i = 0; i < puzzle->room_keys[room].count; i++) {
      if (puzzle->room_keys[room].items[i].name != name) continue;
      needs->supply[name] += puzzle->room_keys[room].items[i].count;
      uc_set_deed(needs->deeds, puzzle->room_deeds[room], true);
      need_room(needs, room);
    }
  }
}

static void need_switches(Needs *needs, uint32_t switches) {
  const UcPuzzle *puzzle = needs->walk->puzzle;
  for (int i = 0; switches && i < needs->walk->rooms.count; i++) {
    int room = needs->walk->rooms.items[i];
    uc_puzzle_spend(puzzle, 1);
    if (switches & puzzle->room_switch[room]) need_room(needs, room);
    switches &= ~puzzle->room_switch[room];
  }
}

static const UcProgress *needed_deeds(const PuzzleWalk *walk) {
  const UcPuzzle *puzzle = walk->puzzle;
  int names = puzzle->names.list.count;
  Needs needs = {walk, uc_new_progress(puzzle, NULL), UC_NEW(puzzle->arena, bool, puzzle->room_count)};
  needs.demand = UC_NEW(puzzle->arena, int, names);
  needs.supply = UC_NEW(puzzle->arena, int, names);
  needs.next_room = uc_new_ints(puzzle->arena, names, 1); // the start's keys are in hand
  for (int name = 0; name < names; name++) needs.supply[name] = uc_keys_in_hand(puzzle, puzzle->start, name);
  need_room(&needs, puzzle->skeleton->goal);
  for (int i = 0; i < needs.rooms.count; i++) {
    const UcWay *way = walk->entrances[needs.rooms.items[i]];
    if (!way) continue;
    need_room(&needs, way->from);
    if (way->deed >= 0) uc_set_deed(needs.deeds, way->deed, true);
    for (int k = 0; k < way->needs.count; k++) need_keys(&needs, way->needs.items[k]);
    need_switches(&needs, way->turned_on);
  }
  return needs.deeds;
}

void uc_walk_puzzle(const UcPuzzle *puzzle, UcInts *path, UcWalkthrough *events) {
  const UcKeys *keys = &puzzle->skeleton->keys;
  int positions = puzzle->room_count << puzzle->switch_count;
  PuzzleWalk walk = {puzzle, uc_multimap(puzzle->arena, puzzle->room_count)};
  for (int key = keys->count - 1; key >= 0; key--) {
    if (keys->items[key].room >= 0) uc_multimap_add(&walk.keys_in, keys->items[key].room, key);
  }
  walk.entrances = UC_NEW(puzzle->arena, const UcWay *, puzzle->room_count);
  walk.legs = UC_NEW(puzzle->arena, int, positions);
  walk.came_from = UC_NEW_RAW(puzzle->arena, UcMove, positions);
  walk_to_goal(&walk);
  walk.wanted = needed_deeds(&walk);
  walk_to_goal(&walk);
  UcArena *keep = &puzzle->context->keep;
  *path = (UcInts){UC_COPY(keep, walk.path.items, walk.path.count), walk.path.count, walk.path.count};
  *events = (UcWalkthrough){UC_COPY(keep, walk.events.items, walk.events.count), walk.events.count, walk.events.count};
}
