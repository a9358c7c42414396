#include "render/draw/margins.h"

#include "render/draw/names.h"
#include <math.h>
#include <string.h>

// In units. A unit is a cell, or more where a picture is so large or so small that text would be lost.
enum { LEAST_WIDTH = 26, STORY_WIDTH = 40, CELLS_TO_A_UNIT = 48, LEAST_UNIT_PIXELS = 18 };
#define ENTRY_WIDTH 5.0
#define MARK_HEIGHT 1.8

/** Goes down the page twice: without a surface to measure it, and then to paint. */
typedef struct MarginPen {
  UcArena *scratch;
  UcSurface *surface; // or NULL
  const UcMargins *margins;
  double y;
} MarginPen;

static double margin_width(const UcMargins *margins) {
  return margins->whole.right - margins->whole.left - 2 * margins->unit;
}

/** Returns its height. */
static double write_block(const MarginPen *pen, const char *text, double x, UcPoint space, double size) {
  if (!text || !*text) return 0;
  UcNameBlock block = uc_fit_name(text, space, size);
  if (pen->surface)
    uc_paint_name(pen->surface, &pen->margins->scene->look.theme, &block, (UcPoint){x, pen->y + block.extent.y / 2},
                  UC_PAPER);
  return block.extent.y + 0.4 * pen->margins->unit;
}

static void write_centred(MarginPen *pen, const char *text, double width, double size) {
  const UcMargins *margins = pen->margins;
  UcPoint space = {uc_lesser(0.9 * margin_width(margins), width * margins->unit), 12 * margins->unit};
  pen->y += write_block(pen, text, uc_area_centre(margins->whole).x, space, size * margins->unit);
}

static void write_heading(MarginPen *pen) {
  const UcMargins *margins = pen->margins;
  if (!margins->title) return;
  pen->y += 1.2 * margins->unit;
  // A title would rather be a little smaller than leave its last word on a second line.
  double on_one_line = 0.89 * margin_width(margins) / uc_set_name(margins->title, INFINITY, margins->unit).extent.x;
  write_centred(pen, margins->title, INFINITY, uc_greater(1.4, uc_lesser(2, on_one_line)));
  write_centred(pen, margins->story, STORY_WIDTH, 0.8);
  write_centred(pen, margins->level, STORY_WIDTH, 1.1);
}

/** Five squares, each a cell of the map. */
static void draw_scale_bar(MarginPen *pen) {
  enum { SQUARES = 5 };
  const UcMargins *margins = pen->margins;
  const UcTheme *theme = &margins->scene->look.theme;
  double left = uc_area_centre(margins->whole).x - SQUARES / 2.0, height = 0.3 * margins->unit;
  pen->y += height;
  if (pen->surface) {
    uc_fill(pen->surface, theme->of[UC_INK]);
    uc_bar(pen->surface, (UcArea){left, pen->y, left + SQUARES, pen->y + height}, 0.12);
    uc_fill(pen->surface, theme->of[UC_FLOOR]);
    for (int i = 1; i < SQUARES; i += 2)
      uc_rect(pen->surface, (UcArea){left + i, pen->y, left + i + 1, pen->y + height});
  }
  pen->y += 2 * height;
  write_centred(pen, margins->scale, STORY_WIDTH, 0.62);
}

/** In rows of even length, each mark over its words. */
static void write_legend(MarginPen *pen) {
  const UcMargins *margins = pen->margins;
  if (!margins->scale) return;
  draw_scale_bar(pen);
  double unit = margins->unit, pitch = ENTRY_WIDTH * unit;
  int count = margins->legend.count, most = (int)(margin_width(margins) / pitch), rows = (count + most - 1) / most;
  for (int first = 0; first < count; rows--) {
    int in_row = (count - first + rows - 1) / rows;
    double tallest = 0;
    pen->y += (MARK_HEIGHT + 0.6) * unit;
    for (int i = 0; i < in_row; i++, first++) {
      const UcLegendEntry *entry = &margins->legend.items[first];
      double x = uc_area_centre(margins->whole).x + (i - (in_row - 1) / 2.0) * pitch, bottom = pen->y - 0.25 * unit;
      UcArea mark = {x - MARK_HEIGHT * unit * 2 / 3, bottom - MARK_HEIGHT * unit, x + MARK_HEIGHT * unit * 2 / 3,
                     bottom};
      if (pen->surface) uc_paint_legend_mark(pen->scratch, pen->surface, margins->scene, entry, mark);
      tallest = uc_greater(tallest, write_block(pen, entry->label, x, (UcPoint){0.92 * pitch, 3 * unit}, 0.56 * unit));
    }
    pen->y += tallest;
  }
  pen->y += 0.8 * unit;
}

static const char *phrase_with(UcArena *arena, const UcStyle *style, const char *phrase, const char *value) {
  const char *words = uc_phrase(style, phrase);
  char *filled = UC_NEW(arena, char, strlen(words) + strlen(value) + 1);
  return uc_fill_blank(filled, words, value);
}

UcMargins uc_lay_margins(UcArena *arena, const UcScene *scene, const UcPicture *picture, UcArea map) {
  const UcDungeon *dungeon = scene->dungeon;
  const UcStyle *style = dungeon->style;
  UcMargins margins = {scene, map, map};
  if (!picture->title && !picture->legend) return margins;
  double width = map.right - map.left, side = uc_greater(width, 0.7 * (map.bottom - map.top));
  margins.unit = uc_greater(uc_greater(1, side / CELLS_TO_A_UNIT), (double)LEAST_UNIT_PIXELS / picture->cell_size);
  double wider = ceil(uc_greater(0, LEAST_WIDTH * margins.unit - width) / 2);
  margins.whole.left -= wider;
  margins.whole.right += wider;
  if (picture->title) {
    margins.title = dungeon->title ? dungeon->title : uc_phrase(style, dungeon->name ? dungeon->name : "Dungeon");
    margins.story = dungeon->story;
    if (scene->bounds.levels > 1 && !picture->graph)
      margins.level = phrase_with(arena, style, "Level {level}", uc_format(arena, "%d", picture->level));
  }
  if (picture->legend) {
    // A game's own art has none of the marks that a legend explains.
    if (!picture->art.rgba) margins.legend = uc_legend(arena, scene);
    margins.scale = phrase_with(arena, style, "1 square = {length}",
                                uc_phrase(style, picture->square ? picture->square : "5 feet"));
  }
  MarginPen above = {.margins = &margins}, below = above;
  write_heading(&above);
  write_legend(&below);
  margins.whole.top -= ceil(above.y);
  margins.whole.bottom += ceil(below.y);
  return margins;
}

void uc_paint_margins(UcArena *scratch, UcSurface *surface, const UcMargins *margins) {
  write_heading(&(MarginPen){scratch, surface, margins, margins->whole.top});
  write_legend(&(MarginPen){scratch, surface, margins, margins->map.bottom});
  uc_flush(surface);
}
