// The config's templates, and those that are traced from rooms: blocks, and any room if there is no config.
#include "generate/design/design.h"

#include "base/limits.h"
#include <string.h>

/** What a room shows of its template, turned back to how that was drawn. */
typedef struct Tracing {
  const UcRoom *room;
  UcCell size;
  UcBoxes boxes;
  UC_LIST(UcDoor) doors;
  UcMarkers markers;
  int next; // the next room with its template's name, or -1
} Tracing;

static int turn_back(const UcRoom *room) {
  int quarters = room->rotation / 90;
  // A mirrored turn is a reflection, which undoes itself.
  return room->mirrored ? UC_MIRRORED + quarters : (UC_MIRRORED - quarters) % UC_MIRRORED;
}

static UcBox traced_box(const Tracing *tracing, UcBox bounds, UcBox box) {
  box = uc_box_moved(box, uc_cell_sub((UcCell){0}, uc_box_origin(bounds)));
  return uc_turn_box(uc_box_size(bounds), turn_back(tracing->room), box);
}

static UcBox bounds_of_room(const UcRoom *room) {
  return uc_boxes_bounds(room->boxes.items, room->boxes.count);
}

static void trace_door(UcArena *arena, Tracing *tracing, UcDoor door) {
  UcBox cells = uc_door_strip(door.at, door.side, door.width, 0, 0);
  door.at = uc_box_origin(traced_box(tracing, bounds_of_room(tracing->room), cells));
  door.side = uc_turn_side(turn_back(tracing->room), door.side);
  UC_PUSH(arena, tracing->doors, door);
}

static Tracing *trace_rooms(UcArena *arena, const UcDungeon *dungeon) {
  Tracing *tracings = UC_NEW(arena, Tracing, dungeon->rooms.count);
  for (int i = 0; i < dungeon->rooms.count; i++) {
    Tracing *tracing = &tracings[i];
    const UcRoom *room = tracing->room = &dungeon->rooms.items[i];
    UcBox bounds = bounds_of_room(room);
    tracing->size = uc_box_size(traced_box(tracing, bounds, bounds));
    tracing->next = -1;
    for (int k = 0; k < room->boxes.count; k++)
      UC_PUSH(arena, tracing->boxes, traced_box(tracing, bounds, room->boxes.items[k]));
  }
  for (int i = 0; i < 2 * dungeon->links.count; i++) {
    const UcLink *link = &dungeon->links.items[i / 2];
    trace_door(arena, &tracings[i % 2 ? link->b : link->a], link->doors[i % 2]);
  }
  if (dungeon->entrance.width) trace_door(arena, &tracings[dungeon->start], dungeon->entrance);
  for (int i = 0; i < dungeon->sealed.count; i++) {
    trace_door(arena, &tracings[dungeon->sealed.items[i].room], dungeon->sealed.items[i].door);
  }
  for (int i = 0; i < dungeon->markers.count; i++) {
    UcMarker marker = dungeon->markers.items[i];
    Tracing *tracing = &tracings[marker.room];
    marker.at =
        uc_box_origin(traced_box(tracing, bounds_of_room(tracing->room), uc_box_at(marker.at, (UcCell){1, 1, 1})));
    UC_PUSH(arena, tracing->markers, marker);
  }
  return tracings;
}

// ---- One template

static void put_drawn_shape(UcText *out, const Tracing *tracing) {
  UcContext *context = out->arena->context;
  UcBox bounds = uc_box_at((UcCell){0}, tracing->size);
  if (uc_max(bounds.w, bounds.h) > UC_MAX_TEMPLATE_SIDE || bounds.levels > UC_MAX_TEMPLATE_LEVELS) {
    uc_fail(context, UC_LIMIT, NULL, "A room is past a template's limit of %d by %d cells and %d levels.",
            UC_MAX_TEMPLATE_SIDE, UC_MAX_TEMPLATE_SIDE, UC_MAX_TEMPLATE_LEVELS);
  }
  char row[UC_MAX_TEMPLATE_SIDE + 1] = {0};
  uc_put_open(out, "shape", '[');
  for (int z = 0; z < bounds.levels; z++) {
    if (bounds.levels > 1) uc_put_open(out, NULL, '[');
    for (int y = 0; y < bounds.h; y++) {
      memset(row, '.', (size_t)bounds.w);
      for (const UcBox *box = tracing->boxes.items; box < tracing->boxes.items + tracing->boxes.count; box++) {
        if (uc_box_contains(*box, (UcCell){box->x, y, z})) memset(row + box->x, '#', (size_t)box->w);
      }
      uc_put_string(out, NULL, row);
    }
    if (bounds.levels > 1) uc_put_close(out, ']');
  }
  uc_put_close(out, ']');
  if (out->size > UC_MAX_CONFIG_BYTES) {
    uc_fail(context, UC_LIMIT, NULL, "The rooms' shapes are past a config's limit of %d bytes.", UC_MAX_CONFIG_BYTES);
  }
}

