#include "config/keys.h"

#include "base/allowance.h"
#include "base/limits.h"
#include "base/text.h"
#include <string.h>

UcStrings uc_read_key_names(UcContext *context, const UcJson *list) {
  UcStrings names = {0};
  if (!list) return names;
  int count = uc_read_array(context, list);
  if (count > UC_MAX_GRAPH_KEYS) {
    uc_fail(context, UC_LIMIT, list, "This list is past the limit of %d keys.", UC_MAX_GRAPH_KEYS);
  }
  UC_RESERVE(&context->keep, names, count + 1);
  for (int i = 0; i < count; i++) {
    const char *name = uc_arena_string(&context->keep, uc_read_name(context, &list->items[i], NULL));
    if (name) UC_PUSH(&context->keep, names, name);
  }
  return names;
}

void uc_read_key_kinds(UcContext *context, UcRecipe *recipe) {
  const UcJson *kinds = uc_field(recipe->source, "keyKinds");
  int count = uc_read_named(context, kinds, &recipe->key_kinds, UC_MAX_GRAPH_KEYS, "kinds of key");
  recipe->spent_kinds = UC_NEW(&context->keep, bool, count);
  for (int i = 0; i < count; i++) {
    uc_read_object(context, &kinds->items[i], "spent");
    recipe->spent_kinds[i] = uc_read_bool(context, uc_field(&kinds->items[i], "spent"), false);
  }
  recipe->holding = uc_read_key_names(context, uc_field(recipe->source, "holding"));
}

UcKeyReader uc_key_reader(UcContext *context, const UcRecipe *recipe, UcKeys *keys) {
  return (UcKeyReader){context, recipe, keys, .names.arena = &context->scratch, .switches.arena = &context->scratch};
}

static int add_authored_key(UcKeyReader *reader, const UcJson *at, const char *name, int room) {
  UcContext *context = reader->context;
  if (reader->keys->count == UC_MAX_GRAPH_KEYS) {
    uc_fail(context, UC_LIMIT, at, "This graph is past the limit of %d keys.", UC_MAX_GRAPH_KEYS);
  }
  int number = uc_names_add(&reader->names, name);
  if (number == reader->firsts.count) {
    UC_PUSH(&context->scratch, reader->firsts, reader->keys->count);
    UC_PUSH(&context->scratch, reader->counts, 0);
  }
  reader->counts.items[number]++;
  UC_PUSH(&context->keep, *reader->keys,
          (UcKey){.name = name, .room = room, .spent = uc_is_spent_key(reader->recipe, name)});
  return number;
}

void uc_read_node_rules(UcKeyReader *reader, UcNode *node, int room) {
  UcContext *context = reader->context;
  const UcJson *list = uc_field(node->source, "keys");
  UcStrings names = uc_read_key_names(context, list);
  for (int i = 0; i < names.count; i++) add_authored_key(reader, list, names.items[i], room);
  node->switch_name = uc_read_name(context, uc_field(node->source, "switch"), NULL);
  if (node->switch_name) uc_names_add(&reader->switches, node->switch_name);
  node->optional = uc_read_bool(context, uc_field(node->source, "optional"), false);
}

/** The number of a name that an edge asks for, or -1. One that is declared or held may lie nowhere. */
static int find_asked_key(UcKeyReader *reader, const UcJson *value, const char *name) {
  UcContext *context = reader->context;
  const UcRecipe *recipe = reader->recipe;
  int number = uc_names_find(&reader->names, name);
  if (number >= 0) return number;
  bool declared = uc_names_find(&recipe->key_kinds, name) >= 0;
  declared |= reader->elsewhere && uc_names_find(&reader->elsewhere->names, name) >= 0;
  uc_charge(context, 10 * (int64_t)recipe->holding.count);
  for (int i = 0; i < recipe->holding.count; i++) declared |= uc_same_string(recipe->holding.items[i], name);
  if (declared) return add_authored_key(reader, value, name, -1);
  if (uc_fault_count(context) < UC_MAX_FAULTS) {
    UcStrings known = {0};
    for (int i = 0; i < reader->names.list.count + recipe->key_kinds.list.count; i++) {
      int kind = i - reader->names.list.count;
      const char *other = kind < 0 ? reader->names.list.items[i] : recipe->key_kinds.list.items[kind];
      if (kind < 0 || uc_names_find(&reader->names, other) < 0) UC_PUSH(&context->scratch, known, other);
    }
    uc_fault(context, value, "No node holds the key \"%s\".%s If it comes from elsewhere, declare it in \"keyKinds\".",
             name, uc_suggestion(&context->scratch, name, known.items, known.count));
  }
  return -1;
}

