#include "config/layout.h"

#include "base/allowance.h"
#include "base/limits.h"
#include "base/text.h"
#include "config/levels.h"

static uint8_t read_entrance_sides(UcContext *context, const UcJson *source) {
  static const char *const walls[] = {"north", "east", "south", "west", NULL};
  if (!source || uc_is(source, UC_JSON_BOOL)) return uc_read_bool(context, source, false) ? UC_ALL_WALLS : 0;
  return (uint8_t)(1 << uc_read_choice(context, source, walls, UC_NORTH));
}

static void read_layout_frame(UcContext *context, const UcJson *source, UcLayoutRules *layout) {
  int box[6];
  if (!source || !uc_read_ints(context, source, 6, 6, -UC_MAX_PIN_COORDINATE, UC_MAX_PIN_COORDINATE, box)) return;
  UcBox frame = {box[0], box[1], box[2], box[3], box[4], box[5]};
  if (uc_min(frame.w, uc_min(frame.h, frame.levels)) < 1) {
    uc_fault(context, source, "A frame is [x, y, z, w, h, levels], and its last three numbers must be 1 or more.");
    return;
  }
  if (frame.z < -UC_MAX_LEVEL || frame.z + frame.levels - 1 > UC_MAX_LEVEL) {
    uc_fail(context, UC_LIMIT, source, "The frame is past the limit of %d levels from 0.", UC_MAX_LEVEL);
  }
  UcCell bounds = layout->bounds;
  layout->frame = frame;
  layout->bounds = (UcCell){uc_min(bounds.x, frame.w), uc_min(bounds.y, frame.h), uc_min(bounds.z, frame.levels)};
  layout->open_cells = uc_box_volume(frame);
}

typedef struct MaskReader {
  UcContext *context;
  UcLayoutRules *layout;
  int *box_above; // by column of the frame: the last box that starts there, or -1
} MaskReader;

/** `box` is counted from the frame's corner. It lengthens the one above it, if that is as wide. */
static void mask_off(MaskReader *reader, UcBox box) {
  UcLayoutRules *layout = reader->layout;
  if (box.w <= 0 || box.h <= 0 || box.levels <= 0) return;
  int *above = &reader->box_above[box.x];
  box = uc_box_moved(box, uc_box_origin(layout->frame));
  layout->open_cells -= uc_box_volume(box);
  UcBox *last = *above < 0 ? NULL : &layout->masked.items[*above];
  if (last && last->w == box.w && last->y + last->h == box.y && last->z == box.z) {
    last->h += box.h;
    return;
  }
  *above = layout->masked.count;
  UC_PUSH(&reader->context->keep, layout->masked, box);
}

/** `row` has the row's place and levels. What the text leaves out is empty too. */
static void read_mask_row(MaskReader *reader, const UcJson *source, UcBox row) {
  int width = reader->layout->frame.w, x = 0;
  for (const char *c = uc_read_string(reader->context, source, ""); *c; c += uc_utf8_size(c), x++) {
    if (*c == '.' || *c == ' ') continue;
    if (x >= width) {
      uc_fault(reader->context, source, "This row of the mask is wider than the frame, which has %d columns.", width);
      return;
    }
    row.w = x - row.x;
    mask_off(reader, row);
    row.x = x + 1;
  }
  row.w = width - row.x;
  mask_off(reader, row);
}

static void read_mask_rows(MaskReader *reader, const UcJson *rows, int z, int levels) {
  UcBox frame = reader->layout->frame;
  int count = rows ? uc_read_array(reader->context, rows) : 0;
  if (count > frame.h) {
    uc_fault(reader->context, rows, "The mask has %d rows, but the frame only %d.", count, frame.h);
    return;
  }
  for (int y = 0; y < count; y++) read_mask_row(reader, &rows->items[y], (UcBox){0, y, z, 0, 1, levels});
  mask_off(reader, (UcBox){0, count, z, frame.w, frame.h - count, levels});
}

static void read_layout_mask(UcContext *context, const UcJson *mask, UcLayoutRules *layout) {
  UcBox frame = layout->frame;
  if (mask && !uc_field(layout->source, "frame")) {
    uc_fault(context, mask, "A \"mask\" lies over a \"frame\". Add one, as [x, y, z, w, h, levels].");
  }
  if (!mask || !frame.w) return;
  if (uc_max(frame.w, frame.h) > UC_MAX_MASK_SIDE || uc_box_volume(frame) > UC_MAX_MASK_CELLS) {
    uc_fail(context, UC_LIMIT, mask, "A frame with a mask is past the limit of %d cells, or %d along a side.",
            UC_MAX_MASK_CELLS, UC_MAX_MASK_SIDE);
  }
  uc_charge(context, 10 * uc_box_volume(frame));
  MaskReader reader = {context, layout, uc_new_ints(&context->scratch, frame.w, -1)};
  int faults = uc_fault_count(context);
  if (!uc_is(mask, UC_JSON_ARRAY) || !mask->count || !uc_is(&mask->items[0], UC_JSON_ARRAY)) {
    read_mask_rows(&reader, mask, 0, frame.levels);
  } else if (mask->count > frame.levels) {
    uc_fault(context, mask, "The mask has %d levels, but the frame only %d.", mask->count, frame.levels);
  } else {
    for (int z = 0; z < frame.levels; z++) read_mask_rows(&reader, z < mask->count ? &mask->items[z] : NULL, z, 1);
  }
  if (!layout->open_cells && uc_fault_count(context) == faults) {
    uc_fault(context, mask, "The mask keeps every cell empty. Draw the cells that rooms may take with '#'.");
  }
}

