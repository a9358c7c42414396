#include "generate/generators/topology/variant.h"

#include "base/allowance.h"
#include "base/text.h"
#include "generate/generators/topology/omit.h"
#include "generate/graft.h"
#include "generate/symmetry/bearings.h"

typedef struct Varying {
  UcContext *context;
  UcDice *dice;
  UcWantedRooms wanted;
  UcVariantDraw result;
  int own_rooms;     // the graph's, which come first
  const int *depths; // of those, before anything was injected
} Varying;

// ---- Nodes

/** A twin copy rolls as the one that it mirrors. */
static int first_of_twins(const UcInjection *injection, int copy) {
  return injection && injection->twin ? (copy - 1) | 1 : copy;
}

/** How many rooms a node becomes. */
static int roll_rooms(Varying *varying, const UcNode *node, int copy, bool has_keys) {
  if (!uc_node_varies(node)) return 1;
  const char *id = uc_varied_id(&varying->context->scratch, node->id, first_of_twins(node->injection, copy), 1);
  UcRoll roll = uc_roll_for(varying->dice, "variant", id, has_keys || node->switch_name);
  int rooms = uc_roll_chance(&roll, UC_CERTAIN - node->absence) ? uc_roll_count(&roll, node->chain) : 0;
  if (varying->wanted.only) rooms = node->absence ? 0 : uc_max(1, node->chain.min);
  uc_charge(varying->context, varying->wanted.count);
  for (int i = 0; i < varying->wanted.count; i++) {
    const UcWantedRoom *room = &varying->wanted.items[i];
    if (room->node->source == node->source &&
        first_of_twins(node->injection, room->copy) == first_of_twins(node->injection, copy))
      rooms = uc_max(rooms, uc_max(room->place, node->chain.min));
  }
  return rooms;
}

/** The graph, or one copy of an injection's piece, with its nodes' chances and counts rolled. */
static UcSkeleton vary_nodes(Varying *varying, const UcAuthoredGraph *graph, int copy) {
  UcArena *keep = &varying->context->keep, *scratch = &varying->context->scratch;
  UcSkeleton skeleton = uc_skeleton_of_graph(keep, graph);
  int count = graph->nodes.count;
  bool *has_keys = UC_NEW(scratch, bool, count);
  for (int i = 0; i < graph->keys.count; i++) {
    if (graph->keys.items[i].room >= 0) has_keys[graph->keys.items[i].room] = true;
  }
  // Each chain's rooms follow its first, so the nodes move up.
  int *first = UC_NEW(scratch, int, count + 1);
  UcInts absent = {0};
  for (int i = 0; i < count; i++) {
    int rooms = roll_rooms(varying, &graph->nodes.items[i], copy, has_keys[i]);
    if (!rooms) UC_PUSH(scratch, absent, first[i]);
    first[i + 1] = first[i] + uc_max(1, rooms);
  }
  uc_renumber_rooms(&skeleton, first);
  skeleton.rooms.count = 0;
  UC_RESERVE(keep, skeleton.rooms, first[count]);
  for (int i = 0; i < count; i++) {
    const UcNode *node = &graph->nodes.items[i];
    for (int room = first[i]; room < first[i + 1]; room++) {
      UcNode repeat = uc_repeat_node(keep, node, copy, room - first[i] + 1);
      UC_PUSH(keep, skeleton.rooms, uc_room_of_node(repeat.id == node->id ? node : UC_COPY(keep, &repeat, 1)));
      if (room == first[i]) continue;
      UcLink *onward = &skeleton.links.items[node->onward_edge];
      *(onward->a == room - 1 ? &onward->a : &onward->b) = room;
      UC_PUSH(keep, skeleton.links, (UcLink){.a = room - 1, .b = room});
    }
  }
  uc_omit_rooms(varying->context, &skeleton, absent);
  varying->result.work += first[count] + skeleton.links.count;
  return skeleton;
}

// ---- Injections

static bool in_range(int value, UcRange range) {
  return value >= range.min && value <= range.max;
}

static bool has_slot(const UcHost *host, int pool) {
  bool found = !host->pools.count;
  for (int i = 0; i < host->pools.count; i++) found |= host->pools.items[i] == pool;
  return found;
}

/** The rooms that can't be this host: the earlier hosts, and those that the piece would link to one a second time. */
static bool *barred_rooms(UcArena *arena, const UcAdjacency *adjacency, const UcLinks *ties, const int *hosts,
                          int host) {
  bool *barred = UC_NEW(arena, bool, adjacency->room_count);
  for (int i = 0; i < host; i++) barred[hosts[i]] = true;
  for (int i = 0; i < ties->count; i++) {
    const UcLink *tie = &ties->items[i];
    if (uc_max(tie->a, tie->b) != host) continue;
    int other = hosts[uc_min(tie->a, tie->b)];
    for (int at = adjacency->first[other]; at < adjacency->first[other + 1]; at++) barred[adjacency->rooms[at]] = true;
  }
  return barred;
}

