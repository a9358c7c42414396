// The lines that a formal layout is built on, and its main way.
#include "generate/place/formal/formal.h"

/** The main way is the shortest from the start to the goal, and its mirror image. */
static int *wished_widths(UcArena *arena, const UcPlan *plan, const UcSkeleton *skeleton) {
  UcArena *scratch = &arena->context->scratch;
  const int *widths = plan->recipe->layout.door_widths;
  const UcLink *links = skeleton->links.items;
  UcLinks plain = {0};
  for (int i = 0; i < skeleton->links.count; i++) {
    if (links[i].kind != UC_HIDDEN && links[i].kind != UC_SHORTCUT) UC_PUSH(scratch, plain, links[i]);
  }
  UcAdjacency adjacency = uc_adjacency(scratch, plan->room_count, &plain);
  const int *from = uc_depths(scratch, &adjacency, plan->start, NULL);
  const int *to = uc_depths(scratch, &adjacency, plan->goal, NULL);
  int *wished = UC_NEW_RAW(arena, int, skeleton->links.count);
  for (int i = 0; i < skeleton->links.count; i++) {
    int a = links[i].a, b = links[i].b;
    bool shortest = uc_min(from[a] + to[b], from[b] + to[a]) + 1 == to[plan->start];
    wished[i] = widths[shortest && links[i].kind != UC_HIDDEN ? UC_MAIN_WAY : UC_SIDE_WAY];
  }
  return wished;
}

void uc_plan_form(UcArena *arena, UcPlan *plan, const UcSkeleton *skeleton) {
  const UcLayoutRules *layout = &plan->recipe->layout;
  if (layout->centred_doors) plan->bearings = uc_find_bearings(arena, skeleton, &plan->adjacency);
  if (layout->door_widths[UC_MAIN_WAY]) plan->wished_widths = wished_widths(arena, plan, skeleton);
}

/** It suits the sides that the entrance may have, the grid, and how the rooms that are pinned on it are turned. */
static UcSide main_heading(UcSearch *search) {
  enum { LUCK = 16, ENTRANCE = 1 << 20 };
  const UcPlan *plan = search->plan;
  UcCell to_goal = uc_cell_sub(plan->rooms[plan->goal].grid, plan->rooms[plan->start].grid);
  UcSide best = UC_NORTH;
  int most = INT32_MIN;
  for (UcSide side = UC_NORTH; side < UC_UP; side++) {
    int votes = to_goal.x * uc_side_steps[side].x + to_goal.y * uc_side_steps[side].y;
    for (int room = 0; plan->pin_count && room < plan->room_count; room++) {
      const UcPlacedRoom *pin = &search->skeleton->rooms.items[room];
      votes += plan->rooms[room].pinned && !plan->rooms[room].loose && plan->bearings[room].hub == plan->start &&
               plan->bearings[room].twin == room && uc_room_variant(plan->recipe, pin)->turn % UC_MIRRORED == (int)side;
    }
    votes = votes * LUCK + uc_random_below(&search->random, LUCK) +
            ENTRANCE * (search->layout->entrance >> uc_opposite(side) & 1);
    best = votes > most ? side : best;
    most = uc_max(most, votes);
  }
  return best;
}

void uc_begin_formally(UcSearch *search) {
  const UcPlan *plan = search->plan;
  UcFormalRoom *rooms = search->formal->rooms;
  UcSide heading = main_heading(search);
  for (int room = 0; room < plan->room_count; room++) {
    int twin = plan->bearings[room].twin;
    rooms[room] = (UcFormalRoom){heading, twin, plan->rooms[room].pinned};
    // A loop is not broken by chance, as that would put all that follows it askew.
    bool in_loop = search->schedule.guides[room].target >= 0;
    if (twin < room && !uc_random_chance(&search->random,
                                         in_loop && search->layout->symmetry ? UC_CERTAIN : search->layout->symmetry)) {
      rooms[room].twin = room;
      rooms[twin].twin = twin;
    }
  }
}

UcAxis uc_axis_of(const UcSearch *search, int hub) {
  const UcPlan *plan = search->plan;
  UcAxis axis = {.heading = search->formal->rooms[hub].heading};
  int room = hub;
  // Among pins, the hub may come after other rooms of its axis.
  for (int i = 0; plan->pin_count && !search->rooms[room].variant && i < plan->room_count; i++) {
    room = plan->bearings[i].hub == hub && plan->bearings[i].twin == i ? i : hub;
  }
  axis.known = search->layout->symmetry && search->rooms[room].variant;
  axis.line = uc_across(uc_centre(search->rooms[room].box), axis.heading);
  return axis;
}

bool uc_is_reflection(UcSearch *search, const UcVariant *variant, const UcVariant *other, UcSide heading) {
  if (!uc_cell_equal(variant->size, other->size)) return false;
  UcAxis middle = {true, heading, uc_across(variant->size, heading)};
  uc_count_steps(search, 1 + variant->boxes.count * other->boxes.count / 4);
  for (int i = 0; i < variant->boxes.count; i++) {
    UcBox box = uc_reflected(variant->boxes.items[i], middle);
    if (uc_shared_cells((UcBoxes){&box, 1, 1}, other->boxes) < uc_box_volume(box)) return false;
  }
  return true;
}
