// read-dungeon SEED... < CONFIG: prints three lines of JSON for each seed. The first is the library's own. The others
// are put together from undercroft/dungeon.h alone: for the dungeon as generated, and as read back from the first line.
#include <assert.h>
#include <cjson/cJSON.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <undercroft.h>
#ifndef UNDERCROFT_DUNGEON_H // The one-file header already holds it.
#include <undercroft/dungeon.h>
#endif

#define NAME(value, ...) ((const char *[]){__VA_ARGS__})[value]
#define SIDE_NAME(side) NAME(side, "north", "east", "south", "west", "up", "down")

/** With no key, `parent` is an array. */
static cJSON *add(cJSON *parent, const char *key, cJSON *value) {
  assert(key ? cJSON_AddItemToObject(parent, key, value) : cJSON_AddItemToArray(parent, value));
  return value;
}
static cJSON *object(cJSON *parent, const char *key) {
  return add(parent, key, cJSON_CreateObject());
}
static cJSON *array(cJSON *parent, const char *key) {
  return add(parent, key, cJSON_CreateArray());
}
static void number(cJSON *parent, const char *key, double value) {
  add(parent, key, cJSON_CreateNumber(value));
}
static void flag(cJSON *parent, const char *key, bool value) {
  add(parent, key, cJSON_CreateBool(value));
}
static void optional_index(cJSON *parent, const char *key, int value) {
  if (value != -1) number(parent, key, value);
}
static void text(cJSON *parent, const char *key, const char *value) {
  if (value) add(parent, key, cJSON_CreateString(value));
}
static void raw(cJSON *parent, const char *key, const char *json) {
  if (json) add(parent, key, cJSON_CreateRaw(json));
}
static void ints(cJSON *parent, const char *key, UcIndexSpan span) {
  cJSON *list = array(parent, key);
  for (int i = 0; i < span.count; i++) number(list, NULL, span.items[i]);
}
static void cell(cJSON *parent, const char *key, UcCell at) {
  ints(parent, key, (UcIndexSpan){(int[]){at.x, at.y, at.z}, 3});
}
static void boxes(cJSON *parent, const char *key, UcBoxSpan span) {
  cJSON *list = array(parent, key);
  for (int i = 0; i < span.count; i++) {
    UcBox box = span.items[i];
    ints(list, NULL, (UcIndexSpan){(int[]){box.x, box.y, box.z, box.w, box.h, box.levels}, 6});
  }
}

static void add_landmark(cJSON *room, UcLandmarkInfo landmark) {
  if (!landmark.exists) return;
  cJSON *json = object(room, "landmark");
  text(json, "config", landmark.config);
  text(json, "configJson", landmark.config_json);
  number(json, "version", landmark.version);
  text(json, "seed", landmark.seed);
  flag(json, "hq", landmark.hq);
  text(json, "keyItem", landmark.key_item);
}

static void add_rooms(cJSON *list, const UcDungeon *dungeon) {
  for (int i = 0; i < uc_dungeon_room_count(dungeon); i++) {
    UcRoomInfo room = uc_dungeon_room(dungeon, i);
    assert(room.exists);
    cJSON *json = object(list, NULL);
    char uid[17];
    (void)snprintf(uid, sizeof uid, "%016" PRIx64, room.uid);
    text(json, "uid", uid);
    number(json, "seed", room.seed);
    text(json, "node", room.node);
    text(json, "slot", room.slot);
    text(json, "template", room.template_name);
    text(json, "tag", room.tag);
    text(json, "role", NAME(room.role, "normal", "start", "terminal"));
    number(json, "depth", room.depth);
    flag(json, "critical", room.critical);
    flag(json, "junction", room.junction);
    flag(json, "deadEnd", room.dead_end);
    flag(json, "mirrored", room.mirrored);
    number(json, "rotation", room.rotation);
    cell(json, "origin", room.origin);
    boxes(json, "boxes", room.boxes);
    ints(json, "mapPosition", (UcIndexSpan){(int[]){room.map_x, room.map_y}, 2});
    flag(json, "open", room.open);
    text(json, "encounter", room.encounter);
    flag(json, "gated", room.gated);
    if (room.title) text(json, "title", room.title);
    if (room.note) text(json, "note", room.note);
    raw(json, "data", room.data);
    raw(json, "templateData", room.template_data);
    text(json, "switch", room.switch_name);
    if (room.switch_name) cell(json, "switchAt", room.switch_at);
    if (room.cave) flag(json, "cave", true);
    if (room.optional) flag(json, "optional", true);
    add_landmark(json, uc_dungeon_landmark(dungeon, i));
  }
}

