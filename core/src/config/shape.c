#include "config/shape.h"

#include "base/allowance.h"
#include "base/limits.h"
#include "base/text.h"
#include <string.h>

enum { CELL_EMPTY, CELL_FLOOR, CELL_OUTSIDE, CELL_JOINED, CELL_BOXED };

/** The drawing with one empty cell all around each level. */
typedef struct Grid {
  UcCell size;
  unsigned char *cells;
} Grid;

static unsigned char *cell_at(const Grid *grid, UcCell cell) {
  return &grid->cells[(cell.z * (grid->size.y + 2) + cell.y + 1) * (grid->size.x + 2) + cell.x + 1];
}

static bool cell_is(const Grid *grid, UcCell cell, int state) {
  UcBox padded = uc_box_grown(uc_box_at((UcCell){0}, grid->size), 1);
  return uc_box_contains(padded, cell) && *cell_at(grid, cell) == state;
}

static void check_template_size(UcContext *context, const UcJson *at, UcCell size) {
  if (size.x > UC_MAX_TEMPLATE_SIDE || size.y > UC_MAX_TEMPLATE_SIDE || size.z > UC_MAX_TEMPLATE_LEVELS) {
    uc_fail(context, UC_LIMIT, at, "This template is past the limit of %d by %d cells and %d levels.",
            UC_MAX_TEMPLATE_SIDE, UC_MAX_TEMPLATE_SIDE, UC_MAX_TEMPLATE_LEVELS);
  }
}

bool uc_read_size_shape(UcContext *context, const UcJson *size, UcTemplate *room, UcShape *shape) {
  int sides[3] = {1, 1, 1};
  for (int i = 0; size->type == UC_JSON_ARRAY && i < size->count && i < 3; i++) {
    if (uc_is(&size->items[i], UC_JSON_NUMBER) && size->items[i].number > UC_MAX_TEMPLATE_SIDE) {
      check_template_size(context, size, (UcCell){UC_NO_MAX, 1, 1});
    }
  }
  if (!uc_read_ints(context, size, 2, 3, 1, UC_MAX_TEMPLATE_SIDE, sides)) {
    return false;
  }
  room->size = (UcCell){sides[0], sides[1], sides[2]};
  check_template_size(context, size, room->size);
  room->cell_count = sides[0] * sides[1] * sides[2];
  UC_PUSH(&context->keep, room->boxes, uc_box_at((UcCell){0}, room->size));
  for (int z = 0; z < room->size.z; z++) {
    for (UcSide side = UC_NORTH; side < UC_UP; side++) {
      UcCell first = {side == UC_EAST ? sides[0] - 1 : 0, side == UC_SOUTH ? sides[1] - 1 : 0, z};
      UC_PUSH(&context->scratch, shape->walls, (UcDoorRun){.first = first, .side = side, .count = sides[side % 2]});
    }
  }
  return true;
}

static int character_count(const char *row) {
  int count = 0;
  for (; *row; row += uc_utf8_size(row)) {
    count++;
  }
  return count;
}

static bool is_layered(const UcJson *drawing) {
  return drawing->count && drawing->items[0].type == UC_JSON_ARRAY;
}

static const UcJson *rows_of_level(const UcJson *drawing, int z) {
  return is_layered(drawing) ? &drawing->items[z] : drawing;
}

static bool measure_drawing(UcContext *context, const UcJson *drawing, UcCell *size) {
  bool valid = uc_read_array(context, drawing) || drawing->type == UC_JSON_ARRAY;
  *size = (UcCell){0, 0, valid && is_layered(drawing) ? drawing->count : valid};
  for (int z = 0; z < size->z; z++) {
    const UcJson *rows = rows_of_level(drawing, z);
    int row_count = uc_read_array(context, rows);
    valid &= rows->type == UC_JSON_ARRAY;
    size->y = uc_max(size->y, row_count);
    for (int y = 0; y < row_count; y++) {
      const char *row = uc_read_string(context, &rows->items[y], NULL);
      valid &= row != NULL;
      size->x = uc_max(size->x, row ? character_count(row) : 0);
    }
  }
  return valid;
}

