#include "generate/generators/growth/growth.h"

#include "generate/generators/growth/loops.h"
#include "generate/grow/ends.h"
#include "generate/grow/feasible.h"
#include "generate/grow/secrets.h"
#include "generate/grow/storey.h"
#include "generate/grow/twins.h"
#include "generate/levels/levels.h"

enum { GROWTH_PROGRESS_EVERY = 2048, REOPENED_ROOMS = 32, GROWTH_PATIENCE = 2, MOST_GROWTH_ATTEMPTS = 4096 };
enum { DEATHS_BEFORE_SETTLING = 16, CHOOSY_ATTEMPTS = 64, SETTLING_ATTEMPTS = 16, EVENING_ATTEMPT = 8 };

typedef struct Growth {
  UcSite site;
  const UcGrowthSettings *settings;
  int rooms, least_rooms; // by the end of this storey: to aim for, and to settle for
  int later_rooms;        // that the storeys to come will draw from the pool
  UcChance oldest_chance;
  UcEffort effort;
  bool hurried; // rooms that a `min` asks for go first
  bool choosy;  // the boss must lie deep
  int depth_cap;
  int reserve; // with no more open points than this, rooms must lead on; it rises each time that growth dies out
  // Every unused attachment point that may still get a room is in one of these.
  UcDoorways doors;   // waiting for a room, from `first_door` on
  UcDoorways sides;   // from a main way, which go before those
  UcDoorways walls;   // closed by chance
  UcDoorways blocked; // a first look found nothing
  int first_door;
  UcMiss miss;
} Growth;

static int open_points(const Growth *growth) {
  return growth->doors.count - growth->first_door + growth->sides.count + growth->walls.count;
}

static int waiting_points(const Growth *growth) {
  return open_points(growth) + growth->blocked.count;
}

static void forget_points(Growth *growth) {
  growth->doors.count = growth->first_door = growth->sides.count = growth->walls.count = growth->blocked.count = 0;
}

/** With `doorWidths`, a main way always goes on and gets its side rooms at once, and a side way seldom goes on. */
static UcDoorways *roll_point(Growth *growth, UcDoorway doorway, UcChance door_chance) {
  enum { SELDOM = 4 };
  UcSite *site = &growth->site;
  int main_width = site->recipe->layout.door_widths[UC_MAIN_WAY];
  if (door_chance && uc_run_at(site, doorway)->width == main_width) return &growth->doors;
  bool beside_main = uc_has_main_door(site, site->pieces.items[doorway.piece].variant);
  if (!uc_random_chance(&site->random, main_width && !beside_main ? door_chance / SELDOM : door_chance))
    return &growth->walls;
  return beside_main ? &growth->sides : &growth->doors;
}

/** Makes each unused attachment point of a room a door or a wall. */
static void roll_points(Growth *growth, int piece, UcChance door_chance) {
  UcSite *site = &growth->site;
  if (piece == site->goal || site->pieces.items[piece].removed || site->pieces.items[piece].depth >= growth->depth_cap)
    return;
  uc_unused_points(site, piece, &site->unused);
  for (int i = 0; i < site->unused.count; i++) {
    UcDoorway doorway = {piece, site->unused.items[i]};
    UcDoorways *list = roll_point(growth, doorway, door_chance);
    UC_PUSH(site->arena, *list, doorway);
  }
}

/** The newest door makes the dungeon longer, and the oldest makes it bushier. Walls reopen by the same rule. */
static UcDoorway next_point(Growth *growth) {
  if (growth->sides.count) return growth->sides.items[--growth->sides.count];
  UcRandom *random = &growth->site.random;
  bool old = uc_random_chance(random, growth->oldest_chance);

  if (growth->first_door < growth->doors.count) {
    return growth->doors.items[old ? growth->first_door++ : --growth->doors.count];
  }
  UcDoorways *list = growth->walls.count ? &growth->walls : &growth->blocked;

  int pick = old ? uc_random_below(random, list->count) : list->count - 1;
  UcDoorway doorway = list->items[pick];
  list->items[pick] = list->items[--list->count];
  uc_site_step(&growth->site, "Growth died out: reopen a wall of %s", doorway.piece);
  return doorway;
}

