#include "store/file/write.h"

#include "base/limits.h"
#include "store/file/write_domain.h"

bool uc_room_is_usual(const UcRoom *room) {
  return !room->data && !room->template_data && !room->landmark && !room->switch_name && !room->optional && !room->cave;
}

bool uc_link_is_usual(const UcLink *link) {
  return link->doors[0].width && !link->data && !link->doors[0].data && !link->doors[1].data &&
         !link->back_keys.count && !link->when.count;
}

bool uc_sealed_is_usual(const UcSealed *sealed) {
  return !sealed->door.data;
}

static void put_room(UcText *out, const UcRoom *room) {
  char uid[17];
  uc_hex64(room->uid, uid);
  uc_put_open(out, NULL, '{');
  uc_put_string(out, "uid", uid);
  uc_put_string(out, "node", room->node);
  uc_put_string(out, "role", uc_role_names[room->role]);
  uc_put_string(out, "slot", room->slot);
  uc_put_int(out, "seed", room->seed);
  uc_put_int(out, "depth", room->depth);
  uc_put_bool(out, "critical", room->critical);
  uc_put_bool(out, "junction", room->junction);
  uc_put_bool(out, "deadEnd", room->dead_end);
  uc_put_string(out, "tag", room->tag);
  uc_put_string(out, "template", room->template_name);
  uc_put_bool(out, "mirrored", room->mirrored);
  uc_put_int(out, "rotation", room->rotation);
  uc_put_cell(out, "origin", room->origin);
  uc_put_boxes(out, "boxes", room->boxes.items, room->boxes.count);
  uc_put_ints(out, "mapPosition", (int[]){room->map_x, room->map_y}, 2);
  uc_put_bool(out, "open", room->open);
  uc_put_string(out, "encounter", room->encounter);
  uc_put_bool(out, "gated", room->gated);
  uc_put_optional(out, "title", room->title);
  uc_put_optional(out, "note", room->note);
  uc_put_optional(out, "switch", room->switch_name);
  if (room->switch_name && room->boxes.count) uc_put_cell(out, "switchAt", room->switch_at);
  uc_put_raw(out, "cave", room->cave ? "true" : NULL);
  uc_put_raw(out, "optional", room->optional ? "true" : NULL);
  if (room->landmark) {
    uc_put_open(out, "landmark", '{');
    uc_put_string(out, "config", room->landmark->config);
    uc_put_bool(out, "hq", room->landmark->hq);
    uc_put_string(out, "keyItem", room->landmark->key_item);
    uc_put_string(out, "seed", room->landmark->seed);
    if (room->landmark->version > 1) {
      uc_put_int(out, "version", room->landmark->version);
    }
    uc_put_close(out, '}');
  }
  uc_put_raw(out, "data", room->data);
  uc_put_raw(out, "templateData", room->template_data);
  uc_put_close(out, '}');
}

static void put_door_fields(UcText *out, const UcDoor *door) {
  uc_put_cell(out, "at", door->at);
  uc_put_string(out, "side", uc_side_names[door->side]);
  uc_put_int(out, "width", door->width);
  uc_put_string(out, "type", door->type);
  if (door->socket >= 0) {
    uc_put_int(out, "socket", door->socket);
  }
  uc_put_raw(out, "data", door->data);
}

/** As a value, so that names that are numbers come in the order that JavaScript gives them. */
void uc_put_switch_settings(UcText *out, const char *key, UcSwitchSettings when) {
  UcJson *fields = UC_NEW(&out->arena->context->scratch, UcJson, when.count);
  for (int i = 0; i < when.count; i++) {
    fields[i] = (UcJson){.type = UC_JSON_BOOL, .key = when.items[i].name, .flag = when.items[i].on};
  }
  uc_put_json(out, key, &(UcJson){.type = UC_JSON_OBJECT, .count = when.count, .items = fields});
}

