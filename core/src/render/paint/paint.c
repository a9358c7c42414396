// The painting that a game gets at run time.
#include "base/limits.h"
#include "render/paint/map.h"

UcBox uc_choose_painted_box(UcPainter *painter, const UcPaintOptions *options) {
  const UcDungeon *dungeon = painter->shown;
  UcBox bounds = uc_domain_bounds(dungeon),
        box = options->area.w ? options->area : uc_box_grown(bounds, UC_FRAME_MARGIN);
  box.z = options->has_level ? options->level : dungeon->rooms.items[dungeon->start].boxes.items[0].z;
  box.levels = 1;
  painter->clips = options->area.w != 0;
  if (box.z < bounds.z || box.z >= bounds.z + bounds.levels) {
    uc_fail(painter->context, UC_INVALID, NULL, "There is no level %d: the levels go from %d to %d.", box.z, bounds.z,
            bounds.z + bounds.levels - 1);
  }
  const int most = 2 * UC_MAX_COORDINATE;
  if (box.w < 1 || box.h < 1 || box.w > most || box.h > most || uc_clamp(box.x, -most, most) != box.x ||
      uc_clamp(box.y, -most, most) != box.y) {
    uc_fail(painter->context, UC_INVALID, NULL, "An area is [x, y, w, h], with sizes of 1 or more, all within %d.",
            most);
  }
  return box;
}

UcPainting uc_make_painting(const UcPainter *painter, UcBox box, UcArena *arena) {
  const UcKit *kit = painter->kit;
  UcStampedLevel stamp = uc_stamp_level(painter, box, arena);
  UcPaintedLayer *layers = UC_NEW(arena, UcPaintedLayer, kit->layers.count);
  uint8_t *walkable = UC_NEW_RAW(arena, uint8_t, box.w * box.h);
  UcPainting painting = {box, kit->tile_w, kit->tile_h, layers, .walkable = walkable};
  for (int i = 0; i < kit->layers.count; i++) {
    if (!stamp.tiles[i] || (painter->player && uc_layer_is_bare(&stamp, i))) continue;
    layers[painting.layer_count++] =
        (UcPaintedLayer){i + 1, uc_arena_string(arena, kit->layers.items[i].name), stamp.tiles[i]};
  }
  for (int y = 0; y < box.h; y++) {
    const uint8_t *plan = &stamp.plan[uc_cell_index(stamp.known, (UcCell){box.x, box.y + y, box.z})];
    for (int x = 0; x < box.w; x++) *walkable++ = plan[x] >= UC_PLAN_FLOOR;
  }
  UcText map = {.arena = arena};
  uc_write_painted_map(&stamp, UC_MAP_RULES, &map);
  painting.map_json = uc_text_string(&map);
  return painting;
}

typedef struct OwnedPainting {
  UcPainting painting;
  UcArena memory;
} OwnedPainting;

typedef struct PaintRequest {
  const UcDungeon *dungeon;
  UcPaintOptions options;
} PaintRequest;

static void *paint_owned(UcContext *context, void *arguments) {
  const PaintRequest *request = arguments;
  UcPainter painter = uc_open_painter(context, request->dungeon, NULL, request->options.player);
  OwnedPainting *owned = UC_NEW(&context->keep, OwnedPainting, 1);
  owned->painting = uc_make_painting(&painter, uc_choose_painted_box(&painter, &request->options), &context->keep);
  owned->memory = uc_arena_detach(&context->keep);
  return &owned->painting;
}

UcPainting *uc_paint(const UcDungeon *dungeon, const UcPaintOptions *options, UcError **error) {
  PaintRequest request = {dungeon, options ? *options : (UcPaintOptions){0}};
  return uc_call(&dungeon->memory.allocator, error, paint_owned, &request);
}

void uc_painting_destroy(UcPainting *painting) {
  if (painting) uc_arena_free(((OwnedPainting *)painting)->memory);
}
