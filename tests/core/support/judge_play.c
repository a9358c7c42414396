#include "judge.h"

#include "base/text.h"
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
  int rooms_entered, optional_rooms_missed;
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
  uint64_t keys;     // all that were ever picked up
  uint64_t opened;   // by link: the shortcuts, and the doors that were paid for
  uint64_t switches; // a bit for the first room with each switch that is on
  int room;
  int next_in_room;
  bool wins;
} State;

static const char *switch_in(const UcDungeon *dungeon, int room) {
  return dungeon->rooms.items ? dungeon->rooms.items[room].switch_name
                              : dungeon->skeleton->rooms.items[room].switch_name;
}

static bool is_optional(const UcDungeon *dungeon, int room) {
  return dungeon->rooms.items ? dungeon->rooms.items[room].optional : dungeon->skeleton->rooms.items[room].optional;
}

static uint64_t switch_bit(const UcDungeon *dungeon, const char *name) {
  for (int room = 0; name && room < dungeon->rooms.count; room++) {
    if (uc_same_string(switch_in(dungeon, room), name)) return (uint64_t)1 << room;
  }
  return 0;
}

static bool are_alike(const UcDungeon *dungeon, int a, int b) {
  return a == b ||
         (dungeon->keys.items[a].name && uc_same_string(dungeon->keys.items[a].name, dungeon->keys.items[b].name));
}

static int times_listed(const UcDungeon *dungeon, const UcInts *list, int key) {
  int times = 0;
  for (int i = 0; i < list->count; i++) times += are_alike(dungeon, list->items[i], key);
  return times;
}

static bool stays_open(const UcDungeon *dungeon, const UcLink *link) {
  bool spends = false;
  for (int i = 0; i < link->keys.count; i++) spends |= dungeon->keys.items[link->keys.items[i]].spent;
  return spends || link->kind == UC_SHORTCUT;
}

static bool has_plain_rules(const UcDungeon *dungeon) {
  bool plain = true;
  for (int i = 0; i < dungeon->links.count; i++) {
    const UcLink *link = &dungeon->links.items[i];
    plain &= uc_is_plain_link(link);
    for (int k = 0; k < link->keys.count; k++) plain &= times_listed(dungeon, &link->keys, link->keys.items[k]) == 1;
  }
  for (int k = 0; k < dungeon->keys.count; k++) {
    plain &= !dungeon->keys.items[k].spent && dungeon->keys.items[k].room >= 0;
    for (int other = 0; other < k; other++) plain &= !are_alike(dungeon, k, other);
  }
  for (int room = 0; room < dungeon->rooms.count; room++) plain &= !is_optional(dungeon, room);
  return plain;
}

static bool can_afford(const UcDungeon *dungeon, const State *state, const UcInts *asked) {
  for (int i = 0; i < asked->count; i++) {
    int key = asked->items[i], in_hand = 0;
    for (int k = 0; k < dungeon->keys.count; k++) in_hand += state->keys >> k & 1 && are_alike(dungeon, k, key);
    for (int link = 0; dungeon->keys.items[key].spent && link < dungeon->links.count; link++) {
      if (state->opened >> link & 1) in_hand -= times_listed(dungeon, &dungeon->links.items[link].keys, key);
    }
    if (in_hand < times_listed(dungeon, asked, key)) return false;
  }
  return true;
}

static void arrive(const Player *player, State *state, int room) {
  state->room = room;
  for (int k = 0; k < player->dungeon->keys.count; k++) {
    const UcKey *key = &player->dungeon->keys.items[k];
    if ((key->room == room || key->held) && !is_withheld(player, k)) state->keys |= (uint64_t)1 << k;
  }
}

/** Takes the link from the state's room, if the player can. */
static bool take(const Player *player, State *state, int index) {
  const UcDungeon *dungeon = player->dungeon;
  const UcLink *link = &dungeon->links.items[index];
  bool forward = link->a == state->room, lasting = stays_open(dungeon, link);
  if (!forward && link->b != state->room) return false;
  if ((link->kind == UC_HIDDEN && !player->finds_hidden) || (link->kind == UC_LOCKED && !link->keys.count))
    return false;
  for (int i = 0; i < link->when.count; i++) {
    if (!!(state->switches & switch_bit(dungeon, link->when.items[i].name)) != link->when.items[i].on) return false;
  }
  if (!lasting || !(state->opened >> index & 1)) {
    bool climbs = link->kind == UC_ONE_WAY && !forward;
    if ((climbs && !link->back_keys.count) || (link->kind == UC_SHORTCUT && !forward)) return false;
    if (!can_afford(dungeon, state, climbs ? &link->back_keys : &link->keys)) return false;
  }
  if (lasting) state->opened |= (uint64_t)1 << index;
  arrive(player, state, forward ? link->b : link->a);
  return true;
}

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

