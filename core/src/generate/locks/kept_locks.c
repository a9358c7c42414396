#include "generate/locks/kept_locks.h"

#include "base/text.h"
#include "generate/locks/hiding.h"
#include "generate/locks/keysmith.h"
#include "generate/locks/peeling.h"
#include "generate/locks/plain_view.h"
#include "prove/prove.h"
#include "prove/puzzle/reach.h"

enum { ZONING_ATTEMPTS = 6, PEELING_ATTEMPTS = 400, MOST_ROOMS_TO_TRY_READINGS = 200 };
enum { KEY_MOVES_TRIED = 32, KEY_ROOMS_TRIED = 12, RESCUE_STEPS = 50000, MOST_ARRANGEMENTS = 100000 };

typedef struct Locksmith {
  UcContext *context;
  const UcLockSettings *settings;
  UcLockKinds kinds;
  const char **trial_names; // by added key, where the proof tells keys apart by name; else NULL
  UcSkeleton skeleton;
  UcRandom random;
  int open_links;
  int first_key;       // the keys from here on are added ones, one for each lock
  int64_t trial_steps; // shared by all trial proofs
  int64_t survey_steps;
} Locksmith;

static int locks_added(const Locksmith *smith) {
  return smith->skeleton.keys.count - smith->first_key;
}

static UcLockKind lock_kind_of(const Locksmith *smith, int key) {
  return smith->kinds.items[key - smith->first_key];
}

static UcTerrain survey(Locksmith *smith, int reading) {
  smith->survey_steps = uc_proof_budget(smith->skeleton.rooms.count);
  const UcSkeleton *view = smith->trial_names ? uc_plain_view(smith->context, &smith->skeleton) : &smith->skeleton;
  return uc_survey_terrain(smith->context, view, reading, &smith->survey_steps);
}

static int add_key(Locksmith *smith, int room) {
  int key = uc_add_key(smith->context, &smith->skeleton, lock_kind_of(smith, smith->skeleton.keys.count), room);
  smith->skeleton.keys.items[key].name = smith->trial_names ? smith->trial_names[key - smith->first_key] : "";
  return key;
}

/** Takes off the added locks from this key on. */
static void undo(Locksmith *smith, int key) {
  smith->skeleton.keys.count = key;
  for (int i = 0; i < smith->skeleton.links.count; i++) {
    UcLink *link = &smith->skeleton.links.items[i];
    if (!uc_keys_needed(link) || link->keys.items[0] < key) continue;
    link->kind = UC_OPEN;
    link->keys = (UcInts){0};
    link->lock = NULL;
  }
}

static bool has_too_many_doors(const Locksmith *smith) {
  int most = smith->settings->doors_per_key.max;
  if (!most) return false;
  int doors[UC_MAX_ADDED_LOCKS] = {0};
  for (int i = 0; i < smith->skeleton.links.count; i++) {
    const UcLink *link = &smith->skeleton.links.items[i];
    int lock = uc_keys_needed(link) ? link->keys.items[0] - smith->first_key : -1;
    if (lock >= 0 && ++doors[lock] > most) return true;
  }
  return false;
}

/** Keeps the locks from this key on only if the proof accepts them. */
static bool stands_proof(Locksmith *smith, int key) {
  bool sound = !has_too_many_doors(smith) && uc_is_provable(smith->context, &smith->skeleton, &smith->trial_steps);
  if (!sound) undo(smith, key);
  return sound;
}

static void move_keys_aside(Locksmith *smith, const UcHidingPlace *places) {
  UcKey *keys = smith->skeleton.keys.items + smith->first_key;
  for (int i = 0, tried = 0; i < locks_added(smith) && tried < KEY_MOVES_TRIED; i++) {
    if (places[i].better < 0) continue;
    tried++;
    keys[i].room = places[i].better;
    if (!uc_is_provable(smith->context, &smith->skeleton, &smith->trial_steps)) keys[i].room = places[i].room;
  }
}

