// The graph in a share link. A room, key or link may name the authored one that it was made from. Each of its fields
// then costs a flag that says "as authored", which is next to nothing, and is spelt out only where it differs.
#include "store/share/packing.h"

#include "base/allowance.h"
#include "base/limits.h"
#include <string.h>

/** A new field is coded only from a new revision on, so share links of earlier ones read as before. */
enum { REVISION = 0 };
enum { MOST_LINKS = 4 * UC_MAX_ROOMS, SLOT_MODELS = 64, MOST_SKIPPED_SERIALS = 64 };

/** Whether a field differs from the guess, and if so its value. */
typedef struct Field {
  UcBitModel differs;
  UcNumberModel value;
} Field;

/** The authored nodes, keys or edges, of which the next is usually the one after the last. */
typedef struct Sequence {
  int count, last;
  UcBitModel absent;
  UcNumberModel step;
} Sequence;

typedef struct GraphCodec {
  UcPacking *packing;
  UcCoder *coder;
  const UcAuthoredGraph *graph; // its stock, or an empty one if the dungeon has none
  Sequence nodes, keys, edges;
  int *room_of_node, *key_of_key; // from the graph's numbers to the dungeon's; -1 for what is not in it
  uint64_t seed;
  int serial;
  int last_pools[SLOT_MODELS]; // by a digest of the tag, as the slots are
  const char *last_slots[SLOT_MODELS];
  UcNumberModel header, tag, grid[2], serial_step, near_end, key;
  UcBitModel other_slot, no_node, is_portal;
  Field slot, pool, id, node_data, critical, uid, landmark_version, switch_name, optional;
  UcNumberModel copy, place, title_draw;
  Field moved_end;
  Field key_name, key_kind, key_room, key_use;
  Field ends, kind, needs, back_keys, when, lock, link_data;
  UcNumberModel condition;
  UcBitModel condition_on;
} GraphCodec;

static int code_number_like(GraphCodec *codec, Field *field, int value, int guess, int least, int most) {
  bool differs = uc_code_bit(codec->coder, &field->differs, value != guess);
  value = differs ? uc_code_int(codec->coder, &field->value, value, least, most) : guess;
  uc_coder_require(codec->coder, value >= least && value <= most, "it refers to something that is not in it");
  return value;
}

static const char *code_name_like(GraphCodec *codec, Field *field, const char *name, const char *guess) {
  bool differs = uc_code_bit(codec->coder, &field->differs, !uc_same_string(name, guess));
  return differs ? uc_code_name_with(codec->packing->text, &field->value, name) : guess;
}

static const char *code_data_like(GraphCodec *codec, Field *field, const char *data, const char *guess) {
  bool differs = uc_code_bit(codec->coder, &field->differs, !uc_same_string(data, guess));
  return differs ? uc_code_data(codec->packing->text, data) : guess;
}

/** An index into the sequence, or -1 for none. */
static int code_authored(UcCoder *coder, Sequence *sequence, int index) {
  if (!sequence->count || uc_code_bit(coder, &sequence->absent, index < 0)) {
    return -1;
  }
  sequence->last += 1 + uc_code_offset(coder, &sequence->step, index - sequence->last - 1, sequence->count);
  uc_coder_require(coder, sequence->last >= 0 && sequence->last < sequence->count, "it is not of the graph it names");
  return sequence->last;
}

// ---- Rooms

/** 0 where the main path decides, else 1 for no and 2 for yes. */
static int critical_choice(const UcNode *node) {
  return node->overrides_critical ? 1 + node->critical : 0;
}