static void put_link(UcText *out, const UcLink *link) {
  uc_put_open(out, NULL, '{');
  uc_put_int(out, "a", link->a);
  uc_put_int(out, "b", link->b);
  uc_put_string(out, "kind", uc_link_kind_names[link->kind]);
  uc_put_ints(out, "keys", link->keys.items, link->keys.count);
  if (link->back_keys.count) {
    uc_put_ints(out, "backKeys", link->back_keys.items, link->back_keys.count);
  }
  if (link->when.count) {
    uc_put_switch_settings(out, "when", link->when);
  }
  uc_put_open(out, "doors", '[');
  for (int end = 0; end < 2 && link->doors[0].width; end++) {
    uc_put_open(out, NULL, '{');
    put_door_fields(out, &link->doors[end]);
    uc_put_close(out, '}');
  }
  uc_put_close(out, ']');
  uc_put_boxes(out, "corridor", link->corridor.items, link->corridor.count);
  if (link->has_doorway) {
    uc_put_open(out, "doorway", '{');
    uc_put_cell(out, "at", link->doorway);
    uc_put_string(out, "side", uc_side_names[link->doorway_side]);
    uc_put_close(out, '}');
  }
  uc_put_optional(out, "lock", link->lock);
  uc_put_optional(out, "gate", link->gate);
  uc_put_raw(out, "data", link->data);
  uc_put_close(out, '}');
}

static void put_key(UcText *out, const UcKey *key) {
  uc_put_open(out, NULL, '{');
  uc_put_string(out, "name", key->name);
  uc_put_optional(out, "kind", key->kind);
  if (key->room < 0) {
    uc_put_raw(out, "room", "null");
    uc_put_raw(out, "at", "null");
  } else {
    uc_put_int(out, "room", key->room);
    uc_put_cell(out, "at", key->at);
  }
  uc_put_raw(out, "spent", key->spent ? "true" : NULL);
  uc_put_raw(out, "held", key->held ? "true" : NULL);
  uc_put_close(out, '}');
}

static void put_layout(UcText *out, const UcDungeon *dungeon, bool outline) {
  uc_put_int(out, "start", dungeon->start);
  uc_put_int(out, "goal", dungeon->goal);
  uc_put_open(out, "rooms", '[');
  for (int i = 0; i < dungeon->rooms.count; i++) {
    if (outline && uc_room_is_usual(&dungeon->rooms.items[i])) {
      uc_put_int(out, NULL, 0);
    } else {
      put_room(out, &dungeon->rooms.items[i]);
    }
  }
  uc_put_close(out, ']');
  uc_put_open(out, "links", '[');
  for (int i = 0; i < dungeon->links.count; i++) {
    if (outline && uc_link_is_usual(&dungeon->links.items[i])) {
      uc_put_int(out, NULL, 0);
    } else {
      put_link(out, &dungeon->links.items[i]);
    }
  }
  uc_put_close(out, ']');
  uc_put_open(out, "keys", '[');
  for (int i = 0; i < dungeon->keys.count; i++) {
    put_key(out, &dungeon->keys.items[i]);
  }
  uc_put_close(out, ']');
}

static void put_sealed(UcText *out, const char *key, const UcSealedDoors *list, bool outline) {
  uc_put_open(out, key, '[');
  for (int i = 0; i < list->count; i++) {
    const UcSealed *sealed = &list->items[i];
    if (outline && uc_sealed_is_usual(sealed)) {
      uc_put_int(out, NULL, 0);
      continue;
    }
    uc_put_open(out, NULL, '{');
    uc_put_int(out, "room", sealed->room);
    uc_put_string(out, "closedBy", uc_closure_names[sealed->closed_by]);
    uc_put_string(out, "gate", sealed->gate);
    put_door_fields(out, &sealed->door);
    uc_put_close(out, '}');
  }
  uc_put_close(out, ']');
}

