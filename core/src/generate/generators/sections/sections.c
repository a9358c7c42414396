// The sections generator: runs of rooms and runs of connectors take turns, breadth first from the start.
#include "generate/generators/sections/sections.h"

#include "base/json/fields.h"
#include "base/limits.h"
#include "base/text.h"
#include "generate/generators/sections/settings.h"
#include "generate/grow/ends.h"
#include "generate/grow/feasible.h"
#include "generate/grow/secrets.h"
#include "generate/grow/storey.h"
#include "generate/grow/twins.h"
#include "generate/levels/levels.h"
#include "model/locks.h"

enum {
  EXPECTED_ROOMS = 48,
  SECTIONS_PROGRESS_EVERY = 2048,
  SECTIONS_PATIENCE = 32,
  MOST_SECTIONS_ATTEMPTS = 4096,
  MOST_PIECES = 2 * UC_MAX_ROOMS, // rewound ones included
  OWED_ODDS = 8,
  STOREY_TRIES = 8,
};

/** Pieces of one type that hang together from one doorway. */
typedef struct Section {
  UcSectionType type;
  UcDoorway origin;
  int optimal_depth, rewinds;
  UcInts pieces;
  bool leads_to_goal; // it was laid on the way to a pinned goal, so it is never rewound
} Section;

/** A doorway in the queue. */
typedef struct Task {
  UcDoorway doorway;
  int section;
  int section_depth; // the section's pieces between its origin and this doorway
} Task;

typedef enum TaskOutcome { SUCCESS, FAILED, MAX_DEPTH, MAX_SECTION_DEPTH } TaskOutcome;

typedef struct Sections {
  UcSite site;
  const UcSectionsSettings *settings;
  int attempt;
  int most_first_rooms;      // it falls each time that the later storeys can't keep up with the first
  int max_depth, most_rooms; // by the end of this storey
  int shortfalls;            // attempts that missed a pool's `min`: each makes owed templates likelier to go first
  int boss_misses;           // attempts in which making way for the boss cost too many rooms
  UcEffort effort;
  UC_LIST(Section) sections;
  UC_LIST(Task) queue;
  int front;
  UcInts doomed;
  UcMiss miss;
} Sections;

static UcSectionType other_type(UcSectionType type) {
  return type == UC_ROOM_SECTION ? UC_CONNECTOR_SECTION : UC_ROOM_SECTION;
}

static Task begin_section(Sections *state, UcSectionType type, UcDoorway origin, int rewinds) {
  Task task = {origin, state->sections.count, 0};
  UcRange depths = state->settings->depths[type];
  int depth_left = state->max_depth - state->site.pieces.items[origin.piece].depth;
  if (rewinds) depths.max = uc_clamp(depth_left, depths.min, depths.max);
  int optimal_depth = uc_random_in(&state->site.random, depths);
  UC_PUSH(state->site.arena, state->sections, (Section){type, origin, optimal_depth, rewinds, {0}});
  return task;
}

/** Into the place of the task that was just taken. */
static void push_front(Sections *state, Task task) {
  state->queue.items[--state->front] = task;
}

static TaskOutcome take_step(Sections *state, Task task, int *piece) {
  UcSite *site = &state->site;
  Section *section = &state->sections.items[task.section];
  UcRange depths = state->settings->depths[section->type];
  section->leads_to_goal |= uc_seeks_goal(site);
  if (site->pieces.items[task.doorway.piece].depth >= state->max_depth) return MAX_DEPTH;
  // Past its optimal depth a section may end at any doorway, and at its greatest depth it must.
  if (task.section_depth >= depths.max ||
      (task.section_depth >= section->optimal_depth && uc_random_below(&site->random, 2))) {
    return MAX_SECTION_DEPTH;
  }
  UcRequest request = {.pool = state->settings->pools[section->type], .effort = state->effort};
  request.spent = section->pieces.items;
  request.spent_count = section->pieces.count;
  request.owed = uc_random_below(&site->random, OWED_ODDS) <= state->shortfalls ? UC_OWED_FIRST : UC_OWED_ANY_TIME;
  *piece = uc_seeks_goal(site) ? uc_attach_toward_goal(site, task.doorway, &request, UC_NO_MAX)
                               : uc_attach(site, task.doorway, &request);
  if (*piece >= 0) return SUCCESS;
  // A section that has run out of templates is as deep as it can be. So is one at a start door that no connector has.
  bool may_end = task.section_depth >= depths.min ||
                 (task.doorway.piece == site->storey.root && section->type == UC_CONNECTOR_SECTION);
  return *piece == UC_NO_OFFER && may_end ? MAX_SECTION_DEPTH : FAILED;
}

