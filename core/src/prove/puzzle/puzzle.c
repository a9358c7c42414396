#include "prove/puzzle/puzzle.h"

#include "base/text.h"
#include <string.h>

enum { MOST_POSITIONS = 1 << 21, MOST_SWITCHES = 20 };

bool uc_needs_puzzle(UcArena *arena, const UcSkeleton *skeleton) {
  for (int i = 0; skeleton->rooms.items && i < skeleton->rooms.count; i++) {
    if (skeleton->rooms.items[i].optional) return true;
  }
  return !uc_has_plain_rules(arena, &skeleton->links, &skeleton->keys);
}

void uc_fail_too_tangled(const UcPuzzle *puzzle) {
  const UcAuthoredGraph *graph = puzzle->skeleton->graph;
  int doors = 0, one_ways = 0;
  for (int i = 0; i < puzzle->skeleton->links.count; i++) {
    const UcLink *link = &puzzle->skeleton->links.items[i];
    doors += link->keys.count && puzzle->skeleton->keys.items[link->keys.items[0]].spent;
    one_ways += link->kind == UC_ONE_WAY;
  }
  uc_fail(puzzle->context, UC_LIMIT, graph ? graph->source : NULL,
          "The dungeon is too tangled to prove within the proof's budget: it has %d door%s that spend keys, %d one-way "
          "door%s and %d switch%s. Use fewer of them, or give each drop a way back.",
          doors, uc_plural(doors), one_ways, uc_plural(one_ways), puzzle->switch_count,
          puzzle->switch_count == 1 ? "" : "es");
}

// ---- From a skeleton

static void count_key(const UcPuzzle *puzzle, UcKeyCounts *counts, int name) {
  uc_puzzle_spend(puzzle, 1 + counts->count / 8);
  for (int i = 0; i < counts->count; i++) {
    if (counts->items[i].name == name) {
      counts->items[i].count++;
      return;
    }
  }
  UC_PUSH(puzzle->arena, *counts, (UcKeyCount){name, 1});
}

static void number_names(UcPuzzle *puzzle) {
  const UcKeys *keys = &puzzle->skeleton->keys;
  for (int i = 0; i < 2 * puzzle->skeleton->links.count; i++) {
    const UcLink *link = &puzzle->skeleton->links.items[i / 2];
    const UcInts *asked = i % 2 ? &link->back_keys : &link->keys;
    for (int k = 0; k < asked->count; k++) uc_names_add(&puzzle->names, keys->items[asked->items[k]].name);
  }
  puzzle->spent = UC_NEW(puzzle->arena, bool, puzzle->names.list.count);
  puzzle->key_names = UC_NEW_RAW(puzzle->arena, int, keys->count);
  for (int i = 0; i < keys->count; i++) {
    int name = puzzle->key_names[i] = uc_names_find(&puzzle->names, keys->items[i].name);
    if (name >= 0) puzzle->spent[name] |= keys->items[i].spent;
  }
}

/** Only a switch that some room has and some link depends on gets a bit. */
static void number_switches(UcPuzzle *puzzle) {
  const UcSkeleton *skeleton = puzzle->skeleton;
  UcNames asked = {.arena = puzzle->arena};
  for (int i = 0; i < skeleton->links.count; i++) {
    const UcSwitchSettings *when = &skeleton->links.items[i].when;
    for (int k = 0; k < when->count; k++) uc_names_add(&asked, when->items[k].name);
  }
  puzzle->room_switch = UC_NEW(puzzle->arena, uint32_t, puzzle->room_count);
  for (int room = 0; asked.list.count && room < puzzle->room_count; room++) {
    const char *name = skeleton->rooms.items[room].switch_name;
    if (!name || uc_names_find(&asked, name) < 0) continue;
    puzzle->room_switch[room] = 1U << uc_min(uc_names_add(&puzzle->switches, name), MOST_SWITCHES);
  }
  puzzle->switch_count = puzzle->switches.list.count;
  if (puzzle->switch_count > MOST_SWITCHES || (int64_t)puzzle->room_count << puzzle->switch_count > MOST_POSITIONS) {
    uc_fail_too_tangled(puzzle);
  }
}

static int new_deed(UcPuzzle *puzzle, int room) {
  UC_PUSH(puzzle->arena, puzzle->deed_rooms, room);
  return puzzle->deed_rooms.count - 1;
}

