// Each room's template and turn, or a block's size; then the doors and corridors.
#include "store/share/format1/format1.h"

#include "base/json/fields.h"
#include "base/limits.h"
#include "store/share/passages.h"

enum { FORMAT1_POOL_MODELS = 8, FORMAT1_MOST_BLOCK_SIDE = 64 };

typedef struct RoomModels {
  UcNumberModel entry[FORMAT1_POOL_MODELS], turn, block;
} RoomModels;

static void read_format1_pool_entry(UcPacking *packing, RoomModels *models, UcPlacedRoom *room) {
  UcCoder *coder = packing->coder;
  const UcPool *pool = &packing->recipe->pools[room->pool];
  int entry = uc_code_index(coder, &models->entry[room->pool % FORMAT1_POOL_MODELS], 0, pool->entries.count);
  room->template_index = pool->entries.items[entry].template_index;
  room->turn = uc_code_index(coder, &models->turn, 0, UC_TURNS);
  uc_coder_require(coder,
                   !packing->recipe->templates[room->template_index].making &&
                       uc_turn_allowed(&packing->recipe->templates[room->template_index], room->turn),
                   "a room is turned in a way that its template forbids");
}

static void read_block(UcCoder *coder, RoomModels *models, int least_side, UcPlacedRoom *room) {
  UcBox *box = UC_NEW(&coder->context->keep, UcBox, 1);
  box->w = uc_code_int(coder, &models->block, 0, least_side, FORMAT1_MOST_BLOCK_SIDE);
  box->h = uc_code_int(coder, &models->block, 0, least_side, FORMAT1_MOST_BLOCK_SIDE);
  box->levels = 1;
  room->template_index = -1;
  room->shape = (UcBoxes){box, 1, 1};
}

/** A block's door is anywhere on its four walls. */
static UcDoor read_block_door(UcPassageCodec *codec, const UcPlacedRoom *room, const UcDoor *given, int end,
                              int facing) {
  int width = *(const int *)codec->user;
  UcBox box = room->shape.items[0];
  UcDoorRun walls[UC_WALL_SIDES];
  for (UcSide side = UC_NORTH; side < UC_UP; side++) {
    UcCell first = {side == UC_EAST ? box.w - 1 : 0, side == UC_SOUTH ? box.h - 1 : 0, 0};
    walls[side] = (UcDoorRun){first, side, (side % 2 ? box.h : box.w) - width + 1, width, 0, -1};
  }
  UcDoorRuns runs = facing == UC_SIDES ? (UcDoorRuns){walls, UC_WALL_SIDES} : (UcDoorRuns){walls + facing, 1};
  return uc_code_door_on(codec, runs, given, end);
}

void uc_read_format1_layout(UcPacking *packing) {
  UcContext *context = packing->coder->context;
  const UcJson *blocks = uc_field(uc_format1_settings(packing, "cyclic"), "blocks");
  int least_side =
      uc_read_range(context, uc_field(blocks, "roomSize"), 1, FORMAT1_MOST_BLOCK_SIDE, (UcRange){3, 7}).min;
  int door_width = uc_read_int(context, uc_field(blocks, "corridorWidth"), 1, FORMAT1_MOST_BLOCK_SIDE, 1);
  RoomModels *models = UC_NEW(&context->scratch, RoomModels, 1);
  for (int i = 0; i < packing->skeleton.rooms.count; i++) {
    UcPlacedRoom *room = &packing->skeleton.rooms.items[i];
    if (room->pool < 0) {
      read_block(packing->coder, models, least_side, room);
    } else {
      read_format1_pool_entry(packing, models, room);
    }
  }
  UcPassageCodec *codec = UC_NEW(&context->scratch, UcPassageCodec, 1);
  *codec = (UcPassageCodec){.packing = packing, .code_shape_door = read_block_door, .user = &door_width};
  codec->most_bends = uc_format1_has_blocks(packing) ? 0 : packing->recipe->layout.bends;
  uc_code_passages(codec);
}
