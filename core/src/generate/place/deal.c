#include "generate/place/deal.h"

#include "base/allowance.h"
#include <string.h>

UcDeal uc_deal_create(UcArena *arena, const UcPlan *plan) {
  const UcRecipe *recipe = plan->recipe;
  UcDeal deal = {.context = arena->context, .plan = plan};
  deal.cards = UC_NEW_RAW(arena, int, 3 * plan->room_count + 2 * recipe->entry_count);
  deal.poolmate = deal.cards + plan->room_count;
  deal.dealt = deal.poolmate + plan->room_count;
  deal.scratch = deal.dealt + recipe->entry_count;
  int *last = uc_new_ints(arena, recipe->slots.list.count, -1);
  for (int room = 0; room < plan->room_count; room++) {
    int *previous = &last[plan->rooms[room].pool - recipe->pools];
    deal.poolmate[room] = *previous < 0 ? room : deal.poolmate[*previous];
    deal.poolmate[*previous < 0 ? room : *previous] = room;
    *previous = room;
  }
  return deal;
}

static int *dealt_of(const UcDeal *deal, int room) {
  return deal->dealt + deal->plan->rooms[room].pool->first_entry;
}

static void give(UcDeal *deal, int room, int entry) {
  if (deal->cards[room] >= 0) {
    dealt_of(deal, room)[deal->cards[room]]--;
  }
  dealt_of(deal, room)[entry]++;
  deal->cards[room] = entry;
}

enum { UNREACHED = -2, SOURCE = -1 };

/**
 * An augmenting path over one pool's entries: passes cards along from an entry marked SOURCE in `via` to `goal`, or
 * with no goal to any entry below its `max`. Gives the source that lost a card, or -1.
 */
static int pass_cards_along(UcDeal *deal, int some_room, int *via, int goal) {
  const UcPool *pool = deal->plan->rooms[some_room].pool;
  for (bool grew = true; grew;) {
    grew = false;
    int room = some_room;
    do {
      room = deal->poolmate[room];
      deal->steps += pool->entries.count;
      uc_charge(deal->context, 3 * (int64_t)pool->entries.count);
      for (int entry = 0; deal->cards[room] >= 0 && via[deal->cards[room]] != UNREACHED && entry < pool->entries.count;
           entry++) {
        if (!deal->plan->rooms[room].turns[entry] || via[entry] != UNREACHED) {
          continue;
        }
        via[entry] = room;
        grew = true;
        if (goal < 0 ? dealt_of(deal, room)[entry] >= pool->entries.items[entry].max : entry != goal) {
          continue;
        }
        while (via[entry] != SOURCE) {
          int released = deal->cards[via[entry]];
          give(deal, via[entry], entry);
          entry = released;
        }
        return entry;
      }
    } while (room != some_room);
  }
  return -1;
}

static bool deal_card(UcDeal *deal, int room, UcRandom *random) {
  const UcRoomPlan *plan = &deal->plan->rooms[room];
  const UcPoolEntry *entries = plan->pool->entries.items;
  int count = plan->pool->entries.count, *scratch = deal->scratch;
  for (int entry = 0; entry < count; entry++) {
    scratch[entry] = plan->turns[entry] && dealt_of(deal, room)[entry] < entries[entry].max ? entries[entry].weight : 0;
  }
  int card = uc_random_weighted(random, scratch, count);
  if (card < 0) {
    for (int entry = 0; entry < count; entry++) {
      scratch[entry] = plan->turns[entry] ? SOURCE : UNREACHED;
    }
    card = pass_cards_along(deal, room, scratch, -1);
  }
  if (card >= 0) {
    give(deal, room, card);
  }
  return card >= 0;
}

static bool is_spare(const UcDeal *deal, int room, int entry) {
  return dealt_of(deal, room)[entry] > deal->plan->rooms[room].pool->entries.items[entry].min;
}

/** Turns spare cards into needed ones: the room's own if it may, which is nearly always enough. */
static void take_needed_card(UcDeal *deal, int room) {
  const UcRoomPlan *plan = &deal->plan->rooms[room];
  for (int entry = 0; entry < plan->pool->entries.count && is_spare(deal, room, deal->cards[room]); entry++) {
    if (plan->turns[entry] && dealt_of(deal, room)[entry] < plan->pool->entries.items[entry].min) {
      give(deal, room, entry);
    }
  }
}

static bool meet_minimums(UcDeal *deal, int room) {
  const UcPool *pool = deal->plan->rooms[room].pool;
  for (int needed = 0; needed < pool->entries.count; needed++) {
    while (dealt_of(deal, room)[needed] < pool->entries.items[needed].min) {
      for (int entry = 0; entry < pool->entries.count; entry++) {
        deal->scratch[entry] = is_spare(deal, room, entry) ? SOURCE : UNREACHED;
      }
      if (pass_cards_along(deal, room, deal->scratch, needed) < 0) {
        deal->stuck_entry = needed;
        return false;
      }
    }
  }
  return true;
}

bool uc_deal(UcDeal *deal, UcRandom *random) {
  const UcRecipe *recipe = deal->plan->recipe;
  int count = deal->plan->room_count, *order = deal->scratch + recipe->entry_count;
  bool limited = false, needy = false;
  for (int room = 0; room < count; room++) {
    deal->cards[room] = -1;
    order[room] = room;
  }
  for (int pool = 0; pool < recipe->slots.list.count; pool++) {
    for (int entry = 0; entry < recipe->pools[pool].entries.count; entry++) {
      limited |= recipe->pools[pool].entries.items[entry].max < count;
      needy |= recipe->pools[pool].entries.items[entry].min > 0;
    }
  }
  memset(deal->dealt, 0, (size_t)recipe->entry_count * sizeof(int));
  deal->stuck_entry = -1;
  deal->steps += 2 * count + recipe->entry_count;
  // Scarce cards must not always go to the first rooms.
  uc_random_shuffle(random, order, limited || needy ? count : 0);
  for (int i = 0; i < count; i++) {
    if (!deal_card(deal, deal->stuck_room = order[i], random)) {
      return false;
    }
  }
  for (int i = 0; needy && i < count; i++) {
    take_needed_card(deal, order[i]);
  }
  for (int i = 0; needy && i < count; i++) {
    if (!meet_minimums(deal, deal->stuck_room = order[i])) {
      return false;
    }
  }
  return true;
}

int uc_find_trade(UcDeal *deal, const UcSkeleton *skeleton, int room, int entry) {
  enum { FEW = 48 };
  int card = deal->cards[room];
  if (card == entry) {
    return room;
  }
  bool in_stock = is_spare(deal, room, card) &&
                  dealt_of(deal, room)[entry] < deal->plan->rooms[room].pool->entries.items[entry].max;
  int looked = 0;
  for (int other = deal->poolmate[room]; other != room && (!in_stock || looked < FEW); other = deal->poolmate[other]) {
    deal->steps += ++looked % 8 == 0;
    if (deal->cards[other] == entry && !skeleton->rooms.items[other].placed && deal->plan->rooms[other].turns[card]) {
      return other;
    }
  }
  return in_stock ? UC_TRADE_WITH_STOCK : UC_NO_TRADE;
}

void uc_trade(UcDeal *deal, int room, int entry, int partner) {
  if (partner >= 0) {
    give(deal, partner, deal->cards[room]);
  }
  give(deal, room, entry);
}
