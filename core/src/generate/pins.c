#include "generate/pins.h"

#include "base/json/fields.h"
#include "base/limits.h"
#include "generate/place/place.h"

static void apply_pin(UcJob *job, const UcPin *pin, const UcNames *ids, UcSkeleton *skeleton) {
  UcContext *context = job->context;
  const UcRecipe *recipe = job->recipe;
  int room = uc_find_reference(context, NULL, pin->node ? pin->node : "", ids, "pinned node");
  int index = uc_find_reference(context, NULL, pin->template_name ? pin->template_name : "", &recipe->template_names,
                                "pinned template");
  if (room < 0 || index < 0) {
    return;
  }
  UcPlacedRoom *placed = &skeleton->rooms.items[room];
  int turn = pin->rotation / 90 + (pin->mirrored ? UC_MIRRORED : 0);
  UcCell origin = {pin->origin[0], pin->origin[1], pin->origin[2]};
  UcBox allowed = {-UC_MAX_PIN_COORDINATE,        -UC_MAX_PIN_COORDINATE,        -UC_MAX_LEVEL,
                   2 * UC_MAX_PIN_COORDINATE + 1, 2 * UC_MAX_PIN_COORDINATE + 1, 2 * UC_MAX_LEVEL + 1};
  if (placed->placed) {
    uc_fault(context, NULL, "The node \"%s\" is pinned twice.", pin->node);
  } else if (pin->rotation < 0 || pin->rotation > 270 || pin->rotation % 90) {
    uc_fault(context, NULL, "The rotation of the pin on \"%s\" must be 0, 90, 180 or 270.", pin->node);
  } else if (!uc_turn_allowed(&recipe->templates[index], turn)) {
    uc_fault(context, recipe->templates[index].source, "The pin on \"%s\" turns or mirrors \"%s\", which forbids that.",
             pin->node, pin->template_name);
  } else if (uc_max(origin.x, uc_max(origin.y, origin.z)) > UC_MAX_PIN_COORDINATE ||
             !uc_box_contains(allowed, origin)) {
    uc_fail(context, UC_LIMIT, NULL, "The pin on \"%s\" is past the limit of %d cells or %d levels from 0.", pin->node,
            UC_MAX_PIN_COORDINATE, UC_MAX_LEVEL);
  } else {
    placed->placed = true;
    placed->template_index = index;
    placed->turn = turn;
    placed->origin = origin;
    return;
  }
  uc_blame_node(context, pin->node);
}

void uc_apply_pins(UcJob *job, UcSkeleton *skeleton) {
  UcNames ids = {.arena = &job->context->scratch};
  for (int i = 0; job->options.pin_count && i < skeleton->rooms.count; i++) {
    uc_names_add(&ids, uc_room_node(skeleton, i)->id);
  }
  for (int i = 0; i < job->options.pin_count; i++) {
    apply_pin(job, &job->options.pins[i], &ids, skeleton);
  }
  uc_fail_on_faults(job->context, UC_INVALID);
}

int uc_misfit_pin(const UcRecipe *recipe, const UcSkeleton *skeleton) {
  for (int i = 0; i < skeleton->rooms.count; i++) {
    const UcPlacedRoom *room = &skeleton->rooms.items[i];
    if (room->placed && uc_pool_entry_of(&recipe->pools[room->pool], room->template_index) < 0) {
      return i;
    }
  }
  return -1;
}

void uc_require_fitting_pins(UcJob *job, const UcSkeleton *skeleton) {
  int misfit = uc_misfit_pin(job->recipe, skeleton);
  if (misfit >= 0) {
    const UcPlacedRoom *room = &skeleton->rooms.items[misfit];
    const UcPool *pool = &job->recipe->pools[room->pool];
    const char *id = uc_room_node(skeleton, misfit)->id;
    uc_blame_node(job->context, id);
    uc_fail(job->context, UC_INVALID, pool->source,
            "The pin on \"%s\" has the template \"%s\", which is not in its pool \"%s\".", id,
            job->recipe->templates[room->template_index].name, pool->slot);
  }
}

const UcPlan *uc_plan_with_pins(const UcJob *job, const UcSkeleton *skeleton, const UcPlan *unpinned) {
  return job->options.pin_count ? uc_plan_placement(&job->context->scratch, job->recipe, skeleton) : unpinned;
}