/** In the order in which they are found. */
static UcInts rooms_without_key(Locksmith *smith, int key) {
  int64_t steps = INT64_MAX;
  if (smith->trial_names) {
    UcPuzzle puzzle = uc_puzzle(smith->context, &smith->skeleton, &steps);
    return uc_reach(&puzzle, puzzle.key_names[key]).order;
  }
  UcMaze maze = uc_maze(smith->context, &smith->skeleton, &steps);
  UcKeyWord *withheld = uc_no_keys(&maze);
  uc_give_key(withheld, key);
  maze.withheld = withheld;
  UcTour tour = uc_tour(&maze, 0);
  return (UcInts){tour.order, tour.count, tour.count};
}

/** Moves the key to the last side room found without it, an empty one by preference, that the proof accepts. */
static bool rescue_key(Locksmith *smith, const UcTerrainRoom *spots, int key, int64_t *steps_left) {
  UcInts found = rooms_without_key(smith, key);
  const bool *has_key = uc_rooms_with_keys(&smith->context->scratch, &smith->skeleton);
  *steps_left -= 4 * (int64_t)smith->skeleton.rooms.count;
  int *room = &smith->skeleton.keys.items[key].room, was = *room;
  for (int i = 2 * found.count - 1; i > 0 && *steps_left > 0; i--) {
    *room = found.items[i % found.count];
    if (!spots[*room].detour || spots[*room].past_goal || has_key[*room] == (i >= found.count)) continue;
    if (uc_is_provable(smith->context, &smith->skeleton, steps_left)) return true;
  }
  *room = was;
  return false;
}

/** Returns how many added keys stay on the direct way. */
static int rescue_keys(Locksmith *smith, const UcTerrainRoom *spots) {
  int64_t steps_left = RESCUE_STEPS;
  int stay = 0;
  for (int key = smith->first_key; key < smith->skeleton.keys.count; key++) {
    if (spots[smith->skeleton.keys.items[key].room].detour) continue;
    stay += steps_left <= 0 || !rescue_key(smith, spots, key, &steps_left);
  }
  return stay;
}

/** Gives each open link between two zones the lock of the later one. */
static void lock_borders(Locksmith *smith, const UcMaze *maze, const int *zones) {
  for (int i = 0; i < smith->skeleton.links.count; i++) {
    UcLink *link = &smith->skeleton.links.items[i];
    int a = zones[link->a], b = zones[link->b], key = smith->first_key + uc_max(a, b) - 1;
    if (a != b && maze->links[i].kind == UC_OPEN) uc_lock_link(smith->context, link, lock_kind_of(smith, key), key);
  }
}

/** Sound by construction where every link is open. Among other links it nearly always is, and the proof decides. */
static void lock_zones(Locksmith *smith, const UcTerrain *terrain, int count) {
  UcZoning zoning = uc_cut_zones(terrain, &smith->random, count);
  const UcHidingPlace *places = uc_hide_keys(terrain, &zoning, &smith->random);
  for (int zone = 1; zone < zoning.heads.count; zone++) add_key(smith, places[zone].room);
  lock_borders(smith, &terrain->maze, zoning.zones);
  bool sure = smith->open_links == smith->skeleton.links.count && !smith->trial_names && !has_too_many_doors(smith);
  if (sure || stands_proof(smith, smith->first_key)) move_keys_aside(smith, places + 1);
}

/** For a count near the most that can fit, where the order in which rooms open decides. */
static void lock_layers(Locksmith *smith, int count) {
  UcArena *scratch = &smith->context->scratch;
  UcTerrain terrain = survey(smith, 0);
  smith->trial_steps = uc_proof_budget(smith->skeleton.rooms.count);
  for (int attempt = 0; attempt < PEELING_ATTEMPTS && !locks_added(smith) && smith->trial_steps > 0; attempt++) {
    UcArenaMark before = uc_arena_mark(scratch);
    smith->trial_steps -= 16 * (int64_t)smith->skeleton.links.count;
    UcLayers layers = uc_peel(&terrain.maze, &smith->random, count);
    for (int zone = 0; layers.zones && zone < count; zone++) add_key(smith, layers.key_rooms[zone]);
    if (layers.zones) lock_borders(smith, &terrain.maze, layers.zones);
    if (layers.zones) stands_proof(smith, smith->first_key);
    uc_arena_rewind(scratch, before);
  }
  rescue_keys(smith, terrain.spots);
}

