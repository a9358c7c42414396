#include "prove/puzzle/drops.h"

#include "prove/puzzle/dominators.h"

typedef bool WayTest(const UcPuzzle *puzzle, const UcWay *way);

static bool is_free(const UcPuzzle *puzzle, const UcWay *way) {
  (void)puzzle;
  return way->free;
}

/** Adds to `marked` each room that leads to a marked one by ways that pass the test. */
static void mark_leading_there(const UcPuzzle *puzzle, bool *marked, WayTest *test) {
  UcInts queue = {0};
  UC_RESERVE(puzzle->arena, queue, puzzle->room_count);
  uc_puzzle_spend(puzzle, puzzle->first_way[puzzle->room_count]);
  for (int room = 0; room < puzzle->room_count; room++) {
    if (marked[room]) queue.items[queue.count++] = room;
  }
  for (int i = 0; i < queue.count; i++) {
    UC_EACH_WAY(way, puzzle, queue.items[i]) {
      if (marked[way->to] || !test(puzzle, &puzzle->ways[way->back])) continue;
      marked[way->to] = true;
      queue.items[queue.count++] = way->to;
    }
  }
}

/** Working memory for asking of one drop after another whether it can be undone. */
typedef struct ReturnSearch {
  const UcPuzzle *puzzle;
  UcDominators dominators;
  UcProgress *certain;
  int *queue, *seen, *targets; // the last two equal the stamp where they hold
  int stamp;
  bool **found_without; // by name, once asked for: the rooms that can be reached without such a key
} ReturnSearch;

static const bool *rooms_found_without(ReturnSearch *search, int name) {
  const UcPuzzle *puzzle = search->puzzle;
  if (search->found_without[name]) return search->found_without[name];
  bool *found = search->found_without[name] = UC_NEW(puzzle->arena, bool, puzzle->room_count);
  UcArenaMark before = uc_arena_mark(puzzle->arena);
  int *queue = uc_new_ints(puzzle->arena, puzzle->room_count, puzzle->skeleton->start), count = 1;
  uc_puzzle_spend(puzzle, puzzle->room_count + puzzle->first_way[puzzle->room_count]);
  found[queue[0]] = true;
  for (int i = 0; i < count; i++) {
    UC_EACH_WAY(way, puzzle, queue[i]) {
      if (found[way->to] || !way->opens || !uc_may_lead(puzzle, way) || uc_count_of(&way->needs, name)) continue;
      found[way->to] = true;
      queue[count++] = way->to;
    }
  }
  uc_arena_rewind(puzzle->arena, before);
  return found;
}

/** A `thorough` answer also counts on each key without which nobody gets to the drop, wherever it lies. */
static bool is_surely_open(ReturnSearch *search, const UcWay *way, const UcWay *drop, bool thorough) {
  if (way->free) return true;
  if (!way->opens || way->deed >= 0 || way->switches || !uc_may_lead(search->puzzle, way)) return false;
  uc_puzzle_spend(search->puzzle, way->needs.count / 4);
  for (int i = 0; i < way->needs.count; i++) {
    UcKeyCount need = way->needs.items[i];
    if (uc_keys_in_hand(search->puzzle, search->certain, need.name) >= need.count) continue;
    if (!thorough || need.count > 1 || rooms_found_without(search, need.name)[drop->from]) return false;
  }
  return true;
}

/**
 * Whoever stands at a drop has been in each room that dominates it, and holds their keys. From any of those rooms the
 * way that he came by is still open, unless it depends on a switch.
 */
