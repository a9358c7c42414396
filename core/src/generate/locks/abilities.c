// A further door hides nothing that is found before its key, so everything can still be found in the same order.
#include "generate/locks/abilities.h"

#include "base/json/fields.h"
#include "base/text.h"
#include "generate/locks/ground.h"
#include "generate/locks/keysmith.h"

typedef struct Ability {
  int key, doors, wanted;
  UcLockKind kind;
} Ability;

typedef struct AbilityDoors {
  UcLockJob *job;
  UcGround ground;
  Ability *abilities;
  int count, open_links;
  int *first_finds; // by room: the least rank of a key or a switch that is found through it
  int *sizes;       // by room: the rooms that are found through it
  // For the ability in hand:
  bool *passed, *behind; // by room: it is on the way to its key; it is found through one of its doors
  int *refused;          // by link: its key, if the proof refused it there
} AbilityDoors;

static void measure_finds(AbilityDoors *state) {
  const UcGround *ground = &state->ground;
  const UcSkeleton *skeleton = &state->job->skeleton;
  const bool *has_key = uc_rooms_with_keys(ground->puzzle.arena, skeleton);
  state->first_finds = uc_new_ints(ground->puzzle.arena, skeleton->rooms.count, UC_NO_MAX);
  state->sizes = uc_new_ints(ground->puzzle.arena, skeleton->rooms.count, 1);
  const bool *pinned = uc_ways_to_spent_keys(ground);
  for (int i = ground->order.count - 1; i > 0; i--) {
    int room = ground->order.items[i], parent = ground->parents[room];
    if (has_key[room] || ground->puzzle.room_switch[room]) state->first_finds[room] = i;
    if (pinned[room]) state->first_finds[room] = 0; // a spent key may be needed at any time
    state->first_finds[parent] = uc_min(state->first_finds[parent], state->first_finds[room]);
    state->sizes[parent] += state->sizes[room];
  }
}

static bool takes_key(const UcLink *link, int key) {
  return link->kind == UC_LOCKED && link->keys.count && link->keys.items[0] == key;
}

static void trace_ability(AbilityDoors *state, int key) {
  const UcGround *ground = &state->ground;
  const UcSkeleton *skeleton = &state->job->skeleton;
  for (int i = 1; i < ground->order.count; i++) {
    int room = ground->order.items[i];
    state->passed[room] = false;
    state->behind[room] =
        state->behind[ground->parents[room]] || takes_key(&skeleton->links.items[ground->entrances[room]], key);
  }
  for (int room = skeleton->keys.items[key].room; room >= 0; room = ground->parents[room]) state->passed[room] = true;
}

/** Best is the only door to a small branch, in plain sight on the way to the key. */
static int merit_of_door(AbilityDoors *state, int index, int key) {
  enum {
    HARMLESS = 1 << 12,
    BRIDGE = 1 << 10,
    IN_FRONT = 1 << 8,
    SEEN_FIRST = 64,
    PASSED = 32,
    SMALL = 16,
    JITTER = 24
  };
  const UcGround *ground = &state->ground;
  const UcLink *link = &state->job->skeleton.links.items[index];
  if (link->kind != UC_OPEN || state->refused[index] == key ||
      uc_min(ground->ranks[link->a], ground->ranks[link->b]) < 0)
    return 0;
  int near = ground->ranks[link->a] < ground->ranks[link->b] ? link->a : link->b, far = link->a + link->b - near;
  int key_rank = ground->ranks[state->job->skeleton.keys.items[key].room];
  bool is_entrance = ground->entrances[far] == index;
  int merit = 1 + uc_random_below(&state->job->random, JITTER);
  merit += !is_entrance || state->first_finds[far] > key_rank ? HARMLESS : 0;
  merit += is_entrance && ground->behind_bridge[far] ? BRIDGE : 0;
  merit += (state->behind[near] ? 0 : IN_FRONT) + (ground->ranks[near] < key_rank ? SEEN_FIRST : 0);
  merit += state->passed[near] ? PASSED : 0;
  return merit + (state->sizes[far] > 1 && 8 * state->sizes[far] <= ground->order.count ? SMALL : 0);
}

