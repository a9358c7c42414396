// The settings of the sections generator.
#ifndef UC_GENERATE_GENERATORS_SECTIONS_SETTINGS_H
#define UC_GENERATE_GENERATORS_SECTIONS_SETTINGS_H

#include "model/recipe.h"

enum { UC_MAX_SECTIONS_DEPTH = 10000, UC_MAX_SECTION_LENGTH = 64, UC_MAX_REWINDS = 16 };

typedef enum UcSectionType { UC_ROOM_SECTION, UC_CONNECTOR_SECTION, UC_SECTION_TYPES } UcSectionType;

typedef struct UcSectionsSettings {
  const UcJson *source; // may be NULL
  int max_depth, min_rooms, max_rewinds;
  UcRange depths[UC_SECTION_TYPES];
  UcRange closed_exits;
  UcRange secrets;
  int start_pool, pools[UC_SECTION_TYPES];
} UcSectionsSettings;

static inline const UcSectionsSettings *uc_sections_settings(const UcRecipe *recipe) {
  return recipe->settings;
}

#endif