/** Takes the door or wall that is nearest to a pinned goal, or else to the axis. There must be one. */
static UcDoorway nearest_point(Growth *growth, bool to_goal) {
  UcDoorways *lists[] = {&growth->doors, &growth->sides, &growth->walls}, *best_list = lists[0];
  int best = 0;
  int64_t least = INT64_MAX;
  for (int which = 0; which < 3 && (to_goal || which < 2 || least == INT64_MAX); which++) {
    for (int i = which ? 0 : growth->first_door; i < lists[which]->count; i++) {
      UcDoorway point = lists[which]->items[i];
      int64_t distance =
          to_goal ? uc_distance_to_goal(&growth->site, point) : uc_distance_from_axis(&growth->site, point);
      uc_charge(growth->site.arena->context, 20);
      if (distance >= least) continue;
      least = distance;
      best_list = lists[which];
      best = i;
    }
  }
  UcDoorway doorway = best_list->items[best];
  best_list->items[best] = best_list->items[--best_list->count];
  return doorway;
}

/** Owed rooms are spread over the dungeon, at twice the rate needed so that a large one gets many chances. */
static UcOwed urgency(Growth *growth, int rooms_left) {
  int owed = uc_rooms_owed(&growth->site, growth->settings->any_pool);
  if (!owed) return UC_OWED_ANY_TIME;
  if (owed >= rooms_left) return UC_OWED_ONLY;
  bool due = growth->hurried || uc_random_below(&growth->site.random, rooms_left) < 2 * owed;
  return due ? UC_OWED_FIRST : UC_OWED_ANY_TIME;
}

/** Adds rooms until there are `target`, or no attachment point is left. */
static bool sprout(Growth *growth, int target) {
  UcSite *site = &growth->site;
  while (site->room_count < target && waiting_points(growth) && uc_site_has_budget(site)) {
    UcRequest request = {.pool = growth->settings->any_pool, .by_difficulty = true};
    bool last_look = !open_points(growth);
    bool seeking = uc_seeks_goal(site);
    bool steered = !last_look && (seeking || site->recipe->layout.levels.stack);
    UcDoorway doorway = steered ? nearest_point(growth, seeking) : next_point(growth);
    if (*uc_join_at(site, doorway) >= 0) continue;
    request.owed = urgency(growth, target + growth->later_rooms - site->room_count - seeking);
    request.effort = last_look && growth->effort == UC_QUICK ? UC_THOROUGH : growth->effort;
    request.must_lead_on = !last_look && open_points(growth) <= growth->reserve && site->room_count + 1 < growth->rooms;
    int piece = seeking ? uc_attach_toward_goal(site, doorway, &request, target - site->room_count)
                        : uc_attach(site, doorway, &request);
    if (piece >= 0) {
      roll_points(growth, piece, growth->settings->door_chance);
      uc_site_step(site, "Attach %s", piece);
      int spare = target - site->room_count - uc_max(0, uc_rooms_owed(site, request.pool) - growth->later_rooms);
      int twin = site->recipe->layout.symmetry && spare > 0 && !seeking ? uc_attach_twin(site, piece) : -1;
      if (twin >= 0) {
        // It grows as the other does, unless growth dies out.
        roll_points(growth, twin, 0);
        uc_site_step(site, "Mirror %s", twin);
      }
      if (site->room_count % GROWTH_PROGRESS_EVERY <= (twin >= 0)) {
        uc_report_progress(site->job, site->most_rooms, growth->rooms);
      }
    } else if (request.effort == UC_QUICK || request.must_lead_on) {
      UC_PUSH(site->arena, growth->blocked, doorway);
    }
  }
  return site->room_count == target;
}

