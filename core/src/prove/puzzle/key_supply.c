// Rooms between which anyone can walk are one *zone*. The zones that a player has seen include each one's dominators,
// so the worst that he can do is bounded by the worst branches of the dominator tree: all their doors paid for, and
// only their keys found.
#include "prove/puzzle/key_supply.h"

#include "prove/puzzle/circle.h"
#include "prove/puzzle/dominators.h"

enum { UNBOUNDED = 1 << 29, MOST_ZONES_TRIED = 64 };

/** Keys of one name, for the branch of the tree that starts at a zone. */
typedef struct Balance {
  int worst;      // the fewest that are left over, of those found in it
  int next_door;  // what the worst door still to open adds to that; UNBOUNDED if there is none
  int entry_cost; // of the dearest door into the zone
} Balance;

typedef struct Supply {
  const UcPuzzle *puzzle;
  const int *zones;
  UcDominators tree;
  bool *won; // by zone: whoever has been in it can reach the goal without paying again
  Balance *balances;
} Supply;

/** Whether the way can be a player's first into its zone. */
static bool is_entry(const Supply *supply, const UcWay *way) {
  int here = supply->zones[way->from], there = supply->zones[way->to];
  return here != there && way->opens && uc_may_lead(supply->puzzle, way) && supply->tree.ranks[here] >= 0 &&
         !uc_dominates(supply->puzzle, &supply->tree, there, here);
}

/** An opened door has both of its zones seen, so it is charged to the later one. */
static void tally_zones(const Supply *supply, int name) {
  const UcPuzzle *puzzle = supply->puzzle;
  const int *zones = supply->zones, *ranks = supply->tree.ranks;
  Balance *balances = supply->balances;
  for (int room = 0; room < puzzle->room_count; room++) balances[room] = (Balance){.next_door = UNBOUNDED};
  for (int room = 0; room < puzzle->room_count; room++) {
    if (room != puzzle->skeleton->start) balances[zones[room]].worst += uc_count_of(&puzzle->room_keys[room], name);
    if (ranks[zones[room]] < 0) continue;
    UC_EACH_WAY(way, puzzle, room) {
      int cost = way->opens && uc_may_lead(puzzle, way) ? uc_count_of(&way->needs, name) : 0;
      if (!cost) continue;
      int here = zones[room], there = zones[way->to];
      // With switches, a door back into a zone may be the only way to bring a setting there.
      if (puzzle->switch_count ? here != there : is_entry(supply, way)) {
        balances[there].entry_cost = uc_max(balances[there].entry_cost, cost);
      }
      bool counted = !puzzle->ways[way->back].opens || way->from < way->to;
      if (counted && !supply->won[here] && !supply->won[there]) {
        balances[ranks[here] > ranks[there] ? here : there].worst -= cost;
      }
    }
  }
}

static bool never_runs_short(const Supply *supply, int name) {
  const UcPuzzle *puzzle = supply->puzzle;
  const UcDominators *tree = &supply->tree;
  uc_puzzle_spend(puzzle, puzzle->room_count + puzzle->first_way[puzzle->room_count]);
  tally_zones(supply, name);
  for (int i = tree->order.count - 1; i > 0; i--) {
    int zone = tree->order.items[i];
    Balance branch = supply->balances[zone], *parent = &supply->balances[tree->parents[zone]];
    // A zone that wins only counts as a door still to open.
    int loss = supply->won[zone] ? 0 : uc_min(0, branch.worst);
    int with_door = branch.entry_cost ? -branch.entry_cost : UNBOUNDED;
    if (!supply->won[zone] && branch.next_door < UNBOUNDED) {
      with_door = uc_min(with_door, branch.worst + branch.next_door);
    }
    parent->worst += loss;
    if (with_door < UNBOUNDED) parent->next_door = uc_min(parent->next_door, with_door - loss);
  }
  Balance whole = supply->balances[tree->order.items[0]];
  int left = uc_keys_in_hand(puzzle, puzzle->start, name) + whole.worst;
  // A door between two seen zones matters only to carry a switch's setting through, and is charged already.
  return left + whole.next_door >= 0 && (left >= 0 || !puzzle->switch_count);
}

