#include "prove/puzzle/circle.h"

UcCircle uc_circle_create(const UcPuzzle *puzzle) {
  int positions = puzzle->room_count << puzzle->switch_count;
  uc_puzzle_spend(puzzle, positions);
  UcCircle circle = {.puzzle = puzzle};
  circle.out.marks = UC_NEW(puzzle->arena, int, positions);
  // Without one-way doors, every position that can be reached leads back.
  circle.back.marks = puzzle->has_one_ways ? UC_NEW(puzzle->arena, int, positions) : circle.out.marks;
  return circle;
}

static void mark(UcCircle *circle, UcFlood *flood, int position) {
  if (flood->marks[position] == circle->stamp) return;
  flood->marks[position] = circle->stamp;
  UC_PUSH(circle->puzzle->arena, flood->found, position);
  if (uc_in_circle(circle, position)) UC_PUSH(circle->puzzle->arena, circle->positions, position);
}

static bool is_avoided(const UcCircle *circle, int deed) {
  return uc_is_done(circle->avoided, deed) && !uc_is_done(circle->progress, deed);
}

/** Extends a flood from a position across a link. The flood that leads back takes the link from its other end. */
static void spread(UcCircle *circle, UcFlood *flood, UcMove move) {
  const UcPuzzle *puzzle = circle->puzzle;
  int beyond = uc_position_beyond(puzzle, move.position, move.way);
  if (flood->marks[beyond] == circle->stamp || is_avoided(circle, puzzle->room_deeds[move.way->to])) return;
  const UcWay *taken = flood == &circle->out ? move.way : &puzzle->ways[move.way->back];
  if (!taken->free) {
    uint32_t setting = uc_position_setting(puzzle, beyond);
    if (!uc_may_lead(puzzle, taken) || !uc_switches_allow(taken, setting) || is_avoided(circle, taken->deed)) return;
    if (taken->spends && !uc_is_done(circle->progress, taken->deed)) return;
    if (!uc_can_take(puzzle, taken, setting, circle->progress)) {
      UC_PUSH(puzzle->arena, flood->barred, move);
      return;
    }
  }
  mark(circle, flood, beyond);
}

static void follow(UcCircle *circle, UcFlood *flood, int target) {
  const UcPuzzle *puzzle = circle->puzzle;
  while (flood->followed < flood->found.count && (target < 0 || flood->marks[target] != circle->stamp)) {
    int position = flood->found.items[flood->followed++], room = uc_position_room(puzzle, position);
    uc_puzzle_spend(puzzle, 1 + puzzle->first_way[room + 1] - puzzle->first_way[room]);
    UC_EACH_WAY(way, puzzle, room) spread(circle, flood, (UcMove){position, way});
    mark(circle, flood, position ^ (int)puzzle->room_switch[room]);
  }
}

static void retry_barred(UcCircle *circle, UcFlood *flood) {
  int count = flood->barred.count;
  uc_puzzle_spend(circle->puzzle, count);
  flood->barred.count = 0;
  for (int i = 0; i < count; i++) spread(circle, flood, flood->barred.items[i]);
}

/** Takes the keys at a position of the circle, and notes its shortcuts. True if there were keys. */
static bool visit(UcCircle *circle, int position) {
  const UcPuzzle *puzzle = circle->puzzle;
  int room = uc_position_room(puzzle, position), deed = puzzle->room_deeds[room];
  UC_EACH_WAY(way, puzzle, room) {
    if (way->deed >= 0 && way->opens && !way->spends && !is_avoided(circle, way->deed)) {
      UC_PUSH(puzzle->arena, circle->shortcuts, (UcMove){position, way});
    }
  }
  if (deed < 0 || uc_is_done(circle->progress, deed)) return false;
  uc_take_room_keys(puzzle, room, circle->progress);
  return true;
}

static bool open_shortcuts(UcCircle *circle) {
  const UcPuzzle *puzzle = circle->puzzle;
  int count = circle->shortcuts.count;
  bool opened = false;
  uc_puzzle_spend(puzzle, count);
  circle->shortcuts.count = 0;
  for (int i = 0; i < count; i++) {
    UcMove move = circle->shortcuts.items[i];
    if (uc_is_done(circle->progress, move.way->deed) || is_avoided(circle, puzzle->room_deeds[move.way->to])) continue;
    if (uc_can_take(puzzle, move.way, uc_position_setting(puzzle, move.position), circle->progress)) {
      uc_set_deed(circle->progress, move.way->deed, true);
      opened = true;
    } else {
      circle->shortcuts.items[circle->shortcuts.count++] = move;
    }
  }
  return opened;
}

static void restart(UcFlood *flood) {
  flood->found.count = flood->followed = flood->barred.count = 0;
}

bool uc_roam(UcCircle *circle, int position, UcProgress *progress, const UcProgress *avoided, int target) {
  circle->stamp++;
  circle->progress = progress;
  circle->avoided = avoided;
  circle->positions.count = circle->shortcuts.count = 0;
  restart(&circle->out);
  restart(&circle->back);
  mark(circle, &circle->out, position);
  mark(circle, &circle->back, position);
  for (int visited = 0;;) {
    follow(circle, &circle->out, target);
    if (target >= 0 && circle->out.marks[target] == circle->stamp) return true;
    follow(circle, &circle->back, -1);
    bool gained = false;
    while (visited < circle->positions.count) gained |= visit(circle, circle->positions.items[visited++]);
    if (!open_shortcuts(circle) && !gained) return false;
    retry_barred(circle, &circle->out);
    retry_barred(circle, &circle->back);
  }
}

bool uc_circle_has_room(const UcCircle *circle, int room) {
  uc_puzzle_spend(circle->puzzle, 1 << circle->puzzle->switch_count);
  for (uint32_t setting = 0; setting < 1U << circle->puzzle->switch_count; setting++) {
    if (uc_in_circle(circle, uc_position(circle->puzzle, room, setting))) return true;
  }
  return false;
}
