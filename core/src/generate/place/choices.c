// Which templates and turns each room can take, judged by size and doors alone, and why when there are none.
#include "base/allowance.h"
#include "base/json/fields.h"
#include "base/text.h"
#include "generate/pins.h"
#include "generate/place/plan.h"
#include "generate/siting/entrance.h"

enum { MASK_BITS = 64, MOST_MATCHED_LINKS = 16 };

/** For each side, a bit for each kind of door there. Kinds that share a bit only make the test more lenient. */
typedef struct Doors {
  uint64_t kinds[UC_SIDES];
} Doors;

static uint64_t kind_bit(const UcDoorRun *run) {
  return UINT64_C(1) << run->kind % MASK_BITS;
}
static int run_capacity(const UcDoorRun *run) {
  return (run->count - 1) / run->width + 1;
}

static int variant_capacity(const UcVariant *variant) {
  int capacity = 0;
  for (int i = 0; i < variant->runs.count; i++) {
    const UcDoorRun *run = &variant->runs.items[i];
    capacity += run->repeats ? 0 : run_capacity(run);
  }
  return capacity;
}

static int door_capacity(const UcTemplate *source) {
  int most = 0;
  for (int i = 0; i < (source->making ? source->variant_count : 1); i++) {
    most = uc_max(most, variant_capacity(&source->variants[i]));
  }
  return most;
}

static const char *choice_names(UcPlanner *planner, int room) {
  UcStrings names = {0};
  UC_FOR_CHOICES(planner->plan, room, entry, source) {
    UC_PUSH(planner->scratch, names, source->name);
  }
  return uc_quoted_list(planner->scratch, names.items, names.count);
}

static bool needs_entrance(const UcPlan *plan, int room) {
  return room == plan->start && plan->recipe->layout.entrance;
}

/** The tests of a template, in order. A room with no choice is explained by the farthest that any template got. */
typedef enum Hurdle { IS_ALLOWED, HAS_DOORS, FITS_BOUNDS, HAS_ENTRANCE, KEEPS_PIN, CLEARED } Hurdle;

typedef struct NearestMiss {
  Hurdle hurdle;
  int doors;
  const char *name;
} NearestMiss;

static void explain_no_choice(UcPlanner *planner, int room, NearestMiss miss) {
  const UcPool *pool = planner->plan->rooms[room].pool;
  const UcLayoutRules *layout = &planner->plan->recipe->layout;
  int links = uc_degree(&planner->plan->adjacency, room);
  const char *name = uc_accuse(planner, room), *field = uc_bounds_field(layout);
  if (miss.hurdle == IS_ALLOWED) {
    uc_fault(planner->report, pool->source,
             "\"%s\" has no template: each one in the pool \"%s\" has a \"max\" or \"weight\" of 0. Allow one.", name,
             pool->slot);
  } else if (miss.hurdle == HAS_DOORS) {
    uc_fault(
        planner->report, uc_place_of(planner, room),
        "\"%s\" has %d link%s%s, but no template that it can take from the pool \"%s\" has that many doors: \"%s\" "
        "has the most, %d. Add a template with more doors, or remove a link.",
        name, links, uc_plural(links), needs_entrance(planner->plan, room) ? " and the entrance" : "", pool->slot,
        miss.name, miss.doors);
  } else if (miss.hurdle == FITS_BOUNDS) {
    uc_fault(planner->report, uc_place_of(planner, room),
             "\"%s\" can't fit the %s: each template in the pool \"%s\" with enough doors, such as \"%s\", is larger "
             "than \"layout.%s\". Widen the %s, or add a smaller template.",
             name, field, pool->slot, miss.name, field, field);
  } else if (miss.hurdle == HAS_ENTRANCE) {
    uc_fault(planner->report, uc_field(layout->source, "entrance"),
             "\"%s\" can't have the entrance: no template that suits it in the pool \"%s\", such as \"%s\", has a door "
             "to go in by on an allowed side, with a clear line out. Add such a door, or let it rotate.",
             name, pool->slot, miss.name);
  } else {
    uc_fault(
        planner->report, uc_place_of(planner, room),
        "The pin on \"%s\" can't be kept by any template in the pool \"%s\" that has enough doors, such as \"%s\". "
        "Change the pin.",
        name, pool->slot, miss.name);
  }
}