static const UcNode *code_node(GraphCodec *codec, int room, const UcNode *given) {
  static const UcNode blank;
  UcCoder *coder = codec->coder;
  UcOrigin origin = given ? uc_find_origin(&coder->context->scratch, codec->graph, given->id) : (UcOrigin){-1};
  int index = code_authored(coder, &codec->nodes, origin.node);
  if (index < 0 && uc_code_bit(coder, &codec->no_node, !given)) {
    return NULL;
  }
  UcNode *node = UC_COPY(&coder->context->keep, index < 0 ? &blank : &codec->graph->nodes.items[index], 1);
  int copies = uc_most_copies(node), chain = uc_longest_chain(node);
  int copy = copies > 1 ? uc_code_int(coder, &codec->copy, origin.copy, 1, copies) : 1;
  int place = chain > 1 ? uc_code_int(coder, &codec->place, origin.place, 1, chain) : 1;
  *node = uc_repeat_node(&coder->context->keep, node, copy, place);
  if (index >= 0 && codec->room_of_node[index] < 0) {
    codec->room_of_node[index] = room;
  }
  given = given ? given : &blank;
  node->id = code_name_like(codec, &codec->id, given->id, node->id);
  uc_coder_require(coder, node->id, "a node has no id");
  node->data = code_data_like(codec, &codec->node_data, given->data, node->data);
  int critical = code_number_like(codec, &codec->critical, critical_choice(given), critical_choice(node), 0, 2);
  node->overrides_critical = critical;
  node->critical = critical == 2;
  return node;
}

/** A generated room usually has the slot of the last room with its tag. */
static void code_slot(GraphCodec *codec, const UcPlacedRoom *given, UcPlacedRoom *room) {
  UcPacking *packing = codec->packing;
  room->tag = uc_code_name_with(packing->text, &codec->tag, given->tag);
  room->pool = room->node && room->node->source ? room->node->pool : -1;
  if (room->pool >= 0 && !uc_code_bit(codec->coder, &codec->other_slot, given->pool != room->pool)) {
    return;
  }
  int model = (int)(uc_digest_string(0, room->tag) >> 32) & (SLOT_MODELS - 1);
  int last = packing->recipe->slots.list.count - 1;
  if (last < 0) {
    room->pool = -1;
  } else if (room->tag) {
    room->pool = codec->last_pools[model] =
        code_number_like(codec, &codec->pool, given->pool, codec->last_pools[model], -1, last);
  } else {
    room->pool = uc_code_int(codec->coder, &codec->pool.value, given->pool, -1, last);
  }
  if (room->pool < 0) {
    room->slot = codec->last_slots[model] = code_name_like(codec, &codec->slot, given->slot, codec->last_slots[model]);
  }
}

/** A room with no node is known by a serial number, which is usually the one after the last. */
static uint64_t code_uid(GraphCodec *codec, const UcNode *node, uint64_t given) {
  UcCoder *coder = codec->coder;
  uint64_t usual = uc_room_uid(codec->seed, node, ++codec->serial);
  if (!uc_code_bit(coder, &codec->uid.differs, given != usual)) {
    return usual;
  }
  uint64_t portal = uc_room_uid(codec->seed, NULL, UC_PORTAL_SERIAL);
  if (uc_code_bit(coder, &codec->is_portal, given == portal)) {
    return portal;
  }
  int skipped = MOST_SKIPPED_SERIALS;
  while (!coder->reading && skipped && uc_room_uid(codec->seed, NULL, codec->serial + skipped) != given) {
    skipped--;
  }
  skipped = uc_code_int(coder, &codec->serial_step, skipped, 0, MOST_SKIPPED_SERIALS);
  codec->serial += skipped;
  return skipped ? uc_room_uid(codec->seed, NULL, codec->serial) : uc_code_bits(coder, given, 64);
}

/** A node of a grid is usually beside the one before it. */
static void code_grid_node(GraphCodec *codec, const UcPlacedRoom *given, const UcPlacedRoom *last, UcPlacedRoom *room) {
  UcCoder *coder = codec->coder;
  room->grid_x = last->grid_x + uc_code_offset(coder, &codec->grid[0], given->grid_x - last->grid_x, 2 * UC_MAX_ROOMS);
  room->grid_y = last->grid_y + uc_code_offset(coder, &codec->grid[1], given->grid_y - last->grid_y, 2 * UC_MAX_ROOMS);
  uc_coder_require(coder, uc_max(uc_abs(room->grid_x), uc_abs(room->grid_y)) <= UC_MAX_ROOMS, "a room is off the grid");
}

