#include "generate/place/result.h"

#include "base/limits.h"
#include "base/text.h"
#include <string.h>

void uc_keep_if_best(UcSearch *search, UcBest *best, int margin) {
  const UcSkeleton *skeleton = search->skeleton;
  if (search->placed_count <= best->count + margin) {
    return;
  }
  if (!best->rooms) {
    best->rooms = UC_NEW_RAW(search->arena, UcPlacedRoom, skeleton->rooms.count);
    best->links = UC_NEW_RAW(search->arena, UcLink, skeleton->links.count);
  }
  best->count = search->placed_count;
  best->boxes.count = 0;
  memcpy(best->rooms, skeleton->rooms.items, (size_t)skeleton->rooms.count * sizeof *best->rooms);
  for (int i = 0; i < skeleton->links.count; i++) {
    best->links[i] = skeleton->links.items[i];
    for (int j = 0; j < best->links[i].corridor.count; j++) {
      UC_PUSH(search->arena, best->boxes, best->links[i].corridor.items[j]);
    }
  }
  uc_count_steps(search, skeleton->rooms.count);
}

void uc_restore_best(UcSkeleton *skeleton, const UcBest *best) {
  memcpy(skeleton->rooms.items, best->rooms, (size_t)skeleton->rooms.count * sizeof *best->rooms);
  for (int i = 0, box = 0; i < skeleton->links.count; i++) {
    skeleton->links.items[i] = best->links[i];
    for (int j = 0; j < best->links[i].corridor.count; j++) {
      skeleton->links.items[i].corridor.items[j] = best->boxes.items[box++];
    }
  }
}

static void renumber_socket(UcDoor *door, const UcDoorRun *before, const UcDoorRun *after) {
  int run = 0;
  while (before[run].socket != door->socket) {
    run++;
  }
  door->socket = after[run].socket;
}

/** In a formal layout, a room is entered from the lower side of its template if its cells and doors allow. */
static int turn_for_markers(UcSearch *search, int room, const UcTemplate *source, int turn) {
  const UcSkeleton *skeleton = search->skeleton;
  if (!search->plan->bearings) return uc_random_twin(source, turn, &search->random);
  UcBearing bearing = search->plan->bearings[room];
  const UcLink *link = bearing.way_in < 0 ? NULL : &skeleton->links.items[bearing.way_in];
  const UcDoor *door = link ? &link->doors[link->b == room] : &skeleton->entrance;
  int facing = uc_opposite(door->side);
  bool may = !source->making && facing < UC_UP && uc_may_turn(source, facing);
  return may && source->twins[facing] == source->twins[turn] ? facing : turn;
}

static void turn_any_way(UcSearch *search, int room) {
  UcPlacedRoom *placed = &search->skeleton->rooms.items[room];
  const UcTemplate *source = &search->plan->recipe->templates[placed->template_index];
  placed->turn = turn_for_markers(search, room, source, placed->turn);
  // Turns of a symmetric template that look alike list the same door runs in the same order. Only the sockets differ.
  const UcDoorRun *before = search->rooms[room].variant->runs.items, *after = source->variants[placed->turn].runs.items;
  UC_FOR_LINKS(search->plan, room, at) {
    UcLink *link = &search->skeleton->links.items[search->plan->adjacency.links[at]];
    UcDoor *door = &link->doors[link->b == room];
    renumber_socket(door, before, after);
  }
  if (room == search->plan->start && search->skeleton->entrance.width)
    renumber_socket(&search->skeleton->entrance, before, after);
}

/** Lays a link again if it bends or its doors touch others, as the rooms around it are now known. */
static void straighten_link(UcSearch *search, int index) {
  UcLink *link = &search->skeleton->links.items[index], before = *link;
  bool bends = link->corridor.count > 1 || link->doors[0].side != uc_opposite(link->doors[1].side);
  if (!bends && !uc_doors_touch(search, index)) return;
  UcBox legs[UC_MAX_BENDS + 1];
  for (int i = 0; i < before.corridor.count; i++) legs[i] = before.corridor.items[i];
  uc_lift_link(search, index);
  const UcRoomProgress *from = &search->rooms[link->a];
  search->ports.count = 0;
  for (int i = 0; i < from->variant->runs.count; i++) {
    UcOpening wall = {from->variant->runs.items[i], .middle = from->variant->runs.items[i].count - 1};
    wall.run.first = uc_cell_add(wall.run.first, uc_box_origin(from->box));
    if (uc_run_suits(&wall.run, link, 0)) UC_PUSH(search->arena, search->ports, wall);
  }
  if (uc_connect_straight(search, link->b, &(UcTie){index, link->a, 0, search->ports.count})) return;
  memcpy(link->doors, before.doors, sizeof before.doors);
  uc_put_link(search, index, legs, before.corridor.count);
}

/** Where a layout that was not searched for in its place goes: to 0, 0 or the middle of the frame, with its start on
 * level 0. */
static UcCell final_shift(UcSearch *search) {
  const UcPlan *plan = search->plan;
  if (plan->pin_count || plan->in_frame) return (UcCell){0};
  UcBox extent = uc_extent(search), frame = search->layout->frame;
  UcRange levels = plan->rooms[plan->start].levels;
  int rise = levels.min == levels.max ? 0 : -search->skeleton->rooms.items[plan->start].origin.z;
  if (!frame.w) return (UcCell){-extent.x, -extent.y, rise};
  return (UcCell){frame.x + (frame.w - extent.w) / 2 - extent.x, frame.y + (frame.h - extent.h) / 2 - extent.y,
                  uc_clamp(rise, frame.z - extent.z, frame.z + frame.levels - extent.z - extent.levels)};
}