typedef struct Sizing {
  const int *capacities;  // by template
  UcOffLimits off_limits; // if there are pins
} Sizing;

static Hurdle judge_turn(const UcPlanner *planner, const Sizing *sizing, int room, const UcVariant *variant) {
  const UcLayoutRules *layout = &planner->plan->recipe->layout;
  const UcHold *hold = planner->skeleton->rooms.items[room].hold;
  if (!uc_within_bounds(uc_box_at((UcCell){0}, variant->size), layout->bounds)) return FITS_BOUNDS;
  if (room == planner->plan->start && !uc_may_have_entrance(layout, variant)) return HAS_ENTRANCE;
  bool keeps_pin = !uc_is_anchored(hold) ||
                   uc_draw_held_origin(&sizing->off_limits, hold, variant, &(UcRandom){0}, &(UcCell){0}, &(int64_t){0});
  return keeps_pin ? CLEARED : KEEPS_PIN;
}

/** Turns that look alike count once, unless a pin tells them apart. */
static unsigned turns_to_judge(const UcRecipe *recipe, const UcPlacedRoom *room, int index) {
  if (room->made) return 1;
  if (room->hold) return uc_turns_for_hold(recipe, room->hold, index);
  return room->placed ? 1U << room->turn : uc_distinct_turns(&recipe->templates[index]);
}

static void choose_by_size(UcPlanner *planner, const Sizing *sizing, int room) {
  UcPlan *plan = planner->plan;
  const UcPlacedRoom *given = &planner->skeleton->rooms.items[room];
  const UcPool *pool = plan->rooms[room].pool;
  uint32_t *turns = plan->rooms[room].turns = UC_NEW(planner->arena, uint32_t, pool->entries.count);
  int doors = uc_degree(&plan->adjacency, room) + needs_entrance(plan, room);
  NearestMiss miss = {IS_ALLOWED};
  for (int entry = 0; entry < pool->entries.count; entry++) {
    int index = pool->entries.items[entry].template_index, capacity = sizing->capacities[index];
    const UcTemplate *source = uc_entry_template(plan, room, entry);
    if (!pool->entries.items[entry].max || (given->template_index >= 0 && given->template_index != index)) {
      continue;
    }
    unsigned judged = turns_to_judge(plan->recipe, given, index);
    for (int turn = 0; judged >> turn; turn++) {
      if (!(judged >> turn & 1)) continue;
      // Where a pin must fit too, a size that was not drawn might do both.
      if (source->making && !given->hold) capacity = variant_capacity(&source->variants[turn]);
      Hurdle hurdle = capacity < doors ? HAS_DOORS : judge_turn(planner, sizing, room, &source->variants[turn]);
      turns[entry] |= (uint32_t)(hurdle == CLEARED) << turn;
      if (hurdle > miss.hurdle || (hurdle == miss.hurdle && capacity > miss.doors)) {
        miss = (NearestMiss){hurdle, capacity, source->name};
      }
    }
  }
  if (miss.hurdle != CLEARED && uc_refute(planner)) {
    explain_no_choice(planner, room, miss);
  }
}

static const UcLink *link_at(const UcPlanner *planner, int slot) {
  return &planner->skeleton->links.items[planner->plan->adjacency.links[slot]];
}

/** Numbers the ends of all links. `room` is at one of them, and `slot` is its entry of the adjacency for the link. */
static int half_at(const UcPlanner *planner, int room, int slot) {
  return 2 * planner->plan->adjacency.links[slot] + (link_at(planner, slot)->b == room);
}

/** The doors that could join one of this room's on a link, directly or around the bends that corridors may take. */
static Doors doors_accepted_by(const UcPlan *plan, int room, const UcLink *link) {
  const UcLayoutRules *layout = &plan->recipe->layout;
  int bends = layout->corridor.max ? layout->bends : 0;
  Doors own = {{0}}, accepted = {{0}};
  UC_FOR_CHOICES(plan, room, entry, source) {
    for (int turn = 0; turn < source->variant_count; turn++) {
      const UcDoorRuns *runs = &source->variants[turn].runs;
      for (int i = 0; plan->rooms[room].turns[entry] >> turn & 1 && i < runs->count; i++) {
        if (uc_run_suits(&runs->items[i], link, link->b == room))
          own.kinds[runs->items[i].side] |= kind_bit(&runs->items[i]);
      }
    }
  }
  for (int i = 0; i < UC_SIDES * UC_SIDES; i++) {
    UcSide side = (UcSide)(i / UC_SIDES), other = (UcSide)(i % UC_SIDES);
    if (other == uc_opposite(side) || (side < UC_UP && other < UC_UP && bends >= 1 + (side == other))) {
      accepted.kinds[other] |= own.kinds[side];
    }
  }
  return accepted;
}

