// Finding a place for one room. The origins at which a variant meets a port form a box; with two neighbours, two such
// boxes are intersected, which closes a loop exactly. The variant then slides along the box to the best free place.
#include "place/search.h"
#include "place/tune.h"

enum { MOST_CANDIDATES = 256, MOST_TEMPLATES_TRIED = 24, BENT_PORTS = 6 };

typedef struct UcCandidate {
  UcBox origins; // a single cell once it has slid
  int turn, score, luck;
  bool has_slid;
} Candidate;

typedef struct Attempt {
  UcSearch *search;
  int room, template_index;
  const UcTemplate *source;
  unsigned turns;
  UcAim aim;
  int commits_left;
} Attempt;

static UcBox origins_meeting(const UcDoorRun *port, const UcDoorRun *run, UcRange lengths) {
  UcCell at = uc_cell_along(uc_cell_sub(port->first, run->first), port->side, 1 - run->count);
  if (port->side >= UC_UP) {
    lengths = (UcRange){0, lengths.min == lengths.max ? 0 : lengths.max};
  }
  return uc_door_strip(at, port->side, port->count + run->count - 1, lengths.min + 1, lengths.max + 1);
}

static UcBox intersection(UcBox a, UcBox b) {
  UcCell low = {uc_max(a.x, b.x), uc_max(a.y, b.y), uc_max(a.z, b.z)};
  UcCell high = {uc_min(a.x + a.w, b.x + b.w), uc_min(a.y + a.h, b.y + b.h), uc_min(a.z + a.levels, b.z + b.levels)};
  return uc_box_at(low, uc_cell_sub(high, low));
}

static int distance(UcCell a, UcCell b) {
  int x = uc_abs(a.x - b.x), y = uc_abs(a.y - b.y);
  return uc_max(x, y) + uc_min(x, y) / 2;
}

static UcCell nearest_origin(const Attempt *attempt, UcBox origins, UcCell size) {
  UcCell aim = attempt->aim.centre;
  return (UcCell){uc_clamp((aim.x - size.x) >> 1, origins.x, origins.x + origins.w - 1),
                  uc_clamp((aim.y - size.y) >> 1, origins.y, origins.y + origins.h - 1),
                  uc_clamp((aim.z - size.z) >> 1, origins.z, origins.z + origins.levels - 1)};
}

/** Lower is better. */
static int score_at(const Attempt *attempt, const UcVariant *variant, UcCell origin) {
  const UcSearch *search = attempt->search;
  UcBox box = uc_box_at(origin, variant->size);
  int score = distance(uc_centre(box), attempt->aim.centre);
  if (attempt->aim.thrift) {
    UcBox all = uc_box_union(search->extent, box);
    score += attempt->aim.thrift * (all.w + all.h - search->extent.w - search->extent.h);
  }
  // With fixed doors, the way that they face matters as much as where the room is.
  if (attempt->source->fixed_doors && search->rooms[attempt->room].pending > search->ties.count) {
    int nearest = UC_NO_MAX;
    for (int i = 0; i < variant->runs.count; i++) {
      UcCell outside = uc_cell_step(uc_cell_add(origin, variant->runs.items[i].first), variant->runs.items[i].side, 1);
      nearest = uc_min(nearest, distance(uc_centre(uc_box_at(outside, (UcCell){1, 1, 1})), attempt->aim.onward));
    }
    score += nearest * T(exitw, 4) / 4;
  }
  return score;
}

static void add_candidate(Attempt *attempt, int turn, UcBox origins) {
  UcSearch *search = attempt->search;
  const UcVariant *variant = &attempt->source->variants[turn];
  const UcGuide *guide = &search->schedule.guides[attempt->room];
  UcRange levels = search->plan->rooms[attempt->room].levels;
  if (guide->target >= 0) {
    UcBox target = search->rooms[guide->target].box, swept = origins;
    swept = (UcBox){swept.x, swept.y, swept.z, swept.w + variant->size.x - 1, swept.h + variant->size.y - 1, swept.levels + variant->size.z - 1};
    if (uc_box_distance(swept, target) > guide->reach) {
      return;
    }
    levels.min = uc_max(levels.min, target.z - guide->rise_left - search->plan->rooms[attempt->room].rise);
    levels.max = uc_min(levels.max, target.z + guide->rise_left + search->plan->rooms[guide->target].rise);
  }
  origins.levels = uc_min(origins.z + origins.levels - 1, levels.max) - uc_max(origins.z, levels.min) + 1;
  origins.z = uc_max(origins.z, levels.min);
  if (origins.levels <= 0) {
    return;
  }
  Candidate candidate = {.origins = origins, .turn = turn, .luck = uc_random_below(&search->random, attempt->aim.noise * T(luck, 4) / 4 + 1)};
  candidate.score = candidate.luck + score_at(attempt, variant, nearest_origin(attempt, origins, variant->size));
  search->steps += 2;
  if (search->candidates.count < MOST_CANDIDATES) {
    UC_PUSH(search->arena, search->candidates, candidate);
  } else {
    search->candidates.items[uc_random_below(&search->random, MOST_CANDIDATES)] = candidate;
  }
}

