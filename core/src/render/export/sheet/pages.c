// Laying out a title, maps, a legend and a key. Text is only estimated here, so on a single page the maps stretch to
// take up the difference.
#include "render/export/sheet/tiling.h"

#include <math.h>

enum {
  TEXT_WIDTH = 190,
  COLUMN_WIDTH = 60, // of the key's three
  SIDE_LEGEND_WIDTH = 38,
  CAPTION_HEIGHT = 6,
  LARGEST_CELL = 9,
  PART_OVERLAP = 4, // cells
};
static const double point = 0.3528, legend_row = 4.2, legend_letters = 7 * 0.3528;

typedef struct MapPages {
  UcGameSheet *sheet;
  UcRoomKey key;
  UcStrings legend;
  UcBox *frames;     // one for each level
  double least_cell; // that can be read
  double height;     // that the title and the footer leave of a page
  UcText *out;
} MapPages;

typedef struct OnePage {
  int tenths;  // of a point, in the key's letters
  int across;  // maps in a row
  bool beside; // the legend is beside the maps, not below
  double cell;
} OnePage;

/** Signs keep their size as a map shrinks, so it is the rooms that must stay large enough to hold them. */
static double least_legible_cell(const UcScene *scene) {
  const double least_room = 10;
  double sides = 1;
  for (int i = 0; i < scene->dungeon->rooms.count; i++)
    sides += sqrt((double)scene->rooms[i].bounds.w * scene->rooms[i].bounds.h);
  return uc_lesser(uc_greater(least_room * scene->dungeon->rooms.count / sides, 1.3), 2.4);
}

static double title_height(const UcGameSheet *sheet) {
  const char *story = sheet->scene.dungeon->story;
  double title_lines = ceil(uc_html_width(uc_sheet_title(sheet)) * 25 * point / TEXT_WIDTH);
  double story_lines = story ? ceil(uc_html_width(uc_html(sheet, story)) * 10 * point / TEXT_WIDTH) : 0;
  return 9 * title_lines + 4.5 * story_lines + 4;
}

static double legend_height(UcStrings legend, bool beside) {
  const double mark = 8;
  double rows = !beside;
  for (int i = 0; i < legend.count; i++) {
    double width = uc_html_width(legend.items[i]) * legend_letters;
    rows += beside ? (width + mark > SIDE_LEGEND_WIDTH ? 1.4 : 1) : (width + mark) / TEXT_WIDTH;
  }
  return floor(rows) * legend_row + 2;
}

static double key_height(UcRoomKey key, int tenths) {
  double em = tenths * point / 10, lines = key.count ? 6 : 0;
  for (int i = 0; i < key.count; i++)
    lines += ceil(uc_html_width(key.items[i].html) * em / (COLUMN_WIDTH - 3 * em)) + 0.35;
  return lines * 1.2 * em / 3;
}

/** All of one size, so that the maps have one scale. Levels that lie over each other get the very same. */
static UcBox *equal_frames(const MapPages *pages) {
  int count = pages->sheet->levels.count, w = 0, h = 0;
  UcBox *frames = UC_COPY(pages->sheet->arena, pages->frames, count), all = {0};
  for (int i = 0; i < count; i++) {
    all = uc_box_union(all, frames[i]);
    w = uc_max(w, frames[i].w);
    h = uc_max(h, frames[i].h);
  }
  for (int i = 0; i < count; i++) {
    UcBox own = frames[i], centred = {own.x - (w - own.w) / 2, own.y - (h - own.h) / 2, own.z, w, h, 1};
    frames[i] = (double)all.w * all.h < 1.25 * w * h ? all : centred;
  }
  return frames;
}

static int map_rows(const MapPages *pages, int across) {
  return (pages->sheet->levels.count + across - 1) / across;
}

static int caption_height(const MapPages *pages) {
  return pages->sheet->scene.bounds.levels > 1 ? CAPTION_HEIGHT : 0;
}