static void queue_exits(Sections *state, Task task, int piece) {
  UcSite *site = &state->site;
  Section *section = &state->sections.items[task.section];
  if (piece == site->goal) return;
  UC_PUSH(site->arena, section->pieces, piece);
  uc_unused_points(site, piece, &site->unused);
  int closed = 0;
  if (section->type == UC_ROOM_SECTION) {
    UcRange range = state->settings->closed_exits;
    closed = state->effort == UC_QUICK ? uc_random_in(&site->random, range) : range.min;
  }
  // Exits are closed from the first on, so the one nearest to a pinned goal goes last.
  for (int i = 0, *runs = site->unused.items; uc_seeks_goal(site) && i + 1 < site->unused.count; i++) {
    int run = runs[i];
    if (uc_distance_to_goal(site, (UcDoorway){piece, run}) >=
        uc_distance_to_goal(site, (UcDoorway){piece, runs[i + 1]}))
      continue;
    runs[i] = runs[i + 1];
    runs[i + 1] = run;
  }
  for (int i = closed; i < site->unused.count; i++) {
    UC_PUSH(site->arena, state->queue, (Task){{piece, site->unused.items[i]}, task.section, task.section_depth + 1});
  }
}

/** Removes a piece and all that hangs from it. Their tasks stay in the queue, and are passed over. */
static void remove_branch(Sections *state, int root) {
  UcSite *site = &state->site;
  UC_PUSH(site->arena, state->doomed, root);
  while (state->doomed.count) {
    int piece = state->doomed.items[--state->doomed.count];
    for (int run = 0; run < uc_point_count(site, piece); run++) {
      int next = uc_piece_beyond(site, (UcDoorway){piece, run});
      if (next > piece) UC_PUSH(site->arena, state->doomed, next);
    }
    uc_site_remove(site, piece);
  }
}

/** A section that the dungeon's depth cut short starts again, with an optimal depth that fits if any does. */
static void rewind_if_short(Sections *state, Task task) {
  UcSite *site = &state->site;
  Section section = state->sections.items[task.section];
  if (!task.section_depth || task.section_depth >= section.optimal_depth || section.leads_to_goal ||
      section.rewinds >= state->settings->max_rewinds || site->pieces.count > MOST_PIECES) {
    uc_site_step(site, "Greatest depth: close an exit of %s", task.doorway.piece);
    return;
  }
  int twin = site->pieces.items[section.pieces.items[0]].twin;
  remove_branch(state, section.pieces.items[0]);
  if (twin) remove_branch(state, twin);
  push_front(state, begin_section(state, section.type, section.origin, section.rewinds + 1));
  uc_site_step(site, "Too short at the greatest depth: rewind the section after %s", section.origin.piece);
}

static void run_task(Sections *state, Task task) {
  UcSite *site = &state->site;
  UcSectionType type = state->sections.items[task.section].type;
  int piece = -1;
  switch (take_step(state, task, &piece)) {
  case SUCCESS:
    queue_exits(state, task, piece);
    uc_site_step(site, type == UC_ROOM_SECTION ? "Attach the room %s" : "Attach the connector %s", piece);
    if (!uc_seeks_goal(site) && uc_attach_twin(site, piece) >= 0) uc_site_step(site, "Mirror %s", piece);
    // How many rooms there will be is not known, so depth stands for progress.
    if (piece % SECTIONS_PROGRESS_EVERY == 0) {
      uc_report_progress(site->job, site->pieces.items[piece].depth, state->settings->max_depth);
    }
    break;
  case FAILED: uc_site_step(site, "Nothing fits: close an exit of %s", task.doorway.piece); break;
  case MAX_DEPTH: rewind_if_short(state, task); break;
  case MAX_SECTION_DEPTH:
    push_front(state, begin_section(state, other_type(type), task.doorway, 0));
    uc_site_step(site, type == UC_ROOM_SECTION ? "Flip to connectors after %s" : "Flip to rooms after %s",
                 task.doorway.piece);
    break;
  }
}

static void bring_forward_nearest_to_goal(Sections *state) {
  Task *tasks = state->queue.items, first = tasks[state->front];
  int best = state->front, least = INT32_MAX;
  for (int i = state->front; i < state->queue.count; i++) {
    int distance = uc_distance_to_goal(&state->site, tasks[i].doorway);
    best = distance < least ? i : best;
    least = uc_min(least, distance);
  }
  tasks[state->front] = tasks[best];
  tasks[best] = first;
}

