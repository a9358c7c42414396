// Reads a dungeon's art, and matches it to the rooms that are shown.
#include "base/json/parse.h"
#include "base/text.h"
#include "config/art.h"
#include "render/paint/stamp.h"
#include "store/file/read.h"
#include <string.h>

double uc_number_field(const UcJson *object, const char *key, double fallback) {
  const UcJson *value = uc_field(object, key);
  return uc_is(value, UC_JSON_NUMBER) ? value->number : fallback;
}

const char *uc_text_field(const UcJson *object, const char *key, const char *fallback) {
  const UcJson *value = uc_field(object, key);
  return uc_is(value, UC_JSON_STRING) ? value->string : fallback;
}

bool uc_flag_field(const UcJson *object, const char *key, bool fallback) {
  const UcJson *value = uc_field(object, key);
  return uc_is(value, UC_JSON_BOOL) ? value->flag : fallback;
}

const UcJson *uc_tiled_property(const UcJson *owner, const char *name) {
  const UcJson *list = uc_field(owner, "properties");
  for (int i = 0; list && i < list->count; i++) {
    if (uc_same_string(uc_text_field(&list->items[i], "name", NULL), name)) return uc_field(&list->items[i], "value");
  }
  return NULL;
}

bool uc_shows_layer(const UcPainter *painter, int layer) {
  for (; painter->player && layer >= 0; layer = painter->kit->layers.items[layer].parent) {
    const UcJson *source = painter->kit->layers.items[layer].source, *secret = uc_tiled_property(source, "secret");
    if (!uc_flag_field(source, "visible", true) || (uc_is(secret, UC_JSON_BOOL) && secret->flag)) return false;
  }
  return true;
}

int uc_painted_turn(const UcPainter *painter, int room) {
  const UcRoom *whole = &painter->whole->rooms.items[painter->rooms[room]];
  return whole->rotation / 90 + whole->mirrored * UC_MIRRORED;
}

UcCell uc_painted_cell(const UcPainter *painter, int room, UcCell cell) {
  UcBox box = uc_box_at(cell, (UcCell){1, 1, 1});
  box = uc_turn_box(painter->art[room]->floor->size, uc_painted_turn(painter, room), box);
  return uc_cell_add(painter->shown->rooms.items[room].origin, uc_box_origin(box));
}

uint32_t uc_turn_tile(uint32_t tile, int turn) {
  if (!tile) return 0;
  if (turn >= UC_MIRRORED) tile ^= UC_FLIP_X;
  // A quarter turn is a diagonal flip and then a horizontal one, and the diagonal swaps the flips before it.
  for (int i = 0; i < turn % UC_MIRRORED; i++) {
    uint32_t flips = (tile & UC_FLIP_Y ? 0 : UC_FLIP_X) | (tile & UC_FLIP_X ? UC_FLIP_Y : 0);
    tile = ((tile & ~(UC_FLIP_X | UC_FLIP_Y)) | flips) ^ UC_FLIP_DIAGONAL;
  }
  return tile;
}

/** From each new index back to its old one. Without `new_indices` nothing was left out. */
static int *old_indices(UcArena *arena, const int *new_indices, int count) {
  int *old = UC_NEW(arena, int, count);
  for (int i = 0; i < count; i++) {
    if (!new_indices || new_indices[i] >= 0) old[new_indices ? new_indices[i] : i] = i;
  }
  return old;
}

UcPainter uc_open_painter(UcContext *context, const UcDungeon *dungeon, const UcJson *art, bool player) {
  UcArena *scratch = &context->scratch;
  if (!dungeon->art)
    uc_fail(context, UC_INVALID, NULL, "This dungeon has no painted rooms: its config has no \"art\".");
  if (!art) art = uc_json_parse(scratch, dungeon->art, strlen(dungeon->art), uc_dungeon_limits("dungeon's art"));
  UcKit *kit = uc_read_kit(context, uc_field(art, "kit"));
  const UcJson *templates = uc_required(context, art, "templates");
  int count = uc_read_object(context, templates, NULL) ? templates->count : 0;
  UcRoomArt *arts = UC_NEW(scratch, UcRoomArt, count);
  for (int i = 0; i < count; i++) arts[i] = uc_read_room_art(context, kit, &templates->items[i]);
  uc_fail_on_faults(context, UC_INVALID);

  UcPlayerVersion version = player ? uc_player_version(scratch, dungeon) : (UcPlayerVersion){dungeon};
  UcPainter painter = {context, kit, dungeon, version.dungeon, player, .image_base = ""};
  painter.rooms = old_indices(scratch, version.rooms, dungeon->rooms.count);
  painter.links = old_indices(scratch, version.links, dungeon->links.count);
  painter.art = UC_NEW(scratch, const UcRoomArt *, painter.shown->rooms.count);
  for (int i = 0; i < painter.shown->rooms.count; i++) {
    const UcRoom *room = &dungeon->rooms.items[painter.rooms[i]];
    const UcJson *source = room->template_name ? uc_field(templates, room->template_name) : NULL;
    if (!source) continue;
    painter.art[i] = &arts[source - templates->items];
    UcBox box = uc_turn_box(painter.art[i]->floor->size, uc_painted_turn(&painter, i), painter.art[i]->tiles.box);
    UcBox bounds = uc_boxes_bounds(room->boxes.items, room->boxes.count);
    box = uc_box_moved(box, room->origin);
    if (memcmp(&box, &bounds, sizeof box) != 0) {
      uc_fail(context, UC_INVALID, NULL, "Room %d is not the size of the art of \"%s\".", painter.rooms[i],
              source->key);
    }
  }
  return painter;
}