static cJSON *add_door(cJSON *parent, const char *key, UcDoorInfo door) {
  assert(door.exists);
  cJSON *json = object(parent, key);
  cell(json, "at", door.at);
  text(json, "side", SIDE_NAME(door.side));
  number(json, "width", door.width);
  text(json, "type", door.type);
  optional_index(json, "socket", door.socket);
  raw(json, "data", door.data);
  return json;
}

static void add_links(cJSON *list, const UcDungeon *dungeon) {
  for (int i = 0; i < uc_dungeon_link_count(dungeon); i++) {
    UcLinkInfo link = uc_dungeon_link(dungeon, i);
    assert(link.exists && uc_dungeon_door(dungeon, i, 0).room == link.a);
    assert(uc_dungeon_door(dungeon, i, 1).room == link.b);
    cJSON *json = object(list, NULL), *doors = array(json, "doors");
    number(json, "a", link.a);
    number(json, "b", link.b);
    text(json, "kind", NAME(link.kind, "open", "locked", "oneWay", "hidden", "shortcut"));
    ints(json, "keys", link.keys);
    boxes(json, "corridor", link.corridor);
    for (int end = 0; end < 2; end++) add_door(doors, NULL, uc_dungeon_door(dungeon, i, end));
    if (link.has_doorway) {
      cJSON *doorway = object(json, "doorway");
      cell(doorway, "at", link.doorway);
      text(doorway, "side", SIDE_NAME(link.doorway_side));
    }
    if (link.back_keys.count) ints(json, "backKeys", link.back_keys);
    cJSON *when = link.condition_count ? object(json, "when") : NULL;
    for (int k = 0; k < link.condition_count; k++) {
      UcConditionInfo condition = uc_dungeon_link_condition(dungeon, i, k);
      flag(when, condition.switch_name, condition.on);
    }
    assert(!uc_dungeon_link_condition(dungeon, i, link.condition_count).exists);
    text(json, "lock", link.lock);
    text(json, "gate", link.gate);
    raw(json, "data", link.data);
  }
}

static void add_sealed(cJSON *list, const UcDungeon *dungeon, int count,
                       UcSealedDoorInfo (*get)(const UcDungeon *, int)) {
  for (int i = 0; i < count; i++) {
    UcSealedDoorInfo sealed = get(dungeon, i);
    assert(sealed.exists);
    cJSON *json = add_door(list, NULL, sealed.door);
    number(json, "room", sealed.door.room);
    text(json, "closedBy", NAME(sealed.closed_by, "wall", "closedGate", "decoratedGate"));
    text(json, "gate", sealed.gate);
  }
}

static cJSON *add_thing(cJSON *list, const char *name, int room, UcCell at) {
  cJSON *json = object(list, NULL);
  text(json, "name", name);
  optional_index(json, "room", room);
  cell(json, "at", at);
  return json;
}

static void add_things(cJSON *whole, const UcDungeon *dungeon) {
  cJSON *keys = array(whole, "keys"), *markers = array(whole, "markers"), *entities = array(whole, "entities");
  for (int i = 0; i < uc_dungeon_key_count(dungeon); i++) {
    UcKeyInfo key = uc_dungeon_key(dungeon, i);
    assert(key.exists);
    cJSON *json = add_thing(keys, key.name, key.room, key.at);
    text(json, "kind", key.kind);
    if (key.room < 0) cJSON_DeleteItemFromObject(json, "at");
    if (key.spent) flag(json, "spent", true);
    if (key.held) flag(json, "held", true);
  }
  for (int i = 0; i < uc_dungeon_marker_count(dungeon); i++) {
    UcMarkerInfo marker = uc_dungeon_marker(dungeon, i);
    assert(marker.exists);
    raw(add_thing(markers, marker.name, marker.room, marker.at), "data", marker.data);
  }
  for (int i = 0; i < uc_dungeon_entity_count(dungeon); i++) {
    UcEntityInfo entity = uc_dungeon_entity(dungeon, i);
    assert(entity.exists);
    cJSON *json = add_thing(entities, entity.name, entity.room, entity.at);
    text(json, "kind", NAME(entity.kind, "prop", "container", "spawner"));
    flag(json, "blocks", entity.blocks);
    text(json, "marker", entity.marker);
    text(json, "loot", entity.loot);
    text(json, "encounter", entity.encounter);
    raw(json, "data", entity.data);
  }
}

