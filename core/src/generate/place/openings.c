// Looking ahead: a room with links still to make needs free wall for each, on the side that its loop's drawing says.
#include "generate/place/search.h"

int uc_skip_spans(const UcSearch *search, int from, int step) {
  for (int i = 0; i < search->spans.count; i++) {
    UcRange span = search->spans.items[i];
    if (from >= span.min && from <= span.max) {
      from = step > 0 ? span.max + 1 : span.min - 1;
      i = -1;
    }
  }
  return from;
}

static void add_openings(UcSearch *search, UcDoorRun run, UcProbe probe, UcOpenings *found) {
  bool along_y = run.side == UC_EAST || run.side == UC_WEST;
  probe = run.side < UC_UP ? probe : (UcProbe){1, 1, 1};
  int width = uc_max(probe.width, run.width), overhang = width - run.width;
  int length = run.count - 1 + run.width + 2 * overhang, origin = along_y ? run.first.y : run.first.x;
  UcBox band = uc_door_strip(uc_cell_along(run.first, run.side, -overhang), run.side, length, probe.from, probe.to);
  UcRange *spans = search->spans.items;
  int count = 0;
  for (int i = 0; i < search->nearby.count; i++) {
    UcBox box = search->nearby.items[i].box;
    int low = (along_y ? box.y : box.x) - origin;
    spans[count] = (UcRange){low, low + (along_y ? box.h : box.w) - 1};
    count += uc_boxes_overlap_unpredictably(box, band);
  }
  search->spans.count = count;
  uc_count_steps(search, 1 + search->nearby.count / 8);
  for (int end = length - overhang, from = uc_skip_spans(search, -overhang, 1); from + width <= end;) {
    int to = end;
    for (int i = 0; i < count; i++) {
      to = spans[i].min > from ? uc_min(to, spans[i].min) : to;
    }
    int first = uc_max(from, 0), last = uc_min(to - run.width, run.count - 1);
    if (to - from >= width && first <= last) {
      UcOpening opening = {run, (to - from) / width, run.count - 1 - 2 * first};
      opening.run.first = uc_cell_along(run.first, run.side, first);
      opening.run.count = last - first + 1;
      opening.run.around += run.side < UC_SOUTH ? first : -first;
      UC_PUSH(search->arena, *found, opening);
    }
    from = uc_skip_spans(search, to, 1);
  }
}

/** Appends a room's openings until they have `enough` places, and gives how many they have. */
static int find_openings(UcSearch *search, int room, UcProbe probe, int enough, UcOpenings *found) {
  const UcRoomProgress *state = &search->rooms[room];
  const UcVariant *variant = state->variant;
  UcBox area = uc_box_grown(state->box, uc_max(probe.to, probe.width));
  if (variant->first_run[UC_UP] < variant->runs.count) {
    area.z--;
    area.levels += 2;
  }
  int clearance = search->layout->clearance;
  uc_gather(search, uc_box_grown(area, clearance), &search->nearby);
  for (int i = 0; clearance && i < search->nearby.count; i++) {
    // Any other room may turn out to be tied to the one that comes.
    UcOccupant *other = &search->nearby.items[i];
    if (other->owner != room) other->box = uc_box_grown(other->box, uc_margin_from(search, other->owner, true));
  }
  UC_RESERVE(search->arena, search->spans, search->nearby.count);
  int places = 0;
  for (int i = 0; i < variant->runs.count && places < enough; i++) {
    UcDoorRun run = variant->runs.items[i];
    int known = found->count;
    run.first = uc_cell_add(run.first, uc_box_origin(state->box));
    add_openings(search, run, probe, found);
    for (; known < found->count; known++) {
      places += found->items[known].places;
    }
  }
  return places;
}

/**
 * The part of a room's outline where a link's door may go: clockwise between the doors of the links that come before
 * and after it in the flat drawing.
 */
typedef struct Arc {
  int from, to; // equal for the whole outline
} Arc;

static Arc arc_for(const UcSearch *search, int room, int slot) {
  enum { RANKS = 16 };
  const int *ranks = search->schedule.ranks;
  int block = search->schedule.guides[room].ranked_by;
  if (block < 0 || ranks[slot] < 0) {
    return (Arc){0, 0};
  }
  int before = -1, after = -1, least = RANKS, most = 0;
  UC_FOR_LINKS(search->plan, room, at) {
    int ahead = (ranks[at] - ranks[slot] + RANKS) % RANKS;
    if (ranks[at] >= 0 && ahead && search->skeleton->links.items[search->plan->adjacency.links[at]].doors[0].width) {
      after = ahead < least ? search->plan->adjacency.links[at] : after;
      before = ahead > most ? search->plan->adjacency.links[at] : before;
      least = uc_min(least, ahead);
      most = uc_max(most, ahead);
    }
  }
  if (before == after) {
    return (Arc){0, 0};
  }
  int first = search->around[2 * before + (search->skeleton->links.items[before].b == room)];
  int second = search->around[2 * after + (search->skeleton->links.items[after].b == room)];
  return search->blocks[block].mirrored ? (Arc){second, first} : (Arc){first, second};
}

