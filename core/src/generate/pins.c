#include "generate/pins.h"

#include "base/json/fields.h"
#include "base/limits.h"
#include "base/text.h"
#include "generate/place/plan.h"
#include "model/form.h"
#include <string.h>

enum { ALL_TURNS = (1 << UC_TURNS) - 1 };

static UcCell pinned_cell(UcContext *context, const char *name, const int *at) {
  for (int axis = 0; axis < 3; axis++) {
    int limit = axis < 2 ? UC_MAX_PIN_COORDINATE : UC_MAX_LEVEL;
    if (at[axis] < -limit || at[axis] > limit) {
      uc_fail(context, UC_LIMIT, NULL, "The pin on \"%s\" is past the limit of %d cells or %d levels from 0.", name,
              UC_MAX_PIN_COORDINATE, UC_MAX_LEVEL);
    }
  }
  return (UcCell){at[0], at[1], at[2]};
}

static uint8_t pinned_turns(UcContext *context, const char *name, const UcPin *pin) {
  enum { UNMIRRORED = (1 << UC_MIRRORED) - 1 };
  unsigned turns = pin->any & UC_PIN_ANY_MIRRORING ? ALL_TURNS : UNMIRRORED << (pin->mirrored ? UC_MIRRORED : 0);
  if (pin->any & UC_PIN_ANY_ROTATION) return (uint8_t)turns;
  if (pin->rotation < 0 || pin->rotation > 270 || pin->rotation % 90) {
    uc_fault(context, NULL, "The rotation of the pin on \"%s\" must be 0, 90, 180 or 270.", name);
    return ALL_TURNS;
  }
  return (uint8_t)(turns & (1U | 1U << UC_MIRRORED) << pin->rotation / 90);
}

/** Boxes say where the room lies too, unless the pin has an origin. */
static void hold_boxes(UcContext *context, const UcPin *pin, UcHold *hold) {
  for (int i = 0; i < pin->box_count; i++) {
    UcBox box = pin->boxes[i];
    pinned_cell(context, hold->name, (int[]){box.x, box.y, box.z});
    if (uc_min(box.w, uc_min(box.h, box.levels)) < 1 ||
        uc_max(box.w, uc_max(box.h, box.levels)) > UC_MAX_TEMPLATE_SIDE) {
      uc_fault(context, NULL, "Each box of the pin on \"%s\" must be [x, y, z, w, h, levels], with sizes from 1 to %d.",
               hold->name, UC_MAX_TEMPLATE_SIDE);
      return;
    }
  }
  UcCell corner = uc_box_origin(uc_boxes_bounds(pin->boxes, pin->box_count));
  for (int i = 0; i < pin->box_count; i++) {
    UC_PUSH(&context->keep, hold->shape, uc_box_moved(pin->boxes[i], uc_cell_sub((UcCell){0}, corner)));
  }
  hold->origin = hold->has_origin ? hold->origin : corner;
  hold->has_origin = true;
}

UcBoxes uc_pinned_shape(UcContext *context, const UcPin *pin) {
  UcHold hold = {pin->node ? pin->node : pin->role == UC_START ? "start" : "terminal"};
  hold_boxes(context, pin, &hold);
  uc_fail_on_faults(context, UC_INVALID);
  return hold.shape;
}

static void hold_made_room(UcContext *context, const UcTemplate *source, UcHold *hold) {
  hold->any_size = !hold->shape.count;
  if (hold->any_size) return;
  int turn = uc_turn_for_size(source, uc_box_size(uc_boxes_bounds(hold->shape.items, hold->shape.count)), hold->turns);
  if (turn < 0 || !uc_has_form(&context->scratch, source, turn, hold->shape)) {
    uc_fault(context, source->source,
             "The pin on \"%s\" has \"boxes\" that the \"size\" and \"form\" of \"%s\" can't give.", hold->name,
             source->name);
  } else if (uc_is_cave(source)) {
    hold->made = uc_template_of_one(&context->keep, source, turn, hold->shape);
  } else {
    UcCell size = uc_box_size(uc_boxes_bounds(hold->shape.items, hold->shape.count));
    hold->made =
        uc_template_of_one(&context->keep, source, turn, uc_form_cells(&context->keep, source->making->form, size));
  }
}

