#include "base/limits.h"
#include "base/text.h"
#include "config/read.h"

static UcPoolEntry read_pool_entry(UcContext *context, const UcRecipe *recipe, const UcJson *source) {
  const UcJson *name = source;
  if (source->type == UC_JSON_OBJECT) {
    uc_read_object(context, source, "template weight min max");
    name = uc_required(context, source, "template");
  }
  UcPoolEntry entry = {.template_index = uc_read_reference(context, name, &recipe->template_names, "template")};
  entry.weight = uc_read_weight(context, uc_field(source, "weight"), UC_UNIT_WEIGHT);
  entry.min = uc_read_int(context, uc_field(source, "min"), 0, UC_MAX_ROOMS, 0);
  entry.max = uc_read_int(context, uc_field(source, "max"), 0, UC_NO_MAX, UC_NO_MAX);
  if (entry.min > entry.max) {
    uc_fault(context, source, "\"min\" is %d, more than \"max\", which is %d.", entry.min, entry.max);
  }
  if (!entry.weight) {
    entry.weight = 1;
    entry.max = entry.min;
  }
  const UcTemplate *room_template = entry.template_index < 0 ? NULL : &recipe->templates[entry.template_index];
  if (room_template && entry.min > room_template->max) {
    uc_fault(context, source, "\"min\" is %d, but the template \"%s\" has a \"max\" of %d.", entry.min,
             room_template->name, room_template->max);
  } else if (room_template) {
    entry.max = uc_min(entry.max, room_template->max);
  }
  return entry;
}

void uc_read_pools(UcContext *context, UcRecipe *recipe, const UcJson *pools) {
  int count = uc_read_named(context, pools, &recipe->slots, UC_MAX_TEMPLATES, "pools");
  recipe->pools = UC_NEW(&context->keep, UcPool, count);
  int *last_pool = uc_new_ints(&context->scratch, recipe->template_names.list.count, -1);
  for (int i = 0; i < count; i++) {
    UcPool *pool = &recipe->pools[i];
    pool->slot = recipe->slots.list.items[i];
    pool->source = uc_field(pools, pool->slot);
    pool->first_entry = recipe->entry_count;
    for (int j = 0, entries = uc_read_array(context, pool->source); j < entries; j++) {
      UcPoolEntry entry = read_pool_entry(context, recipe, &pool->source->items[j]);
      if (entry.template_index < 0) {
        continue;
      }
      if (last_pool[entry.template_index] == i) {
        uc_fault(context, &pool->source->items[j], "\"%s\" is in this pool twice. List it once, with a \"weight\".",
                 recipe->templates[entry.template_index].name);
        continue;
      }
      last_pool[entry.template_index] = i;
      UC_PUSH(&context->keep, pool->entries, entry);
    }
    recipe->entry_count += pool->entries.count;
  }
}

int uc_require_pool(UcContext *context, const UcRecipe *recipe, const UcJson *at, const char *slot, const char *user) {
  int pool = uc_names_find(&recipe->slots, slot);
  if (pool < 0 && uc_fault_count(context) < UC_MAX_FAULTS) {
    uc_fault(context, at, "There is no pool \"%s\", which %s needs.%s", slot, user,
             uc_suggestion(&context->scratch, slot, recipe->slots.list.items, recipe->slots.list.count));
  }
  // A pool that is empty only because its entries are wrong has its faults already.
  if (pool >= 0 && uc_is(recipe->pools[pool].source, UC_JSON_ARRAY) && !recipe->pools[pool].source->count) {
    uc_fault(context, at, "The pool \"%s\" is empty, but %s needs a template from it.", slot, user);
  }
  return uc_find_pool(recipe, slot);
}

int uc_require_generator_pool(UcContext *context, const UcRecipe *recipe, const char *slot) {
  const UcJson *pools = uc_field(recipe->source, "pools");
  const char *user = uc_format(&context->scratch, "the %s generator", recipe->generator->name);
  return uc_require_pool(context, recipe, pools ? pools : recipe->source, slot, user);
}
