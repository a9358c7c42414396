// Cutting a level into pages.
#ifndef UC_RENDER_EXPORT_SHEET_TILING_H
#define UC_RENDER_EXPORT_SHEET_TILING_H

#include "render/export/sheet/sheet.h"

typedef struct UcPageGrid {
  UcBoxes ground;
  UcBox first; // the cells of the north-west page
  int columns, rows;
  bool *used; // row by row: whether the page has any ground
  int count;  // of those; past UC_MAX_SHEET_PAGES, nothing else holds
} UcPageGrid;

/** The grid of pages of `w` by `h` cells that covers the ground with the fewest. */
UcPageGrid uc_page_grid(UcArena *arena, UcBoxes ground, int w, int h);
UcBox uc_grid_page(const UcPageGrid *grid, int column, int row);
/** Such as "B3". NULL for a page that is not printed. */
const char *uc_grid_page_name(UcArena *arena, const UcPageGrid *grid, int column, int row);
/** Appends a small figure of how the pages lie. The caption may be NULL. */
void uc_put_grid_diagram(UcArena *arena, const UcPageGrid *grid, const char *caption, UcText *out);

#endif