/** False if the budget runs out. */
static bool build_tree(Sections *state) {
  UcSite *site = &state->site;
  const UcSectionsSettings *settings = state->settings;
  state->sections.count = state->queue.count = state->front = 0;
  // Connectors come first, unless they would leave no depth for a room.
  int root = site->storey.root;
  bool shallow = state->max_depth - site->pieces.items[root].depth <= settings->depths[UC_CONNECTOR_SECTION].min;
  uc_unused_points(site, root, &site->unused);
  for (int i = 0; i < site->unused.count; i++) {
    UcDoorway doorway = {root, site->unused.items[i]};
    Task task = begin_section(state, shallow ? UC_ROOM_SECTION : UC_CONNECTOR_SECTION, doorway, 0);
    UC_PUSH(site->arena, state->queue, task);
  }
  while (state->front < state->queue.count && (site->room_count < state->most_rooms || uc_seeks_goal(site))) {
    if (!uc_site_has_budget(site)) return false;
    if (site->room_count >= UC_MAX_ROOMS) {
      uc_fail(site->job->context, UC_LIMIT, uc_field(settings->source, "maxDepth"),
              "The dungeon grew past the limit of %d rooms. Lower \"maxDepth\", or set bounds.", UC_MAX_ROOMS);
    }
    if (uc_seeks_goal(site)) bring_forward_nearest_to_goal(state);
    Task task = state->queue.items[state->front++];
    // A twin may have taken the doorway.
    if (!site->pieces.items[task.doorway.piece].removed && uc_is_unused(site, task.doorway)) run_task(state, task);
  }
  return true;
}

/** Of pieces in order of depth, those at whose exits a boss would lie deep enough. */
static UcInts deep_pieces(const UcSite *site, UcInts by_depth) {
  const UcPiece *pieces = site->pieces.items;
  int greatest = pieces[by_depth.items[by_depth.count - 1]].depth, first = 0;
  while (uc_depth_allowed_by_boss(pieces[by_depth.items[first]].depth + 1) < greatest) first++;
  return (UcInts){by_depth.items + first, by_depth.count - first, by_depth.count - first};
}

/** Gives the boss, or -1. Only where the doors keep ruling out a deep boss will any exit do. */
static int attach_boss(Sections *state) {
  UcSite *site = &state->site;
  UcInts by_depth = uc_flood_storey(site);
  bool choosy = state->boss_misses < SECTIONS_PATIENCE && (!state->boss_misses || uc_site_can_be_choosy(site));
  int boss = uc_attach_boss(site, choosy ? deep_pieces(site, by_depth) : by_depth);
  if (boss < 0) {
    boss = uc_make_way_for_boss(site, by_depth);
    int least = state->settings->min_rooms;
    bool gutted = 2 * (site->room_count - site->storey.rooms_before + 1) < by_depth.count;
    state->boss_misses += gutted || (site->room_count < least && by_depth.count + 1 >= least);
    if (choosy && gutted) return -1;
  }
  if (boss >= 0) uc_site_milestone(site, uc_on_last_storey(site) ? "Attach the boss room" : "Attach the stairs", boss);
  return boss;
}

/** Children come after their parents, so one pass from the end leaves no dead end. */
static void drop_dead_ends(Sections *state, int boss) {
  UcSite *site = &state->site;
  for (int piece = site->pieces.count - 1; piece >= site->storey.first_piece; piece--) {
    const UcPiece *candidate = &site->pieces.items[piece];
    bool stays = candidate->removed || candidate->pool != state->settings->pools[UC_CONNECTOR_SECTION];
    for (int run = 0; !stays && run < uc_point_count(site, piece); run++) {
      stays = uc_piece_beyond(site, (UcDoorway){piece, run}) > piece;
    }
    if (!stays) uc_site_remove(site, piece);
  }
  uc_site_milestone(site, "Drop dead-end connectors", boss);
}

/** Each added lock needs a link, and at first a room of its own for its key too. */
static int rooms_for_locks(const Sections *state) {
  const UcLockSettings *locks = state->site.recipe->locks;
  return locks ? 1 + locks->count.min * (state->attempt < SECTIONS_PATIENCE ? 2 : 1) : 1;
}

/** Gives what went wrong, or NULL. */
static const char *build_storey(Sections *state) {
  UcSite *site = &state->site;
  if (!build_tree(state)) return "the budget ran out while there was still space to grow";
  if (uc_seeks_goal(site)) return "no way was found to the pinned goal";
  bool last = uc_on_last_storey(site);
  if (site->goal < 0 && (!last || uc_goal_pool(&site->cast) >= 0) && attach_boss(state) < 0) {
    return !last                   ? "the stairs fit at no exit"
           : site->cast.holds.goal ? "the pinned goal fits at no exit"
                                   : "the boss room fits at no exit";
  }
  drop_dead_ends(state, site->goal);
  return NULL;
}

