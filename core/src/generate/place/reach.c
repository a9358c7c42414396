// How far each room can stretch, and so on which levels and how far from the start and from pins it can lie.
#include "base/allowance.h"
#include "base/json/fields.h"
#include "base/limits.h"
#include "base/text.h"
#include "generate/levels/cut.h"
#include "generate/pins.h"
#include "generate/place/plan.h"
#include "model/occupancy.h"

enum { UNBOUND = UC_NO_MAX / 2 };

/** The narrowest wall with a door, and the thinnest box: any way of joining the template covers that much. */
static void narrow_probe(const UcTemplate *source, const UcVariant *variant, UcProbe *probe) {
  for (int i = 0; i < variant->runs.count; i++) {
    probe->width =
        uc_min(probe->width, variant->runs.items[i].count + variant->runs.items[i].width - 1 + 2 * source->margin);
  }
  for (int i = 0; i < variant->boxes.count; i++) {
    probe->to = uc_min(probe->to, uc_min(variant->boxes.items[i].w, variant->boxes.items[i].h));
  }
}

static UcProbe behind_corridor(UcProbe room, const UcLayoutRules *layout) {
  if (layout->bends && layout->corridor.max) {
    return (UcProbe){1, 1, 1};
  }
  // These rows are inside the room, however long its corridor turns out.
  UcProbe probe = {room.width, layout->corridor.max + 1, layout->corridor.min + room.to};
  return probe.from <= probe.to ? probe : (UcProbe){1, 1, probe.to};
}

static void measure_room(UcPlan *plan, int index) {
  const UcLayoutRules *layout = &plan->recipe->layout;
  UcRoomPlan *room = &plan->rooms[index];
  UcProbe probe = {UC_NO_MAX, 1, UC_NO_MAX};
  int64_t weighted_sides = 0, weights = 0;
  UC_FOR_CHOICES(plan, index, entry, source) {
    const UcVariant *variant = &source->variants[0];
    UcCell size = source->size;
    int sizes = source->making ? source->variant_count : 1;
    for (int i = 0; i < sizes; i++) narrow_probe(source, &source->variants[i], &probe);
    UcCell usual = source->variants[sizes / 2].size;
    weighted_sides += (int64_t)(usual.x + usual.y) * room->pool->entries.items[entry].weight;
    weights += room->pool->entries.items[entry].weight;
    room->span = uc_max(room->span, size.x + size.y + size.z - 2 + layout->corridor.max);
    room->side = uc_max(room->side, uc_max(size.x, size.y));
    bool leads_up = variant->first_run[UC_DOWN] > variant->first_run[UC_UP];
    room->rise = uc_max(room->rise, size.z - 1 + (leads_up ? 1 + layout->corridor.max : 0));
  }
  room->probe = behind_corridor(probe, layout);
  room->stride =
      (int)((weighted_sides + weights / 2) / (weights ? weights : 1)) +
      (layout->corridor.min ? layout->corridor.min + uc_min(layout->corridor.max, 3 * layout->corridor.min) : 0);
  plan->usual_cells += uc_usual_cells(room);
  plan->flat &= !room->rise;
}

/** An upper bound for each room, with the room whose own bound it comes from. */
typedef struct Ceilings {
  int *values, *causes;
} Ceilings;

static Ceilings new_ceilings(UcPlanner *planner) {
  Ceilings ceilings = {uc_new_ints(planner->scratch, planner->plan->room_count, UNBOUND), NULL};
  ceilings.causes = UC_NEW_RAW(planner->scratch, int, planner->plan->room_count);
  for (int room = 0; room < planner->plan->room_count; room++) {
    ceilings.causes[room] = room;
  }
  return ceilings;
}

typedef enum Slack { RISE_OF_FROM, RISE_OF_TO, SPAN_OF_FROM, STRIDE_OF_FROM } Slack;

/** Lowers each ceiling to at most a neighbour's plus the slack between them: shortest paths, by a queue. */
static void spread_ceilings(UcPlanner *planner, Ceilings ceilings, Slack slack) {
  const UcPlan *plan = planner->plan;
  int size = plan->room_count, head = 0, count = 0;
  int *queue = UC_NEW_RAW(planner->scratch, int, size);
  bool *queued = UC_NEW(planner->scratch, bool, size);
  for (int room = 0; room < size; room++) {
    if (ceilings.values[room] < UNBOUND) {
      queued[queue[count++] = room] = true;
    }
  }
  for (; count; count--, head = (head + 1) % size) {
    int from = queue[head];
    uc_charge(planner->scratch->context, 12 * (int64_t)uc_degree(&plan->adjacency, from));
    UC_FOR_LINKS(plan, from, at) {
      int to = plan->adjacency.rooms[at];
      // A chain seldom runs straight, so count on two thirds of a stride a room. Strides are in half cells, hence a
      // third.
      int slacks[] = {plan->rooms[from].rise, plan->rooms[to].rise, plan->rooms[from].span,
                      plan->rooms[from].stride / 3};
      if (ceilings.values[from] + slacks[slack] >= ceilings.values[to]) {
        continue;
      }
      ceilings.values[to] = ceilings.values[from] + slacks[slack];
      ceilings.causes[to] = ceilings.causes[from];
      if (!queued[to]) {
        queued[queue[(head + count++) % size] = to] = true;
      }
    }
    queued[from] = false;
  }
}

