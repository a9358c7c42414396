#include "render/export/sheet/battle.h"

// In hundredths of an inch. The drawing runs on past the line to cut along, which keeps a wall on that line whole.
enum { INCH = 100, BLEED = 10, LABEL_STRIP = 25 };

void uc_add_battle_pieces(UcBattleMap *map, UcGameSheet sheet, const char *secret) {
  UcArena *arena = sheet.arena;
  sheet.scene.look.spares_ink = true;
  UcGameSheet *kept = UC_COPY(arena, &sheet, 1);
  for (int i = 0; i < sheet.levels.count && map->pages <= UC_MAX_SHEET_PAGES; i++) {
    UcBoxes ground = uc_level_ground(&sheet, sheet.levels.items[i], false);
    UcPageGrid upright = uc_page_grid(arena, ground, sheet.paper->columns, sheet.paper->rows);
    UcPageGrid sideways = uc_page_grid(arena, ground, sheet.paper->rows, sheet.paper->columns);
    const char *level = uc_sheet_level_name(&sheet, sheet.levels.items[i]);
    const char *name = level && secret ? uc_format(arena, "%s · %s", secret, level) : secret ? secret : level;
    UcBattlePiece piece = {kept, name, secret, sideways.count < upright.count ? sideways : upright};
    map->pages += piece.grid.count;
    if (piece.grid.count) UC_PUSH(arena, map->pieces, piece);
  }
}

/** The line to cut along, a cross at each corner to line pages up by, and the name of the page beyond each side. */
static void put_joins(const UcBattlePiece *piece, int column, int row, UcText *out) {
  enum { ARM = 20, NAME_INSET = 22 };
  int w = piece->grid.first.w * INCH, h = piece->grid.first.h * INCH;
  uc_text_printf(out, "<rect class=\"cut\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/><path class=\"marks\" d=\"",
                 BLEED, BLEED, w, h);
  for (int corner = 0; corner < 4; corner++) {
    int x = BLEED + corner % 2 * w, y = BLEED + corner / 2 * h;
    uc_text_printf(out, "M%d %dh%dM%d %dv%d", x - (corner % 2 ? ARM : BLEED), y, ARM + BLEED, x,
                   y - (corner / 2 ? ARM : BLEED), ARM + BLEED);
  }
  uc_text_add(out, "\"/>");
  for (int side = 0; side < UC_WALL_SIDES; side++) {
    UcCell step = uc_side_steps[side];
    const char *name = uc_grid_page_name(piece->sheet->arena, &piece->grid, column + step.x, row + step.y);
    if (!name) continue;
    // In the middle of a square along the side, where no wall can be.
    int x = step.x ? w / 2 + step.x * (w / 2 - NAME_INSET) : w / INCH / 2 * INCH + INCH / 2;
    int y = step.y ? h / 2 + step.y * (h / 2 - NAME_INSET) : h / INCH / 2 * INCH + INCH / 2;
    uc_text_printf(out, "<text class=\"next\" x=\"%d\" y=\"%d\">%s</text>", BLEED + x, BLEED + y, name);
  }
}

/** Every page is upright, since not all browsers can mix the two ways. A sideways map is turned on it. */
static void put_battle_page(const UcBattlePiece *piece, int column, int row, const char *name, UcText *out) {
  UcGameSheet *sheet = piece->sheet;
  UcBox cells = uc_grid_page(&piece->grid, column, row);
  int w = sheet->paper->columns * INCH + 2 * BLEED, h = sheet->paper->rows * INCH + 2 * BLEED;
  bool label_below = sheet->paper->label_below;
  int width = w + !label_below * LABEL_STRIP, height = h + label_below * LABEL_STRIP;
  uc_text_printf(out, "<div class=\"tile\"><div style=\"--width:%d.%02din\"><svg viewBox=\"0 0 %d %d\">", width / INCH,
                 width % INCH, width, height);
  uc_text_printf(out, cells.w == sheet->paper->columns ? "<g>" : "<g transform=\"translate(%d)rotate(90)\">", w);
  uc_put_sheet_map(sheet, uc_area_grown(uc_box_area(cells), (double)BLEED / INCH), cells.z, 25.4, out);
  put_joins(piece, column, row, out);
  uc_text_printf(out, "</g></svg><p class=\"%s\"><b>%s</b> ", label_below ? "below" : "along", name);
  if (piece->name) uc_text_printf(out, "<bdi>%s</bdi> · ", piece->name);
  uc_text_printf(out, "<bdi>%s</bdi></p></div></div>\n", uc_sheet_title(sheet));
}

static void put_assembly_page(const UcBattleMap *map, UcText *out) {
  const UcGameSheet *sheet = map->pieces.items[0].sheet;
  uc_text_printf(out, "<div class=\"page\" dir=\"auto\"><header><h1>%s</h1><p dir=\"auto\">%s · %s</p></header>\n",
                 uc_sheet_title(sheet), uc_say(sheet, "Battle map"), uc_sheet_scale(sheet));
  uc_text_printf(out, "<p dir=\"auto\">%s %s</p>\n<div class=\"diagrams\">",
                 uc_say(sheet, "Print at 100%, so that a square is one inch wide."),
                 uc_say(sheet, "Cut along the dashed lines, and join the pages at their corner marks."));
  for (int i = 0; i < map->pieces.count; i++) {
    const UcBattlePiece *piece = &map->pieces.items[i];
    if (!piece->is_secret) uc_put_grid_diagram(sheet->arena, &piece->grid, piece->name, out);
  }
  uc_text_add(out, "</div></div>\n");
}

void uc_put_battle_map(const UcBattleMap *map, UcText *out) {
  put_assembly_page(map, out);
  uc_text_add(out, "<div class=\"tiles\">\n");
  for (int n = 0; n < map->pieces.count; n++) {
    const UcBattlePiece *piece = &map->pieces.items[n];
    const UcPageGrid *grid = &piece->grid;
    for (int i = 0; i < grid->columns * grid->rows; i++) {
      const char *name = uc_grid_page_name(piece->sheet->arena, grid, i % grid->columns, i / grid->columns);
      if (name) put_battle_page(piece, i % grid->columns, i / grid->columns, name, out);
    }
  }
  uc_text_add(out, "</div>\n");
}
