#include "generate/edit/edits.h"

#include "base/limits.h"
#include "base/text.h"
#include "config/keys.h"
#include "config/layout.h"

static const char *const edit_op_names[] = {"move", "turn",   "replace", "add",    "grow", "remove",
                                            "link", "unlink", "key",     "reroll", NULL};
static const char *const edit_op_fields[] = {
    [UC_EDIT_MOVE] = "op room by",
    [UC_EDIT_TURN] = "op room by mirror",
    [UC_EDIT_REPLACE] = "op room template",
    [UC_EDIT_ADD] = "op beside slot template side door at",
    [UC_EDIT_GROW] = "op from slot count template side door at",
    [UC_EDIT_REMOVE] = "op room",
    [UC_EDIT_LINK] = "op a b kind lock keys backKeys when side doorType data",
    [UC_EDIT_UNLINK] = "op a b",
    [UC_EDIT_KEY] = "op key name room",
    [UC_EDIT_REROLL] = "op rooms",
};

typedef struct EditReader {
  UcContext *context;
  UcWorkshop *shop;
  const UcSealedDoors *sealed;
  int room_count, key_count; // with those that earlier edits add
} EditReader;

static int read_index_of(EditReader *reader, const UcJson *value, int count, const char *what) {
  int index = uc_read_int(reader->context, value, 0, INT32_MAX, -1);
  if (index < count) return index;
  if (count) {
    uc_fault(reader->context, value, "There is no %s %d. They are numbered from 0 to %d.", what, index, count - 1);
  } else {
    uc_fault(reader->context, value, "There is no %s %d: the dungeon has none.", what, index);
  }
  return -1;
}

static int read_room_field(EditReader *reader, const UcJson *source, const char *field) {
  return read_index_of(reader, uc_required(reader->context, source, field), reader->room_count, "room");
}

static int read_template_name(EditReader *reader, const UcJson *value) {
  return uc_read_reference(reader->context, value, &reader->shop->recipe->template_names, "template");
}

static int read_edit_turn(UcContext *context, const UcJson *source) {
  const UcJson *by = uc_field(source, "by");
  bool mirror = uc_read_bool(context, uc_field(source, "mirror"), false);
  int degrees = uc_read_int(context, by, 0, 270, mirror ? 0 : 90);
  if (degrees % 90) uc_fault(context, by, "\"by\" must be 0, 90, 180 or 270.");
  return degrees / 90 + mirror * UC_MIRRORED;
}

/** A block needs no template, so it may have any slot that its generator gives. */
static const char *read_wing_slot(EditReader *reader, const UcJson *value, bool has_template) {
  const UcRecipe *recipe = reader->shop->recipe;
  UcNames slots = {.arena = &reader->context->scratch};
  bool of_blocks = reader->shop->of_blocks;
  if (!value) return NULL;
  for (int i = 0; i < recipe->slots.list.count; i++) {
    if (recipe->pools[i].entries.count || has_template || of_blocks) uc_names_add(&slots, recipe->pools[i].slot);
  }
  for (int i = 0; of_blocks && i < recipe->own_slots.count; i++) uc_names_add(&slots, recipe->own_slots.items[i]);
  int slot = uc_read_reference(reader->context, value, &slots, "slot");
  return slot < 0 ? NULL : uc_arena_string(reader->shop->arena, value->string);
}

static void read_wing_door(EditReader *reader, UcEdit *edit, const char *host_field) {
  UcContext *context = reader->context;
  const UcJson *door = uc_field(edit->source, "door"), *at = uc_field(edit->source, "at");
  const UcJson *host = door ? uc_field(edit->source, host_field) : uc_required(context, edit->source, host_field);
  edit->room = read_index_of(reader, host, reader->room_count, "room");
  uc_read_edge_doors(context, reader->shop->recipe, edit->source, &edit->link);
  edit->has_at = at;
  edit->at = uc_read_cell(context, at, -UC_MAX_COORDINATE, UC_MAX_COORDINATE);
  if (at && !edit->link.sides) uc_fault(context, at, "\"at\" needs a \"side\", which says which wall of that cell.");
  if (at && door) uc_fault(context, at, "Give either \"door\" or \"at\", not both.");
  int index = read_index_of(reader, door, reader->sealed->count, "sealed door");
  if (index < 0) return;
  const UcSealed *sealed = &reader->sealed->items[index];
  if (edit->room >= 0 && edit->room != sealed->room)
    uc_fault(context, door, "This door is in room %d, not in room %d.", sealed->room, edit->room);
  edit->room = sealed->room;
  edit->socket = sealed->door.socket;
}