static bool can_be_undone(ReturnSearch *search, const UcWay *drop, bool thorough) {
  const UcPuzzle *puzzle = search->puzzle;
  int stamp = ++search->stamp, count = 1;
  uc_copy_progress(puzzle, search->certain, puzzle->start);
  for (int room = drop->from; room >= 0; room = search->dominators.parents[room]) {
    uc_puzzle_spend(puzzle, 1);
    uc_take_room_keys(puzzle, room, search->certain);
    if (room == drop->from || !puzzle->switch_count) search->targets[room] = stamp;
  }
  search->queue[0] = drop->to;
  search->seen[drop->to] = stamp;
  for (int i = 0; i < count; i++) {
    if (search->targets[search->queue[i]] == stamp) return true;
    UC_EACH_WAY(way, puzzle, search->queue[i]) {
      uc_puzzle_spend(puzzle, 1);
      if (search->seen[way->to] == stamp || !is_surely_open(search, way, drop, thorough)) continue;
      search->seen[way->to] = stamp;
      search->queue[count++] = way->to;
    }
  }
  return false;
}

static void find_doubtful(UcDrops *drops) {
  const UcPuzzle *puzzle = drops->puzzle;
  int rooms = puzzle->room_count;
  bool *risky = drops->risky = UC_NEW_RAW(puzzle->arena, bool, rooms);
  for (int room = 0; room < rooms; room++) risky[room] = !drops->safe[room];
  mark_leading_there(puzzle, risky, uc_may_lead);
  ReturnSearch search = {puzzle,
                         uc_dominators(puzzle, NULL),
                         uc_new_progress(puzzle, NULL),
                         UC_NEW_RAW(puzzle->arena, int, rooms),
                         UC_NEW(puzzle->arena, int, rooms),
                         UC_NEW(puzzle->arena, int, rooms),
                         0,
                         UC_NEW(puzzle->arena, bool *, puzzle->names.list.count)};
  for (int i = 0; i < puzzle->first_way[rooms]; i++) {
    const UcWay *way = &puzzle->ways[i];
    if (!way->one_way || !way->opens || !risky[way->to] || search.dominators.ranks[way->from] < 0) continue;
    drops->doubtful[i] = !can_be_undone(&search, way, false) && !can_be_undone(&search, way, true);
    drops->any_doubtful |= drops->doubtful[i];
  }
}

UcDrops uc_drops(const UcPuzzle *puzzle) {
  int ways = puzzle->first_way[puzzle->room_count];
  UcDrops drops = {puzzle, UC_NEW(puzzle->arena, bool, puzzle->room_count), NULL, UC_NEW(puzzle->arena, bool, ways)};
  drops.safe[puzzle->skeleton->goal] = true;
  mark_leading_there(puzzle, drops.safe, is_free);
  if (puzzle->has_one_ways) {
    drops.relevant = UC_NEW(puzzle->arena, UcProgress *, ways);
    find_doubtful(&drops);
  }
  return drops;
}

const UcProgress *uc_relevant_beyond(UcDrops *drops, const UcWay *drop) {
  const UcPuzzle *puzzle = drops->puzzle;
  UcProgress **known = &drops->relevant[drop - puzzle->ways];
  if (*known) return *known;
  UcProgress *relevant = *known = uc_new_progress(puzzle, NULL);
  UcArenaMark before = uc_arena_mark(puzzle->arena);
  int *queue = uc_new_ints(puzzle->arena, puzzle->room_count, drop->to), count = 1;
  bool *seen = UC_NEW(puzzle->arena, bool, puzzle->room_count);
  uc_puzzle_spend(puzzle, puzzle->room_count + puzzle->first_way[puzzle->room_count]);
  seen[drop->to] = true;
  for (int i = 0; i < count; i++) {
    if (puzzle->room_deeds[queue[i]] >= 0) uc_set_deed(relevant, puzzle->room_deeds[queue[i]], true);
    UC_EACH_WAY(way, puzzle, queue[i]) {
      if (!uc_may_lead(puzzle, way)) continue;
      if (way->deed >= 0) uc_set_deed(relevant, way->deed, true);
      for (int k = 0; k < way->needs.count; k++) relevant[puzzle->deed_words + way->needs.items[k].name] = ~0U;
      if (!seen[way->to]) queue[count++] = way->to;
      seen[way->to] = true;
    }
  }
  uc_arena_rewind(puzzle->arena, before);
  return relevant;
}