/** Tries one lock on the room's open links: those from rooms found before it, or else all. */
static bool try_lock(Locksmith *smith, const UcTerrain *terrain, int room, int key_room, bool all_links) {
  const UcMaze *maze = &terrain->maze;
  int key = smith->skeleton.keys.count, doors = 0;
  UC_EACH_EXIT(exit, maze, room) {
    UcLink *link = &smith->skeleton.links.items[maze->adjacency.links[exit]];
    bool from_before = terrain->tour.ranks[maze->adjacency.rooms[exit]] < terrain->tour.ranks[room];
    if (link->kind != UC_OPEN || !(from_before || all_links)) continue;
    uc_lock_link(smith->context, link, lock_kind_of(smith, key), key);
    doors++;
  }
  return doors && stands_proof(smith, add_key(smith, key_room));
}

static void lock_room(Locksmith *smith, const UcTerrain *terrain, int rank, bool side_keys_only) {
  // Rooms off the direct way are tried first; the latest found first among them, and the start last of all.
  for (int round = 0; round < 4; round += side_keys_only ? 2 : 1) {
    bool on_the_way = round & 1, all_links = round & 2;
    for (int before = rank - 1, tried = 0; before >= 0 && smith->trial_steps > 0; before--) {
      int key_room = terrain->tour.order[before];
      smith->trial_steps--;
      if ((terrain->spots[key_room].detour == 0) != on_the_way || (tried++ >= KEY_ROOMS_TRIED && before)) continue;
      if (try_lock(smith, terrain, terrain->tour.order[rank], key_room, all_links)) return;
    }
  }
}

/** Where zones fall short: a lock on one room after another, as far as the proof accepts them. */
static void lock_rooms(Locksmith *smith, int count, bool side_keys_only) {
  UcTerrain terrain = survey(smith, UC_FOLLOW_KEYS);
  for (int rank = terrain.tour.count - 1; rank > 0 && locks_added(smith) < count; rank--) {
    lock_room(smith, &terrain, rank, side_keys_only);
  }
}

/** The digits of `arrangement` give each key's room, and then each open link's key or none. */
static bool try_arrangement(Locksmith *smith, int count, int arrangement) {
  UcSkeleton *skeleton = &smith->skeleton;
  for (int i = 0, before = 0; i < count; i++, arrangement /= skeleton->rooms.count) {
    int room = arrangement % skeleton->rooms.count;
    if (room < before) return false; // the same locks in another order
    add_key(smith, before = room);
  }
  int unused = (1 << count) - 1;
  for (int i = 0; i < skeleton->links.count; i++) {
    if (skeleton->links.items[i].kind != UC_OPEN) continue;
    int digit = arrangement % (count + 1), key = smith->first_key + digit - 1;
    arrangement /= count + 1;
    if (!digit) continue;
    uc_lock_link(smith->context, &skeleton->links.items[i], lock_kind_of(smith, key), key);
    unused &= ~(1 << (digit - 1));
  }
  return !unused && stands_proof(smith, smith->first_key);
}

/** A dungeon so small that it is hard to lock can be settled by trying everything. False if it is too large. */
static bool try_everything(Locksmith *smith, int count) {
  int64_t arrangements = 1;
  for (int i = 0; i < count + smith->open_links && arrangements <= MOST_ARRANGEMENTS; i++) {
    arrangements *= i < count ? smith->skeleton.rooms.count : count + 1;
  }
  if (arrangements > MOST_ARRANGEMENTS) return false;
  for (int i = 0; i < arrangements && smith->trial_steps > 0 && !try_arrangement(smith, count, i); i++) {
    undo(smith, smith->first_key);
  }
  return smith->trial_steps > 0;
}

/**
 * Locks a small dungeon under several readings, and keeps the first result with no key on the direct way. With none, it
 * leaves no lock, and gives the reading and the random stream that repeat the best result.
 */
