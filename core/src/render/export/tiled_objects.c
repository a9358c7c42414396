// The object layers of a Tiled map. Objects refer to rooms, links and keys by their indices in the dungeon.
#include "model/mouths.h"
#include "render/draw/key_marks.h"
#include "render/export/outline.h"
#include "render/export/tiled.h"
#include "store/file/write.h"

/** In cells of the dungeon. */
typedef struct Area {
  double x, y, w, h;
} Area;

static UcArena *scratch_of(const UcTiledMap *map) {
  return &map->job->context->scratch;
}

static UcPoint cell_pixels(const UcTiledMap *map) {
  return (UcPoint){map->job->cell_size, map->stamp ? map->stamp->painter->kit->tile_h : map->job->cell_size};
}

bool uc_tiled_covers(const UcTiledMap *map, UcPoint at) {
  if (!map->stamp || !map->stamp->painter->clips) return true;
  UcPoint cell = cell_pixels(map);
  return at.x >= 0 && at.y >= 0 && at.x < map->job->frame.w * cell.x && at.y < map->job->frame.h * cell.y;
}

static const UcRoomArt *art_of_room(const UcTiledMap *map, int room) {
  return map->stamp ? map->stamp->painter->art[room] : NULL;
}

static void begin_objects(UcTiledMap *map, const char *name) {
  for (int i = 0; map->stamp && i < map->stamp->painter->kit->layers.count; i++) {
    if (uc_same_string(map->stamp->painter->kit->layers.items[i].name, name)) {
      name = uc_format(scratch_of(map), "undercroft %s", name);
    }
  }
  uc_tiled_begin_layer(map, name, "objectgroup");
  uc_put_string(map->out, "draworder", "index");
  uc_put_open(map->out, "objects", '[');
}

/** Ends a layer's objects and the layer, or an object's properties and the object. */
static void end_list_and_owner(const UcTiledMap *map) {
  uc_text_add(map->out, "]}");
}

static void begin_object(UcTiledMap *map, const char *name, const char *type, Area area) {
  UcText *out = map->out;
  UcPoint cell = cell_pixels(map);
  map->last_place = (UcPoint){(area.x - map->job->frame.x) * cell.x, (area.y - map->job->frame.y) * cell.y};
  uc_put_open(out, NULL, '{');
  uc_put_int(out, "id", ++map->objects);
  uc_put_string(out, "name", name ? name : "");
  uc_put_string(out, "type", type);
  uc_put_number(out, "x", map->last_place.x);
  uc_put_number(out, "y", map->last_place.y);
  uc_put_number(out, "width", area.w * cell.x);
  uc_put_number(out, "height", area.h * cell.y);
  uc_text_add(out, ",\"rotation\":0,\"visible\":true");
}

/** A point in the middle of a cell, with its properties begun. */
static void begin_point(UcTiledMap *map, const char *name, const char *type, UcCell cell) {
  begin_object(map, name, type, (Area){cell.x + 0.5, cell.y + 0.5, 0, 0});
  uc_put_bool(map->out, "point", true);
  uc_put_open(map->out, "properties", '[');
}

static void begin_outline(UcTiledMap *map, const char *name, UcCells corners) {
  UcCell first = corners.items[0];
  if (corners.count == 4) {
    UcCell size = uc_cell_sub(corners.items[2], first);
    begin_object(map, name, "room", (Area){first.x, first.y, size.x, size.y});
    return;
  }
  begin_object(map, name, "room", (Area){first.x, first.y, 0, 0});
  uc_put_open(map->out, "polygon", '[');
  for (int i = 0; i < corners.count; i++) {
    uc_put_open(map->out, NULL, '{');
    uc_put_number(map->out, "x", (corners.items[i].x - first.x) * cell_pixels(map).x);
    uc_put_number(map->out, "y", (corners.items[i].y - first.y) * cell_pixels(map).y);
    uc_put_close(map->out, '}');
  }
  uc_put_close(map->out, ']');
}

static void put_room_properties(const UcTiledMap *map, int index) {
  const UcRoom *room = &map->job->dungeon->rooms.items[index];
  UcText *out = map->out;
  uc_put_open(out, "properties", '[');
  uc_tiled_int(out, "room", index);
  uc_tiled_string(out, "role", uc_role_names[room->role]);
  uc_tiled_string(out, "slot", room->slot);
  uc_tiled_string(out, "template", room->template_name);
  uc_tiled_int(out, "depth", room->depth);
  // The player's version has none of these, and a zero would pass for a value.
  if (!map->job->options->player && !map->job->dungeon->for_players) {
    uc_tiled_int(out, "rotation", room->rotation);
    uc_tiled_bool(out, "mirrored", room->mirrored);
    uc_tiled_bool(out, "critical", room->critical);
    uc_tiled_string(out, "seed", uc_format(scratch_of(map), "%lu", (unsigned long)room->seed));
  }
  if (room->optional) uc_tiled_bool(out, "optional", true);
  uc_tiled_string(out, "title", room->title);
  uc_tiled_string(out, "note", room->note);
  uc_tiled_string(out, "tag", room->tag);
  uc_tiled_string(out, "encounter", room->encounter);
  uc_tiled_string(out, "data", room->data);
  uc_tiled_string(out, "templateData", room->template_data);
}