static void put_walk(UcText *out, const UcDungeon *dungeon) {
  uc_put_ints(out, "mainPath", dungeon->main_path.items, dungeon->main_path.count);
  uc_put_open(out, "walkthrough", '[');
  for (int i = 0; i < dungeon->walkthrough.count; i++) {
    UcWalkEvent event = dungeon->walkthrough.items[i];
    uc_put_open(out, NULL, '{');
    uc_put_int(out, "step", event.step);
    uc_put_int(out, "room", dungeon->main_path.items[event.step]);
    if (event.flipped) {
      uc_put_string(out, "flipped", event.flipped);
    } else {
      uc_put_int(out, event.found >= 0 ? "found" : "opened", event.found >= 0 ? event.found : event.opened);
    }
    uc_put_close(out, '}');
  }
  uc_put_close(out, ']');
}

/** The rooms at each depth. */
static void put_floors(UcText *out, const UcDungeon *dungeon) {
  int count = dungeon->rooms.count;
  int *first = uc_new_ints(out->arena, count + 1, -1), *next = UC_NEW_RAW(out->arena, int, count);
  for (int room = count - 1; room >= 0; room--) {
    int depth = uc_clamp(dungeon->rooms.items[room].depth, 0, count - 1);
    next[room] = first[depth];
    first[depth] = room;
  }
  uc_put_open(out, "floors", '[');
  for (int depth = 0; first[depth] >= 0; depth++) {
    uc_put_open(out, NULL, '[');
    for (int room = first[depth]; room >= 0; room = next[room]) {
      uc_put_int(out, NULL, room);
    }
    uc_put_close(out, ']');
  }
  uc_put_close(out, ']');
}

static void put_markers(UcText *out, const UcMarkers *markers, bool outline) {
  uc_put_open(out, "markers", '[');
  for (int i = 0; i < markers->count; i++) {
    if (outline && !markers->items[i].data) {
      uc_put_int(out, NULL, 0);
      continue;
    }
    uc_put_open(out, NULL, '{');
    uc_put_string(out, "name", markers->items[i].name);
    uc_put_int(out, "room", markers->items[i].room);
    uc_put_cell(out, "at", markers->items[i].at);
    uc_put_raw(out, "data", markers->items[i].data);
    uc_put_close(out, '}');
  }
  uc_put_close(out, ']');
}

static void put_remnant(UcText *out, const UcPortal *remnant) {
  if (remnant->outcome == UC_PORTAL_NONE) {
    return;
  }
  uc_put_open(out, "remnant", '{');
  if (remnant->outcome == UC_PORTAL_PLACED) {
    uc_put_int(out, "room", remnant->room);
    uc_put_int(out, "host", remnant->host);
    uc_put_cell(out, "offset", remnant->offset);
  } else {
    uc_put_string(out, "skipped", remnant->outcome == UC_PORTAL_NO_POOL ? "noPool" : "noHost");
  }
  uc_put_close(out, '}');
}

void uc_put_area_options(UcText *out, UcAreaOptions area) {
  if (!area.encounter && !area.modifiers) {
    return;
  }
  uc_put_open(out, "area", '{');
  uc_put_optional(out, "encounter", area.encounter);
  uc_put_raw(out, "modifiers", area.modifiers);
  uc_put_close(out, '}');
}

static void put_pin(UcText *out, const UcPin *pin) {
  uc_put_open(out, NULL, '{');
  uc_put_string(out, pin->node ? "node" : "role", pin->node ? pin->node : uc_role_names[pin->role]);
  uc_put_optional(out, "template", pin->template_name);
  if (!(pin->any & UC_PIN_ANY_ROTATION)) uc_put_int(out, "rotation", pin->rotation);
  if (!(pin->any & UC_PIN_ANY_MIRRORING)) uc_put_bool(out, "mirrored", pin->mirrored);
  if (!(pin->any & UC_PIN_ANY_ORIGIN)) uc_put_ints(out, "origin", pin->origin, 3);
  if (pin->has_covers) uc_put_ints(out, "covers", pin->covers, 3);
  if (pin->box_count) uc_put_boxes(out, "boxes", pin->boxes, pin->box_count);
  uc_put_close(out, '}');
}

