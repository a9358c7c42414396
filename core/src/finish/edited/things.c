#include "finish/edited/things.h"

UcThings uc_list_things(UcArena *arena, const UcDomain *domain) {
  UcThings things = {0};
  UC_RESERVE(arena, things, domain->entities.count);
  for (int i = 0; i < domain->entities.count; i++) UC_PUSH(arena, things, (UcThing){domain->entities.items[i], -1});
  for (int rule = 0; rule < domain->replacements.count; rule++) {
    const UcCells *cells = &domain->replacements.items[rule].cells;
    for (int i = 0; i < cells->count; i++) {
      UC_PUSH(arena, things, (UcThing){{.at = cells->items[i], .room = -1, .blocks = true}, rule});
    }
  }
  return things;
}

void uc_set_things(UcArena *arena, UcDomain *domain, UcThings things) {
  domain->entities.count = 0;
  for (int rule = 0; rule < domain->replacements.count; rule++) domain->replacements.items[rule].cells.count = 0;
  for (int i = 0; i < things.count; i++) {
    const UcThing *thing = &things.items[i];
    if (thing->rule >= 0) {
      UcCells *cells = &domain->replacements.items[thing->rule].cells;
      uc_check_entity_count(arena->context, cells->count, NULL);
      UC_PUSH(arena, *cells, thing->entity.at);
    } else if (thing->entity.name) {
      uc_check_entity_count(arena->context, domain->entities.count, NULL);
      UC_PUSH(arena, domain->entities, thing->entity);
    }
  }
}

int uc_owner_of_thing(const UcOccupancy *owners, const UcThing *thing) {
  return thing->entity.room >= 0 ? thing->entity.room
                                 : uc_occupancy_hit(owners, uc_box_at(thing->entity.at, (UcCell){1, 1, 1}));
}

UcDigests uc_digests_create(UcArena *arena, int most) {
  int size = 2 * most + 1;
  return (UcDigests){UC_NEW_RAW(arena, uint64_t, size), uc_new_ints(arena, size, -1), size};
}

int uc_number_digest(const UcDigests *table, uint64_t digest, int number) {
  int at = (int)(uc_mix(digest) >> 33) % table->size;
  while (table->numbers[at] >= 0 && table->digests[at] != digest) at = (at + 1) % table->size;
  table->digests[at] = digest;
  if (table->numbers[at] < 0) table->numbers[at] = number;
  return table->numbers[at];
}

uint64_t uc_digest_cell(uint64_t digest, UcCell cell) {
  return uc_digest_int(uc_digest_int(uc_digest_int(digest, cell.x), cell.y), cell.z);
}