static UcPlacedRoom code_room(GraphCodec *codec, int index, const UcPlacedRoom *last) {
  const UcPlacedRoom *given = uc_given_room(codec->packing, index);
  UcPlacedRoom room = {.node = code_node(codec, index, given->node)};
  code_slot(codec, given, &room);
  room.uid = code_uid(codec, room.node, given->uid);
  if (codec->packing->skeleton.on_grid) {
    code_grid_node(codec, given, last, &room);
  }
  room.switch_name =
      code_name_like(codec, &codec->switch_name, given->switch_name, room.node ? room.node->switch_name : NULL);
  room.optional = code_number_like(codec, &codec->optional, given->optional, room.node && room.node->optional, 0, 1);
  room.landmark_version = code_number_like(codec, &codec->landmark_version, given->landmark_version, 0, 0, UC_NO_MAX);
  if (codec->packing->skeleton.edited && codec->packing->recipe->words) {
    room.title_draw = uc_code_int(codec->coder, &codec->title_draw, given->title_draw, 0, UC_TITLE_DRAWS);
  }
  return room;
}

// ---- Keys

/** In a variant, it is the key of that name in the node that its room was made from. */
static int varied_key(const GraphCodec *codec, const UcKey *given) {
  const UcKeys *keys = &codec->graph->keys;
  const UcNode *node = given->room < 0 ? NULL : uc_room_node(codec->packing->given, given->room);
  int home = node ? uc_find_origin(&codec->coder->context->scratch, codec->graph, node->id).node : -1, found = -1;
  for (int step = 1; step <= keys->count; step++) {
    int i = (codec->keys.last + step) % keys->count;
    if (!uc_same_string(keys->items[i].name, given->name)) continue;
    if (keys->items[i].room == home) return i;
    found = found < 0 ? i : found;
  }
  return found;
}

/** Added keys come after the authored ones, which keep their order. */
static int authored_key(const GraphCodec *codec, const UcKey *given) {
  const UcKeys *keys = &codec->graph->keys;
  if (codec->graph->varies && !codec->coder->reading) return varied_key(codec, given);
  for (int i = codec->keys.last + 1; !codec->coder->reading && i < keys->count; i++) {
    if (uc_same_string(keys->items[i].name, given->name)) return i;
  }
  return -1;
}

static UcKey code_key(GraphCodec *codec, int index) {
  const UcKey *given = uc_given_key(codec->packing, index);
  int authored = code_authored(codec->coder, &codec->keys, authored_key(codec, given));
  UcKey key = {0};
  if (authored >= 0) {
    key = codec->graph->keys.items[authored];
    key.room = key.room < 0 ? -1 : codec->room_of_node[key.room];
  }
  key.name = code_name_like(codec, &codec->key_name, given->name, key.name);
  uc_coder_require(codec->coder, key.name, "a key has no name");
  key.kind = code_name_like(codec, &codec->key_kind, given->kind, key.kind);
  int last_room = codec->packing->skeleton.rooms.count - 1;
  key.room = code_number_like(codec, &codec->key_room, given->room, key.room, -1, last_room);
  int use = code_number_like(codec, &codec->key_use, given->spent + 2 * given->held,
                             uc_is_spent_key(codec->packing->recipe, key.name), 0, 3);
  key.spent = use % 2;
  key.held = use / 2;
  uc_coder_require(codec->coder, !key.held || key.room < 0, "a key that is held lies in a room");
  return key;
}

/** An edge's key stands for the first of its name. */
static void match_keys(GraphCodec *codec) {
  const UcKeys *keys = &codec->packing->skeleton.keys, *authored = &codec->graph->keys;
  UcNames names = {.arena = &codec->coder->context->scratch};
  UcInts firsts = {0};
  for (int i = 0; authored->count && i < keys->count; i++) {
    if (uc_names_add(&names, keys->items[i].name) == firsts.count) UC_PUSH(names.arena, firsts, i);
  }
  for (int i = 0; firsts.count && i < authored->count; i++) {
    int name = uc_names_find(&names, authored->items[i].name);
    codec->key_of_key[i] = name < 0 ? -1 : firsts.items[name];
  }
}

// ---- Links

