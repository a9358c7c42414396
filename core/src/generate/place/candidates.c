// The origins at which a variant meets a port form a box; with two neighbours, two such
// boxes are intersected, which closes a loop exactly. The variant then slides along the box to the best free place.
#include "generate/place/candidates.h"

enum { MOST_CANDIDATES = 256, COMMITS_PER_LIST = 3 };

typedef struct UcCandidate {
  UcBox origins; // a single cell once it has slid
  int turn, score, luck;
  bool has_slid;
} Candidate;

static UcBox origins_meeting(const UcDoorRun *port, const UcDoorRun *run, UcRange lengths) {
  UcCell at = uc_cell_along(uc_cell_sub(port->first, run->first), port->side, 1 - run->count);
  if (port->side >= UC_UP) {
    lengths = (UcRange){0, lengths.min == lengths.max ? 0 : lengths.max};
  }
  return uc_door_strip(at, port->side, port->count + run->count - 1, lengths.min + 1, lengths.max + 1);
}

static UcCell nearest_origin(const UcAttempt *attempt, UcBox origins, UcCell size) {
  UcCell aim = attempt->aim.centre;
  return (UcCell){uc_clamp((aim.x - size.x) >> 1, origins.x, origins.x + origins.w - 1),
                  uc_clamp((aim.y - size.y) >> 1, origins.y, origins.y + origins.h - 1),
                  uc_clamp((aim.z - size.z) >> 1, origins.z, origins.z + origins.levels - 1)};
}

/** Lower is better. */
static int score_at(const UcAttempt *attempt, const UcVariant *variant, UcCell origin) {
  const UcSearch *search = attempt->search;
  UcBox box = uc_box_at(origin, variant->size);
  int score = uc_length(uc_cell_sub(uc_centre(box), attempt->aim.centre));
  if (attempt->aim.growth_penalty) {
    UcBox all = uc_box_union(search->extent, box);
    score += attempt->aim.growth_penalty * (all.w + all.h - search->extent.w - search->extent.h);
  }
  // With fixed doors, the way that they face matters as much as where the room is.
  if (attempt->source->fixed_doors && search->rooms[attempt->room].pending > search->ties.count) {
    int nearest = UC_NO_MAX;
    for (int i = 0; i < variant->runs.count; i++) {
      UcCell outside = uc_cell_step(uc_cell_add(origin, variant->runs.items[i].first), variant->runs.items[i].side, 1);
      nearest = uc_min(nearest,
                       uc_length(uc_cell_sub(uc_centre(uc_box_at(outside, (UcCell){1, 1, 1})), attempt->aim.onward)));
    }
    score += nearest;
  }
  return score;
}

static void add_candidate(UcAttempt *attempt, int turn, UcBox origins) {
  UcSearch *search = attempt->search;
  const UcVariant *variant = &attempt->source->variants[turn];
  const UcGuide *guide = &search->schedule.guides[attempt->room];
  UcRange levels = search->plan->rooms[attempt->room].levels;
  if (guide->target >= 0) {
    UcBox target = search->rooms[guide->target].box, swept = origins;
    swept = (UcBox){swept.x,
                    swept.y,
                    swept.z,
                    swept.w + variant->size.x - 1,
                    swept.h + variant->size.y - 1,
                    swept.levels + variant->size.z - 1};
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
  Candidate candidate = {
      .origins = origins, .turn = turn, .luck = uc_random_below(&search->random, attempt->aim.noise * 3 / 4 + 1)};
  candidate.score = candidate.luck + score_at(attempt, variant, nearest_origin(attempt, origins, variant->size));
  uc_count_steps(search, 2);
  if (search->candidates.count < MOST_CANDIDATES) {
    UC_PUSH(search->arena, search->candidates, candidate);
  } else {
    search->candidates.items[uc_random_below(&search->random, MOST_CANDIDATES)] = candidate;
  }
}

/** Lists in `boxes`, up to `most`, the origins at which a variant meets each of some ports. */
static int list_origins(UcSearch *search, const UcVariant *variant, const UcTie *tie, UcRange lengths, UcBox *boxes,
                        int most) {
  const UcLink *link = &search->skeleton->links.items[tie->link];
  int count = 0, end = link->a == tie->room;
  for (int i = tie->first; i < tie->end; i++) {
    const UcDoorRun *port = &search->ports.items[i].run;
    UcSide side = uc_opposite(port->side);
    for (int j = variant->first_run[side]; j < variant->first_run[side + 1]; j++) {
      int at = count < most ? count : uc_random_below(&search->random, count + 1);
      if (variant->runs.items[j].kind == port->kind && uc_run_suits(&variant->runs.items[j], link, end) &&
          (count++, at < most)) {
        boxes[at] = origins_meeting(port, &variant->runs.items[j], lengths);
      }
    }
  }
  uc_count_steps(search, 1 + count / 2);
  return uc_min(count, most);
}

static void list_candidates(UcAttempt *attempt, const UcTie *first, const UcTie *second, UcRange lengths) {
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
          add_candidate(attempt, turn, uc_box_common(near[i], far[j]));
        }
      }
    }
    uc_count_steps(search, near_count * far_count / 8);
  }
}