static UcBox wanted_box(const Varying *varying, const UcPlacedRoom *room) {
  uc_charge(varying->context, 4 * (int64_t)varying->wanted.count);
  for (int i = 0; room->node && i < varying->wanted.count; i++) {
    if (uc_same_string(varying->wanted.items[i].id, room->node->id)) return varying->wanted.items[i].box;
  }
  return (UcBox){0};
}

/** Among pinned rooms, the host is one of the nearest to the room that it is tied to. */
static int nearest_host(const Varying *varying, const UcSkeleton *piece, int host, UcInts fitting, UcRoll *roll) {
  enum { MOST_NOISE = 24 };
  UcBox guest = {0};
  for (const UcLink *tie = piece->links.items; tie < piece->links.items + piece->links.count && !guest.w; tie++) {
    if (tie->a == host || tie->b == host) guest = wanted_box(varying, &piece->rooms.items[tie->a + tie->b - host]);
  }
  int nearest = 0, noise = 1 + uc_random_below(&roll->random, MOST_NOISE);
  for (int i = 0, least = INT32_MAX; i < fitting.count; i++) {
    UcBox box = wanted_box(varying, &varying->result.skeleton.rooms.items[fitting.items[i]]);
    int distance =
        (guest.w && box.w ? uc_box_distance(guest, box) : MOST_NOISE) + uc_random_below(&roll->random, noise);
    if (distance >= least) continue;
    least = distance;
    nearest = fitting.items[i];
  }
  return nearest;
}

static bool pick_hosts(Varying *varying, const UcInjection *injection, const UcSkeleton *piece, UcRoll *roll,
                       int *hosts) {
  UcArena *scratch = &varying->context->scratch;
  const UcSkeleton *skeleton = &varying->result.skeleton;
  UcAdjacency adjacency = uc_adjacency(scratch, skeleton->rooms.count, &skeleton->links);
  const int *apart = NULL, *depths = NULL;
  int *fitting = UC_NEW_RAW(scratch, int, skeleton->rooms.count);
  for (int i = 0; i < injection->hosts.count; i++) {
    const UcHost *host = &injection->hosts.items[i];
    const bool *barred = barred_rooms(scratch, &adjacency, &piece->links, hosts, i);
    if (i == 1) apart = uc_depths(scratch, &adjacency, hosts[0], NULL);
    varying->result.work += skeleton->rooms.count / 8;
    int count = 0, rooms = host->injected ? skeleton->rooms.count : varying->own_rooms;
    if (host->injected && !depths) depths = uc_depths(scratch, &adjacency, skeleton->start, NULL);
    uc_charge(varying->context, (int64_t)rooms * host->pools.count);
    for (int room = 0; room < rooms; room++) {
      int depth = room < varying->own_rooms ? varying->depths[room] : depths[room];
      if (room != skeleton->goal && !barred[room] && in_range(depth, host->depth) &&
          in_range(uc_degree(&adjacency, room), host->links) && (!apart || in_range(apart[room], host->apart)) &&
          has_slot(host, skeleton->rooms.items[room].pool)) {
        fitting[count++] = room;
      }
    }
    if (!count) {
      varying->result.homeless = injection;
      varying->result.missing_host = i;
      return false;
    }
    hosts[i] = fitting[uc_roll_below(roll, count)];
    if (varying->wanted.only) hosts[i] = nearest_host(varying, piece, i, (UcInts){fitting, count, count}, roll);
  }
  return true;
}

/** The graph's own rooms have the twins that placing would find for them. */
static void note_own_twins(Varying *varying, const UcAdjacency *adjacency) {
  UcSkeleton *skeleton = &varying->result.skeleton;
  const UcBearing *bearings = uc_find_bearings(&varying->context->scratch, skeleton, adjacency);
  for (int room = 0; room < skeleton->rooms.count; room++) {
    if (bearings[room].twin != room) skeleton->rooms.items[room].twin = bearings[room].twin + 1;
  }
}

static bool hosts_are_linked(const Varying *varying, int room, int other) {
  const UcLinks *links = &varying->result.skeleton.links;
  uc_charge(varying->context, 2 * (int64_t)links->count);
  for (int i = 0; i < links->count; i++) {
    if (uc_min(links->items[i].a, links->items[i].b) == uc_min(room, other) &&
        uc_max(links->items[i].a, links->items[i].b) == uc_max(room, other))
      return true;
  }
  return false;
}

/** Grafts the mirror image of the copy whose rooms came last, onto the twins of its hosts. It holds no keys. */
static void graft_twin(Varying *varying, const UcInjection *injection, int copy, int *hosts) {
  UcSkeleton *skeleton = &varying->result.skeleton;
  UcGraft graft = {vary_nodes(varying, &injection->piece, copy), injection->hosts.count, -1};
  for (int i = 0; i < graft.host_count; i++) {
    int twin = skeleton->rooms.items[hosts[i]].twin;
    hosts[i] = twin ? twin - 1 : hosts[i];
    if (hosts[i] == skeleton->goal) return;
  }
  for (int i = 0; i < graft.piece.links.count; i++) {
    const UcLink *tie = &graft.piece.links.items[i];
    if (uc_max(tie->a, tie->b) < graft.host_count && hosts_are_linked(varying, hosts[tie->a], hosts[tie->b])) return;
  }
  for (int i = 0; i < graft.piece.keys.count; i++) graft.piece.keys.items[i].room = -1;
  int first = skeleton->rooms.count, count = graft.piece.rooms.count - graft.host_count;
  uc_graft(&varying->context->keep, skeleton, &graft, hosts);
  for (int room = first; room < first + count; room++) {
    skeleton->rooms.items[room].twin = room - count + 1;
    skeleton->rooms.items[room - count].twin = room + 1;
  }
}

