// How far apart two rooms can be: the links between them, times the most that one link can span.
#include "generate/place/repair/deducer.h"

#include <string.h>

void uc_count_hops(UcDeducer *deducer) {
  const UcPlan *plan = deducer->plan;
  int count = plan->room_count, *queue = deducer->frontier.items;
  memset(deducer->hops, UC_FAR_HOPS, (size_t)count * (size_t)count);
  for (int from = 0; from < count; from++) {
    uint8_t *hops = deducer->hops + (size_t)from * (size_t)count;
    hops[queue[0] = from] = 0;
    for (int i = 0, end = 1; i < end && hops[queue[i]] < UC_FAR_HOPS - 1; i++) {
      UC_FOR_LINKS(plan, queue[i], at) {
        if (hops[plan->adjacency.rooms[at]] == UC_FAR_HOPS)
          hops[queue[end++] = plan->adjacency.rooms[at]] = (uint8_t)(hops[queue[i]] + 1);
      }
    }
    uc_count_steps(deducer->search, count / 4);
  }
}

/** For each side, a box around the doors there of all rooms, seen from the centres of their rooms. */
static UcCell measure_doors(const UcDeducer *deducer, UcBox *doors) {
  UcCell largest = {0};
  for (int room = 0; room < deducer->plan->room_count; room++) {
    for (int i = 0; i < deducer->rooms[room].shapes.count; i++) {
      const UcVariant *variant = &deducer->rooms[room].shapes.items[i].merged;
      UcCell size = variant->size;
      largest = (UcCell){uc_max(largest.x, size.x), uc_max(largest.y, size.y), uc_max(largest.z, size.z)};
      for (int j = 0; j < 2 * variant->runs.count; j++) {
        const UcDoorRun *run = &variant->runs.items[j / 2];
        UcCell end = uc_cell_along(run->first, run->side, j % 2 * (run->count - 1));
        UcBox point = uc_box_at(uc_cell_sub(uc_cell_add(end, end), size), (UcCell){1, 1, 1});
        doors[run->side] = uc_box_union(doors[run->side], point);
      }
    }
  }
  return largest;
}

static int scaled_length(const UcDeducer *deducer, UcCell way) {
  return way.x * deducer->scale.x + way.y * deducer->scale.y + way.z * deducer->scale.z;
}

static int farthest_apart(int from, int count, int other_from, int other_count) {
  return uc_max(uc_abs(from + count - 1 - other_from), uc_abs(other_from + other_count - 1 - from));
}

void uc_measure_reach(UcDeducer *deducer) {
  enum { LINK_LENGTH = 1 << 12 };
  UcBox doors[UC_SIDES] = {{0}};
  UcCell largest = measure_doors(deducer, doors), ways[UC_SIDES] = {{0}}, most = {1, 1, 1};
  for (int side = 0; side < UC_SIDES; side++) {
    UcRange lengths = side < UC_UP ? deducer->repair->lengths : deducer->search->layout->corridor;
    UcBox a = uc_box_moved(doors[side], uc_cell_step((UcCell){0}, (UcSide)side, 2 * lengths.max + 2));
    UcBox b = doors[uc_opposite((UcSide)side)];
    if (!a.w || !b.w) continue;
    ways[side] = (UcCell){farthest_apart(a.x, a.w, b.x, b.w), farthest_apart(a.y, a.h, b.y, b.h),
                          farthest_apart(a.z, a.levels, b.z, b.levels)};
    most = (UcCell){uc_max(most.x, ways[side].x), uc_max(most.y, ways[side].y), uc_max(most.z, ways[side].z)};
  }
  deducer->scale = (UcCell){LINK_LENGTH / uc_max(most.x, largest.x) + 1, LINK_LENGTH / uc_max(most.y, largest.y) + 1,
                            LINK_LENGTH / uc_max(most.z, largest.z) + 1};
  for (int side = 0; side < UC_SIDES; side++)
    deducer->link_reach = uc_max(deducer->link_reach, scaled_length(deducer, ways[side]));
  int margin = deducer->repair->widest_margin - 1;
  deducer->touch_reach = 2 * scaled_length(deducer, uc_cell_add(largest, (UcCell){margin, margin, -1}));
}
