#include "records.h"

#include "base/json/fields.h"
#include "base/limits.h"
#include "model/domain.h"
#include "store/file/read.h"
#include "store/file/read_layout.h"
#include <string.h>

typedef struct Reader {
  UcContext *context;
  const int *next, *end;
  const char **strings, **data; // by number; the first is NULL
  int string_count, room_count;
} Reader;

static void require(const Reader *reader, bool holds) {
  if (!holds) uc_fail(reader->context, UC_INVALID, NULL, "The dungeon's records are damaged.");
}

static int take(Reader *reader, int least, int most) {
  require(reader, reader->next < reader->end && *reader->next >= least && *reader->next <= most);
  return *reader->next++;
}

/** Each item has an integer at least. */
static int take_count(Reader *reader, int most) {
  return take(reader, 0, uc_min(most, (int)(reader->end - reader->next)));
}

static const char *take_string(Reader *reader) {
  return reader->strings[take(reader, 0, reader->string_count - 1)];
}

static int take_choice(Reader *reader, const char *const *names) {
  const char *name = take_string(reader);
  int choice = 0;
  while (name && names[choice] && (*name != *names[choice] || strcmp(name, names[choice]) != 0)) choice++;
  require(reader, name && names[choice]);
  return choice;
}

static const char *take_data(Reader *reader) {
  int number = take(reader, 0, reader->string_count - 1);
  const char *text = reader->strings[number];
  if (text && !reader->data[number]) {
    const UcJson *wrapper = uc_json_parse(&reader->context->scratch, text, strlen(text), uc_dungeon_limits("dungeon"));
    reader->data[number] = uc_read_data(reader->context, uc_field(wrapper, "data"));
  }
  return reader->data[number];
}

static UcCell take_triple(Reader *reader, int least, int most) {
  UcCell cell;
  cell.x = take(reader, least, most);
  cell.y = take(reader, least, most);
  cell.z = take(reader, least, most);
  return cell;
}

static UcCell take_cell(Reader *reader) {
  return take_triple(reader, -UC_MAX_COORDINATE, UC_MAX_COORDINATE);
}

#define TAKE_LIST(reader, list, most)                                                                                  \
  ((list).capacity = (list).count = take_count((reader), (most)),                                                      \
   (list).items = uc_arena_take(&(reader)->context->keep, (size_t)(list).count, sizeof *(list).items))

static UcBoxes take_boxes(Reader *reader) {
  UcBoxes boxes;
  TAKE_LIST(reader, boxes, UC_MAX_TEMPLATE_PARTS);
  for (int i = 0; i < boxes.count; i++) {
    UcCell origin = take_cell(reader);
    boxes.items[i] = uc_box_at(origin, take_triple(reader, 1, UC_MAX_LOADED_SIDE));
  }
  UcBox bounds = uc_boxes_bounds(boxes.items, boxes.count);
  require(reader, uc_max(bounds.w, uc_max(bounds.h, bounds.levels)) <= UC_MAX_LOADED_SIDE);
  return boxes;
}

static void take_room(Reader *reader, UcRoom *room) {
  room->uid = (uint64_t)(uint32_t)take(reader, INT32_MIN, INT32_MAX) << 32;
  room->uid |= (uint32_t)take(reader, INT32_MIN, INT32_MAX);
  room->seed = (uint32_t)take(reader, INT32_MIN, INT32_MAX);
  room->node = take_string(reader);
  room->slot = take_string(reader);
  room->tag = take_string(reader);
  room->template_name = take_string(reader);
  room->encounter = take_string(reader);
  room->title = take_string(reader);
  room->role = (UcRole)take_choice(reader, uc_role_names);
  room->depth = take(reader, 0, reader->room_count - 1);
  room->critical = take(reader, 0, 1);
  room->mirrored = take(reader, 0, 1);
  room->rotation = take(reader, 0, 270);
  room->map_x = take(reader, -4 * UC_MAX_ROOMS, 4 * UC_MAX_ROOMS);
  room->map_y = take(reader, -4 * UC_MAX_ROOMS, 4 * UC_MAX_ROOMS);
  room->origin = take_cell(reader);
  room->boxes = take_boxes(reader);
  room->data = take_data(reader);
  require(reader, room->boxes.count && room->rotation % 90 == 0);
}

static UcDoor take_door(Reader *reader) {
  UcDoor door = {.at = take_cell(reader)};
  door.side = (UcSide)take_choice(reader, uc_side_names);
  door.width = take(reader, 1, door.side < UC_UP ? UC_MAX_DOOR_WIDTH : 1);
  door.socket = take(reader, -1, UC_MAX_TEMPLATE_PARTS);
  door.type = take_string(reader);
  return door;
}

