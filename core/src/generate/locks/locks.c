#include "generate/locks/locks.h"

#include "base/error.h"
#include "base/text.h"
#include "generate/locks/abilities.h"
#include "generate/locks/kept_locks.h"
#include "generate/locks/shortcuts.h"
#include "generate/locks/small_keys.h"

/** The kinds of the first `count` locks, or of those of them whose keys are or are not spent. */
static UcLockKinds kinds_among(UcArena *arena, const UcLockSettings *settings, int count, bool spent) {
  UcLockKinds kinds = {0};
  for (int i = 0; i < count; i++) {
    UcLockKind kind = settings->kinds.items[i % settings->kinds.count];
    if (kind.spent == spent) UC_PUSH(arena, kinds, kind);
  }
  return kinds;
}

/** Each door needs an open link, and each lock with a kept key a room that it is the first to shut off. */
static int most_locks(const UcLockSettings *settings, int wanted, int rooms, int open_links) {
  int count = 0;
  for (; count < wanted; count++) {
    bool spent = settings->kinds.items[count % settings->kinds.count].spent;
    open_links -= spent ? 1 : uc_max(1, settings->doors_per_key.min);
    rooms -= !spent;
    if (open_links < 0 || rooms < 1) break;
  }
  return count;
}

void uc_check_lock_count(UcContext *context, const UcRecipe *recipe, int rooms, int open_links) {
  const UcLockSettings *settings = recipe->locks;
  int most = settings ? most_locks(settings, settings->count.max, rooms, open_links) : 0;
  if (!settings || most >= settings->count.min) return;
  int least = settings->count.min, doors = settings->doors_per_key.min;
  UcArena *scratch = &context->scratch;
  uc_fault(
      context, settings->source, "The dungeon cannot take %d more lock%s%s: with %d room%s%s, at most %d could matter.",
      least, uc_plural(least), doors > 1 ? uc_format(scratch, " with %d doors for each key that is kept", doors) : "",
      rooms, uc_plural(rooms),
      open_links < UC_NO_MAX ? uc_format(scratch, " and %d open link%s", open_links, uc_plural(open_links)) : "", most);
}

/** How many locks to add, where `count` asks for `drawn`. Those beyond it are only wished for. */
static int locks_for_difficulty(const UcLockJob *job, int drawn) {
  enum { ROOMS_PER_HARD_LOCK = 8, MOST_HARD_LOCKS = 8 };
  static const int fewest_keys[] = {
      [UC_LOCKS_EASY] = 1, [UC_LOCKS_MEDIUM] = 3, [UC_LOCKS_HARD] = 5, [UC_LOCKS_AS_WRITTEN] = 0};
  UcLockDifficulty difficulty = job->recipe->lock_difficulty;
  int own_keys = 0;
  for (int i = 0; i < job->skeleton.keys.count; i++) own_keys += job->skeleton.keys.items[i].room >= 0;
  if (difficulty == UC_LOCKS_HARD)
    drawn += uc_clamp(job->skeleton.rooms.count / ROOMS_PER_HARD_LOCK, 2, MOST_HARD_LOCKS);
  return uc_min(uc_max(drawn, fewest_keys[difficulty] - own_keys), UC_MAX_ADDED_LOCKS);
}

/** Keys that are kept go first, since the small keys are then hidden zone by zone. */
static void add_counted_locks(UcLockJob *job) {
  UcArena *scratch = &job->context->scratch;
  const UcLockSettings *settings = job->settings;
  int rooms = job->skeleton.rooms.count, open_links = uc_open_links(&job->skeleton),
      first_key = job->skeleton.keys.count;
  uc_check_lock_count(job->context, job->recipe, rooms, open_links);
  uc_fail_on_faults(job->context, UC_IMPOSSIBLE);
  int wanted = locks_for_difficulty(job, uc_random_in(&job->random, settings->count));
  wanted = most_locks(settings, wanted, rooms, open_links);
  UcLockKinds kept = kinds_among(scratch, settings, wanted, false),
              spent = kinds_among(scratch, settings, wanted, true);
  int least_kept = kinds_among(scratch, settings, settings->count.min, false).count;
  if (kept.count) uc_add_kept_locks(job, kept, least_kept);
  if (settings->doors_per_key.max > 1 && job->skeleton.keys.count > first_key) {
    uc_add_ability_doors(job, first_key, spent.count);
  }
  if (spent.count) uc_add_small_keys(job, spent, settings->count.min - least_kept);
}

static void *try_least_count(UcContext *context, void *arguments) {
  UcLockJob job = *(UcLockJob *)arguments;
  job.context = context;
  job.skeleton = uc_skeleton_copy(&context->keep, &job.skeleton);
  UcLockKinds kinds = kinds_among(&context->scratch, job.settings, job.settings->count.min, false);
  if (kinds.count) uc_add_kept_locks(&job, kinds, kinds.count);
  return arguments;
}

void uc_check_graph_locks(UcContext *context, const UcRecipe *recipe, const UcSkeleton *graph) {
  enum { MOST_LINKS_TO_SETTLE = 16 };
  int faults = uc_fault_count(context), open_links = uc_open_links(graph);
  uc_check_lock_count(context, recipe, graph->rooms.count, open_links);
  if (!recipe->locks || uc_fault_count(context) > faults || open_links > MOST_LINKS_TO_SETTLE) return;
  UcError *error = NULL;
  if (uc_try(context, &error, try_least_count, &(UcLockJob){context, recipe, recipe->locks, *graph})) return;
  if (error == uc_out_of_memory_error()) uc_fail_out_of_memory(context);
  uc_on_failure(context, uc_release_error, error);
  if (uc_error_code(error) == UC_IMPOSSIBLE) uc_adopt_faults(context, error);
  uc_on_failure(context, NULL, NULL);
  uc_error_destroy(error);
}

void uc_add_locks(UcJob *job, UcSkeleton *skeleton) {
  UcContext *context = job->context;
  UcArenaMark before = uc_arena_mark(&context->scratch);
  UcLockJob locks = {context, job->recipe, job->recipe->locks, *skeleton, uc_stream(job->seed, "locks", job->retry)};
  // The portal's room and link come last, and take no part.
  bool has_portal = skeleton->portal.outcome == UC_PORTAL_PLACED;
  UcLink portal_link = has_portal ? skeleton->links.items[--locks.skeleton.links.count] : (UcLink){0};
  locks.skeleton.rooms.count -= has_portal;
  add_counted_locks(&locks);
  if (locks.settings->shortcuts.max) {
    bool placed = skeleton->rooms.items[skeleton->start].placed;
    uc_add_shortcuts(&locks, placed ? uc_joiner(context, job->recipe, skeleton) : NULL);
  }
  if (has_portal) UC_PUSH(&context->keep, locks.skeleton.links, portal_link);
  skeleton->links = locks.skeleton.links;
  skeleton->keys = locks.skeleton.keys;
  uc_arena_rewind(&context->scratch, before);
}
