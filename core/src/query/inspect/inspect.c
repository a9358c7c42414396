// undercroft/dungeon.h. It copies the model's fields into public structs, so that the model is free to change.
#include "undercroft/dungeon.h"

#include "config/presets.h"
#include "model/domain.h"

/** The address of a list's item, or NULL for an index out of range. */
#define ITEM_OR_NULL(list, index) ((index) >= 0 && (index) < (list).count ? &(list).items[index] : NULL)

static UcIndexSpan index_span(UcInts list) {
  return (UcIndexSpan){list.items, list.count};
}

static UcBoxSpan box_span(UcBoxes list) {
  return (UcBoxSpan){list.items, list.count};
}

// ---- The whole

UcDungeonInfo uc_dungeon_info(const UcDungeon *dungeon) {
  const UcDomain *domain = uc_domain(dungeon);
  return (UcDungeonInfo){
      .generator = dungeon->generator,
      .name = dungeon->name,
      .title = dungeon->title,
      .story = dungeon->story,
      .language = dungeon->language,
      .seed = dungeon->options.seed,
      .hq = dungeon->options.hq,
      .topology = dungeon->topology,
      .cycle = dungeon->cycle,
      .art = dungeon->art,
      .start = dungeon->start,
      .goal = dungeon->goal,
      .main_path = index_span(dungeon->main_path),
      .tag = domain->tag,
      .encounter = domain->encounter,
      .loot = domain->loot,
      .style = dungeon->style ? dungeon->style->json : NULL,
      .data = dungeon->data,
      .edited = dungeon->edited,
  };
}

int uc_dungeon_modifier_count(const UcDungeon *dungeon) {
  return uc_domain(dungeon)->modifiers.count;
}

UcModifierInfo uc_dungeon_modifier(const UcDungeon *dungeon, int index) {
  const UcNamedJson *modifier = ITEM_OR_NULL(uc_domain(dungeon)->modifiers, index);
  if (!modifier) return (UcModifierInfo){0};
  return (UcModifierInfo){.exists = true, .name = modifier->name, .data = modifier->json};
}

// ---- Rooms

UcRoomInfo uc_dungeon_room(const UcDungeon *dungeon, int index) {
  const UcRoom *room = ITEM_OR_NULL(dungeon->rooms, index);
  if (!room) return (UcRoomInfo){0};
  return (UcRoomInfo){
      .exists = true,
      .uid = room->uid,
      .seed = room->seed,
      .node = room->node,
      .slot = room->slot,
      .template_name = room->template_name,
      .tag = room->tag,
      .role = room->role,
      .depth = room->depth,
      .critical = room->critical,
      .junction = room->junction,
      .dead_end = room->dead_end,
      .mirrored = room->mirrored,
      .rotation = room->rotation,
      .origin = room->origin,
      .boxes = box_span(room->boxes),
      .map_x = room->map_x,
      .map_y = room->map_y,
      .open = room->open,
      .encounter = room->encounter,
      .gated = room->gated,
      .title = room->title,
      .note = room->note,
      .data = room->data,
      .template_data = room->template_data,
      .switch_name = room->switch_name,
      .optional = room->optional,
      .switch_at = room->switch_at,
      .cave = room->cave,
  };
}

UcLandmarkInfo uc_dungeon_landmark(const UcDungeon *dungeon, int room) {
  const UcRoom *entrance = ITEM_OR_NULL(dungeon->rooms, room);
  if (!entrance || !entrance->landmark) return (UcLandmarkInfo){0};
  const UcLandmark *landmark = entrance->landmark;
  const char *own_config = uc_landmark_config(dungeon, landmark);
  const UcPresetFile *preset = own_config ? NULL : uc_find_preset(landmark->config, landmark->version);
  return (UcLandmarkInfo){
      .exists = true,
      .config = landmark->config,
      .version = landmark->version,
      .config_json = preset ? preset->text : own_config,
      .seed = landmark->seed,
      .hq = landmark->hq,
      .key_item = landmark->key_item,
  };
}