/** Sets what the room accepts at the far end of each of its links. `accepted` is by half of a link. */
static void offer_doors(const UcPlanner *planner, int room, Doors *accepted) {
  const UcPlan *plan = planner->plan;
  const Doors *last = NULL;
  UC_FOR_LINKS(plan, room, at) {
    Doors *far_end = &accepted[half_at(planner, room, at) ^ 1];
    if (plan->picky_links) uc_charge(planner->scratch->context, 200 * (int64_t)plan->rooms[room].pool->entries.count);
    *far_end = last && !plan->picky_links ? *last : doors_accepted_by(plan, room, link_at(planner, at));
    last = far_end;
  }
}

/** Whether a run could be this half of a link. */
static bool accepts(const UcPlanner *planner, const Doors *accepted, int half, const UcDoorRun *run) {
  return accepted[half].kinds[run->side] & kind_bit(run) &&
         uc_run_suits(run, &planner->skeleton->links.items[half / 2], half % 2);
}

/**
 * Whether the template has enough doors: links that can use only a certain set of door runs need as many doors in that
 * set (Hall's condition). Only the sets that belong to single links are tested.
 */
static bool has_doors_for_links(const UcPlanner *planner, int room, const UcDoorRuns *runs, const Doors *accepted) {
  const UcPlan *plan = planner->plan;
  uint64_t usable[MOST_MATCHED_LINKS];
  int count = 0;
  UC_FOR_LINKS(plan, room, at) {
    uint64_t mask = 0;
    for (int i = 0; i < runs->count; i++) {
      mask |= (uint64_t)accepts(planner, accepted, half_at(planner, room, at), &runs->items[i]) << i % MASK_BITS;
    }
    if (!mask) {
      return false;
    }
    if (count < MOST_MATCHED_LINKS) {
      usable[count++] = mask;
    }
  }
  for (int link = 0; link < count; link++) {
    int spare = 0;
    for (int i = 0; i < runs->count; i++) {
      spare += usable[link] >> i % MASK_BITS & 1 ? run_capacity(&runs->items[i]) : 0;
    }
    for (int other = 0; other < count; other++) {
      spare -= !(usable[other] & ~usable[link]);
    }
    if (spare < 0) {
      return false;
    }
  }
  return true;
}

/** Such as `1 wide facing north; 2 wide of type "iron"`. */
static const char *describe_doors(UcPlanner *planner, int room) {
  UcNames styles = {.arena = planner->scratch};
  UC_FOR_CHOICES(planner->plan, room, entry, source) {
    uc_charge(planner->scratch->context, 1500 * (int64_t)source->doors.count);
    for (int i = 0; i < source->doors.count; i++) {
      const UcDoor *door = &source->doors.items[i];
      bool faces = source->fixed_doors && (!source->rotate || door->side >= UC_UP);
      uc_names_add(&styles,
                   uc_format(planner->scratch, "%d wide%s%s%s%s%s", door->width, door->type ? " of type \"" : "",
                             door->type ? door->type : "", door->type ? "\"" : "", faces ? " facing " : "",
                             faces ? uc_side_names[door->side] : ""));
    }
  }
  UcText text = {.arena = planner->scratch};
  uc_text_printf(&text, "\"%s\" can be %s, with doors ", uc_accuse(planner, room), choice_names(planner, room));
  for (int i = 0; i < styles.list.count && i < MOST_MATCHED_LINKS; i++) {
    uc_text_printf(&text, "%s%s", i ? " or " : "", styles.list.items[i]);
  }
  return uc_text_string(&text);
}