static int first_room_of(const GraphCodec *codec, int node) {
  return node < 0 ? -1 : codec->room_of_node[node];
}

static int shared_ends(const GraphCodec *codec, const UcLink *edge, const UcLink *link) {
  return (first_room_of(codec, edge->a) == link->a) + (first_room_of(codec, edge->b) == link->b);
}

/** Whether naming the edge would save spelling out the link's kind, keys, switches or data. */
static bool shares_fields(const GraphCodec *codec, const UcLink *edge, const UcLink *link) {
  return (!uc_is_always_open(link) || link->data) && edge->kind == link->kind && edge->when.count == link->when.count &&
         uc_same_string(edge->data, link->data) && edge->keys.count == link->keys.count &&
         (!link->keys.count || codec->key_of_key[edge->keys.items[0]] == link->keys.items[0]);
}

/** Looks only a little way from the last edge, since links keep the order of their edges, but for repeated ones. */
static int authored_edge(const GraphCodec *codec, const UcLink *given) {
  enum { MOST_SKIPPED_EDGES = 64, FIELDS_WORTH = 3 };
  if (codec->coder->reading) return -1;
  const UcLink *edges = codec->graph->edges.items;
  int first = codec->edges.last + 1, end = uc_min(codec->edges.count, first + MOST_SKIPPED_EDGES);
  for (int i = first; i < end; i++) {
    if (shared_ends(codec, &edges[i], given) == 2) return i;
  }
  int best = -1, most = 0;
  for (int i = uc_max(0, first - MOST_SKIPPED_EDGES); codec->graph->varies && i < end; i++) {
    int likeness = FIELDS_WORTH * shares_fields(codec, &edges[i], given);
    if (likeness || (i == first && edges[i].kind == given->kind)) likeness += shared_ends(codec, &edges[i], given);
    if (likeness > most) {
      most = likeness;
      best = i;
    }
  }
  return best;
}

/** An edge's keys by the dungeon's numbers. */
static UcInts keys_like(const GraphCodec *codec, UcInts authored) {
  UcInts keys = {0};
  uc_charge(codec->coder->context, authored.count);
  for (int i = 0; i < authored.count; i++) {
    int key = codec->key_of_key[authored.items[i]];
    if (key >= 0) UC_PUSH(&codec->coder->context->keep, keys, key);
  }
  return keys;
}

static UcLink link_like(const GraphCodec *codec, const UcLink *edge) {
  UcLink link = *edge;
  link.a = first_room_of(codec, edge->a);
  link.b = first_room_of(codec, edge->b);
  link.keys = keys_like(codec, edge->keys);
  link.back_keys = keys_like(codec, edge->back_keys);
  return link;
}

static UcSwitchSettings code_conditions_like(GraphCodec *codec, UcSwitchSettings given, UcSwitchSettings guess) {
  UcCoder *coder = codec->coder;
  bool same = given.count == guess.count;
  for (int i = 0; same && i < given.count; i++) {
    same = given.items[i].on == guess.items[i].on && uc_same_string(given.items[i].name, guess.items[i].name);
  }
  if (!uc_code_bit(coder, &codec->when.differs, !same)) {
    return guess;
  }
  UcSwitchSettings when = {0};
  for (int i = 0, count = uc_code_int(coder, &codec->when.value, given.count, 0, UC_MAX_CONDITIONS); i < count; i++) {
    UcSwitchSetting condition = i < given.count ? given.items[i] : (UcSwitchSetting){0};
    condition.name = uc_code_name_with(codec->packing->text, &codec->condition, condition.name);
    condition.on = uc_code_bit(coder, &codec->condition_on, condition.on);
    uc_coder_require(coder, condition.name, "a switch has no name");
    uc_coder_require(coder, !i || strcmp(when.items[i - 1].name, condition.name) < 0,
                     "a door's switches are out of order");
    UC_PUSH(&coder->context->keep, when, condition);
  }
  return when;
}

