#include "config/levels.h"

#include "base/json/write.h"
#include "base/limits.h"
#include <string.h>

#define PLAIN_STAIRS "plain stairs"

static const UcJson *count_of_levels(const UcJson *levels) {
  return uc_is(levels, UC_JSON_OBJECT) ? uc_field(levels, "count") : levels;
}

void uc_read_levels(UcContext *context, const UcJson *source, UcLayoutRules *layout) {
  static const char *const directions[] = {"down", "up", NULL};
  if (!source) return;
  UcLevelRules *levels = &layout->levels;
  if (uc_is(source, UC_JSON_OBJECT)) {
    uc_read_object(context, source, "count shares direction stack");
    uc_required(context, source, "count");
  }
  levels->source = source;
  levels->count = uc_read_range(context, count_of_levels(source), 1, UC_MAX_CHOSEN_LEVELS, (UcRange){1, 1});
  if (levels->count.min > layout->bounds.z) {
    uc_fault(context, source, "\"levels\" asks for %d, but \"layout.%s\" allows only %d.", levels->count.min,
             layout->frame.levels == layout->bounds.z ? "frame" : "bounds", layout->bounds.z);
  }
  levels->count.max = uc_min(levels->count.max, layout->bounds.z);
  const UcJson *shares = uc_field(source, "shares"), *stack = uc_field(source, "stack");
  for (int i = 0, count = uc_read_array(context, shares); i < count; i++) {
    UC_PUSH(&context->keep, levels->shares, uc_max(1, uc_read_weight(context, &shares->items[i], UC_UNIT_WEIGHT)));
  }
  levels->stack = uc_read_chance(context, stack, 0);
  levels->way = uc_read_choice(context, uc_field(source, "direction"), directions, levels->stack > 0) ? 1 : -1;
  if (levels->stack && levels->way < 0) {
    uc_fault(context, stack, "Floors that \"stack\" are built from the ground, so their \"direction\" must be \"up\".");
  }
}

/** A copy of an object with one more field, whose value is given as text and stands at the place of `at`. */
static const UcJson *with_field(UcArena *arena, const UcJson *object, const char *key, const char *text,
                                const UcJson *at) {
  if (object && (object->type != UC_JSON_OBJECT || uc_field(object, key))) return object;
  UcJson *copy = UC_COPY(arena, object ? object : at, 1);
  int count = object ? object->count : 0, place = 0;
  UcJson *items = UC_NEW(arena, UcJson, count + 1);
  for (int i = 0; i < count; i++) {
    bool later = strcmp(object->items[i].key, key) > 0;
    items[i + later] = object->items[i];
    place += !later;
  }
  UcJson *added = &items[place];
  *added = *uc_parse_config(arena, text, strlen(text));
  added->key = key;
  added->parent = at;
  added->line = at->line;
  added->column = at->column;
  copy->type = UC_JSON_OBJECT;
  copy->items = items;
  copy->count = count + 1;
  return copy;
}

/** The items of a list, or else the value itself. */
static const UcJson *one_or_many(const UcJson *value, int *count) {
  bool many = uc_is(value, UC_JSON_ARRAY);
  *count = many ? value->count : value != NULL;
  return many ? value->items : value;
}

/** A square with free doors of every width that the templates have, and of the first door's type. */
static const char *plain_stairs_for(UcArena *arena, const UcJson *templates) {
  bool has_width[UC_MAX_DOOR_WIDTH + 1] = {false, true};
  const UcJson *first = NULL;
  for (int i = 0, door_count, width_count; uc_is(templates, UC_JSON_OBJECT) && i < templates->count; i++) {
    const UcJson *doors = one_or_many(uc_field(&templates->items[i], "doors"), &door_count);
    for (int door = 0; door < door_count; door++) {
      const UcJson *widths = one_or_many(uc_field(&doors[door], "width"), &width_count);
      first = first ? first : &doors[door];
      for (int j = 0; j < width_count; j++) {
        double width = uc_is(&widths[j], UC_JSON_NUMBER) ? widths[j].number : 0;
        if (width >= 1 && width <= UC_MAX_DOOR_WIDTH) has_width[(int)width] = true;
      }
    }
  }
  UcText text = {.arena = arena};
  uc_text_add(&text, "{\"doors\":{\"width\":[");
  int side = 3;
  for (int width = 1; width <= UC_MAX_DOOR_WIDTH; width++) {
    if (!has_width[width]) continue;
    uc_put_int(&text, NULL, width);
    side = uc_max(side, width);
  }
  uc_put_close(&text, ']');
  const UcJson *type = uc_field(first, "type");
  uc_put_optional(&text, "type", uc_is(type, UC_JSON_STRING) ? type->string : NULL);
  uc_text_printf(&text, "},\"size\":[%d,%d,2]}", side, side);
  return uc_text_string(&text);
}

void uc_supply_stairs(UcContext *context, const UcJson *config, const UcJson **templates, const UcJson **pools) {
  const UcJson *levels = uc_field(uc_field(config, "layout"), "levels"), *count = count_of_levels(levels);
  if (!count || (uc_is(count, UC_JSON_NUMBER) && count->number == 1) || uc_field(*pools, UC_SLOT_STAIRS)) return;
  const char *stairs = plain_stairs_for(&context->keep, *templates);
  *templates = with_field(&context->keep, *templates, PLAIN_STAIRS, stairs, levels);
  *pools = with_field(&context->keep, *pools, UC_SLOT_STAIRS, "[\"" PLAIN_STAIRS "\"]", levels);
}
