#include "judge.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_KEYS = 64, MOST_STATES = 1 << 22 };

typedef struct Player {
  const UcDungeon *dungeon;
  bool finds_hidden;
  const UcInts *withheld; // or NULL
} Player;

static bool is_withheld(const Player *player, int key) {
  for (int i = 0; player->withheld && i < player->withheld->count; i++) {
    if (player->withheld->items[i] == key) return true;
  }
  return false;
}

/** The room beyond the link, or -1 if the player cannot take it from `room`. */
static int beyond(const Player *player, const UcLink *link, int room, const bool *held) {
  if (link->a != room && (link->b != room || link->kind == UC_ONE_WAY)) return -1;
  if (link->kind == UC_HIDDEN && !player->finds_hidden) return -1;
  if (link->kind == UC_LOCKED && !link->keys.count) return -1;
  for (int k = 0; link->kind == UC_LOCKED && k < link->keys.count; k++) {
    if (!held[link->keys.items[k]]) return -1;
  }
  return link->a == room ? link->b : link->a;
}

typedef struct Outcome {
  int rooms_entered;
  bool wins, strands, too_large;
} Outcome;

/** Where every move can be undone, the order of play changes nothing. */
static Outcome play_in_any_order(const Player *player) {
  const UcDungeon *dungeon = player->dungeon;
  bool *entered = calloc((size_t)dungeon->rooms.count, 1), *held = calloc((size_t)dungeon->keys.count + 1, 1);
  Outcome outcome = {.rooms_entered = 1};
  entered[dungeon->start] = true;
  for (int before = 0; before != outcome.rooms_entered;) {
    before = outcome.rooms_entered;
    for (int k = 0; k < dungeon->keys.count; k++)
      held[k] = entered[dungeon->keys.items[k].room] && !is_withheld(player, k);
    for (int i = 0; i < dungeon->links.count; i++) {
      const UcLink *link = &dungeon->links.items[i];
      int next =
          entered[link->a] == entered[link->b] ? -1 : beyond(player, link, entered[link->a] ? link->a : link->b, held);
      if (next < 0) continue;
      entered[next] = true;
      outcome.rooms_entered++;
    }
  }
  outcome.wins = entered[dungeon->goal];
  free(entered);
  free(held);
  return outcome;
}

typedef struct State {
  uint64_t keys;
  int room;
  int next_in_room;
  bool wins;
} State;

typedef struct Move {
  int from, to;
} Move;

typedef struct Game {
  const Player *player;
  State *states;
  Move *moves;
  int state_count, move_count;
  int *room_states;
} Game;

/** Room for one more item in an array that doubles. */
static void *grown(void *items, int count, size_t size) {
  void *result = items && count & (count - 1) ? items : realloc(items, (size_t)(2 * count + 1) * size);
  if (!result) abort();
  return result;
}

static int enter(Game *game, int room, uint64_t keys) {
  const UcDungeon *dungeon = game->player->dungeon;
  for (int k = 0; k < dungeon->keys.count; k++) {
    if (dungeon->keys.items[k].room == room && !is_withheld(game->player, k)) keys |= (uint64_t)1 << k;
  }
  for (int i = game->room_states[room]; game->states && i >= 0; i = game->states[i].next_in_room) {
    if (game->states[i].keys == keys) return i;
  }
  game->states = grown(game->states, game->state_count, sizeof(State));
  game->states[game->state_count] = (State){keys, room, game->room_states[room], room == dungeon->goal};
  return game->room_states[room] = game->state_count++;
}

static void try_moves(Game *game, int from) {
  const UcDungeon *dungeon = game->player->dungeon;
  State state = game->states[from];
  bool held[MOST_KEYS];
  for (int k = 0; k < dungeon->keys.count; k++) held[k] = state.keys >> k & 1;
  for (int i = 0; i < dungeon->links.count; i++) {
    int next = beyond(game->player, &dungeon->links.items[i], state.room, held);
    if (next < 0) continue;
    game->moves = grown(game->moves, game->move_count, sizeof(Move));
    game->moves[game->move_count++] = (Move){from, enter(game, next, state.keys)};
  }
}

static Outcome play_in_every_order(const Player *player) {
  const UcDungeon *dungeon = player->dungeon;
  if (dungeon->keys.count > MOST_KEYS) return (Outcome){.too_large = true};
  size_t size = (size_t)dungeon->rooms.count * sizeof(int);
  Game game = {.player = player, .room_states = memset(malloc(size), -1, size)};
  enter(&game, dungeon->start, 0);
  for (int i = 0; i < game.state_count && game.state_count < MOST_STATES; i++) try_moves(&game, i);
  for (bool changed = true; changed;) {
    changed = false;
    for (int i = game.move_count - 1; i >= 0; i--) {
      State *from = &game.states[game.moves[i].from];
      if (!from->wins && game.states[game.moves[i].to].wins) changed = from->wins = true;
    }
  }
  Outcome outcome = {.wins = game.states[0].wins, .too_large = game.state_count >= MOST_STATES};
  for (int i = 0; i < game.state_count; i++) outcome.strands |= !game.states[i].wins;
  for (int room = 0; room < dungeon->rooms.count; room++) outcome.rooms_entered += game.room_states[room] >= 0;
  free(game.states);
  free(game.moves);
  free(game.room_states);
  return outcome;
}