static UcInts code_keys_like(GraphCodec *codec, Field *field, UcInts given, UcInts guess) {
  UcCoder *coder = codec->coder;
  bool same = given.count == guess.count &&
              (!given.count || memcmp(given.items, guess.items, (size_t)given.count * sizeof(int)) == 0);
  if (!uc_code_bit(coder, &field->differs, !same)) {
    return guess;
  }
  UcInts keys = {0};
  for (int i = 0, count = uc_code_int(coder, &field->value, given.count, 0, UC_MAX_GRAPH_KEYS); i < count; i++) {
    int key = i < given.count ? given.items[i] : 0;
    key = uc_code_index(coder, &codec->key, key, codec->packing->skeleton.keys.count);
    UC_PUSH(&coder->context->keep, keys, key);
  }
  return keys;
}

/** In a variant, an edge may end at a host, further along a chain, or past a room that was left out. */
static int code_end_like(GraphCodec *codec, int end, int guess, int near) {
  if (guess >= 0 && !uc_code_bit(codec->coder, &codec->moved_end.differs, end != guess)) return guess;
  int from = guess < 0 ? near : guess;
  return from + uc_code_offset(codec->coder, &codec->moved_end.value, end - from, 2 * UC_MAX_ROOMS);
}

static UcLink code_link(GraphCodec *codec, int index, const UcLink *last) {
  UcCoder *coder = codec->coder;
  const UcLink *given = uc_given_link(codec->packing, index);
  int rooms = codec->packing->skeleton.rooms.count;
  int authored = code_authored(coder, &codec->edges, authored_edge(codec, given));
  UcLink link = {0};
  if (authored >= 0) {
    link = link_like(codec, &codec->graph->edges.items[authored]);
    if (codec->graph->varies) {
      link.a = code_end_like(codec, given->a, link.a, last->b);
      link.b = code_end_like(codec, given->b, link.b, link.a);
    }
  } else {
    link.b = last->b + uc_code_offset(coder, &codec->ends.value, given->b - last->b, rooms);
    link.a = link.b - uc_code_offset(coder, &codec->near_end, link.b - given->a, rooms);
  }
  uc_coder_require(coder, uc_min(link.a, link.b) >= 0 && uc_max(link.a, link.b) < rooms && link.a != link.b,
                   "a link does not join two rooms");
  link.kind = (UcLinkKind)code_number_like(codec, &codec->kind, (int)given->kind, (int)link.kind, 0, UC_LINK_KINDS - 1);
  if (link.kind != UC_OPEN) {
    link.keys = code_keys_like(codec, &codec->needs, given->keys, link.keys);
    link.lock = code_name_like(codec, &codec->lock, given->lock, link.lock);
  } else {
    link.keys = (UcInts){0};
    link.lock = NULL;
  }
  link.back_keys = link.kind == UC_ONE_WAY ? code_keys_like(codec, &codec->back_keys, given->back_keys, link.back_keys)
                                           : (UcInts){0};
  link.when = code_conditions_like(codec, given->when, link.when);
  link.data = code_data_like(codec, &codec->link_data, given->data, link.data);
  return link;
}

// ---- The whole

static void code_authored_graph(GraphCodec *codec) {
  static const UcAuthoredGraph none;
  UcPacking *packing = codec->packing;
  UcArena *scratch = &codec->coder->context->scratch;
  const UcAuthoredGraphs *graphs = &packing->recipe->graphs;
  int index = packing->given->graph ? (int)(packing->given->graph - graphs->items) : -1;
  index = uc_code_int(codec->coder, &codec->header, index, -1, graphs->count - 1);
  packing->skeleton.graph = index < 0 ? NULL : &graphs->items[index];
  const UcAuthoredGraph *graph = codec->graph = index < 0 ? &none : uc_stock_of(scratch, &graphs->items[index]);
  codec->nodes = (Sequence){graph->nodes.count, -1};
  codec->keys = (Sequence){graph->keys.count, -1};
  codec->edges = (Sequence){graph->edges.count, -1};
  codec->room_of_node = uc_new_ints(scratch, graph->nodes.count, -1);
  codec->key_of_key = uc_new_ints(scratch, graph->keys.count, -1);
}