UcRemnantInfo uc_dungeon_remnant(const UcDungeon *dungeon) {
  const UcPortal *portal = &dungeon->portal;
  if (portal->outcome != UC_PORTAL_PLACED) return (UcRemnantInfo){.room = -1, .host = -1};
  return (UcRemnantInfo){.exists = true, .room = portal->room, .host = portal->host, .offset = portal->offset};
}

// ---- Links, doors and keys

int uc_dungeon_link_count(const UcDungeon *dungeon) {
  return dungeon->links.count;
}

UcLinkInfo uc_dungeon_link(const UcDungeon *dungeon, int index) {
  const UcLink *link = ITEM_OR_NULL(dungeon->links, index);
  if (!link) return (UcLinkInfo){.a = -1, .b = -1};
  return (UcLinkInfo){
      .exists = true,
      .a = link->a,
      .b = link->b,
      .kind = link->kind,
      .keys = index_span(link->keys),
      .corridor = box_span(link->corridor),
      .has_doorway = link->has_doorway,
      .doorway = link->doorway,
      .doorway_side = link->doorway_side,
      .lock = link->lock,
      .gate = link->gate,
      .data = link->data,
      .back_keys = index_span(link->back_keys),
      .condition_count = link->when.count,
  };
}

UcConditionInfo uc_dungeon_link_condition(const UcDungeon *dungeon, int link, int index) {
  const UcLink *owner = ITEM_OR_NULL(dungeon->links, link);
  const UcSwitchSetting *setting = owner ? ITEM_OR_NULL(owner->when, index) : NULL;
  if (!setting) return (UcConditionInfo){0};
  return (UcConditionInfo){.exists = true, .switch_name = setting->name, .on = setting->on};
}

/** `door` may be NULL. */
static UcDoorInfo door_info(const UcDoor *door, int room) {
  if (!door) return (UcDoorInfo){.room = -1, .socket = -1};
  return (UcDoorInfo){
      .exists = true,
      .room = room,
      .at = door->at,
      .side = door->side,
      .width = door->width,
      .type = door->type,
      .socket = door->socket,
      .data = door->data,
  };
}

UcDoorInfo uc_dungeon_door(const UcDungeon *dungeon, int link, int end) {
  const UcLink *owner = ITEM_OR_NULL(dungeon->links, link);
  if (!owner || end < 0 || end > 1) return door_info(NULL, -1);
  return door_info(&owner->doors[end], end ? owner->b : owner->a);
}

UcDoorInfo uc_dungeon_entrance(const UcDungeon *dungeon) {
  return door_info(dungeon->entrance.width ? &dungeon->entrance : NULL, dungeon->start);
}

/** `sealed` may be NULL. */
static UcSealedDoorInfo sealed_door_info(const UcSealed *sealed) {
  if (!sealed) return (UcSealedDoorInfo){.door = door_info(NULL, -1)};
  return (UcSealedDoorInfo){
      .exists = true,
      .door = door_info(&sealed->door, sealed->room),
      .closed_by = sealed->closed_by,
      .gate = sealed->gate,
  };
}

int uc_dungeon_sealed_door_count(const UcDungeon *dungeon) {
  return dungeon->sealed.count;
}

UcSealedDoorInfo uc_dungeon_sealed_door(const UcDungeon *dungeon, int index) {
  return sealed_door_info(ITEM_OR_NULL(dungeon->sealed, index));
}

int uc_dungeon_closed_exit_count(const UcDungeon *dungeon) {
  return dungeon->closed_exits.count;
}

UcSealedDoorInfo uc_dungeon_closed_exit(const UcDungeon *dungeon, int index) {
  return sealed_door_info(ITEM_OR_NULL(dungeon->closed_exits, index));
}

int uc_dungeon_key_count(const UcDungeon *dungeon) {
  return dungeon->keys.count;
}

UcKeyInfo uc_dungeon_key(const UcDungeon *dungeon, int index) {
  const UcKey *key = ITEM_OR_NULL(dungeon->keys, index);
  if (!key) return (UcKeyInfo){.room = -1};
  return (UcKeyInfo){
      .exists = true,
      .name = key->name,
      .kind = key->kind,
      .room = key->room,
      .at = key->at,
      .spent = key->spent,
      .held = key->held,
  };
}

