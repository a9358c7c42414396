// What to try for one room, and in which order: its templates, and for each the kinds of corridor.
#include "generate/place/candidates.h"
#include "model/sizes.h"

enum { COMMITS_PER_ROOM = 4, MOST_TEMPLATES_TRIED = 24, BENT_PORTS = 6 };

/** Makes ports where a few random bent corridors from a tie would end. The router finds the way again later. */
static UcTie bend_ports(UcSearch *search, const UcTie *tie) {
  const UcLayoutRules *layout = search->layout;
  UcRandom *random = &search->random;
  UcTie bent = {tie->link, tie->room, .first = search->ports.count};
  for (int i = 0; i < BENT_PORTS; i++) {
    UcOpening end = search->ports.items[tie->first + uc_random_below(random, tie->end - tie->first)];
    UcDoorRun *run = &end.run;
    int left = uc_random_in(random, (UcRange){uc_min(uc_max(layout->corridor.min, run->width), layout->corridor.max),
                                              layout->corridor.max});
    run->first = uc_cell_along(run->first, run->side, uc_random_below(random, run->count));
    run->count = 1;
    for (int bends = 1 + uc_random_below(random, layout->bends); bends && left >= run->width && run->side < UC_UP;
         bends--) {
      int leg = run->width + uc_random_below(random, (left - run->width) / bends + 1);
      UcBox corner = uc_door_strip(run->first, run->side, run->width, leg - run->width + 1, leg);
      run->side = (UcSide)((run->side + 1 + 2 * (unsigned)uc_random_below(random, 2)) % UC_WALL_SIDES);
      run->first = uc_cell_step(uc_box_origin(corner), run->side,
                                run->side == UC_EAST || run->side == UC_SOUTH ? run->width - 1 : 0);
      left -= leg;
    }
    run->first = uc_cell_step(run->first, run->side, run->side < UC_UP ? left : 0);
    UC_PUSH(search->arena, search->ports, end);
  }
  bent.end = search->ports.count;
  return bent;
}

static bool try_bent(UcAttempt *attempt) {
  UcTie bent = bend_ports(attempt->search, &attempt->search->ties.items[0]);
  bool placed = uc_try_ports(attempt, &bent, NULL, (UcRange){0, 0});
  attempt->search->ports.count = bent.first;
  return placed;
}

/** Direct doors come first where they are allowed, then straight corridors, then bent ones. */
static bool try_template(UcAttempt *attempt) {
  UcSearch *search = attempt->search;
  UcRange corridor = search->layout->corridor;
  const UcTie *first = &search->ties.items[0], *second = search->ties.count > 1 ? first + 1 : NULL;
  bool may_bend = search->layout->bends && corridor.max;
  if (!corridor.min && uc_try_ports(attempt, first, second, (UcRange){0, 0})) {
    return true;
  }
  if (!corridor.max) {
    return false;
  }
  // Between pins, a place with two straight corridors is found every time, even if it leaves none for the next room.
  bool must_vary = may_bend && search->plan->pin_count && !search->choosy && uc_random_below(&search->random, 2);
  if (second ? !must_vary && uc_try_ports(attempt, first, second, corridor)
             : may_bend && corridor.min && !uc_random_below(&search->random, 6) && try_bent(attempt)) {
    return true;
  }
  int shortest = uc_clamp(search->layout->clearance, uc_max(1, corridor.min), corridor.max);
  for (int pass = 0; (!second || may_bend) && pass < 1 + (corridor.max > corridor.min); pass++) {
    // Try a short corridor first, unless this room has failed or been lifted lately.
    int most = pass || search->rooms[attempt->room].setbacks ? corridor.max
                                                             : uc_min(corridor.max, 3 * uc_max(1, corridor.min));
    int length = uc_random_in(&search->random, (UcRange){shortest, uc_max(shortest, most)});
    if (uc_try_ports(attempt, first, NULL, (UcRange){length, length})) {
      return true;
    }
  }
  return (may_bend && try_bent(attempt)) ||
         (!second && !search->plan->flat && uc_try_ports(attempt, first, NULL, corridor));
}

