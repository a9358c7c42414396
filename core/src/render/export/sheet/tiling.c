#include "render/export/sheet/tiling.h"

#include <string.h>

enum { MOST_SHIFTS = 12 }; // tried each way

static void mark_used_pages(UcPageGrid *grid) {
  UcBox first = grid->first;
  memset(grid->used, 0, (size_t)grid->columns * (size_t)grid->rows);
  for (int i = 0; i < grid->ground.count && grid->count <= UC_MAX_SHEET_PAGES; i++) {
    UcBox box = uc_box_moved(grid->ground.items[i], (UcCell){-first.x, -first.y, 0});
    for (int row = box.y / first.h; row <= (box.y + box.h - 1) / first.h; row++) {
      for (int column = box.x / first.w; column <= (box.x + box.w - 1) / first.w; column++) {
        bool *used = &grid->used[row * grid->columns + column];
        grid->count += !*used;
        *used = true;
      }
    }
  }
}

/** How unevenly the grid's spare cells lie around the bounds. */
static int lopsidedness(const UcPageGrid *grid, UcBox bounds) {
  return uc_abs(2 * (bounds.x - grid->first.x) + bounds.w - grid->columns * grid->first.w) +
         uc_abs(2 * (bounds.y - grid->first.y) + bounds.h - grid->rows * grid->first.h);
}

UcPageGrid uc_page_grid(UcArena *arena, UcBoxes ground, int w, int h) {
  if (!ground.count) return (UcPageGrid){0};
  UcBox bounds = uc_boxes_bounds(ground.items, ground.count);
  UcPageGrid best = {.count = UC_MAX_SHEET_PAGES + 1};
  if (bounds.w / w > UC_MAX_SHEET_PAGES || bounds.h / h > UC_MAX_SHEET_PAGES) return best;
  int most = (bounds.w / w + 2) * (bounds.h / h + 2);
  bool *spare = UC_NEW(arena, bool, most);
  best.used = UC_NEW(arena, bool, most);
  for (int down = 0; down < h; down += h / MOST_SHIFTS + 1) {
    for (int across = 0; across < w; across += w / MOST_SHIFTS + 1) {
      UcPageGrid grid = {ground,
                         {bounds.x - across, bounds.y - down, bounds.z, w, h, 1},
                         (across + bounds.w + w - 1) / w,
                         (down + bounds.h + h - 1) / h,
                         spare};
      mark_used_pages(&grid);
      if (grid.count > best.count) continue;
      if (grid.count == best.count && lopsidedness(&grid, bounds) >= lopsidedness(&best, bounds)) continue;
      spare = best.used;
      best = grid;
    }
  }
  return best;
}

UcBox uc_grid_page(const UcPageGrid *grid, int column, int row) {
  return uc_box_moved(grid->first, (UcCell){column * grid->first.w, row * grid->first.h, 0});
}

const char *uc_grid_page_name(UcArena *arena, const UcPageGrid *grid, int column, int row) {
  bool inside = column >= 0 && column < grid->columns && row >= 0 && row < grid->rows;
  if (!inside || !grid->used[row * grid->columns + column]) return NULL;
  char letters[UC_KEY_LETTERS_SIZE];
  return uc_format(arena, "%s%d", uc_key_letters(column, letters), row + 1);
}

void uc_put_grid_diagram(UcArena *arena, const UcPageGrid *grid, const char *caption, UcText *out) {
  UcBox first = grid->first;
  uc_text_printf(out, "<figure class=\"diagram\" style=\"--pages:%d\">", grid->columns);
  if (caption) uc_text_printf(out, "<figcaption>%s</figcaption>", caption);
  uc_text_printf(out, "<svg viewBox=\"%d %d %d %d\" font-size=\"%d\" text-anchor=\"middle\"><path fill=\"#ddd\" d=\"",
                 first.x - 1, first.y - 1, grid->columns * first.w + 2, grid->rows * first.h + 2,
                 uc_min(first.w, first.h) * 3 / 7);
  for (int i = 0; i < grid->ground.count; i++) {
    UcBox box = grid->ground.items[i];
    uc_text_printf(out, "M%d %dh%dv%dh-%dZ", box.x, box.y, box.w, box.h, box.w);
  }
  uc_text_add(out, "\"/>\n");
  for (int i = 0; i < grid->columns * grid->rows; i++) {
    const char *name = uc_grid_page_name(arena, grid, i % grid->columns, i / grid->columns);
    UcBox page = uc_grid_page(grid, i % grid->columns, i / grid->columns);
    if (!name) continue;
    uc_text_printf(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/><text x=\"%d\" y=\"%d\">%s</text>\n",
                   page.x, page.y, page.w, page.h, page.x + page.w / 2, page.y + page.h * 2 / 3, name);
  }
  uc_text_add(out, "</svg></figure>\n");
}
