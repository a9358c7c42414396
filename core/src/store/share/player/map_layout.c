// The rooms, links and shut gates of a player's map.
#include "base/allowance.h"
#include "base/limits.h"
#include "finish/domain/stairs.h"
#include "finish/player.h"
#include "store/file/read.h"
#include "store/share/geometry_check.h"
#include "store/share/player/map_codec.h"

enum { MOST_MAP_POSITION = 4 * UC_MAX_ROOMS };

typedef struct Models {
  UcNumberModel count, later_room, earlier_room, kind, gate, door_type, doorway, side, width, position, room, closure;
  UcBitModel open, cave, landmark, outwards, has_doorway;
} Models;

/** A room as a shape of its own, whose origin is its corner. */
static UcPlacedRoom shaped_room(UcArena *arena, const UcRoom *room) {
  UcPlacedRoom placed = {.pool = -1, .template_index = -1};
  placed.origin = uc_box_origin(uc_boxes_bounds(room->boxes.items, room->boxes.count));
  for (int i = 0; i < room->boxes.count; i++) {
    UC_PUSH(arena, placed.shape, uc_box_moved(room->boxes.items[i], uc_cell_sub((UcCell){0}, placed.origin)));
  }
  return placed;
}

static UcSkeleton shaped_skeleton(const UcMapCodec *codec) {
  UcArena *scratch = &codec->context->scratch;
  UcSkeleton skeleton = {.links = codec->given->links, .entrance = codec->given->entrance};
  for (int i = 0; i < codec->given->rooms.count; i++) {
    UcPlacedRoom room = shaped_room(scratch, &codec->given->rooms.items[i]);
    UC_PUSH(scratch, skeleton.rooms, room);
  }
  return skeleton;
}

// ---- Rooms and links

static void code_rooms(UcMapCodec *codec, Models *models, UcSkeleton *skeleton) {
  static const UcRoom blank;
  static const UcLandmark some_landmark = {"", ""};
  UcCoder *coder = codec->coder;
  int count = uc_code_int(coder, &models->count, codec->given->rooms.count, 1, UC_MAX_ROOMS);
  bool on_grid = false;
  for (int i = 0; i < codec->given->rooms.count; i++) {
    on_grid = on_grid || codec->given->rooms.items[i].map_x || codec->given->rooms.items[i].map_y;
  }
  on_grid = uc_code_bit(coder, &(UcBitModel){0}, on_grid);
  for (int i = 0; i < count; i++) {
    const UcRoom *given = coder->reading ? &blank : &codec->given->rooms.items[i];
    UcRoom room = {.uid = (uint64_t)i + 1, .role = i ? UC_NORMAL : UC_START};
    room.open = uc_code_bit(coder, &models->open, given->open);
    room.cave = uc_code_bit(coder, &models->cave, given->cave);
    room.landmark = uc_code_bit(coder, &models->landmark, given->landmark) ? &some_landmark : NULL;
    if (on_grid) {
      room.map_x = uc_code_offset(coder, &models->position, given->map_x, MOST_MAP_POSITION);
      room.map_y = uc_code_offset(coder, &models->position, given->map_y, MOST_MAP_POSITION);
    }
    UC_PUSH(&codec->context->keep, codec->map->rooms, room);
    UC_PUSH(&codec->context->scratch, skeleton->rooms, (UcPlacedRoom){.pool = -1});
  }
}

static void code_link_ends(UcPacking *packing, Models *models) {
  UcCoder *coder = packing->coder;
  int count = uc_code_int(coder, &models->count, packing->given->links.count, 0, UC_MAX_LOADED_LINKS);
  for (int i = 0, later = 1; i < count; i++) {
    const UcLink *given = uc_given_link(packing, i);
    later =
        uc_code_int(coder, &models->later_room, uc_max(given->a, given->b), later, packing->skeleton.rooms.count - 1);
    int earlier = later - uc_code_int(coder, &models->earlier_room, uc_abs(given->a - given->b), 1, later);
    bool outwards = uc_code_bit(coder, &models->outwards, given->a < given->b);
    UC_PUSH(&coder->context->keep, packing->skeleton.links,
            (UcLink){.a = outwards ? earlier : later, .b = outwards ? later : earlier});
  }
}

/** All that a player sees of a link but its rooms, doors and corridor, which it has by now. */
static void code_link_fields(UcMapCodec *codec, Models *models, const UcLink *given, UcLink *link) {
  UcCoder *coder = codec->coder;
  link->kind = (UcLinkKind)uc_code_index(coder, &models->kind, (int)given->kind, UC_LINK_KINDS);
  uc_coder_require(coder, link->kind != UC_HIDDEN, "a player's map has a hidden link");
  link->gate = uc_code_name_with(codec->text, &models->gate, given->gate);
  for (int end = 0; end < 2; end++) {
    link->doors[end].type = uc_code_map_name(codec, &models->door_type, given->doors[end].type);
  }
  link->has_doorway = uc_code_bit(coder, &models->has_doorway, given->has_doorway);
  if (link->has_doorway) {
    UcCell from = link->doors[0].at, step = uc_cell_sub(given->doorway, from);
    link->doorway = uc_cell_add(from, uc_code_cell(coder, &models->doorway, step, UC_MAX_LOADED_SIDE));
    link->doorway_side = (UcSide)uc_code_index(coder, &models->side, (int)given->doorway_side, UC_SIDES);
    uc_coder_require(coder, uc_boxes_contain(link->corridor.items, link->corridor.count, link->doorway),
                     "a doorway is not in its corridor");
  }
}