static void check_legend(UcContext *context, const UcJson *legend) {
  for (int i = 0, count = uc_read_object(context, legend, NULL) ? legend->count : 0; i < count; i++) {
    const UcJson *entry = &legend->items[i];
    uc_read_name(context, entry, NULL);
    if (character_count(entry->key) != 1 || strchr(". ", *entry->key)) {
      uc_fault(context, entry, "A legend's key must be one character other than '.' and space, not \"%s\".",
               entry->key);
    }
  }
}

/** Marks the drawn cells, collects the markers, and gives the box around the cells. */
static UcBox paint_shape(UcContext *context, const UcJson *source, const Grid *grid, UcTemplate *room) {
  const UcJson *legend = uc_field(source, "legend");
  UcBox bounds = {0};
  for (int z = 0; z < grid->size.z; z++) {
    const UcJson *rows = rows_of_level(uc_field(source, "shape"), z);
    for (int y = 0; y < rows->count; y++) {
      UcCell cell = {0, y, z};
      for (const char *c = rows->items[y].string; *c; c += uc_utf8_size(c), cell.x++) {
        if (*c == '.' || *c == ' ') {
          continue;
        }
        *cell_at(grid, cell) = CELL_FLOOR;
        room->cell_count++;
        bounds = uc_box_union(bounds, uc_box_at(cell, (UcCell){1, 1, 1}));
        char character[5] = {0};
        const UcJson *marker = uc_field(legend, memcpy(character, c, (size_t)uc_utf8_size(c)));
        if (uc_is(marker, UC_JSON_STRING)) {
          UC_PUSH(&context->keep, room->markers, (UcMarker){.name = marker->string, .at = cell});
        }
      }
    }
  }
  return bounds;
}

static void flood_cells(UcArena *arena, const Grid *grid, UcCell start, int from, int to, int sides) {
  UcArenaMark mark = uc_arena_mark(arena);
  UcCells open = {0};
  *cell_at(grid, start) = (unsigned char)to;
  UC_PUSH(arena, open, start);
  while (open.count) {
    UcCell cell = open.items[--open.count];
    for (int side = 0; side < sides; side++) {
      UcCell next = uc_cell_step(cell, (UcSide)side, 1);
      if (cell_is(grid, next, from)) {
        *cell_at(grid, next) = (unsigned char)to;
        UC_PUSH(arena, open, next);
      }
    }
  }
  uc_arena_rewind(arena, mark);
}

/** Moves `cell` on, in reading order, to the first cell in a state. */
static bool find_cell(const Grid *grid, int state, UcCell *cell) {
  for (; cell->z < grid->size.z; cell->z++, cell->y = 0) {
    for (; cell->y < grid->size.y; cell->y++, cell->x = 0) {
      for (; cell->x < grid->size.x; cell->x++) {
        if (*cell_at(grid, *cell) == state) {
          return true;
        }
      }
    }
  }
  return false;
}

/** Whether every cell of a box is in a state; with `to`, they are changed to that instead. */
static bool sweep(const Grid *grid, UcBox box, int state, int to) {
  for (int i = 0, count = (int)uc_box_volume(box); i < count; i++) {
    UcCell cell = {box.x + i % box.w, box.y + i / box.w % box.h, box.z + i / box.w / box.h};
    if (!cell_is(grid, cell, state)) {
      return false;
    }
    *cell_at(grid, cell) = (unsigned char)to;
  }
  return true;
}

static void cut_into_boxes(UcArena *arena, const Grid *grid, UcCell corner, UcBoxes *boxes) {
  for (UcCell cell = {0}; boxes->count <= UC_MAX_TEMPLATE_PARTS && find_cell(grid, CELL_JOINED, &cell);) {
    UcBox box = uc_box_at(cell, (UcCell){1, 1, 1});
    while (cell_is(grid, uc_cell_step(cell, UC_EAST, box.w), CELL_JOINED)) {
      box.w++;
    }
    while (sweep(grid, (UcBox){box.x, box.y + box.h, box.z, box.w, 1, 1}, CELL_JOINED, CELL_JOINED)) {
      box.h++;
    }
    while (sweep(grid, (UcBox){box.x, box.y, box.z + box.levels, box.w, box.h, 1}, CELL_JOINED, CELL_JOINED)) {
      box.levels++;
    }
    sweep(grid, box, CELL_JOINED, CELL_BOXED);
    UC_PUSH(arena, *boxes, uc_box_at(uc_cell_sub(cell, corner), uc_box_size(box)));
  }
}