static void put_side_range(UcText *out, int least, int most) {
  if (least == most) {
    uc_put_int(out, NULL, least);
  } else {
    uc_put_ints(out, NULL, (int[]){least, most}, 2);
  }
}

static void put_door_style(UcText *out, const UcDoor *door) {
  uc_put_optional(out, "type", door->type);
  uc_put_raw(out, "data", door->data);
}

static void put_fixed_doors(UcText *out, const Tracing *tracing) {
  int count = tracing->doors.count, *order = uc_new_ints(&out->arena->context->scratch, count, -1);
  bool by_socket = true;
  for (int i = 0; i < count; i++) {
    int socket = tracing->doors.items[i].socket;
    by_socket = by_socket && socket >= 0 && socket < count && order[socket] < 0;
    if (by_socket) order[socket] = i;
  }
  uc_put_open(out, "doors", '[');
  for (int i = 0; i < count; i++) {
    const UcDoor *door = &tracing->doors.items[by_socket ? order[i] : i];
    uc_put_open(out, NULL, '{');
    uc_put_cell(out, "at", door->at);
    uc_put_string(out, "side", uc_side_names[door->side]);
    if (door->width > 1) uc_put_int(out, "width", door->width);
    put_door_style(out, door);
    uc_put_close(out, '}');
  }
  uc_put_close(out, ']');
}

/** Bit w - 1 is set for each width w. */
static uint64_t widths_of_doors(const Tracing *tracing) {
  uint64_t widths = 0;
  for (int i = 0; i < tracing->doors.count; i++) widths |= UINT64_C(1) << (tracing->doors.items[i].width - 1);
  return widths;
}

/** Free doors lead neither up nor down. */
static void put_traced_doors(UcText *out, const Tracing *tracing, uint64_t widths) {
  bool fixed = false;
  for (int i = 0; i < tracing->doors.count; i++)
    fixed |= tracing->doors.items[i].socket >= 0 || tracing->doors.items[i].side >= UC_UP;
  if (fixed || !tracing->doors.count) {
    put_fixed_doors(out, tracing);
    return;
  }
  uc_put_open(out, "doors", '{');
  bool several = widths & (widths - 1);
  if (several) uc_put_open(out, "width", '[');
  for (int width = 1; widths; width++, widths >>= 1) {
    if (widths & 1) uc_put_int(out, several ? NULL : "width", width);
  }
  if (several) uc_put_close(out, ']');
  put_door_style(out, tracing->doors.items);
  uc_put_close(out, '}');
}

static void put_traced_markers(UcText *out, const UcMarkers *markers) {
  if (!markers->count) return;
  uc_put_open(out, "markers", '[');
  for (int i = 0; i < markers->count; i++) {
    uc_put_open(out, NULL, '{');
    uc_put_string(out, "name", markers->items[i].name);
    uc_put_cell(out, "at", markers->items[i].at);
    uc_put_raw(out, "data", markers->items[i].data);
    uc_put_close(out, '}');
  }
  uc_put_close(out, ']');
}

static void put_traced_landmark(UcText *out, const UcLandmark *landmark) {
  if (!landmark) return;
  uc_put_open(out, "landmark", '{');
  uc_put_string(out, "config", landmark->config);
  if (landmark->hq) uc_put_bool(out, "hq", true);
  uc_put_optional(out, "keyItem", landmark->key_item);
  uc_put_close(out, '}');
}

/** The template of a room and of those that follow it by `next`. Where they differ in size, it is made for each seed.
 */
