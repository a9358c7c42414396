#include "prove/search.h"

#include <string.h>

enum { OUT, BACK };
/** A state's price in steps, which also bounds the memory that states take. */
enum { STATE_STEPS = 40 };

typedef struct Queue {
  UcPlayState *first, *last;
} Queue;

/** One question put to a search. */
typedef struct Quest {
  UcPlaySearch *search;
  const UcKeyWord *watched;
  const bool *targets;
  bool reached;
  bool *entered; // or NULL
  int entered_count;
  UcPlayState *known;
  Queue queues[2]; // the states in rooms not yet entered go first
} Quest;

UcPlaySearch uc_search(const UcMaze *maze) {
  UcPlaySearch search = {.maze = maze, .held = uc_no_keys(maze)};
  UcMultimap arcs = uc_multimap(maze->arena, maze->room_count);
  UC_RESERVE(maze->arena, arcs.entries, 2 * maze->skeleton->links.count);
  for (int i = 0; i < maze->skeleton->links.count; i++) {
    const UcLink *link = &maze->links[i];
    uc_multimap_add(&arcs, link->a, link->b);
    if (link->kind != UC_ONE_WAY) uc_multimap_add(&arcs, link->b, link->a);
  }
  search.components = uc_strong_components(&arcs);
  for (int way = OUT; way <= BACK; way++) {
    search.marks[way] = UC_NEW(maze->arena, int, maze->room_count);
    UC_RESERVE(maze->arena, search.found[way], maze->room_count);
  }
  UC_RESERVE(maze->arena, search.circle, maze->room_count);
  return search;
}

static bool holds_watched_key(const Quest *quest, int room) {
  UC_EACH(key, quest->search->maze->room_keys, room) {
    uc_spend(quest->search->maze, 1);
    if (uc_has_key(quest->watched, key) && !uc_has_key(quest->search->held, key)) return true;
  }
  return false;
}

static void mark_reached(UcPlaySearch *search, int way, int room) {
  search->marks[way][room] = search->stamp;
  search->found[way].items[search->found[way].count++] = room;
  if (search->marks[!way][room] == search->stamp) search->circle.items[search->circle.count++] = room;
}

/** Extends the rooms that can be reached, or those that lead back, across one link. */
static void spread_across_link(Quest *quest, int way, const UcLink *link, int from) {
  UcPlaySearch *search = quest->search;
  int to = uc_other_end(link, from);
  if (search->marks[way][from] != search->stamp || search->marks[way][to] == search->stamp ||
      !uc_can_pass(search->maze, link, way == OUT ? from : to, search->held)) {
    return;
  }
  quest->reached |= way == OUT && quest->targets && quest->targets[to];
  if (search->components[to] == search->components[from] && !(quest->watched && holds_watched_key(quest, to))) {
    mark_reached(search, way, to);
  }
}

static void collect_keys(Quest *quest, int room) {
  const UcMaze *maze = quest->search->maze;
  UC_EACH(key, maze->room_keys, room) {
    if (!uc_pick_up(maze, quest->search->held, key)) continue;
    UC_EACH(index, maze->key_links, key) {
      const UcLink *link = &maze->links[index];
      uc_spend(maze, 1);
      for (int i = 0; i < 4; i++) spread_across_link(quest, i & 1, link, i & 2 ? link->a : link->b);
    }
  }
}

/** Finds the state's circle and picks up its keys. It stops short if a target comes within reach. */
static void roam(Quest *quest, const UcPlayState *state) {
  UcPlaySearch *search = quest->search;
  const UcMaze *maze = search->maze;
  memcpy(search->held, state->held, (size_t)maze->key_words * sizeof(UcKeyWord));
  search->stamp++;
  search->circle.count = search->found[OUT].count = search->found[BACK].count = 0;
  mark_reached(search, OUT, state->room);
  mark_reached(search, BACK, state->room);
  int done[2] = {0, 0}, collected = 0;
  for (bool busy = true; busy && !quest->reached;) {
    while (collected < search->circle.count) collect_keys(quest, search->circle.items[collected++]);
    busy = false;
    for (int way = OUT; way <= BACK; way++) {
      if (done[way] == search->found[way].count) continue;
      int room = search->found[way].items[done[way]++];
      uc_spend(maze, 1 + uc_degree(&maze->adjacency, room));
      UC_EACH_EXIT(exit, maze, room) spread_across_link(quest, way, uc_exit_link(maze, exit), room);
      busy = true;
    }
  }
}

