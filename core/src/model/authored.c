#include "model/authored.h"

#include "base/text.h"
#include <string.h>

const char *uc_varied_id(UcArena *arena, const char *id, int copy, int place) {
  if (copy > 1) id = uc_format(arena, "%s #%d", id, copy);
  return place > 1 ? uc_format(arena, "%s %d", id, place) : id;
}

/** Cuts an ending such as " 2" or " #2" off an id, and gives its number; 1 if there is no such ending. */
static int cut_number(char *id, const char *sign) {
  enum { MOST_DIGITS = 6 };
  char *space = strrchr(id, ' ');
  if (!space || strncmp(space, sign, strlen(sign)) != 0) return 1;
  const char *digits = space + strlen(sign);
  int number = 0, count = 0;
  for (; count < MOST_DIGITS && uc_is_digit(digits[count]); count++) number = 10 * number + digits[count] - '0';
  if (digits[count] || digits[0] == '0' || number < 2) return 1;
  *space = 0;
  return number;
}

UcOrigin uc_find_repeated_node(UcArena *arena, const UcAuthoredGraph *stock, const char *id) {
  char *stem = uc_arena_string(arena, id);
  UcOrigin origin = {.copy = 1, .place = cut_number(stem, " ")};
  origin.node = origin.place > 1 ? uc_names_find(&stock->ids, stem) : -1;
  if (origin.node < 0) {
    origin.copy = cut_number(stem, " #");
    origin.node = origin.copy > 1 ? uc_names_find(&stock->ids, stem) : -1;
  }
  const UcNode *node = origin.node < 0 ? NULL : &stock->nodes.items[origin.node];
  bool made = node && origin.place <= uc_longest_chain(node) && origin.copy <= uc_most_copies(node);
  return made ? origin : (UcOrigin){-1, 1, 1};
}

UcOrigin uc_find_origin(UcArena *arena, const UcAuthoredGraph *stock, const char *id) {
  int node = uc_names_find(&stock->ids, id);
  return node >= 0 || !stock->varies ? (UcOrigin){node, 1, 1} : uc_find_repeated_node(arena, stock, id);
}

UcNode uc_repeat_node(UcArena *arena, const UcNode *node, int copy, int place) {
  UcNode repeat = *node;
  repeat.id = uc_varied_id(arena, node->id, copy, place);
  repeat.switch_name = place > 1 ? NULL : node->switch_name;
  return repeat;
}

static void add_to_stock(UcArena *arena, UcAuthoredGraph *stock, const UcAuthoredGraph *part, int host_count) {
  int shift = stock->nodes.count - host_count, first_key = stock->keys.count;
  for (int i = host_count; i < part->nodes.count; i++) {
    uc_names_add(&stock->ids, part->nodes.items[i].id);
    UC_PUSH(arena, stock->nodes, part->nodes.items[i]);
  }
  uc_append_keys(arena, &stock->keys, part->keys, shift);
  for (int i = 0; i < part->edges.count; i++) {
    UcLink edge = uc_link_with_keys_from(arena, part->edges.items[i], first_key);
    edge.a = edge.a < host_count ? -1 : edge.a + shift;
    edge.b = edge.b < host_count ? -1 : edge.b + shift;
    UC_PUSH(arena, stock->edges, edge);
  }
}

const UcAuthoredGraph *uc_stock_of(UcArena *arena, const UcAuthoredGraph *graph) {
  if (!graph->injections.count) return graph;
  UcAuthoredGraph *stock = UC_NEW(arena, UcAuthoredGraph, 1);
  stock->ids.arena = arena;
  stock->varies = true;
  add_to_stock(arena, stock, graph, 0);
  for (int i = 0; i < graph->injections.count; i++) {
    const UcInjection *injection = graph->injections.items[i];
    add_to_stock(arena, stock, &injection->piece, injection->hosts.count);
  }
  return stock;
}

static UcInts shifted(UcArena *arena, UcInts keys, int by) {
  keys = (UcInts){keys.count ? UC_COPY(arena, keys.items, keys.count) : NULL, keys.count, keys.count};
  for (int i = 0; i < keys.count; i++) keys.items[i] += by;
  return keys;
}

void uc_append_keys(UcArena *arena, UcKeys *keys, UcKeys more, int room_shift) {
  for (int i = 0; i < more.count; i++) {
    UcKey key = more.items[i];
    key.room += key.room < 0 ? 0 : room_shift;
    UC_PUSH(arena, *keys, key);
  }
}

UcLink uc_link_with_keys_from(UcArena *arena, UcLink link, int first_key) {
  link.keys = shifted(arena, link.keys, first_key);
  link.back_keys = shifted(arena, link.back_keys, first_key);
  return link;
}