static bool is_wanted_copy(const Varying *varying, const UcInjection *injection, int copy) {
  for (int i = 0; i < varying->wanted.count; i++) {
    if (varying->wanted.items[i].node->injection == injection && varying->wanted.items[i].copy == copy) return true;
  }
  return false;
}

static void inject(Varying *varying, const UcInjection *injection) {
  UcContext *context = varying->context;
  bool helps = false;
  for (int i = 0; i < injection->piece.keys.count; i++) helps |= injection->piece.keys.items[i].room >= 0;
  UcRoll roll = uc_roll_for(varying->dice, "inject", injection->piece.name, helps);
  int step = uc_copy_numbers(injection);
  int copies = uc_roll_chance(&roll, injection->chance) ? step * uc_roll_count(&roll, injection->count) : 0;
  if (varying->wanted.only) copies = injection->chance == UC_CERTAIN ? step * injection->count.min : 0;
  for (int i = 0; i < varying->wanted.count; i++) {
    if (varying->wanted.items[i].node->injection == injection) copies = uc_max(copies, varying->wanted.items[i].copy);
  }
  for (int copy = 1; copy <= copies && !varying->result.homeless; copy += step) {
    UcArenaMark mark = uc_arena_mark(&context->scratch);
    UcGraft graft = {vary_nodes(varying, &injection->piece, copy), injection->hosts.count, -1};
    int hosts[UC_MOST_HOSTS] = {0};
    if (pick_hosts(varying, injection, &graft.piece, &roll, hosts)) {
      uc_graft(&context->keep, &varying->result.skeleton, &graft, hosts);
      bool by_chance =
          uc_roll_chance(&roll, injection->twin) && (!varying->wanted.only || injection->twin == UC_CERTAIN);
      if (by_chance || (injection->twin && is_wanted_copy(varying, injection, copy + 1))) {
        graft_twin(varying, injection, copy + 1, hosts);
      }
    }
    uc_arena_rewind(&context->scratch, mark);
  }
}

// ---- Keys

/** Lists keys as a graph that was written this way would: those in rooms, then each that is asked for and is in none.
 */
static void settle_keys(UcContext *context, UcSkeleton *skeleton) {
  UcKeys drawn = skeleton->keys;
  UcNames names = {.arena = &context->scratch};
  int *first_of_name = uc_new_ints(&context->scratch, drawn.count, -1);
  skeleton->keys = (UcKeys){0};
  UC_RESERVE(&context->keep, skeleton->keys, drawn.count);
  for (int i = 0; i < drawn.count; i++) {
    if (drawn.items[i].room < 0) continue;
    int *first = &first_of_name[uc_names_add(&names, drawn.items[i].name)];
    if (*first < 0) *first = skeleton->keys.count;
    UC_PUSH(&context->keep, skeleton->keys, drawn.items[i]);
  }
  for (int i = 0; i < 2 * skeleton->links.count; i++) {
    UcInts asked = i % 2 ? skeleton->links.items[i / 2].back_keys : skeleton->links.items[i / 2].keys;
    for (int k = 0; k < asked.count; k++) {
      UcKey key = drawn.items[asked.items[k]];
      int *first = &first_of_name[uc_names_add(&names, key.name)];
      if (*first < 0) {
        *first = skeleton->keys.count;
        UC_PUSH(&context->keep, skeleton->keys, key);
      }
      asked.items[k] = *first;
    }
  }
}

UcVariantDraw uc_draw_variant(UcContext *context, const UcAuthoredGraph *graph, UcDice *dice, UcWantedRooms wanted) {
  UcArenaMark mark = uc_arena_mark(&context->scratch);
  Varying varying = {context, dice, wanted};
  UcSkeleton *skeleton = &varying.result.skeleton;
  *skeleton = vary_nodes(&varying, graph, 1);
  UcAdjacency adjacency = uc_adjacency(&context->scratch, skeleton->rooms.count, &skeleton->links);
  varying.own_rooms = skeleton->rooms.count;
  varying.depths = uc_depths(&context->scratch, &adjacency, skeleton->start, NULL);
  bool twins = false;
  for (int i = 0; i < graph->injections.count; i++) twins |= graph->injections.items[i]->twin > 0;
  if (twins) note_own_twins(&varying, &adjacency);
  for (int i = 0; i < graph->injections.count && !varying.result.homeless; i++) {
    inject(&varying, graph->injections.items[i]);
  }
  settle_keys(context, skeleton);
  uc_arena_rewind(&context->scratch, mark);
  return varying.result;
}