static bool is_outer_wall(const Grid *grid, UcCell cell, UcSide side) {
  return cell_is(grid, cell, CELL_BOXED) && cell_is(grid, uc_cell_step(cell, side, 1), CELL_OUTSIDE);
}

/** Walls around pillars and courtyards are not outer ones. */
static void find_outer_walls(UcArena *arena, const Grid *grid, UcShape *shape) {
  for (int z = 0; z < grid->size.z; z++) {
    flood_cells(arena, grid, (UcCell){-1, -1, z}, CELL_EMPTY, CELL_OUTSIDE, UC_WALL_SIDES);
  }
  for (UcCell cell = {0}; find_cell(grid, CELL_BOXED, &cell); cell.x++) {
    for (UcSide side = UC_NORTH; side < UC_UP; side++) {
      if (!is_outer_wall(grid, cell, side) || is_outer_wall(grid, uc_cell_along(cell, side, -1), side)) {
        continue;
      }
      UcDoorRun wall = {.first = uc_cell_sub(cell, shape->corner), .side = side, .count = 1};
      while (is_outer_wall(grid, uc_cell_along(cell, side, wall.count), side)) {
        wall.count++;
      }
      UC_PUSH(arena, shape->walls, wall);
    }
  }
}

bool uc_read_drawn_shape(UcContext *context, const UcJson *source, UcTemplate *room, UcShape *shape, int *cells_left) {
  const UcJson *drawing = uc_field(source, "shape");
  Grid grid;
  check_legend(context, uc_field(source, "legend"));
  if (!measure_drawing(context, drawing, &grid.size)) {
    return false;
  }
  check_template_size(context, drawing, grid.size);
  *cells_left -= grid.size.x * grid.size.y * grid.size.z;
  if (*cells_left < 0) {
    uc_fail(context, UC_LIMIT, drawing, "The drawn shapes are past the limit of %d cells in all.",
            UC_MAX_TEMPLATE_CELLS);
  }
  uc_charge(context, 300 * (int64_t)(grid.size.x + 2) * (grid.size.y + 2) * grid.size.z);
  grid.cells = UC_NEW(&context->scratch, unsigned char, (grid.size.x + 2) * (grid.size.y + 2) * grid.size.z);
  UcBox bounds = paint_shape(context, source, &grid, room);
  UcCell cell = {0};
  if (!find_cell(&grid, CELL_FLOOR, &cell)) {
    uc_fault(context, drawing, "This shape has no cells. Draw them with '#'.");
    return false;
  }
  flood_cells(&context->scratch, &grid, cell, CELL_FLOOR, CELL_JOINED, UC_SIDES);
  if (find_cell(&grid, CELL_FLOOR, &cell)) {
    uc_fault(context, &rows_of_level(drawing, cell.z)->items[cell.y],
             "A shape's cells must hang together, but the cell at [%d, %d, %d] is cut off from the first.", cell.x,
             cell.y, cell.z);
    return false;
  }
  shape->corner = uc_box_origin(bounds);
  room->size = uc_box_size(bounds);
  for (int i = 0; i < room->markers.count; i++) {
    room->markers.items[i].at = uc_cell_sub(room->markers.items[i].at, shape->corner);
  }
  cut_into_boxes(&context->keep, &grid, shape->corner, &room->boxes);
  if (uc_max(room->boxes.count, room->markers.count) > UC_MAX_TEMPLATE_PARTS) {
    uc_fail(context, UC_LIMIT, drawing, "This shape is past the limit of %d markers, or of as many boxes to cover it.",
            UC_MAX_TEMPLATE_PARTS);
  }
  find_outer_walls(&context->scratch, &grid, shape);
  return true;
}
