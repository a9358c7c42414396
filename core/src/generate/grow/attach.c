#include "generate/grow/attach.h"

enum { MOST_QUICK_TEMPLATES = 64 };

static int shortfall(const UcSite *site, const UcPool *pool, int entry) {
  return uc_max(0, pool->entries.items[entry].min - site->uses[pool->first_entry + entry]);
}

int uc_rooms_owed(const UcSite *site, int pool_index) {
  const UcPool *pool = &site->recipe->pools[pool_index];
  int owed = 0;
  for (int i = 0; i < pool->entries.count; i++) owed = uc_min(owed + shortfall(site, pool, i), UC_NO_MAX / 2);
  return owed;
}

UcPiece uc_piece_of(const UcSite *site, int pool_index, int entry) {
  const UcPool *pool = &site->recipe->pools[pool_index];
  return (UcPiece){.pool = pool_index,
                   .entry = pool->first_entry + entry,
                   .template_index = pool->entries.items[entry].template_index};
}

/** The uses that an entry has, or is sure to get. */
static int uses_claimed(const UcSite *site, const UcPool *pool, int entry, int more) {
  int number = pool->first_entry + entry;
  return uc_max(site->uses[number] + more + (number == site->goal_entry), pool->entries.items[entry].min);
}

bool uc_entry_has_use_left(const UcSite *site, int pool_index, int entry) {
  const UcPool *pool = &site->recipe->pools[pool_index];
  const UcPoolEntry *own = &pool->entries.items[entry];
  if (own->max == UC_NO_MAX) return true;
  int left = site->recipe->templates[own->template_index].max;
  for (int part = 0; left < UC_NO_MAX && part < UC_PARTS; part++) {
    const UcPool *other = site->cast.pools[part] < 0 ? NULL : &site->recipe->pools[site->cast.pools[part]];
    int alike = other ? uc_pool_entry_of(other, own->template_index) : -1;
    uc_charge(site->arena->context, other ? other->entries.count : 0);
    if (alike >= 0) left -= uses_claimed(site, other, alike, other == pool);
  }
  return left >= 0 && uses_claimed(site, pool, entry, 1) <= own->max;
}

/** Whether a room of this template has a door to go on by, besides the one that it is entered by. */
static bool can_lead_on(const UcTemplate *room_template) {
  const UcDoorRuns *runs = &room_template->variants[0].runs;
  int walls = 0, exits = 0;
  for (int i = 0; i < runs->count && (walls < 2 || !exits); i++) {
    walls += !runs->items[i].repeats;
    exits += uc_run_may_be_end(&runs->items[i], 0);
  }
  return walls >= 2 && exits;
}

/** Sets the weight of each entry that may stand at the doorway, and 0 for the rest. */
static void weigh_entries(UcSite *site, UcDoorway doorway, const UcRequest *request) {
  const UcPool *pool = &site->recipe->pools[request->pool];
  uc_charge(site->arena->context, 10 * (int64_t)pool->entries.count);
  int neighbour = site->pieces.items[doorway.piece].template_index;
  for (int i = 0; i < pool->entries.count; i++) {
    const UcPoolEntry *entry = &pool->entries.items[i];
    bool allowed =
        (request->owed == UC_OWED_ONLY ? shortfall(site, pool, i) : uc_entry_has_use_left(site, request->pool, i)) &&
        uc_may_join(site, neighbour, entry->template_index) &&
        !(request->must_lead_on && !can_lead_on(&site->recipe->templates[entry->template_index]));
    site->weights[i] = allowed ? entry->weight : 0;
  }
  for (int i = 0; i < request->spent_count; i++) {
    site->weights[site->pieces.items[request->spent[i]].entry - pool->first_entry] = 0;
  }
}

/** Lower ranks are tried first. `first` is the template that was drawn first, or NULL. */
static int rank_of(const UcSite *site, const UcRequest *request, int entry, const UcTemplate *first) {
  const UcPool *pool = &site->recipe->pools[request->pool];
  const UcTemplate *room_template = &site->recipe->templates[pool->entries.items[entry].template_index];
  if (request->owed == UC_OWED_FIRST && shortfall(site, pool, entry)) return -1;
  if (site->smallest_first) return room_template->cell_count;
  return first && request->by_difficulty ? uc_abs(room_template->difficulty - first->difficulty) : 0;
}