static Outcome play(Player player) {
  for (int i = 0; i < player.dungeon->links.count; i++) {
    if (player.dungeon->links.items[i].kind == UC_ONE_WAY) return play_in_every_order(&player);
  }
  return play_in_any_order(&player);
}

const char *judge_play(const UcDungeon *dungeon) {
  for (int hidden = 0; hidden < 2; hidden++) {
    Outcome outcome = play((Player){dungeon, hidden, NULL});
    if (outcome.too_large) return "there are too many states to judge";
    if (!outcome.wins) return "the goal is out of reach";
    if (outcome.strands) return "a player can be stranded";
    if (hidden && outcome.rooms_entered < dungeon->rooms.count) return "a room is out of reach";
  }
  for (int i = 0; i < dungeon->links.count; i++) {
    const UcLink *link = &dungeon->links.items[i];
    if (link->kind != UC_LOCKED || !link->must_matter) continue;
    if (play((Player){dungeon, true, &link->keys}).rooms_entered == dungeon->rooms.count)
      return "a lock does not matter";
  }
  return NULL;
}

/** The fewest moves to the goal with no key and no hidden door, or UC_NO_MAX. */
static int keyless_distance(const UcDungeon *dungeon) {
  int *distances = malloc((size_t)dungeon->rooms.count * sizeof(int));
  for (int room = 0; room < dungeon->rooms.count; room++) distances[room] = room == dungeon->start ? 0 : UC_NO_MAX;
  for (bool changed = true; changed;) {
    changed = false;
    for (int i = 0; i < 2 * dungeon->links.count; i++) {
      const UcLink *link = &dungeon->links.items[i / 2];
      int from = i % 2 ? link->b : link->a, to = i % 2 ? link->a : link->b;
      bool passable = link->kind == UC_OPEN || (link->kind == UC_ONE_WAY && i % 2 == 0);
      if (!passable || distances[from] + 1 >= distances[to]) continue;
      distances[to] = distances[from] + 1;
      changed = true;
    }
  }
  int distance = distances[dungeon->goal];
  free(distances);
  return distance;
}

static const char *judge_step(const UcDungeon *dungeon, int step, bool *held, bool *opened, int *events_read) {
  const Player player = {dungeon, false, NULL};
  const UcWalkEvent *events = dungeon->walkthrough.items;
  int room = dungeon->main_path.items[step];
  if (*events_read < dungeon->walkthrough.count && events[*events_read].step == step &&
      events[*events_read].opened >= 0) {
    int link = events[(*events_read)++].opened;
    if (!step || opened[link] || dungeon->links.items[link].kind != UC_LOCKED ||
        beyond(&player, &dungeon->links.items[link], dungeon->main_path.items[step - 1], held) != room) {
      return "the walkthrough opens a lock that is not the next on the way";
    }
    opened[link] = true;
  }
  bool moved = step == 0;
  for (int i = 0; i < dungeon->links.count && !moved; i++) {
    const UcLink *link = &dungeon->links.items[i];
    moved = (link->kind != UC_LOCKED || opened[i]) &&
            beyond(&player, link, dungeon->main_path.items[step - 1], held) == room;
  }
  if (!moved) return "the main path makes a move that no player can, or opens a lock without saying so";
  for (int k = 0; k < dungeon->keys.count; k++) {
    if (held[k] || dungeon->keys.items[k].room != room) continue;
    if (*events_read == dungeon->walkthrough.count || events[*events_read].step != step ||
        events[*events_read].found != k) {
      return "the walkthrough misses a key";
    }
    held[k] = true;
    ++*events_read;
  }
  return NULL;
}

const char *judge_walk(const UcDungeon *dungeon) {
  const UcInts *path = &dungeon->main_path;
  if (!path->count || path->items[0] != dungeon->start || path->items[path->count - 1] != dungeon->goal) {
    return "the main path does not run from start to goal";
  }
  if (path->count - 1 > keyless_distance(dungeon)) return "the main path is longer than a way that needs no key";
  bool *held = calloc((size_t)dungeon->keys.count + 1, 1), *opened = calloc((size_t)dungeon->links.count + 1, 1);
  const char *fault = NULL;
  int events_read = 0;
  for (int step = 0; step < path->count && !fault; step++)
    fault = judge_step(dungeon, step, held, opened, &events_read);
  free(held);
  free(opened);
  return fault || events_read == dungeon->walkthrough.count ? fault : "the walkthrough has an event too many";
}

const char *judge_dungeon(const UcRecipe *recipe, const UcDungeon *dungeon) {
  const char *fault = judge_geometry(recipe, dungeon);
  if (!fault) fault = judge_play(dungeon);
  return fault ? fault : judge_walk(dungeon);
}
