#include "store/file/file_size.h"

#include "base/allowance.h"
#include "base/limits.h"
#include "model/domain.h"
#include "store/file/write.h"
#include <string.h>

// The most values in each part, apart from its lists and its users' text.
enum { HEADER = 100, ROOM = 41, LINK = 36, BOX = 7, SMALL_PART = 14, CELL = 4 };
enum { BYTES_PER_VALUE = 16, BYTES_PER_FILL_CELL = 4, BYTES_PER_ESCAPE = 6 };

static void add_values(UcJsonSize *size, int64_t count) {
  size->values += count;
  size->bytes += count * BYTES_PER_VALUE;
}

static int64_t length_of(const char *text) {
  return text ? (int64_t)strlen(text) : 0;
}

static void add_name(UcJsonSize *size, const char *name) {
  size->bytes += length_of(name) * BYTES_PER_ESCAPE;
}

static void add_json(UcJsonSize *size, const char *json) {
  int64_t length = length_of(json);
  size->values += (length + 1) / 2;
  size->bytes += length;
}

static void add_door(UcJsonSize *size, const UcDoor *door) {
  add_name(size, door->type);
  add_json(size, door->data);
}

static void add_layout(UcJsonSize *size, const UcDungeon *dungeon) {
  add_values(size, HEADER + (int64_t)dungeon->keys.count * SMALL_PART);
  add_name(size, dungeon->label);
  for (int i = 0; i < dungeon->rooms.count; i++) {
    const UcRoom *room = &dungeon->rooms.items[i];
    add_values(size, ROOM + (int64_t)room->boxes.count * BOX);
    add_name(size, room->node);
    add_name(size, room->slot);
    add_name(size, room->template_name);
    add_name(size, room->encounter);
    add_name(size, room->title);
    add_name(size, room->note);
    add_name(size, room->switch_name);
    add_name(size, room->landmark ? room->landmark->config : NULL);
    add_name(size, room->landmark ? room->landmark->key_item : NULL);
    add_json(size, room->data);
    add_json(size, room->template_data);
  }
  for (int i = 0; i < dungeon->links.count; i++) {
    const UcLink *link = &dungeon->links.items[i];
    add_values(size, LINK + link->keys.count + link->back_keys.count + link->when.count +
                         (int64_t)link->corridor.count * BOX);
    add_door(size, &link->doors[0]);
    add_door(size, &link->doors[1]);
    for (int k = 0; k < link->when.count; k++) add_name(size, link->when.items[k].name);
    add_name(size, link->lock);
    add_name(size, link->gate);
    add_json(size, link->data);
  }
  for (int i = 0; i < dungeon->keys.count; i++) {
    add_name(size, dungeon->keys.items[i].name);
    add_name(size, dungeon->keys.items[i].kind);
  }
}

static void count_sealed_doors(UcJsonSize *size, const UcSealedDoors *list) {
  add_values(size, (int64_t)list->count * SMALL_PART);
  for (int i = 0; i < list->count; i++) {
    add_door(size, &list->items[i].door);
    add_name(size, list->items[i].gate);
  }
}

static void add_named_jsons(UcJsonSize *size, const UcNamedJsons *list) {
  add_values(size, (int64_t)list->count * SMALL_PART);
  for (int i = 0; i < list->count; i++) {
    add_name(size, list->items[i].name);
    add_json(size, list->items[i].json);
  }
}

static void add_layer(UcJsonSize *size, const UcFillLayer *layer) {
  add_values(size, HEADER + ((int64_t)layer->fences.count + layer->palette.count) * SMALL_PART);
  size->values += uc_box_volume(layer->box);
  size->bytes += uc_box_volume(layer->box) * BYTES_PER_FILL_CELL;
  for (int i = 0; i < layer->palette.count; i++) {
    add_name(size, layer->palette.items[i].name);
    add_json(size, layer->palette.items[i].edge_keys);
    add_json(size, layer->palette.items[i].data);
  }
}

