#include "base/allowance.h"
#include "base/limits.h"
#include "base/text.h"
#include "config/made.h"
#include "config/painted.h"

typedef struct TemplateReader {
  UcContext *context;
  UcNames door_kinds, *door_types;
  UcTemplateAllowance *left;
  bool directed_doors;
} TemplateReader;

static UcDoor read_door_style(UcContext *context, const UcJson *source) {
  UcDoor door = {.socket = -1};
  door.type = uc_read_string(context, uc_unless_null(uc_field(source, "type")), "");
  door.type = *door.type ? uc_read_name(context, uc_field(source, "type"), NULL) : NULL;
  door.data = uc_read_data(context, uc_field(source, "data"));
  return door;
}

/** The ends of a link that the door may not be. */
static uint8_t read_door_use(UcContext *context, const UcJson *source) {
  static const char *const uses[] = {"both", "in", "out", NULL};
  return (uint8_t)uc_read_choice(context, uc_field(source, "use"), uses, 0);
}

static UcDoorRun run_of_door(TemplateReader *reader, const UcDoor *door, uint8_t barred) {
  UcDoorRun run = {door->at, door->side, .count = 1, .width = door->width, .socket = door->socket, .barred = barred};
  reader->directed_doors |= barred;
  run.type = door->type ? 1 + uc_names_add(reader->door_types, door->type) : 0;
  run.kind = uc_names_add(&reader->door_kinds, uc_format(&reader->context->scratch, "%d %d", run.width, run.type));
  return run;
}

/** Bit w - 1 is set for each width w. There is at least one. */
static uint64_t read_door_widths(UcContext *context, const UcJson *source) {
  bool several = uc_is(source, UC_JSON_ARRAY);
  if (several && !source->count) uc_fault(context, source, "List at least one width.");
  uint64_t widths = 0;
  for (int i = 0; i < (several ? source->count : 1); i++) {
    widths |= UINT64_C(1) << (uc_read_size(context, several ? &source->items[i] : source, 1, UC_MAX_DOOR_WIDTH, 1) - 1);
  }
  return widths ? widths : 1;
}

/** Each wall has a run for each width that it has space for. */
static UcDoorRuns read_free_doors(TemplateReader *reader, const UcJson *source, UcTemplate *room,
                                  const UcShape *shape) {
  UcContext *context = reader->context;
  uc_read_object(context, source, "width margin type use data");
  uint64_t widths = read_door_widths(context, uc_field(source, "width"));
  UcDoor door = read_door_style(context, source);
  uint8_t barred = read_door_use(context, source), narrower = 0;
  room->margin = uc_read_int(context, uc_field(source, "margin"), 0, UC_MAX_TEMPLATE_SIDE, 0);
  UcDoorRuns runs = {0};
  for (door.width = 1; widths && runs.count <= UC_MAX_TEMPLATE_PARTS; door.width++, widths >>= 1) {
    if (!(widths & 1)) continue;
    if (!narrower) UC_PUSH(&context->keep, room->doors, door);
    UcDoorRun run = run_of_door(reader, &door, barred);
    run.repeats = narrower++;
    for (int i = 0; i < shape->walls.count; i++) {
      UcDoorRun wall = shape->walls.items[i];
      run.first = uc_cell_along(wall.first, wall.side, room->margin);
      run.side = wall.side;
      run.count = wall.count - 2 * room->margin - door.width + 1;
      if (run.count > 0) UC_PUSH(&context->scratch, runs, run);
    }
  }
  return runs;
}

