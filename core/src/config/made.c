#include "config/made.h"

#include "base/limits.h"
#include "model/sizes.h"

static bool has_size_range(const UcJson *size) {
  for (int i = 0; uc_is(size, UC_JSON_ARRAY) && i < size->count; i++) {
    if (size->items[i].type == UC_JSON_ARRAY) return true;
  }
  return false;
}

static void refuse_fixed_parts(UcContext *context, const UcJson *source) {
  if (uc_is(uc_field(source, "doors"), UC_JSON_ARRAY)) {
    uc_fault(context, uc_field(source, "doors"),
             "A room that is made for each seed has no fixed doors. Give it free ones, such as {\"width\": 1}.");
  }
  static const char *const parts[] = {"shape", "legend", "art"};
  for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
    if (!uc_field(source, parts[i])) continue;
    uc_fault(context, uc_field(source, parts[i]),
             "A room with a \"form\" or a range of sizes is made for each seed from its \"size\", and has no \"%s\".",
             parts[i]);
  }
  const UcJson *markers = uc_field(source, "markers");
  if (uc_is(markers, UC_JSON_ARRAY) && markers->count > UC_MAX_MADE_MARKERS) {
    uc_fail(context, UC_LIMIT, markers, "A room that is made for each seed has a limit of %d markers.",
            UC_MAX_MADE_MARKERS);
  }
}

UcMaking *uc_read_making(UcContext *context, const UcJson *source, bool *faulty) {
  static const char *const forms[] = {"box", "round", "cave", NULL};
  int faults = uc_fault_count(context);
  UcForm form = (UcForm)uc_read_choice(context, uc_field(source, "form"), forms, UC_FORM_BOX);
  if (form == UC_FORM_BOX && !has_size_range(uc_field(source, "size"))) return NULL;
  refuse_fixed_parts(context, source);
  const UcJson *size = uc_field(source, "shape") ? NULL : uc_required(context, source, "size");
  *faulty = !size || !uc_is(size, UC_JSON_ARRAY) || size->count < 2 || size->count > 3;
  if (*faulty) {
    if (size) uc_fault(context, size, "A \"size\" is [w, h] or [w, h, levels], where w and h may each be [min, max].");
    return NULL;
  }
  int limit = form == UC_FORM_CAVE ? UC_MAX_CAVE_SIDE : UC_MAX_TEMPLATE_SIDE;
  UcRange w = uc_read_range(context, &size->items[0], 1, limit, (UcRange){1, 1});
  UcRange h = uc_read_range(context, &size->items[1], 1, limit, (UcRange){1, 1});
  int levels = uc_read_size(context, size->count > 2 ? &size->items[2] : NULL, 1, UC_MAX_TEMPLATE_LEVELS, 1);
  *faulty = uc_fault_count(context) > faults;
  UcMaking making = {form, {w.min, h.min, levels}, {w.max, h.max, levels}};
  return *faulty ? NULL : UC_COPY(&context->keep, &making, 1);
}

void uc_list_made_templates(UcContext *context, UcRecipe *recipe, UcTemplateAllowance *allowance) {
  for (int i = 0; i < recipe->template_names.list.count; i++) {
    UcTemplate *source = &recipe->templates[i];
    const UcMaking *making = source->making;
    if (!making) continue;
    int runs = UC_WALL_SIDES * making->most.z * making->door_kinds.count;
    int boxes = making->form == UC_FORM_ROUND ? uc_min(making->most.x, making->most.y) : 1;
    allowance->parts -= uc_min(uc_size_count(source), UC_LISTED_SIZES) * (runs + boxes);
    if (allowance->parts < 0 || runs > UC_MAX_TEMPLATE_PARTS) {
      uc_fail(context, UC_LIMIT, source->source,
              "Past the limit of %d walls with doors in a template, or %d walls and boxes in all sizes of all.",
              UC_MAX_TEMPLATE_PARTS, UC_MAX_ALL_TEMPLATE_PARTS);
    }
    uc_list_sizes(&context->keep, source, recipe->layout.bounds, &(UcRandom){0});
  }
}
