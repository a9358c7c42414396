#include "generate/generators/sections/settings.h"

#include "base/limits.h"
#include "generate/grow/read_joins.h"

enum { DEFAULT_MAX_DEPTH = 8, DEFAULT_REWINDS = 2 };

/** With no list there is one gate, named after its kind. */
static UcGates read_gates(UcContext *context, const UcJson *lists, const char *kind) {
  const UcJson *list = uc_field(lists, kind);
  int count = uc_read_array(context, list);
  if (count > UC_MAX_GATES) {
    uc_fail(context, UC_LIMIT, list, "There are %d gates, past the limit of %d.", count, UC_MAX_GATES);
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

static void require_pools(UcContext *context, const UcRecipe *recipe, UcSectionsSettings *sections) {
  const char *user = "the sections generator";
  const UcJson *at = uc_field(recipe->source, "pools");
  at = at ? at : recipe->source;
  sections->start_pool = uc_require_pool(context, recipe, at, UC_SLOT_START, user);
  sections->pools[UC_ROOM_SECTION] = uc_require_pool(context, recipe, at, UC_SLOT_COMBAT, user);
  sections->pools[UC_CONNECTOR_SECTION] = uc_require_pool(context, recipe, at, UC_SLOT_CONNECTOR, user);
}

const UcSectionsSettings *uc_read_sections(UcContext *context, const UcRecipe *recipe, const UcJson *settings) {
  UcSectionsSettings *sections = UC_NEW(&context->keep, UcSectionsSettings, 1);
  uc_read_object(context, settings,
                 "maxDepth minRooms roomDepth connectorDepth closedExits maxRewinds decorateChance gates joins");
  sections->source = settings;
  sections->max_depth =
      uc_read_size(context, uc_field(settings, "maxDepth"), 0, UC_MAX_SECTIONS_DEPTH, DEFAULT_MAX_DEPTH);
  sections->min_rooms =
      uc_read_size(context, uc_field(settings, "minRooms"), 0, UC_MAX_ROOMS, sections->max_depth ? 2 : 1);
  sections->max_rewinds = uc_read_size(context, uc_field(settings, "maxRewinds"), 0, UC_MAX_REWINDS, DEFAULT_REWINDS);
  sections->depths[UC_ROOM_SECTION] =
      uc_read_range(context, uc_field(settings, "roomDepth"), 1, UC_MAX_SECTION_LENGTH, (UcRange){1, 3});
  sections->depths[UC_CONNECTOR_SECTION] =
      uc_read_range(context, uc_field(settings, "connectorDepth"), 1, UC_MAX_SECTION_LENGTH, (UcRange){1, 2});
  sections->closed_exits =
      uc_read_range(context, uc_field(settings, "closedExits"), 0, UC_MAX_TEMPLATE_PARTS, (UcRange){0, 1});
  sections->decorate_chance = uc_read_chance(context, uc_field(settings, "decorateChance"), UC_CERTAIN / 4);
  sections->joins = uc_read_joins(context, recipe, uc_field(settings, "joins"));

  const UcJson *gates = uc_field(settings, "gates");
  uc_read_object(context, gates, "open closed decorated");
  sections->open_gates = read_gates(context, gates, "open");
  sections->closed_gates = read_gates(context, gates, "closed");
  sections->decorated_gates = read_gates(context, gates, "decorated");
  if (recipe->generator == UC_SECTIONS) require_pools(context, recipe, sections);
  return sections;
}