static void check_door_place(UcContext *context, const UcJson *source, const UcTemplate *room, const UcDoor *door,
                             UcCell corner) {
  if (door->side >= UC_UP && door->width > 1) {
    uc_fault(context, uc_field(source, "width"), "A door that leads up or down must be 1 wide.");
    return;
  }
  uc_charge(context, 8 * (int64_t)door->width * room->boxes.count + 8 * (int64_t)room->doors.count);
  for (int i = 0; i < door->width; i++) {
    UcCell cell = uc_cell_along(door->at, door->side, i);
    bool inside = uc_boxes_contain(room->boxes.items, room->boxes.count, cell);
    if (!inside || uc_boxes_contain(room->boxes.items, room->boxes.count, uc_cell_step(cell, door->side, 1))) {
      cell = uc_cell_add(cell, corner);
      uc_fault(context, source, "This %s door is not on an outer wall: the cell [%d, %d, %d] %s.",
               uc_side_names[door->side], cell.x, cell.y, cell.z,
               inside ? "has more of the room on that side" : "is not in the room");
      return;
    }
  }
  UcBox cells = uc_door_strip(door->at, door->side, door->width, 0, 0);
  for (int i = 0; i < room->doors.count; i++) {
    const UcDoor *other = &room->doors.items[i];
    if (other->side == door->side &&
        uc_boxes_overlap(cells, uc_door_strip(other->at, other->side, other->width, 0, 0))) {
      uc_fault(context, source, "This door overlaps door %d of the same template.", other->socket);
      return;
    }
  }
}

static UcDoorRuns read_fixed_doors(TemplateReader *reader, const UcJson *list, UcTemplate *room, const UcShape *shape) {
  UcContext *context = reader->context;
  if (list->count > UC_MAX_TEMPLATE_PARTS) {
    uc_fail(context, UC_LIMIT, list, "This template is past the limit of %d doors.", UC_MAX_TEMPLATE_PARTS);
  }
  room->fixed_doors = true;
  UcDoorRuns runs = {0};
  for (int i = 0; i < list->count; i++) {
    const UcJson *source = &list->items[i];
    if (!uc_read_object(context, source, "at side width type use data art")) {
      continue;
    }
    int faults = uc_fault_count(context);
    UcDoor door = read_door_style(context, source);
    door.width = uc_read_size(context, uc_field(source, "width"), 1, UC_MAX_DOOR_WIDTH, 1);
    door.socket = i;
    door.at =
        uc_cell_sub(uc_read_cell(context, uc_required(context, source, "at"), 0, UC_MAX_TEMPLATE_SIDE), shape->corner);
    door.side = (UcSide)uc_read_choice(context, uc_required(context, source, "side"), uc_side_names, UC_NORTH);
    if (room->boxes.count && uc_fault_count(context) == faults) {
      check_door_place(context, source, room, &door, shape->corner);
    }
    UC_PUSH(&context->keep, room->doors, door);
    UC_PUSH(&context->scratch, runs, run_of_door(reader, &door, read_door_use(context, source)));
  }
  return runs;
}

static bool read_cells(TemplateReader *reader, const UcJson *source, UcTemplate *room, UcShape *shape) {
  UcContext *context = reader->context;
  const UcJson *size = uc_field(source, "size");
  if (!size == !uc_field(source, "shape")) {
    uc_fault(context, source, "A template needs either a \"size\" or a \"shape\"%s.", size ? ", not both" : "");
    return false;
  }
  if (size && uc_field(source, "legend")) {
    uc_fault(context, uc_field(source, "legend"),
             "A \"legend\" names characters of a \"shape\", and this has a \"size\".");
  }
  return size ? uc_read_size_shape(context, size, room, shape)
              : uc_read_drawn_shape(context, source, room, shape, &reader->left->cells);
}

static void read_listed_markers(UcContext *context, const UcJson *list, UcTemplate *room, UcCell corner) {
  int count = uc_read_array(context, list);
  if (count + room->markers.count > UC_MAX_TEMPLATE_PARTS) {
    uc_fail(context, UC_LIMIT, list, "This template is past the limit of %d markers.", UC_MAX_TEMPLATE_PARTS);
  }
  uc_charge(context, 8 * (int64_t)count * room->boxes.count);
  for (int i = 0; i < count; i++) {
    const UcJson *source = &list->items[i];
    if (!uc_read_object(context, source, "name at data")) continue;
    const UcJson *at = uc_required(context, source, "at");
    UcMarker marker = {uc_read_name(context, uc_required(context, source, "name"), ""),
                       uc_cell_sub(uc_read_cell(context, at, 0, UC_MAX_TEMPLATE_SIDE), corner),
                       .data = uc_read_data(context, uc_field(source, "data"))};
    if (at && room->boxes.count && !uc_boxes_contain(room->boxes.items, room->boxes.count, marker.at)) {
      uc_fault(context, at, "This marker is not on a cell of the room.");
    }
    UC_PUSH(&context->keep, room->markers, marker);
  }
}

