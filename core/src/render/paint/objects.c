// The objects that rooms were painted with, moved and turned with their rooms.
#include "base/json/fields.h"
#include "base/limits.h"
#include "model/symbols.h"
#include "render/paint/map.h"
#include <math.h>
#include <string.h>

int *uc_number_room_objects(const UcPainter *painter) {
  int count = painter->shown->rooms.count, *first = uc_new_ints(&painter->context->scratch, count + 1, 1);
  for (int i = 0; i < count; i++) {
    first[i + 1] = first[i] + (painter->art[i] ? painter->art[i]->object_count : 0);
    if (first[i + 1] > UC_MAX_DUNGEON_PARTS) {
      uc_fail(painter->context, UC_LIMIT, NULL, "The rooms are past the limit of %d objects.", UC_MAX_DUNGEON_PARTS);
    }
  }
  return first;
}

UcPoint uc_object_pivot(const UcKit *kit, const UcJson *object) {
  uint32_t tile = (uint32_t)uc_number_field(object, "gid", 0);
  if (!tile) return (UcPoint){0, 0};
  const char *alignment = uc_text_field(uc_tileset_of(kit, tile)->source, "objectalignment", "unspecified");
  if (uc_same_string(alignment, "unspecified")) return (UcPoint){0, 1};
  double across = strstr(alignment, "left") ? 0 : strstr(alignment, "right") ? 1 : 0.5;
  return (UcPoint){across, strstr(alignment, "top") ? 0 : strstr(alignment, "bottom") ? 1 : 0.5};
}

UcPoint uc_rotated_point(UcPoint point, double degrees) {
  // Rounded, so that quarter turns are exact and every platform writes the same digits.
  const double radians = degrees * 3.14159265358979323846 / 180, steps = 1 << 30;
  double c = round(cos(radians) * steps) / steps, s = round(sin(radians) * steps) / steps;
  return (UcPoint){point.x * c - point.y * s, point.x * s + point.y * c};
}

/** As uc_turn_box does with cells. */
static UcPoint point_after_turn(UcPoint size, int turn, UcPoint point) {
  if (turn >= UC_MIRRORED) point.x = size.x - point.x;
  for (int i = 0; i < turn % UC_MIRRORED; i++) {
    point = (UcPoint){size.y - point.y, point.x};
    size = (UcPoint){size.y, size.x};
  }
  return point;
}

typedef struct ObjectPose {
  UcPoint at, size;
  double rotation;
} ObjectPose;

/** Plain shapes stay upright, since many engines read no rotation. Tiles and text are rotated. */
static ObjectPose turned_pose(const UcKit *kit, const UcJson *object, UcPoint room_size, int turn) {
  UcPoint at = {uc_number_field(object, "x", 0), uc_number_field(object, "y", 0)};
  ObjectPose pose = {point_after_turn(room_size, turn, at),
                     {uc_number_field(object, "width", 0), uc_number_field(object, "height", 0)},
                     uc_number_field(object, "rotation", 0) * (turn >= UC_MIRRORED ? -1 : 1)};
  uint32_t tile = (uint32_t)uc_number_field(object, "gid", 0);
  if (tile && (pose.size.x == 0 || pose.size.y == 0)) {
    UcBox image = uc_tile_image(kit, tile).box;
    pose.size = (UcPoint){image.w, image.h};
  }
  if (uc_field(object, "polygon") || uc_field(object, "polyline")) return pose;
  if (!tile && !uc_field(object, "text") && pose.rotation == 0) {
    UcPoint far = point_after_turn(room_size, turn, (UcPoint){at.x + pose.size.x, at.y + pose.size.y});
    return (ObjectPose){{uc_lesser(pose.at.x, far.x), uc_lesser(pose.at.y, far.y)},
                        turn % 2 ? (UcPoint){pose.size.y, pose.size.x} : pose.size};
  }
  pose.rotation = fmod(pose.rotation + 90 * (turn % UC_MIRRORED), 360);
  if (turn >= UC_MIRRORED) {
    UcPoint shift = {(2 * uc_object_pivot(kit, object).x - 1) * pose.size.x, 0};
    shift = uc_rotated_point(shift, pose.rotation);
    pose.at = (UcPoint){pose.at.x + shift.x, pose.at.y + shift.y};
  }
  return pose;
}

static void put_turned_points(UcText *out, const char *key, const UcJson *points, int turn) {
  if (!points) return;
  uc_put_open(out, key, '[');
  for (int i = 0; i < points->count; i++) {
    UcPoint point = {uc_number_field(&points->items[i], "x", 0), uc_number_field(&points->items[i], "y", 0)};
    point = point_after_turn((UcPoint){0, 0}, turn, point);
    uc_put_open(out, NULL, '{');
    uc_put_number(out, "x", point.x);
    uc_put_number(out, "y", point.y);
    uc_put_close(out, '}');
  }
  uc_put_close(out, ']');
}

