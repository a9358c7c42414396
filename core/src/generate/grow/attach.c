#include "generate/grow/attach.h"

#include "generate/grow/feasible.h"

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

static UcPiece piece_of(const UcSite *site, int pool_index, int entry) {
  const UcPool *pool = &site->recipe->pools[pool_index];
  return (UcPiece){.pool = pool_index,
                   .entry = pool->first_entry + entry,
                   .template_index = pool->entries.items[entry].template_index};
}

void uc_place_start(UcSite *site, int pool_index) {
  const UcPool *pool = &site->recipe->pools[pool_index];
  bool owed = uc_rooms_owed(site, pool_index) > 0;
  for (int i = 0; i < pool->entries.count; i++) {
    const UcPoolEntry *entry = &pool->entries.items[i];
    site->weights[i] = uc_entry_is_usable(site->recipe, entry) && (!owed || entry->min) ? entry->weight : 0;
  }
  uc_site_count_steps(site, pool->entries.count);
  UcPiece piece = piece_of(site, pool_index, uc_random_weighted(&site->random, site->weights, pool->entries.count));
  const UcTemplate *room_template = &site->recipe->templates[piece.template_index];
  int turns[UC_TURNS] = {0}, count = 0;
  for (int turn = 0; turn < UC_TURNS; turn++) {
    if (uc_turn_is_usable(site->recipe, room_template, turn)) turns[count++] = turn;
  }
  piece.turn = turns[uc_random_below(&site->random, count)];
  piece.variant = &room_template->variants[piece.turn];
  uc_site_add(site, piece);
  uc_site_milestone(site, "Place the start room", -1);
}

/** Sets the weight of each entry that may stand at the doorway, and 0 for the rest. */
static void weigh_entries(UcSite *site, UcDoorway doorway, const UcRequest *request) {
  const UcPool *pool = &site->recipe->pools[request->pool];
  uc_charge(site->arena->context, 10 * (int64_t)pool->entries.count);
  int neighbour = site->pieces.items[doorway.piece].template_index;
  for (int i = 0; i < pool->entries.count; i++) {
    const UcPoolEntry *entry = &pool->entries.items[i];
    bool allowed =
        site->uses[pool->first_entry + i] < (request->owed == UC_OWED_ONLY ? entry->min : entry->max) &&
        uc_may_join(site, neighbour, entry->template_index) &&
        !(request->must_lead_on && site->recipe->templates[entry->template_index].variants[0].runs.count < 2);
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
  if (!uc_doorway_is_clear(site, doorway)) return UC_NO_SPACE;
  weigh_entries(site, doorway, request);
  const UcTemplate *first = NULL;
  int outcome = UC_NO_OFFER, misfits = 0;
  for (int entry; (entry = draw_entry(site, request, first)) >= 0;) {
    UcPiece piece = piece_of(site, request->pool, entry);
    int result = uc_fit_piece(site, doorway, piece, request->effort);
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

static int attach_boss_to(UcSite *site, int pool, int piece) {
  UcRequest request = {.pool = pool, .effort = UC_THOROUGH};
  request.owed = uc_rooms_owed(site, pool) ? UC_OWED_ONLY : UC_OWED_ANY_TIME;
  uc_unused_points(site, piece, &site->unused);
  for (int i = 0; i < site->unused.count; i++) {
    int boss = uc_attach(site, (UcDoorway){piece, site->unused.items[i]}, &request);
    if (boss >= 0) return boss;
  }
  return -1;
}

int uc_attach_boss(UcSite *site, int pool, UcInts pieces) {
  int boss = -1;
  while (boss < 0 && pieces.count && uc_site_has_budget(site)) {
    boss = attach_boss_to(site, pool, pieces.items[--pieces.count]);
  }
  return boss;
}

int uc_make_way_for_boss(UcSite *site, int pool, UcInts pieces) {
  // Taking back the deepest room cuts no other off, loops or not.
  while (pieces.count && uc_site_has_budget(site)) {
    int piece = pieces.items[--pieces.count];
    int boss = attach_boss_to(site, pool, piece);
    if (boss >= 0 || !pieces.count) return boss;
    uc_site_remove(site, piece);
    uc_site_step(site, "Take back %s to make way for the boss", piece);
  }
  return -1;
}
