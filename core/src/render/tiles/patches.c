#include "render/tiles/patches.h"

#include "finish/domain/ground.h"
#include "finish/domain/owners.h"

enum { MOST_TRIES = 1 << 24 };

static bool is_small_enough(const UcDungeon *dungeon) {
  const UcDomain *domain = uc_domain(dungeon);
  int64_t left = MOST_TRIES / domain->replacements.count;
  for (int i = 0; i < domain->fill.count; i++) {
    left -= uc_box_volume(domain->fill.items[i].box);
  }
  for (int owner = 0; owner < uc_owner_count(dungeon); owner++) {
    const UcBoxes *boxes = uc_owner_boxes(dungeon, owner);
    for (int i = 0; i < boxes->count && left >= 0; i++) {
      UcBox box = boxes->items[i];
      left -= (int64_t)box.w * box.h > left ? left + 1 : uc_box_volume(box);
    }
  }
  return left >= 0;
}

static void try_cell(UcArena *arena, const UcDomain *domain, const char *ground, int room, UcCell at, UcPatches *out) {
  const char *name = uc_ground_at(domain, domain->replacements.count, ground, room, at);
  if (name != ground) {
    UC_PUSH(arena, *out, (UcPatch){name, at, false});
  }
}

static void try_all_cells(UcArena *arena, const UcDungeon *dungeon, UcPatches *out) {
  const UcDomain *domain = uc_domain(dungeon);
  for (int level = 0; level < domain->fill.count; level++) {
    const UcFillLayer *layer = &domain->fill.items[level];
    for (int i = 0; i < layer->box.w * layer->box.h; i++) {
      if (layer->cells[i]) {
        try_cell(arena, domain, layer->palette.items[layer->cells[i] - 1].name, -1, uc_index_cell(layer->box, i), out);
      }
    }
  }
  for (int owner = 0; owner < uc_owner_count(dungeon); owner++) {
    const UcLink *link = uc_owner_link(dungeon, owner);
    const UcBoxes *boxes = uc_owner_boxes(dungeon, owner);
    for (int k = 0; k < boxes->count; k++) {
      for (int i = 0; i < uc_box_volume(boxes->items[k]); i++) {
        UcCell at = uc_index_cell(boxes->items[k], i);
        try_cell(arena, domain, link ? uc_corridor_ground(dungeon, link, at.z) : "floor", link ? -1 : owner, at, out);
      }
    }
  }
}

UcPatches uc_ground_patches(UcArena *arena, const UcDungeon *dungeon) {
  const UcDomain *domain = uc_domain(dungeon);
  UcPatches patches = {0};
  if (domain->replacements.count && is_small_enough(dungeon)) {
    try_all_cells(arena, dungeon, &patches);
  }
  for (int k = 0; k < domain->replacements.count; k++) {
    const UcReplacement *rule = &domain->replacements.items[k];
    for (int i = 0; i < rule->cells.count; i++) {
      UC_PUSH(arena, patches, (UcPatch){rule->to, rule->cells.items[i], true});
    }
  }
  return patches;
}
