#include "config/pins.h"

#include "base/limits.h"
#include "model/links.h"

static const UcJson *pin_field(const UcJson *pin, const char *name) {
  return uc_unless_null(uc_field(pin, name));
}

static bool read_pin_cell(UcContext *context, const UcJson *source, int *cell) {
  return source && uc_read_ints(context, source, 2, 3, -UC_MAX_PIN_COORDINATE, UC_MAX_PIN_COORDINATE, cell);
}

static void read_pin_boxes(UcContext *context, const UcJson *list, UcPin *pin) {
  pin->box_count = uc_read_array(context, list);
  UcBox *boxes = UC_NEW(&context->keep, UcBox, pin->box_count);
  for (int i = 0; i < pin->box_count; i++) {
    int box[6] = {0};
    uc_read_ints(context, &list->items[i], 6, 6, -UC_MAX_PIN_COORDINATE, UC_MAX_PIN_COORDINATE, box);
    boxes[i] = (UcBox){box[0], box[1], box[2], box[3], box[4], box[5]};
  }
  pin->boxes = boxes;
}

UcPin uc_read_pin(UcContext *context, const UcJson *source) {
  // A whole room may be passed, with whatever fields a game has added. In anything else they are misspellings.
  uc_read_object(context, source,
                 uc_field(source, "uid") ? NULL
                                         : "node role template rotation mirrored origin covers boxes slot seed depth "
                                           "critical junction deadEnd tag mapPosition open encounter gated switch "
                                           "optional landmark title note data templateData");
  return uc_is(source, UC_JSON_OBJECT) ? uc_load_pin(context, source) : (UcPin){0};
}

UcPin uc_load_pin(UcContext *context, const UcJson *source) {
  uc_read_object(context, source, NULL);
  const UcJson *rotation = pin_field(source, "rotation"), *mirrored = pin_field(source, "mirrored");
  UcPin pin = {0};
  pin.node = uc_arena_string(&context->keep, uc_read_string(context, pin_field(source, "node"), NULL));
  pin.role =
      pin.node ? UC_NORMAL : (UcRole)uc_read_choice(context, pin_field(source, "role"), uc_role_names, UC_NORMAL);
  pin.template_name = uc_arena_string(&context->keep, uc_read_string(context, pin_field(source, "template"), NULL));
  pin.rotation = uc_read_int(context, rotation, 0, 270, 0);
  pin.mirrored = uc_read_bool(context, mirrored, false);
  pin.any = read_pin_cell(context, pin_field(source, "origin"), pin.origin) ? 0 : UC_PIN_ANY_ORIGIN;
  // A template at an origin stands as it was drawn, unless the pin turns it.
  if (pin.any || !pin.template_name)
    pin.any |= (rotation ? 0 : UC_PIN_ANY_ROTATION) | (mirrored ? 0 : UC_PIN_ANY_MIRRORING);
  pin.has_covers = read_pin_cell(context, pin_field(source, "covers"), pin.covers);
  read_pin_boxes(context, pin_field(source, "boxes"), &pin);
  return pin;
}
