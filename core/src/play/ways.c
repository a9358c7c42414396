// The rules of a run, as questions: where the player may go, and by which way.
#include "play/game.h"

#include <string.h>

bool uc_has_room(const UcGame *game, int room) {
  return game->stage && room >= 0 && room < game->stage->dungeon->rooms.count;
}

UcRoomState uc_game_room_state(const UcGame *game, int room) {
  return uc_has_room(game, room) ? (UcRoomState)game->rooms[room] : UC_ROOM_LOCKED;
}

int uc_game_current_room(const UcGame *game) {
  return game->current;
}

bool uc_game_is_cleared(const UcGame *game) {
  return game->stage && game->rooms[game->stage->dungeon->goal] == UC_ROOM_CLEARED;
}

static bool is_in_field(const UcInts *field, int room) {
  int low = 0, high = field->count;
  while (high - low > 1) {
    int middle = (low + high) / 2;
    *(field->items[middle] <= room ? &low : &high) = middle;
  }
  return field->count && field->items[low] == room;
}

static bool room_holds_party(const UcGame *game, int room) {
  return uc_has_room(game, room) && game->stage->dungeon->rooms.items[room].gated &&
         game->rooms[room] != UC_ROOM_CLEARED;
}

bool uc_game_is_held(const UcGame *game) {
  return uc_running(game) && room_holds_party(game, game->current);
}

static int nearness_to_passing(UcVerdict verdict) {
  return verdict == UC_DONE ? 3 : verdict == UC_NEEDS_UNLOCK ? 2 : verdict != UC_NO_WAY;
}

int uc_best_link_to(const UcGame *game, int room) {
  const UcAdjacency *adjacency = &game->stage->adjacency;
  int best = -1, nearest = 0;
  for (int i = adjacency->first[room]; i < adjacency->first[room + 1]; i++) {
    if (adjacency->rooms[i] != game->current) continue;
    int nearness = nearness_to_passing(uc_pass_link(game, adjacency->links[i], game->current));
    if (nearness <= nearest) continue;
    nearest = nearness;
    best = adjacency->links[i];
  }
  return best;
}

/** A door that is yet to be paid for has not made the room beyond it available, so there it is enough that `from` is
 * cleared. */
static UcVerdict unless_still_locked(const UcGame *game, UcVerdict verdict, int from, int to) {
  bool waits = verdict == UC_DONE || (verdict == UC_NEEDS_UNLOCK && game->rooms[from] != UC_ROOM_CLEARED);
  return waits && game->rooms[to] == UC_ROOM_LOCKED ? UC_STILL_LOCKED : verdict;
}

static UcVerdict find_way_to_room(const UcGame *game, int room) {
  const UcDomain *domain = uc_domain(game->stage->dungeon);
  if (game->current < 0) return room == game->stage->dungeon->start ? UC_DONE : UC_NO_WAY;
  for (int i = 0; i < domain->fields.count; i++) {
    const UcInts *field = &domain->fields.items[i];
    if (is_in_field(field, game->current) && is_in_field(field, room)) return UC_DONE;
  }
  int link = uc_best_link_to(game, room);
  return link < 0 ? UC_NO_WAY : uc_pass_link(game, link, game->current);
}

UcVerdict uc_game_can_enter(const UcGame *game, int room) {
  if (!uc_running(game)) return UC_NO_RUN;
  if (!uc_has_room(game, room)) return UC_UNKNOWN_ROOM;
  if (room == game->current) return UC_ALREADY_THERE;
  if (uc_game_is_held(game)) return UC_GATED;
  return unless_still_locked(game, find_way_to_room(game, room), game->current, room);
}

int uc_game_accessible_rooms(const UcGame *game, int *rooms) {
  if (!uc_running(game) || uc_game_is_held(game)) return 0;
  const UcDungeon *dungeon = game->stage->dungeon;
  const UcDomain *domain = uc_domain(dungeon);
  const UcAdjacency *adjacency = &game->stage->adjacency;
  int here = game->current, count = 0;
  // First `rooms` flags those with a way to them.
  memset(rooms, 0, (size_t)dungeon->rooms.count * sizeof *rooms);
  if (here < 0) {
    rooms[dungeon->start] = true;
  } else {
    for (int i = adjacency->first[here]; i < adjacency->first[here + 1]; i++) {
      rooms[adjacency->rooms[i]] |= uc_pass_link(game, adjacency->links[i], here) == UC_DONE;
    }
  }
  for (int i = 0; i < domain->fields.count; i++) {
    const UcInts *field = &domain->fields.items[i];
    for (int j = is_in_field(field, here) ? field->count : 0; j--;) rooms[field->items[j]] = true;
  }
  for (int room = 0; room < dungeon->rooms.count; room++) {
    if (rooms[room] && room != here && game->rooms[room] != UC_ROOM_LOCKED) rooms[count++] = room;
  }
  return count;
}

