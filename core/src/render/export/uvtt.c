// Universal VTT: what players see of one level, with the walls, doors and lights that a virtual tabletop needs.
#include "base/json/write.h"
#include "finish/player.h"
#include "render/draw/scene.h"
#include "render/export/formats.h"
#include "render/export/round_walls.h"

// In pixels, after what tabletops take.
enum { USUAL_UVTT_CELL_SIZE = 100, LEAST_CELL_SIZE = 20, LONGEST_SIDE = 16384 };

static bool fits(UcBox frame, int64_t cell_size) {
  return uc_max(frame.w, frame.h) * cell_size <= LONGEST_SIDE &&
         frame.w * cell_size * frame.h * cell_size <= UC_MAX_PICTURE_PIXELS;
}

int uc_tabletop_cell_size(const UcExport *job) {
  int asked = job->options->cell_size, size = asked ? asked : USUAL_UVTT_CELL_SIZE;
  if (size < LEAST_CELL_SIZE) {
    uc_fail(job->context, UC_INVALID, NULL, "Tabletops need a cell size of at least %d pixels, not %d.",
            LEAST_CELL_SIZE, size);
  }
  while (size >= LEAST_CELL_SIZE && !fits(job->frame, size)) size--;
  if (size >= LEAST_CELL_SIZE && (!asked || size == asked)) return size;
  const char *advice =
      size < LEAST_CELL_SIZE
          ? uc_format(&job->context->scratch, "It is too large even at the least cell size, %d.", LEAST_CELL_SIZE)
          : uc_format(&job->context->scratch, "The largest cell size that fits is %d.", size);
  uc_fail(job->context, UC_LIMIT, NULL,
          "A tabletop's picture may have %d pixels a side and %d in all, and this map is %d by %d cells. %s",
          LONGEST_SIDE, UC_MAX_PICTURE_PIXELS, job->frame.w, job->frame.h, advice);
}

/** One level of a scene, being written. */
typedef struct Table {
  const UcScene *scene;
  UcBox frame;
  UcText *out;
  const UcFloorPlan *plan;
} Table;

static void put_uvtt_point(UcText *out, const char *key, double x, double y) {
  uc_put_open(out, key, '{');
  uc_put_number(out, "x", x);
  uc_put_number(out, "y", y);
  uc_put_close(out, '}');
}

static void put_place(const Table *table, const char *key, UcPoint at) {
  put_uvtt_point(table->out, key, at.x - table->frame.x, at.y - table->frame.y);
}

static void put_walls(UcText *out, UcPolylines lines) {
  uc_put_open(out, "line_of_sight", '[');
  for (int n = 0; n < lines.count; n++) {
    const UcCells *line = &lines.items[n];
    uc_put_open(out, NULL, '[');
    for (int i = 0; i < line->count; i++)
      put_uvtt_point(out, NULL, (double)line->items[i].x / UC_WALL_UNITS, (double)line->items[i].y / UC_WALL_UNITS);
    uc_put_close(out, ']');
  }
  uc_put_close(out, ']');
}

/** Always closed, since tabletops read an open portal as a window. */
static void put_portal(const Table *table, const UcDoor *door) {
  if (!door->width || door->side >= UC_UP || door->at.z != table->frame.z) return;
  UcText *out = table->out;
  bool upright = door->side == UC_EAST || door->side == UC_WEST;
  UcPoint middle = uc_door_middle(door), half = {upright ? 0 : door->width / 2.0, upright ? door->width / 2.0 : 0};
  uc_put_open(out, NULL, '{');
  put_place(table, "position", middle);
  uc_put_open(out, "bounds", '[');
  put_place(table, NULL, uc_offset(middle, -half.x, -half.y));
  put_place(table, NULL, uc_offset(middle, half.x, half.y));
  uc_put_close(out, ']');
  uc_put_raw(out, "rotation", upright ? "1.570796" : "0");
  uc_put_bool(out, "closed", true);
  uc_put_bool(out, "freestanding", false);
  uc_put_close(out, '}');
}

static void put_portals(const Table *table) {
  const UcLinks *links = &table->scene->dungeon->links;
  uc_put_open(table->out, "portals", '[');
  for (int i = 0; i < links->count; i++) {
    const UcLink *link = &links->items[i];
    UcDoor doors[2] = {uc_main_door(link, table->frame.z)};
    int count = link->kind == UC_HIDDEN ? uc_link_door_places(link, doors) : uc_has_leaf(table->scene, link, doors);
    for (int end = 0; end < count; end++) put_portal(table, &doors[end]);
  }
  const UcDoor *entrance = &table->scene->dungeon->entrance;
  if (entrance->width && !uc_is_bare_opening(table->scene, entrance)) put_portal(table, entrance);
  uc_put_close(table->out, ']');
}

