#include "generate/place/assignment.h"

#include "base/allowance.h"
#include <string.h>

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

enum { UNREACHED = -2, SOURCE = -1 };

/**
 * Finds a chain of rooms in one pool that can each take the next one's template (an augmenting path), and shifts them.
 * It starts at an entry marked SOURCE in `via`, and ends at `goal` or, with no goal, at any entry below its `max`.
 * Gives the source entry, which is now used once less, or -1.
 */
static int shift_assignments(UcAssignment *assignment, int some_room, int *via, int goal) {
  const UcPool *pool = assignment->plan->rooms[some_room].pool;
  for (bool grew = true; grew;) {
    grew = false;
    int room = some_room;
    do {
      room = assignment->next_in_pool[room];
      assignment->steps += pool->entries.count;
      uc_charge(assignment->context, 3 * (int64_t)pool->entries.count);
      for (int entry = 0; assignment->entry_of[room] >= 0 && via[assignment->entry_of[room]] != UNREACHED &&
                          entry < pool->entries.count;
           entry++) {
        if (!assignment->plan->rooms[room].turns[entry] || via[entry] != UNREACHED) {
          continue;
        }
        via[entry] = room;
        grew = true;
        if (goal < 0 ? uses_in_pool(assignment, room)[entry] >= pool->entries.items[entry].max : entry != goal) {
          continue;
        }
        while (via[entry] != SOURCE) {
          int released = assignment->entry_of[via[entry]];
          assign_entry(assignment, via[entry], entry);
          entry = released;
        }
        return entry;
      }
    } while (room != some_room);
  }
  return -1;
}

static bool assign_by_weight(UcAssignment *assignment, int room, UcRandom *random) {
  const UcRoomPlan *plan = &assignment->plan->rooms[room];
  const UcPoolEntry *entries = plan->pool->entries.items;
  int count = plan->pool->entries.count, *scratch = assignment->scratch;
  for (int entry = 0; entry < count; entry++) {
    scratch[entry] =
        plan->turns[entry] && uses_in_pool(assignment, room)[entry] < entries[entry].max ? entries[entry].weight : 0;
  }
  int assigned = uc_random_weighted(random, scratch, count);
  if (assigned < 0) {
    for (int entry = 0; entry < count; entry++) {
      scratch[entry] = plan->turns[entry] ? SOURCE : UNREACHED;
    }
    assigned = shift_assignments(assignment, room, scratch, -1);
  }
  if (assigned >= 0) {
    assign_entry(assignment, room, assigned);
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
    while (uses_in_pool(assignment, room)[needed] < pool->entries.items[needed].min) {
      for (int entry = 0; entry < pool->entries.count; entry++) {
        assignment->scratch[entry] = is_spare(assignment, room, entry) ? SOURCE : UNREACHED;
      }
      if (shift_assignments(assignment, room, assignment->scratch, needed) < 0) {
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
  assignment->stuck_entry = -1;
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
      is_spare(assignment, room, assigned) &&
      uses_in_pool(assignment, room)[entry] < assignment->plan->rooms[room].pool->entries.items[entry].max;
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