static void read_wing_fields(EditReader *reader, UcEdit *edit) {
  UcContext *context = reader->context;
  bool one = edit->op == UC_EDIT_ADD;
  read_wing_door(reader, edit, one ? "beside" : "from");
  edit->template_index = read_template_name(reader, uc_field(edit->source, "template"));
  edit->slot = read_wing_slot(reader, uc_field(edit->source, "slot"), edit->template_index >= 0);
  edit->count = one ? 1 : uc_read_size(context, uc_required(context, edit->source, "count"), 1, UC_MAX_WING, 1);
  reader->room_count += edit->count;
  if (reader->room_count > UC_MAX_ROOMS) {
    uc_fail(context, UC_LIMIT, edit->source, "This would take the dungeon past the limit of %d rooms.", UC_MAX_ROOMS);
  }
}

static void read_link_ends(EditReader *reader, UcEdit *edit) {
  edit->room = edit->link.a = read_room_field(reader, edit->source, "a");
  edit->link.b = read_room_field(reader, edit->source, "b");
  if (edit->room >= 0 && edit->room == edit->link.b)
    uc_fault(reader->context, edit->source, "A link joins two rooms, but \"a\" and \"b\" are both %d.", edit->room);
}

static void read_key_edit(EditReader *reader, UcEdit *edit) {
  UcContext *context = reader->context;
  UcKeys *keys = &reader->shop->skeleton.keys;
  const UcJson *key = uc_field(edit->source, "key"), *name = uc_field(edit->source, "name");
  const UcJson *room = uc_required(context, edit->source, "room");
  edit->room = read_index_of(reader, key ? uc_unless_null(room) : room, reader->room_count, "room");
  edit->key = read_index_of(reader, key, reader->key_count, "key");
  if (!key == !name)
    uc_fault(context, edit->source, "Give either \"key\", to move or remove one, or \"name\", to add one.");
  UcKey added = {uc_read_name(context, name, NULL), .room = -1};
  if (!added.name) return;
  if (keys->count >= UC_MAX_GRAPH_KEYS) {
    uc_fail(context, UC_LIMIT, name, "This would take the dungeon past the limit of %d keys.", UC_MAX_GRAPH_KEYS);
  }
  added.spent = uc_is_spent_key(reader->shop->recipe, added.name);
  for (int i = 0; i < keys->count; i++) {
    if (!uc_same_string(keys->items[i].name, added.name)) continue;
    added.kind = keys->items[i].kind;
    added.spent = keys->items[i].spent;
  }
  edit->key = reader->key_count++;
  UC_PUSH(reader->shop->arena, *keys, added);
}

