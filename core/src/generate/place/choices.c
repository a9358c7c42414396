// Which templates and turns each room can take, judged by size and doors alone, and why when there are none.
#include "base/allowance.h"
#include "base/text.h"
#include "generate/place/plan.h"
#include "model/occupancy.h"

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

static int door_capacity(const UcTemplate *source) {
  int capacity = 0;
  for (int i = 0; i < source->variants[0].runs.count; i++) {
    capacity += run_capacity(&source->variants[0].runs.items[i]);
  }
  return capacity;
}

static bool has_choice(const UcPlan *plan, int room) {
  UC_FOR_CHOICES(plan, room, entry, source) {
    return true;
  }
  return false;
}

static const char *choice_names(UcPlanner *planner, int room) {
  UcStrings names = {0};
  UC_FOR_CHOICES(planner->plan, room, entry, source) {
    UC_PUSH(planner->scratch, names, source->name);
  }
  return uc_quoted_list(planner->scratch, names.items, names.count);
}

static void explain_no_choice(UcPlanner *planner, int room, int most_doors, const char *roomiest) {
  const UcPool *pool = planner->plan->rooms[room].pool;
  int links = uc_degree(&planner->plan->adjacency, room);
  const char *name = uc_accuse(planner, room);
  if (!roomiest) {
    uc_fault(planner->report, pool->source,
             "\"%s\" has no template: each one in the pool \"%s\" has a \"max\" or \"weight\" of 0. Allow one.", name,
             pool->slot);
  } else if (most_doors < links) {
    uc_fault(planner->report, uc_place_of(planner, room),
             "\"%s\" has %d link%s, but no template that it can take from the pool \"%s\" has that many doors: \"%s\" "
             "has the most, %d. Add a template with more doors, or remove a link.",
             name, links, uc_plural(links), pool->slot, roomiest, most_doors);
  } else {
    uc_fault(
        planner->report, uc_place_of(planner, room),
        "\"%s\" can't fit the bounds: each template in the pool \"%s\" with enough doors, such as \"%s\", is larger "
        "than \"layout.bounds\". Widen the bounds, or add a smaller template.",
        name, pool->slot, roomiest);
  }
}

static void choose_by_size(UcPlanner *planner, int room, const int *capacities) {
  UcPlan *plan = planner->plan;
  const UcPlacedRoom *pin = &planner->skeleton->rooms.items[room];
  const UcPool *pool = plan->rooms[room].pool;
  uint8_t *turns = plan->rooms[room].turns = UC_NEW(planner->arena, uint8_t, pool->entries.count);
  int most_doors = -1;
  const char *roomiest = NULL;
  for (int entry = 0; entry < pool->entries.count; entry++) {
    int index = pool->entries.items[entry].template_index;
    const UcTemplate *source = &plan->recipe->templates[index];
    if (!pool->entries.items[entry].max || (pin->template_index >= 0 && pin->template_index != index)) {
      continue;
    }
    if (capacities[index] > most_doors) {
      most_doors = capacities[index];
      roomiest = source->name;
    }
    for (int i = 0; i < source->turn_count && capacities[index] >= uc_degree(&plan->adjacency, room); i++) {
      int turn = pin->placed ? pin->turn : source->turns[i];
      UcBox box = uc_box_at((UcCell){0}, source->variants[turn].size);
      turns[entry] |= (uint8_t)(uc_within_bounds(box, plan->recipe->layout.bounds) << turn);
    }
  }
  if (!has_choice(plan, room) && uc_refute(planner)) {
    explain_no_choice(planner, room, most_doors, roomiest);
  }
}

/** The doors that could join one of this room's, directly or around the bends that corridors may take. */
static Doors doors_accepted_by(const UcPlan *plan, int room) {
  const UcLayoutRules *layout = &plan->recipe->layout;
  int bends = layout->corridor.max ? layout->bends : 0;
  Doors own = {{0}}, accepted = {{0}};
  UC_FOR_CHOICES(plan, room, entry, source) {
    for (int turn = 0; turn < UC_TURNS; turn++) {
      const UcDoorRuns *runs = &source->variants[turn].runs;
      for (int i = 0; plan->rooms[room].turns[entry] >> turn & 1 && i < runs->count; i++) {
        own.kinds[runs->items[i].side] |= kind_bit(&runs->items[i]);
      }
    }
  }
  for (int i = 0; i < UC_SIDES * UC_SIDES; i++) {
    UcSide side = (UcSide)(i / UC_SIDES), other = (UcSide)(i % UC_SIDES);
    if (other == uc_opposite(side) || bends >= 1 + (side == other)) {
      accepted.kinds[other] |= own.kinds[side];
    }
  }
  return accepted;
}

static bool accepts(const Doors *doors, const UcDoorRun *run) {
  return doors->kinds[run->side] & kind_bit(run);
}

/**
 * Whether the template has enough doors: links that can use only a certain set of door runs need as many doors in that
 * set (Hall's condition). Only the sets that belong to single links are tested.
 */
