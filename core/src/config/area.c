#include "config/area.h"

#include "base/json/fields.h"
#include "base/json/parse.h"
#include "base/limits.h"
#include "model/domain.h"
#include <string.h>

const UcJson *uc_modifier_name(const UcJson *modifier) {
  return modifier->type == UC_JSON_OBJECT ? uc_field(modifier, "name") : modifier;
}

static void check_modifiers(UcContext *context, const UcJson *list) {
  UcNames seen = {.arena = &context->scratch};
  int count = uc_read_array(context, list);
  if (count > UC_MAX_TABLE_ENTRIES) {
    uc_fail(context, UC_LIMIT, list, "There are %d modifiers, past the limit of %d.", count, UC_MAX_TABLE_ENTRIES);
  }
  for (int i = 0; i < count; i++) {
    const UcJson *item = &list->items[i];
    if (item->type == UC_JSON_OBJECT) {
      uc_read_object(context, item, "name data");
      uc_required(context, item, "name");
    }
    const char *name = uc_read_name(context, uc_modifier_name(item), NULL);
    int before = seen.list.count;
    if (name && uc_names_add(&seen, name) < before) {
      uc_fault(context, item, "The modifier \"%s\" is given twice.", name);
    }
  }
}

const UcJson *uc_parse_modifiers(UcContext *context, const char *text) {
  UcJsonLimits limits = {"list of modifiers", UC_MAX_CONFIG_BYTES, UC_MAX_CONFIG_VALUES, 0};
  const UcJson *list = uc_json_parse(&context->scratch, text, strlen(text), limits);
  check_modifiers(context, list);
  uc_fail_on_faults(context, UC_INVALID);
  return list;
}

UcAreaOptions uc_read_area_fields(UcContext *context, const UcJson *object, UcAreaOptions area) {
  const UcJson *encounter = uc_unless_null(uc_field(object, "encounter"));
  const UcJson *modifiers = uc_unless_null(uc_field(object, "modifiers"));
  check_modifiers(context, modifiers);
  if (encounter) area.encounter = uc_arena_string(&context->keep, uc_read_name(context, encounter, NULL));
  if (modifiers) area.modifiers = uc_read_data(context, modifiers);
  return area;
}

UcAreaOptions uc_read_area(UcContext *context, const UcJson *object) {
  uc_read_object(context, object, "encounter modifiers");
  return uc_read_area_fields(context, object, (UcAreaOptions){0});
}