static bool in_arc(Arc arc, int around) {
  return arc.from < arc.to ? around >= arc.from && around <= arc.to : around >= arc.from || around <= arc.to;
}

/** Whether a room's run could be its end of the link at this entry of its adjacency. */
static bool may_serve(const UcSearch *search, const UcDoorRun *run, int room, int slot) {
  const UcLink *link = &search->skeleton->links.items[search->plan->adjacency.links[slot]];
  bool at_b = link->b == room, straight = !search->layout->bends || run->side >= UC_UP;
  return uc_run_suits(run, link, at_b) &&
         !(at_b && straight && link->sides && !(link->sides >> uc_opposite(run->side) & 1));
}

void uc_find_ports(UcSearch *search, int room, int slot, UcOpenings *found) {
  int kept = found->count;
  find_openings(search, room, search->plan->rooms[search->plan->adjacency.rooms[slot]].probe, UC_NO_MAX, found);
  Arc arc = arc_for(search, room, slot);
  for (int i = kept; i < found->count; i++) {
    if (in_arc(arc, found->items[i].run.around) && may_serve(search, &found->items[i].run, room, slot)) {
      found->items[kept++] = found->items[i];
    }
  }
  found->count = kept;
}

static bool is_pending(const UcSearch *search, int slot) {
  return !search->skeleton->links.items[search->plan->adjacency.links[slot]].doors[0].width;
}

/** Whether each link still to be made has one of the search's `openings` that it could use. */
static bool each_link_has_opening(const UcSearch *search, int room) {
  UC_FOR_LINKS(search->plan, room, at) {
    bool served = !is_pending(search, at);
    for (int i = 0; !served && i < search->openings.count; i++) {
      served = may_serve(search, &search->openings.items[i].run, room, at);
    }
    if (!served) return false;
  }
  return true;
}

static bool has_space(UcSearch *search, int room) {
  enum { MOST_ARCS = 16 };
  const UcPlan *plan = search->plan;
  UcProbe probe = {UC_NO_MAX, 0, UC_NO_MAX};
  Arc arcs[MOST_ARCS];
  int arc_count = 0;
  UC_FOR_LINKS(plan, room, at) {
    if (is_pending(search, at)) {
      UcProbe own = plan->rooms[plan->adjacency.rooms[at]].probe;
      probe = (UcProbe){uc_min(probe.width, own.width), uc_max(probe.from, own.from), uc_min(probe.to, own.to)};
      arcs[arc_count] = arc_for(search, room, at);
      arc_count += arcs[arc_count].from != arcs[arc_count].to;
    }
  }
  probe.from = probe.from > probe.to ? 1 : probe.from;
  int pending = search->rooms[room].pending;
  search->openings.count = 0;
  if (find_openings(search, room, probe, arc_count || plan->picky_links ? UC_NO_MAX : pending, &search->openings) <
          pending ||
      (plan->picky_links && !each_link_has_opening(search, room))) {
    return false;
  }
  for (int i = 0; i < arc_count; i++) {
    int spare = 0;
    for (int j = 0; j < search->openings.count; j++) {
      spare += in_arc(arcs[i], search->openings.items[j].run.around) ? search->openings.items[j].places : 0;
    }
    for (int j = 0; j < arc_count; j++) {
      spare -= arcs[j].from == arcs[i].from;
    }
    if (spare < 0) {
      return false;
    }
  }
  return true;
}

bool uc_leaves_space(UcSearch *search, int room) {
  if (search->rooms[room].pending && !has_space(search, room)) {
    return false;
  }
  // Until a room has failed, it is cheaper to go back for a neighbour that gets walled in than to keep watch over all.
  if (search->hasty && search->schedule.guides[room].target < 0) return true;
  UcBox area = uc_box_grown(search->rooms[room].box, search->farthest_probe + search->layout->clearance);
  if (!search->plan->flat) {
    area.z--;
    area.levels += 2;
  }
  uc_gather(search, area, &search->touched);
  search->rooms[room].stamp = ++search->stamp;
  for (int i = 0; i < search->touched.count; i++) {
    int other = search->touched.items[i].owner;
    if (other >= search->plan->room_count || !search->rooms[other].pending ||
        search->rooms[other].stamp == search->stamp) {
      continue;
    }
    search->rooms[other].stamp = search->stamp;
    if (!has_space(search, other)) {
      return false;
    }
  }
  return true;
}
