#include "model/template.h"

#include "base/allowance.h"
#include "base/text.h"
#include <stdlib.h>

// Past these a template does without what only speeds up the search.
enum { MOST_BOXES_STUDIED = 64, LARGEST_TRACED = 256 };

bool uc_may_turn(const UcTemplate *room_template, int turn) {
  return turn >= 0 && turn < UC_TURNS && (room_template->rotate || turn % UC_MIRRORED == 0) &&
         (room_template->mirror || turn < UC_MIRRORED);
}

bool uc_turn_allowed(const UcTemplate *room_template, int turn) {
  return room_template->making ? turn >= 0 && turn < room_template->turn_count : uc_may_turn(room_template, turn);
}

UcBox uc_turn_box(UcCell size, int turn, UcBox box) {
  if (turn >= UC_MIRRORED) {
    box.x = size.x - box.x - box.w;
  }
  for (int i = 0; i < turn % UC_MIRRORED; i++) {
    box = (UcBox){size.y - box.y - box.h, box.x, box.z, box.h, box.w, box.levels};
    size = (UcCell){size.y, size.x, size.z};
  }
  return box;
}

UcCell uc_turn_cell(const UcTemplate *room_template, int turn, UcCell cell) {
  return uc_box_origin(uc_turn_box(room_template->size, turn, uc_box_at(cell, (UcCell){1, 1, 1})));
}

UcSide uc_turn_side(int turn, UcSide side) {
  if (side >= UC_UP) {
    return side;
  }
  int mirrored = turn >= UC_MIRRORED ? UC_WALL_SIDES - (int)side : (int)side;
  return (UcSide)((mirrored + turn) % UC_WALL_SIDES);
}

static int compare_cells(UcCell a, UcCell b) {
  if (a.z != b.z) {
    return a.z - b.z;
  }
  return a.y != b.y ? a.y - b.y : a.x - b.x;
}

static int compare_runs(const void *left, const void *right) {
  const UcDoorRun *a = left, *b = right;
  int order = a->side != b->side ? (int)a->side - (int)b->side : compare_cells(a->first, b->first);
  order = order ? order : a->socket - b->socket;
  return order ? order : a->width - b->width;
}

static bool is_inside(const UcVariant *variant, UcCell cell) {
  return uc_boxes_contain(variant->boxes.items, variant->boxes.count, cell);
}

/** Walks the outline of a flat variant clockwise, one cell's wall at a time, and tells each run where it was met. */
static void trace_outline(UcContext *context, UcVariant *variant) {
  UcCell start = variant->size;
  for (int i = 0; i < variant->boxes.count; i++) {
    start = variant->boxes.items[i].y ? start : uc_box_origin(variant->boxes.items[i]);
  }
  UcCell cell = start;
  UcSide side = UC_NORTH;
  for (int walked = 0; !walked || side != UC_NORTH || !uc_cell_equal(cell, start); walked++) {
    for (int i = variant->first_run[side]; i < variant->first_run[side + 1]; i++) {
      UcDoorRun *run = &variant->runs.items[i];
      run->around = uc_cell_equal(run->first, cell) ? walked : run->around;
    }
    uc_charge(context, 20 + 6 * variant->boxes.count + variant->runs.count);
    UcSide onward = (side + 1) % UC_WALL_SIDES;
    UcCell ahead = uc_cell_step(cell, onward, 1);
    if (!is_inside(variant, ahead)) {
      side = onward;
    } else if (is_inside(variant, uc_cell_step(ahead, side, 1))) {
      cell = uc_cell_step(ahead, side, 1);
      side = uc_opposite(onward);
    } else {
      cell = ahead;
    }
  }
}

static UcVariant make_variant(UcArena *arena, const UcTemplate *room_template, int turn, const UcDoorRuns *runs) {
  UcCell size = room_template->size;
  UcVariant variant = {.size = turn % 2 ? (UcCell){size.y, size.x, size.z} : size, .turn = turn};
  UC_RESERVE(arena, variant.boxes, room_template->boxes.count);
  for (int i = 0; i < room_template->boxes.count; i++) {
    UC_PUSH(arena, variant.boxes, uc_turn_box(size, turn, room_template->boxes.items[i]));
  }
  variant.runs = (UcDoorRuns){UC_NEW_RAW(arena, UcDoorRun, runs->count), runs->count, runs->count};
  for (int i = 0; i < runs->count; i++) {
    UcDoorRun run = runs->items[i];
    run.first =
        uc_box_origin(uc_turn_box(size, turn, uc_door_strip(run.first, run.side, run.count + run.width - 1, 0, 0)));
    run.side = uc_turn_side(turn, run.side);
    variant.runs.items[i] = run;
    for (int side = (int)run.side + 1; side <= UC_SIDES; side++) {
      variant.first_run[side]++;
    }
  }
  qsort(variant.runs.items, (size_t)runs->count, sizeof(UcDoorRun), compare_runs);
  if (size.z == 1 && variant.boxes.count <= MOST_BOXES_STUDIED && size.x + size.y <= LARGEST_TRACED) {
    trace_outline(arena->context, &variant);
  }
  return variant;
}

static bool same_variant(const UcTemplate *room_template, int turn, int other) {
  const UcVariant *a = &room_template->variants[turn], *b = &room_template->variants[other];
  if (!uc_cell_equal(a->size, b->size) || a->boxes.count > MOST_BOXES_STUDIED) {
    return false;
  }
  for (int i = 0; i < a->runs.count; i++) {
    const UcDoorRun *p = &a->runs.items[i], *q = &b->runs.items[i];
    if (p->side != q->side || !uc_cell_equal(p->first, q->first) || p->count != q->count || p->kind != q->kind ||
        p->barred != q->barred) {
      return false;
    }
  }
  // Two cuts of a shape into boxes cover the same cells if they share as many as the shape has.
  return uc_shared_cells(a->boxes, b->boxes) == room_template->cell_count;
}

void uc_template_make_variants(UcArena *arena, UcTemplate *room_template, const UcDoorRuns *runs) {
  room_template->variants = UC_NEW(arena, UcVariant, UC_TURNS);
  room_template->variant_count = UC_TURNS;
  for (int turn = 0; turn < UC_TURNS; turn++) {
    if (!uc_turn_allowed(room_template, turn)) {
      continue;
    }
    room_template->variants[turn] = make_variant(arena, room_template, turn, runs);
    int64_t boxes = uc_min(room_template->boxes.count, MOST_BOXES_STUDIED);
    uc_charge(arena->context, 400 * (int64_t)runs->count + 10 * boxes * boxes * room_template->turn_count);
    int twin = 0;
    while (twin < room_template->turn_count && !same_variant(room_template, turn, room_template->turns[twin])) {
      twin++;
    }
    if (twin == room_template->turn_count) {
      room_template->turns[room_template->turn_count++] = (uint8_t)turn;
    }
    room_template->twins[turn] = room_template->turns[twin];
  }
}

int uc_random_twin(const UcTemplate *room_template, int turn, UcRandom *random) {
  int twins[UC_TURNS] = {turn}, count = 1;
  for (int other = 0; other < UC_TURNS; other++) {
    if (other != turn && uc_turn_allowed(room_template, other) &&
        room_template->twins[other] == room_template->twins[turn]) {
      twins[count++] = other;
    }
  }
  return twins[uc_random_below(random, count)];
}