/** Before keys could be counted, naming one twice asked for it once. It still does where there can only be one. */
static bool is_mere_repeat(const UcKeyReader *reader, const UcInts *asked, int number) {
  const UcJson *config = reader->recipe->source;
  if (reader->elsewhere) return false;
  if (reader->counts.items[number] > 1 || uc_field(config, "keyKinds") || uc_field(config, "holding")) return false;
  uc_charge(reader->context, asked->count);
  for (int i = 0; i < asked->count; i++) {
    if (asked->items[i] == reader->firsts.items[number]) return true;
  }
  return false;
}

static UcInts read_asked_keys(UcKeyReader *reader, const UcJson *list, bool one_way) {
  UcContext *context = reader->context;
  UcInts asked = {0};
  int count = uc_read_array(context, list);
  if (count > UC_MAX_GRAPH_KEYS) {
    uc_fail(context, UC_LIMIT, list, "This lock is past the limit of %d keys.", UC_MAX_GRAPH_KEYS);
  }
  for (int i = 0; i < count; i++) {
    const char *name = uc_read_name(context, &list->items[i], NULL);
    int number = name ? find_asked_key(reader, &list->items[i], name) : -1;
    if (number < 0 || is_mere_repeat(reader, &asked, number)) continue;
    if (one_way && uc_is_spent_key(reader->recipe, name)) {
      uc_fault(context, &list->items[i],
               "A one-way door can't take the spent key \"%s\", since a door that spends a key stays open from both "
               "sides. Put a locked door before it.",
               name);
    }
    UC_PUSH(&context->keep, asked, reader->firsts.items[number]);
  }
  return asked;
}

UcSwitchSettings uc_read_switch_settings(UcContext *context, const UcJson *when) {
  UcSwitchSettings conditions = {0};
  int count = uc_read_object(context, when, NULL) ? when->count : 0;
  if (count > UC_MAX_CONDITIONS) {
    uc_fail(context, UC_LIMIT, when, "This door is past the limit of %d switches.", UC_MAX_CONDITIONS);
  }
  for (int i = 0; i < count; i++) {
    const UcJson *setting = &when->items[i];
    if (!*setting->key || strlen(setting->key) > UC_MAX_NAME_BYTES) {
      uc_fault(context, setting, "A switch's name must have 1 to %d bytes.", UC_MAX_NAME_BYTES);
    }
    UcSwitchSetting condition = {uc_arena_string(&context->keep, setting->key), uc_read_bool(context, setting, false)};
    UC_PUSH(&context->keep, conditions, condition);
  }
  return conditions;
}

void uc_read_edge_rules(UcKeyReader *reader, const UcJson *source, UcLink *edge) {
  UcContext *context = reader->context;
  const UcJson *kind = uc_field(source, "kind"), *when = uc_field(source, "when");
  const UcJson *keys = uc_field(source, "keys"), *back_keys = uc_field(source, "backKeys");
  int chosen = uc_read_choice(context, kind, uc_link_kind_names, kind ? -1 : UC_OPEN);
  edge->kind = chosen < 0 ? UC_OPEN : (UcLinkKind)chosen;
  if (chosen == UC_OPEN && uc_is(keys, UC_JSON_ARRAY) && keys->count) {
    uc_fault(context, keys, "An open edge has no keys. Add \"kind\": \"locked\".");
  }
  if (chosen >= 0 && chosen != UC_ONE_WAY && uc_is(back_keys, UC_JSON_ARRAY) && back_keys->count) {
    uc_fault(context, back_keys, "Only a one-way edge has \"backKeys\". Add \"kind\": \"oneWay\".");
  }
  const UcJson *lock = uc_field(source, "lock");
  if (chosen == UC_OPEN && lock) uc_fault(context, lock, "An open edge has no \"lock\". Add \"kind\": \"locked\".");
  edge->lock = uc_read_name(context, lock, NULL);
  edge->keys = read_asked_keys(reader, keys, chosen == UC_ONE_WAY);
  edge->back_keys = read_asked_keys(reader, back_keys, chosen == UC_ONE_WAY);
  edge->when = uc_read_switch_settings(context, when);
  for (int i = 0; i < edge->when.count; i++) {
    if (reader->elsewhere && uc_names_find(&reader->elsewhere->switches, edge->when.items[i].name) >= 0) continue;
    uc_find_reference(context, &when->items[i], edge->when.items[i].name, &reader->switches, "switch");
  }
}