static const char *traced_template(UcArena *arena, const Tracing *tracings, int first, uint64_t widths) {
  const Tracing *largest = &tracings[first];
  UcCell least = largest->size, most = least;
  bool mirrored = false, is_box = true;
  for (int i = first; i >= 0; i = tracings[i].next) {
    UcCell size = tracings[i].size;
    least = (UcCell){uc_min(least.x, size.x), uc_min(least.y, size.y), least.z};
    most = (UcCell){uc_max(most.x, size.x), uc_max(most.y, size.y), most.z};
    if (size.x * size.y > largest->size.x * largest->size.y) largest = &tracings[i];
    mirrored |= tracings[i].room->mirrored;
    is_box &= tracings[i].boxes.count == 1;
    widths |= widths_of_doors(&tracings[i]);
  }
  const UcRoom *room = largest->room;
  UcText out = {.arena = arena};
  uc_put_open(&out, NULL, '{');
  if (is_box || room->cave || !uc_cell_equal(least, most)) {
    uc_put_open(&out, "size", '[');
    put_side_range(&out, least.x, most.x);
    put_side_range(&out, least.y, most.y);
    if (most.z > 1) uc_put_int(&out, NULL, most.z);
    uc_put_close(&out, ']');
    uc_put_optional(&out, "form", room->cave ? "cave" : is_box ? NULL : "round");
  } else {
    put_drawn_shape(&out, largest);
  }
  put_traced_doors(&out, largest, widths);
  put_traced_markers(&out, &largest->markers);
  if (mirrored) uc_put_bool(&out, "mirror", true);
  if (room->open) uc_put_bool(&out, "open", true);
  // A block is gated by its slot.
  if (room->gated && room->template_name) uc_put_bool(&out, "gated", true);
  put_traced_landmark(&out, room->landmark);
  uc_put_raw(&out, "data", room->template_data);
  uc_put_close(&out, '}');
  return uc_text_string(&out);
}

// ---- All of them

/** An edit may have used one more often than its `max`. */
static void put_given_templates(const UcDesign *design, UcNames *names) {
  const UcRecipe *recipe = design->recipe;
  int *uses = UC_NEW(design->scratch, int, recipe->template_names.list.count + 1);
  for (int i = 0; i < design->skeleton->rooms.count; i++) uses[design->skeleton->rooms.items[i].template_index + 1]++;
  for (int i = 0; i < recipe->template_names.list.count; i++) {
    const UcTemplate *given = &recipe->templates[i];
    uc_names_add(names, given->name);
    uc_put_name(design->out, given->name);
    uc_put_open(design->out, NULL, '{');
    uc_put_other_fields(design->out, given->source, " max ");
    if (given->max < UC_NO_MAX) uc_put_int(design->out, "max", uc_max(given->max, uses[i + 1]));
    uc_put_close(design->out, '}');
  }
}

static void put_named_templates(const UcDesign *design, Tracing *tracings, UcNames *names) {
  UcInts firsts = {0}, lasts = {0};
  for (int i = 0; i < design->dungeon->rooms.count; i++) {
    if (!design->templates[i]) continue;
    int number = uc_names_add(names, design->templates[i]);
    if (number < firsts.count) {
      lasts.items[number] = tracings[lasts.items[number]].next = i;
    } else {
      UC_PUSH(design->scratch, firsts, i);
      UC_PUSH(design->scratch, lasts, i);
    }
  }
  for (int i = 0; i < firsts.count; i++) {
    uc_put_name(design->out, names->list.items[i]);
    uc_put_raw(design->out, NULL, traced_template(design->scratch, tracings, firsts.items[i], 0));
  }
}

/** Blocks that look alike share one. Each takes doors as wide as any block's, so that they can stand in for each other.
 */
static void put_block_templates(const UcDesign *design, const Tracing *tracings, UcNames *names) {
  int count = design->dungeon->rooms.count;
  uint64_t widths = 0;
  for (int i = 0; i < count; i++) widths |= design->templates[i] ? 0 : widths_of_doors(&tracings[i]);
  UcNames texts = {.arena = design->scratch};
  UcStrings given_names = {0};
  for (int i = 0; i < count; i++) {
    if (design->templates[i]) continue;
    const char *text = traced_template(design->scratch, tracings, i, widths);
    int number = uc_names_add(&texts, text);
    if (number == given_names.count) {
      const char *name = uc_format(design->scratch, "block %dx%d", tracings[i].size.x, tracings[i].size.y);
      UC_PUSH(design->scratch, given_names, uc_add_fresh_name(names, name));
      uc_put_name(design->out, given_names.items[number]);
      uc_put_raw(design->out, NULL, text);
    }
    design->templates[i] = given_names.items[number];
  }
}

void uc_put_design_templates(UcDesign *design) {
  const UcDungeon *dungeon = design->dungeon;
  Tracing *tracings = trace_rooms(design->scratch, dungeon);
  UcNames names = {.arena = design->scratch};
  design->templates = UC_NEW(design->scratch, const char *, dungeon->rooms.count);
  for (int i = 0; i < dungeon->rooms.count; i++) design->templates[i] = dungeon->rooms.items[i].template_name;
  uc_put_open(design->out, "templates", '{');
  if (design->recipe) {
    put_given_templates(design, &names);
  } else {
    put_named_templates(design, tracings, &names);
  }
  put_block_templates(design, tracings, &names);
  uc_put_close(design->out, '}');
}
