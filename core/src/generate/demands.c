#include "generate/demands.h"

#include "base/json/fields.h"
#include "generate/siting/entrance.h"
#include "generate/siting/space.h"

typedef bool VariantTest(const UcOffLimits *limits, const UcVariant *variant);

static bool has_place(const UcOffLimits *limits, const UcVariant *variant) {
  return uc_draw_origin(limits, variant, limits->frame, NULL, &(UcRandom){0}, &(UcCell){0}, &(int64_t){0});
}

static bool has_entrance(const UcOffLimits *limits, const UcVariant *variant) {
  return uc_may_have_entrance(limits->layout, variant);
}

/** Whether some template of the pool passes, in a turn that keeps the hold, which may be NULL. */
static bool any_variant(const UcRecipe *recipe, const UcPool *pool, const UcHold *hold, const UcOffLimits *limits,
                        VariantTest *passes) {
  for (int i = 0; i < pool->entries.count; i++) {
    int index = pool->entries.items[i].template_index;
    unsigned turns = pool->entries.items[i].max ? uc_turns_for_hold(recipe, hold, index) : 0;
    for (int turn = 0; turn < UC_MOST_VARIANTS; turn++) {
      if (turns >> turn & 1 && passes(limits, &recipe->templates[index].variants[turn])) return true;
    }
  }
  return false;
}

static void require_place(UcJob *job, const UcOffLimits *limits, int pool_index) {
  const UcPool *pool = &job->recipe->pools[pool_index];
  if (any_variant(job->recipe, pool, NULL, limits, has_place)) return;
  const char *field = limits->layout->masked.count ? "mask" : "frame";
  uc_fail(job->context, UC_IMPOSSIBLE, uc_field(limits->layout->source, field),
          "No template that the pool \"%s\" allows fits anywhere in the %s. Make more space there, or add a smaller "
          "template.",
          pool->slot, field);
}

void uc_require_places(UcJob *job, const UcSkeleton *skeleton) {
  // A graph's plan has judged the frame alone.
  if (!job->recipe->layout.masked.count) return;
  UcOffLimits limits = uc_off_limits_create(&job->context->scratch, job->recipe);
  bool *judged = UC_NEW(&job->context->scratch, bool, job->recipe->slots.list.count);
  for (int i = 0; i < skeleton->rooms.count; i++) {
    const UcPlacedRoom *room = &skeleton->rooms.items[i];
    if (judged[room->pool] || room->placed || uc_is_anchored(room->hold)) continue;
    judged[room->pool] = true;
    require_place(job, &limits, room->pool);
  }
}

static void require_end(UcJob *job, const UcHold *hold, int pool) {
  uc_require_fitting_hold(job, hold, pool);
  if (pool < 0 || !job->recipe->layout.frame.w || uc_is_anchored(hold)) return;
  UcOffLimits limits = uc_off_limits_create(&job->context->scratch, job->recipe);
  require_place(job, &limits, pool);
}

void uc_require_ends(UcJob *job, UcEndHolds holds, int start_pool, int goal_pool) {
  const UcLayoutRules *layout = &job->recipe->layout;
  const UcPool *pool = &job->recipe->pools[start_pool];
  require_end(job, holds.start, start_pool);
  require_end(job, holds.goal, goal_pool);
  if (!layout->entrance || any_variant(job->recipe, pool, holds.start, &(UcOffLimits){layout}, has_entrance)) return;
  uc_fail(
      job->context, UC_IMPOSSIBLE, uc_field(layout->source, "entrance"),
      "The start can't have the entrance: no template that suits it in the pool \"%s\" has a door to go in by on an "
      "allowed side, with a clear line out. Add such a door, or let it rotate.",
      pool->slot);
}

void uc_require_corridors_for_clearance(UcJob *job) {
  const UcLayoutRules *layout = &job->recipe->layout;
  if (!uc_corridors_too_short(layout)) return;
  uc_fail(job->context, UC_IMPOSSIBLE, uc_field(layout->source, "clearance"), UC_CORRIDORS_TOO_SHORT, layout->clearance,
          layout->corridor.max);
}