static void read_layout_form(UcContext *context, const UcJson *source, UcLayoutRules *layout) {
  const UcJson *centred = uc_field(source, "centredDoors"), *widths = uc_field(source, "doorWidths");
  layout->symmetry = uc_read_chance(context, uc_field(source, "symmetry"), 0);
  layout->centred_doors = uc_read_bool(context, centred, layout->symmetry);
  if (layout->symmetry && !layout->centred_doors) {
    uc_fault(context, centred, "\"symmetry\" needs centred doors. Leave \"centredDoors\" out.");
  }
  if (!uc_read_object(context, widths, "main side")) return;
  layout->door_widths[UC_MAIN_WAY] = uc_read_size(context, uc_required(context, widths, "main"), 1, UC_MAX_CORRIDOR, 1);
  layout->door_widths[UC_SIDE_WAY] = uc_read_size(context, uc_field(widths, "side"), 1, UC_MAX_CORRIDOR, 1);
}

UcLayoutRules uc_read_layout(UcContext *context, const UcJson *source) {
  UcLayoutRules layout = {.source = source};
  uc_read_object(context, source,
                 "levels corridors bounds frame mask spacing clearance entrance distinctNeighbours budget "
                 "symmetry centredDoors doorWidths");
  const UcJson *corridors = uc_field(source, "corridors"), *max = uc_field(corridors, "max");
  uc_read_object(context, corridors, "min max bends doorway editsOnly");
  layout.corridor.min = uc_read_size(context, uc_field(corridors, "min"), 0, UC_MAX_CORRIDOR, 0);
  layout.corridor.max = uc_read_size(context, max, 0, UC_MAX_CORRIDOR, max ? layout.corridor.min : 0);
  layout.bends = uc_read_size(context, uc_field(corridors, "bends"), 0, UC_MAX_BENDS, 0);
  layout.doorways = uc_read_bool(context, uc_field(corridors, "doorway"), false);
  if (layout.corridor.min > layout.corridor.max) {
    uc_fault(context, corridors, "The corridors' \"min\" is %d, more than their \"max\", which is %d%s.",
             layout.corridor.min, layout.corridor.max, max ? "" : " by default");
  }
  layout.edits_corridor = layout.corridor.max;
  if (uc_read_bool(context, uc_field(corridors, "editsOnly"), false)) {
    if (layout.corridor.min || !layout.corridor.max)
      uc_fault(context, corridors, "With \"editsOnly\", the corridors' \"min\" must be 0 and their \"max\" more.");
    layout.corridor = (UcRange){0};
  }
  int bounds[3] = {UC_NO_MAX, UC_NO_MAX, UC_NO_MAX};
  uc_read_ints(context, uc_field(source, "bounds"), 2, 3, 1, UC_NO_MAX, bounds);
  layout.bounds = (UcCell){bounds[0], bounds[1], bounds[2]};
  layout.spacing = uc_read_size(context, uc_field(source, "spacing"), 0, UC_MAX_CORRIDOR, 0);
  layout.distinct_neighbours = uc_read_bool(context, uc_field(source, "distinctNeighbours"), false);
  layout.budget = uc_read_size(context, uc_field(source, "budget"), 1, UC_MAX_BUDGET, 0);
  layout.clearance = uc_read_size(context, uc_field(source, "clearance"), 0, UC_MAX_CORRIDOR, 0);
  // Rooms that a corridor joins keep their clearance too, so no shorter one can be laid.
  if (layout.corridor.min) layout.corridor.min = uc_clamp(layout.clearance, layout.corridor.min, layout.corridor.max);
  layout.entrance = read_entrance_sides(context, uc_field(source, "entrance"));
  read_layout_form(context, source, &layout);
  read_layout_frame(context, uc_field(source, "frame"), &layout);
  read_layout_mask(context, uc_field(source, "mask"), &layout);
  uc_read_levels(context, uc_field(source, "levels"), &layout);
  return layout;
}

void uc_read_edge_doors(UcContext *context, const UcRecipe *recipe, const UcJson *source, UcLink *edge) {
  const UcJson *side = uc_field(source, "side"), *type = uc_field(source, "doorType");
  bool several = uc_is(side, UC_JSON_ARRAY);
  if (several && !side->count) uc_fault(context, side, "List at least one side, or leave \"side\" out to allow any.");
  for (int i = 0; side && i < (several ? side->count : 1); i++) {
    edge->sides |= (uint8_t)(1 << uc_read_choice(context, several ? &side->items[i] : side, uc_side_names, UC_NORTH));
  }
  edge->door_type = type ? 1 + uc_read_reference(context, type, &recipe->door_types, "door type") : 0;
}
