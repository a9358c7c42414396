// Universal VTT: a picture of one level, with the walls and doors that a virtual tabletop needs for line of sight.
#include "export/formats.h"
#include "json/write.h"

// At this scale, a tile with one odd and one even coordinate is the edge between two cells.
enum { SCALE = 2 };

typedef enum Barrier { NO_BARRIER, WALL, PORTAL } Barrier;

/** One of the two ways in which grid lines run. */
typedef struct Lines {
  const UcTiles *tiles;
  bool vertical;
} Lines;

/** From one corner of cells to another, counted from the frame's. */
typedef struct Run {
  bool vertical;
  int line, from, to;
  Barrier barrier;
} Run;
typedef UC_LIST(Run) Runs;

static const UcTile *tile_of(Lines lines, int across, int along) {
  int level = lines.tiles->origin[2];
  return lines.vertical ? uc_tile_at(lines.tiles, across, along, level) : uc_tile_at(lines.tiles, along, across, level);
}

static bool is_outside(const UcTile *tile) {
  return tile->kind == UC_TILE_EMPTY || tile->kind == UC_TILE_EDGE;
}

static Barrier barrier_at(Lines lines, int line, int cell) {
  int across = line * SCALE;
  int along = cell * SCALE + 1;
  const UcTile *edge = tile_of(lines, across, along);
  // An open door gets no portal, since tabletops read one that isn't closed as a window.
  if (edge->kind == UC_TILE_DOOR) return edge->door == UC_PASSAGE_OPEN ? NO_BARRIER : PORTAL;
  if (edge->kind == UC_TILE_WALL || edge->kind == UC_TILE_FENCE) return WALL;
  bool field_ends = is_outside(tile_of(lines, across - 1, along)) != is_outside(tile_of(lines, across + 1, along));
  return field_ends ? WALL : NO_BARRIER;
}

/** Two doors side by side have a post between them, and one wide door has none. */
static bool run_goes_on(Lines lines, const Run *run) {
  if (barrier_at(lines, run->line, run->to) != run->barrier) return false;
  return run->barrier != PORTAL || tile_of(lines, run->line * SCALE, run->to * SCALE)->kind == UC_TILE_DOOR;
}

static void find_runs(UcArena *arena, Lines lines, Runs *runs) {
  int line_count = (lines.vertical ? lines.tiles->width : lines.tiles->height) / SCALE;
  int length = (lines.vertical ? lines.tiles->height : lines.tiles->width) / SCALE;
  for (int line = 1; line < line_count; line++) {
    for (int from = 0; from < length;) {
      Run run = {lines.vertical, line, from, from + 1, barrier_at(lines, line, from)};
      while (run.to < length && run_goes_on(lines, &run)) run.to++;
      if (run.barrier != NO_BARRIER) UC_PUSH(arena, *runs, run);
      from = run.to;
    }
  }
}

static void put_point(UcText *out, const char *key, double x, double y) {
  uc_put_open(out, key, '{');
  uc_put_number(out, "x", x);
  uc_put_number(out, "y", y);
  uc_put_close(out, '}');
}

static void put_point_on(UcText *out, const char *key, const Run *run, double along) {
  put_point(out, key, run->vertical ? run->line : along, run->vertical ? along : run->line);
}

static void put_ends(UcText *out, const char *key, const Run *run) {
  uc_put_open(out, key, '[');
  put_point_on(out, NULL, run, run->from);
  put_point_on(out, NULL, run, run->to);
  uc_put_close(out, ']');
}

static void put_portal(UcText *out, const Run *run) {
  uc_put_open(out, NULL, '{');
  put_point_on(out, "position", run, (run->from + run->to) / 2.0);
  put_ends(out, "bounds", run);
  uc_put_raw(out, "rotation", run->vertical ? "1.570796" : "0");
  uc_put_bool(out, "closed", true);
  uc_put_bool(out, "freestanding", false);
  uc_put_close(out, '}');
}

static void put_barriers(UcText *out, const UcExport *job, int level) {
  UcArena *scratch = &job->context->scratch;
  UcTiles tiles = uc_build_tiles(scratch, job->dungeon, uc_export_level(job, level), SCALE);
  Runs runs = {0};
  find_runs(scratch, (Lines){&tiles, false}, &runs);
  find_runs(scratch, (Lines){&tiles, true}, &runs);

  uc_put_open(out, "line_of_sight", '[');
  for (int i = 0; i < runs.count; i++) {
    if (runs.items[i].barrier == WALL) put_ends(out, NULL, &runs.items[i]);
  }
  uc_put_close(out, ']');
  uc_put_raw(out, "objects_line_of_sight", "[]");
  uc_put_open(out, "portals", '[');
  for (int i = 0; i < runs.count; i++) {
    if (runs.items[i].barrier == PORTAL) put_portal(out, &runs.items[i]);
  }
  uc_put_close(out, ']');
}

static void put_base64(UcText *out, const char *key, const UcText *bytes) {
  static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  uc_put_open(out, key, '"');
  for (size_t at = 0; at < bytes->size; at += 3) {
    size_t left = bytes->size - at;
    uint32_t bits = 0;
    for (size_t i = 0; i < 3; i++) bits = bits << 8 | (i < left ? (uint8_t)bytes->data[at + i] : 0);
    for (size_t i = 0; i < 4; i++) uc_text_char(out, i <= left ? digits[bits >> (18 - 6 * i) & 63] : '=');
  }
  uc_put_close(out, '"');
}

void uc_write_uvtt(const UcExport *job, int level, UcText *out) {
  UcArena *scratch = &job->context->scratch;
  UcPicture picture = uc_export_picture(job, level);
  picture.bare = true;
  UcText png = {.arena = scratch};
  uc_add_png(job, uc_draw_pixels(job->context, job->dungeon, &picture, scratch), &png);

  uc_put_open(out, NULL, '{');
  uc_put_raw(out, "format", "0.3");
  uc_put_open(out, "resolution", '{');
  put_point(out, "map_origin", 0, 0);
  put_point(out, "map_size", job->frame.w, job->frame.h);
  uc_put_int(out, "pixels_per_grid", job->cell_size);
  uc_put_close(out, '}');
  put_barriers(out, job, level);
  uc_put_raw(out, "environment", "{\"baked_lighting\":true,\"ambient_light\":\"ffffffff\"}");
  uc_put_raw(out, "lights", "[]");
  put_base64(out, "image", &png);
  uc_text_add(out, "}\n");
}
