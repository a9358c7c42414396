#include "model/gates.h"

#include "config/read.h"

enum { MOST_GATES = 256 };

/** With no list there is one gate, named after its kind. */
static UcGates read_gate_list(UcContext *context, const UcJson *lists, const char *kind) {
  const UcJson *list = uc_field(lists, kind);
  int count = uc_read_array(context, list);
  if (count > MOST_GATES) {
    uc_fail(context, UC_LIMIT, list, "There are %d gates, past the limit of %d.", count, MOST_GATES);
  }
  UcGates gates = {.count = uc_max(count, 1)};
  gates.names = UC_NEW(&context->keep, const char *, gates.count);
  gates.weights = uc_new_ints(&context->keep, gates.count, UC_UNIT_WEIGHT);
  gates.names[0] = kind;
  bool drawable = false;
  for (int i = 0; i < count; i++) {
    const UcJson *name = &list->items[i];
    if (uc_is(name, UC_JSON_OBJECT)) {
      uc_read_object(context, name, "name weight");
      gates.weights[i] = uc_read_weight(context, uc_field(name, "weight"), UC_UNIT_WEIGHT);
      name = uc_required(context, name, "name");
    }
    gates.names[i] = uc_read_name(context, name, kind);
    drawable |= gates.weights[i] > 0;
  }
  if (uc_is(list, UC_JSON_ARRAY) && !drawable) {
    uc_fault(context, list, "\"%s\" needs a gate with a weight above 0.", kind);
  }
  return gates;
}

const UcGateSettings *uc_read_gates(UcContext *context, const UcJson *settings) {
  UcGateSettings *gates = UC_NEW(&context->keep, UcGateSettings, 1);
  gates->decorate_chance = uc_read_chance(context, uc_field(settings, "decorateChance"), UC_CERTAIN / 4);
  const UcJson *lists = uc_field(settings, "gates");
  uc_read_object(context, lists, "open closed decorated");
  gates->open = read_gate_list(context, lists, "open");
  gates->closed = read_gate_list(context, lists, "closed");
  gates->decorated = read_gate_list(context, lists, "decorated");
  return gates;
}
