#include "finish/domain/encounters.h"

#include "base/allowance.h"
#include "base/json/fields.h"
#include "base/text.h"
#include "config/area.h"
#include "finish/domain/ground.h"

/** The config's settings, with the caller's encounter as their default. */
static UcEncounterSettings settings_for(const UcJob *job) {
  UcEncounterSettings settings = job->recipe->domain->encounters;
  if (job->options.area.encounter) {
    UcArena *arena = &job->context->scratch;
    settings.usual = (UcTable){1, UC_NEW(arena, UcWeight, 1), UC_NEW(arena, UcEntity, 1)};
    settings.usual.weights[0] = UC_UNIT_WEIGHT;
    settings.usual.choices[0].name = job->options.area.encounter;
  }
  return settings;
}

static const UcTable *table_for(const UcEncounterSettings *settings, const UcDungeon *dungeon, int index) {
  const char *slot = dungeon->rooms.items[index].slot;
  if (settings->boss.count && ((dungeon->options.hq && index == dungeon->goal) || uc_same_string(slot, UC_SLOT_BOSS))) {
    return &settings->boss;
  }
  const UcTable *own = uc_find_table(&settings->by_slot, slot);
  return own ? own : &settings->usual;
}

static void roll_modifiers(UcJob *job, const UcEncounterSettings *settings, UcDomain *domain) {
  const UcTable *pool = &settings->modifiers;
  UcWeight *weights = UC_COPY(&job->context->scratch, pool->weights, pool->count);
  UcRandom random = uc_stream(job->seed, "modifiers", 0);
  for (int left = uc_random_in(&random, settings->modifier_count); left > 0; left--) {
    int index = uc_random_weighted(&random, weights, pool->count);
    if (index < 0) {
      return;
    }
    weights[index] = 0;
    UC_PUSH(&job->context->keep, domain->modifiers,
            (UcNamedJson){pool->choices[index].name, pool->choices[index].data});
  }
}

/** One that is given without data has that of the pool's modifier of its name. */
static void take_given_modifiers(UcJob *job, const UcTable *pool, UcDomain *domain) {
  UcContext *context = job->context;
  const UcJson *list = uc_parse_modifiers(context, job->options.area.modifiers);
  job->options.area.modifiers = uc_read_data(context, list); // compact and sorted, as a dungeon records it
  for (int i = 0; i < list->count; i++) {
    UcNamedJson modifier = {uc_arena_string(&context->keep, uc_modifier_name(&list->items[i])->string),
                            uc_read_data(context, uc_field(&list->items[i], "data"))};
    for (int j = 0; j < pool->count && !modifier.json; j++) {
      if (uc_same_string(pool->choices[j].name, modifier.name)) modifier.json = pool->choices[j].data;
    }
    UC_PUSH(&context->keep, domain->modifiers, modifier);
  }
}

void uc_roll_area(UcJob *job, UcDomain *domain) {
  UcEncounterSettings settings = settings_for(job);
  UcRandom random = uc_stream(job->seed, "encounter", 0);
  domain->encounter = uc_roll_table(&settings.usual, &random).name;
  if (job->options.area.modifiers) {
    take_given_modifiers(job, &settings.modifiers, domain);
  } else if (settings.modifiers.count) {
    roll_modifiers(job, &settings, domain);
  }
}

void uc_roll_encounters(UcJob *job, const UcSkeleton *skeleton, UcDungeon *dungeon, UcDomain *domain) {
  const UcEncounterSettings chosen = settings_for(job), *settings = &chosen;
  const bool *gated = job->recipe->domain->gated;
  domain->loot = settings->loot;
  uc_roll_area(job, domain);
  dungeon->options.area = job->options.area;
  if (!settings->usual.count && !settings->boss.count && !settings->by_slot.tables && !settings->gated_slots.count &&
      !gated) {
    return;
  }
  for (int i = 0; i < dungeon->rooms.count; i++) {
    UcRoom *room = &dungeon->rooms.items[i];
    int template_index = skeleton->rooms.items[i].template_index;
    UcRandom random = uc_stream(room->seed, "encounter", 0);
    uc_charge(job->context, 3 * UC_MAX_TABLE_ENTRIES + uc_search_work(&settings->gated_slots, room->slot));
    room->encounter = uc_roll_table(table_for(settings, dungeon, i), &random).name;
    room->gated =
        (gated && template_index >= 0 && gated[template_index]) || uc_is_among(&settings->gated_slots, room->slot);
  }
}

/** Reservoir sampling: under a cap, each cell that won its roll is as likely to stay as any other. */
static UcCells pick_spawner_cells(UcJob *job, const UcDomain *domain, UcRandom *random) {
  const UcDomainSettings *settings = job->recipe->domain;
  uint32_t seed = uc_random_next(random);
  UcCells cells = {0};
  int winners = 0;
  for (int level = 0; level < domain->fill.count; level++) {
    const UcFillLayer *layer = &domain->fill.items[level];
    UcCell cell = uc_box_origin(layer->box);
    for (int i = 0; i < layer->box.w * layer->box.h; i++, uc_next_cell(&layer->box, &cell)) {
      if (!layer->cells[i] || !settings->fill->spawns[layer->cells[i] - 1] ||
          !uc_roll_wins(uc_cell_roll(seed, cell.x, cell.y, cell.z), settings->encounters.spawner_chance)) {
        continue;
      }
      int place = uc_random_below(random, ++winners);
      if (cells.count < settings->encounters.most_spawners) {
        uc_check_entity_count(job->context, cells.count, settings->fill->source);
        UC_PUSH(&job->context->scratch, cells, cell);
      } else if (place < cells.count) {
        cells.items[place] = cell;
      }
    }
  }
  return cells;
}

void uc_spread_spawners(UcJob *job, UcDomain *domain) {
  UcEncounterSettings settings = settings_for(job);
  UcRandom random = uc_stream(job->seed, "spawners", 0);
  UcCells cells = pick_spawner_cells(job, domain, &random);
  uc_charge(job->context, (int64_t)cells.count * 3 * UC_MAX_TABLE_ENTRIES);
  UC_RESERVE(&job->context->keep, domain->entities, cells.count);
  for (int i = 0; i < cells.count; i++) {
    UcEntity spawner = {.name = "spawner", .kind = UC_SPAWNER, .at = cells.items[i], .room = -1};
    spawner.encounter = uc_roll_table(settings.spawned.count ? &settings.spawned : &settings.usual, &random).name;
    UC_PUSH(&job->context->keep, domain->entities, spawner);
  }
}
