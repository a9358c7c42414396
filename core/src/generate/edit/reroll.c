#include "generate/edit/reroll.h"

#include "generate/edit/cells.h"
#include "generate/edit/rejoin.h"
#include "generate/edit/spots.h"

/** One room's turn in the order of placing. */
typedef struct RoomTurn {
  int room;
  bool on_loop; // or between rooms that stay, so it can't go just anywhere
  UcPlacedRoom before;
  UcBox near, extent;
} RoomTurn;

static void count_loop_links(UcWorkshop *shop, UcInts rooms) {
  UcArena *scratch = &shop->context->scratch;
  UcInts leaves = {0};
  for (int i = 0; i < rooms.count; i++) {
    UcRoomWork *work = &shop->rooms.items[rooms.items[i]];
    // The start holds the whole in place.
    work->loop_links = work->links.count + 2 * (rooms.items[i] == shop->skeleton.start);
    if (work->loop_links == 1) UC_PUSH(scratch, leaves, rooms.items[i]);
  }
  for (int i = 0; i < leaves.count; i++) {
    const UcInts *links = &shop->rooms.items[leaves.items[i]].links;
    for (int k = 0; k < links->count; k++) {
      int next = uc_room_beyond(shop, links->items[k], leaves.items[i]);
      if (!shop->rooms.items[next].standing && --shop->rooms.items[next].loop_links == 1)
        UC_PUSH(scratch, leaves, next);
    }
  }
}

static bool hangs_freely(const UcWorkshop *shop, int room) {
  return shop->rooms.items[room].loop_links <= 1;
}

static bool has_standing_neighbour(const UcWorkshop *shop, int room) {
  const UcInts *links = &shop->rooms.items[room].links;
  for (int i = 0; i < links->count; i++) {
    if (shop->rooms.items[uc_room_beyond(shop, links->items[i], room)].standing) return true;
  }
  return false;
}

/** Loops first, and then the trees. Each room comes after a neighbour, and soon after it. NULL if one has none. */
static RoomTurn *order_of_placing(UcWorkshop *shop, UcInts rooms) {
  UcArena *scratch = &shop->context->scratch;
  count_loop_links(shop, rooms);
  UcInts waiting[2] = {{0}};
  for (int i = 0; i < rooms.count; i++) {
    int room = rooms.items[i];
    if (has_standing_neighbour(shop, room)) UC_PUSH(scratch, waiting[hangs_freely(shop, room)], room);
  }
  if (!waiting[0].count && !waiting[1].count && !shop->rooms.items[shop->skeleton.start].standing)
    UC_PUSH(scratch, waiting[0], shop->skeleton.start);
  RoomTurn *turns = UC_NEW(scratch, RoomTurn, rooms.count);
  for (int count = 0; count < rooms.count;) {
    UcInts *next = &waiting[!waiting[0].count];
    if (!next->count) return NULL;
    int room = next->items[--next->count];
    UcRoomWork *work = &shop->rooms.items[room];
    if (work->turn) continue;
    const UcPlacedRoom *placed = uc_room_in(shop, room);
    turns[count] = (RoomTurn){room, !hangs_freely(shop, room) && placed->placed, *placed};
    if (placed->placed) turns[count].near = uc_footprint_bounds(uc_footprint_in(shop, room));
    work->turn = ++count;
    for (int k = 0; k < work->links.count; k++) {
      int other = uc_room_beyond(shop, work->links.items[k], room);
      if (!shop->rooms.items[other].standing) UC_PUSH(scratch, waiting[hangs_freely(shop, other)], other);
    }
  }
  return turns;
}

/** Where to go back to from a room that has no place: its latest neighbour, unless that would undo too much. */
static int turn_to_blame(UcWorkshop *shop, int room, int setbacks) {
  enum { MOST_UNDONE = 24, SETBACKS_PER_STEP = 3 };
  int own = shop->rooms.items[room].turn - 1, latest = -1;
  const UcInts *links = &shop->rooms.items[room].links;
  for (int i = 0; i < links->count; i++) {
    int turn = shop->rooms.items[uc_room_beyond(shop, links->items[i], room)].turn - 1;
    if (turn < own) latest = uc_max(latest, turn);
  }
  latest = latest < 0 || own - latest > MOST_UNDONE ? own - 1 : latest;
  return uc_max(0, latest - uc_random_below(&shop->random, 1 + setbacks / SETBACKS_PER_STEP));
}

static void undo_turns(UcWorkshop *shop, const RoomTurn *turns, int from, int end) {
  for (int i = end - 1; i >= from; i--) {
    uc_unstand_room(shop, turns[i].room);
    *uc_room_in(shop, turns[i].room) = turns[i].before;
    shop->extent = turns[i].extent;
  }
}