const UcHold *uc_hold_of_pin(UcJob *job, const UcPin *pin, const char *name) {
  UcContext *context = job->context;
  const UcRecipe *recipe = job->recipe;
  UcHold *hold = UC_NEW(&context->keep, UcHold, 1);
  *hold = (UcHold){name, -1, pinned_turns(context, name, pin), !(pin->any & UC_PIN_ANY_ORIGIN), pin->has_covers};
  if (hold->has_origin) hold->origin = pinned_cell(context, name, pin->origin);
  if (hold->has_cover) hold->cover = pinned_cell(context, name, pin->covers);
  if (pin->box_count) hold_boxes(context, pin, hold);
  if (!pin->template_name) return hold;
  int index = uc_find_reference(context, NULL, pin->template_name, &recipe->template_names, "pinned template");
  UcHold turned = {.template_index = index, .turns = hold->turns};
  if (index >= 0 && !uc_turns_for_hold(recipe, &turned, index)) {
    uc_fault(context, recipe->templates[index].source, "The pin on \"%s\" turns or mirrors \"%s\", which forbids that.",
             name, pin->template_name);
  }
  hold->template_index = index;
  if (index >= 0 && recipe->templates[index].making) hold_made_room(context, &recipe->templates[index], hold);
  return hold;
}

static bool names_an_end(UcContext *context, const UcPin *pin) {
  if (pin->role == UC_START || pin->role == UC_TERMINAL) return true;
  uc_fault(context, NULL,
           "A pin names its room by \"node\", or by a \"role\" of \"start\" or \"terminal\". To keep other rooms of a "
           "generated graph, edit the dungeon.");
  return false;
}

UcEndHolds uc_end_holds(UcJob *job) {
  UcContext *context = job->context;
  UcEndHolds holds = {0};
  for (int i = 0; i < job->options.pin_count; i++) {
    const UcPin *pin = &job->options.pins[i];
    if (pin->node) {
      uc_fault(
          context, NULL,
          "The pin on \"%s\" needs authored graphs, as the topology generator has, but this config uses \"%s\". Name "
          "its room by a \"role\" of \"start\" or \"terminal\".",
          pin->node, job->recipe->generator->name);
    } else if (names_an_end(context, pin)) {
      const UcHold **hold = pin->role == UC_START ? &holds.start : &holds.goal;
      if (*hold) uc_fault(context, NULL, "The %s room is pinned twice.", uc_role_names[pin->role]);
      *hold = uc_hold_of_pin(job, pin, uc_role_names[pin->role]);
    }
  }
  uc_fail_on_faults(context, UC_INVALID);
  return holds;
}

void uc_hold_room(UcPlacedRoom *room, const UcHold *hold) {
  room->hold = hold;
  if (hold && hold->any_size) return;
  room->made = hold ? hold->made : NULL;
  if (!hold || hold->template_index < 0 || !hold->has_origin || (!hold->made && hold->turns & (hold->turns - 1)))
    return;
  room->placed = true;
  room->template_index = hold->template_index;
  room->origin = hold->origin;
  for (room->turn = 0; !hold->made && !(hold->turns >> room->turn & 1);) room->turn++;
}

const UcPin *uc_portal_pin(const UcJob *job) {
  int pool = uc_find_pool(job->recipe, UC_SLOT_PORTAL);
  for (int i = 0; pool >= 0 && i < job->options.pin_count; i++) {
    const UcPin *pin = &job->options.pins[i];
    if (pin->node || pin->role != UC_NORMAL || !pin->template_name) continue;
    int index = uc_names_find(&job->recipe->template_names, pin->template_name);
    if (uc_pool_entry_of(&job->recipe->pools[pool], index) >= 0) return pin;
  }
  return NULL;
}

/** The room that a pin names, or -1. In a list of all rooms, one with no name goes by its index. */
static int room_of_pin(UcJob *job, int index, const UcNames *ids, const UcSkeleton *skeleton) {
  UcContext *context = job->context;
  const UcPin *pin = &job->options.pins[index];
  if (pin->node) return uc_find_reference(context, NULL, pin->node, ids, "pinned node");
  if (pin->role == UC_NORMAL && job->options.pin_count >= skeleton->rooms.count) {
    int room = uc_names_find(ids, uc_format(&context->scratch, UC_UNNAMED_ROOM, index));
    if (room >= 0) return room;
  }
  if (pin == uc_portal_pin(job) || !names_an_end(context, pin)) return -1;
  return pin->role == UC_START ? skeleton->start : skeleton->goal;
}