int uc_dungeon_walkthrough_event_count(const UcDungeon *dungeon) {
  return dungeon->walkthrough.count;
}

UcWalkthroughEventInfo uc_dungeon_walkthrough_event(const UcDungeon *dungeon, int index) {
  const UcWalkEvent *event = ITEM_OR_NULL(dungeon->walkthrough, index);
  if (!event) return (UcWalkthroughEventInfo){.step = -1, .room = -1, .found = -1, .opened = -1};
  return (UcWalkthroughEventInfo){
      .exists = true,
      .step = event->step,
      .room = dungeon->main_path.items[event->step],
      .found = event->found,
      .opened = event->opened,
      .flipped = event->flipped,
  };
}

// ---- Markers and entities

int uc_dungeon_marker_count(const UcDungeon *dungeon) {
  return dungeon->markers.count;
}

UcMarkerInfo uc_dungeon_marker(const UcDungeon *dungeon, int index) {
  const UcMarker *marker = ITEM_OR_NULL(dungeon->markers, index);
  if (!marker) return (UcMarkerInfo){.room = -1};
  return (UcMarkerInfo){
      .exists = true, .name = marker->name, .room = marker->room, .at = marker->at, .data = marker->data};
}

int uc_dungeon_entity_count(const UcDungeon *dungeon) {
  return uc_domain(dungeon)->entities.count;
}

UcEntityInfo uc_dungeon_entity(const UcDungeon *dungeon, int index) {
  const UcEntity *entity = ITEM_OR_NULL(uc_domain(dungeon)->entities, index);
  if (!entity) return (UcEntityInfo){.room = -1};
  return (UcEntityInfo){
      .exists = true,
      .name = entity->name,
      .kind = entity->kind,
      .room = entity->room,
      .at = entity->at,
      .blocks = entity->blocks,
      .marker = entity->marker,
      .loot = entity->loot,
      .encounter = entity->encounter,
      .data = entity->data,
  };
}

// ---- Fill

int uc_dungeon_fill_layer_count(const UcDungeon *dungeon) {
  return uc_domain(dungeon)->fill.count;
}

UcFillLayerInfo uc_dungeon_fill_layer(const UcDungeon *dungeon, int index) {
  const UcFillLayer *layer = ITEM_OR_NULL(uc_domain(dungeon)->fill, index);
  if (!layer) return (UcFillLayerInfo){0};
  return (UcFillLayerInfo){
      .exists = true,
      .box = layer->box,
      .cells = layer->cells,
      .tile_count = layer->palette.count,
      .fence_count = layer->fences.count,
  };
}

UcFillTileInfo uc_dungeon_fill_tile(const UcDungeon *dungeon, int layer, int index) {
  const UcFillLayer *owner = ITEM_OR_NULL(uc_domain(dungeon)->fill, layer);
  const UcFillTile *tile = owner ? ITEM_OR_NULL(owner->palette, index) : NULL;
  if (!tile) return (UcFillTileInfo){0};
  return (UcFillTileInfo){
      .exists = true,
      .name = tile->name,
      .kind = tile->kind,
      .style = tile->style,
      .edge_keys = tile->edge_keys,
      .data = tile->data,
  };
}

UcFenceInfo uc_dungeon_fence(const UcDungeon *dungeon, int layer, int index) {
  const UcFillLayer *owner = ITEM_OR_NULL(uc_domain(dungeon)->fill, layer);
  const UcFence *fence = owner ? ITEM_OR_NULL(owner->fences, index) : NULL;
  if (!fence) return (UcFenceInfo){0};
  return (UcFenceInfo){.exists = true, .at = fence->at, .side = fence->side, .width = fence->width};
}

int uc_dungeon_field_count(const UcDungeon *dungeon) {
  return uc_domain(dungeon)->fields.count;
}

UcIndexSpan uc_dungeon_field(const UcDungeon *dungeon, int index) {
  const UcInts *rooms = ITEM_OR_NULL(uc_domain(dungeon)->fields, index);
  return rooms ? index_span(*rooms) : (UcIndexSpan){0};
}
