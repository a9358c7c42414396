// What a user's name for something means to a picture: what the config's style says, else what its words suggest.
#ifndef UC_MODEL_SYMBOLS_H
#define UC_MODEL_SYMBOLS_H

#include "model/domain.h"

/** Where a name stands, since "cave" is one thing as a prop and another as a dungeon's name. */
typedef enum UcUse {
  UC_AS_THING = 1 << 0,  // an entity, a marker or a tile that blocks
  UC_AS_GROUND = 1 << 1, // a tile
  UC_AS_WOODS = 1 << 2,  // a tile of a treeline
  UC_AS_FIELD = 1 << 3,  // a tile, as a hint of its whole field's colour
  UC_AS_DOOR = 1 << 4,   // a door's type
  UC_AS_GOAL = 1 << 5,   // the goal's slot
  UC_AS_PLACE = 1 << 6,  // the dungeon's name or tag
} UcUse;

/** The name may be NULL. */
UcSymbol uc_symbol_of(const UcDungeon *dungeon, const char *name, UcUse use);
/** Whether its walls are rough and its doorways bare. */
bool uc_is_cavern(const UcDungeon *dungeon);

/** The style of something that stands in a cell. Only the symbol may still be unknown. */
UcStyleEntry uc_thing_style(const UcDungeon *dungeon, const char *name);
/** The same, where an unknown symbol goes by the entity's kind. */
UcStyleEntry uc_entity_style(const UcDungeon *dungeon, const UcEntity *entity);

#endif
