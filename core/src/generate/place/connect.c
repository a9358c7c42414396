// Straight links: two doors that face each other, directly or across a corridor.
#include "generate/place/search.h"

void uc_set_door(UcSearch *search, int link, int room, const UcDoorRun *run, int position) {
  UcLink *made = &search->skeleton->links.items[link];
  int end = made->b == room;
  made->doors[end] = uc_run_door(run, position, (UcCell){0});
  search->around[2 * link + end] = run->around + (run->side < UC_SOUTH ? position : -position);
}

typedef struct Match {
  const UcDoorRun *port;
  UcDoorRun run;
  int length, position, shift; // the door is at `position` of the port and `position - shift` of the run
} Match;

/** A position in the range whose corridor is free, near its middle; or -1. */
static int free_position(UcSearch *search, const UcDoorRun *port, UcRange range, int length) {
  int count = range.max - range.min + 1, first_draw = uc_random_below(&search->random, count);
  int wish = range.min + (first_draw + uc_random_below(&search->random, count) + 1) / 2;
  if (!length) {
    return wish;
  }
  bool along_y = port->side == UC_EAST || port->side == UC_WEST;
  UcCell first = uc_cell_along(port->first, port->side, range.min);
  uc_gather(search, uc_door_strip(first, port->side, count - 1 + port->width, 1, length), &search->nearby);
  search->spans.count = 0;
  for (int i = 0; i < search->nearby.count; i++) {
    UcBox box = search->nearby.items[i].box;
    int low = along_y ? box.y - port->first.y : box.x - port->first.x;
    UC_PUSH(search->arena, search->spans, (UcRange){low - port->width + 1, low + (along_y ? box.h : box.w) - 1});
  }
  int position = uc_skip_spans(search, wish, 1);
  position = position > range.max ? uc_skip_spans(search, wish, -1) : position;
  return position < range.min ? -1 : position;
}

static void consider(UcSearch *search, const UcDoorRun *port, UcDoorRun run, Match *best) {
  UcCell apart = uc_cell_sub(run.first, port->first), step = uc_side_steps[port->side];
  int length = apart.x * step.x + apart.y * step.y + apart.z * step.z - 1;
  int least = port->side < UC_UP ? search->layout->corridor.min : 0;
  int shift = step.x ? apart.y : apart.x;
  if (run.kind != port->kind || length < least || length >= best->length ||
      !uc_cell_equal(uc_cell_along(uc_cell_step(port->first, port->side, length + 1), port->side, shift), run.first)) {
    return;
  }
  UcRange range = {uc_max(0, shift), uc_min(port->count, shift + run.count) - 1};
  int position = range.min <= range.max ? free_position(search, port, range, length) : -1;
  if (position >= 0) {
    *best = (Match){port, run, length, position, shift};
  }
}

bool uc_connect(UcSearch *search, int room, const UcTie *tie) {
  const UcRoomProgress *state = &search->rooms[room];
  Match best = {.length = search->layout->corridor.max + 1};
  for (int i = tie->first; i < tie->end; i++) {
    const UcDoorRun *port = &search->ports.items[i].run;
    UcSide side = uc_opposite(port->side);
    for (int j = state->variant->first_run[side]; j < state->variant->first_run[side + 1]; j++) {
      UcDoorRun run = state->variant->runs.items[j];
      run.first = uc_cell_add(run.first, uc_box_origin(state->box));
      consider(search, port, run, &best);
      uc_count_steps(search, 1);
    }
  }
  if (!best.port) {
    return search->layout->bends && search->layout->corridor.max && uc_route(search, room, tie);
  }
  uc_set_door(search, tie->link, tie->room, best.port, best.position);
  uc_set_door(search, tie->link, room, &best.run, best.position - best.shift);
  UcCell at = uc_cell_along(best.port->first, best.port->side, best.position);
  UcBox corridor = uc_door_strip(at, best.port->side, best.port->width, 1, best.length);
  uc_put_link(search, tie->link, &corridor, best.length > 0);
  return true;
}