/** Sentences, each after a space, on what a link asks of its doors. */
static const char *describe_demands(UcPlanner *planner, const UcLink *link) {
  const UcRecipe *recipe = planner->plan->recipe;
  const char *from = uc_room_name(planner->scratch, planner->skeleton, link->a);
  const char *to = uc_room_name(planner->scratch, planner->skeleton, link->b);
  UcText text = {.arena = planner->scratch};
  if (link->sides) uc_text_printf(&text, " The door from \"%s\" to \"%s\" must face", from, to);
  for (int side = 0; side < UC_SIDES; side++) {
    if (link->sides >> side & 1)
      uc_text_printf(&text, " %s%s", uc_side_names[side], link->sides >> side > 1 ? " or" : ".");
  }
  if (link->door_type) {
    uc_text_printf(&text, " The doors between \"%s\" and \"%s\" must be of type \"%s\".", from, to,
                   recipe->door_types.list.items[link->door_type - 1]);
  }
  if (recipe->directed_doors) {
    uc_text_printf(&text, " By their \"use\", a door must lead out of \"%s\", and one into \"%s\".", from, to);
  }
  return uc_text_string(&text);
}

static bool can_join(const UcPlanner *planner, int room, int slot, const Doors *accepted) {
  const UcPlan *plan = planner->plan;
  UC_FOR_CHOICES(plan, room, entry, source) {
    for (int turn = 0; turn < source->variant_count; turn++) {
      const UcDoorRuns *runs = &source->variants[turn].runs;
      for (int i = 0; plan->rooms[room].turns[entry] >> turn & 1 && i < runs->count; i++) {
        if (accepts(planner, accepted, half_at(planner, room, slot), &runs->items[i])) {
          return true;
        }
      }
    }
  }
  return false;
}

static void explain_doors(UcPlanner *planner, int room, const Doors *accepted) {
  const UcPlan *plan = planner->plan;
  UcInts neighbours = {0};
  UcText demands = {.arena = planner->scratch};
  const char *own = describe_doors(planner, room);
  UC_FOR_LINKS(plan, room, at) {
    int other = plan->adjacency.rooms[at];
    uc_charge(planner->scratch->context, 200 * (int64_t)plan->rooms[room].pool->entries.count);
    UC_PUSH(planner->scratch, neighbours, other);
    uc_text_add(&demands, describe_demands(planner, link_at(planner, at)));
    if (!can_join(planner, room, at, accepted)) {
      uc_fault(
          planner->report, uc_place_of(planner, room),
          "Two linked rooms have no doors that match: %s; but %s.%s Doors join if they have the same width and type "
          "and face each other: give one room a door that matches, or let it rotate.",
          own, describe_doors(planner, other), describe_demands(planner, link_at(planner, at)));
      return;
    }
  }
  uc_fault(planner->report, uc_place_of(planner, room),
           "%s, but no one of those templates has a matching door for each of %s%s.%s Add doors of the width, type and "
           "side that those rooms have, or another template.",
           own, uc_accuse_all(planner, neighbours),
           plan->recipe->layout.distinct_neighbours ? " and differs from them, as \"distinctNeighbours\" asks" : "",
           uc_text_string(&demands));
}

/** The one template that a room can take, or NULL. */
static const UcTemplate *sole_choice(const UcPlan *plan, int room) {
  const UcTemplate *sole = NULL;
  int count = 0;
  UC_FOR_CHOICES(plan, room, entry, source) {
    sole = count++ ? NULL : source;
  }
  return sole;
}

static int twin_neighbour(const UcPlan *plan, int room, const UcTemplate *source) {
  UC_FOR_LINKS(plan, room, at) {
    if (plan->rooms[room].distinct && sole_choice(plan, plan->adjacency.rooms[at]) == source) {
      return plan->adjacency.rooms[at];
    }
  }
  return -1;
}

static void explain_mismatch(UcPlanner *planner, int room, const Doors *accepted) {
  const UcTemplate *sole = sole_choice(planner->plan, room);
  int twin = sole ? twin_neighbour(planner->plan, room, sole) : -1;
  if (twin < 0) {
    explain_doors(planner, room, accepted);
    return;
  }
  uc_fault(planner->report, uc_place_of(planner, room),
           "%s are linked and can each only be \"%s\", which \"distinctNeighbours\" forbids. Add another template to a "
           "pool of theirs.",
           uc_accuse_all(planner, (UcInts){(int[]){room, twin}, 2, 2}), sole->name);
}

