#include "generate/edit/wing.h"

#include "base/limits.h"
#include "base/text.h"
#include "generate/edit/cells.h"
#include "generate/edit/spots.h"

/** What a wing's first room may give up. The others keep the config's rules. */
typedef enum WingEffort {
  TIDY_WING,    // nothing
  USUAL_WING,   // the host's furniture
  EAGER_WING,   // the corridors' lengths, the spacing and its pool's wishes too
  ROAMING_WING, // and a straight corridor
} WingEffort;

typedef struct Wing {
  UcWorkshop *shop;
  const UcEdit *edit;
  UcPlacedRoom model; // of each room, before it has a look and a place
  UcDoorRuns ways;    // out of the host
  int first;          // the number of its first room
  UcHindrance obstacle;
} Wing;

static bool pool_suits_ways(const UcRecipe *recipe, const UcPool *pool, UcDoorRuns ways) {
  for (int entry = 0; entry < pool->entries.count; entry++) {
    const UcDoorRuns *runs = &recipe->templates[pool->entries.items[entry].template_index].variants[0].runs;
    for (int i = 0; i < runs->count * ways.count; i++) {
      const UcDoorRun *run = &runs->items[i / ways.count];
      if (uc_run_may_be_end(run, 1) && uc_runs_match(&ways.items[i % ways.count], run)) return true;
    }
  }
  return false;
}

/** Of the pools that have the template, or else a door that suits, that of ordinary rooms. -1 if there are no pools. */
static int usual_pool(const UcWorkshop *shop, int template_index, UcDoorRuns ways) {
  const UcRecipe *recipe = shop->recipe;
  int best = -1, most = -1;
  for (int i = 0; i < recipe->slots.list.count; i++) {
    const UcPool *pool = &recipe->pools[i];
    if (!pool->entries.count) continue;
    bool suits = template_index < 0 ? pool_suits_ways(recipe, pool, ways) : uc_pool_entry_of(pool, template_index) >= 0;
    bool ordinary = uc_same_string(pool->slot, "Room.Any") || uc_same_string(pool->slot, UC_SLOT_COMBAT);
    int worth = (2 * suits + ordinary) * (UC_MAX_ROOMS + 1);
    for (int entry = 0; entry < pool->entries.count; entry++) worth += shop->entry_uses[pool->first_entry + entry];
    if (worth > most) best = i;
    most = uc_max(most, worth);
  }
  return best;
}

static UcPlacedRoom model_of_wing(const UcWorkshop *shop, const UcEdit *edit, UcDoorRuns ways) {
  const UcRecipe *recipe = shop->recipe;
  UcPlacedRoom room = {.slot = edit->slot, .template_index = edit->template_index};
  room.pool = edit->slot ? uc_names_find(&recipe->slots, edit->slot) : usual_pool(shop, edit->template_index, ways);
  if (!room.slot && room.pool < 0) room.slot = UC_SLOT_COMBAT;
  for (int i = 0; shop->of_blocks && room.template_index < 0 && !room.shape.count && i < shop->rooms.count; i++) {
    room.shape = uc_room_in(shop, i)->shape;
  }
  if (room.template_index < 0 && !room.shape.count && room.pool < 0) {
    uc_fail(shop->context, UC_INVALID, edit->source,
            "This config has no pool to draw a room from. Name a \"template\".");
  }
  return room;
}

/** Cuts a run down to its door that is nearest to a cell, counted from the room's origin, and gives how far that is. */
static int narrow_to_cell(UcDoorRun *run, UcCell cell) {
  UcCell off = uc_cell_sub(cell, run->first);
  int along = (run->side % 2 ? off.y : off.x) - (run->width - 1) / 2;
  run->first = uc_cell_along(run->first, run->side, uc_clamp(along, 0, run->count - 1));
  run->count = 1;
  return uc_box_distance(uc_door_strip(run->first, run->side, run->width, 0, 0), uc_box_at(cell, (UcCell){1, 1, 1}));
}

static UcDoorRuns ways_out_of_host(UcWorkshop *shop, const UcEdit *edit) {
  UcFootprint host = uc_footprint_in(shop, edit->room);
  if (edit->has_at && !uc_footprint_overlaps(host, uc_box_at(edit->at, (UcCell){1, 1, 1}))) {
    uc_fail(shop->context, UC_INVALID, edit->source, "\"at\" is not a cell of %s.",
            uc_blamed_owner(shop, uc_room_owner(edit->room)));
  }
  const UcDoorRuns *runs = &uc_outline_of(shop, edit->room)->runs;
  UcDoorRuns ways = {0};
  for (int i = 0, nearest = INT32_MAX; i < runs->count; i++) {
    UcDoorRun run = runs->items[i];
    if (!uc_run_suits(&run, &edit->link, 0) || (edit->socket >= 0 && run.socket != edit->socket)) continue;
    int distance = edit->has_at ? narrow_to_cell(&run, uc_cell_sub(edit->at, host.origin)) : 0;
    if (distance > nearest) continue;
    if (distance < nearest) ways.count = 0;
    nearest = distance;
    if (uc_run_has_vacancy(shop, edit->room, &run)) UC_PUSH(&shop->context->scratch, ways, run);
  }
  if (ways.count) return ways;
  bool asked = edit->link.sides || edit->socket >= 0;
  uc_fail(shop->context, UC_IMPOSSIBLE, edit->source, "No door is free%s in %s.", asked ? " at that place" : "",
          uc_blamed_owner(shop, uc_room_owner(edit->room)));
}