static int enter(Game *game, State state) {
  for (int i = game->room_states[state.room]; game->states && i >= 0; i = game->states[i].next_in_room) {
    const State *known = &game->states[i];
    if (known->keys == state.keys && known->opened == state.opened && known->switches == state.switches) return i;
  }
  game->states = grown(game->states, game->state_count, sizeof(State));
  state.next_in_room = game->room_states[state.room];
  state.wins = state.room == game->player->dungeon->goal;
  game->states[game->state_count] = state;
  return game->room_states[state.room] = game->state_count++;
}

static void try_moves(Game *game, int from) {
  const UcDungeon *dungeon = game->player->dungeon;
  for (int i = -1; i < dungeon->links.count; i++) {
    State next = game->states[from];
    uint64_t flipped = i < 0 ? switch_bit(dungeon, switch_in(dungeon, next.room)) : 0;
    next.switches ^= flipped;
    if (i < 0 ? !flipped : !take(game->player, &next, i)) continue;
    game->moves = grown(game->moves, game->move_count, sizeof(Move));
    game->moves[game->move_count++] = (Move){from, enter(game, next)};
  }
}

static bool fits_in_a_state(const UcDungeon *dungeon) {
  return dungeon->keys.count <= MOST_KEYS && (dungeon->links.count < MOST_KEYS || has_plain_rules(dungeon));
}

static Outcome play_in_every_order(const Player *player) {
  const UcDungeon *dungeon = player->dungeon;
  if (!fits_in_a_state(dungeon)) return (Outcome){.too_large = true};
  size_t size = (size_t)dungeon->rooms.count * sizeof(int);
  Game game = {.player = player, .room_states = memset(malloc(size), -1, size)};
  State first = {0};
  arrive(player, &first, dungeon->start);
  enter(&game, first);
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
  for (int room = 0; room < dungeon->rooms.count; room++) {
    outcome.rooms_entered += game.room_states[room] >= 0;
    outcome.optional_rooms_missed += game.room_states[room] < 0 && is_optional(dungeon, room);
  }
  free(game.states);
  free(game.moves);
  free(game.room_states);
  return outcome;
}

static Outcome play(Player player) {
  for (int i = 0; i < player.dungeon->links.count; i++) {
    if (player.dungeon->links.items[i].kind == UC_ONE_WAY) return play_in_every_order(&player);
  }
  return has_plain_rules(player.dungeon) ? play_in_any_order(&player) : play_in_every_order(&player);
}

const char *judge_play(const UcDungeon *dungeon) {
  int rooms_entered = 0;
  for (int hidden = 0; hidden < 2; hidden++) {
    Outcome outcome = play((Player){dungeon, hidden, NULL});
    if (outcome.too_large) return "there are too many states to judge";
    if (!outcome.wins) return "the goal is out of reach";
    if (outcome.strands) return "a player can be stranded";
    rooms_entered = outcome.rooms_entered;
    if (hidden && rooms_entered + outcome.optional_rooms_missed < dungeon->rooms.count) return "a room is out of reach";
  }
  for (int i = 0; i < dungeon->links.count; i++) {
    const UcLink *link = &dungeon->links.items[i];
    if (link->kind != UC_LOCKED || !link->must_matter || stays_open(dungeon, link)) continue;
    if (play((Player){dungeon, true, &link->keys}).rooms_entered == rooms_entered) return "a lock does not matter";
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

/** Replays the main path under all the rules, paying only for the doors that the walkthrough says are opened. */
static const char *judge_puzzle_walk(const UcDungeon *dungeon) {
  if (!fits_in_a_state(dungeon)) return "there are too many states to judge";
  const Player player = {dungeon, false, NULL};
  const UcWalkEvent *event = dungeon->walkthrough.items, *end = event ? event + dungeon->walkthrough.count : NULL;
  State state = {0};
  arrive(&player, &state, dungeon->start);
  for (int step = 0; step < dungeon->main_path.count; step++) {
    int room = dungeon->main_path.items[step];
    int opened = event != end && event->step == step ? event->opened : -1;
    for (int i = 0; i < dungeon->links.count && state.room != room; i++) {
      State next = state;
      bool allowed = opened < 0 || opened == i;
      if (allowed && take(&player, &next, i) && next.room == room && (opened == i || next.opened == state.opened))
        state = next;
    }
    if (state.room != room) return "the main path makes a move that no player can, or opens a lock without saying so";
    for (; event != end && event->step == step; event++) {
      if (event->found >= 0 && dungeon->keys.items[event->found].room != room) return "a key is found in another room";
      if (event->flipped && !uc_same_string(event->flipped, switch_in(dungeon, room)))
        return "a switch is flipped from afar";
      state.switches ^= switch_bit(dungeon, event->flipped);
    }
  }
  return event == end ? NULL : "the walkthrough has an event too many";
}

const char *judge_walk(const UcDungeon *dungeon) {
  const UcInts *path = &dungeon->main_path;
  if (!path->count || path->items[0] != dungeon->start || path->items[path->count - 1] != dungeon->goal) {
    return "the main path does not run from start to goal";
  }
  if (!has_plain_rules(dungeon)) return judge_puzzle_walk(dungeon);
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
