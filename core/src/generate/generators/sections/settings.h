// The settings of the sections generator.
#ifndef UC_GENERATE_GENERATORS_SECTIONS_SETTINGS_H
#define UC_GENERATE_GENERATORS_SECTIONS_SETTINGS_H

#include "generate/grow/joins.h"
#include "model/recipe.h"

#define UC_SLOT_CONNECTOR "Room.Connector"

enum { UC_MAX_SECTIONS_DEPTH = 10000, UC_MAX_SECTION_LENGTH = 64, UC_MAX_REWINDS = 16, UC_MAX_GATES = 256 };

typedef enum UcSectionType { UC_ROOM_SECTION, UC_CONNECTOR_SECTION, UC_SECTION_TYPES } UcSectionType;

/** At least one weight is above 0. */
typedef struct UcGates {
  const char **names;
  UcWeight *weights;
  int count;
} UcGates;

struct UcSectionsSettings {
  const UcJson *source; // may be NULL
  int max_depth, min_rooms, max_rewinds;
  UcRange depths[UC_SECTION_TYPES];
  UcRange closed_exits;
  UcChance decorate_chance;
  UcGates open_gates, closed_gates, decorated_gates;
  const UcJoinRules *joins; // by template; NULL if there are no rules
  int start_pool, pools[UC_SECTION_TYPES];
};

#endif