static void take_link(Reader *reader, UcLink *link) {
  link->a = take(reader, 0, reader->room_count - 1);
  link->b = take(reader, 0, reader->room_count - 1);
  link->kind = (UcLinkKind)take_choice(reader, uc_link_kind_names);
  link->doors[0] = take_door(reader);
  link->doors[1] = take_door(reader);
  link->corridor = take_boxes(reader);
  link->lock = take_string(reader);
  link->gate = take_string(reader);
  require(reader, link->a != link->b);
}

static void take_exits(Reader *reader, UcSealedDoors *exits) {
  TAKE_LIST(reader, *exits, UC_MAX_DUNGEON_PARTS);
  for (UcSealed *exit = exits->items; exit < exits->items + exits->count; exit++) {
    exit->room = take(reader, 0, reader->room_count - 1);
    exit->closed_by = (UcClosure)take_choice(reader, uc_closure_names);
    exit->gate = take_string(reader);
    exit->door = take_door(reader);
  }
}

static void take_entity(Reader *reader, UcEntity *entity) {
  entity->name = take_string(reader);
  entity->kind = (UcEntityKind)take_choice(reader, uc_entity_kind_names);
  entity->at = take_cell(reader);
  entity->room = take(reader, -1, reader->room_count - 1);
  entity->blocks = take(reader, 0, 1);
  entity->marker = take_string(reader);
  entity->loot = take_string(reader);
  entity->encounter = take_string(reader);
  entity->data = take_data(reader);
  require(reader, entity->name && *entity->name);
}

static void take_layer(Reader *reader, UcFillLayer *layer) {
  UcCell origin = take_cell(reader);
  layer->box = uc_box_at(origin, take_triple(reader, 1, UC_MAX_FILL_CELLS));
  require(reader, layer->box.levels == 1 && uc_box_volume(layer->box) <= reader->end - reader->next);
  TAKE_LIST(reader, layer->palette, UC_MAX_FILL_TILES);
  for (int i = 0; i < layer->palette.count; i++) {
    layer->palette.items[i].kind = (UcFillKind)take_choice(reader, uc_fill_kind_names);
  }
  int count = layer->box.w * layer->box.h;
  layer->cells = UC_NEW_RAW(&reader->context->keep, uint8_t, count);
  for (int i = 0; i < count; i++) layer->cells[i] = (uint8_t)take(reader, 0, layer->palette.count);
}

static void take_furnishings(Reader *reader, UcDungeon *dungeon) {
  take_exits(reader, &dungeon->sealed);
  take_exits(reader, &dungeon->closed_exits);
  TAKE_LIST(reader, dungeon->markers, UC_MAX_DUNGEON_PARTS);
  for (int i = 0; i < dungeon->markers.count; i++) {
    dungeon->markers.items[i].room = take(reader, 0, reader->room_count - 1);
    dungeon->markers.items[i].at = take_cell(reader);
  }
  UcDomain *domain = UC_COPY(&reader->context->keep, dungeon->domain, 1);
  dungeon->domain = domain;
  TAKE_LIST(reader, domain->entities, UC_MAX_ENTITIES);
  for (int i = 0; i < domain->entities.count; i++) take_entity(reader, &domain->entities.items[i]);
  TAKE_LIST(reader, domain->fill, 2 * UC_MAX_LEVEL + 1);
  for (int i = 0; i < domain->fill.count; i++) take_layer(reader, &domain->fill.items[i]);
}

UcDungeon *uc_load_records(UcContext *context, const UcJson *json, const int *records, int count) {
  const UcJson *outline = &json->items[0], *strings = &json->items[1];
  const UcJson *rooms = uc_field(outline, "rooms"), *links = uc_field(outline, "links");
  Reader reader = {context,
                   records,
                   records + count,
                   UC_NEW(&context->scratch, const char *, strings->count),
                   UC_NEW(&context->scratch, const char *, strings->count),
                   strings->count,
                   rooms->count};
  for (int i = 1; i < strings->count; i++) {
    reader.strings[i] = uc_arena_string(&context->keep, uc_read_string(context, &strings->items[i], ""));
    require(&reader, strlen(reader.strings[i]) <= UC_MAX_SEED_BYTES);
  }
  UcDungeon *dungeon = UC_NEW(&context->keep, UcDungeon, 1);
  UC_LOAD_LIST(context, dungeon->rooms, rooms, UC_MAX_ROOMS);
  UC_LOAD_LIST(context, dungeon->links, links, UC_MAX_LOADED_LINKS);
  for (int i = 0; i < rooms->count; i++) {
    if (rooms->items[i].type == UC_JSON_NUMBER) take_room(&reader, &dungeon->rooms.items[i]);
  }
  for (int i = 0; i < links->count; i++) {
    if (links->items[i].type == UC_JSON_NUMBER) take_link(&reader, &dungeon->links.items[i]);
  }
  uc_load_outline(context, outline, dungeon);
  take_furnishings(&reader, dungeon);
  return dungeon;
}
