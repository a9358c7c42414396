#include "model/skeleton.h"

#include "base/text.h"

uint64_t uc_room_uid(uint64_t seed, const UcNode *node, int serial) {
  return (node ? uc_stream(uc_digest_string(seed, node->id), "node", 0) : uc_stream(seed, "room", serial)).state;
}

const char *uc_room_name(UcArena *arena, const UcSkeleton *skeleton, int room) {
  const UcNode *node = uc_room_node(skeleton, room);
  return node ? node->id : uc_format(arena, UC_UNNAMED_ROOM, room);
}

static void copy_links_and_keys(UcArena *arena, UcSkeleton *skeleton, const UcLinks *links, const UcKeys *keys) {
  skeleton->links = (UcLinks){UC_NEW_RAW(arena, UcLink, links->count + 1), links->count, links->count + 1};
  for (int i = 0; i < links->count; i++) {
    UcLink *link = &skeleton->links.items[i];
    *link = links->items[i];
    link->keys.capacity = link->keys.count;
    link->back_keys.capacity = link->back_keys.count;
    link->back_keys.items = link->back_keys.count ? UC_COPY(arena, link->back_keys.items, link->back_keys.count) : NULL;
    link->corridor.capacity = link->corridor.count;
    link->keys.items = link->keys.count ? UC_COPY(arena, link->keys.items, link->keys.count) : NULL;
    link->corridor.items = link->corridor.count ? UC_COPY(arena, link->corridor.items, link->corridor.count) : NULL;
  }
  skeleton->keys = (UcKeys){UC_COPY(arena, keys->items, keys->count), keys->count, keys->count};
}

UcPlacedRoom uc_room_of_node(const UcNode *node) {
  return (UcPlacedRoom){node,
                        node->band,
                        .pool = node->pool,
                        .tag = node->tag,
                        .template_index = -1,
                        .switch_name = node->switch_name,
                        .optional = node->optional};
}

UcSkeleton uc_skeleton_of_graph(UcArena *arena, const UcAuthoredGraph *graph) {
  UcSkeleton skeleton = {.graph = graph, .start = graph->start, .goal = graph->goal};
  UC_RESERVE(arena, skeleton.rooms, graph->nodes.count);
  for (int i = 0; i < graph->nodes.count; i++) {
    UC_PUSH(arena, skeleton.rooms, uc_room_of_node(&graph->nodes.items[i]));
  }
  copy_links_and_keys(arena, &skeleton, &graph->edges, &graph->keys);
  return skeleton;
}

UcSkeleton uc_skeleton_copy(UcArena *arena, const UcSkeleton *skeleton) {
  UcSkeleton copy = *skeleton;
  copy.rooms.items = UC_COPY(arena, skeleton->rooms.items, skeleton->rooms.count);
  copy.rooms.capacity = copy.rooms.count;
  for (int i = 0; i < copy.rooms.count; i++) {
    UcBoxes *shape = &copy.rooms.items[i].shape;
    if (shape->count) *shape = (UcBoxes){UC_COPY(arena, shape->items, shape->count), shape->count, shape->count};
  }
  copy_links_and_keys(arena, &copy, &skeleton->links, &skeleton->keys);
  return copy;
}

void uc_renumber_rooms(UcSkeleton *skeleton, const int *numbers) {
  for (int i = 0; i < skeleton->links.count; i++) {
    UcLink *link = &skeleton->links.items[i];
    link->a = numbers[link->a];
    link->b = numbers[link->b];
  }
  for (int i = 0; i < skeleton->keys.count; i++) {
    UcKey *key = &skeleton->keys.items[i];
    key->room = key->room < 0 ? -1 : numbers[key->room];
  }
  skeleton->start = skeleton->start < 0 ? -1 : numbers[skeleton->start];
  skeleton->goal = skeleton->goal < 0 ? -1 : numbers[skeleton->goal];
}
