#include "finish/edited/clear_ways.h"

#include "base/allowance.h"
#include "finish/domain/fixtures.h"
#include "finish/domain/owners.h"

/** A walk over a lot that crosses a blocked cell only when no free one is left. */
typedef struct Breach {
  UcLot *lot;
  int *came_from; // -1 until the cell is met
  int *open, *shut;
  int open_count, shut_count, shut_done;
} Breach;

static void breach_around(Breach *breach, int cell) {
  uint16_t *cells = breach->lot->cells;
  for (int side = 0; side < UC_WALL_SIDES; side++) {
    int next = cell + breach->lot->steps[side];
    if (!(cells[cell] & UC_STEP_FLAGS << side) || breach->came_from[next] >= 0) continue;
    breach->came_from[next] = cell;
    if (cells[next] & UC_BLOCKED) {
      breach->shut[breach->shut_count++] = next;
      continue;
    }
    breach->open[breach->open_count++] = next;
    for (int back = cell; cells[back] & UC_BLOCKED; back = breach->came_from[back])
      cells[back] &= (uint16_t)~UC_BLOCKED;
  }
}

/** Unblocks cells until all that are free can reach each other, as they could if none were blocked. */
static void join_free_cells(UcArena *scratch, UcLot *lot) {
  Breach breach = {lot, uc_new_ints(scratch, lot->count, -1), UC_NEW_RAW(scratch, int, lot->count),
                   .shut = UC_NEW_RAW(scratch, int, lot->count)};
  for (int first = 0; first < lot->count; first++) {
    if ((lot->cells[first] & (UC_INSIDE | UC_BLOCKED)) != UC_INSIDE || breach.came_from[first] >= 0) continue;
    breach.open[breach.open_count++] = breach.came_from[first] = first;
    while (breach.open_count || breach.shut_done < breach.shut_count) {
      breach_around(&breach, breach.open_count ? breach.open[--breach.open_count] : breach.shut[breach.shut_done++]);
    }
  }
}

static void blank_thing(UcThing *thing) {
  *thing = (UcThing){.rule = -1};
}

static void give_way(UcThing *thing) {
  thing->entity.blocks = false;
  if (!thing->entity.marker) blank_thing(thing);
}

/** `next` chains the lot's things, from `first`. */
static void clear_lot(UcArena *scratch, UcLot *lot, UcThing *things, int first, const int *next) {
  // An open room's rim is a way or not by what lies beside it, and a change out there must leave the room alone.
  int way = lot->layer ? UC_WAY : UC_WAY | UC_RESERVED;
  bool any_blocks = false;
  for (int i = first; i >= 0; i = next[i]) {
    const UcEntity *entity = &things[i].entity;
    int flags = uc_box_contains(lot->box, entity->at) ? lot->cells[uc_cell_index(lot->box, entity->at)] : 0;
    if (!(flags & UC_INSIDE) || (flags & UC_RESERVED && !entity->marker)) blank_thing(&things[i]);
    if (entity->blocks && (flags & way) == way) give_way(&things[i]);
    if (entity->blocks) uc_lot_mark(lot, entity->at, UC_BLOCKED);
    any_blocks |= entity->blocks;
  }
  if (!any_blocks) return;
  join_free_cells(scratch, lot);
  for (int i = first; i >= 0; i = next[i]) {
    const UcEntity *entity = &things[i].entity;
    if (entity->blocks && !(lot->cells[uc_cell_index(lot->box, entity->at)] & UC_BLOCKED)) give_way(&things[i]);
  }
}

int uc_filler_lot(const UcDungeon *dungeon, UcCell cell) {
  const UcFillTile *tile = uc_fill_at(dungeon, cell);
  if (!tile || tile->kind != UC_FILLER) return -1;
  return uc_owner_count(dungeon) + (int)(uc_fill_layer(dungeon, cell.z) - dungeon->domain->fill.items);
}

void uc_clear_ways(const UcJob *job, const UcDungeon *dungeon, UcThings things, const int *lots) {
  UcArena *scratch = &job->context->scratch;
  int owners = uc_owner_count(dungeon), count = owners + dungeon->domain->fill.count;
  int *first = uc_new_ints(scratch, count, -1), *next = UC_NEW_RAW(scratch, int, things.count);
  for (int i = 0; i < things.count; i++) {
    if (lots[i] < 0) continue;
    next[i] = first[lots[i]];
    first[lots[i]] = i;
  }
  UcFixtures fixtures = uc_index_fixtures(job, dungeon);
  UcArenaMark mark = uc_arena_mark(scratch);
  for (int i = 0; i < count; i++) {
    if (first[i] < 0) continue;
    UcLot lot = i < owners ? uc_lot_with_fixtures(&fixtures, i)
                           : uc_lot_of_filler(scratch, dungeon, &dungeon->domain->fill.items[i - owners]);
    uc_charge(job->context, 40 * (int64_t)lot.count);
    clear_lot(scratch, &lot, things.items, first[i], next);
    uc_arena_rewind(scratch, mark);
  }
}

bool uc_ways_are_clear(const UcJob *job, const UcDungeon *dungeon, UcThings things) {
  UcArena *scratch = &job->context->scratch;
  UcOccupancy owners = uc_owners_occupancy(scratch, dungeon);
  UcThings cleared = {UC_COPY(scratch, things.items, things.count), things.count};
  int *lots = UC_NEW_RAW(scratch, int, things.count);
  for (int i = 0; i < things.count; i++) {
    lots[i] = uc_owner_of_thing(&owners, &things.items[i]);
    if (lots[i] < 0) lots[i] = uc_filler_lot(dungeon, things.items[i].entity.at);
    if (lots[i] < 0) return false;
  }
  uc_clear_ways(job, dungeon, cleared, lots);
  for (int i = 0; i < things.count; i++) {
    const UcEntity *was = &things.items[i].entity, *now = &cleared.items[i].entity;
    if (now->name != was->name || now->blocks != was->blocks) return false;
  }
  return true;
}