static OnePage largest_maps(const MapPages *pages, UcBox frame, int tenths) {
  OnePage best = {tenths, 1};
  double height = pages->height - key_height(pages->key, tenths);
  for (int beside = 0; beside < 2; beside++) {
    double legend = legend_height(pages->legend, beside);
    if (legend > height) continue;
    for (int across = 1; across <= pages->sheet->levels.count; across++) {
      double wide = (double)(TEXT_WIDTH - beside * SIDE_LEGEND_WIDTH) / across;
      double high = (height - (beside ? 0 : legend)) / map_rows(pages, across) - caption_height(pages);
      double cell = uc_lesser(uc_lesser(wide / frame.w, high / frame.h), LARGEST_CELL);
      if (cell > best.cell) best = (OnePage){tenths, across, beside, cell};
    }
  }
  return best;
}

/** The letters shrink only while that gives cramped maps more room. */
static OnePage plan_one_page(const MapPages *pages, UcBox frame) {
  enum { LARGEST_LETTERS = 95, SMALLEST_LETTERS = 70, LETTER_STEP = 5 };
  OnePage tightest = largest_maps(pages, frame, SMALLEST_LETTERS);
  for (int tenths = LARGEST_LETTERS; tenths > SMALLEST_LETTERS; tenths -= LETTER_STEP) {
    OnePage page = largest_maps(pages, frame, tenths);
    double ample = pages->least_cell * (1 + (tenths - SMALLEST_LETTERS) / 50.0);
    if (page.cell >= uc_lesser(ample, tightest.cell)) return page;
  }
  return tightest;
}

static void put_sheet_header(const MapPages *pages) {
  const char *story = pages->sheet->scene.dungeon->story;
  uc_text_printf(pages->out, "<header><h1>%s</h1>", uc_sheet_title(pages->sheet));
  if (story) uc_text_printf(pages->out, "<p dir=\"auto\">%s</p>", uc_html(pages->sheet, story));
  uc_text_add(pages->out, "</header>\n");
}

static void put_sheet_legend(const MapPages *pages) {
  uc_text_add(pages->out, "<ul class=\"legend\">\n");
  for (int i = 0; i < pages->legend.count; i++) uc_text_printf(pages->out, "<li>%s</li>\n", pages->legend.items[i]);
  uc_text_add(pages->out, "</ul>\n");
}

/** Those of one level, or all if that is NULL. */
static void put_key_entries(const MapPages *pages, const int *level) {
  bool is_open = false;
  for (int i = 0; i < pages->key.count; i++) {
    if (level && pages->key.items[i].level != *level) continue;
    if (!is_open) uc_text_add(pages->out, "<ol class=\"key\">\n");
    is_open = true;
    uc_text_add(pages->out, pages->key.items[i].html);
  }
  if (is_open) uc_text_add(pages->out, "</ol>\n");
}

static void put_map_figure(const MapPages *pages, UcBox frame, int level, double cell, const char *caption) {
  uc_text_printf(pages->out, "<figure class=\"map\" style=\"--width:%dmm\">", (int)(frame.w * cell));
  if (caption) uc_text_printf(pages->out, "<figcaption>%s</figcaption>", caption);
  uc_text_add(pages->out, "<div>");
  uc_put_sheet_map(pages->sheet, uc_box_area(frame), level, cell, pages->out);
  uc_text_add(pages->out, "</div></figure>\n");
}

static void put_one_page(const MapPages *pages, const UcBox *frames, OnePage page) {
  UcGameSheet *sheet = pages->sheet;
  int rows = map_rows(pages, page.across), captions = rows * caption_height(pages);
  double widest = (double)(TEXT_WIDTH - page.beside * SIDE_LEGEND_WIDTH) / page.across / frames->w;
  uc_text_printf(pages->out,
                 "<div class=\"page single\" dir=\"auto\" "
                 "style=\"--height:%dmm;--letters:%d.%dpt;--across:%d;--least:%dmm;--most:%dmm\">\n",
                 sheet->paper->height, page.tenths / 10, page.tenths % 10, page.across,
                 (int)(0.75 * pages->least_cell * frames->h * rows) + captions,
                 (int)(uc_lesser(widest, LARGEST_CELL) * frames->h * rows) + captions);
  put_sheet_header(pages);
  uc_text_add(pages->out, page.beside ? "<div class=\"beside\"><div class=\"maps\">" : "<div class=\"maps\">");
  for (int i = 0; i < sheet->levels.count; i++) {
    int level = sheet->levels.items[i];
    put_map_figure(pages, frames[i], level, page.cell, uc_sheet_level_name(sheet, level));
  }
  uc_text_add(pages->out, "</div>\n");
  put_sheet_legend(pages);
  if (page.beside) uc_text_add(pages->out, "</div>\n");
  put_key_entries(pages, NULL);
}