/** Lists in `boxes`, up to `most`, the origins at which a variant meets each of some ports. */
static int list_origins(UcSearch *search, const UcVariant *variant, const UcTie *tie, UcRange lengths, UcBox *boxes, int most) {
  int count = 0;
  for (int i = tie->first; i < tie->end; i++) {
    const UcDoorRun *port = &search->ports.items[i].run;
    UcSide side = uc_opposite(port->side);
    for (int j = variant->first_run[side]; j < variant->first_run[side + 1]; j++) {
      int at = count < most ? count : uc_random_below(&search->random, count + 1);
      if (variant->runs.items[j].kind == port->kind && (count++, at < most)) {
        boxes[at] = origins_meeting(port, &variant->runs.items[j], lengths);
      }
    }
  }
  search->steps += 1 + count / 2;
  return uc_min(count, most);
}

static void list_candidates(Attempt *attempt, const UcTie *first, const UcTie *second, UcRange lengths) {
  enum { MOST_BOXES = 48 };
  UcSearch *search = attempt->search;
  UcBox near[MOST_BOXES], far[MOST_BOXES];
  search->candidates.count = 0;
  for (int turn = 0; attempt->turns >> turn; turn++) {
    const UcVariant *variant = &attempt->source->variants[turn];
    int near_count = attempt->turns >> turn & 1 ? list_origins(search, variant, first, lengths, near, MOST_BOXES) : 0;
    int far_count = second && near_count ? list_origins(search, variant, second, lengths, far, MOST_BOXES) : 0;
    for (int i = 0; i < near_count; i++) {
      if (!second) {
        add_candidate(attempt, turn, near[i]);
      }
      for (int j = 0; j < far_count; j++) {
        if (uc_boxes_overlap(near[i], far[j])) {
          add_candidate(attempt, turn, intersection(near[i], far[j]));
        }
      }
    }
    search->steps += near_count * far_count / 8;
  }
}

static bool is_tied_to(const UcSearch *search, int owner) {
  for (int i = 0; i < search->ties.count; i++) {
    if (search->ties.items[i].room == owner) {
      return true;
    }
  }
  return false;
}

/** Lists, as the search's spans, the offsets along a line of origins at which the variant would hit something. */
static void find_collisions(UcSearch *search, const UcVariant *variant, UcBox line) {
  bool along_y = line.h > 1;
  int spacing = search->layout->spacing;
  UcBox area = {line.x, line.y, line.z, line.w + variant->size.x - 1, line.h + variant->size.y - 1, variant->size.z};
  uc_gather(search, uc_box_grown(area, spacing), &search->obstacles);
  search->spans.count = 0;
  for (int i = 0; i < search->obstacles.count; i++) {
    UcOccupant obstacle = search->obstacles.items[i];
    if (spacing && obstacle.owner < search->plan->room_count && !is_tied_to(search, obstacle.owner)) {
      obstacle.box = uc_box_grown(obstacle.box, spacing);
    }
    for (int j = 0; j < variant->boxes.count; j++) {
      UcBox part = uc_box_moved(variant->boxes.items[j], uc_box_origin(line));
      UcBox swept = {part.x, part.y, part.z, part.w + line.w - 1, part.h + line.h - 1, part.levels};
      if (uc_boxes_overlap(swept, obstacle.box)) {
        int low = along_y ? obstacle.box.y - part.y : obstacle.box.x - part.x;
        UC_PUSH(search->arena, search->spans,
                (UcRange){low - (along_y ? part.h : part.w) + 1, low + (along_y ? obstacle.box.h : obstacle.box.w) - 1});
      }
    }
  }
  search->steps += search->obstacles.count * variant->boxes.count / 4 + search->spans.count * search->spans.count / 16;
}

