// Rooms between which anyone can walk are one *zone*. The zones that a player has seen include each one's dominators,
// so the worst that he can do is bounded by the worst branches of the dominator tree: all their doors paid for, and
// only their keys found.
#include "prove/puzzle/key_supply.h"

#include "prove/multimap.h"
#include "prove/puzzle/dominators.h"

enum { UNBOUNDED = 1 << 29 };

/** Keys of one name, for the branch of the tree that starts at a zone. */
typedef struct Balance {
  int worst;      // the fewest that are left over, of those found in it
  int next_door;  // what the worst door still to open adds to that; UNBOUNDED if there is none
  int entry_cost; // of the dearest door into the zone
} Balance;

static int *find_zones(const UcPuzzle *puzzle) {
  UcMultimap arcs = uc_multimap(puzzle->arena, puzzle->room_count);
  for (int i = 0; i < puzzle->first_way[puzzle->room_count]; i++) {
    if (puzzle->ways[i].free) uc_multimap_add(&arcs, puzzle->ways[i].from, puzzle->ways[i].to);
  }
  return uc_strong_components(&arcs);
}

static int count_of(const UcKeyCounts *counts, int name) {
  for (int i = 0; i < counts->count; i++) {
    if (counts->items[i].name == name) return counts->items[i].count;
  }
  return 0;
}

/** An opened door has both of its zones seen, so it is charged to the later one. */
static void tally_zones(const UcDrops *drops, const int *zones, const UcDominators *tree, int name, Balance *balances) {
  const UcPuzzle *puzzle = drops->puzzle;
  for (int room = 0; room < puzzle->room_count; room++) balances[room] = (Balance){.next_door = UNBOUNDED};
  for (int room = 0; room < puzzle->room_count; room++) {
    if (room != puzzle->skeleton->start) balances[zones[room]].worst += count_of(&puzzle->room_keys[room], name);
    if (tree->ranks[zones[room]] < 0) continue;
    UC_EACH_WAY(way, puzzle, room) {
      int cost = way->opens && uc_may_lead(puzzle, way) ? count_of(&way->needs, name) : 0;
      if (!cost) continue;
      int here = zones[room], there = zones[way->to];
      if (here != there) balances[there].entry_cost = uc_max(balances[there].entry_cost, cost);
      bool counted = !puzzle->ways[way->back].opens || way->from < way->to;
      if (counted && !drops->safe[room] && !drops->safe[way->to]) {
        balances[tree->ranks[here] > tree->ranks[there] ? here : there].worst -= cost;
      }
    }
  }
}

static bool never_runs_short(const UcDrops *drops, const int *zones, const UcDominators *tree, int name,
                             Balance *balances) {
  const UcPuzzle *puzzle = drops->puzzle;
  uc_puzzle_spend(puzzle, puzzle->room_count + puzzle->first_way[puzzle->room_count]);
  tally_zones(drops, zones, tree, name, balances);
  for (int i = tree->order.count - 1; i > 0; i--) {
    int zone = tree->order.items[i];
    Balance branch = balances[zone], *parent = &balances[tree->parents[zone]];
    // Whoever enters a safe zone has won, so it only counts as a door still to open.
    int loss = drops->safe[zone] ? 0 : uc_min(0, branch.worst);
    int with_door = branch.entry_cost ? -branch.entry_cost : UNBOUNDED;
    if (!drops->safe[zone] && branch.next_door < UNBOUNDED) {
      with_door = uc_min(with_door, branch.worst + branch.next_door);
    }
    parent->worst += loss;
    if (with_door < UNBOUNDED) parent->next_door = uc_min(parent->next_door, with_door - loss);
  }
  Balance whole = balances[tree->order.items[0]];
  int left = uc_keys_in_hand(puzzle, puzzle->start, name) + whole.worst;
  // A door between two seen zones matters only to carry a switch's setting through, and is charged already.
  return left + whole.next_door >= 0 && (left >= 0 || !puzzle->switch_count);
}

bool uc_keys_never_run_short(const UcDrops *drops) {
  const UcPuzzle *puzzle = drops->puzzle;
  if (drops->any_doubtful) return false;
  if (!puzzle->has_spent || drops->safe[puzzle->skeleton->start]) return true;
  const int *zones = find_zones(puzzle);
  UcDominators tree = uc_dominators(puzzle, zones);
  Balance *balances = UC_NEW_RAW(puzzle->arena, Balance, puzzle->room_count);
  for (int name = 0; name < puzzle->names.list.count; name++) {
    if (puzzle->spent[name] && !never_runs_short(drops, zones, &tree, name, balances)) return false;
  }
  return true;
}