bool uc_place_lifted_rooms(UcWorkshop *shop, UcInts rooms) {
  enum { TRIES = 96, TRIES_ALONE = 400, MOST_SETBACKS = 12 };
  UcArena *scratch = &shop->context->scratch;
  UcArenaMark mark = uc_arena_mark(scratch);
  int at = 0;
  RoomTurn *turns = order_of_placing(shop, rooms);
  bool alone = rooms.count == 1;
  // Setbacks are counted since it last got further, so a hopeless try ends soon however many rooms there are.
  for (int furthest = 0, setbacks = 0; turns && at < rooms.count && setbacks < (alone ? 2 : MOST_SETBACKS);) {
    RoomTurn *turn = &turns[at];
    turn->extent = shop->extent;
    UcSeeking seeking = {turn->room,
                         UC_ANY_LOOK,
                         UC_BY_CONFIG,
                         alone ? TRIES_ALONE : TRIES,
                         turn->on_loop ? &turn->near : NULL,
                         alone ? &turn->before : NULL,
                         .spares_furniture = true};
    if (uc_seek_spot(shop, &seeking)) {
      setbacks = ++at > furthest ? 0 : setbacks;
      furthest = uc_max(furthest, at);
    } else {
      int back = turn_to_blame(shop, turn->room, setbacks++);
      undo_turns(shop, turns, back, at);
      at = back;
    }
  }
  if (at < rooms.count) undo_turns(shop, turns, 0, at);
  for (int i = 0; i < rooms.count; i++) shop->rooms.items[rooms.items[i]].turn = 0;
  uc_arena_rewind(scratch, mark);
  return at == rooms.count;
}

static void put_back_as_before(UcWorkshop *shop, UcInts rooms) {
  for (int i = 0; i < rooms.count; i++) {
    uc_stand_room(shop, rooms.items[i]);
    if (rooms.items[i] == shop->skeleton.start) uc_set_entrance(shop, shop->old_entrance);
  }
  for (int i = 0; i < shop->loose.count; i++) {
    const UcLinkWork *work = &shop->links.items[shop->loose.items[i]];
    if (!work->laid) uc_lay_link(shop, shop->loose.items[i], work->was);
  }
}

/** What can't be placed as a whole is placed half by half, while the other half stands. */
static void reroll_part(UcWorkshop *shop, UcInts rooms) {
  enum { FEW_AMONG_MANY = 256 };
  for (int i = 0; i < rooms.count; i++) {
    uc_take_up_room(shop, rooms.items[i], NULL);
    shop->rooms.items[rooms.items[i]].reshaped = true;
  }
  // That takes a pass over all rooms, and a few of very many hardly change it.
  if (rooms.count * FEW_AMONG_MANY >= shop->room_count) uc_measure_extent(shop);
  bool placed = uc_place_lifted_rooms(shop, rooms);
  if (placed) uc_make_cells(shop, rooms);
  if (!placed) put_back_as_before(shop, rooms);
  uc_forget_changes(shop);
  if (placed || rooms.count == 1) return;
  int half = rooms.count / 2;
  reroll_part(shop, (UcInts){rooms.items + half, rooms.count - half});
  reroll_part(shop, (UcInts){rooms.items, half});
}

static int node_in_graph(const UcWorkshop *shop, const UcAuthoredGraph *stock, int room) {
  const UcNode *node = uc_room_in(shop, room)->node;
  return node ? uc_find_origin(&shop->context->scratch, stock, node->id).node : -1;
}

/** A dungeon does not say what its edges asked of their doors. Where a link still keeps that, it must go on to. */
static void recall_edge_rules(UcWorkshop *shop, const bool *chosen) {
  const UcAuthoredGraph *stock = uc_stock_of(&shop->context->scratch, shop->skeleton.graph);
  UcLinks ruled = {0};
  for (const UcLink *edge = stock->edges.items; edge < stock->edges.items + stock->edges.count; edge++) {
    if (edge->sides || edge->door_type) UC_PUSH(&shop->context->scratch, ruled, *edge);
  }
  for (int i = 0; ruled.count && i < shop->links.count; i++) {
    UcLink *link = uc_link_in(shop, i);
    if (shop->links.items[i].removed || (!chosen[link->a] && !chosen[link->b])) continue;
    int a = node_in_graph(shop, stock, link->a), b = node_in_graph(shop, stock, link->b);
    const UcDoorRun *run = uc_run_of_door(shop, link->a, &link->doors[0]);
    for (const UcLink *edge = ruled.items; run && edge && edge < ruled.items + ruled.count; edge++) {
      if (edge->a != a || edge->b != b || !uc_run_suits(run, edge, 0)) continue;
      link->sides = link->sides ? link->sides : edge->sides;
      link->door_type = link->door_type ? link->door_type : edge->door_type;
    }
  }
}

void uc_reroll_rooms(UcWorkshop *shop, UcInts rooms) {
  UcArena *scratch = &shop->context->scratch;
  UcArenaMark mark = uc_arena_mark(scratch);
  bool *chosen = UC_NEW(scratch, bool, shop->rooms.count);
  for (int i = 0; i < rooms.count; i++) chosen[rooms.items[i]] = true;
  if (shop->skeleton.graph) recall_edge_rules(shop, chosen);
  // Each connected part is walked depth first, so that its halves mostly hang together too.
  for (int first = 0; first < shop->rooms.count; first++) {
    UcInts part = {0}, stack = {0};
    if (chosen[first]) UC_PUSH(scratch, stack, first);
    chosen[first] = false;
    while (stack.count) {
      int room = stack.items[--stack.count];
      UC_PUSH(scratch, part, room);
      const UcInts *links = &shop->rooms.items[room].links;
      for (int i = 0; i < links->count; i++) {
        int next = uc_room_beyond(shop, links->items[i], room);
        if (chosen[next]) UC_PUSH(scratch, stack, next);
        chosen[next] = false;
      }
    }
    if (part.count) reroll_part(shop, part);
  }
  uc_arena_rewind(scratch, mark);
}