/** Gives the number of keys of each name that are held from the start. */
static int *lay_out_keys(UcPuzzle *puzzle) {
  int *held = UC_NEW(puzzle->arena, int, puzzle->names.list.count);
  puzzle->room_keys = UC_NEW(puzzle->arena, UcKeyCounts, puzzle->room_count);
  puzzle->room_deeds = uc_new_ints(puzzle->arena, puzzle->room_count, -1);
  for (int i = 0; i < puzzle->skeleton->keys.count; i++) {
    const UcKey *key = &puzzle->skeleton->keys.items[i];
    if (puzzle->key_names[i] < 0) continue;
    held[puzzle->key_names[i]] += key->held;
    if (key->room < 0) continue;
    count_key(puzzle, &puzzle->room_keys[key->room], puzzle->key_names[i]);
    if (puzzle->room_deeds[key->room] < 0) puzzle->room_deeds[key->room] = new_deed(puzzle, key->room);
  }
  return held;
}

static void set_needs(const UcPuzzle *puzzle, UcWay *way, const UcInts *keys, const int *held) {
  for (int k = 0; k < keys->count; k++) count_key(puzzle, &way->needs, puzzle->key_names[keys->items[k]]);
  int kept = 0;
  for (int i = 0; i < way->needs.count; i++) {
    UcKeyCount need = way->needs.items[i];
    way->spends |= puzzle->spent[need.name];
    if (puzzle->spent[need.name] || held[need.name] < need.count) way->needs.items[kept++] = need;
  }
  way->needs.count = kept;
}

/** False if the link asks for a switch to be on that no room has. */
static bool set_conditions(const UcPuzzle *puzzle, UcWay *way, const UcSwitchSettings *when) {
  for (int i = 0; i < when->count; i++) {
    int bit = uc_names_find(&puzzle->switches, when->items[i].name);
    if (bit < 0 && when->items[i].on) return false;
    way->switches |= bit < 0 ? 0 : 1U << bit;
    way->turned_on |= bit < 0 ? 0 : (uint32_t)when->items[i].on << bit;
  }
  return true;
}

/** `ways` are those from the link's a and from its b. */
static void describe_link(UcPuzzle *puzzle, const UcLink *link, UcWay *const ways[2], const int *held) {
  bool usable = link->kind != UC_LOCKED || link->keys.count;
  for (int end = 0; end < 2; end++) {
    UcWay *way = ways[end];
    way->back = (int)(ways[!end] - puzzle->ways);
    way->one_way = link->kind == UC_ONE_WAY;
    way->hidden = link->kind == UC_HIDDEN;
    usable &= set_conditions(puzzle, way, &link->when);
    set_needs(puzzle, way, end && way->one_way ? &link->back_keys : &link->keys, held);
    way->opens = usable && !(end && (link->kind == UC_SHORTCUT || (way->one_way && !link->back_keys.count)));
  }
  if (ways[0]->one_way && (ways[0]->spends || ways[1]->spends)) {
    uc_fail(puzzle->context, UC_INVALID, NULL, "A one-way door can't take a spent key.");
  }
  bool lasting = usable && (link->kind == UC_SHORTCUT || ways[0]->spends);
  ways[0]->deed = ways[1]->deed = lasting ? new_deed(puzzle, -1) : -1;
  for (int end = 0; end < 2; end++) {
    UcWay *way = ways[end];
    way->free = way->opens && !lasting && !way->hidden && !way->switches && !way->needs.count;
  }
  puzzle->has_one_ways |= ways[0]->one_way;
  puzzle->has_hidden |= ways[0]->hidden;
  puzzle->has_spent |= ways[0]->spends;
}

static void lay_out_ways(UcPuzzle *puzzle, const int *held) {
  const UcLinks *links = &puzzle->skeleton->links;
  UcAdjacency adjacency = uc_adjacency(puzzle->arena, puzzle->room_count, links);
  puzzle->first_way = adjacency.first;
  puzzle->ways = UC_NEW(puzzle->arena, UcWay, 2 * links->count);
  UcWay **ends = UC_NEW_RAW(puzzle->arena, UcWay *, 2 * links->count);
  for (int room = 0; room < puzzle->room_count; room++) {
    for (int at = adjacency.first[room]; at < adjacency.first[room + 1]; at++) {
      int link = adjacency.links[at];
      puzzle->ways[at] = (UcWay){.link = link, .from = room, .to = adjacency.rooms[at]};
      ends[2 * link + (links->items[link].b == room)] = &puzzle->ways[at];
    }
  }
  for (int i = 0; i < links->count; i++) describe_link(puzzle, &links->items[i], ends + 2 * (size_t)i, held);
}

