#include "store/file/read_layout.h"

#include "base/limits.h"
#include "config/keys.h"
#include "store/file/changes.h"
#include "store/file/read.h"
#include <string.h>

static bool flag(UcContext *context, const UcJson *json, const char *key) {
  return uc_read_bool(context, uc_field(json, key), false);
}

UcInts uc_load_indices(UcContext *context, const UcJson *list, int limit, int count) {
  UcInts indices;
  UC_LOAD_LIST(context, indices, list, limit);
  for (int i = 0; i < indices.count; i++) indices.items[i] = uc_read_int(context, &list->items[i], 0, count - 1, 0);
  return indices;
}

static bool is_small_box(UcBox box) {
  return box.w <= UC_MAX_LOADED_SIDE && box.h <= UC_MAX_LOADED_SIDE && box.levels <= UC_MAX_LOADED_SIDE;
}

/** The boxes of one room or corridor. `bounds` gets the least box around them. */
static UcBoxes load_boxes(UcLoader *loader, const UcJson *list, UcBox *bounds) {
  UcContext *context = loader->context;
  UcBoxes boxes;
  UC_LOAD_LIST(context, boxes, list, uc_min(UC_MAX_TEMPLATE_PARTS, loader->boxes_left));
  loader->boxes_left -= boxes.count;
  for (int i = 0; i < boxes.count; i++) {
    int n[6] = {0, 0, 0, 1, 1, 1};
    uc_read_ints(context, &list->items[i], 6, 6, -UC_MAX_COORDINATE, UC_MAX_COORDINATE, n);
    if (n[3] < 1 || n[4] < 1 || n[5] < 1) uc_fault(context, &list->items[i], "A box's sizes must be 1 or more.");
    boxes.items[i] = (UcBox){n[0], n[1], n[2], n[3], n[4], n[5]};
  }
  *bounds = uc_fault_count(context) ? (UcBox){0} : uc_boxes_bounds(boxes.items, boxes.count);
  if (!is_small_box(*bounds)) {
    uc_fail(context, UC_LIMIT, list, "These boxes span more than the limit of %d cells.", UC_MAX_LOADED_SIDE);
  }
  return boxes;
}

static UcCell load_cell_within(const UcLoader *loader, const UcJson *json, UcBox bounds) {
  const UcJson *at = uc_required(loader->context, json, "at");
  UcCell cell = uc_load_cell(loader->context, at);
  if (!loader->sketch && !uc_fault_count(loader->context) && !uc_box_contains(bounds, cell)) {
    uc_fault(loader->context, at, "This cell lies outside its room or corridor. " UC_CHANGE_BY_EDITING);
  }
  return cell;
}

UcCell uc_load_place(const UcLoader *loader, const UcJson *json, int room) {
  uc_read_object(loader->context, json, NULL);
  return load_cell_within(loader, json, loader->bounds[room]);
}

static UcSide load_side(UcContext *context, const UcJson *json) {
  return (UcSide)uc_read_choice(context, uc_required(context, json, "side"), uc_side_names, UC_NORTH);
}

UcDoor uc_load_door(const UcLoader *loader, const UcJson *json, int room) {
  UcContext *context = loader->context;
  UcDoor door = {.at = uc_load_place(loader, json, room)};
  door.side = load_side(context, json);
  door.width = uc_read_int(context, uc_field(json, "width"), 1, door.side < UC_UP ? UC_MAX_DOOR_WIDTH : 1, 1);
  door.socket = uc_read_int(context, uc_unless_null(uc_field(json, "socket")), 0, UC_MAX_TEMPLATE_PARTS, -1);
  door.type = uc_load_string(context, json, "type");
  door.data = uc_read_data(context, uc_field(json, "data"));
  return door;
}

static uint64_t load_uid(UcContext *context, const UcJson *json) {
  static const char digits[] = "0123456789abcdef";
  const UcJson *value = uc_required(context, json, "uid");
  const char *text = uc_read_string(context, value, NULL);
  uint64_t uid = 0;
  int length = 0;
  for (const char *digit; text && text[length] && (digit = strchr(digits, text[length])); length++) {
    uid = uid << 4 | (uint64_t)(digit - digits);
  }
  if (text && (length != 16 || text[length])) uc_fault(context, value, "\"uid\" must be 16 hex digits.");
  return uid;
}

