#include "finish/domain/passes.h"

#include "base/allowance.h"
#include "base/limits.h"
#include "finish/domain/ground.h"
#include "finish/domain/owners.h"
#include <string.h>

enum { CELL_WORK = 20, RULE_WORK = 60 };

void uc_spend_work(UcDecorator *decorator, const UcPass *pass, int64_t more) {
  decorator->work += more;
  uc_charge(decorator->context, (decorator->work - decorator->charged) * CELL_WORK);
  decorator->charged = decorator->work;
  if (decorator->work > UC_MAX_DECORATED_CELLS) {
    uc_fail(decorator->context, UC_LIMIT, pass->source,
            "The passes look at more than the limit of %d cells. Use fewer, or narrow them to fewer rooms.",
            UC_MAX_DECORATED_CELLS);
  }
}

static int room_of(const UcLot *lot) {
  return lot->grounds == UC_IN_ROOMS ? lot->owner : -1;
}

static size_t text_size(const char *text) {
  return text ? strlen(text) : 0;
}

static void add_entity(UcDecorator *decorator, const UcPass *pass, UcLot *lot, int cell, UcEntity entity) {
  UcDomain *domain = decorator->domain;
  entity.at = uc_index_cell(lot->box, cell);
  entity.room = room_of(lot);
  if (entity.kind == UC_CONTAINER) {
    entity.loot = entity.loot ? entity.loot : domain->loot;
    uc_lot_keep_approach(lot, cell);
  }
  if (entity.kind == UC_SPAWNER && !entity.encounter) {
    entity.encounter = entity.room < 0 ? domain->encounter : decorator->dungeon->rooms.items[entity.room].encounter;
    if (entity.room >= 0 && !entity.encounter) {
      return; // the room is meant to be safe
    }
  }
  uc_check_entity_count(decorator->context, domain->entities.count, pass->source);
  decorator->copied += (int64_t)(text_size(entity.name) + text_size(entity.marker) + text_size(entity.loot) +
                                 text_size(entity.encounter) + text_size(entity.data));
  if (decorator->copied > UC_MAX_COPIED_DATA) {
    uc_fail(decorator->context, UC_LIMIT, pass->source, "The entities' names and data are past the limit of %d bytes.",
            UC_MAX_COPIED_DATA);
  }
  lot->cells[cell] |= UC_USED;
  UC_PUSH(&decorator->context->keep, domain->entities, entity);
}

static bool stands_on(UcDecorator *decorator, const UcPassRun *run, const UcLot *lot, UcCell at) {
  const char *name = "floor";
  if (lot->layer) {
    name = lot->layer->palette.items[lot->layer->cells[uc_cell_index(lot->layer->box, at)] - 1].name;
  } else if (lot->grounds == UC_IN_CORRIDORS) {
    name = uc_corridor_ground(decorator->dungeon, uc_owner_link(decorator->dungeon, lot->owner), at.z);
  }
  uc_spend_work(decorator, run->pass, run->earlier_rules);
  for (int i = 0; uc_is_bounded(decorator->context) && i <= run->earlier_rules; i++) {
    const UcStrings *names = i < run->earlier_rules ? &decorator->domain->replacements.items[i].from : &run->pass->on;
    uc_charge(decorator->context, RULE_WORK + uc_search_work(names, name));
  }
  return uc_is_among(&run->pass->on, uc_ground_at(decorator->domain, run->earlier_rules, name, room_of(lot), at));
}

static bool lot_cell_is_free(const UcLot *lot, int cell) {
  return (lot->cells[cell] & (UC_INSIDE | UC_RESERVED | UC_USED)) == UC_INSIDE;
}

static void fill_markers(UcDecorator *decorator, const UcPassRun *run, UcLot *lot) {
  for (int i = decorator->fixtures->first_marker[lot->owner]; i >= 0; i = decorator->fixtures->next_marker[i]) {
    const UcMarker *marker = &decorator->dungeon->markers.items[i];
    const UcTable *table = uc_find_table(&run->pass->by_marker, marker->name);
    uc_charge(decorator->context, RULE_WORK + 4 * (int64_t)text_size(marker->name) + (table ? 3 * table->count : 0));
    int cell = uc_cell_index(lot->box, marker->at);
    UcRandom random = uc_cell_stream(run->seed, marker->at.x, marker->at.y, marker->at.z);
    if (!table || lot->cells[cell] & UC_USED || !uc_random_chance(&random, run->pass->chance)) {
      continue;
    }
    UcEntity entity = uc_roll_table(table, &random);
    if (entity.name) {
      // The designer asked for it, so one that is in the way stays, and can be walked past.
      entity.blocks = entity.blocks && uc_lot_block(lot, cell, 0);
      entity.marker = marker->name;
      add_entity(decorator, run->pass, lot, cell, entity);
      uc_spend_work(decorator, run->pass, 0);
    }
  }
}

