// The rock around the rooms: tufts of parallel strokes that butt against each other, as a pen hatches it.
#include "render/draw/map.h"

#include <math.h>

enum { STROKES = 5, FEW_ROOMS = 500, MOST_HATCHED_CELLS = 1 << 18 };

/** Tufts to a cell's side. Small cells get larger tufts, so that the strokes stay apart. */
static double density(const UcSurface *surface) {
  double zoom = uc_zoom(surface);
  return zoom < 5.5 ? 0.6 : zoom < 8 ? 0.75 : zoom < 12 ? 0.95 : zoom < 20 ? 1.25 : zoom < 30 ? 1.6 : 1.9;
}

static UcPoint tuft_centre(int column, int row, double pitch) {
  // Odd rows are shifted, which hides the lattice.
  return uc_shaken((UcPoint){(column + (row & 1) / 2.0) * pitch, row * pitch}, column, row, 0.24 * pitch);
}

static bool is_in_rock(const UcFloorPlan *plan, UcPoint at, double reach) {
  UcCell low = uc_cell_under(uc_offset(at, -reach, -reach), 0), high = uc_cell_under(uc_offset(at, reach, reach), 0);
  bool near = false, buried = true;
  UcCell under = uc_cell_under(at, 0);
  if (uc_spot_is(plan, under.x, under.y) & UC_IS_APPROACH) return false;
  for (int y = low.y; y <= high.y; y++) {
    for (int x = low.x; x <= high.x; x++) {
      double across = uc_greater(0, fabs(at.x - x - 0.5) - 0.5), down = uc_greater(0, fabs(at.y - y - 0.5) - 0.5);
      double squared = across * across + down * down;
      int is = uc_spot_is(plan, x, y);
      if (is & UC_IS_CLIFF) near = near || squared < 0.02;
      if (is & UC_IS_INDOORS && !(is & UC_IS_LAND)) near = near || squared < reach * reach;
      buried = buried && is & (UC_IS_INDOORS | UC_IS_LAND);
    }
  }
  return near && !buried;
}

/** Strokes are cut where another tuft's centre becomes the nearer one. */
static void hatch_tuft(UcSurface *surface, int column, int row, double pitch) {
  UcPoint centre = tuft_centre(column, row, pitch), others[9];
  for (int i = 0; i < 9; i++) {
    others[i] = uc_offset(tuft_centre(column + i % 3 - 1, row + i / 3 - 1, pitch), -centre.x, -centre.y);
  }
  // Three slants, assigned so that no two neighbours share one.
  static const UcPoint slants[] = {{1, 0.25}, {0.28, 1}, {-0.73, 0.73}};
  UcPoint slant = slants[((column % 3) + 3 + 2 * (row & 1)) % 3];
  UcPoint way = uc_heading((UcPoint){0}, uc_shaken(slant, row, column, 0.36));
  for (int i = 0; i < STROKES; i++) {
    double aside = (i - (STROKES - 1) / 2.0) * 0.27 * pitch, from = -pitch, to = pitch;
    UcPoint middle = {-way.y * aside, way.x * aside};
    for (int j = 0; j < 9; j++) {
      UcPoint other = others[j];
      double room = (other.x * other.x + other.y * other.y) * 0.47 - middle.x * other.x - middle.y * other.y;
      double rate = way.x * other.x + way.y * other.y;
      if (rate > 0) to = uc_lesser(to, room / rate);
      if (rate < 0) from = uc_greater(from, room / rate);
    }
    if (to - from < 0.25 * pitch) continue;
    uc_segment(surface, uc_offset(centre, middle.x + way.x * from, middle.y + way.y * from),
               uc_offset(centre, middle.x + way.x * to, middle.y + way.y * to));
  }
}

static void paint_tufts(const UcFloorPlan *plan, bool hatched) {
  UcSurface *surface = plan->surface;
  UcBox box = plan->box;
  double per_cell = density(surface), pitch = 1 / per_cell;
  for (int row = (int)(box.y * per_cell); row < (box.y + box.h) * per_cell; row++) {
    for (int column = (int)(box.x * per_cell); column < (box.x + box.w) * per_cell; column++) {
      UcPoint centre = tuft_centre(column, row, pitch);
      if (!uc_sees(surface, centre, 1.2 * pitch) ||
          !is_in_rock(plan, centre, 0.3 + 0.55 * pitch + 0.35 * uc_noise(column, row, 1)))
        continue;
      if (hatched) {
        hatch_tuft(surface, column, row, pitch);
      } else {
        uc_circle(surface, centre, 0.72 * pitch);
      }
    }
  }
}

static void shade_cell(const UcFloorPlan *plan, int x, int y, int is) {
  bool at_wall = is & (UC_WALL_NORTH | UC_WALL_WEST) && !(is & UC_IS_LAND);
  UcArea side = {x, y, x + !!(is & UC_WALL_NORTH), y + !!(is & UC_WALL_WEST)};
  if (is & UC_IS_CLIFF) uc_bar(plan->surface, (UcArea){x, y, x + 1, y + 1}, 0.6);
  if (at_wall) uc_bar(plan->surface, side, 1.5);
}

void uc_paint_rock(const UcFloorPlan *plan) {
  UcSurface *surface = plan->surface;
  // A small dungeon keeps its hatching, and the tone under it, even when it is drawn as small as on a phone.
  bool is_small = plan->scene->dungeon->rooms.count < FEW_ROOMS;
  double least_zoom = is_small ? 4 : UC_ZOOM_FOR_TEXTURE;
  if (uc_zoom(surface) < least_zoom || uc_box_volume(plan->box) > MOST_HATCHED_CELLS) {
    uc_fill(surface, uc_shade(plan->theme, UC_PAPER, UC_INK, 20));
    uc_each_spot(plan, UC_WALL_NORTH | UC_WALL_WEST | UC_IS_CLIFF, shade_cell);
    return;
  }
  uc_fill(surface, uc_shade(plan->theme, UC_PAPER, UC_INK, 6));
  if (!plan->theme->for_print && (uc_zoom(surface) >= UC_ZOOM_FOR_FINE_WORK || is_small)) paint_tufts(plan, false);
  uc_stroke(surface, uc_shade(plan->theme, UC_PAPER, UC_INK, uc_is_dark(plan->theme) ? 48 : 74),
            uc_at_least(surface, 0.04, 0.75));
  paint_tufts(plan, true);
}
