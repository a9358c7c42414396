#include "generate/place/assignment.h"

#include "base/allowance.h"
#include <string.h>

/** `last` has a room of each pool, or -1. */
static void ring_alike_entries(UcArena *arena, UcAssignment *assignment, const int *last) {
  const UcRecipe *recipe = assignment->plan->recipe;
  bool limited = false;
  for (int i = 0; i < recipe->template_names.list.count; i++) limited |= recipe->templates[i].max < UC_NO_MAX;
  if (!limited) return;
  int *last_alike = uc_new_ints(arena, recipe->template_names.list.count, -1);
  int *next = assignment->next_alike = UC_NEW_RAW(arena, int, recipe->entry_count);
  assignment->entries = UC_NEW_RAW(arena, const UcPoolEntry *, recipe->entry_count);
  for (int i = 0; i < recipe->slots.list.count; i++) {
    const UcPool *pool = &recipe->pools[i];
    for (int entry = 0; last[i] >= 0 && entry < pool->entries.count; entry++) {
      int number = pool->first_entry + entry, *previous = &last_alike[pool->entries.items[entry].template_index];
      assignment->entries[number] = &pool->entries.items[entry];
      next[number] = *previous < 0 ? number : next[*previous];
      next[*previous < 0 ? number : *previous] = number;
      *previous = number;
    }
  }
}

UcAssignment uc_assignment_create(UcArena *arena, const UcPlan *plan) {
  const UcRecipe *recipe = plan->recipe;
  UcAssignment assignment = {.context = arena->context, .plan = plan};
  assignment.entry_of = UC_NEW_RAW(arena, int, 3 * plan->room_count + 2 * recipe->entry_count);
  assignment.next_in_pool = assignment.entry_of + plan->room_count;
  assignment.uses = assignment.next_in_pool + plan->room_count;
  assignment.scratch = assignment.uses + recipe->entry_count;
  int *last = uc_new_ints(arena, recipe->slots.list.count, -1);
  for (int room = 0; room < plan->room_count; room++) {
    int *previous = &last[plan->rooms[room].pool - recipe->pools];
    assignment.next_in_pool[room] = *previous < 0 ? room : assignment.next_in_pool[*previous];
    assignment.next_in_pool[*previous < 0 ? room : *previous] = room;
    *previous = room;
  }
  ring_alike_entries(arena, &assignment, last);
  return assignment;
}

static int *uses_in_pool(const UcAssignment *assignment, int room) {
  return assignment->uses + assignment->plan->rooms[room].pool->first_entry;
}

static void assign_entry(UcAssignment *assignment, int room, int entry) {
  if (assignment->entry_of[room] >= 0) {
    uses_in_pool(assignment, room)[assignment->entry_of[room]]--;
  }
  uses_in_pool(assignment, room)[entry]++;
  assignment->entry_of[room] = entry;
}

/** The uses of an entry's template that its own `max` leaves, once every pool has its `min`. `number` is over all
 * pools. */
static int template_uses_left(const UcAssignment *assignment, int number) {
  if (!assignment->next_alike) return UC_NO_MAX;
  int left = assignment->plan->recipe->templates[assignment->entries[number]->template_index].max, alike = number;
  do {
    left -= uc_max(assignment->uses[alike], assignment->entries[alike]->min);
    alike = assignment->next_alike[alike];
  } while (alike != number && left >= 0);
  return left;
}

/** Whether one more room of a pool may take this entry. */
static bool has_use_left(const UcAssignment *assignment, const UcPool *pool, int entry) {
  int number = pool->first_entry + entry, uses = assignment->uses[number];
  return uses < pool->entries.items[entry].max &&
         (uses < pool->entries.items[entry].min || template_uses_left(assignment, number) > 0);
}

// How a chain reaches an entry: by a room that could take it, by being its start, or by making way for the same
// template in another pool, as MAKES_WAY minus that entry's number.
enum { UNREACHED = -2, SOURCE = -1, MAKES_WAY = -3 };