static UcEdit read_edit(EditReader *reader, const UcJson *source) {
  UcContext *context = reader->context;
  UcEdit edit = {.source = source, .template_index = -1, .socket = -1};
  int op = uc_read_object(context, source, NULL)
               ? uc_read_choice(context, uc_required(context, source, "op"), edit_op_names, -1)
               : -1;
  if (op < 0) return edit;
  edit.op = (UcEditOp)op;
  uc_read_object(context, source, edit_op_fields[op]);
  if (op == UC_EDIT_ADD || op == UC_EDIT_GROW) {
    read_wing_fields(reader, &edit);
  } else if (op == UC_EDIT_LINK || op == UC_EDIT_UNLINK) {
    read_link_ends(reader, &edit);
  } else if (op == UC_EDIT_KEY) {
    read_key_edit(reader, &edit);
  } else if (op == UC_EDIT_REROLL) {
    const UcJson *rooms = uc_required(context, source, "rooms");
    for (int i = 0, count = uc_read_array(context, rooms); i < count; i++) {
      int room = read_index_of(reader, &rooms->items[i], reader->room_count, "room");
      UC_PUSH(&context->scratch, edit.rooms, room);
    }
  } else {
    edit.room = read_room_field(reader, source, "room");
  }
  if (op == UC_EDIT_MOVE)
    edit.by = uc_read_cell(context, uc_required(context, source, "by"), -UC_MAX_PIN_COORDINATE, UC_MAX_PIN_COORDINATE);
  if (op == UC_EDIT_TURN) edit.turn = read_edit_turn(context, source);
  if (op == UC_EDIT_REPLACE) edit.template_index = read_template_name(reader, uc_required(context, source, "template"));
  return edit;
}

/** The dungeon's keys and switches, as if they had been read from a graph's nodes. */
static UcKeyReader rules_of_dungeon(UcWorkshop *shop) {
  UcArena *scratch = &shop->context->scratch;
  UcKeyReader rules = uc_key_reader(shop->context, shop->recipe, &shop->skeleton.keys);
  for (int i = 0; i < rules.keys->count; i++) {
    int number = uc_names_add(&rules.names, rules.keys->items[i].name);
    if (number == rules.firsts.count) {
      UC_PUSH(scratch, rules.firsts, i);
      UC_PUSH(scratch, rules.counts, 0);
    }
    rules.counts.items[number]++;
  }
  for (int i = 0; i < shop->rooms.count; i++) {
    if (uc_room_in(shop, i)->switch_name) uc_names_add(&rules.switches, uc_room_in(shop, i)->switch_name);
  }
  return rules;
}

UcEdits uc_read_edits(UcWorkshop *shop, const UcSealedDoors *sealed, const UcJson *list) {
  UcContext *context = shop->context;
  if (!uc_is(list, UC_JSON_ARRAY)) {
    uc_fail(context, UC_INVALID, list, "The edits must be a list, such as [{ \"op\": \"remove\", \"room\": 7 }].");
  }
  if (list->count > UC_MAX_EDITS)
    uc_fail(context, UC_LIMIT, list, "This list is past the limit of %d edits.", UC_MAX_EDITS);
  EditReader reader = {context, shop, sealed, shop->rooms.count, shop->skeleton.keys.count};
  UcEdits edits = {UC_NEW_RAW(&context->scratch, UcEdit, list->count), list->count, list->count};
  for (int i = 0; i < edits.count; i++) edits.items[i] = read_edit(&reader, &list->items[i]);
  // Locks come second, so that they may ask for keys that later edits add.
  UcKeyReader rules = rules_of_dungeon(shop);
  for (UcEdit *edit = edits.items; edit < edits.items + edits.count; edit++) {
    if (edit->op != UC_EDIT_LINK) continue;
    uc_read_edge_rules(&rules, edit->source, &edit->link);
    uc_read_edge_doors(context, shop->recipe, edit->source, &edit->link);
    edit->link.data = uc_read_data(context, uc_unless_null(uc_field(edit->source, "data")));
  }
  uc_fail_on_faults(context, UC_INVALID);
  return edits;
}

UcEdit uc_read_wing(UcWorkshop *shop, const UcJson *source) {
  UcEdit edit = {UC_EDIT_GROW, source, .socket = -1};
  if (uc_read_object(shop->context, source, "op from slot count template side at")) {
    uc_read_choice(shop->context, uc_field(source, "op"), (const char *const[]){"grow", NULL}, 0);
    read_wing_fields(&(EditReader){shop->context, shop, &(UcSealedDoors){0}, shop->rooms.count}, &edit);
  }
  uc_fail_on_faults(shop->context, UC_INVALID);
  return edit;
}