static void place_map_rooms(UcMapCodec *codec, const UcSkeleton *skeleton) {
  const int *depths = uc_player_depths(&codec->context->scratch, codec->map);
  for (int i = 0; i < skeleton->rooms.count; i++) {
    UcRoom *room = &codec->map->rooms.items[i];
    uc_coder_require(codec->coder, depths[i] >= 0, "a room has no way to it");
    room->depth = depths[i];
    room->origin = skeleton->rooms.items[i].origin;
    room->boxes = skeleton->rooms.items[i].shape;
    for (int k = 0; k < room->boxes.count; k++) room->boxes.items[k] = uc_box_moved(room->boxes.items[k], room->origin);
  }
}

// ---- Shut gates and the portal

static UcDoor code_gate_door(UcMapCodec *codec, Models *models, const UcRoom *room, const UcDoor *given) {
  UcCoder *coder = codec->coder;
  UcCell step = uc_code_cell(coder, &models->position, uc_cell_sub(given->at, room->origin), UC_MAX_TEMPLATE_SIDE);
  UcDoor door = {uc_cell_add(room->origin, step), .socket = -1};
  door.side = (UcSide)uc_code_index(coder, &models->side, (int)given->side, UC_SIDES);
  door.width = uc_code_int(coder, &models->width, given->width, 1, door.side < UC_UP ? UC_MAX_DOOR_WIDTH : 1);
  door.type = uc_code_map_name(codec, &models->door_type, given->type);
  uc_charge(codec->context, 10 * (int64_t)door.width * room->boxes.count);
  for (int along = 0; along < door.width; along++) {
    UcCell cell = uc_cell_along(door.at, door.side, along);
    bool in_wall = uc_boxes_contain(room->boxes.items, room->boxes.count, cell) &&
                   !uc_boxes_contain(room->boxes.items, room->boxes.count, uc_cell_step(cell, door.side, 1));
    uc_coder_require(coder, in_wall, "a gate is not in its room's wall");
  }
  return door;
}

static UcSealedDoors code_gates(UcMapCodec *codec, Models *models, UcSealedDoors given) {
  UcCoder *coder = codec->coder;
  UcSealedDoors gates = {0};
  int count = uc_code_int(coder, &models->count, given.count, 0, UC_MAX_DUNGEON_PARTS);
  for (int i = 0, room = 0; i < count; i++) {
    UcSealed gate = i < given.count ? given.items[i] : (UcSealed){0};
    room = gate.room = uc_code_int(coder, &models->room, gate.room, room, codec->map->rooms.count - 1);
    gate.door = code_gate_door(codec, models, &codec->map->rooms.items[room], &gate.door);
    gate.closed_by =
        (UcClosure)uc_code_int(coder, &models->closure, (int)gate.closed_by, UC_CLOSED_GATE, UC_DECORATED_GATE);
    UC_PUSH(&codec->context->keep, gates, gate);
  }
  return gates;
}

static int code_map_room(UcMapCodec *codec, Models *models, int given) {
  return uc_code_index(codec->coder, &models->room, given, codec->map->rooms.count);
}

static void code_map_portal(UcMapCodec *codec, Models *models) {
  const UcPortal *given = &codec->given->portal;
  if (!uc_code_bit(codec->coder, &(UcBitModel){0}, given->outcome == UC_PORTAL_PLACED && given->host >= 0)) return;
  UcPortal *portal = &codec->map->portal;
  portal->outcome = UC_PORTAL_PLACED;
  portal->room = code_map_room(codec, models, given->room);
  portal->host = code_map_room(codec, models, given->host);
}

void uc_code_map_layout(UcMapCodec *codec) {
  static const UcRecipe no_templates;
  Models *models = UC_NEW(&codec->context->scratch, Models, 1);
  UcSkeleton given = shaped_skeleton(codec);
  UcPacking packing = {codec->coder, codec->text, &no_templates, .given = &given};
  code_rooms(codec, models, &packing.skeleton);
  code_link_ends(&packing, models);
  uc_code_layout(&packing);
  uc_check_geometry(&packing);
  UcDungeon *map = codec->map;
  map->links = packing.skeleton.links;
  map->entrance = packing.skeleton.entrance;
  if (map->entrance.width) map->entrance.type = uc_code_map_name(codec, &models->door_type, given.entrance.type);
  for (int i = 0; i < map->links.count; i++) {
    code_link_fields(codec, models, uc_given_link(&packing, i), &map->links.items[i]);
  }
  place_map_rooms(codec, &packing.skeleton);
  uc_limit_tall_spans(codec->context, map);
  map->sealed = code_gates(codec, models, codec->given->sealed);
  map->closed_exits = code_gates(codec, models, codec->given->closed_exits);
  code_map_portal(codec, models);
}