/** A `careful` search proves each door. */
static bool add_ability_door(AbilityDoors *state, Ability *ability, bool careful) {
  UcLockJob *job = state->job;
  trace_ability(state, ability->key);
  while (job->trial_steps > 0) {
    int best = -1, best_merit = 0;
    uc_charge(job->context, 40 * (int64_t)job->skeleton.links.count);
    for (int i = 0; i < job->skeleton.links.count; i++) {
      int merit = merit_of_door(state, i, ability->key);
      if (merit <= best_merit) continue;
      best = i;
      best_merit = merit;
    }
    if (best < 0) break;
    UcLink *link = &job->skeleton.links.items[best], was = *link;
    uc_lock_link(job->context, link, ability->kind, ability->key);
    if (!careful || uc_locks_stand(job)) {
      ability->doors++;
      state->open_links--;
      return true;
    }
    *link = was;
    state->refused[best] = ability->key;
  }
  return false;
}

/** Gives an ability that is left short of the minimum, or NULL. */
static const Ability *add_ability_doors(AbilityDoors *state, int spared, bool careful) {
  const UcSkeleton *skeleton = &state->job->skeleton;
  int first_key = skeleton->keys.count - state->count;
  state->open_links = uc_open_links(skeleton);
  for (int i = 0; i < state->count; i++) state->abilities[i].doors = 0;
  for (int i = 0; i < skeleton->links.count; i++) {
    const UcLink *link = &skeleton->links.items[i];
    if (!link->keys.count || link->keys.items[0] < first_key) continue;
    state->abilities[link->keys.items[0] - first_key].doors++;
    state->abilities[link->keys.items[0] - first_key].kind.lock = link->lock;
  }
  // The latest key has the fewest places, as it may hide the least.
  for (int i = state->count - 1; i >= 0; i--) {
    Ability *ability = &state->abilities[i];
    while (ability->doors < state->job->settings->doors_per_key.min) {
      if (!add_ability_door(state, ability, careful)) return ability;
    }
  }
  for (int i = 0; i < state->count; i++) {
    Ability *ability = &state->abilities[i];
    while (ability->doors < ability->wanted && state->open_links > spared &&
           add_ability_door(state, ability, careful)) {
    }
  }
  return NULL;
}

void uc_add_ability_doors(UcLockJob *job, int first_key, int spared) {
  UcArena *arena = &job->context->scratch;
  UcLockMark before = uc_begin_lock_stage(job);
  AbilityDoors state = {job, uc_survey_ground(job->context, &job->skeleton),
                        .count = job->skeleton.keys.count - first_key};
  state.abilities = UC_NEW(arena, Ability, state.count);
  state.passed = UC_NEW(arena, bool, job->skeleton.rooms.count);
  state.behind = UC_NEW(arena, bool, job->skeleton.rooms.count);
  state.refused = uc_new_ints(arena, job->skeleton.links.count, -1);
  measure_finds(&state);
  for (int i = 0; i < state.count; i++) {
    state.abilities[i] = (Ability){first_key + i, .wanted = uc_random_in(&job->random, job->settings->doors_per_key)};
  }
  if (!add_ability_doors(&state, spared, false) && uc_locks_stand(job)) return;
  uc_restore_locks(job, &before);
  const Ability *lacking = add_ability_doors(&state, spared, true);
  if (!lacking) return;
  uc_fail(
      job->context, UC_EXHAUSTED, uc_field(job->settings->source, "doorsPerKey"),
      "\"doorsPerKey\" asks for %d doors, but the search found only %d for the key \"%s\". Any other open link lies "
      "on the way to that key, or a door there strands the player.",
      job->settings->doors_per_key.min, lacking->doors, job->skeleton.keys.items[lacking->key].name);
}
