#include "generate/grow/read_joins.h"

#include "base/allowance.h"
/** The names by which rules speak of templates: their own and their tags. */
typedef struct Labels {
  UcNames names;
  UcInts *of_template;
  int *listed_in; // by label: the number of the last list that held it
  int lists;
} Labels;

static Labels collect_labels(UcArena *arena, const UcRecipe *recipe) {
  int count = recipe->template_names.list.count;
  Labels labels = {.names.arena = arena, .of_template = UC_NEW(arena, UcInts, count)};
  for (int i = 0; i < count; i++) {
    const UcStrings *tags = &recipe->templates[i].tags;
    for (int tag = -1; tag < tags->count; tag++) {
      const char *name = tag < 0 ? recipe->template_names.list.items[i] : tags->items[tag];
      if (name) UC_PUSH(arena, labels.of_template[i], uc_names_add(&labels.names, name));
    }
  }
  labels.listed_in = UC_NEW(arena, int, labels.names.list.count);
  return labels;
}

/** Reads one name or a list of them, for labels_include to ask about. */
static void read_labels(UcContext *context, Labels *labels, const UcJson *list) {
  bool several = uc_is(list, UC_JSON_ARRAY);
  labels->lists++;
  for (int i = 0; i < (several ? list->count : 1); i++) {
    int label = uc_read_reference(context, several ? &list->items[i] : list, &labels->names, "template or tag");
    if (label >= 0) labels->listed_in[label] = labels->lists;
  }
}

static bool labels_include(const Labels *labels, int template_index) {
  const UcInts *own = &labels->of_template[template_index];
  for (int i = 0; i < own->count; i++) {
    if (labels->listed_in[own->items[i]] == labels->lists) return true;
  }
  return false;
}

const UcJoinRules *uc_read_joins(UcContext *context, const UcRecipe *recipe, const UcJson *list) {
  int count = uc_read_array(context, list), templates = recipe->template_names.list.count;
  if (!count) return NULL;
  if (count > UC_MAX_JOIN_RULES) {
    uc_fail(context, UC_LIMIT, list, "There are %d rules, past the limit of %d.", count, UC_MAX_JOIN_RULES);
  }
  UcJoinRules *joins = UC_NEW(&context->keep, UcJoinRules, templates);
  Labels labels = collect_labels(&context->scratch, recipe);
  for (int i = 0; i < count; i++) {
    const UcJson *rule = &list->items[i];
    if (!uc_read_object(context, rule, "room only never")) continue;
    enum { ROOM, ONLY, NEVER, PARTS };
    const UcJson *parts[PARTS] = {uc_required(context, rule, "room"), uc_field(rule, "only"), uc_field(rule, "never")};
    if (!parts[ONLY] && !parts[NEVER]) uc_fault(context, rule, "A rule needs \"only\" or \"never\".");
    for (int part = 0; part < PARTS; part++) {
      if (!parts[part]) continue;
      read_labels(context, &labels, parts[part]);
      for (int t = 0; t < templates; t++) {
        uc_charge(context, 5 + 2 * (int64_t)labels.of_template[t].count);
        uint64_t *bits = part == ROOM ? joins[t].bound_by : joins[t].refused_by;
        bits[i / 64] |= (uint64_t)(labels_include(&labels, t) != (part == ONLY)) << i % 64;
      }
    }
  }
  return joins;
}