static void apply_pin(UcJob *job, int index, const UcNames *ids, UcSkeleton *skeleton) {
  UcContext *context = job->context;
  const UcPin *pin = &job->options.pins[index];
  int faults = uc_fault_count(context), room = room_of_pin(job, index, ids, skeleton);
  if (room < 0) return;
  const char *id = uc_room_name(&context->keep, skeleton, room);
  if (skeleton->rooms.items[room].hold) uc_fault(context, NULL, "The node \"%s\" is pinned twice.", id);
  uc_hold_room(&skeleton->rooms.items[room], uc_hold_of_pin(job, pin, id));
  if (uc_fault_count(context) > faults) uc_blame_node(context, id);
}

void uc_apply_pins(UcJob *job, UcSkeleton *skeleton) {
  UcNames ids = {.arena = &job->context->scratch};
  for (int i = 0; job->options.pin_count && i < skeleton->rooms.count; i++) {
    uc_names_add(&ids, uc_room_name(ids.arena, skeleton, i));
  }
  for (int i = 0; i < job->options.pin_count; i++) {
    apply_pin(job, i, &ids, skeleton);
  }
  uc_fail_on_faults(job->context, UC_INVALID);
}

static bool has_held_shape(const UcHold *hold, const UcTemplate *source, int turn) {
  int64_t cells = 0;
  for (int i = 0; i < hold->shape.count; i++) cells += uc_box_volume(hold->shape.items[i]);
  return !hold->shape.count ||
         (cells == source->cell_count && uc_shared_cells(hold->shape, source->variants[turn].boxes) == cells);
}

/** The sizes that keep a hold. The variants after `turn_count` are for the pins that have cells. */
static unsigned sizes_for_hold(const UcTemplate *source, const UcHold *hold) {
  bool has_cells = hold && hold->shape.count;
  unsigned sizes = 0;
  for (int i = has_cells ? source->turn_count : 0; i < (has_cells ? source->variant_count : source->turn_count); i++) {
    const UcVariant *variant = &source->variants[i];
    if (hold && uc_turn_for_size(source, variant->size, hold->turns) < 0) continue;
    bool same =
        !has_cells || (variant->boxes.count == hold->shape.count &&
                       !memcmp(variant->boxes.items, hold->shape.items, (size_t)hold->shape.count * sizeof(UcBox)));
    sizes |= (unsigned)same << i;
  }
  return sizes;
}

unsigned uc_turns_for_hold(const UcRecipe *recipe, const UcHold *hold, int template_index) {
  const UcTemplate *source = &recipe->templates[template_index];
  if (hold && hold->template_index >= 0 && hold->template_index != template_index) return 0;
  if (source->making) return sizes_for_hold(source, hold);
  unsigned turns = 0;
  for (int turn = 0; turn < UC_TURNS; turn++) {
    if (uc_turn_allowed(source, turn) && (!hold || (hold->turns >> turn & 1 && has_held_shape(hold, source, turn)))) {
      turns |= 1U << turn;
    }
  }
  return turns;
}

bool uc_lies_as_held(const UcHold *hold, const UcVariant *variant, UcCell origin) {
  return !hold || ((!hold->has_origin || uc_cell_equal(origin, hold->origin)) &&
                   (!hold->has_cover ||
                    uc_boxes_contain(variant->boxes.items, variant->boxes.count, uc_cell_sub(hold->cover, origin))));
}

UcBox uc_held_origins(const UcHold *hold, const UcVariant *variant) {
  UcCell one = {1, 1, 1};
  return hold->has_origin ? uc_box_at(hold->origin, one)
                          : uc_box_at(uc_cell_add(uc_cell_sub(hold->cover, variant->size), one), variant->size);
}

bool uc_draw_held_origin(const UcOffLimits *limits, const UcHold *hold, const UcVariant *variant, UcRandom *random,
                         UcCell *origin, int64_t *steps) {
  const UcCell *cover = hold->has_cover ? &hold->cover : NULL;
  return uc_draw_origin(limits, variant, uc_held_origins(hold, variant), cover, random, origin, steps);
}

