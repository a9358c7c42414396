#include "config/tables.h"

int uc_count_listed(UcContext *context, const UcJson *value) {
  if (!uc_is(value, UC_JSON_ARRAY)) {
    return value != NULL;
  }
  if (value->count > UC_MAX_TABLE_ENTRIES) {
    uc_fail(context, UC_LIMIT, value, "This list has %d items, past the limit of %d.", value->count,
            UC_MAX_TABLE_ENTRIES);
  }
  if (!value->count) {
    uc_fault(context, value, "This list may not be empty.");
  }
  return value->count;
}

static const char *read_name_for_kind(UcContext *context, const UcJson *value, bool fits, UcEntityKind kind) {
  if (value && !fits) {
    uc_fault(context, value, "\"%s\" needs \"kind\": \"%s\" beside it.", value->key, uc_entity_kind_names[kind]);
  }
  return uc_read_name(context, value, NULL);
}

static UcEntity read_choice(UcContext *context, const UcJson *item, const UcTableForm *form) {
  UcEntity choice = {0};
  const UcJson *name = item;
  if (item->type == UC_JSON_OBJECT) {
    uc_read_object(context, item, form->fields);
    name = uc_required(context, item, form->name_field);
    choice.kind = (UcEntityKind)uc_read_choice(context, uc_field(item, "kind"), uc_entity_kind_names, UC_PROP);
    choice.blocks = uc_read_bool(context, uc_field(item, "blocks"), false);
    choice.loot = read_name_for_kind(context, uc_field(item, "loot"), choice.kind == UC_CONTAINER, UC_CONTAINER);
    choice.encounter = read_name_for_kind(context, uc_field(item, "encounter"), choice.kind == UC_SPAWNER, UC_SPAWNER);
    choice.data = uc_read_data(context, uc_field(item, "data"));
  }
  choice.name = uc_read_name(context, form->allows_nothing ? uc_unless_null(name) : name, NULL);
  return choice;
}

UcTable uc_read_table(UcContext *context, const UcJson *value, const UcTableForm *form) {
  UcTable table = {.count = uc_count_listed(context, value)};
  table.weights = UC_NEW(&context->keep, UcWeight, table.count);
  table.choices = UC_NEW(&context->keep, UcEntity, table.count);
  bool has_weight = false;
  for (int i = 0; i < table.count; i++) {
    table.choices[i] = read_choice(context, uc_listed(value, i), form);
    table.weights[i] = uc_read_weight(context, uc_field(uc_listed(value, i), "weight"), UC_UNIT_WEIGHT);
    has_weight |= table.weights[i] > 0;
  }
  if (table.count && !has_weight) {
    uc_fault(context, value, "At least one of these needs a weight above 0.");
  }
  return table;
}

UcNamedTables uc_read_named_tables(UcContext *context, const UcJson *value, const UcTableForm *form,
                                   const UcNames *known, const char *what) {
  UcNamedTables named = {.names.arena = &context->keep};
  if (!uc_read_object(context, value, NULL)) {
    return named;
  }
  named.tables = UC_NEW(&context->keep, UcTable, value->count);
  for (int i = 0; i < value->count; i++) {
    const UcJson *item = &value->items[i];
    if (known) {
      uc_find_reference(context, item, item->key, known, what);
    }
    int index = uc_names_add(&named.names, item->key);
    named.tables[index] = uc_read_table(context, item, form);
  }
  return named;
}

UcStrings uc_read_name_list(UcContext *context, const UcJson *value, const UcNames *known, const char *what) {
  UcStrings names = {0};
  for (int i = 0, count = uc_count_listed(context, value); i < count; i++) {
    const char *name = uc_read_name(context, uc_listed(value, i), NULL);
    if (name && (!known || uc_find_reference(context, uc_listed(value, i), name, known, what) >= 0)) {
      UC_PUSH(&context->keep, names, name);
    }
  }
  return names;
}
