#include "generate/generators/sections/sections.h"

#include "base/limits.h"
#include "config/tuning.h"
#include "generate/grow/read_joins.h"

enum { DEFAULT_MAX_DEPTH = 8, DEFAULT_REWINDS = 2, SHALLOWEST_SIZED = 3 };

void *uc_sections_read(UcContext *context, UcRecipe *recipe, const UcJson *settings, bool chosen) {
  UcSectionsSettings *sections = UC_NEW(&context->keep, UcSectionsSettings, 1);
  uc_read_object(
      context, settings,
      "maxDepth minRooms roomDepth connectorDepth closedExits maxRewinds decorateChance gates joins secrets");
  sections->source = settings;
  sections->max_depth =
      uc_read_size(context, uc_field(settings, "maxDepth"), 0, UC_MAX_SECTIONS_DEPTH, DEFAULT_MAX_DEPTH);
  sections->min_rooms =
      uc_read_size(context, uc_field(settings, "minRooms"), 0, UC_MAX_ROOMS, sections->max_depth ? 2 : 1);
  // Most branches die out early, so it takes much less depth to give fewer rooms.
  int least = uc_max(SHALLOWEST_SIZED, 3 * recipe->layout.levels.count.min);
  int depth = uc_sized_length(recipe, sections->max_depth, least);
  if (recipe->size < UC_UNIT_WEIGHT) depth = uc_sized_count(recipe, depth, least);
  // Levels share the depth, and each one's tree is too shallow to spread.
  if (recipe->size > UC_UNIT_WEIGHT && recipe->layout.levels.count.min > 1)
    depth = uc_sized_count(recipe, sections->max_depth, least);
  if (uc_field(settings, "minRooms") && depth != sections->max_depth)
    sections->min_rooms = uc_min(uc_sized_count(recipe, sections->min_rooms, 2), UC_MAX_ROOMS);
  sections->max_depth = uc_min(depth, UC_MAX_SECTIONS_DEPTH);
  sections->max_rewinds = uc_read_size(context, uc_field(settings, "maxRewinds"), 0, UC_MAX_REWINDS, DEFAULT_REWINDS);
  sections->depths[UC_ROOM_SECTION] =
      uc_read_range(context, uc_field(settings, "roomDepth"), 1, UC_MAX_SECTION_LENGTH, (UcRange){1, 3});
  sections->depths[UC_CONNECTOR_SECTION] =
      uc_read_range(context, uc_field(settings, "connectorDepth"), 1, UC_MAX_SECTION_LENGTH, (UcRange){1, 2});
  sections->closed_exits =
      uc_read_range(context, uc_field(settings, "closedExits"), 0, UC_MAX_TEMPLATE_PARTS, (UcRange){0, 1});
  sections->secrets = uc_read_range(context, uc_field(settings, "secrets"), 0, UC_MAX_ROOMS, (UcRange){0});
  sections->secrets = uc_sized_demand(recipe, sections->secrets);
  const UcJoinRules *joins = uc_read_joins(context, recipe, uc_field(settings, "joins"));
  if (chosen) recipe->joins = joins;
  const UcGateSettings *gates = uc_read_gates(context, settings);
  if (chosen) {
    recipe->gates = gates;
    sections->start_pool = uc_require_generator_pool(context, recipe, UC_SLOT_START);
    sections->pools[UC_ROOM_SECTION] = uc_require_generator_pool(context, recipe, UC_SLOT_COMBAT);
    sections->pools[UC_CONNECTOR_SECTION] = uc_require_generator_pool(context, recipe, UC_SLOT_CONNECTOR);
  }
  return sections;
}