typedef void ThingWriter(const Table *table, UcPoint at, UcStyleEntry style);

static void put_light(const Table *table, UcPoint at, UcStyleEntry style) {
  if (!style.light) return;
  uc_put_open(table->out, NULL, '{');
  put_place(table, "position", at);
  uc_put_int(table->out, "range", style.light);
  uc_text_printf(table->out, ",\"intensity\":1,\"color\":\"ff%06x\",\"shadows\":true}", (unsigned)style.colour);
}

/** An octagon, as large as a pillar is drawn. */
static void put_obstacle(const Table *table, UcPoint at, UcStyleEntry style) {
  static const int sixteenths[] = {5, 2, -2, -5, -5, -2, 2, 5};
  if (!style.blocks_sight) return;
  uc_put_open(table->out, NULL, '[');
  for (int i = 0; i <= 8; i++) {
    put_place(table, NULL, uc_offset(at, sixteenths[i % 8] / 16.0, sixteenths[(i + 6) % 8] / 16.0));
  }
  uc_put_close(table->out, ']');
}

static void put_things(const Table *table, const char *key, ThingWriter *put) {
  const UcScene *scene = table->scene;
  const UcDungeon *dungeon = scene->dungeon;
  const UcDomain *domain = uc_domain(dungeon);
  int level = table->frame.z;
  uc_put_open(table->out, key, '[');
  for (int i = 0; i < domain->entities.count; i++) {
    const UcEntity *entity = &domain->entities.items[i];
    if (entity->at.z == level) put(table, uc_standing_place(table->plan, entity->at), uc_entity_style(dungeon, entity));
  }
  for (int i = 0; i < scene->markers.count; i++) {
    const UcMarker *marker = &scene->markers.items[i];
    if (marker->at.z == level)
      put(table, uc_standing_place(table->plan, marker->at), uc_thing_style(dungeon, marker->name));
  }
  for (int i = 0; i < scene->patches.count; i++) {
    const UcPatch *patch = &scene->patches.items[i];
    if (patch->blocks && patch->at.z == level)
      put(table, uc_standing_place(table->plan, patch->at), uc_thing_style(dungeon, patch->name));
  }
  uc_put_close(table->out, ']');
}

static void put_base64(UcText *out, const char *key, const UcText *bytes) {
  static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  uc_put_open(out, key, '"');
  char *end = uc_text_reserve(out, (bytes->size + 2) / 3 * 4 + sizeof "\"}\n");
  for (size_t at = 0; at < bytes->size; at += 3) {
    size_t left = bytes->size - at;
    uint32_t bits = 0;
    for (size_t i = 0; i < 3; i++) bits = bits << 8 | (i < left ? (uint8_t)bytes->data[at + i] : 0);
    for (size_t i = 0; i < 4; i++) *end++ = i <= left ? digits[bits >> (18 - 6 * i) & 63] : '=';
  }
  out->size = (size_t)(end - out->data);
  uc_put_close(out, '"');
}

void uc_write_uvtt(const UcExport *job, int level, UcText *out) {
  UcArena *scratch = &job->context->scratch;
  UcScene scene = uc_scene(scratch, uc_explorable_version(scratch, job->dungeon));
  UcFloorPlan plan = uc_tabletop_plan(scratch, &scene, uc_export_level(job, level));
  Table table = {&scene, uc_export_level(job, level), out, &plan};
  UcPicture picture = uc_export_picture(job, level);
  picture.bare = true;
  UcText png = {.arena = scratch};
  uc_add_png(job, uc_draw_pixels(job->context, scene.dungeon, &picture, scratch), &png);

  uc_put_open(out, NULL, '{');
  uc_put_raw(out, "format", "0.3");
  uc_put_open(out, "resolution", '{');
  put_uvtt_point(out, "map_origin", 0, 0);
  put_uvtt_point(out, "map_size", job->frame.w, job->frame.h);
  uc_put_int(out, "pixels_per_grid", job->cell_size);
  uc_put_close(out, '}');
  put_walls(out, uc_round_wall_lines(&plan, table.frame));
  put_things(&table, "objects_line_of_sight", put_obstacle);
  put_portals(&table);
  uc_put_raw(out, "environment", "{\"baked_lighting\":false,\"ambient_light\":\"ffffffff\"}");
  put_things(&table, "lights", put_light);
  put_base64(out, "image", &png);
  uc_text_add(out, "}\n");
}