/** A wall with space for any door gives one run for each width, which is all that is kept of it. */
static void read_made_template(TemplateReader *reader, const UcJson *source, UcTemplate *room, UcMaking *making) {
  UcContext *context = reader->context;
  UcShape any_wall = {.walls = {&(UcDoorRun){.count = UC_NO_MAX}, 1, 1}};
  UcDoorRuns runs = read_free_doors(reader, uc_field(source, "doors"), room, &any_wall);
  making->door_kinds = (UcDoorRuns){UC_COPY(&context->keep, runs.items, runs.count), runs.count, runs.count};
  room->boxes = uc_form_cells(&context->keep, UC_FORM_BOX, making->most);
  read_listed_markers(context, uc_field(source, "markers"), room, (UcCell){0});
  making->markers = room->markers;
  room->markers = (UcMarkers){0};
  room->making = making;
}

static void read_template(TemplateReader *reader, const UcJson *source, UcTemplate *room) {
  UcContext *context = reader->context;
  room->name = source->key;
  room->source = source;
  room->max = UC_NO_MAX;
  if (!uc_read_object(
          context, source,
          "size form shape legend doors rotate mirror open difficulty max tags landmark gated data markers art")) {
    return;
  }
  room->rotate = uc_read_bool(context, uc_field(source, "rotate"), true);
  room->mirror = uc_read_bool(context, uc_field(source, "mirror"), false);
  room->open = uc_read_bool(context, uc_field(source, "open"), false);
  room->difficulty = uc_read_int(context, uc_field(source, "difficulty"), 0, UC_CERTAIN, 0);
  room->max = uc_read_int(context, uc_field(source, "max"), 0, UC_NO_MAX, UC_NO_MAX);
  room->data = uc_read_data(context, uc_field(source, "data"));
  const UcJson *tags = uc_field(source, "tags");
  for (int i = 0, count = uc_read_array(context, tags); i < count; i++) {
    UC_PUSH(&context->keep, room->tags, uc_read_name(context, &tags->items[i], ""));
  }

  bool faulty = false;
  UcMaking *making = uc_read_making(context, source, &faulty);
  if (making) read_made_template(reader, source, room, making);
  if (making || faulty) return;

  UcShape shape = {0};
  bool valid = read_cells(reader, source, room, &shape);
  const UcJson *doors = uc_field(source, "doors");
  UcDoorRuns runs = uc_is(doors, UC_JSON_ARRAY) ? read_fixed_doors(reader, doors, room, &shape)
                                                : read_free_doors(reader, doors, room, &shape);
  read_listed_markers(context, uc_field(source, "markers"), room, shape.corner);
  if (valid) uc_read_painted_room(context, room, &shape, &runs);
  reader->left->parts -= runs.count + room->boxes.count;
  if (reader->left->parts < 0 || runs.count > UC_MAX_TEMPLATE_PARTS) {
    uc_fail(context, UC_LIMIT, source,
            "Past the limit of %d walls with doors in a template, or %d walls and boxes in all.", UC_MAX_TEMPLATE_PARTS,
            UC_MAX_ALL_TEMPLATE_PARTS);
  }
  if (valid) {
    uc_template_make_variants(&context->keep, room, &runs);
  }
}

void uc_read_templates(UcContext *context, UcRecipe *recipe, const UcJson *templates, UcTemplateAllowance *allowance) {
  int count = uc_read_named(context, templates, &recipe->template_names, UC_MAX_TEMPLATES, "templates");
  recipe->templates = UC_NEW(&context->keep, UcTemplate, count);
  recipe->door_types = (UcNames){.arena = &context->keep};
  TemplateReader reader = {context, {.arena = &context->scratch}, &recipe->door_types, allowance};
  for (int i = 0; i < count; i++) {
    read_template(&reader, uc_field(templates, recipe->template_names.list.items[i]), &recipe->templates[i]);
  }
  recipe->directed_doors = reader.directed_doors;
}