static const UcLandmark *load_landmark(UcContext *context, const UcJson *json) {
  if (!uc_read_object(context, json, NULL)) return NULL;
  UcLandmark *landmark = UC_NEW(&context->keep, UcLandmark, 1);
  landmark->config = uc_load_required_string(context, json, "config");
  landmark->seed = uc_load_required_string(context, json, "seed");
  landmark->key_item = uc_load_string(context, json, "keyItem");
  landmark->hq = flag(context, json, "hq");
  landmark->version = uc_read_int(context, uc_field(json, "version"), 1, UC_NO_MAX, 1);
  return landmark;
}

static void load_room_shape(UcLoader *loader, const UcJson *json, UcRoom *room, UcBox *bounds) {
  UcContext *context = loader->context;
  const UcJson *rotation = uc_field(json, "rotation"), *boxes = uc_required(context, json, "boxes");
  room->template_name = uc_load_string(context, json, "template");
  room->mirrored = flag(context, json, "mirrored");
  room->rotation = uc_read_int(context, rotation, 0, 270, 0);
  if (room->rotation % 90) uc_fault(context, rotation, "\"rotation\" must be 0, 90, 180 or 270.");
  room->origin = uc_load_cell(context, uc_field(json, "origin"));
  room->boxes = load_boxes(loader, boxes, bounds);
  if (uc_is(boxes, UC_JSON_ARRAY) && !boxes->count && !loader->sketch) uc_fault(context, boxes, "A room needs a box.");
  UcCell place = uc_read_cell(context, uc_field(json, "mapPosition"), -4 * UC_MAX_ROOMS, 4 * UC_MAX_ROOMS);
  room->map_x = place.x;
  room->map_y = place.y;
}

static void load_room(UcLoader *loader, const UcJson *json, int index) {
  UcContext *context = loader->context;
  UcRoom *room = &loader->dungeon->rooms.items[index];
  uc_read_object(context, json, NULL);
  room->uid = load_uid(context, json);
  room->seed = uc_load_seed(context, uc_field(json, "seed"));
  room->node = uc_load_string(context, json, "node");
  room->slot = uc_load_string(context, json, "slot");
  room->tag = uc_load_string(context, json, "tag");
  room->role = (UcRole)uc_read_choice(context, uc_field(json, "role"), uc_role_names, UC_NORMAL);
  room->depth = uc_read_int(context, uc_required(context, json, "depth"), loader->sketch ? -1 : 0,
                            loader->dungeon->rooms.count - 1, 0);
  room->critical = flag(context, json, "critical");
  room->junction = flag(context, json, "junction");
  room->dead_end = flag(context, json, "deadEnd");
  room->open = flag(context, json, "open");
  room->switch_name = uc_load_string(context, json, "switch");
  room->cave = flag(context, json, "cave");
  room->optional = flag(context, json, "optional");
  room->gated = flag(context, json, "gated");
  room->encounter = uc_load_string(context, json, "encounter");
  room->title = uc_load_words(context, json, "title");
  room->note = uc_load_words(context, json, "note");
  room->landmark = load_landmark(context, uc_unless_null(uc_field(json, "landmark")));
  room->data = uc_read_data(context, uc_field(json, "data"));
  room->template_data = uc_read_data(context, uc_field(json, "templateData"));
  load_room_shape(loader, json, room, &loader->bounds[index]);
  if (room->switch_name && room->boxes.count) {
    const UcJson *at = uc_required(context, json, "switchAt");
    room->switch_at = uc_load_cell(context, at);
    if (at && !uc_box_contains(loader->bounds[index], room->switch_at))
      uc_fault(context, at, "The switch lies outside its room.");
  }
}

static void load_passage(UcLoader *loader, const UcJson *json, UcLink *link) {
  UcContext *context = loader->context;
  const UcJson *doors = uc_required(context, json, "doors"), *doorway = uc_unless_null(uc_field(json, "doorway"));
  int count = uc_read_array(context, doors);
  if (count == 2) {
    link->doors[0] = uc_load_door(loader, &doors->items[0], link->a);
    link->doors[1] = uc_load_door(loader, &doors->items[1], link->b);
  } else if (uc_is(doors, UC_JSON_ARRAY) && (count || !loader->sketch)) {
    uc_fault(context, doors, "A link needs two doors.");
  }
  UcBox bounds;
  link->corridor = load_boxes(loader, uc_field(json, "corridor"), &bounds);
  link->has_doorway = uc_read_object(context, doorway, NULL);
  if (link->has_doorway) {
    link->doorway = load_cell_within(loader, doorway, bounds);
    link->doorway_side = load_side(context, doorway);
  }
}