/** Takes back the newest rooms, and opens the doorways that they stood at and those of the newest rooms that stay. */
static void take_back(Growth *growth, int count) {
  UcSite *site = &growth->site;
  int kept = site->pieces.count - count;
  forget_points(growth);
  for (int piece = site->pieces.count - 1; piece >= kept; piece--) {
    // In a tree, the newest join is the newest room's.
    UcDoorway parent = site->joins.items[site->joins.count - 1].ends[0];
    if (parent.piece < kept) UC_PUSH(site->arena, growth->doors, parent);
    uc_site_remove(site, piece);
    uc_site_trim(site);
  }
  if (uc_seeks_goal(site)) uc_provide_for_goal(site);
  int first = uc_max(site->storey.first_piece, kept - REOPENED_ROOMS);
  if (kept - first < REOPENED_ROOMS) roll_points(growth, site->storey.root, 0);
  for (int piece = first; piece < kept; piece++) roll_points(growth, piece, 0);
  uc_site_step(site, "Nothing fits: go back to %s", kept - 1);
}

static const char *why_stuck(const Growth *growth, int target) {
  const UcSite *site = &growth->site;
  int pool = growth->settings->any_pool;
  const char *unmet = uc_rooms_owed(site, pool) >= target + growth->later_rooms - site->room_count
                          ? uc_unmet_minimum(site, pool, false)
                          : NULL;
  if (uc_seeks_goal(site)) return "no way was found to the pinned goal";
  if (unmet) return unmet;
  if (waiting_points(growth)) return "the budget ran out while there was still space to grow";
  return "growth died out, as no room that the pools, rules and bounds allow fits at any door";
}

static bool has_enough(const Growth *growth, int rooms_to_come) {
  const UcSite *site = &growth->site;
  int rooms = site->room_count + rooms_to_come;
  if (uc_seeks_goal(site)) return false;
  return rooms == growth->rooms || (rooms >= growth->least_rooms && !uc_rooms_owed(site, growth->settings->any_pool));
}

/** As growth keeps dying out short of its record, 1, 2, 1, 4, 1, 2, 1, 8… rooms are taken back: a trap of any size is
 * left. */
static bool grow_tree(Growth *growth, int bosses) {
  UcSite *site = &growth->site;
  int target = growth->rooms - bosses, record = 0, deaths = 0;
  forget_points(growth);
  roll_points(growth, site->storey.root, growth->settings->door_chance);
  while (!sprout(growth, target)) {
    if (site->room_count > record) {
      uc_note_miss(site, &growth->miss, why_stuck(growth, target));
      record = site->room_count;
      deaths = 0;
    }
    deaths++;
    bool settles = growth->hurried || deaths >= DEATHS_BEFORE_SETTLING || !uc_site_can_be_choosy(site);
    if (settles && has_enough(growth, bosses)) {
      growth->rooms = site->room_count + bosses;
      return true;
    }
    int setback = deaths & -deaths;
    if (setback > site->room_count - site->storey.rooms_before || !uc_site_has_budget(site)) return false;
    growth->reserve++;
    take_back(growth, setback);
  }
  return true;
}

/** Gives the boss, or -1. Rooms that make way for it grow again elsewhere, and no deeper than it if they can. */
static int add_boss(Growth *growth) {
  UcSite *site = &growth->site;
  uc_note_miss(site, &growth->miss,
               !uc_on_last_storey(site) ? "the stairs found no place beside the other rooms"
               : site->cast.holds.goal  ? "the pinned goal found no place beside the other rooms"
                                        : "the boss room found no place beside the other rooms");
  int boss = uc_make_way_for_boss(site, uc_flood_storey(site));
  if (boss < 0) return -1;
  uc_site_milestone(site, uc_on_last_storey(site) ? "Attach the boss room" : "Attach the stairs", boss);
  int depth = site->pieces.items[boss].depth, caps[] = {depth, uc_depth_allowed_by_boss(depth), UC_NO_MAX};
  int usable_caps = site->cast.levels > 1 ? 3 : 1 + growth->hurried + !growth->choosy;
  for (int i = 0; i < usable_caps && site->room_count < growth->rooms; i++) {
    growth->depth_cap = caps[i];
    forget_points(growth);
    for (int piece = site->storey.root; piece < site->pieces.count; piece++)
      roll_points(growth, piece, growth->settings->door_chance);
    sprout(growth, growth->rooms);
  }
  return has_enough(growth, 0) ? boss : -1;
}

