#include "prove/multimap.h"

#include "base/geometry.h"

UcMultimap uc_multimap(UcArena *arena, int count) {
  return (UcMultimap){.arena = arena, .count = count, .heads = uc_new_ints(arena, count, -1)};
}

void uc_multimap_add(UcMultimap *map, int owner, int value) {
  UC_PUSH(map->arena, map->entries, (UcMultimapEntry){value, map->heads[owner]});
  map->heads[owner] = map->entries.count - 1;
}

// Tarjan's algorithm, with its call stack in `path`.
int *uc_strong_components(const UcMultimap *arcs) {
  int count = arcs->count, path_size = 0, open_size = 0;
  int *labels = uc_new_ints(arcs->arena, count, -1), *low = uc_new_ints(arcs->arena, count, -1);
  int *cursors = UC_COPY(arcs->arena, arcs->heads, count);
  int *path = UC_NEW_RAW(arcs->arena, int, count), *open = UC_NEW_RAW(arcs->arena, int, count);
  for (int root = 0; root < count; root++) {
    if (low[root] < 0) path[path_size++] = root;
    while (path_size) {
      int node = path[path_size - 1];
      if (low[node] < 0) {
        low[node] = open_size;
        open[open_size++] = node;
      }
      if (cursors[node] < 0) {
        path_size--;
        if (open[low[node]] != node) continue;
        while (open_size > low[node]) labels[open[--open_size]] = node;
        continue;
      }
      UcMultimapEntry arc = arcs->entries.items[cursors[node]];
      if (low[arc.value] < 0) {
        path[path_size++] = arc.value;
        continue;
      }
      if (labels[arc.value] < 0) low[node] = uc_min(low[node], low[arc.value]);
      cursors[node] = arc.next;
    }
  }
  return labels;
}