/** The levels on which a room's pin lets its origin lie. */
static UcRange pinned_levels(const UcPlanner *planner, int room) {
  const UcPlacedRoom *pin = &planner->skeleton->rooms.items[room];
  if (pin->placed) return (UcRange){pin->origin.z, pin->origin.z};
  if (pin->hold->has_origin) return (UcRange){pin->hold->origin.z, pin->hold->origin.z};
  int tallest = 1;
  UC_FOR_CHOICES(planner->plan, room, entry, source) {
    tallest = uc_max(tallest, source->size.z);
  }
  return (UcRange){pin->hold->cover.z - tallest + 1, pin->hold->cover.z};
}

/** Sets `levels` if the room's node or pin says which it may lie on. */
static bool fixed_levels(UcPlanner *planner, int room, int ground, UcRange *levels) {
  const UcPlacedRoom *cut = &planner->skeleton->rooms.items[room];
  const UcNode *node = uc_room_node(planner->skeleton, room);
  bool authored = node && node->has_level, pinned = planner->plan->rooms[room].pinned;
  if (cut->has_level) *levels = (UcRange){ground + cut->level, ground + cut->level};
  if (pinned) *levels = pinned_levels(planner, room);
  if (!authored) return pinned || cut->has_level;
  if (pinned && (node->level < levels->min || node->level > levels->max) && uc_refute(planner)) {
    uc_fault(planner->report, node->source, "\"%s\" has \"level\" %d, but is pinned to level %d.",
             uc_accuse(planner, room), node->level, levels->max);
  }
  *levels = (UcRange){node->level, node->level};
  return true;
}

/** The start lies on level 0, unless the frame or a pin leaves it no such choice. */
static bool starts_on_level_0(const UcPlan *plan, bool authored_levels) {
  UcBox frame = plan->recipe->layout.frame;
  if (frame.w) return authored_levels && frame.z <= 0 && frame.z + frame.levels > 0;
  return authored_levels || !plan->flat;
}

static void keep_levels_in_frame(UcPlanner *planner, int room, UcRange *levels) {
  UcBox frame = planner->plan->recipe->layout.frame;
  UcRange asked = *levels;
  *levels = (UcRange){uc_max(asked.min, frame.z), uc_min(asked.max, frame.z + frame.levels - 1)};
  if (levels->min > levels->max && uc_refute(planner)) {
    uc_fault(planner->report, uc_place_of(planner, room),
             "\"%s\" lies on level %d, but \"layout.frame\" has only the levels from %d to %d. Change one of them.",
             uc_accuse(planner, room), asked.max, frame.z, frame.z + frame.levels - 1);
  }
}

static void plan_levels(UcPlanner *planner) {
  UcPlan *plan = planner->plan;
  const UcLayoutRules *layout = &plan->recipe->layout;
  Ceilings above = new_ceilings(planner), below = new_ceilings(planner);
  int *levels = UC_NEW_RAW(planner->scratch, int, plan->room_count);
  int lowest = plan->start, highest = plan->start;
  bool authored = planner->skeleton->rooms.items[plan->start].has_level;
  int ground = authored ? uc_ground_of_cut(plan->recipe, planner->skeleton) : 0;
  for (int room = 0; room < plan->room_count; room++) {
    authored |= uc_room_node(planner->skeleton, room) && uc_room_node(planner->skeleton, room)->has_level;
    plan->rooms[room].levels = (UcRange){-UNBOUND, UNBOUND};
  }
  plan->in_frame = layout->frame.w && (authored || plan->pin_count || layout->masked.count);
  if (!authored && !plan->pin_count && !plan->in_frame) {
    return; // the finished layout is moved to put the start on level 0
  }
  plan->from_start |= authored || plan->pin_count;
  for (int room = 0; room < plan->room_count; room++) {
    UcRange range = {-UNBOUND, UNBOUND};
    if (!fixed_levels(planner, room, ground, &range) && room == plan->start && starts_on_level_0(plan, authored))
      range = (UcRange){0};
    if (plan->in_frame) keep_levels_in_frame(planner, room, &range);
    levels[room] = above.values[room] = range.max;
    below.values[room] = -range.min;
  }
  for (int room = 0; room < plan->room_count; room++) {
    lowest = above.values[room] < above.values[lowest] ? room : lowest;
    highest = below.values[room] < below.values[highest] ? room : highest;
  }
  if (-below.values[highest] - levels[lowest] >= layout->bounds.z && !planner->refuted && uc_refute(planner)) {
    uc_fault(planner->report, uc_place_of(planner, highest),
             "%s lie on levels %d and %d, which \"layout.bounds\" does not span. Allow more levels.",
             uc_accuse_all(planner, (UcInts){(int[]){lowest, highest}, 2, 2}), levels[lowest], levels[highest]);
  }
  spread_ceilings(planner, above, RISE_OF_FROM);
  spread_ceilings(planner, below, RISE_OF_TO);
  for (int room = 0; room < plan->room_count && !planner->refuted; room++) {
    plan->rooms[room].levels = (UcRange){-below.values[room], above.values[room]};
    int low = above.causes[room], high = below.causes[room];
    if (-below.values[room] > above.values[room] && uc_refute(planner)) {
      uc_fault(planner->report, uc_place_of(planner, high),
               "%s lie on levels %d and %d, but the rooms between them can't climb that far. Add tall rooms or doors "
               "that lead up and down, or change a \"level\".",
               uc_accuse_all(planner, (UcInts){(int[]){low, high}, 2, 2}), levels[low], levels[high]);
    }
  }
}