/** Moves a candidate to the free origin nearest its aim. False if there is none. */
static bool slide(Attempt *attempt, Candidate *candidate) {
  UcSearch *search = attempt->search;
  const UcVariant *variant = &attempt->source->variants[candidate->turn];
  UcBox line = candidate->origins;
  UcCell wish = nearest_origin(attempt, line, variant->size);
  UcSide way = line.h > line.w ? UC_SOUTH : UC_EAST;
  if (way == UC_SOUTH) {
    line = (UcBox){line.x + uc_random_below(&search->random, line.w), line.y, wish.z, 1, line.h, 1};
  } else {
    line = (UcBox){line.x, line.y + uc_random_below(&search->random, line.h), wish.z, line.w, 1, 1};
  }
  find_collisions(search, variant, line);
  int count = line.w * line.h, wished = way == UC_SOUTH ? wish.y - line.y : wish.x - line.x;
  int above = uc_skip_spans(search, wished, 1), below = uc_skip_spans(search, wished - 1, -1);
  while (above < count || below >= 0) {
    bool upward = below < 0 || (above < count && above - wished <= wished - below);
    UcCell origin = uc_cell_step(uc_box_origin(line), way, upward ? above : below);
    if (!search->plan->banded || uc_in_band(search, attempt->room, variant, origin)) {
      candidate->origins = uc_box_at(origin, (UcCell){1, 1, 1});
      candidate->score = candidate->luck + score_at(attempt, variant, origin);
      return candidate->has_slid = true;
    }
    above = upward ? uc_skip_spans(search, above + 1, 1) : above;
    below = upward ? below : uc_skip_spans(search, below - 1, -1);
  }
  return false;
}

/** Best first. A candidate only slides when it leads, since sliding is the dear part. */
static bool try_candidates(Attempt *attempt) {
  UcSearch *search = attempt->search;
  Candidate *candidates = search->candidates.items;
  for (int count = search->candidates.count, commits = T(commits1, 4); count && commits && attempt->commits_left > 0;) {
    Candidate *best = candidates;
    for (int i = 1; i < count; i++) {
      best = candidates[i].score < best->score ? &candidates[i] : best;
    }
    search->steps += 1 + count / 16;
    if (best->has_slid) {
      if (uc_commit(search, attempt->room, attempt->template_index, best->turn, uc_box_origin(best->origins))) {
        return true;
      }
      attempt->commits_left--;
      commits--;
    }
    if (best->has_slid || !slide(attempt, best)) {
      *best = candidates[--count];
    }
  }
  return false;
}

static bool try_ports(Attempt *attempt, const UcTie *first, const UcTie *second, UcRange lengths) {
  list_candidates(attempt, first, second, lengths);
  return try_candidates(attempt);
}

/** Makes ports where a few random bent corridors from a tie would end. The router finds the way again later. */
static UcTie bend_ports(UcSearch *search, const UcTie *tie) {
  const UcLayoutRules *layout = search->layout;
  UcRandom *random = &search->random;
  UcTie bent = {.first = search->ports.count};
  for (int i = 0; i < BENT_PORTS; i++) {
    UcOpening end = search->ports.items[tie->first + uc_random_below(random, tie->end - tie->first)];
    UcDoorRun *run = &end.run;
    int left = uc_random_in(random, (UcRange){uc_min(uc_max(layout->corridor.min, run->width), layout->corridor.max), layout->corridor.max});
    run->first = uc_cell_along(run->first, run->side, uc_random_below(random, run->count));
    run->count = 1;
    for (int bends = 1 + uc_random_below(random, layout->bends); bends && left >= run->width && run->side < UC_UP; bends--) {
      int leg = run->width + uc_random_below(random, (left - run->width) / bends + 1);
      UcBox corner = uc_door_strip(run->first, run->side, run->width, leg - run->width + 1, leg);
      run->side = (UcSide)((run->side + 1 + 2 * (unsigned)uc_random_below(random, 2)) % UC_WALL_SIDES);
      run->first = uc_cell_step(uc_box_origin(corner), run->side, run->side == UC_EAST || run->side == UC_SOUTH ? run->width - 1 : 0);
      left -= leg;
    }
    run->first = uc_cell_step(run->first, run->side, run->side < UC_UP ? left : 0);
    UC_PUSH(search->arena, search->ports, end);
  }
  bent.end = search->ports.count;
  return bent;
}