/** Lists, as the search's spans, the offsets along a line of origins at which the variant would hit something. */
static void find_collisions(UcSearch *search, const UcVariant *variant, UcBox line) {
  bool along_y = line.h > 1;
  int spacing = uc_max(search->layout->spacing, search->layout->clearance);
  UcBox area = {line.x, line.y, line.z, line.w + variant->size.x - 1, line.h + variant->size.y - 1, variant->size.z};
  uc_gather(search, uc_box_grown(area, spacing), &search->obstacles);
  search->spans.count = 0;
  for (int i = 0; i < search->obstacles.count; i++) {
    UcOccupant obstacle = search->obstacles.items[i];
    if (spacing) {
      obstacle.box =
          uc_box_grown(obstacle.box, uc_margin_from(search, obstacle.owner, uc_is_tied_to(search, obstacle.owner)));
    }
    UC_RESERVE(search->arena, search->spans, search->spans.count + variant->boxes.count);
    for (int j = 0; j < variant->boxes.count; j++) {
      UcBox part = uc_box_moved(variant->boxes.items[j], uc_box_origin(line));
      UcBox swept = {part.x, part.y, part.z, part.w + line.w - 1, part.h + line.h - 1, part.levels};
      int low = along_y ? obstacle.box.y - part.y : obstacle.box.x - part.x;
      search->spans.items[search->spans.count] =
          (UcRange){low - (along_y ? part.h : part.w) + 1, low + (along_y ? obstacle.box.h : obstacle.box.w) - 1};
      search->spans.count += uc_boxes_overlap_unpredictably(swept, obstacle.box);
    }
  }
  uc_count_steps(search,
                 search->obstacles.count * variant->boxes.count / 4 + search->spans.count * search->spans.count / 16);
}

static int nearer(int value, int a, int b) {
  return uc_abs(a - value) < uc_abs(b - value) ? a : b;
}

/** The nearest origin at which a box lines up with an edge of its neighbour. Tight bounds have no cells to waste. */
static UcCell flush_with(UcBox neighbour, UcBox box, UcBox origins) {
  return (UcCell){
      uc_clamp(nearer(box.x, neighbour.x, neighbour.x + neighbour.w - box.w), origins.x, origins.x + origins.w - 1),
      uc_clamp(nearer(box.y, neighbour.y, neighbour.y + neighbour.h - box.h), origins.y, origins.y + origins.h - 1),
      box.z};
}

/** Moves a candidate to the free origin nearest its aim. False if there is none. */
static bool slide(UcAttempt *attempt, Candidate *candidate) {
  UcSearch *search = attempt->search;
  const UcVariant *variant = &attempt->source->variants[candidate->turn];
  UcBox line = candidate->origins;
  UcCell wish = nearest_origin(attempt, line, variant->size);
  if (search->bounded && search->restarts % 2) {
    wish = flush_with(search->rooms[search->ties.items[0].room].box, uc_box_at(wish, variant->size), line);
  }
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

/** Tries candidates best first. Sliding one to a free place is slow, so only the one with the best score is slid. */
static bool try_candidates(UcAttempt *attempt) {
  UcSearch *search = attempt->search;
  Candidate *candidates = search->candidates.items;
  for (int count = search->candidates.count, commits = COMMITS_PER_LIST;
       count && commits && attempt->commits_left > 0;) {
    // The least of score and index together, which needs no branch.
    int64_t least = INT64_MAX;
    for (int i = 0; i < count; i++) {
      int64_t key = (int64_t)candidates[i].score * MOST_CANDIDATES + i;
      least = key < least ? key : least;
    }
    Candidate *best = &candidates[least & (MOST_CANDIDATES - 1)];
    uc_count_steps(search, 1 + count / 16);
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

bool uc_try_ports(UcAttempt *attempt, const UcTie *first, const UcTie *second, UcRange lengths) {
  list_candidates(attempt, first, second, lengths);
  return try_candidates(attempt);
}