static bool none_runs_short(const Supply *supply) {
  for (int name = 0; name < supply->puzzle->names.list.count; name++) {
    if (supply->puzzle->spent[name] && !never_runs_short(supply, name)) return false;
  }
  return true;
}

/** What `find_winning_zones` knows of the ways in. */
typedef struct Entries {
  const UcWay **only; // by zone: its one entry; NULL if it has several or none
  bool *counted;      // by name: some door asks for more than one
} Entries;

static Entries find_entries(const Supply *supply) {
  const UcPuzzle *puzzle = supply->puzzle;
  Entries entries = {UC_NEW(puzzle->arena, const UcWay *, puzzle->room_count),
                     UC_NEW(puzzle->arena, bool, puzzle->names.list.count)};
  int *counts = UC_NEW(puzzle->arena, int, puzzle->room_count);
  for (int i = 0; i < puzzle->first_way[puzzle->room_count]; i++) {
    const UcWay *way = &puzzle->ways[i];
    int zone = supply->zones[way->to];
    if (is_entry(supply, way)) entries.only[zone] = counts[zone]++ ? NULL : way;
    for (int k = 0; k < way->needs.count; k++)
      entries.counted[way->needs.items[k].name] |= way->needs.items[k].count > 1;
  }
  return entries;
}

/** Whoever is in a zone has passed the only entry of each zone that dominates it. */
static void assume_entered(const Supply *supply, const Entries *entries, int zone, UcProgress *progress) {
  const UcPuzzle *puzzle = supply->puzzle;
  uc_copy_progress(puzzle, progress, puzzle->start);
  for (; zone >= 0; zone = supply->tree.parents[zone]) {
    const UcWay *way = entries->only[zone];
    uc_puzzle_spend(puzzle, 1 + (way ? way->needs.count : 0));
    if (way && way->deed >= 0) uc_set_deed(progress, way->deed, true);
    for (int k = 0; way && k < way->needs.count; k++) {
      // The key may be picked up again from here, so it is only granted where a second one opens nothing more.
      int name = way->needs.items[k].name;
      if (!puzzle->spent[name] && !entries->counted[name]) progress[puzzle->deed_words + name] = 1;
    }
  }
}

/** Marks the zones that cost a key and give none back, but leave nothing more to pay for, as a boss key's vault may. */
static bool find_winning_zones(const Supply *supply) {
  const UcPuzzle *puzzle = supply->puzzle;
  Entries entries = find_entries(supply);
  bool *refunds = UC_NEW(puzzle->arena, bool, puzzle->room_count), any = false;
  for (int room = 0; room < puzzle->room_count; room++) {
    const UcKeyCounts *keys = &puzzle->room_keys[room];
    for (int k = 0; k < keys->count; k++) refunds[supply->zones[room]] |= puzzle->spent[keys->items[k].name];
  }
  UcCircle circle = uc_circle_create(puzzle);
  UcProgress *progress = uc_new_progress(puzzle, NULL);
  for (int i = supply->tree.order.count - 1, tried = 0; i > 0 && tried < MOST_ZONES_TRIED; i--) {
    int zone = supply->tree.order.items[i];
    if (supply->won[zone] || refunds[zone] || !entries.only[zone] || !entries.only[zone]->spends) continue;
    tried++;
    assume_entered(supply, &entries, zone, progress);
    any |= supply->won[zone] = uc_roam(&circle, zone, progress, NULL, puzzle->skeleton->goal);
  }
  return any;
}

const bool *uc_keys_never_run_short(const UcDrops *drops) {
  const UcPuzzle *puzzle = drops->puzzle;
  if (drops->any_doubtful) return NULL;
  if (!puzzle->has_spent || drops->safe[puzzle->skeleton->start]) return drops->safe;
  Supply supply = {puzzle, uc_free_zones(puzzle)};
  supply.tree = uc_dominators(puzzle, supply.zones);
  supply.won = UC_COPY(puzzle->arena, drops->safe, puzzle->room_count);
  supply.balances = UC_NEW_RAW(puzzle->arena, Balance, puzzle->room_count);
  if (!none_runs_short(&supply) &&
      (puzzle->switch_count || !find_winning_zones(&supply) || !none_runs_short(&supply))) {
    return NULL;
  }
  for (int room = 0; room < puzzle->room_count; room++) supply.won[room] = supply.won[supply.zones[room]];
  return supply.won;
}