static UcRange band_of(const UcPlanner *planner, int room) {
  const UcBand *band = planner->skeleton->rooms.items[room].band;
  return band ? band->cells : (UcRange){0, UC_NO_MAX};
}

/** The farthest that each room can be from one. */
static const int *farthest_from(UcPlanner *planner, int room) {
  Ceilings farthest = new_ceilings(planner);
  farthest.values[room] = 1 + planner->plan->recipe->layout.corridor.max - planner->plan->rooms[room].span;
  spread_ceilings(planner, farthest, SPAN_OF_FROM);
  farthest.values[room] = 0;
  return farthest.values;
}

static void check_bands(UcPlanner *planner) {
  const UcPlan *plan = planner->plan;
  UcCell bounds = plan->recipe->layout.bounds;
  int across =
      uc_min(bounds.x, UNBOUND) + uc_min(bounds.y, UNBOUND) - 2 + (plan->flat ? 0 : uc_min(bounds.z, UNBOUND) - 1);
  const int *farthest = farthest_from(planner, plan->start);
  for (int room = 0; room < plan->room_count; room++) {
    int most = uc_min(farthest[room], across);
    if (plan->rooms[room].band.min > most && uc_refute(planner)) {
      const UcJson *setting = planner->skeleton->rooms.items[room].band->source;
      uc_fault(planner->report, setting,
               "\"%s\" must lie at least %d cells from the start, but %s only %d. Lower \"%s\", or %s.",
               uc_accuse(planner, room), plan->rooms[room].band.min,
               most == across ? "the bounds allow" : "the rooms on the way there can reach", most, setting->key,
               most == across ? "widen the bounds" : "put more rooms before it");
    }
  }
}

/** Widens the bands, room by room, into the distances from which they can be met with this slack a room. */
static void spread_bands(UcPlanner *planner, Slack slack) {
  UcPlan *plan = planner->plan;
  Ceilings nearest = new_ceilings(planner), farthest = new_ceilings(planner);
  for (int room = 0; room < plan->room_count; room++) {
    UcRange band = plan->rooms[room].band;
    nearest.values[room] = band.min ? -band.min : UNBOUND;
    farthest.values[room] = uc_min(band.max, UNBOUND);
  }
  spread_ceilings(planner, farthest, slack);
  spread_ceilings(planner, nearest, slack);
  for (int i = 0; i < plan->room_count; i++) {
    UcRoomPlan *room = &plan->rooms[i];
    if (slack == STRIDE_OF_FROM) {
      room->wanted = (UcRange){-nearest.values[i], farthest.values[i]};
    } else {
      // Its own far side may be that much farther out than its near side.
      room->reachable.min = uc_max(room->band.min, -nearest.values[i] - room->span);
      room->reachable.max = uc_min(room->band.max, farthest.values[i] + room->span);
    }
  }
}

/** For a loose pin, only the cell that it names. */
static UcBox pinned_box(const UcPlanner *planner, int room) {
  const UcPlacedRoom *pin = &planner->skeleton->rooms.items[room];
  if (!pin->placed) return uc_box_at(uc_anchor_of(pin->hold), (UcCell){1, 1, 1});
  return uc_box_at(pin->origin, uc_room_variant(planner->plan->recipe, pin)->size);
}

static void refute_pins(UcPlanner *planner, int a, int b, const char *fault) {
  if (uc_refute(planner)) {
    uc_fault(planner->report, NULL, "The pins on %s %s. Move or remove one.",
             uc_accuse_all(planner, (UcInts){(int[]){a, b}, 2, 2}), fault);
  }
}

