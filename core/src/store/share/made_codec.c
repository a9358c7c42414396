#include "store/share/made_codec.h"

#include "base/limits.h"
#include "finish/caves.h"
#include "model/form.h"
#include <string.h>

enum { SIZE_MODELS = 8 };

struct UcMadeCodec {
  UcPacking *packing;
  UcNumberModel turn[SIZE_MODELS], width[SIZE_MODELS], height[SIZE_MODELS];
  UcBitModel regrows;
  const UcBoxes *grown; // when writing, what each cave of the given skeleton would grow as
  UcInts to_grow;       // rooms
  int last_turn;
  UcCell last_size;
  int64_t parts, cave_cells;
};

UcMadeCodec *uc_made_codec(UcPacking *packing) {
  UcMadeCodec *codec = UC_NEW(&packing->coder->context->scratch, UcMadeCodec, 1);
  codec->packing = packing;
  return codec;
}

static UcBoxes *grow_caves_of(const UcPacking *packing, const UcSkeleton *skeleton) {
  return uc_grow_caves(&packing->coder->context->scratch, packing->recipe, skeleton, packing->options->seed, NULL);
}

static bool would_regrow(UcMadeCodec *codec, int room) {
  if (codec->packing->coder->reading) return false;
  codec->grown = codec->grown ? codec->grown : grow_caves_of(codec->packing, codec->packing->given);
  UcBoxes own = uc_given_room(codec->packing, room)->made->boxes, grown = codec->grown[room];
  return own.count == grown.count && !memcmp(own.items, grown.items, (size_t)own.count * sizeof(UcBox));
}

static void give_made_cells(UcMadeCodec *codec, int index, int turn, UcBoxes cells) {
  UcPacking *packing = codec->packing;
  UcPlacedRoom *room = &packing->skeleton.rooms.items[index];
  const UcTemplate *source = &packing->recipe->templates[room->template_index];
  room->made = uc_template_of_one(&packing->coder->context->keep, source, turn, cells);
  codec->parts += cells.count + room->made->markers.count + room->made->variants[0].runs.count / UC_WALL_SIDES;
  uc_coder_require(packing->coder, codec->parts <= UC_MAX_DUNGEON_PARTS, "it has too many boxes");
}

bool uc_code_made_room(UcMadeCodec *codec, int room) {
  UcPacking *packing = codec->packing;
  UcCoder *coder = packing->coder;
  int index = packing->skeleton.rooms.items[room].template_index, model = index % SIZE_MODELS;
  const UcTemplate *source = &packing->recipe->templates[index];
  const UcMaking *making = source->making;
  UcVariant given = coder->reading ? (UcVariant){0} : *uc_room_variant(packing->recipe, uc_given_room(packing, room));
  int turn = uc_code_index(coder, &codec->turn[model], given.turn, UC_TURNS);
  uc_coder_require(coder, uc_may_turn(source, turn), "a room is turned in a way that its template forbids");
  int w =
      uc_code_int(coder, &codec->width[model], turn % 2 ? given.size.y : given.size.x, making->least.x, making->most.x);
  int h = uc_code_int(coder, &codec->height[model], turn % 2 ? given.size.x : given.size.y, making->least.y,
                      making->most.y);
  codec->last_turn = turn;
  codec->last_size = (UcCell){turn % 2 ? h : w, turn % 2 ? w : h, making->most.z};
  if (uc_is_cave(source)) {
    uc_count_cave_cells(coder->context, codec->last_size, &codec->cave_cells);
    if (!uc_code_bit(coder, &codec->regrows, would_regrow(codec, room))) return false;
    UC_PUSH(&coder->context->scratch, codec->to_grow, room);
  }
  give_made_cells(codec, room, turn, uc_form_cells(&coder->context->keep, making->form, codec->last_size));
  return true;
}

void uc_give_cave_cells(UcMadeCodec *codec, int room, UcBoxes cells) {
  const UcPacking *packing = codec->packing;
  const UcTemplate *source = &packing->recipe->templates[packing->skeleton.rooms.items[room].template_index];
  uc_coder_require(packing->coder,
                   uc_cell_equal(uc_box_size(uc_boxes_bounds(cells.items, cells.count)), codec->last_size) &&
                       uc_has_form(&packing->coder->context->scratch, source, codec->last_turn, cells),
                   "a cave has cells that its template can't give");
  give_made_cells(codec, room, codec->last_turn, cells);
}

void uc_regrow_caves(UcMadeCodec *codec) {
  UcPacking *packing = codec->packing;
  const UcBoxes *grown = codec->to_grow.count ? grow_caves_of(packing, &packing->skeleton) : NULL;
  for (int i = 0; grown && i < codec->to_grow.count; i++) {
    int room = codec->to_grow.items[i], count = grown[room].count;
    UcBoxes cells = {UC_COPY(&packing->coder->context->keep, grown[room].items, count), count, count};
    give_made_cells(codec, room, packing->skeleton.rooms.items[room].made->variants[0].turn, cells);
  }
}