static void code_header(GraphCodec *codec) {
  UcCoder *coder = codec->coder;
  const UcSkeleton *given = codec->packing->given;
  UcSkeleton *skeleton = &codec->packing->skeleton;
  if (uc_code_int(coder, &codec->header, REVISION, 0, UC_NO_MAX) > REVISION) {
    uc_fail(coder->context, UC_INVALID, NULL, "This link was made by a newer release, and has fields that this lacks.");
  }
  code_authored_graph(codec);
  skeleton->on_grid = uc_code_int(coder, &codec->header, given->on_grid, 0, 1);
  skeleton->edited = uc_code_int(coder, &codec->header, given->edited, 0, 1);
  skeleton->attempts = uc_code_int(coder, &codec->header, given->attempts, 0, UC_NO_MAX);
  skeleton->cycle = uc_code_name_with(codec->packing->text, &codec->header, given->cycle);
}

static void check_uids(GraphCodec *codec) {
  const UcSkeleton *skeleton = &codec->packing->skeleton;
  UcNames uids = {.arena = &codec->coder->context->scratch};
  for (int i = 0; i < skeleton->rooms.count; i++) {
    char *uid = UC_NEW_RAW(uids.arena, char, 17);
    uc_hex64(skeleton->rooms.items[i].uid, uid);
    uc_coder_require(codec->coder, skeleton->rooms.items[i].uid && uc_names_add(&uids, uid) == i,
                     "two rooms have one uid");
  }
}

static UcPortal code_portal(GraphCodec *codec, UcPortal given) {
  UcCoder *coder = codec->coder;
  UcPortal portal = {(UcPortalOutcome)uc_code_int(coder, &codec->header, (int)given.outcome, 0, UC_PORTAL_NO_HOST)};
  if (portal.outcome == UC_PORTAL_PLACED) {
    portal.room = uc_code_index(coder, &codec->header, given.room, codec->packing->skeleton.rooms.count);
    portal.host = uc_code_index(coder, &codec->header, given.host, codec->packing->skeleton.rooms.count);
    portal.offset = uc_code_cell(coder, &codec->header, given.offset, UC_MAX_COORDINATE);
  }
  return portal;
}

/** A count that is usually the authored graph's. */
static int code_count(GraphCodec *codec, int count, int authored, int most) {
  count = authored + uc_code_offset(codec->coder, &codec->header, count - authored, MOST_LINKS);
  uc_coder_require(codec->coder, count >= 0 && count <= most, "it has too many rooms, links or keys");
  return count;
}

void uc_code_graph(UcPacking *packing) {
  UcArena *keep = &packing->coder->context->keep;
  const UcSkeleton *given = packing->given;
  UcSkeleton *skeleton = &packing->skeleton;
  GraphCodec *codec = UC_NEW(&packing->coder->context->scratch, GraphCodec, 1);
  codec->packing = packing;
  codec->coder = packing->coder;
  codec->seed = uc_digest_string(0, packing->options->seed);
  codec->serial = -1;
  uc_expect_names(packing->text, uc_link_names);
  code_header(codec);

  UcPlacedRoom room = {0};
  for (int i = 0, count = code_count(codec, given->rooms.count, codec->nodes.count, UC_MAX_ROOMS); i < count; i++) {
    room = code_room(codec, i, &room);
    UC_PUSH(keep, skeleton->rooms, room);
  }
  check_uids(codec);
  skeleton->start = uc_code_index(codec->coder, &codec->header, given->start, skeleton->rooms.count);
  skeleton->goal = uc_code_index(codec->coder, &codec->header, given->goal, skeleton->rooms.count);
  skeleton->portal = code_portal(codec, given->portal);
  for (int i = 0, count = code_count(codec, given->keys.count, codec->keys.count, UC_MAX_ROOMS); i < count; i++) {
    UcKey key = code_key(codec, i);
    UC_PUSH(keep, skeleton->keys, key);
  }
  match_keys(codec);
  UcLink link = {0};
  for (int i = 0, count = code_count(codec, given->links.count, codec->edges.count, MOST_LINKS); i < count; i++) {
    link = code_link(codec, i, &link);
    UC_PUSH(keep, skeleton->links, link);
  }
}