static bool try_as_root(UcAttempt *attempt) {
  UcSearch *search = attempt->search;
  int turn = uc_random_below(&search->random, attempt->source->variant_count);
  while (!(attempt->turns >> turn & 1)) {
    turn = (turn + 1) % attempt->source->variant_count;
  }
  UcCell origin;
  return uc_draw_root_origin(search, attempt->room, &attempt->source->variants[turn], &origin) &&
         uc_commit(search, attempt->room, attempt->template_index, turn, origin);
}

static bool try_turns(UcAttempt *attempt) {
  return attempt->search->ties.count ? try_template(attempt) : try_as_root(attempt);
}

/** One size first, or the smallest would always win by lying nearest. Sizes shrink as the search meets trouble. */
static bool try_sizes(UcAttempt *attempt) {
  enum { MORE_SIZES = 5 };
  UcSearch *search = attempt->search;
  unsigned all = attempt->turns;
  int squeeze = search->rooms[attempt->room].setbacks / 2 + (search->bounded ? 2 * search->restarts : 0);
  attempt->turns = 1U << uc_draw_size(all, squeeze, &search->random);
  if (try_turns(attempt)) return true;
  unsigned tried = attempt->turns;
  for (int i = 0; i < MORE_SIZES; i++) attempt->turns |= 1U << uc_draw_size(all, i * (squeeze + i), &search->random);
  attempt->turns &= ~tried;
  return attempt->turns && try_turns(attempt);
}

static bool try_entry(UcAttempt *attempt, int entry) {
  UcSearch *search = attempt->search;
  const UcRoomPlan *plan = &search->plan->rooms[attempt->room];
  attempt->turns = plan->turns[entry];
  attempt->template_index = plan->pool->entries.items[entry].template_index;
  attempt->source = &search->plan->recipe->templates[attempt->template_index];
  if (uc_repeats_neighbour(search, attempt->room, attempt->template_index)) return false;
  int partner =
      attempt->turns ? uc_find_trade(&search->assignment, search->skeleton, attempt->room, entry) : UC_NO_TRADE;
  if (partner == UC_NO_TRADE || !(attempt->source->making ? try_sizes(attempt) : try_turns(attempt))) {
    return false;
  }
  uc_trade(&search->assignment, attempt->room, entry, partner);
  return true;
}

/**
 * Pinned rooms never move out of the way, so a room that keeps failing among them tries more places, over a wider area,
 * and starting from a random placed neighbour.
 */
static void persist(UcAttempt *attempt) {
  UcSearch *search = attempt->search;
  int setbacks = search->rooms[attempt->room].setbacks;
  if (!setbacks || !search->ties.count) return;
  UcTie *ties = search->ties.items, first = ties[0];
  int other = uc_random_below(&search->random, search->ties.count);
  ties[0] = ties[other];
  ties[other] = first;
  attempt->commits_left += 2 * setbacks;
  attempt->aim.centre.x += uc_random_in(&search->random, (UcRange){-setbacks, setbacks}) * attempt->aim.noise / 16;
  attempt->aim.centre.y += uc_random_in(&search->random, (UcRange){-setbacks, setbacks}) * attempt->aim.noise / 16;
}

bool uc_settle(UcSearch *search, int room) {
  UcAttempt attempt = {.search = search, .room = room, .commits_left = COMMITS_PER_ROOM};
  if (!uc_find_ties(search, room)) {
    return false;
  }
  if (search->ties.count) {
    attempt.aim = uc_aim(search, room, search->ties.items[0].room);
  }
  if (search->plan->pin_count) persist(&attempt);
  // Try the template assigned to this room first. After repeated failures, start with others of the pool more often.
  int count = search->plan->rooms[room].pool->entries.count, assigned = search->assignment.entry_of[room];
  int setbacks = search->rooms[room].setbacks, offset = uc_random_below(&search->random, count);
  bool assigned_first = !uc_random_below(&search->random, setbacks + 1);
  if (assigned_first && try_entry(&attempt, assigned)) {
    return true;
  }
  for (int i = 0, tried = 0; i < count && tried < MOST_TEMPLATES_TRIED && attempt.commits_left > 0; i++) {
    int entry = (offset + i) % count;
    if (search->plan->rooms[room].turns[entry] && !(assigned_first && entry == assigned) &&
        (tried++, try_entry(&attempt, entry))) {
      return true;
    }
  }
  return false;
}