void uc_put_given_options(UcText *out, const UcOptions *options) {
  uc_put_area_options(out, options->area);
  if (options->remnant_chance >= 0) {
    uc_put_number(out, "remnantChance", options->remnant_chance);
  }
  if (options->holding) {
    uc_put_open(out, "holding", '[');
    for (int i = 0; i < options->holding_count; i++) {
      uc_put_string(out, NULL, options->holding[i]);
    }
    uc_put_close(out, ']');
  }
  if (options->reroll >= 0) {
    uc_put_int(out, "reroll", options->reroll);
  }
  if (options->budget) {
    uc_put_int(out, "budget", options->budget);
  }
  if (!options->pin_count) {
    return;
  }
  uc_put_open(out, "pins", '[');
  for (int i = 0; i < options->pin_count; i++) {
    put_pin(out, &options->pins[i]);
  }
  uc_put_close(out, ']');
}

void uc_put_sketch(UcText *out, const char *key, const UcDungeon *sketch) {
  uc_put_open(out, key, '{');
  uc_put_string(out, "label", sketch->label);
  if (sketch->grid[0]) uc_put_ints(out, "grid", sketch->grid, 2);
  put_layout(out, sketch, false);
  uc_put_close(out, '}');
}

static void put_dungeon(UcText *out, const char *key, const UcDungeon *dungeon, bool outline) {
  uc_put_open(out, key, '{');
  uc_put_int(out, "format", uc_dungeon_format(&out->arena->context->scratch, dungeon));
  uc_put_raw(out, "player", dungeon->for_players ? "true" : NULL);
  uc_put_string(out, "generator", dungeon->generator);
  uc_put_string(out, "name", dungeon->name);
  uc_put_optional(out, "title", dungeon->title);
  uc_put_optional(out, "story", dungeon->story);
  uc_put_optional(out, "language", dungeon->language);
  uc_put_string(out, "seed", dungeon->for_players ? "" : dungeon->options.seed);
  uc_put_bool(out, "hq", dungeon->options.hq);
  uc_put_string(out, "topology", dungeon->topology);
  uc_put_given_options(out, &dungeon->options);
  uc_put_string(out, "hash", dungeon->hash);
  uc_put_raw(out, "edited", dungeon->edited ? "true" : NULL);
  uc_put_optional(out, "cycle", dungeon->cycle);
  if (dungeon->attempts) {
    uc_put_int(out, "attempts", dungeon->attempts);
  }
  put_layout(out, dungeon, outline);
  put_walk(out, dungeon);
  put_floors(out, dungeon);
  if (dungeon->entrance.width) {
    uc_put_open(out, "entrance", '{');
    put_door_fields(out, &dungeon->entrance);
    uc_put_close(out, '}');
  }
  put_sealed(out, "sealed", &dungeon->sealed, outline);
  put_sealed(out, "closedExits", &dungeon->closed_exits, outline);
  put_markers(out, &dungeon->markers, outline);
  put_remnant(out, &dungeon->portal);
  (outline ? uc_put_domain_outline : uc_put_domain)(out, dungeon);
  uc_put_raw(out, "style", dungeon->style ? dungeon->style->json : NULL);
  uc_put_raw(out, "art", dungeon->art);
  uc_put_raw(out, "data", dungeon->data);
  if (dungeon->steps.count) {
    uc_put_open(out, "steps", '[');
    for (int i = 0; i < dungeon->steps.count; i++) {
      uc_put_sketch(out, NULL, &dungeon->steps.items[i]);
    }
    uc_put_close(out, ']');
  }
  uc_put_close(out, '}');
}

void uc_put_dungeon(UcText *out, const char *key, const UcDungeon *dungeon) {
  put_dungeon(out, key, dungeon, false);
}

void uc_put_dungeon_outline(UcText *out, const UcDungeon *dungeon) {
  put_dungeon(out, NULL, dungeon, true);
}

static void *write_dungeon(UcContext *context, void *dungeon) {
  UcText out = {.arena = &context->keep};
  uc_put_dungeon(&out, NULL, dungeon);
  return uc_text_to_buffer(&out);
}

UcBuffer *uc_dungeon_to_json(const UcDungeon *dungeon, UcError **error) {
  return uc_call(&dungeon->memory.allocator, error, write_dungeon, (void *)dungeon);
}