UcPuzzle uc_puzzle(UcContext *context, const UcSkeleton *skeleton, int64_t *steps_left) {
  UcArena *arena = &context->scratch;
  UcPuzzle puzzle = {context, arena, skeleton, skeleton->rooms.count, .names.arena = arena, .switches.arena = arena};
  puzzle.steps_left = steps_left;
  uc_puzzle_spend(&puzzle, puzzle.room_count + 2 * skeleton->links.count);
  number_names(&puzzle);
  number_switches(&puzzle);
  const int *held = lay_out_keys(&puzzle);
  lay_out_ways(&puzzle, held);
  puzzle.deed_words = (puzzle.deed_rooms.count + 31) / 32;
  puzzle.progress_words = puzzle.deed_words + puzzle.names.list.count;
  puzzle.start = uc_new_progress(&puzzle, NULL);
  for (int name = 0; name < puzzle.names.list.count; name++) {
    puzzle.start[puzzle.deed_words + name] = (UcProgress)held[name];
  }
  uc_take_room_keys(&puzzle, skeleton->start, puzzle.start);
  return puzzle;
}

// ---- The rules of a move

const UcKeyCount *uc_unmet_need(const UcPuzzle *puzzle, const UcWay *way, const UcProgress *progress) {
  uc_puzzle_spend(puzzle, way->needs.count / 4);
  for (int i = 0; i < way->needs.count; i++) {
    const UcKeyCount *need = &way->needs.items[i];
    if (uc_keys_in_hand(puzzle, progress, need->name) < need->count) return need;
  }
  return NULL;
}

bool uc_can_take(const UcPuzzle *puzzle, const UcWay *way, uint32_t setting, const UcProgress *progress) {
  return way->free || (uc_may_lead(puzzle, way) && uc_switches_allow(way, setting) &&
                       (uc_is_done(progress, way->deed) || (way->opens && !uc_unmet_need(puzzle, way, progress))));
}

void uc_take_room_keys(const UcPuzzle *puzzle, int room, UcProgress *progress) {
  int deed = puzzle->room_deeds[room];
  if (deed < 0 || uc_is_done(progress, deed)) return;
  uc_set_deed(progress, deed, true);
  const UcKeyCounts *keys = &puzzle->room_keys[room];
  uc_puzzle_spend(puzzle, keys->count);
  for (int i = 0; i < keys->count; i++) {
    progress[puzzle->deed_words + keys->items[i].name] += (UcProgress)keys->items[i].count;
  }
}

void uc_take_way(const UcPuzzle *puzzle, const UcWay *way, UcProgress *progress) {
  if (way->deed >= 0 && !uc_is_done(progress, way->deed)) {
    uc_set_deed(progress, way->deed, true);
    for (int i = 0; i < way->needs.count; i++) {
      UcKeyCount need = way->needs.items[i];
      if (puzzle->spent[need.name]) progress[puzzle->deed_words + need.name] -= (UcProgress)need.count;
    }
  }
  uc_take_room_keys(puzzle, way->to, progress);
}

void uc_copy_progress(const UcPuzzle *puzzle, UcProgress *to, const UcProgress *from) {
  uc_puzzle_spend(puzzle, 1 + puzzle->progress_words / 4);
  memcpy(to, from, (size_t)puzzle->progress_words * sizeof *to);
}

UcProgress *uc_new_progress(const UcPuzzle *puzzle, const UcProgress *like) {
  // Its price in steps also bounds the memory that a proof takes.
  uc_puzzle_spend(puzzle, 2 * (int64_t)puzzle->progress_words);
  UcProgress *progress = UC_NEW(puzzle->arena, UcProgress, puzzle->progress_words + 1);
  if (like) uc_copy_progress(puzzle, progress, like);
  return progress;
}