UcVerdict uc_game_can_pass(const UcGame *game, int index, int from) {
  if (!uc_running(game)) return UC_NO_RUN;
  if (!uc_has_room(game, from)) return UC_UNKNOWN_ROOM;
  const UcLinks *links = &game->stage->dungeon->links;
  const UcLink *link = index >= 0 && index < links->count ? &links->items[index] : NULL;
  if (!link || (link->a != from && link->b != from)) return UC_NO_WAY;
  UcVerdict verdict = uc_pass_link(game, index, from);
  if (verdict != UC_DONE && verdict != UC_NEEDS_UNLOCK) return verdict;
  if (room_holds_party(game, from)) return UC_GATED;
  return unless_still_locked(game, verdict, from, link->a + link->b - from);
}

int uc_game_unlockable_doors(const UcGame *game, int *links) {
  if (!uc_running(game) || game->current < 0) return 0;
  const UcAdjacency *adjacency = &game->stage->adjacency;
  int count = 0;
  for (int i = adjacency->first[game->current]; i < adjacency->first[game->current + 1]; i++) {
    if (uc_game_can_pass(game, adjacency->links[i], game->current) == UC_NEEDS_UNLOCK)
      links[count++] = adjacency->links[i];
  }
  return count;
}

// ---- Routes

typedef struct RouteSearch {
  const UcGame *game;
  int from, to;
  int *rooms, count; // the answer
  int *before;       // for each room, the one that it was reached from, or -1
  int *queue, queued;
} RouteSearch;

static void reach(RouteSearch *search, int from, int room) {
  if (search->before[room] >= 0 || search->game->rooms[room] == UC_ROOM_LOCKED) return;
  search->before[room] = from;
  if (search->game->rooms[room] == UC_ROOM_CLEARED) search->queue[search->queued++] = room;
}

static void *search_route(UcContext *context, void *arguments) {
  RouteSearch *search = arguments;
  const UcStage *stage = search->game->stage;
  const UcAdjacency *adjacency = &stage->adjacency;
  const UcDomain *domain = uc_domain(stage->dungeon);
  bool *crossed = UC_NEW(&context->scratch, bool, domain->fields.count);
  search->before = uc_new_ints(&context->scratch, stage->dungeon->rooms.count, -1);
  search->queue = UC_NEW_RAW(&context->scratch, int, stage->dungeon->rooms.count);
  search->queue[search->queued++] = search->before[search->from] = search->from;
  for (int head = 0; head < search->queued && search->before[search->to] < 0; head++) {
    int here = search->queue[head];
    for (int i = adjacency->first[here]; i < adjacency->first[here + 1]; i++) {
      if (uc_pass_link(search->game, adjacency->links[i], here) == UC_DONE) reach(search, here, adjacency->rooms[i]);
    }
    for (int i = 0; i < domain->fields.count; i++) {
      const UcInts *field = &domain->fields.items[i];
      if (crossed[i] || !is_in_field(field, here)) continue;
      crossed[i] = true;
      for (int j = 0; j < field->count; j++) reach(search, here, field->items[j]);
    }
  }
  if (search->before[search->to] < 0) return search;
  for (int room = search->to; room != search->from; room = search->before[room]) search->count++;
  for (int room = search->to, i = search->count; i--; room = search->before[room]) search->rooms[i] = room;
  return search;
}

int uc_game_route(const UcGame *game, int from, int to, int *rooms, UcError **error) {
  if (!uc_running(game) || !uc_has_room(game, from) || !uc_has_room(game, to) || room_holds_party(game, from)) return 0;
  RouteSearch search = {game, from, to, .rooms = rooms};
  return uc_call(&game->memory.allocator, error, search_route, &search) ? search.count : -1;
}