static void put_object_properties(UcTiledMap *map, int room, int first_id, const UcJson *object) {
  const UcPainter *painter = map->stamp->painter;
  const UcJson *list = uc_field(object, "properties");
  UcText *out = map->out;
  uc_put_open(out, "properties", '[');
  for (int i = 0; list && i < list->count; i++) {
    const UcJson *property = &list->items[i];
    bool refers = uc_same_string(uc_text_field(property, "type", NULL), "object");
    uc_put_open(out, NULL, '{');
    uc_put_carried_fields(painter, out, property, refers ? " value " : "");
    if (refers) {
      int target = uc_object_number(painter->art[room], uc_number_field(property, "value", 0));
      uc_put_int(out, "value", target < 0 ? 0 : first_id + target);
    }
    uc_put_close(out, '}');
  }
  if (!uc_tiled_property(object, "room")) uc_tiled_int(out, "room", room);
  uc_put_close(out, ']');
}

/** As with markers, a name that means nothing to the style may be a note for the game, such as "mimic". */
static bool player_sees_object(const UcDungeon *dungeon, const UcJson *object) {
  const UcJson *secret = uc_tiled_property(object, "secret");
  if (!uc_field(object, "gid") || !uc_flag_field(object, "visible", true)) return false;
  if (uc_is(secret, UC_JSON_BOOL)) return !secret->flag;
  bool named = false, known = false;
  for (int i = 0; i < 2; i++) {
    const char *name = uc_text_field(object, i ? "type" : "name", "");
    if (!*name) continue;
    UcStyleEntry style = uc_thing_style(dungeon, name);
    if (style.secret) return false;
    named = true;
    known |= style.symbol != UC_SYMBOL_UNKNOWN || style.light || style.blocks_sight;
  }
  return known || !named;
}

/** False if it lies outside the map. */
static bool put_room_art_object(UcTiledMap *map, int room, int first_id, int number, const UcJson *object) {
  const UcPainter *painter = map->stamp->painter;
  const UcKit *kit = painter->kit;
  UcText *out = map->out;
  int turn = uc_painted_turn(painter, room);
  UcCell size = painter->art[room]->floor->size;
  UcCell origin = uc_cell_sub(painter->shown->rooms.items[room].origin, uc_box_origin(map->stamp->box));
  ObjectPose pose = turned_pose(kit, object, (UcPoint){size.x * kit->tile_w, size.y * kit->tile_h}, turn);
  UcPoint at = {pose.at.x + (double)origin.x * kit->tile_w, pose.at.y + (double)origin.y * kit->tile_h};
  if (!uc_tiled_covers(map, at)) return false;
  uc_put_open(out, NULL, '{');
  // Gaps in a player's ids would count the secrets.
  uc_put_int(out, "id", painter->player ? ++map->objects : first_id + number);
  uc_put_string(out, "name", painter->player ? "" : uc_text_field(object, "name", ""));
  uc_put_string(out, "type", painter->player ? "" : uc_text_field(object, "type", ""));
  uint32_t tile = (uint32_t)uc_number_field(object, "gid", 0);
  if (tile) uc_put_int(out, "gid", turn >= UC_MIRRORED ? tile ^ UC_FLIP_X : tile);
  uc_put_number(out, "x", at.x);
  uc_put_number(out, "y", at.y);
  uc_put_number(out, "width", pose.size.x);
  uc_put_number(out, "height", pose.size.y);
  uc_put_number(out, "rotation", pose.rotation);
  uc_put_bool(out, "visible", uc_flag_field(object, "visible", true));
  if (!painter->player) {
    put_turned_points(out, "polygon", uc_field(object, "polygon"), turn);
    put_turned_points(out, "polyline", uc_field(object, "polyline"), turn);
    put_object_properties(map, room, first_id, object);
    uc_put_carried_fields(painter, out, object,
                          " id name type gid x y width height rotation visible polygon polyline properties ");
  }
  uc_put_close(out, '}');
  return true;
}

int uc_put_room_objects(UcTiledMap *map, const int *first_ids, int layer) {
  const UcPainter *painter = map->stamp->painter;
  int written = 0;
  for (int room = 0; room < painter->shown->rooms.count; room++) {
    const UcRoomArt *art = painter->art[room];
    if (!art || painter->shown->rooms.items[room].origin.z != map->level) continue;
    const UcJson *list = uc_field(art->objects, painter->kit->layer_keys.list.items[layer]);
    if (!list) continue;
    int number = 0;
    for (const UcJson *earlier = art->objects->items; earlier < list; earlier++) number += earlier->count;
    for (int i = 0; i < list->count; i++) {
      if (painter->player && !player_sees_object(painter->whole, &list->items[i])) continue;
      written += put_room_art_object(map, room, first_ids[room], number + i, &list->items[i]);
    }
  }
  return written;
}