/** Queues the state of being in `room` with the keys that the search holds, unless it is known. */
static void add_play_state(Quest *quest, int room, int link, const UcPlayState *before) {
  const UcMaze *maze = quest->search->maze;
  const UcKeyWord *held = quest->search->held;
  size_t size = (size_t)maze->key_words * sizeof(UcKeyWord);
  uint64_t digest = (uint64_t)room;
  uc_spend(maze, STATE_STEPS + 2 * maze->key_words);
  for (int i = 0; i < maze->key_words; i++) digest = uc_digest_int(digest, held[i]);
  UcPlayState **place = &quest->known;
  for (digest = uc_mix(digest); *place; place = &(*place)->branches[digest & 3], digest >>= 2) {
    if ((*place)->room == room && memcmp((*place)->held, held, size) == 0) return;
  }
  UcPlayState *state = *place = uc_arena_take(maze->arena, 1, sizeof(UcPlayState) + size);
  state->room = room;
  state->link = link;
  state->before = before;
  memcpy(state->held, held, size);
  Queue *queue = &quest->queues[quest->entered && quest->entered[room]];
  *(queue->first ? &queue->last->queued : &queue->first) = state;
  queue->last = state;
}

static void begin(Quest *quest, int room, const UcKeyWord *held) {
  for (int i = 0; i < quest->search->maze->key_words; i++) quest->search->held[i] = held ? held[i] : 0;
  add_play_state(quest, room, -1, NULL);
}

static bool in_circle(const UcPlaySearch *search, int room) {
  return search->marks[OUT][room] == search->stamp && search->marks[BACK][room] == search->stamp;
}

/** Takes the next state, or NULL, and queues the moves out of its circle, which it counts. */
static const UcPlayState *advance_quest(Quest *quest, int *moves) {
  UcPlaySearch *search = quest->search;
  const UcMaze *maze = search->maze;
  Queue *queue = &quest->queues[!quest->queues[0].first];
  const UcPlayState *state = queue->first;
  if (!state) return NULL;
  queue->first = state->queued;
  roam(quest, state);
  *moves = 0;
  for (int i = 0; quest->entered && i < search->found[OUT].count; i++) {
    quest->entered_count += !quest->entered[search->found[OUT].items[i]];
    quest->entered[search->found[OUT].items[i]] = true;
  }
  for (int i = 0; i < search->circle.count && !quest->reached; i++) {
    int room = search->circle.items[i];
    UC_EACH_EXIT(exit, maze, room) {
      int next = maze->adjacency.rooms[exit];
      if (in_circle(search, next) || !uc_can_pass(maze, uc_exit_link(maze, exit), room, search->held)) continue;
      add_play_state(quest, next, maze->adjacency.links[exit], state);
      ++*moves;
    }
  }
  return state;
}

bool uc_can_reach(UcPlaySearch *search, int room, const UcKeyWord *held, const bool *targets) {
  UcArenaMark before = uc_arena_mark(search->maze->arena);
  Quest quest = {.search = search, .targets = targets, .reached = targets[room]};
  begin(&quest, room, held);
  for (int moves; !quest.reached && advance_quest(&quest, &moves);) {
  }
  uc_arena_rewind(search->maze->arena, before);
  return quest.reached;
}

int uc_find_unentered(UcPlaySearch *search) {
  const UcMaze *maze = search->maze;
  UcArenaMark before = uc_arena_mark(maze->arena);
  Quest quest = {.search = search, .entered = UC_NEW(maze->arena, bool, maze->room_count)};
  begin(&quest, maze->skeleton->start, NULL);
  for (int moves; quest.entered_count < maze->room_count && advance_quest(&quest, &moves);) {
  }
  int room = 0;
  while (room < maze->room_count && quest.entered[room]) room++;
  uc_arena_rewind(maze->arena, before);
  return room < maze->room_count ? room : -1;
}

const UcPlayState *uc_find_trap(UcPlaySearch *search, const UcKeyWord *watched) {
  const UcSkeleton *skeleton = search->maze->skeleton;
  Quest quest = {.search = search, .watched = watched};
  begin(&quest, skeleton->start, NULL);
  for (;;) {
    int moves = 0;
    const UcPlayState *state = advance_quest(&quest, &moves);
    if (!state || (!moves && !in_circle(search, skeleton->goal))) return state;
  }
}