/** Drops the room's turns that its neighbours rule out, and says whether there were any. */
static bool choose_by_neighbours(UcPlanner *planner, int room, const Doors *accepted, uint32_t *kept) {
  UcPlan *plan = planner->plan;
  uint32_t *turns = plan->rooms[room].turns;
  bool any_kept = false, changed = false;
  UC_FOR_LINKS(plan, room, at) { // for twin_neighbour
    int64_t entries = plan->rooms[room].pool->entries.count;
    if (plan->recipe->layout.distinct_neighbours)
      uc_charge(planner->scratch->context, 3 * entries * plan->rooms[plan->adjacency.rooms[at]].pool->entries.count);
  }
  UC_FOR_CHOICES(plan, room, entry, source) {
    kept[entry] = 0;
    int64_t links = uc_degree(&plan->adjacency, room);
    uc_charge(planner->scratch->context, (1 + links) * (source->variant_count * 6 * source->variants[0].runs.count));
    for (int turn = twin_neighbour(plan, room, source) < 0 ? 0 : source->variant_count; turn < source->variant_count;
         turn++) {
      if (turns[entry] >> turn & 1 && has_doors_for_links(planner, room, &source->variants[turn].runs, accepted)) {
        kept[entry] |= 1U << turn;
        any_kept = true;
      }
    }
  }
  if (!any_kept) {
    if (uc_refute(planner)) {
      explain_mismatch(planner, room, accepted);
    }
    return false;
  }
  UC_FOR_CHOICES(plan, room, entry, source) {
    changed |= turns[entry] != kept[entry];
    turns[entry] = kept[entry];
  }
  return changed;
}

static void propagate(UcPlanner *planner) {
  const UcPlan *plan = planner->plan;
  int count = plan->room_count;
  Doors *accepted = UC_NEW_RAW(planner->scratch, Doors, 2 * plan->graph.edge_count);
  uint32_t *kept = UC_NEW_RAW(planner->scratch, uint32_t, plan->recipe->entry_count);
  int *stack = UC_NEW_RAW(planner->scratch, int, count);
  bool *settled = UC_NEW(planner->scratch, bool, count);
  for (int room = 0; room < count; room++) {
    offer_doors(planner, room, accepted);
    stack[count - 1 - room] = room;
  }
  while (count && !planner->refuted) {
    int room = stack[--count];
    settled[room] = true;
    if (!choose_by_neighbours(planner, room, accepted, kept)) {
      continue;
    }
    offer_doors(planner, room, accepted);
    UC_FOR_LINKS(plan, room, at) {
      if (settled[plan->adjacency.rooms[at]]) {
        settled[plan->adjacency.rooms[at]] = false;
        stack[count++] = plan->adjacency.rooms[at];
      }
    }
  }
}

void uc_plan_choices(UcPlanner *planner) {
  UcPlan *plan = planner->plan;
  const UcRecipe *recipe = plan->recipe;
  int *capacities = UC_NEW_RAW(planner->scratch, int, recipe->template_names.list.count);
  plan->picky_links = recipe->directed_doors;
  for (int i = 0; i < planner->skeleton->links.count; i++) {
    plan->picky_links |= planner->skeleton->links.items[i].sides || planner->skeleton->links.items[i].door_type;
  }
  // Where all doors are alike and every template turns, any room can join any other.
  bool alike = !recipe->layout.distinct_neighbours && !plan->picky_links;
  for (int i = 0; i < recipe->template_names.list.count; i++) {
    const UcDoorRuns *runs = &recipe->templates[i].variants[0].runs;
    capacities[i] = door_capacity(&recipe->templates[i]);
    for (int j = 0; j < runs->count; j++) {
      alike &= recipe->templates[i].rotate && !runs->items[j].kind && runs->items[j].side < UC_UP;
      plan->several_widths |= runs->items[j].repeats;
    }
  }
  Sizing sizing = {capacities};
  if (plan->pin_count) sizing.off_limits = uc_off_limits_create(planner->scratch, recipe);
  for (int room = 0; room < plan->room_count; room++) {
    choose_by_size(planner, &sizing, room);
  }
  if (!planner->refuted && !alike) {
    propagate(planner);
  }
}