static void put_room_object(UcTiledMap *map, int index) {
  const UcRoom *room = &map->job->dungeon->rooms.items[index];
  UcArenaMark mark = uc_arena_mark(scratch_of(map));
  UcOutlines outlines = uc_outlines(scratch_of(map), &room->boxes, map->level);
  for (int i = 0; i < outlines.count; i++) {
    begin_outline(map, room->node, outlines.items[i]);
    put_room_properties(map, index);
    end_list_and_owner(map);
  }
  uc_arena_rewind(scratch_of(map), mark);
}

/** The cells of stairs, of a painted room's door or of one at scale 1; or else its edge, half a cell thick. */
static Area door_area(const UcTiledMap *map, const UcLink *link, UcDoor door, bool painted) {
  UcBox cells = uc_door_strip(door.at, door.side, door.width, 0, 0);
  if (painted || door.side >= UC_UP) return (Area){cells.x, cells.y, cells.w, cells.h};
  if (map->job->tile_scale == 1) {
    cells = uc_door_cells(link, door);
    return (Area){cells.x, cells.y, cells.w, cells.h};
  }
  if (door.side == UC_EAST || door.side == UC_WEST) {
    return (Area){door.at.x + (door.side == UC_EAST) - 0.25, door.at.y, 0.5, door.width};
  }
  return (Area){door.at.x, door.at.y + (door.side == UC_SOUTH) - 0.25, door.width, 0.5};
}

static const char *key_list(UcArena *arena, UcInts keys) {
  UcText text = {.arena = arena};
  for (int i = 0; i < keys.count; i++) uc_put_int(&text, NULL, keys.items[i]);
  return keys.count ? uc_text_string(&text) : NULL;
}

/** As JSON, since a switch's name may hold any character. */
static const char *switch_list(UcArena *arena, UcSwitchSettings when) {
  if (!when.count) return NULL;
  UcText text = {.arena = arena};
  uc_put_switch_settings(&text, NULL, when);
  return uc_text_string(&text);
}

static void put_doors(UcTiledMap *map, int index) {
  const UcLink *link = &map->job->dungeon->links.items[index];
  UcText *out = map->out;
  UcDoor doors[2];
  int count = uc_link_door_places(link, doors);
  for (int end = 0; end < count; end++) {
    UcDoor door = link->has_doorway ? doors[end] : uc_link_opening(map->job->dungeon, link, end);
    bool painted = art_of_room(map, end ? link->b : link->a) != NULL;
    bool repeats = end && !painted && map->job->tile_scale == 1 && uc_doors_share_cells(link);
    if (door.at.z != map->level || repeats) continue;
    begin_object(map, NULL, door.side >= UC_UP ? "stairs" : "door", door_area(map, link, door, painted));
    uc_put_open(out, "properties", '[');
    uc_tiled_int(out, "link", index);
    uc_tiled_string(out, "kind", uc_link_kind_names[link->kind]);
    uc_tiled_int(out, "from", link->a);
    uc_tiled_int(out, "to", link->b);
    uc_tiled_int(out, "room", end == 0 ? link->a : link->b);
    uc_tiled_string(out, "side", uc_side_names[door.side]);
    uc_tiled_string(out, "keys", key_list(scratch_of(map), link->keys));
    uc_tiled_string(out, "backKeys", key_list(scratch_of(map), link->back_keys));
    uc_tiled_string(out, "when", switch_list(scratch_of(map), link->when));
    uc_tiled_string(out, "doorType", door.type);
    uc_tiled_string(out, "data", link->data);
    uc_tiled_string(out, "doorData", door.data);
    end_list_and_owner(map);
  }
}

/** The entrance comes after the doors of the last link. */
static void put_doors_or_entrance(UcTiledMap *map, int index) {
  const UcDungeon *dungeon = map->job->dungeon;
  const UcDoor *door = &dungeon->entrance;
  if (index < dungeon->links.count) {
    put_doors(map, index);
  } else if (door->width && door->at.z == map->level) {
    begin_object(map, NULL, "entrance", door_area(map, NULL, *door, art_of_room(map, dungeon->start) != NULL));
    uc_put_open(map->out, "properties", '[');
    uc_tiled_int(map->out, "room", dungeon->start);
    uc_tiled_string(map->out, "side", uc_side_names[door->side]);
    uc_tiled_string(map->out, "doorType", door->type);
    uc_tiled_string(map->out, "doorData", door->data);
    end_list_and_owner(map);
  }
}

static UcCell standing_place(const UcTiledMap *map, int room) {
  const UcRoomArt *art = art_of_room(map, room);
  if (art) return uc_painted_cell(map->stamp->painter, room, uc_standing_cell(art->floor));
  UcBox box = map->job->dungeon->rooms.items[room].boxes.items[0];
  return (UcCell){box.x + box.w / 2, box.y + box.h / 2, box.z};
}

