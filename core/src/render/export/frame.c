#include "render/export/frame.h"

#include "finish/player.h"

enum {
  USUAL_PICTURE_CELL_SIZE = 48,
  USUAL_PIXELS = 1 << 23, // a larger dungeon gets smaller cells
};

static const UcDungeon *chosen_step(UcContext *context, const UcDungeon *dungeon, int step) {
  if (step < 0) return dungeon;
  if (dungeon->steps.count == 0) {
    uc_fail(context, UC_INVALID, NULL, "The dungeon has no steps. Generate it with the \"steps\" option.");
  }
  if (step >= dungeon->steps.count) {
    uc_fail(context, UC_INVALID, NULL, "There is no step %d: the steps go from 0 to %d.", step,
            dungeon->steps.count - 1);
  }
  UcDungeon *styled = UC_COPY(&context->scratch, &dungeon->steps.items[step], 1);
  styled->style = dungeon->style;
  return styled;
}

static const UcDungeon *version_of(UcContext *context, const UcDungeon *dungeon, bool player) {
  return player && !dungeon->for_players ? uc_player_version(&context->scratch, dungeon).dungeon : dungeon;
}

/** A player's frame leaves out the secrets, or a wide margin would tell where they lie. */
static UcBox frame_for(const UcExport *job, const UcDungeon *dungeon, const UcDungeon *step) {
  bool cropped = job->options->player && !job->options->whole_frame;
  UcBox bounds = uc_domain_bounds(cropped ? job->dungeon : step);
  // Steps share the finished dungeon's frame, but a search may have tried rooms outside it.
  if (step != dungeon) bounds = uc_box_union(bounds, uc_domain_bounds(version_of(job->context, dungeon, cropped)));
  return uc_box_grown(bounds.w ? bounds : (UcBox){.w = 1, .h = 1, .levels = 1}, UC_FRAME_MARGIN);
}

static void choose_levels(UcExport *job) {
  // Of what is shown, so that a player gets no file for a secret level.
  UcBox shown = uc_domain_bounds(job->dungeon);
  int level = job->options->level;
  if (!job->options->one_level) {
    job->frame.z = shown.w ? shown.z : job->frame.z;
    job->frame.levels = shown.w ? shown.levels : 1;
    return;
  }
  int top = job->frame.z + job->frame.levels - 1;
  if (level < job->frame.z || level > top) {
    uc_fail(job->context, UC_INVALID, NULL, "There is no level %d: the levels go from %d to %d.", level, job->frame.z,
            top);
  }
  job->frame = uc_export_level(job, level);
}

/** A whole and even number of pixels to a tile, since walls lie half a tile to each side of a cell's edge. */
static int fitting_cell_size(UcBox frame, int tile_scale) {
  int unit = 2 * tile_scale;
  int size = uc_max(USUAL_PICTURE_CELL_SIZE / unit, 1) * unit;
  while (size > unit && (int64_t)frame.w * frame.h > USUAL_PIXELS / (size * size)) size -= unit;
  return size;
}

UcExport uc_begin_export(UcContext *context, const UcDungeon *dungeon, const UcExportOptions *options) {
  if (options->cell_size < 0 || options->cell_size > UC_MAX_CELL_SIZE) {
    uc_fail(context, UC_INVALID, NULL, "The cell size must be from 1 to %d pixels.", UC_MAX_CELL_SIZE);
  }
  const UcDungeon *step = chosen_step(context, dungeon, options->step);
  int tile_scale = uc_domain(dungeon)->tile_scale;
  UcExport job = {
      .context = context,
      .options = options,
      .dungeon = version_of(context, step, options->player),
      .tile_scale = tile_scale ? tile_scale : UC_DEFAULT_TILE_SCALE,
  };
  job.frame = frame_for(&job, dungeon, step);
  job.cell_size = options->cell_size ? options->cell_size : fitting_cell_size(job.frame, job.tile_scale);
  choose_levels(&job);
  return job;
}

UcBox uc_export_level(const UcExport *job, int level) {
  return (UcBox){job->frame.x, job->frame.y, level, job->frame.w, job->frame.h, 1};
}

UcPicture uc_export_picture(const UcExport *job, int level) {
  return (UcPicture){.dark = job->options->dark,
                     .print = job->options->print,
                     .level = level,
                     .cell_size = job->cell_size,
                     .frame = uc_export_level(job, level),
                     .fonts = {job->options->draw_text, job->options->text_user}};
}

UcPicture uc_export_labelled_picture(const UcExport *job, int level) {
  UcPicture picture = uc_export_picture(job, level);
  picture.numbers = job->options->numbers;
  picture.title = job->options->title;
  picture.legend = job->options->legend;
  picture.square = job->options->square;
  return picture;
}

void uc_add_png(const UcExport *job, UcPixels pixels, UcText *out) {
  size_t size = 0;
  const uint8_t *png =
      job->options->encode_png(job->options->png_user, pixels.rgba, pixels.width, pixels.height, &size);
  if (!png) {
    uc_fail(job->context, UC_LIMIT, NULL, "A picture of %d by %d pixels could not be encoded as PNG.", pixels.width,
            pixels.height);
  }
  uc_text_bytes(out, png, size);
}

int uc_link_door_places(const UcLink *link, UcDoor doors[2]) {
  doors[0] = link->doors[0];
  doors[1] = link->doors[1];
  if (!doors[0].width) return 0;
  // A secret corridor is shut at both ends, or they would give it away.
  if (link->has_doorway && link->doorway_side < UC_UP && link->kind != UC_HIDDEN) {
    doors[0].at = link->doorway;
    doors[0].side = link->doorway_side;
    return 1;
  }
  return link->corridor.count > 0 || doors[0].side >= UC_UP ? 2 : 1;
}