void uc_tidy_layout(UcSearch *search) {
  UcSkeleton *skeleton = search->skeleton;
  const UcPlan *plan = search->plan;
  for (int i = 0; i < skeleton->links.count; i++) straighten_link(search, i);
  UcCell shift = final_shift(search);
  skeleton->entrance.at = uc_cell_add(skeleton->entrance.at, shift);
  for (int room = 0; room < plan->room_count; room++) {
    if (!plan->rooms[room].pinned && !skeleton->rooms.items[room].hold) {
      turn_any_way(search, room);
    }
    skeleton->rooms.items[room].origin = uc_cell_add(skeleton->rooms.items[room].origin, shift);
  }
  for (int i = 0; i < skeleton->links.count; i++) {
    UcLink *link = &skeleton->links.items[i];
    link->doors[0].at = uc_cell_add(link->doors[0].at, shift);
    link->doors[1].at = uc_cell_add(link->doors[1].at, shift);
    for (int j = 0; j < link->corridor.count; j++) {
      link->corridor.items[j] = uc_box_moved(link->corridor.items[j], shift);
    }
  }
}

void uc_replay_layout(UcJob *job, const UcSearch *search) {
  const UcSkeleton *whole = search->skeleton;
  UcSkeleton shown = uc_skeleton_copy(search->arena, whole);
  for (int room = 0; room < shown.rooms.count; room++) {
    shown.rooms.items[room].placed = false;
  }
  for (int i = 0; i < shown.links.count; i++) {
    shown.links.items[i].doors[0].width = shown.links.items[i].corridor.count = 0;
  }
  if (whole->graph) {
    uc_record_milestone(job, &shown, uc_format(search->arena, "The graph \"%s\"", whole->graph->name));
  }
  for (int position = 0; position < shown.rooms.count; position++) {
    int room = search->schedule.order[position], made = 0;
    shown.rooms.items[room].placed = true;
    UC_FOR_LINKS(search->plan, room, at) {
      if (shown.rooms.items[search->plan->adjacency.rooms[at]].placed) {
        shown.links.items[search->plan->adjacency.links[at]] = whole->links.items[search->plan->adjacency.links[at]];
        made++;
      }
    }
    bool last = position == shown.rooms.count - 1;
    if (last || uc_step_wanted(job)) {
      const char *label = uc_format(search->arena, "%s %s", made > 1 ? "Close a loop with" : "Place",
                                    uc_room_name(search->arena, whole, room));
      (last ? uc_record_milestone : uc_record_step)(job, &shown, label);
    }
  }
}

UcInts uc_rooms_in_trouble(const UcSearch *search) {
  enum { MOST_NAMED = 6, LEAST_SHARE = 8 };
  UcInts worst = {UC_NEW(search->arena, int, MOST_NAMED + 1), 0, MOST_NAMED + 1};
  for (int room = 0; room < search->plan->room_count; room++) {
    int at = worst.count;
    for (; at && search->rooms[worst.items[at - 1]].failures < search->rooms[room].failures; at--) {
      worst.items[at] = worst.items[at - 1];
    }
    worst.items[at] = room;
    worst.count = uc_min(worst.count + 1, MOST_NAMED);
  }
  while (worst.count > 1 &&
         search->rooms[worst.items[worst.count - 1]].failures <= search->rooms[worst.items[0]].failures / LEAST_SHARE) {
    worst.count--;
  }
  return worst;
}

void uc_give_up(UcJob *job, const UcSkeleton *skeleton, const UcPlacement *placement) {
  UcContext *context = job->context;
  const UcLayoutRules *layout = &job->recipe->layout;
  const char **names = UC_NEW(&context->scratch, const char *, placement->trouble.count);
  const UcNode *worst = NULL;
  for (int i = placement->trouble.count - 1; i >= 0; i--) {
    names[i] = uc_room_name(&context->scratch, skeleton, placement->trouble.items[i]);
    worst = uc_room_node(skeleton, placement->trouble.items[i]);
  }
  const char *distant = "";
  for (int i = 0; i < placement->trouble.count; i++) {
    uc_blame_node(context, uc_room_node(skeleton, placement->trouble.items[i]) ? names[i] : NULL);
  }
  for (int room = 0; room < skeleton->rooms.count; room++) {
    const UcBand *band = skeleton->rooms.items[room].band;
    if (band && !*distant)
      distant = uc_format(&context->scratch, "%s \"%s\", ", band->cells.max < UC_NO_MAX ? "widen" : "lower",
                          band->source->key);
  }
  job->attach_partial(job, skeleton);
  uc_fail(
      context, UC_EXHAUSTED, worst ? worst->source : NULL,
      "No layout was found within the budget of %lld thousand steps. The search kept failing at %s, and placed at "
      "best %d of %d rooms. Give those rooms more templates or doors, allow %s corridors, %s%s%sor raise \"budget\".",
      (long long)((placement->steps_used + 500) / 1000),
      uc_quoted_list(&context->scratch, names, placement->trouble.count), placement->most_placed, skeleton->rooms.count,
      layout->corridor.max ? "longer or bent" : "some",
      layout->bounds.x < UC_NO_MAX ? uc_format(&context->scratch, "widen the %s, ", uc_bounds_field(layout)) : "",
      distant, job->options.pin_count ? "remove a pin, " : "");
}
