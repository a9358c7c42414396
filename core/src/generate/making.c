#include "generate/making.h"

#include "base/allowance.h"
#include "base/text.h"
#include "finish/caves.h"
#include "generate/pins.h"
#include "model/sizes.h"

/** A pin on an authored graph's room that names its template gets one of its own, so those may be any number. */
static bool needs_variant(const UcPin *pin, const UcTemplate *source) {
  bool on_an_end = !pin->node && pin->role != UC_NORMAL;
  return pin->box_count && (pin->template_name ? on_an_end && uc_same_string(pin->template_name, source->name) : true);
}

/** The cells that pins ask for come after `turn_count`, where no other room looks. */
static void add_pinned_variants(UcJob *job, UcTemplate *source) {
  UcContext *context = job->context;
  for (int i = 0; i < job->options.pin_count; i++) {
    if (!needs_variant(&job->options.pins[i], source)) continue;
    UcBoxes cells = uc_pinned_shape(context, &job->options.pins[i]);
    int turn = uc_turn_for_size(source, uc_box_size(uc_boxes_bounds(cells.items, cells.count)), ~0U);
    if (turn < 0 || !uc_has_form(&context->scratch, source, turn, cells)) continue;
    if (source->variant_count == UC_MOST_VARIANTS) {
      uc_fail(context, UC_LIMIT, source->source,
              "Too many pins have \"boxes\" that suit \"%s\", but no \"template\". Name their templates.",
              source->name);
    }
    source->twins[source->variant_count] = (uint8_t)source->variant_count;
    UcVariant *variant = &source->variants[source->variant_count++];
    *variant = uc_made_variant(&context->keep, source, turn, cells, false);
    source->size =
        (UcCell){uc_max(source->size.x, variant->size.x), uc_max(source->size.y, variant->size.y), variant->size.z};
  }
}

void uc_draw_made_templates(UcJob *job) {
  UcArena *scratch = &job->context->scratch;
  const UcRecipe *given = job->recipe;
  UcRecipe *recipe = NULL;
  bool pins_cells = false;
  for (int i = 0; i < job->options.pin_count; i++) pins_cells |= job->options.pins[i].box_count > 0;
  for (int i = 0, count = given->template_names.list.count; i < count; i++) {
    if (!given->templates[i].making || (!pins_cells && uc_size_count(&given->templates[i]) <= UC_LISTED_SIZES))
      continue;
    if (!recipe) {
      job->recipe = recipe = UC_COPY(scratch, given, 1);
      recipe->templates = UC_COPY(scratch, given->templates, count);
    }
    UcRandom random = uc_placement_stream(job, "sizes", i);
    uc_list_sizes(scratch, &recipe->templates[i], recipe->layout.bounds, &random);
    uc_charge(job->context, 10 * (int64_t)job->options.pin_count);
    add_pinned_variants(job, &recipe->templates[i]);
  }
}

static UcCell nearest_cell_of(UcBox box, UcCell to) {
  return (UcCell){uc_clamp(to.x, box.x, box.x + box.w - 1), uc_clamp(to.y, box.y, box.y + box.h - 1),
                  uc_clamp(to.z, box.z, box.z + box.levels - 1)};
}

/** Finds the two cells by which a room's distance from the start was measured. */
static void find_nearest_cells(const UcJob *job, const UcPlacedRoom *a, const UcPlacedRoom *b, UcCell cells[2]) {
  UcBoxes first = uc_room_shape(job->recipe, a), second = uc_room_shape(job->recipe, b);
  uc_charge(job->context, 20 * (int64_t)first.count * second.count);
  for (int i = 0, least = INT32_MAX; i < first.count * second.count; i++) {
    UcBox p = uc_box_moved(first.items[i / second.count], a->origin);
    UcBox q = uc_box_moved(second.items[i % second.count], b->origin);
    if (uc_box_distance(p, q) >= least) continue;
    least = uc_box_distance(p, q);
    cells[0] = nearest_cell_of(p, uc_box_origin(q));
    cells[1] = nearest_cell_of(q, cells[0]);
  }
}

/** The cells that the search has counted on, by room. */
static const UcCells *promised_cells(const UcJob *job, const UcSkeleton *skeleton) {
  UcArena *scratch = &job->context->scratch;
  UcCells *promised = UC_NEW(scratch, UcCells, skeleton->rooms.count);
  for (int i = 0; i < skeleton->rooms.count; i++) {
    const UcPlacedRoom *room = &skeleton->rooms.items[i];
    if (room->hold && room->hold->has_cover) UC_PUSH(scratch, promised[i], room->hold->cover);
    if (!room->band || room->band->cells.max == UC_NO_MAX) continue;
    UcCell nearest[2] = {{0}};
    find_nearest_cells(job, room, &skeleton->rooms.items[skeleton->start], nearest);
    UC_PUSH(scratch, promised[i], nearest[0]);
    UC_PUSH(scratch, promised[skeleton->start], nearest[1]);
  }
  return promised;
}

void uc_make_rooms(UcJob *job, UcSkeleton *skeleton) {
  UcArena *keep = &job->context->keep;
  const UcBoxes *caves = NULL;
  for (int i = 0; i < skeleton->rooms.count; i++) {
    UcPlacedRoom *room = &skeleton->rooms.items[i];
    const UcTemplate *source = room->template_index < 0 ? NULL : uc_room_template(job->recipe, room);
    if (!source || !source->making || room->made) continue;
    const UcVariant *variant = &source->variants[room->turn];
    UcBoxes cells = variant->boxes;
    if (uc_is_cave(source) && !(room->hold && room->hold->shape.count)) {
      caves = caves ? caves
                    : uc_grow_caves(&job->context->scratch, job->recipe, skeleton, job->options.seed,
                                    promised_cells(job, skeleton));
      cells = caves[i];
    } else if (!uc_is_cave(source)) {
      cells = uc_form_cells(&job->context->scratch, source->making->form, variant->size);
    }
    cells = (UcBoxes){UC_COPY(keep, cells.items, cells.count), cells.count, cells.count};
    int turn = uc_turn_for_size(source, variant->size, room->hold ? room->hold->turns : ~0U);
    room->made = uc_template_of_one(keep, source, turn, cells);
    room->turn = 0;
  }
  if (caves) uc_record_milestone(job, skeleton, "Grow the caves");
}