/** Why no template of the pool can keep a hold, or NULL. */
static const char *why_hold_fails(const UcOffLimits *limits, const UcRecipe *recipe, const UcHold *hold,
                                  const UcPool *pool) {
  const char *why = "has the turn and the cells that it asks for";
  for (int entry = 0; entry < pool->entries.count; entry++) {
    int index = pool->entries.items[entry].template_index;
    const UcTemplate *source = hold->made ? hold->made : &recipe->templates[index];
    unsigned turns = hold->made ? index == hold->template_index : uc_turns_for_hold(recipe, hold, index);
    for (int turn = 0; turns >> turn; turn++) {
      if (!(turns >> turn & 1)) continue;
      if (!uc_is_anchored(hold) ||
          uc_draw_held_origin(limits, hold, &source->variants[turn], &(UcRandom){0}, &(UcCell){0}, &(int64_t){0})) {
        return NULL;
      }
      why = recipe->layout.masked.count ? "can lie there within the frame and its mask"
            : recipe->layout.frame.w    ? "can lie there within the frame"
                                        : "has that cell when it stands at that origin";
    }
  }
  return why;
}

static bool is_outside_pool(const UcHold *hold, const UcPool *pool) {
  return hold && hold->template_index >= 0 && uc_pool_entry_of(pool, hold->template_index) < 0;
}

static void require_hold_in(UcJob *job, const UcOffLimits *limits, const UcHold *hold, const UcPool *pool,
                            const char *node) {
  if (is_outside_pool(hold, pool)) {
    uc_blame_node(job->context, node);
    uc_fail(job->context, UC_INVALID, pool->source,
            "The pin on \"%s\" has the template \"%s\", which is not in its pool \"%s\".", hold->name,
            job->recipe->templates[hold->template_index].name, pool->slot);
  }
  const char *why = why_hold_fails(limits, job->recipe, hold, pool);
  if (why) {
    uc_blame_node(job->context, node);
    uc_fail(job->context, UC_IMPOSSIBLE, pool->source,
            "The pin on \"%s\" can't be kept: no template that it allows from the pool \"%s\" %s. Change the pin.",
            hold->name, pool->slot, why);
  }
}

void uc_require_fitting_hold(UcJob *job, const UcHold *hold, int pool) {
  if (!hold) return;
  UcOffLimits limits = uc_off_limits_create(&job->context->scratch, job->recipe);
  require_hold_in(job, &limits, hold, &job->recipe->pools[pool], NULL);
}

void uc_require_pins_apart(UcJob *job, UcEndHolds holds) {
  if (!uc_is_anchored(holds.start) || !uc_is_anchored(holds.goal)) return;
  UcCell one = {1, 1, 1};
  UcBox both = uc_box_union(uc_box_at(uc_anchor_of(holds.start), one), uc_box_at(uc_anchor_of(holds.goal), one));
  bool overlap = holds.start->has_cover && holds.goal->has_cover && uc_box_volume(both) == 1;
  if (overlap || !uc_within_bounds(both, job->recipe->layout.bounds)) {
    uc_fail(job->context, UC_IMPOSSIBLE, NULL, "The pins on \"start\" and \"terminal\" %s. Move or remove one.",
            overlap ? "overlap" : "lie farther apart than \"layout.bounds\" allows");
  }
}

int uc_misfit_pin(const UcRecipe *recipe, const UcSkeleton *skeleton) {
  for (int i = 0; i < skeleton->rooms.count; i++) {
    if (is_outside_pool(skeleton->rooms.items[i].hold, &recipe->pools[skeleton->rooms.items[i].pool])) return i;
  }
  return -1;
}

void uc_require_fitting_pins(UcJob *job, const UcSkeleton *skeleton) {
  if (!job->options.pin_count) return;
  UcOffLimits limits = uc_off_limits_create(&job->context->scratch, job->recipe);
  for (int i = 0; i < skeleton->rooms.count; i++) {
    const UcPlacedRoom *room = &skeleton->rooms.items[i];
    if (room->hold) require_hold_in(job, &limits, room->hold, &job->recipe->pools[room->pool], room->hold->name);
  }
}

const UcPlan *uc_plan_with_pins(const UcJob *job, const UcSkeleton *skeleton, const UcPlan *unpinned) {
  bool stale = job->options.pin_count || (unpinned && unpinned->recipe != job->recipe);
  return stale ? uc_plan_placement(&job->context->scratch, job->recipe, skeleton) : unpinned;
}