/** A level that is too large for a page, in parts that overlap. */
static void put_level_in_parts(const MapPages *pages, int level) {
  UcGameSheet *sheet = pages->sheet;
  double cell = pages->least_cell;
  int w = (int)(TEXT_WIDTH / cell) - 2 * PART_OVERLAP;
  int h = (int)((sheet->paper->height - 2 * CAPTION_HEIGHT) / cell) - 2 * PART_OVERLAP;
  UcPageGrid grid = uc_page_grid(sheet->arena, uc_level_ground(sheet, level, true), w, h);
  if (grid.count > UC_MAX_SHEET_PAGES) {
    uc_fail(sheet->job->context, UC_LIMIT, NULL,
            "The map of level %d would take more than the limit of %d pages. Export it as SVG.", level,
            UC_MAX_SHEET_PAGES);
  }
  const char *level_name = uc_sheet_level_name(sheet, level);
  UcBox bounds = uc_box_grown(uc_boxes_bounds(grid.ground.items, grid.ground.count), UC_FRAME_MARGIN);
  uc_put_grid_diagram(sheet->arena, &grid, level_name, pages->out);
  for (int i = 0; i < grid.columns * grid.rows; i++) {
    const char *name = uc_grid_page_name(sheet->arena, &grid, i % grid.columns, i / grid.columns);
    if (!name) continue;
    UcBox part = uc_box_grown(uc_grid_page(&grid, i % grid.columns, i / grid.columns), PART_OVERLAP);
    if (level_name) name = uc_format(sheet->arena, "%s · %s", level_name, name);
    put_map_figure(pages, uc_box_common(part, bounds), level, cell, name);
  }
}

/** Each level's map is followed by its rooms. */
static void put_flowing_pages(const MapPages *pages) {
  UcGameSheet *sheet = pages->sheet;
  uc_text_add(pages->out, "<div class=\"page\" dir=\"auto\">\n");
  put_sheet_header(pages);
  put_sheet_legend(pages);
  double height = uc_greater(pages->height - legend_height(pages->legend, false) - 2 * CAPTION_HEIGHT, TEXT_WIDTH);
  for (int i = 0; i < sheet->levels.count; i++) {
    int level = sheet->levels.items[i];
    UcBox frame = pages->frames[i];
    double cell = uc_lesser(uc_lesser((double)TEXT_WIDTH / frame.w, height / frame.h), 1.6 * pages->least_cell);
    // A map that nearly fits is better whole.
    if (cell >= 0.8 * pages->least_cell) {
      put_map_figure(pages, frame, level, cell, uc_sheet_level_name(sheet, level));
    } else {
      put_level_in_parts(pages, level);
    }
    put_key_entries(pages, &level);
  }
}

void uc_put_map_pages(UcGameSheet *sheet, UcRoomKey key, const char *footer, UcText *out) {
  enum { FOOTER_HEIGHT = 5 };
  MapPages pages = {sheet,
                    key,
                    uc_sheet_legend(sheet),
                    UC_NEW(sheet->arena, UcBox, sheet->levels.count),
                    least_legible_cell(&sheet->scene),
                    sheet->paper->height - title_height(sheet) - FOOTER_HEIGHT,
                    out};
  for (int i = 0; i < sheet->levels.count; i++) {
    UcBoxes ground = uc_level_ground(sheet, sheet->levels.items[i], true);
    pages.frames[i] = uc_box_grown(uc_boxes_bounds(ground.items, ground.count), UC_FRAME_MARGIN);
  }
  const UcBox *frames = equal_frames(&pages);
  OnePage page = sheet->levels.count ? plan_one_page(&pages, *frames) : (OnePage){.across = 1};
  if (page.cell >= pages.least_cell) {
    put_one_page(&pages, frames, page);
  } else {
    put_flowing_pages(&pages);
  }
  if (footer) uc_text_printf(out, "<footer dir=\"auto\">%s</footer>", footer);
  uc_text_add(out, "</div>\n");
}