/** The rooms that a storey gets of `total`. */
static int storey_share(const UcSite *site, int level, int total) {
  int levels = site->cast.levels;
  return uc_share_through(site->recipe, levels, level, total, 0, 0) -
         (level ? uc_share_through(site->recipe, levels, level - 1, total, 0, 0) : 0);
}

/** The levels divide the depth evenly. How many rooms that gives is not known, so the first level sets the scale. */
static const char *build_storeys(Sections *state) {
  enum { WHOLE = 1 << 12 };
  UcSite *site = &state->site;
  int levels = site->cast.levels, total = state->settings->min_rooms, boss = site->cast.pools[UC_BOSS_PART] >= 0;
  for (int level = 0, first_rooms = 0;; level++) {
    bool last = uc_on_last_storey(site);
    int depth = site->pieces.items[site->storey.root].depth;
    state->max_depth = depth + (state->settings->max_depth + 1 - depth) / (levels - level) - 1;
    site->deepest_goal = state->max_depth + (boss || !last);
    int share = uc_max(UC_LEAST_LEVEL_DEPTH, storey_share(site, level, total));
    int least = levels == 1 ? 0 : level ? uc_max(UC_LEAST_LEVEL_DEPTH, share * 3 / 4) : share;
    state->most_rooms = level ? site->room_count + share * 3 / 2 : uc_max(state->most_first_rooms, 2 * share + 1);
    const char *trouble = NULL;
    for (int tries = 1;; tries++) {
      trouble = build_storey(state);
      if (!trouble && site->room_count - site->storey.rooms_before < least)
        trouble = "a level fell short of its share of the rooms";
      if (!trouble || levels == 1 || tries == STOREY_TRIES || !uc_site_has_budget(site)) break;
      uc_clear_storey(site);
    }
    if (trouble && level) state->most_first_rooms = first_rooms * 3 / 4;
    if (trouble || last) return trouble;
    if (!level) first_rooms = site->room_count;
    if (!level) total = uc_max(total, (site->room_count - 1) * WHOLE / uc_max(1, storey_share(site, 0, WHOLE)));
    uc_begin_storey(site, site->goal);
  }
}

/** Gives what went wrong, or else NULL and the goal. */
static const char *attempt_sections(Sections *state, int *goal) {
  UcSite *site = &state->site;
  const UcSectionsSettings *settings = state->settings;
  state->effort = uc_site_begin(site, "sections", state->attempt, SECTIONS_PATIENCE);
  if (!uc_place_start(site, settings->max_depth * 3 / 4)) return UC_NO_START;
  const char *trouble = build_storeys(state);
  if (trouble) return trouble;
  *goal = site->goal;
  if (site->room_count < settings->min_rooms) return "every branch ended before there were \"minRooms\" rooms";
  if (site->room_count < rooms_for_locks(state))
    return "every branch ended before there were enough rooms for the locks";
  if (*goal < 0) *goal = uc_site_deepest(site);
  const char *unmet = uc_unmet_minimum(site, settings->pools[UC_ROOM_SECTION], !settings->max_depth);
  if (!unmet) unmet = uc_unmet_minimum(site, settings->pools[UC_CONNECTOR_SECTION], true);
  state->shortfalls += unmet != NULL;
  return unmet;
}

UcSkeleton uc_sections_build(UcJob *job) {
  UcCast cast = uc_sections_cast(job);
  uc_check_sections(job, &cast);
  Sections state = {.site = uc_site_create(job, cast, EXPECTED_ROOMS), .settings = uc_sections_settings(job->recipe)};
  UcSite *site = &state.site;
  state.most_first_rooms = UC_NO_MAX;
  for (; state.attempt < MOST_SECTIONS_ATTEMPTS && uc_site_has_budget(site); state.attempt++) {
    int goal = -1;
    const char *trouble = attempt_sections(&state, &goal);
    if (!trouble) {
      uc_site_milestone(site, "Close the remaining exits", goal);
      UcSkeleton skeleton = uc_site_skeleton(site, &job->context->keep, goal);
      uc_hide_links(job, &skeleton, state.settings->secrets);
      return skeleton;
    }
    uc_note_miss(site, &state.miss, trouble);
  }
  uc_fail_with_miss(site, &state.miss, state.settings->source);
}
