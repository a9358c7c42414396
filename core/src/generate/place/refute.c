// Proofs that a graph as a whole has no layout.
#include "base/json/fields.h"
#include "base/text.h"
#include "generate/place/assignment.h"
#include "generate/siting/space.h"

static void check_planarity(UcPlanner *planner) {
  const UcGraph *graph = &planner->plan->graph;
  // The least graph that is not planar has four loops.
  if (!planner->plan->flat || graph->edge_count < graph->vertex_count + 3 || uc_graph_embed(planner->scratch, graph) ||
      !uc_refute(planner)) {
    return;
  }
  UcInts tangle = uc_graph_tangle(planner->scratch, graph), forks = {0}, between = {0};
  int *degrees = UC_NEW(planner->scratch, int, graph->vertex_count);
  for (int half = 0; half < 2 * tangle.count; half++) {
    degrees[graph->ends[2 * tangle.items[half / 2] + half % 2]]++;
  }
  for (int room = 0; room < graph->vertex_count; room++) {
    if (degrees[room] > 2) {
      UC_PUSH(planner->scratch, forks, room);
    } else if (degrees[room]) {
      UC_PUSH(planner->scratch, between, room);
    }
  }
  const char *names = uc_accuse_all(planner, forks);
  uc_fault(planner->report, uc_place_of(planner, -1),
           "The graph is not planar: the ways between %s%s%s can't be laid on one level without crossing, and nothing "
           "allows a second level. Remove one of those links, or allow stair rooms or doors that lead up and down.",
           names, between.count ? ", which pass through " : "",
           between.count ? uc_format(planner->scratch, "%s,", uc_accuse_all(planner, between)) : "");
}

/** Whether all of a room's doors lie on one colour of a chessboard, so that each link must change the colour. */
static bool keeps_colour(const UcPlan *plan, int room) {
  UcRange corridor = plan->recipe->layout.corridor;
  UC_FOR_CHOICES(plan, room, entry, source) {
    if (source->making && source->variant_count > 1) return false;
    const UcDoorRuns *runs = &source->variants[0].runs;
    for (int i = 0; i < runs->count; i++) {
      const UcDoorRun *run = &runs->items[i];
      UcCell apart = uc_cell_sub(run->first, runs->items[0].first);
      if (run->count > 1 || run->width > 1 || (apart.x + apart.y + apart.z) % 2 ||
          (run->side >= UC_UP && corridor.max)) {
        return false;
      }
    }
  }
  return corridor.min == corridor.max && corridor.max % 2 == 0;
}

static void explain_odd_loop(UcPlanner *planner, const int *parents, int left, int right) {
  UcInts loop = {0}, back = {0};
  for (; left != right; left = parents[left], right = parents[right]) {
    UC_PUSH(planner->scratch, loop, left);
    UC_PUSH(planner->scratch, back, right);
  }
  UC_PUSH(planner->scratch, loop, left);
  while (back.count) {
    UC_PUSH(planner->scratch, loop, back.items[--back.count]);
  }
  uc_fault(planner->report, uc_place_of(planner, -1),
           "%s form an odd loop, of %d rooms, but their templates can only make even loops: like one-cell rooms on a "
           "chessboard, each link changes colour. Add or remove a room in the loop, add a larger template, or allow "
           "corridors of odd length.",
           uc_accuse_all(planner, loop), loop.count);
}

static void check_odd_loops(UcPlanner *planner) {
  enum { OTHER = -2, UNSEEN = -1 };
  const UcPlan *plan = planner->plan;
  int *depths = UC_NEW_RAW(planner->scratch, int, 3 * plan->room_count);
  int *parents = depths + plan->room_count, *queue = parents + plan->room_count;
  for (int room = 0; room < plan->room_count; room++) {
    depths[room] = keeps_colour(plan, room) ? UNSEEN : OTHER;
  }
  for (int root = 0, next = 0, count = 0; root < plan->room_count; root++) {
    if (depths[root] == UNSEEN) {
      depths[queue[count++] = root] = 0;
    }
    for (; next < count; next++) {
      int room = queue[next];
      UC_FOR_LINKS(plan, room, at) {
        int other = plan->adjacency.rooms[at];
        if (depths[other] == UNSEEN) {
          depths[queue[count++] = other] = depths[room] + 1;
          parents[other] = room;
        } else if (depths[other] == depths[room]) {
          if (uc_refute(planner)) {
            explain_odd_loop(planner, parents, room, other);
          }
          return;
        }
      }
    }
  }
}

static bool leads_up_or_down(const UcPlan *plan) {
  for (int i = 0; i < plan->recipe->template_names.list.count; i++) {
    const UcVariant *variant = &plan->recipe->templates[i].variants[0];
    if (variant->first_run[UC_UP] < variant->runs.count) {
      return true;
    }
  }
  return false;
}

/** The cells that the rooms take at the least: each its smallest template, but for those that a `min` asks for. */
static int64_t least_room_cells(UcPlanner *planner) {
  const UcPlan *plan = planner->plan;
  int *largest_least = UC_NEW(planner->scratch, int, plan->recipe->slots.list.count);
  int64_t cells = 0;
  for (int room = 0; room < plan->room_count; room++) {
    int least = UC_NO_MAX, *largest = &largest_least[plan->rooms[room].pool - plan->recipe->pools];
    UC_FOR_CHOICES(plan, room, entry, source) {
      least = uc_min(least, source->cell_count);
    }
    cells += least;
    *largest = uc_max(*largest, least);
  }
  for (int i = 0; i < plan->recipe->slots.list.count; i++) {
    const UcPool *pool = &plan->recipe->pools[i];
    for (int entry = 0; largest_least[i] && entry < pool->entries.count; entry++) {
      int extra = plan->recipe->templates[pool->entries.items[entry].template_index].cell_count - largest_least[i];
      cells += (int64_t)uc_max(0, extra) * pool->entries.items[entry].min;
    }
  }
  return cells;
}