/** Draws by weight among the entries of the lowest rank. Gives -1 if none is left. */
static int draw_entry(UcSite *site, const UcRequest *request, const UcTemplate *first) {
  int count = site->recipe->pools[request->pool].entries.count, lowest = INT32_MAX;
  UcWeight *drawn = site->weights + count;
  int from = 0;
  for (int i = 0; i < count; i++) {
    int rank = site->weights[i] ? rank_of(site, request, i, first) : INT32_MAX;
    if (rank < lowest) {
      lowest = rank;
      from = i;
    }
    drawn[i] = rank == lowest ? site->weights[i] : 0;
  }
  uc_site_count_steps(site, 1 + count / 16);
  return lowest == INT32_MAX ? -1 : from + uc_random_weighted(&site->random, drawn + from, count - from);
}

int uc_attach(UcSite *site, UcDoorway doorway, const UcRequest *request) {
  doorway.run -= uc_run_at(site, doorway)->repeats;
  if (!uc_doorway_is_clear(site, doorway)) return UC_NO_SPACE;
  weigh_entries(site, doorway, request);
  const UcTemplate *first = NULL;
  int outcome = UC_NO_OFFER, misfits = 0;
  for (int entry; (entry = draw_entry(site, request, first)) >= 0;) {
    UcPiece piece = uc_piece_of(site, request->pool, entry);
    int result = uc_fit_piece(site, doorway, piece, request->effort, request->as_goal ? site->cast.holds.goal : NULL);
    if (result >= 0) return result;
    if (result == UC_NO_SPACE) {
      outcome = UC_NO_SPACE;
      if (++misfits == MOST_QUICK_TEMPLATES && request->effort == UC_QUICK) break;
    }
    site->weights[entry] = 0;
    if (!first && rank_of(site, request, entry, NULL) >= 0) first = &site->recipe->templates[piece.template_index];
  }
  return outcome;
}

int uc_attach_goal(UcSite *site, UcDoorway doorway) {
  if (site->pieces.items[doorway.piece].depth >= site->deepest_goal) return -1;
  bool last = uc_on_last_storey(site);
  UcRequest request = {last ? uc_goal_pool(&site->cast) : site->cast.pools[UC_STAIRS_PART], UC_THOROUGH,
                       .as_goal = last};
  // A boss is the only room of its pool, so it must meet any `min`.
  request.owed =
      last && site->cast.pools[UC_BOSS_PART] >= 0 && uc_rooms_owed(site, request.pool) ? UC_OWED_ONLY : UC_OWED_FIRST;
  site->unused.count = 0;
  if (doorway.run < 0) uc_unused_points(site, doorway.piece, &site->unused);
  if (doorway.run >= 0) UC_PUSH(site->arena, site->unused, doorway.run);
  // What was kept from other rooms is now free to take.
  UcBox kept_cells = site->goal_cells;
  int kept_entry = site->goal_entry;
  if (last) {
    site->goal_cells.w = 0;
    site->goal_entry = -1;
  }
  for (int i = 0; i < site->unused.count; i++) {
    int goal = uc_attach(site, (UcDoorway){doorway.piece, site->unused.items[i]}, &request);
    if (goal >= 0) return site->goal = goal;
  }
  site->goal_cells = kept_cells;
  site->goal_entry = kept_entry;
  return -1;
}

int uc_attach_boss(UcSite *site, UcInts pieces) {
  int boss = -1;
  while (boss < 0 && pieces.count && uc_site_has_budget(site)) {
    boss = uc_attach_goal(site, (UcDoorway){pieces.items[--pieces.count], -1});
  }
  return boss;
}

int uc_make_way_for_boss(UcSite *site, UcInts pieces) {
  // Taking back the deepest room cuts no other off, loops or not.
  while (pieces.count && uc_site_has_budget(site)) {
    int piece = pieces.items[--pieces.count];
    int boss = uc_attach_goal(site, (UcDoorway){piece, -1});
    if (boss >= 0 || !pieces.count) return boss;
    uc_site_remove(site, piece);
    uc_site_step(site, "Take back %s to make way for the boss", piece);
  }
  return -1;
}