static void add_walkthrough(cJSON *list, const UcDungeon *dungeon) {
  for (int i = 0; i < uc_dungeon_walkthrough_event_count(dungeon); i++) {
    UcWalkthroughEventInfo event = uc_dungeon_walkthrough_event(dungeon, i);
    assert(event.exists);
    cJSON *json = object(list, NULL);
    number(json, "step", event.step);
    number(json, "room", event.room);
    optional_index(json, "found", event.found);
    optional_index(json, "opened", event.opened);
    text(json, "flipped", event.flipped);
  }
}

static void add_fill_layer(cJSON *json, const UcDungeon *dungeon, int index) {
  UcFillLayerInfo layer = uc_dungeon_fill_layer(dungeon, index);
  assert(layer.exists);
  cell(json, "origin", (UcCell){layer.box.x, layer.box.y, layer.box.z});
  ints(json, "size", (UcIndexSpan){(int[]){layer.box.w, layer.box.h}, 2});
  cJSON *cells = array(json, "cells"), *palette = array(json, "palette"), *fences = array(json, "fences");
  for (int i = 0; i < layer.box.w * layer.box.h; i++) number(cells, NULL, layer.cells[i]);
  for (int i = 0; i < layer.tile_count; i++) {
    UcFillTileInfo tile = uc_dungeon_fill_tile(dungeon, index, i);
    assert(tile.exists);
    cJSON *item = object(palette, NULL);
    text(item, "tile", tile.name);
    text(item, "kind", NAME(tile.kind, "filler", "edge"));
    if (tile.kind == UC_EDGE) text(item, "style", NAME(tile.style, "treeline", "cliff", "water"));
    raw(item, "edgeKeys", tile.edge_keys);
    raw(item, "data", tile.data);
  }
  for (int i = 0; i < layer.fence_count; i++) {
    UcFenceInfo fence = uc_dungeon_fence(dungeon, index, i);
    assert(fence.exists);
    cJSON *item = object(fences, NULL);
    cell(item, "at", fence.at);
    text(item, "side", SIDE_NAME(fence.side));
    number(item, "width", fence.width);
  }
}

static void add_domain(cJSON *whole, const UcDungeon *dungeon) {
  cJSON *fill = array(whole, "fill"), *fields = array(whole, "fields"), *modifiers = array(whole, "modifiers");
  for (int i = 0; i < uc_dungeon_fill_layer_count(dungeon); i++) add_fill_layer(object(fill, NULL), dungeon, i);
  for (int i = 0; i < uc_dungeon_field_count(dungeon); i++) ints(fields, NULL, uc_dungeon_field(dungeon, i));
  for (int i = 0; i < uc_dungeon_modifier_count(dungeon); i++) {
    UcModifierInfo modifier = uc_dungeon_modifier(dungeon, i);
    assert(modifier.exists);
    cJSON *json = object(modifiers, NULL);
    text(json, "name", modifier.name);
    raw(json, "data", modifier.data);
  }
  UcRemnantInfo remnant = uc_dungeon_remnant(dungeon);
  if (!remnant.exists) return;
  cJSON *json = object(whole, "remnant");
  number(json, "room", remnant.room);
  number(json, "host", remnant.host);
  cell(json, "offset", remnant.offset);
}

static void print_typed(const UcDungeon *dungeon) {
  cJSON *json = cJSON_CreateObject();
  UcDungeonInfo info = uc_dungeon_info(dungeon);
  text(json, "generator", info.generator);
  text(json, "name", info.name);
  text(json, "seed", info.seed);
  flag(json, "hq", info.hq);
  text(json, "topology", info.topology);
  text(json, "cycle", info.cycle);
  text(json, "hash", uc_dungeon_hash(dungeon));
  number(json, "start", info.start);
  number(json, "goal", info.goal);
  ints(json, "mainPath", info.main_path);
  if (info.title) text(json, "title", info.title);
  if (info.story) text(json, "story", info.story);
  if (info.language) text(json, "language", info.language);
  text(json, "tag", info.tag);
  text(json, "encounter", info.encounter);
  text(json, "loot", info.loot);
  raw(json, "style", info.style);
  raw(json, "art", info.art);
  raw(json, "data", info.data);
  if (uc_dungeon_entrance(dungeon).exists) add_door(json, "entrance", uc_dungeon_entrance(dungeon));
  add_rooms(array(json, "rooms"), dungeon);
  add_links(array(json, "links"), dungeon);
  add_sealed(array(json, "sealed"), dungeon, uc_dungeon_sealed_door_count(dungeon), uc_dungeon_sealed_door);
  add_sealed(array(json, "closedExits"), dungeon, uc_dungeon_closed_exit_count(dungeon), uc_dungeon_closed_exit);
  add_walkthrough(array(json, "walkthrough"), dungeon);
  add_things(json, dungeon);
  add_domain(json, dungeon);
  char *line = cJSON_PrintUnformatted(json);
  puts(line);
  cJSON_free(line);
  cJSON_Delete(json);
}

