#include "query/survey/measure.h"

#include "base/text.h"

const char *const uc_metric_names[UC_METRICS] = {"rooms", "pathLength",    "loops",     "deadEnds", "depth",
                                                 "locks", "secrets",       "levels",    "width",    "height",
                                                 "keys",  "spendingDoors", "shortcuts", "switches", "optionalRooms"};

static bool spends_a_key(const UcDungeon *dungeon, const UcLink *link) {
  for (int i = 0; i < link->keys.count; i++) {
    if (dungeon->keys.items[link->keys.items[i]].spent) return true;
  }
  return false;
}

/** Links that the same kept keys open are one lock. */
static int count_kept_locks(UcArena *arena, const UcDungeon *dungeon) {
  UcNames locks = {.arena = arena};
  for (int i = 0; i < dungeon->links.count; i++) {
    const UcLink *link = &dungeon->links.items[i];
    if ((link->kind != UC_LOCKED && !link->keys.count) || spends_a_key(dungeon, link)) continue;
    uint64_t digest = 0;
    for (int key = 0; key < link->keys.count; key++) digest += uc_mix((uint64_t)link->keys.items[key] + 1);
    char name[17];
    uc_hex64(digest, name);
    uc_names_add(&locks, uc_arena_string(arena, name));
  }
  return locks.list.count;
}

int *uc_measure(UcArena *arena, const UcRecipe *recipe, const UcDungeon *dungeon) {
  int *figures = UC_NEW(arena, int, UC_METRICS + recipe->template_names.list.count);
  figures[UC_METRIC_ROOMS] = dungeon->rooms.count;
  figures[UC_METRIC_PATH_LENGTH] = dungeon->main_path.count - 1;
  figures[UC_METRIC_LOOPS] = dungeon->links.count - dungeon->rooms.count + 1;
  UcNames switches = {.arena = arena};
  for (int i = 0; i < dungeon->rooms.count; i++) {
    if (dungeon->rooms.items[i].switch_name) uc_names_add(&switches, dungeon->rooms.items[i].switch_name);
    figures[UC_METRIC_OPTIONAL_ROOMS] += dungeon->rooms.items[i].optional;
    figures[UC_METRIC_DEAD_ENDS] += dungeon->rooms.items[i].dead_end;
    figures[UC_METRIC_DEPTH] = uc_max(figures[UC_METRIC_DEPTH], dungeon->rooms.items[i].depth);
    int template_index = dungeon->skeleton->rooms.items[i].template_index;
    if (template_index >= 0) figures[UC_METRICS + template_index]++;
  }
  figures[UC_METRIC_SWITCHES] = switches.list.count;
  for (int i = 0; i < dungeon->keys.count; i++) figures[UC_METRIC_KEYS] += dungeon->keys.items[i].room >= 0;
  for (int i = 0; i < dungeon->links.count; i++) {
    const UcLink *link = &dungeon->links.items[i];
    figures[UC_METRIC_SECRETS] += link->kind == UC_HIDDEN;
    figures[UC_METRIC_SHORTCUTS] += link->kind == UC_SHORTCUT;
    figures[UC_METRIC_SPENDING_DOORS] += spends_a_key(dungeon, link);
  }
  figures[UC_METRIC_LOCKS] = count_kept_locks(arena, dungeon) + figures[UC_METRIC_SPENDING_DOORS];
  UcBox bounds = uc_dungeon_bounds(dungeon);
  figures[UC_METRIC_LEVELS] = bounds.levels;
  figures[UC_METRIC_WIDTH] = bounds.w;
  figures[UC_METRIC_HEIGHT] = bounds.h;
  return figures;
}
