// What each room is: a template and its turn, or a shape of its own.
#include "base/limits.h"
#include "store/share/made_codec.h"
#include "store/share/passages.h"

enum { POOL_MODELS = 8, MOST_BENDS = 64, MOST_SHAPE_SIDE = UC_MAX_TEMPLATE_SIDE };

typedef struct LayoutModels {
  UcNumberModel entry[POOL_MODELS], other_template, turn, bends;
  UcNumberModel box_count, box_corner, box_side, box_levels;
  UcNumberModel door_side, door_width, door_box, door_along, door_across, door_level;
  UcBitModel outside_pool, same_width;
  int last_width;
} LayoutModels;

static void code_template(UcPacking *packing, LayoutModels *models, const UcPlacedRoom *given, UcPlacedRoom *room) {
  UcCoder *coder = packing->coder;
  const UcRecipe *recipe = packing->recipe;
  const UcPool *pool = room->pool < 0 ? NULL : &recipe->pools[room->pool];
  int entry = pool && !coder->reading ? uc_pool_entry_of(pool, given->template_index) : -1;
  if (pool && !uc_code_bit(coder, &models->outside_pool, entry < 0)) {
    entry = uc_code_index(coder, &models->entry[room->pool % POOL_MODELS], entry, pool->entries.count);
    room->template_index = pool->entries.items[entry].template_index;
  } else {
    int last = recipe->template_names.list.count - 1;
    room->template_index = uc_code_int(coder, &models->other_template, given->template_index, -1, last);
  }
  if (room->template_index >= 0 && !recipe->templates[room->template_index].making) {
    room->turn = uc_code_index(coder, &models->turn, given->turn, UC_TURNS);
    uc_coder_require(coder, uc_turn_allowed(&recipe->templates[room->template_index], room->turn),
                     "a room is turned in a way that its template forbids");
  }
}

/** Each box's corner is given from the one before, which suits shapes that are cut into rows. */
static UcBoxes code_shape(UcCoder *coder, LayoutModels *models, UcBoxes given) {
  UcBoxes shape = {0};
  UcCell corner = {0};
  int count = uc_code_int(coder, &models->box_count, given.count, 1, UC_MAX_TEMPLATE_PARTS);
  UC_RESERVE(&coder->context->keep, shape, count);
  for (int i = 0; i < count; i++) {
    UcBox box = i < given.count ? given.items[i] : (UcBox){0};
    UcCell step = uc_cell_sub(uc_box_origin(box), corner);
    corner = uc_cell_add(corner, uc_code_cell(coder, &models->box_corner, step, MOST_SHAPE_SIDE));
    UcCell size;
    size.x = uc_code_int(coder, &models->box_side, box.w, 1, MOST_SHAPE_SIDE);
    size.y = uc_code_int(coder, &models->box_side, box.h, 1, MOST_SHAPE_SIDE);
    size.z = uc_code_int(coder, &models->box_levels, box.levels, 1, UC_MAX_TEMPLATE_LEVELS);
    shape.items[shape.count++] = uc_box_at(corner, size);
  }
  UcBox bounds = uc_boxes_bounds(shape.items, shape.count);
  uc_coder_require(coder, uc_cell_equal(uc_box_origin(bounds), (UcCell){0}), "a room is away from its origin");
  uc_coder_require(coder, uc_max(bounds.w, bounds.h) <= MOST_SHAPE_SIDE && bounds.levels <= UC_MAX_TEMPLATE_LEVELS,
                   "a room is too large");
  return shape;
}

/** A door in the middle of one side of a box. */
static UcCell middle_of_side(UcBox box, UcSide side, int width) {
  UcCell at = {box.x + (box.w - width) / 2, box.y + (box.h - width) / 2, box.z};
  at.x = side == UC_WEST ? box.x : side == UC_EAST ? box.x + box.w - 1 : at.x;
  at.y = side == UC_NORTH ? box.y : side == UC_SOUTH ? box.y + box.h - 1 : at.y;
  at.z += side == UC_UP ? box.levels - 1 : 0;
  return at;
}

static UcDoor code_shape_door(UcPassageCodec *codec, const UcPlacedRoom *room, const UcDoor *given, int end,
                              int facing) {
  (void)end;
  UcCoder *coder = codec->packing->coder;
  LayoutModels *models = codec->user;
  UcDoor door = {.socket = -1};
  door.side = (UcSide)(facing < UC_SIDES ? facing : uc_code_index(coder, &models->door_side, (int)given->side, facing));
  if (!uc_code_bit(coder, &models->same_width, given->width == models->last_width)) {
    models->last_width = uc_code_int(coder, &models->door_width, given->width, 1, UC_MAX_DOOR_WIDTH);
  }
  door.width = models->last_width;
  uc_coder_require(coder, door.side < UC_UP || door.width == 1, "stairs are more than a cell wide");

  int index = 0;
  while (!coder->reading && index < room->shape.count && !uc_box_contains(room->shape.items[index], given->at)) {
    index++;
  }
  UcBox box = room->shape.items[uc_code_index(coder, &models->door_box, index, room->shape.count)];
  door.at = middle_of_side(box, door.side, door.width);
  UcCell offset = uc_cell_sub(given->at, door.at);
  bool along_y = door.side == UC_EAST || door.side == UC_WEST;
  int along = uc_code_offset(coder, &models->door_along, along_y ? offset.y : offset.x, MOST_SHAPE_SIDE);
  door.at = uc_cell_along(door.at, door.side, along);
  if (door.side >= UC_UP) {
    door.at.y += uc_code_offset(coder, &models->door_across, offset.y, MOST_SHAPE_SIDE);
  } else if (box.levels > 1) {
    door.at.z += uc_code_index(coder, &models->door_level, offset.z, box.levels);
  }
  return door;
}

void uc_code_layout(UcPacking *packing) {
  UcCoder *coder = packing->coder;
  UcArena *scratch = &coder->context->scratch;
  LayoutModels *models = UC_NEW(scratch, LayoutModels, 1);
  UcMadeCodec *made = uc_made_codec(packing);
  models->last_width = 1;
  for (int i = 0; i < packing->skeleton.rooms.count; i++) {
    const UcPlacedRoom *given = uc_given_room(packing, i);
    UcPlacedRoom *room = &packing->skeleton.rooms.items[i];
    code_template(packing, models, given, room);
    if (room->template_index < 0) {
      room->shape = code_shape(coder, models, given->shape);
    } else if (packing->recipe->templates[room->template_index].making && !uc_code_made_room(made, i)) {
      uc_give_cave_cells(made, i, code_shape(coder, models, given->made ? given->made->boxes : (UcBoxes){0}));
    }
  }
  UcPassageCodec *codec = UC_NEW(scratch, UcPassageCodec, 1);
  *codec = (UcPassageCodec){.packing = packing, .code_shape_door = code_shape_door, .user = models};
  codec->most_bends = uc_code_int(coder, &models->bends, uc_most_bends(&packing->given->links), 0, MOST_BENDS);
  uc_code_passages(codec);
  uc_code_entrance(codec);
  uc_regrow_caves(made);
}
