// There are as many keys as doors, and they lie where the proof's bound on the supply of keys holds. A door's key
// normally lies before it. But if one door is the *last*, which leaves nothing more to pay for, its key can lie near
// the start and be passed on: every branch then gives back the key that it cost, and a player has more doors than keys.
#include "generate/locks/small_keys.h"

#include "base/text.h"
#include "generate/locks/keysmith.h"
#include "generate/locks/small_doors.h"
#include "prove/multimap.h"
#include "prove/puzzle/key_supply.h"

enum { LAST_DOORS_TRIED = 5, PLAIN_ATTEMPTS = 2 };

typedef struct KeyHider {
  UcLockJob *job;
  UcGround ground;
  UcMultimap zone_rooms;
  bool *has_key;
  int *detours; // by room: links from the way to the goal
} KeyHider;

static KeyHider key_hider(UcLockJob *job) {
  UcArena *arena = &job->context->scratch;
  int rooms = job->skeleton.rooms.count;
  KeyHider hider = {job, uc_survey_ground(job->context, &job->skeleton), uc_multimap(arena, rooms),
                    uc_rooms_with_keys(arena, &job->skeleton), uc_new_ints(arena, rooms, -1)};
  const UcGround *ground = &hider.ground;
  hider.detours[job->skeleton.start] = 0;
  for (int room = job->skeleton.goal; room >= 0; room = ground->parents[room]) hider.detours[room] = 0;
  for (int i = 0; i < ground->order.count; i++) {
    int room = ground->order.items[i];
    uc_multimap_add(&hider.zone_rooms, ground->zones[room], room);
    if (hider.detours[room] < 0) hider.detours[room] = hider.detours[ground->parents[room]] + 1;
  }
  return hider;
}

/** By preference an empty dead end, off the way to the goal. */
static int hide_in_zone(KeyHider *hider, int zone) {
  enum { NOT_THE_GOAL = 1024, EMPTY = 256, OFF_THE_WAY = 64, DEAD_END = 16, FARTHEST_COUNTED = 4, JITTER = 16 };
  const int *first_way = hider->ground.puzzle.first_way;
  int best = hider->job->skeleton.start, best_merit = -1;
  UC_EACH(room, hider->zone_rooms, zone) {
    uc_charge(hider->job->context, 20);
    int merit = uc_random_below(&hider->job->random, JITTER) + uc_min(hider->detours[room], FARTHEST_COUNTED);
    merit += (room == hider->job->skeleton.goal ? 0 : NOT_THE_GOAL) + (hider->has_key[room] ? 0 : EMPTY);
    merit += (hider->detours[room] ? OFF_THE_WAY : 0) + (first_way[room + 1] - first_way[room] == 1 ? DEAD_END : 0);
    if (merit <= best_merit) continue;
    best = room;
    best_merit = merit;
  }
  hider->has_key[best] = true;
  return best;
}

/** Its key lies at the start for now. */
static int add_small_door(UcLockJob *job, int link, UcLockKind kind) {
  int key = uc_add_key(job->context, &job->skeleton, kind, job->skeleton.start);
  uc_lock_link(job->context, &job->skeleton.links.items[link], kind, key);
  return key;
}

static void lock_doors(UcLockJob *job, UcSmallDoors doors, UcLockKinds kinds, bool first_is_last) {
  int first_key = job->skeleton.keys.count;
  for (int i = 0; i < doors.count; i++) add_small_door(job, doors.items[i].link, kinds.items[i]);
  KeyHider hider = key_hider(job);
  const UcGround *ground = &hider.ground;
  for (int i = 0; i < doors.count; i++) {
    const UcLink *link = &job->skeleton.links.items[doors.items[i].link];
    int a = ground->zones[link->a], b = ground->zones[link->b];
    int zone = uc_common_dominator(&ground->puzzle, &ground->tree, a, b);
    if (first_is_last && !i) zone = ground->zones[job->skeleton.start];
    if (first_is_last && doors.items[i].refunds && uc_same_string(kinds.items[i].key, kinds.items[0].key)) {
      zone = zone == a ? b : a;
    }
    job->skeleton.keys.items[first_key + i].room = hide_in_zone(&hider, zone);
  }
}

/** Whether the proof can do without trying many orders of play. */
static bool is_quick_to_prove(UcLockJob *job) {
  UcPuzzle puzzle = uc_puzzle(job->context, &job->skeleton, &(int64_t){INT64_MAX});
  int doors = 0;
  for (int i = 0; i < puzzle.first_way[puzzle.room_count]; i++) doors += puzzle.ways[i].spends;
  for (int hidden = 0; hidden <= puzzle.has_hidden && doors > 2 * UC_MOST_DOORS_TO_SEARCH; hidden++) {
    puzzle.finds_hidden = hidden;
    UcDrops drops = uc_drops(&puzzle);
    if (!uc_keys_never_run_short(&drops)) return false;
  }
  return true;
}

/** Where drops or the dungeon's own keys spoil every plan: one door after another, as far as the proof accepts them. */
static int add_one_by_one(UcLockJob *job, const UcGround *ground, UcLockKinds kinds) {
  UcSmallDoors doors = uc_choose_small_doors(ground, &job->random, job->skeleton.links.count, -1, false);
  int added = 0;
  for (int i = 0; i < doors.count && added < kinds.count && job->trial_steps > 0; i++) {
    UcLink *link = &job->skeleton.links.items[doors.items[i].link], was = *link;
    int near = ground->ranks[link->a] < ground->ranks[link->b] ? link->a : link->b;
    int rooms[] = {ground->parents[near], near, job->skeleton.start};
    int key = add_small_door(job, doors.items[i].link, kinds.items[added]);
    bool stands = false;
    for (int k = rooms[0] < 0 ? 2 : 0; k < 3 && !stands; k++) {
      job->skeleton.keys.items[key].room = rooms[k];
      stands = uc_locks_stand(job);
    }
    added += stands;
    if (stands) continue;
    *link = was;
    job->skeleton.keys.count = key;
  }
  return added;
}

void uc_add_small_keys(UcLockJob *job, UcLockKinds kinds, int least) {
  UcArena *scratch = &job->context->scratch;
  UcLockMark unlocked = uc_begin_lock_stage(job);
  UcGround ground = uc_survey_ground(job->context, &job->skeleton);
  UcInts last_rooms = uc_last_door_rooms(&ground, LAST_DOORS_TRIED);
  // Each plan is tried first with a choice of doors, and then without.
  int plans = last_rooms.count + PLAIN_ATTEMPTS;
  for (int attempt = 0; attempt < 2 * plans; attempt++) {
    UcArenaMark before = uc_arena_mark(scratch);
    int last_room = attempt % plans < last_rooms.count ? last_rooms.items[attempt % plans] : -1;
    UcSmallDoors doors = uc_choose_small_doors(&ground, &job->random, kinds.count, last_room, attempt < plans);
    if (doors.count >= uc_max(1, least)) {
      lock_doors(job, doors, kinds, last_room >= 0);
      if ((last_room < 0 || is_quick_to_prove(job)) && uc_locks_stand(job)) return;
      uc_restore_locks(job, &unlocked);
    }
    uc_arena_rewind(scratch, before);
  }
  int added = add_one_by_one(job, &ground, kinds);
  if (added >= least) return;
  uc_fail(job->context, UC_EXHAUSTED, job->settings->source,
          "No place was found for %d door%s with spent keys; the search found room for %d. No other open link is left, "
          "or a door there lets a player waste a key or leave one behind, or is too tangled to prove.",
          least, uc_plural(least), added);
}