static int try_readings(Locksmith *smith, int wanted) {
  int best = UC_FOLLOW_KEYS, fewest = INT32_MAX;
  UcRandom best_random = smith->random;
  int64_t trial_steps = smith->trial_steps;
  for (int reading = 0; reading < UC_READINGS && smith->skeleton.rooms.count <= MOST_ROOMS_TO_TRY_READINGS;
       reading += 2) {
    UcRandom random = smith->random;
    UcTerrain terrain = survey(smith, reading);
    lock_zones(smith, &terrain, wanted);
    int strays = locks_added(smith) == wanted ? rescue_keys(smith, terrain.spots) : INT32_MAX;
    if (!strays) return reading;
    undo(smith, smith->first_key);
    if (strays >= fewest) continue;
    fewest = strays;
    best = reading;
    best_random = random;
  }
  // Where no zones hide even one key, as when secrets tie them together, single rooms may.
  if (fewest == wanted) {
    lock_rooms(smith, wanted, true);
    if (locks_added(smith) == wanted) return best;
    undo(smith, smith->first_key);
  }
  smith->random = best_random;
  smith->trial_steps = trial_steps;
  return best;
}

/** Returns the most locks that any attempt added. Unless they are at least `least`, it leaves none. */
static int try_zones(Locksmith *smith, int wanted, int least) {
  UcArena *scratch = &smith->context->scratch;
  UcArenaMark before = uc_arena_mark(scratch);
  int first_reading = try_readings(smith, wanted), most = locks_added(smith);
  // On a large puzzle, a zone that cuts loops can make the proof too long, so the others go first.
  int bridges_turn = !smith->trial_names || smith->skeleton.rooms.count <= MOST_ROOMS_TO_TRY_READINGS;
  bool few_doors = smith->settings->doors_per_key.max || smith->trial_names;
  for (int attempt = 0; attempt <= ZONING_ATTEMPTS && most < least && smith->trial_steps > 0; attempt++) {
    UcTerrain terrain =
        survey(smith, (first_reading ^ attempt % 4) | (few_doors && attempt % 2 == bridges_turn ? UC_ONLY_BRIDGES : 0));
    // Later attempts settle for fewer locks, and the last does without zones.
    bool last = attempt == ZONING_ATTEMPTS;
    if (!last) lock_zones(smith, &terrain, attempt < ZONING_ATTEMPTS - 2 ? wanted : least);
    if (locks_added(smith) < least && (locks_added(smith) || last)) lock_rooms(smith, least, false);
    most = uc_max(most, locks_added(smith));
    if (most < least) undo(smith, smith->first_key);
    rescue_keys(smith, terrain.spots);
    uc_arena_rewind(scratch, before);
  }
  uc_arena_rewind(scratch, before);
  return most;
}

static void meet_count(Locksmith *smith, int wanted, int least) {
  int most = try_zones(smith, wanted, uc_max(least, 1));
  if (most >= least) return;
  lock_layers(smith, least);
  if (locks_added(smith) >= least) return;
  bool settled = try_everything(smith, least);
  if (locks_added(smith) >= least) return;
  uc_fail(smith->context, settled ? UC_IMPOSSIBLE : UC_EXHAUSTED, smith->settings->source,
          "%s %d more lock%s; the search found room for %d. Any further lock %scan be walked around through a "
          "one-way, hidden or locked door, %sor strands the player.",
          settled ? "The dungeon has no place for" : "No place was found for", least, uc_plural(least), most,
          settled ? "" : "that was tried ",
          smith->settings->doors_per_key.max ? "needs more doors than \"doorsPerKey\" allows, " : "");
}

void uc_add_kept_locks(UcLockJob *job, UcLockKinds kinds, int least) {
  UcArena *scratch = &job->context->scratch;
  Locksmith smith = {job->context, job->settings, kinds, .skeleton = job->skeleton, .random = job->random};
  smith.first_key = job->skeleton.keys.count;
  smith.trial_steps = uc_proof_budget(job->skeleton.rooms.count);
  smith.open_links = uc_open_links(&job->skeleton);
  if (uc_needs_puzzle(scratch, &job->skeleton)) {
    smith.trial_names = UC_NEW_RAW(scratch, const char *, kinds.count);
    // No name in a config has this byte, which is not UTF-8.
    for (int i = 0; i < kinds.count; i++) smith.trial_names[i] = uc_format(scratch, "\xff%d", i);
  }
  meet_count(&smith, kinds.count, least);
  job->skeleton.keys = smith.skeleton.keys;
  job->random = smith.random;
  for (int i = smith.first_key; i < job->skeleton.keys.count; i++) job->skeleton.keys.items[i].name = NULL;
  uc_name_keys(job->context, &job->skeleton);
}