/** Every room holds a square of some side, and only so many of those fit in the bounds. */
static int64_t most_rooms_that_fit(const UcPlan *plan, UcCell bounds) {
  int side = UC_NO_MAX;
  for (int room = 0; room < plan->room_count; room++) {
    UC_FOR_CHOICES(plan, room, entry, source) {
      side = uc_min(side, uc_inner_square(source));
    }
  }
  return uc_squares_in_bounds(bounds, side, uc_least_gap(&plan->recipe->layout, !leads_up_or_down(plan)));
}

static void check_space(UcPlanner *planner) {
  enum { WIDEST_CHECKED = 1 << 20 };
  const UcPlan *plan = planner->plan;
  const UcLayoutRules *layout = &plan->recipe->layout;
  UcCell bounds = {layout->bounds.x, layout->bounds.y, plan->flat ? 1 : layout->bounds.z};
  if (uc_max(bounds.x, uc_max(bounds.y, bounds.z)) > WIDEST_CHECKED) {
    return;
  }
  int64_t cells =
      least_room_cells(planner) + (leads_up_or_down(plan) ? 0 : (int64_t)plan->graph.edge_count * layout->corridor.min);
  int64_t space = (int64_t)bounds.x * bounds.y * bounds.z, most_rooms = most_rooms_that_fit(plan, bounds);
  bool by_mask = layout->masked.count && layout->open_cells < space;
  space = by_mask ? layout->open_cells : space;
  if ((cells <= space && plan->room_count <= most_rooms) || !uc_refute(planner)) {
    return;
  }
  UcInts all = {0};
  for (int room = 0; room < plan->room_count; room++) {
    UC_PUSH(planner->scratch, all, room);
  }
  const char *reason =
      cells > space
          ? uc_format(planner->scratch, "with their corridors they take at least %lld cells, of %lld", (long long)cells,
                      (long long)space)
          : uc_format(planner->scratch, "only %lld of even the smallest fit side by side", (long long)most_rooms);
  const char *field = by_mask && cells > space ? "mask" : uc_bounds_field(layout);
  uc_fault(planner->report, uc_field(layout->source, field),
           "The rooms %s can't fit the %s of %d by %d by %d: %s. Widen \"layout.%s\", or use fewer or smaller rooms.",
           uc_accuse_all(planner, all), field, bounds.x, bounds.y, bounds.z, reason, field);
}

static void check_corridor_clearance(UcPlanner *planner) {
  const UcLayoutRules *layout = &planner->plan->recipe->layout;
  if (uc_corridors_too_short(layout) && !leads_up_or_down(planner->plan) && uc_refute(planner)) {
    uc_fault(planner->report, uc_field(layout->source, "clearance"), UC_CORRIDORS_TOO_SHORT, layout->clearance,
             layout->corridor.max);
  }
}

static void explain_pool_limits(UcPlanner *planner, const UcAssignment *assignment) {
  const UcPlan *plan = planner->plan;
  const UcPool *pool = plan->rooms[assignment->stuck_room].pool;
  UcInts rooms = {0};
  UcText limits = {.arena = planner->scratch};
  int suitable = 0;
  bool too_few = assignment->stuck_entry >= 0;
  for (int room = 0; room < plan->room_count; room++) {
    if (plan->rooms[room].pool == pool) {
      UC_PUSH(planner->scratch, rooms, room);
      suitable += too_few && plan->rooms[room].turns[assignment->stuck_entry];
    }
  }
  for (int entry = 0; entry < pool->entries.count; entry++) {
    int limit = too_few ? pool->entries.items[entry].min : pool->entries.items[entry].max;
    if (too_few ? limit > 0 : limit < rooms.count) {
      uc_text_printf(&limits, "%s\"%s\" %d", limits.size ? ", " : "",
                     uc_entry_template(plan, assignment->stuck_room, entry)->name, limit);
    }
  }
  const char *names = uc_accuse_all(planner, rooms);
  if (assignment->stuck_template >= 0) {
    const UcTemplate *source = &plan->recipe->templates[assignment->stuck_template];
    uc_fault(planner->report, uc_field(source->source, "max"),
             "The template \"%s\" has a \"max\" of %d over all slots, which leaves too few for the pool \"%s\" and its "
             "room%s %s. Raise that \"max\", or add a template.",
             source->name, source->max, pool->slot, uc_plural(rooms.count), names);
  } else if (too_few) {
    uc_fault(
        planner->report, pool->source,
        "The pool \"%s\" asks for a \"min\" of %s, but the slot has %d room%s, %s, and the doors and size of \"%s\" "
        "suit %d. Lower a \"min\", or give the slot more rooms.",
        pool->slot, uc_text_string(&limits), rooms.count, uc_plural(rooms.count), names,
        uc_entry_template(plan, assignment->stuck_room, assignment->stuck_entry)->name, suitable);
  } else {
    uc_fault(planner->report, pool->source,
             "The pool \"%s\" allows a \"max\" of %s, which leaves no template with the right doors for one of its %d "
             "rooms, %s. Raise a \"max\", or add a template.",
             pool->slot, uc_text_string(&limits), rooms.count, names);
  }
}

void uc_plan_refutations(UcPlanner *planner) {
  UcAssignment assignment = uc_assignment_create(planner->scratch, planner->plan);
  UcRandom random = {0};
  if (uc_assign_templates(&assignment, &random)) {
    check_space(planner);
  } else if (uc_refute(planner)) {
    explain_pool_limits(planner, &assignment);
  }
  check_corridor_clearance(planner);
  check_planarity(planner);
  check_odd_loops(planner);
}
