#include "query/survey/measure.h"

#include "base/text.h"

const char *const uc_metric_names[UC_METRICS] = {"rooms", "pathLength", "loops",  "deadEnds", "depth",
                                                 "locks", "secrets",    "levels", "width",    "height"};

/** Links that the same keys open are one lock. */
static int count_locks(UcArena *arena, const UcLinks *links) {
  UcNames locks = {.arena = arena};
  for (int i = 0; i < links->count; i++) {
    const UcLink *link = &links->items[i];
    if (link->kind != UC_LOCKED) continue;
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
  for (int i = 0; i < dungeon->rooms.count; i++) {
    figures[UC_METRIC_DEAD_ENDS] += dungeon->rooms.items[i].dead_end;
    figures[UC_METRIC_DEPTH] = uc_max(figures[UC_METRIC_DEPTH], dungeon->rooms.items[i].depth);
    int template_index = dungeon->skeleton->rooms.items[i].template_index;
    if (template_index >= 0) figures[UC_METRICS + template_index]++;
  }
  figures[UC_METRIC_LOCKS] = count_locks(arena, &dungeon->links);
  for (int i = 0; i < dungeon->links.count; i++)
    figures[UC_METRIC_SECRETS] += dungeon->links.items[i].kind == UC_HIDDEN;
  UcBox bounds = uc_dungeon_bounds(dungeon);
  figures[UC_METRIC_LEVELS] = bounds.levels;
  figures[UC_METRIC_WIDTH] = bounds.w;
  figures[UC_METRIC_HEIGHT] = bounds.h;
  return figures;
}