/** Gives its stairs or the goal, or -1. */
static int grow_storey(Growth *growth) {
  UcSite *site = &growth->site;
  growth->depth_cap = UC_NO_MAX;
  bool goal_comes_last = !uc_on_last_storey(site) || (uc_goal_pool(&site->cast) >= 0 && !uc_seeks_goal(site));
  if (!grow_tree(growth, goal_comes_last)) return -1;
  uc_open_loops(site, growth->settings->loop_chance);
  if (goal_comes_last) return add_boss(growth);
  if (site->goal >= 0) return site->goal;
  if (site->joins.count >= site->room_count) uc_site_flood(site);
  return uc_site_deepest(site);
}

/** Gives the goal, or -1. */
static int attempt_growth(Growth *growth, int attempt, UcRange rooms) {
  UcSite *site = &growth->site;
  growth->hurried = attempt >= GROWTH_PATIENCE;
  growth->choosy = !growth->hurried || (attempt < CHOOSY_ATTEMPTS && uc_site_can_be_choosy(site));
  growth->reserve = attempt % 2 ? 0 : attempt;
  growth->effort = uc_site_begin(site, "growth", attempt, GROWTH_PATIENCE);
  int path_rooms = 1;
  while (path_rooms * path_rooms < 2 * rooms.max) path_rooms++;
  if (!uc_place_start(site, uc_min(path_rooms, rooms.max / 2))) {
    uc_note_miss(site, &growth->miss, UC_NO_START);
    return -1;
  }
  int levels = site->cast.levels, bosses = uc_goal_pool(&site->cast) >= 0;
  // One level can't settle for less without losing its share, so all levels do, by degrees.
  int total =
      rooms.max - (levels > 1) * (rooms.max - rooms.min) * uc_min(attempt, SETTLING_ATTEMPTS) / SETTLING_ATTEMPTS;
  // The smallest levels may be what fails, so some later attempts give them a room more, but for the last.
  bool evened = attempt > EVENING_ATTEMPT && attempt % 2 && total >= UC_AMPLE_ON_LEVEL * levels;
  for (int level = 0;; level++) {
    growth->rooms = uc_min(total, 1 + uc_share_through(site->recipe, levels, level, total - 1 + evened,
                                                       site->room_count - 1, UC_LEAST_ON_LEVEL + evened));
    growth->least_rooms = levels > 1 ? growth->rooms : rooms.min;
    growth->later_rooms = uc_on_last_storey(site) ? 0 : total - growth->rooms - (levels - level - 2) - bosses;
    if (!level) uc_set_rim(site, growth->rooms);
    int end = grow_storey(growth);
    if (end < 0 || uc_on_last_storey(site)) return end;
    uc_begin_storey(site, end);
  }
}

UcSkeleton uc_growth_build(UcJob *job) {
  const UcGrowthSettings *settings = uc_growth_settings(job->recipe);
  UcCast cast = uc_growth_cast(job);
  UcRange allowed = uc_check_growth(job, &cast);
  UcRandom random = uc_stream(uc_plan_seed(job), "room count", 0);
  int rooms = uc_random_in(&random, allowed);
  Growth growth = {.site = uc_site_create(job, cast, rooms), .settings = settings};
  UcSite *site = &growth.site;
  // A few returns to an old door already make a bush, so the square spreads the effect over the setting's range.
  growth.oldest_chance = (UcChance)((int64_t)settings->branching * settings->branching / UC_CERTAIN);
  for (int attempt = 0; attempt < MOST_GROWTH_ATTEMPTS && uc_site_has_budget(site); attempt++) {
    int goal = attempt_growth(&growth, attempt, (UcRange){allowed.min, rooms});
    if (goal < 0) continue;
    // A pinned goal may take the last place that a `min` needed.
    const char *unmet = cast.holds.goal || cast.levels > 1 ? uc_unmet_minimum(site, settings->any_pool, true) : NULL;
    if (unmet) {
      uc_note_miss(site, &growth.miss, unmet);
      continue;
    }
    uc_site_milestone(site, "The furthest room is the goal", goal);
    UcSkeleton skeleton = uc_site_skeleton(site, &job->context->keep, goal);
    uc_hide_links(job, &skeleton, settings->secrets);
    return skeleton;
  }
  uc_fail_with_miss(site, &growth.miss, settings->source);
}