static bool try_bent(Attempt *attempt) {
  UcTie bent = bend_ports(attempt->search, &attempt->search->ties.items[0]);
  bool placed = try_ports(attempt, &bent, NULL, (UcRange){0, 0});
  attempt->search->ports.count = bent.first;
  return placed;
}

/** Direct doors come first where they are allowed, then straight corridors, then bent ones. */
static bool try_template(Attempt *attempt) {
  UcSearch *search = attempt->search;
  UcRange corridor = search->layout->corridor;
  const UcTie *first = &search->ties.items[0], *second = search->ties.count > 1 ? first + 1 : NULL;
  bool may_bend = search->layout->bends && corridor.max;
  if (!corridor.min && try_ports(attempt, first, second, (UcRange){0, 0})) {
    return true;
  }
  if (!corridor.max) {
    return false;
  }
  if (second ? try_ports(attempt, first, second, corridor)
             : may_bend && corridor.min && !uc_random_below(&search->random, 6) && try_bent(attempt)) {
    return true;
  }
  for (int pass = 0; (!second || may_bend) && pass < 1 + (corridor.max > corridor.min); pass++) {
    // A short one at first, unless this room has been in trouble.
    int most = pass || search->rooms[attempt->room].heat ? corridor.max : uc_min(corridor.max, 3 * uc_max(1, corridor.min));
    int length = uc_random_in(&search->random, (UcRange){uc_max(1, corridor.min), most});
    if (try_ports(attempt, first, NULL, (UcRange){length, length})) {
      return true;
    }
  }
  return (may_bend && try_bent(attempt)) || (!second && !search->plan->flat && try_ports(attempt, first, NULL, corridor));
}

static bool try_as_root(Attempt *attempt) {
  UcSearch *search = attempt->search;
  UcRange levels = search->plan->rooms[attempt->room].levels;
  int turn = uc_random_below(&search->random, UC_TURNS);
  while (!(attempt->turns >> turn & 1)) {
    turn = (turn + 1) % UC_TURNS;
  }
  return uc_commit(search, attempt->room, attempt->template_index, turn, (UcCell){0, 0, uc_clamp(0, levels.min, levels.max)});
}

static bool try_entry(Attempt *attempt, int entry) {
  UcSearch *search = attempt->search;
  const UcRoomPlan *plan = &search->plan->rooms[attempt->room];
  attempt->turns = plan->turns[entry];
  attempt->template_index = plan->pool->entries.items[entry].template_index;
  attempt->source = &search->plan->recipe->templates[attempt->template_index];
  for (int i = 0; search->layout->distinct_neighbours && i < search->ties.count; i++) {
    if (search->skeleton->rooms.items[search->ties.items[i].room].template_index == attempt->template_index) {
      return false;
    }
  }
  int partner = attempt->turns ? uc_find_trade(&search->deal, search->skeleton, attempt->room, entry) : UC_NO_TRADE;
  if (partner == UC_NO_TRADE || !(search->ties.count ? try_template(attempt) : try_as_root(attempt))) {
    return false;
  }
  uc_trade(&search->deal, attempt->room, entry, partner);
  return true;
}

bool uc_settle(UcSearch *search, int room) {
  Attempt attempt = {.search = search, .room = room, .commits_left = T(commits, 8)};
  if (!uc_find_ties(search, room)) {
    return false;
  }
  if (search->ties.count) {
    attempt.aim = uc_aim(search, room, search->ties.items[0].room);
  }
  // Its own card comes first, unless that keeps leading nowhere.
  int count = search->plan->rooms[room].pool->entries.count, card = search->deal.cards[room];
  int heat = search->rooms[room].heat, offset = uc_random_below(&search->random, count);
  bool loyal = uc_random_below(&search->random, heat + T(loyal, 4)) < T(loyal, 4);
  if (loyal && try_entry(&attempt, card)) {
    return true;
  }
  for (int i = 0, tried = 0; i < count && tried < MOST_TEMPLATES_TRIED && attempt.commits_left > 0; i++) {
    int entry = (offset + i) % count;
    if (search->plan->rooms[room].turns[entry] && !(loyal && entry == card) && (tried++, try_entry(&attempt, entry))) {
      return true;
    }
  }
  return false;
}