/** If only its template's own `max` keeps an entry from one more use, another pool may give one up. */
static void reach_alike_entries(UcAssignment *assignment, int *via, int number) {
  if (!assignment->next_alike || assignment->uses[number] >= assignment->entries[number]->max) return;
  assignment->stuck_template = assignment->entries[number]->template_index;
  for (int alike = assignment->next_alike[number]; alike != number; alike = assignment->next_alike[alike]) {
    if (via[alike] == UNREACHED && assignment->uses[alike] > assignment->entries[alike]->min)
      via[alike] = MAKES_WAY - number;
  }
}

/** Moves each room of the chain that ends at an entry, and gives the entry at its start. */
static int shift_chain(UcAssignment *assignment, const int *via, int number) {
  while (via[number] != SOURCE) {
    int room = via[number];
    if (room <= MAKES_WAY) {
      number = MAKES_WAY - room;
      continue;
    }
    int first = assignment->plan->rooms[room].pool->first_entry, released = assignment->entry_of[room];
    assign_entry(assignment, room, number - first);
    number = first + released;
  }
  return number;
}

/**
 * Finds a chain of rooms that can each take the next one's template (an augmenting path), and shifts them. It starts
 * at an entry of a room's pool that `is_source`, and ends at `goal` or, with no goal, at any entry that
 * has a use left. Gives the source, which is now used once less, or -1.
 */
static int shift_assignments(UcAssignment *assignment, int some_room, bool (*is_source)(const UcAssignment *, int, int),
                             int goal) {
  const UcPlan *plan = assignment->plan;
  const UcPool *home = plan->rooms[some_room].pool;
  bool all_pools = assignment->next_alike && goal < 0;
  int *via = assignment->scratch;
  for (int number = 0; all_pools && number < plan->recipe->entry_count; number++) via[number] = UNREACHED;
  for (int entry = 0; entry < home->entries.count; entry++) {
    via[home->first_entry + entry] = is_source(assignment, some_room, entry) ? SOURCE : UNREACHED;
    if (all_pools && via[home->first_entry + entry] == SOURCE)
      reach_alike_entries(assignment, via, home->first_entry + entry);
  }
  for (bool grew = true; grew;) {
    grew = false;
    int room = some_room;
    do {
      room = all_pools ? (room + 1) % plan->room_count : assignment->next_in_pool[room];
      const UcPool *pool = plan->rooms[room].pool;
      int held = assignment->entry_of[room], *own = via + pool->first_entry;
      assignment->steps += pool->entries.count;
      uc_charge(assignment->context, 3 * (int64_t)pool->entries.count);
      for (int entry = 0; held >= 0 && own[held] != UNREACHED && entry < pool->entries.count; entry++) {
        if (!plan->rooms[room].turns[entry] || own[entry] != UNREACHED) {
          continue;
        }
        own[entry] = room;
        grew = true;
        if (goal < 0 ? has_use_left(assignment, pool, entry) : entry == goal) {
          return shift_chain(assignment, via, pool->first_entry + entry) - home->first_entry;
        }
        if (all_pools) reach_alike_entries(assignment, via, pool->first_entry + entry);
      }
    } while (room != some_room);
  }
  return -1;
}

static bool may_take(const UcAssignment *assignment, int room, int entry) {
  return assignment->plan->rooms[room].turns[entry];
}

static bool assign_by_weight(UcAssignment *assignment, int room, UcRandom *random) {
  const UcRoomPlan *plan = &assignment->plan->rooms[room];
  int count = plan->pool->entries.count, *weights = assignment->scratch;
  for (int entry = 0; entry < count; entry++) {
    weights[entry] =
        plan->turns[entry] && has_use_left(assignment, plan->pool, entry) ? plan->pool->entries.items[entry].weight : 0;
  }
  int assigned = uc_random_weighted(random, weights, count);
  assigned = assigned < 0 ? shift_assignments(assignment, room, may_take, -1) : assigned;
  if (assigned >= 0) {
    assign_entry(assignment, room, assigned);
    assignment->stuck_template = -1;
  }
  return assigned >= 0;
}