static void load_link(UcLoader *loader, const UcJson *json, UcLink *link) {
  UcContext *context = loader->context;
  const UcDungeon *dungeon = loader->dungeon;
  uc_read_object(context, json, NULL);
  link->a = uc_load_index(context, json, "a", dungeon->rooms.count);
  link->b = uc_load_index(context, json, "b", dungeon->rooms.count);
  if (link->a == link->b && !uc_fault_count(context)) uc_fault(context, json, "A link must join two different rooms.");
  link->kind = (UcLinkKind)uc_read_choice(context, uc_required(context, json, "kind"), uc_link_kind_names, UC_OPEN);
  link->keys = uc_load_indices(context, uc_field(json, "keys"), UC_MAX_ROOMS, dungeon->keys.count);
  link->back_keys = uc_load_indices(context, uc_field(json, "backKeys"), UC_MAX_ROOMS, dungeon->keys.count);
  link->when = uc_read_switch_settings(context, uc_field(json, "when"));
  link->lock = uc_load_string(context, json, "lock");
  link->gate = uc_load_string(context, json, "gate");
  link->data = uc_read_data(context, uc_field(json, "data"));
  load_passage(loader, json, link);
}

static void load_key(const UcLoader *loader, const UcJson *json, UcKey *key) {
  UcContext *context = loader->context;
  key->name = uc_load_required_string(context, json, "name");
  key->kind = uc_load_string(context, json, "kind");
  key->spent = flag(context, json, "spent");
  key->held = flag(context, json, "held");
  bool nowhere = uc_is(uc_field(json, "room"), UC_JSON_NULL);
  key->room = nowhere ? -1 : uc_load_index(context, json, "room", loader->dungeon->rooms.count);
  key->at = nowhere ? (UcCell){0} : uc_load_place(loader, json, key->room);
  if (key->held && !nowhere) uc_fault(context, json, "A key that is held lies in no room.");
}

UcLoader uc_load_layout(UcContext *context, const UcJson *json, UcDungeon *dungeon, bool sketch) {
  const UcJson *rooms = uc_required(context, json, "rooms"), *links = uc_required(context, json, "links");
  const UcJson *keys = uc_required(context, json, "keys");
  bool outline = dungeon->rooms.items;
  if (!outline) UC_LOAD_LIST(context, dungeon->rooms, rooms, UC_MAX_ROOMS);
  if (!outline) UC_LOAD_LIST(context, dungeon->links, links, UC_MAX_LOADED_LINKS);
  UC_LOAD_LIST(context, dungeon->keys, keys, UC_MAX_ROOMS);
  int count = dungeon->rooms.count, least = sketch ? -1 : 0;
  if (uc_is(rooms, UC_JSON_ARRAY) && !count && !sketch) uc_fault(context, rooms, "A dungeon needs a room.");
  uc_fail_on_faults(context, UC_INVALID);

  UcLoader loader = {context, dungeon, sketch, UC_NEW(&context->scratch, UcBox, count + 1), UC_MAX_DUNGEON_PARTS};
  dungeon->start = uc_read_int(context, uc_required(context, json, "start"), least, count - 1, 0);
  dungeon->goal =
      uc_read_int(context, uc_required(context, json, "goal"), dungeon->for_players ? -1 : least, count - 1, 0);
  for (int i = 0; i < count; i++) {
    const UcBoxes *given = &dungeon->rooms.items[i].boxes;
    loader.bounds[i] = uc_boxes_bounds(given->items, given->count);
    if (!given->count) load_room(&loader, &rooms->items[i], i);
  }
  for (int i = 0; i < dungeon->keys.count; i++) load_key(&loader, &keys->items[i], &dungeon->keys.items[i]);
  for (int i = 0; i < dungeon->links.count; i++) {
    if (!dungeon->links.items[i].doors[0].width) load_link(&loader, &links->items[i], &dungeon->links.items[i]);
  }
  uc_fail_on_faults(context, UC_INVALID);
  return loader;
}