static bool has_doors_for_links(const UcPlan *plan, int room, const UcDoorRuns *runs, const Doors *accepted) {
  uint64_t usable[MOST_MATCHED_LINKS];
  int count = 0;
  UC_FOR_LINKS(plan, room, at) {
    uint64_t mask = 0;
    for (int i = 0; i < runs->count; i++) {
      mask |= (uint64_t)accepts(&accepted[plan->adjacency.rooms[at]], &runs->items[i]) << i % MASK_BITS;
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

static bool can_join(const UcPlan *plan, int room, const Doors *accepted) {
  UC_FOR_CHOICES(plan, room, entry, source) {
    for (int turn = 0; turn < UC_TURNS; turn++) {
      const UcDoorRuns *runs = &source->variants[turn].runs;
      for (int i = 0; plan->rooms[room].turns[entry] >> turn & 1 && i < runs->count; i++) {
        if (accepts(accepted, &runs->items[i])) {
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
  const char *own = describe_doors(planner, room);
  UC_FOR_LINKS(plan, room, at) {
    int other = plan->adjacency.rooms[at];
    uc_charge(planner->scratch->context, 200 * (int64_t)plan->rooms[room].pool->entries.count);
    UC_PUSH(planner->scratch, neighbours, other);
    if (!can_join(plan, room, &accepted[other])) {
      uc_fault(planner->report, uc_place_of(planner, room),
               "Two linked rooms have no doors that match: %s; but %s. Doors join if they have the same width and type "
               "and face each other: give one room a door that matches, or let it rotate.",
               own, describe_doors(planner, other));
      return;
    }
  }
  uc_fault(planner->report, uc_place_of(planner, room),
           "%s, but no one of those templates has a matching door for each of %s%s. Add doors of the width, type and "
           "side that those rooms have, or another template.",
           own, uc_accuse_all(planner, neighbours),
           plan->recipe->layout.distinct_neighbours ? " and differs from them, as \"distinctNeighbours\" asks" : "");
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
    if (plan->recipe->layout.distinct_neighbours && sole_choice(plan, plan->adjacency.rooms[at]) == source) {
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
static bool choose_by_neighbours(UcPlanner *planner, int room, const Doors *accepted, uint8_t *kept) {
  UcPlan *plan = planner->plan;
  uint8_t *turns = plan->rooms[room].turns;
  bool any_kept = false, changed = false;
  UC_FOR_LINKS(plan, room, at) { // for twin_neighbour
    int64_t entries = plan->rooms[room].pool->entries.count;
    if (plan->recipe->layout.distinct_neighbours)
      uc_charge(planner->scratch->context, 3 * entries * plan->rooms[plan->adjacency.rooms[at]].pool->entries.count);
  }
  UC_FOR_CHOICES(plan, room, entry, source) {
    kept[entry] = 0;
    int64_t links = uc_degree(&plan->adjacency, room);
    uc_charge(planner->scratch->context, (1 + links) * (UC_TURNS * 6 * source->variants[0].runs.count));
    for (int turn = twin_neighbour(plan, room, source) < 0 ? 0 : UC_TURNS; turn < UC_TURNS; turn++) {
      if (turns[entry] >> turn & 1 && has_doors_for_links(plan, room, &source->variants[turn].runs, accepted)) {
        kept[entry] |= (uint8_t)(1 << turn);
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
  Doors *accepted = UC_NEW_RAW(planner->scratch, Doors, count);
  uint8_t *kept = UC_NEW_RAW(planner->scratch, uint8_t, plan->recipe->entry_count);
  int *stack = UC_NEW_RAW(planner->scratch, int, count);
  bool *settled = UC_NEW(planner->scratch, bool, count);
  for (int room = 0; room < count; room++) {
    accepted[room] = doors_accepted_by(plan, room);
    stack[count - 1 - room] = room;
  }
  while (count && !planner->refuted) {
    int room = stack[--count];
    settled[room] = true;
    if (!choose_by_neighbours(planner, room, accepted, kept)) {
      continue;
    }
    accepted[room] = doors_accepted_by(plan, room);
    UC_FOR_LINKS(plan, room, at) {
      if (settled[plan->adjacency.rooms[at]]) {
        settled[plan->adjacency.rooms[at]] = false;
        stack[count++] = plan->adjacency.rooms[at];
      }
    }
  }
}

void uc_plan_choices(UcPlanner *planner) {
  const UcPlan *plan = planner->plan;
  const UcRecipe *recipe = plan->recipe;
  int *capacities = UC_NEW_RAW(planner->scratch, int, recipe->template_names.list.count);
  // Where all doors are alike and every template turns, any room can join any other.
  bool alike = !recipe->layout.distinct_neighbours;
  for (int i = 0; i < recipe->template_names.list.count; i++) {
    const UcDoorRuns *runs = &recipe->templates[i].variants[0].runs;
    capacities[i] = door_capacity(&recipe->templates[i]);
    for (int j = 0; j < runs->count; j++) {
      alike &= recipe->templates[i].rotate && !runs->items[j].kind && runs->items[j].side < UC_UP;
    }
  }
  for (int room = 0; room < plan->room_count; room++) {
    choose_by_size(planner, room, capacities);
  }
  if (!planner->refuted && !alike) {
    propagate(planner);
  }
}