static bool is_spare(const UcAssignment *assignment, int room, int entry) {
  return uses_in_pool(assignment, room)[entry] > assignment->plan->rooms[room].pool->entries.items[entry].min;
}

/** If the room's template is used more than its `min`, gives the room one that is still short of its own. */
static void take_needed_entry(UcAssignment *assignment, int room) {
  const UcRoomPlan *plan = &assignment->plan->rooms[room];
  for (int entry = 0; entry < plan->pool->entries.count && is_spare(assignment, room, assignment->entry_of[room]);
       entry++) {
    if (plan->turns[entry] && uses_in_pool(assignment, room)[entry] < plan->pool->entries.items[entry].min) {
      assign_entry(assignment, room, entry);
    }
  }
}

static bool meet_minimums(UcAssignment *assignment, int room) {
  const UcPool *pool = assignment->plan->rooms[room].pool;
  for (int needed = 0; needed < pool->entries.count; needed++) {
    if (template_uses_left(assignment, pool->first_entry + needed) < 0) {
      assignment->stuck_template = pool->entries.items[needed].template_index;
      return false;
    }
    while (uses_in_pool(assignment, room)[needed] < pool->entries.items[needed].min) {
      if (shift_assignments(assignment, room, is_spare, needed) < 0) {
        assignment->stuck_entry = needed;
        return false;
      }
    }
  }
  return true;
}

bool uc_assign_templates(UcAssignment *assignment, UcRandom *random) {
  const UcRecipe *recipe = assignment->plan->recipe;
  int count = assignment->plan->room_count, *order = assignment->scratch + recipe->entry_count;
  bool limited = false, needy = false;
  for (int room = 0; room < count; room++) {
    assignment->entry_of[room] = -1;
    order[room] = room;
  }
  for (int pool = 0; pool < recipe->slots.list.count; pool++) {
    for (int entry = 0; entry < recipe->pools[pool].entries.count; entry++) {
      limited |= recipe->pools[pool].entries.items[entry].max < count;
      needy |= recipe->pools[pool].entries.items[entry].min > 0;
    }
  }
  memset(assignment->uses, 0, (size_t)recipe->entry_count * sizeof(int));
  assignment->stuck_entry = assignment->stuck_template = -1;
  assignment->steps += 2 * count + recipe->entry_count;
  // Shuffle, or the templates with a low `max` would always go to the first rooms.
  uc_random_shuffle(random, order, limited || needy ? count : 0);
  for (int i = 0; i < count; i++) {
    if (!assign_by_weight(assignment, assignment->stuck_room = order[i], random)) {
      return false;
    }
  }
  for (int i = 0; needy && i < count; i++) {
    take_needed_entry(assignment, order[i]);
  }
  for (int i = 0; needy && i < count; i++) {
    if (!meet_minimums(assignment, assignment->stuck_room = order[i])) {
      return false;
    }
  }
  return true;
}

int uc_find_trade(UcAssignment *assignment, const UcSkeleton *skeleton, int room, int entry) {
  enum { FEW = 48 };
  int assigned = assignment->entry_of[room];
  if (assigned == entry) {
    return room;
  }
  bool pool_allows =
      is_spare(assignment, room, assigned) && has_use_left(assignment, assignment->plan->rooms[room].pool, entry);
  int looked = 0;
  for (int other = assignment->next_in_pool[room]; other != room && (!pool_allows || looked < FEW);
       other = assignment->next_in_pool[other]) {
    assignment->steps += ++looked % 8 == 0;
    if (assignment->entry_of[other] == entry && !skeleton->rooms.items[other].placed &&
        assignment->plan->rooms[other].turns[assigned]) {
      return other;
    }
  }
  return pool_allows ? UC_TRADE_WITH_POOL : UC_NO_TRADE;
}

void uc_trade(UcAssignment *assignment, int room, int entry, int partner) {
  if (partner >= 0) {
    assign_entry(assignment, partner, assignment->entry_of[room]);
  }
  assign_entry(assignment, room, entry);
}