/** The start (0) or the goal (1). It stands on its room's marker of that name, if there is one. */
static void put_end_object(UcTiledMap *map, int end) {
  const UcDungeon *dungeon = map->job->dungeon;
  const char *name = end ? "goal" : "start";
  int room = end ? dungeon->goal : dungeon->start;
  if (room < 0) return;
  const UcPainter *painter = map->stamp->painter;
  UcCell at = standing_place(map, room);
  for (int i = painter->whole->markers.count - 1; i >= 0; i--) {
    const UcMarker *marker = &painter->whole->markers.items[i];
    if (marker->room == painter->rooms[room] && uc_same_string(marker->name, name)) at = marker->at;
  }
  if (at.z != map->level) return;
  begin_point(map, name, name, at);
  uc_tiled_int(map->out, "room", room);
  end_list_and_owner(map);
}

static void put_marker_object(UcTiledMap *map, int index) {
  const UcMarker *marker = &map->job->dungeon->markers.items[index];
  if (marker->at.z != map->level) return;
  begin_point(map, marker->name, "marker", marker->at);
  uc_tiled_int(map->out, "room", marker->room);
  uc_tiled_string(map->out, "data", marker->data);
  end_list_and_owner(map);
}

static void put_key_object(UcTiledMap *map, int index) {
  const UcDungeon *dungeon = map->job->dungeon;
  const UcKey *key = &dungeon->keys.items[index];
  UcCell at = key->at;
  // One that lies nowhere stands in the start, so that every index that a door names has its object.
  if (key->room < 0) {
    if (dungeon->start < 0 || !dungeon->rooms.items[dungeon->start].boxes.count) return;
    at = art_of_room(map, dungeon->start) ? standing_place(map, dungeon->start)
                                          : uc_box_origin(dungeon->rooms.items[dungeon->start].boxes.items[0]);
  }
  if (at.z != map->level) return;
  char letters[UC_KEY_LETTERS_SIZE];
  begin_point(map, key->name, key->room >= 0 ? "key" : key->held ? "heldKey" : "absentKey", at);
  uc_tiled_int(map->out, "key", index);
  if (key->room >= 0) uc_tiled_int(map->out, "room", key->room);
  uc_tiled_string(map->out, "mark", uc_key_letters(map->marks.of_key[index], letters));
  uc_tiled_string(map->out, "kind", key->kind);
  if (key->spent) uc_tiled_bool(map->out, "spent", true);
  end_list_and_owner(map);
}

static void put_switch_object(UcTiledMap *map, int index) {
  const UcRoom *room = &map->job->dungeon->rooms.items[index];
  if (!room->switch_name || !room->boxes.count || room->switch_at.z != map->level) return;
  begin_point(map, room->switch_name, "switch", room->switch_at);
  uc_tiled_int(map->out, "room", index);
  end_list_and_owner(map);
}

static void put_entity_object(UcTiledMap *map, int index) {
  const UcEntity *entity = &uc_domain(map->job->dungeon)->entities.items[index];
  if (entity->at.z != map->level) return;
  begin_point(map, entity->name, uc_entity_kind_names[entity->kind], entity->at);
  if (entity->room >= 0) uc_tiled_int(map->out, "room", entity->room);
  uc_tiled_bool(map->out, "blocks", entity->blocks);
  uc_tiled_string(map->out, "marker", entity->marker);
  uc_tiled_string(map->out, "loot", entity->loot);
  uc_tiled_string(map->out, "encounter", entity->encounter);
  uc_tiled_string(map->out, "data", entity->data);
  end_list_and_owner(map);
}

static void put_object_layer(UcTiledMap *map, const char *name, int count, void (*put)(UcTiledMap *map, int index)) {
  begin_objects(map, name);
  for (int i = 0; i < count; i++) {
    size_t before = map->out->size;
    put(map, i);
    if (!uc_tiled_covers(map, map->last_place)) map->out->size = before;
  }
  end_list_and_owner(map);
}

void uc_tiled_object_layers(UcTiledMap *map) {
  const UcDungeon *dungeon = map->job->dungeon;
  map->marks = uc_lock_marks(scratch_of(map), dungeon);
  put_object_layer(map, "rooms", dungeon->rooms.count, put_room_object);
  put_object_layer(map, "doors", dungeon->links.count + 1, put_doors_or_entrance);
  put_object_layer(map, "keys", dungeon->keys.count, put_key_object);
  put_object_layer(map, "entities", uc_domain(dungeon)->entities.count, put_entity_object);
  if (map->marks.switches.list.count) put_object_layer(map, "switches", dungeon->rooms.count, put_switch_object);
  if (!map->stamp) return;
  put_object_layer(map, "markers", dungeon->markers.count, put_marker_object);
  put_object_layer(map, "ends", 2, put_end_object);
}