static void add_domain(UcJsonSize *size, const UcDomain *domain) {
  add_name(size, domain->tag);
  add_name(size, domain->encounter);
  add_name(size, domain->loot);
  add_named_jsons(size, &domain->modifiers);
  add_named_jsons(size, &domain->configs);
  for (int i = 0; i < domain->fill.count; i++) add_layer(size, &domain->fill.items[i]);
  for (int i = 0; i < domain->fields.count; i++) add_values(size, 1 + domain->fields.items[i].count);
  for (int i = 0; i < domain->entities.count; i++) {
    const UcEntity *entity = &domain->entities.items[i];
    add_values(size, SMALL_PART);
    add_name(size, entity->name);
    add_name(size, entity->marker);
    add_name(size, entity->loot);
    add_name(size, entity->encounter);
    add_json(size, entity->data);
  }
  for (int i = 0; i < domain->replacements.count; i++) {
    const UcReplacement *rule = &domain->replacements.items[i];
    add_values(size, SMALL_PART + rule->from.count + rule->rooms.count +
                         (int64_t)(rule->cells.count + rule->picked.count) * CELL);
    add_name(size, rule->to);
    for (int k = 0; k < rule->from.count; k++) add_name(size, rule->from.items[k]);
  }
}

UcJsonSize uc_most_file_size(const UcDungeon *dungeon) {
  UcJsonSize size = {0};
  add_name(&size, dungeon->name);
  add_name(&size, dungeon->title);
  add_name(&size, dungeon->story);
  add_name(&size, dungeon->language);
  add_name(&size, dungeon->topology);
  add_name(&size, dungeon->options.seed);
  add_json(&size, dungeon->data);
  add_json(&size, dungeon->art);
  add_json(&size, dungeon->style ? dungeon->style->json : NULL);
  add_name(&size, dungeon->options.area.encounter);
  add_json(&size, dungeon->options.area.modifiers);
  add_layout(&size, dungeon);
  add_values(&size, SMALL_PART);
  add_door(&size, &dungeon->entrance);
  count_sealed_doors(&size, &dungeon->sealed);
  count_sealed_doors(&size, &dungeon->closed_exits);
  add_domain(&size, uc_domain(dungeon));
  int64_t small_parts = (int64_t)dungeon->walkthrough.count + dungeon->markers.count + dungeon->options.pin_count;
  add_values(&size, dungeon->main_path.count + small_parts * SMALL_PART);
  for (int i = 0; i < dungeon->walkthrough.count; i++) add_name(&size, dungeon->walkthrough.items[i].flipped);
  add_values(&size, dungeon->options.holding_count);
  for (int i = 0; i < dungeon->options.holding_count; i++) add_name(&size, dungeon->options.holding[i]);
  for (int i = 0; i < dungeon->markers.count; i++) {
    add_name(&size, dungeon->markers.items[i].name);
    add_json(&size, dungeon->markers.items[i].data);
  }
  for (int i = 0; i < dungeon->options.pin_count; i++) {
    add_values(&size, CELL + (int64_t)dungeon->options.pins[i].box_count * BOX);
    add_name(&size, dungeon->options.pins[i].node);
    add_name(&size, dungeon->options.pins[i].template_name);
  }
  for (int i = 0; i < dungeon->steps.count; i++) add_layout(&size, &dungeon->steps.items[i]);
  return size;
}

static bool fits_in_file(UcJsonSize size) {
  return size.values <= UC_MAX_DUNGEON_VALUES && size.bytes <= UC_MAX_DUNGEON_BYTES;
}

void uc_check_file_size(UcContext *context, const UcDungeon *dungeon) {
  UcJsonSize size = uc_most_file_size(dungeon);
  if (fits_in_file(size) && !uc_is_bounded(context)) return;
  UcArenaMark mark = uc_arena_mark(&context->scratch);
  UcText json = {.arena = &context->scratch};
  uc_text_reserve(&json, size.bytes < UC_MAX_DUNGEON_BYTES ? (size_t)size.bytes / 2 : UC_MAX_DUNGEON_BYTES);
  uc_put_dungeon(&json, NULL, dungeon);
  size = uc_json_size(uc_text_string(&json));
  uc_arena_rewind(&context->scratch, mark);
  uc_charge_for_result(context, size);
  if (!fits_in_file(size)) {
    uc_fail(context, UC_LIMIT, NULL,
            "This dungeon would be %lld JSON values in %lld MB, past a file's limit of %d values or %d MB. Ask for "
            "fewer rooms or entities, simpler templates, or less fill or \"data\".",
            (long long)size.values, (long long)size.bytes >> 20, UC_MAX_DUNGEON_VALUES, UC_MAX_DUNGEON_BYTES >> 20);
  }
}