/** A pinned room that stands nearer to this one than `spacing` or `clearance` allows, or -1. */
static int crowding_pin(UcPlanner *planner, const UcOccupancy *space, int room, const UcVariant *variant,
                        UcCell origin) {
  const UcPlan *plan = planner->plan;
  UcOccupants near = {0};
  for (int i = 0; i < variant->boxes.count; i++) {
    UcBox box = uc_box_moved(variant->boxes.items[i], origin);
    uc_occupancy_collect(space, uc_box_grown(box, uc_max(plan->recipe->layout.spacing, plan->recipe->layout.clearance)),
                         &near);
  }
  uc_charge(planner->scratch->context, 2 * (int64_t)near.count * uc_degree(&plan->adjacency, room));
  for (int i = 0; i < near.count; i++) {
    bool linked = false;
    UC_FOR_LINKS(plan, room, at) {
      linked |= plan->adjacency.rooms[at] == near.items[i].owner;
    }
    if (!linked) {
      return near.items[i].owner;
    }
  }
  return -1;
}

/** How far a room's cells may lie outside its pinned box. */
static int pin_slack(const UcPlan *plan, int room) {
  return plan->rooms[room].loose ? plan->rooms[room].span : 0;
}

static void check_pin_cells(UcPlanner *planner, UcOccupancy *space, int room) {
  const UcLayoutRules *layout = &planner->plan->recipe->layout;
  const UcPlacedRoom *pin = &planner->skeleton->rooms.items[room];
  if (!pin->placed && !pin->hold->has_cover) return;
  UcVariant cell = {.boxes = {&(UcBox){0, 0, 0, 1, 1, 1}, 1, 1}};
  const UcVariant *variant = pin->placed ? uc_room_variant(planner->plan->recipe, pin) : &cell;
  UcCell origin = pin->placed ? pin->origin : pin->hold->cover;
  int overlapped = uc_occupancy_hit_variant(space, variant, origin);
  int crowded = crowding_pin(planner, space, room, variant, origin);
  uc_occupancy_add_variant(space, variant, origin, room);
  if (overlapped >= 0) {
    refute_pins(planner, overlapped, room, "overlap");
  } else if (crowded >= 0) {
    refute_pins(planner, crowded, room,
                layout->spacing >= layout->clearance ? "are nearer to each other than \"layout.spacing\" allows"
                                                     : "are nearer to each other than \"layout.clearance\" allows");
  }
}

static void check_pins(UcPlanner *planner) {
  enum { MOST_MEASURED = 16 };
  const UcPlan *plan = planner->plan;
  UcOccupancy space = uc_occupancy_create(planner->scratch, plan->pin_count, uc_typical_side(plan->recipe));
  UcBox extent = {0};
  for (int room = 0, seen = 0, first = -1; room < plan->room_count && !planner->refuted; room++) {
    if (!plan->rooms[room].pinned) {
      continue;
    }
    check_pin_cells(planner, &space, room);
    extent = uc_box_union(extent, pinned_box(planner, room));
    first = first < 0 ? room : first;
    if (!planner->refuted && !uc_within_bounds(extent, plan->recipe->layout.bounds)) {
      refute_pins(planner, first, room, "and those between take more space than \"layout.bounds\"");
    }
    const int *farthest = seen++ < MOST_MEASURED ? farthest_from(planner, room) : NULL;
    for (int other = room + 1; farthest && other < plan->room_count && !planner->refuted; other++) {
      if (plan->rooms[other].pinned && uc_box_distance(pinned_box(planner, room), pinned_box(planner, other)) >
                                           farthest[other] + pin_slack(plan, room) + pin_slack(plan, other)) {
        refute_pins(planner, room, other, "are too far apart for the rooms and corridors between them");
      }
    }
  }
}

void uc_plan_reach(UcPlanner *planner) {
  UcPlan *plan = planner->plan;
  plan->flat = true;
  for (int room = 0; room < plan->room_count; room++) {
    UC_FOR_CHOICES(plan, room, entry, source) {
      uc_charge(planner->scratch->context, 6 * (int64_t)source->boxes.count);
    }
    measure_room(plan, room);
    plan->rooms[room].band = band_of(planner, room);
    plan->banded |= plan->rooms[room].band.min || plan->rooms[room].band.max != UC_NO_MAX;
  }
  plan->flat |= plan->recipe->layout.bounds.z == 1;
  plan->from_start = plan->recipe->layout.entrance;
  plan_levels(planner);
  if (plan->banded) {
    plan->from_start = true;
    check_bands(planner);
    spread_bands(planner, SPAN_OF_FROM);
    spread_bands(planner, STRIDE_OF_FROM);
  }
  if (plan->pin_count) {
    check_pins(planner);
  }
}