/** Asks for indices below 0, and for those from each list's count up to INT_MAX. */
static void check_out_of_range(const UcDungeon *dungeon, int offset) {
#define OUTSIDE(count) (offset < 0 || offset == INT_MAX ? offset : (count) + offset)
#define GET_OUTSIDE(thing) uc_dungeon_##thing(dungeon, OUTSIDE(uc_dungeon_##thing##_count(dungeon)))
  assert(!GET_OUTSIDE(room).exists && !GET_OUTSIDE(room).boxes.count);
  assert(!GET_OUTSIDE(link).exists && GET_OUTSIDE(link).a == -1 && GET_OUTSIDE(link).b == -1);
  assert(!GET_OUTSIDE(key).exists && GET_OUTSIDE(key).room == -1);
  assert(!GET_OUTSIDE(marker).exists && GET_OUTSIDE(marker).room == -1);
  assert(!GET_OUTSIDE(entity).exists && GET_OUTSIDE(entity).room == -1);
  assert(!GET_OUTSIDE(sealed_door).exists && GET_OUTSIDE(sealed_door).door.room == -1);
  assert(!GET_OUTSIDE(closed_exit).exists && !GET_OUTSIDE(modifier).exists);
  assert(!GET_OUTSIDE(walkthrough_event).exists && GET_OUTSIDE(walkthrough_event).found == -1);
  assert(!GET_OUTSIDE(fill_layer).exists && !GET_OUTSIDE(field).count);
  assert(!uc_dungeon_landmark(dungeon, OUTSIDE(uc_dungeon_room_count(dungeon))).exists);
  assert(!uc_dungeon_door(dungeon, OUTSIDE(uc_dungeon_link_count(dungeon)), 0).exists);
  assert(!uc_dungeon_door(dungeon, 0, OUTSIDE(2)).exists);
  int no_layer = OUTSIDE(uc_dungeon_fill_layer_count(dungeon));
  assert(!uc_dungeon_fill_tile(dungeon, no_layer, 0).exists && !uc_dungeon_fence(dungeon, no_layer, 0).exists);
  assert(!uc_dungeon_fill_tile(dungeon, 0, OUTSIDE(uc_dungeon_fill_layer(dungeon, 0).tile_count)).exists);
  assert(!uc_dungeon_fence(dungeon, 0, OUTSIDE(uc_dungeon_fill_layer(dungeon, 0).fence_count)).exists);
}

int main(int count, char **arguments) {
  static char config[1 << 20];
  UcRecipe *recipe = uc_compile(config, fread(config, 1, sizeof config, stdin), NULL, NULL);
  assert(recipe && uc_recipe_format(recipe) == 1);
  for (int i = 1; i < count; i++) {
    UcOptions options = uc_default_options();
    options.seed = arguments[i];
    options.hq = i % 2 == 0;
    UcDungeon *dungeon = uc_generate(recipe, &options, NULL);
    assert(dungeon);
    UcBuffer *json = uc_dungeon_to_json(dungeon, NULL);
    UcDungeon *reread = uc_dungeon_from_json(uc_buffer_data(json), uc_buffer_size(json), NULL, NULL);
    puts(uc_buffer_data(json));
    print_typed(dungeon);
    print_typed(reread);
    const int offsets[] = {INT_MIN, -1, 0, 1, INT_MAX};
    for (size_t k = 0; k < sizeof offsets / sizeof *offsets; k++) check_out_of_range(dungeon, offsets[k]);
    uc_dungeon_destroy(reread);
    uc_buffer_destroy(json);
    uc_dungeon_destroy(dungeon);
  }
  uc_recipe_destroy(recipe);
  return 0;
}