/** False if what was rolled would be in the way there. */
static bool scatter_at(UcDecorator *decorator, const UcPassRun *run, UcLot *lot, int cell) {
  UcCell at = uc_index_cell(lot->box, cell);
  UcRandom random = uc_cell_stream(~run->seed, at.x, at.y, at.z);
  UcEntity entity = uc_roll_table(&run->pass->table, &random);
  uc_charge(decorator->context, RULE_WORK + 3 * run->pass->table.count);
  uc_spend_work(decorator, run->pass, 0);
  if (!entity.name) {
    return true;
  }
  if (entity.blocks && !uc_lot_block(lot, cell, UC_APPROACH)) {
    return false;
  }
  add_entity(decorator, run->pass, lot, cell, entity);
  return true;
}

static void scatter(UcDecorator *decorator, const UcPassRun *run, UcLot *lot) {
  const UcPass *pass = run->pass;
  UcInts candidates = {0};
  UcCell at = uc_box_origin(lot->box);
  for (int i = 0; i < lot->count; i++, uc_next_cell(&lot->box, &at)) {
    if (lot_cell_is_free(lot, i) && uc_roll_wins(uc_cell_roll(run->seed, at.x, at.y, at.z), pass->chance) &&
        uc_lot_has_place(lot, i, pass->place) && (!pass->on.count || stands_on(decorator, run, lot, at))) {
      UC_PUSH(&decorator->context->scratch, candidates, i);
    }
  }
  int owner = lot->owner + decorator->dungeon->skeleton->first_owner;
  UcRandom random = uc_stream(run->seed, "count", lot->layer ? -UC_NO_MAX + lot->box.z : owner);
  int wanted = pass->counted ? uc_random_in(&random, pass->count) : candidates.count;
  for (int i = 0; i < candidates.count && wanted; i++) {
    int pick = pass->counted ? i + uc_random_below(&random, candidates.count - i) : i;
    wanted -= scatter_at(decorator, run, lot, candidates.items[pick]);
    candidates.items[pick] = candidates.items[i];
  }
}

/** A replacement that blocks takes whole cells, so that it can be kept out of the way. */
static void flood_lot(UcDecorator *decorator, const UcPassRun *run, UcLot *lot) {
  UcReplacement *rule = &decorator->domain->replacements.items[run->earlier_rules];
  uc_charge(decorator->context, (int64_t)lot->count * RULE_WORK);
  UcCell at = uc_box_origin(lot->box);
  for (int i = 0; i < lot->count; i++, uc_next_cell(&lot->box, &at)) {
    if (lot_cell_is_free(lot, i) && uc_replaces_at(rule, at, UC_CELL_STEPS / 2, UC_CELL_STEPS / 2) &&
        stands_on(decorator, run, lot, at) && uc_lot_block(lot, i, UC_APPROACH)) {
      if (++decorator->flooded > UC_MAX_ENTITIES) {
        uc_fail(decorator->context, UC_LIMIT, run->pass->source, "Replacements block more than the limit of %d cells.",
                UC_MAX_ENTITIES);
      }
      lot->cells[i] |= UC_USED;
      UC_PUSH(&decorator->context->keep, rule->cells, at);
    }
  }
}

void uc_run_pass(UcDecorator *decorator, const UcPassRun *run, UcLot *lot) {
  UcArenaMark mark = uc_arena_mark(&decorator->context->scratch);
  switch (run->pass->type) {
  case UC_MARKERS_PASS: fill_markers(decorator, run, lot); break;
  case UC_SCATTER_PASS: scatter(decorator, run, lot); break;
  case UC_REPLACE_PASS: flood_lot(decorator, run, lot); break;
  }
  uc_arena_rewind(&decorator->context->scratch, mark);
}