static bool hang_room(Wing *wing, int host, WingEffort effort) {
  enum { USUAL_TRIES = 48, EAGER_TRIES = 800 };
  UcWorkshop *shop = wing->shop;
  int room = uc_append_room(shop, wing->model), left = wing->first + wing->edit->count - room - 1;
  int link = uc_append_link(shop, (UcLink){host, room});
  bool eagerly = effort >= EAGER_WING;
  UcSeeking seeking = {room, wing->model.template_index < 0 ? UC_ANY_LOOK : UC_SAME_TEMPLATE,
                       eagerly ? UC_BY_HAND : UC_BY_CONFIG, eagerly ? EAGER_TRIES : USUAL_TRIES};
  UcBox beside = uc_footprint_bounds(uc_footprint_in(shop, host));
  if (effort == ROAMING_WING) {
    seeking.near = &beside;
    seeking.roams = true;
    // These steer the router to the place that was asked for.
    uc_link_in(shop, link)->sides = wing->edit->link.sides;
    if (wing->edit->has_at || wing->edit->socket >= 0)
      shop->links.items[link].was.doors[0] = uc_run_door(wing->ways.items, 0, uc_room_in(shop, host)->origin);
  }
  seeking.spares_furniture = effort == TIDY_WING;
  seeking.ways = room == wing->first ? &wing->ways : NULL;
  seeking.leads_on = left > 0;
  seeking.crowded = eagerly;
  if (uc_seek_spot(shop, &seeking)) return true;
  if (!wing->obstacle.kind) wing->obstacle = seeking.obstacle;
  uc_retract_room(shop);
  return false;
}

/** Most rooms hang from the newest, so that a wing leads somewhere. A host that has had no space twice is given up. */
static bool try_wing(Wing *wing, WingEffort effort) {
  enum { BRANCHING = 3 };
  UcWorkshop *shop = wing->shop;
  if (!hang_room(wing, wing->edit->room, effort)) return false;
  UcInts hosts = {0};
  for (int newest = -1; shop->rooms.count < wing->first + wing->edit->count;) {
    for (int i = 0; newest < shop->rooms.count - 1 && i < 2; i++)
      UC_PUSH(&shop->context->scratch, hosts, shop->rooms.count - 1);
    newest = shop->rooms.count - 1;
    if (!hosts.count) return false;
    int at = uc_random_below(&shop->random, BRANCHING) ? hosts.count - 1 : uc_random_below(&shop->random, hosts.count);
    if (!hang_room(wing, hosts.items[at], USUAL_WING)) hosts.items[at] = hosts.items[--hosts.count];
  }
  return true;
}

/** A uid follows from where and how its room was made, so that a new room does not pass for one that was removed. */
static void name_new_rooms(Wing *wing) {
  UcWorkshop *shop = wing->shop;
  uc_index_uids(shop);
  for (int i = wing->first; i < shop->rooms.count; i++) {
    do {
      uc_random_next(&shop->random);
      uc_room_in(shop, i)->uid = uc_mix(shop->random.state);
    } while (!uc_claim_uid(shop, uc_room_in(shop, i)->uid));
  }
}

static _Noreturn void refuse_wing(const Wing *wing, int most_rooms) {
  const UcWorkshop *shop = wing->shop;
  UcArena *scratch = &shop->context->scratch;
  const char *host = uc_blamed_owner(shop, uc_room_owner(wing->edit->room));
  if (most_rooms) {
    uc_fail(shop->context, UC_EXHAUSTED, wing->edit->source, "Only %d of %d rooms found space beside %s.", most_rooms,
            wing->edit->count, host);
  }
  const char *why = wing->obstacle.kind ? uc_format(scratch, "it %s", uc_obstacle_words(shop, wing->obstacle))
                                        : "none that could be drawn has a door that suits";
  uc_fail(shop->context, UC_EXHAUSTED, wing->edit->source, "No room fits beside %s: %s.", host, why);
}

void uc_grow_wing(UcWorkshop *shop, const UcEdit *edit, uint64_t seed) {
  enum { ATTEMPTS_PER_EFFORT = 5, MOST_WASTED_ROOMS = 2000 };
  UcArena *scratch = &shop->context->scratch;
  UcArenaMark mark = uc_arena_mark(scratch);
  UcDoorRuns ways = ways_out_of_host(shop, edit);
  Wing wing = {shop, edit, model_of_wing(shop, edit, ways), ways, shop->rooms.count};
  seed = uc_digest_int(uc_digest_int(seed, (int64_t)uc_room_in(shop, edit->room)->uid), shop->room_count);
  shop->random = uc_stream(uc_digest_string(seed, edit->slot), "wing", edit->link.sides);
  UcBox extent = shop->extent;
  WingEffort effort = TIDY_WING;
  for (int attempt = 1, most_rooms = 0, wasted = 0; !try_wing(&wing, effort); attempt++) {
    int hung = shop->rooms.count - wing.first;
    most_rooms = uc_max(most_rooms, hung);
    wasted += hung;
    while (shop->rooms.count > wing.first) uc_retract_room(shop);
    shop->extent = extent;
    // So many tries for one room need no repeating.
    bool spent = attempt == ATTEMPTS_PER_EFFORT || (!hung && effort >= EAGER_WING);
    if ((spent && effort == (shop->longest ? ROAMING_WING : EAGER_WING)) || wasted > MOST_WASTED_ROOMS)
      refuse_wing(&wing, most_rooms);
    if (!spent) continue;
    effort++;
    attempt = 0;
  }
  name_new_rooms(&wing);
  for (int room = wing.first; room < shop->rooms.count; room++) uc_make_cells(shop, (UcInts){&room, 1});
  uc_arena_rewind(scratch, mark);
}
