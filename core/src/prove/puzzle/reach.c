#include "prove/puzzle/reach.h"

typedef UC_LIST(const UcWay *) Ways;

static void find(const UcPuzzle *puzzle, UcReach *reach, int room, const UcWay *entrance) {
  if (reach->found[room]) return;
  reach->found[room] = true;
  reach->entrances[room] = entrance;
  UC_PUSH(puzzle->arena, reach->order, room);
}

/** Takes all the waiting ways that can be taken by now. Gives the name that all of them asked for, if there is one. */
static int take_waiting(const UcPuzzle *puzzle, UcReach *reach, Ways *waiting) {
  enum { NONE = -1, SEVERAL = -2 };
  int kept = 0, only_name = NONE, first_new = reach->order.count;
  uc_puzzle_spend(puzzle, waiting->count);
  for (int i = 0; i < waiting->count; i++) {
    const UcWay *way = waiting->items[i];
    if (way->turned_on & ~reach->switches || uc_unmet_need(puzzle, way, reach->keys)) {
      if (!reach->found[way->to]) waiting->items[kept++] = way;
      continue;
    }
    int name = way->needs.count ? way->needs.items[0].name : SEVERAL;
    only_name = only_name == NONE || only_name == name ? name : SEVERAL;
    find(puzzle, reach, way->to, way);
  }
  waiting->count = kept;
  return reach->order.count > first_new ? only_name : NONE;
}

UcReach uc_reach(const UcPuzzle *puzzle, int withheld) {
  UcReach reach = {.entrances = UC_NEW(puzzle->arena, const UcWay *, puzzle->room_count),
                   .found = UC_NEW(puzzle->arena, bool, puzzle->room_count),
                   .keys = uc_new_progress(puzzle, puzzle->start),
                   .vital = UC_NEW(puzzle->arena, bool, puzzle->names.list.count)};
  Ways doors = {0}, hidden = {0};
  uc_puzzle_spend(puzzle, puzzle->room_count + puzzle->first_way[puzzle->room_count]);
  find(puzzle, &reach, puzzle->skeleton->start, NULL);
  for (int seen = 0; seen < reach.order.count;) {
    int room = reach.order.items[seen++];
    uc_take_room_keys(puzzle, room, reach.keys);
    reach.switches |= puzzle->room_switch[room];
    UC_EACH_WAY(way, puzzle, room) {
      if (reach.found[way->to] || !way->opens || !uc_may_lead(puzzle, way) || uc_count_of(&way->needs, withheld))
        continue;
      if (way->hidden) {
        UC_PUSH(puzzle->arena, hidden, way);
      } else if (way->needs.count || way->turned_on) {
        UC_PUSH(puzzle->arena, doors, way);
      } else {
        find(puzzle, &reach, way->to, way);
      }
    }
    if (seen < reach.order.count) continue;
    int only_name = take_waiting(puzzle, &reach, &doors);
    if (only_name >= 0 && !hidden.count) reach.vital[only_name] = true;
    if (seen == reach.order.count) take_waiting(puzzle, &reach, &hidden);
  }
  return reach;
}
