// How a config wants its dungeons drawn. It changes no layout, and the hash doesn't cover it.
#ifndef UC_MODEL_STYLE_H
#define UC_MODEL_STYLE_H

#include "base/names.h"

enum { UC_MAX_STYLED_NAMES = 4096, UC_MAX_LIGHT = 100 };

/** What a name is drawn as. */
typedef enum UcSymbol {
  UC_SYMBOL_UNKNOWN = -1,
  UC_SYMBOL_NONE,
  UC_SYMBOL_CHEST,
  UC_SYMBOL_COINS,
  UC_SYMBOL_FIRE,
  UC_SYMBOL_PILLAR,
  UC_SYMBOL_STATUE,
  UC_SYMBOL_ALTAR,
  UC_SYMBOL_TOMB,
  UC_SYMBOL_THRONE,
  UC_SYMBOL_BARREL,
  UC_SYMBOL_URN,
  UC_SYMBOL_CRATE,
  UC_SYMBOL_BOOKSHELF,
  UC_SYMBOL_TABLE,
  UC_SYMBOL_BED,
  UC_SYMBOL_WEAPONS,
  UC_SYMBOL_TENT,
  UC_SYMBOL_CAVE,
  UC_SYMBOL_STANDING_STONE,
  UC_SYMBOL_BANNER,
  UC_SYMBOL_SIGN,
  UC_SYMBOL_BONES,
  UC_SYMBOL_WEB,
  UC_SYMBOL_TRAP,
  UC_SYMBOL_FOUNTAIN,
  UC_SYMBOL_PORTAL,
  UC_SYMBOL_MONSTER,
  UC_SYMBOL_MUSHROOM,
  UC_SYMBOL_CRYSTAL,
  UC_SYMBOL_STALAGMITE,
  UC_SYMBOL_STUMP,
  UC_SYMBOL_FLOWERS,
  UC_SYMBOL_BUSH,
  UC_SYMBOL_FERN,
  UC_SYMBOL_RUBBLE,
  UC_SYMBOL_ROCK,
  UC_SYMBOL_PUDDLE,
  UC_SYMBOL_LEAVES,
  UC_SYMBOL_LEVER,
  UC_SYMBOL_CRACK,
  UC_SYMBOL_BOSS,
  UC_SYMBOL_TREE,
  UC_SYMBOL_PINE,
  UC_SYMBOL_WATER,
  UC_SYMBOL_EARTH,
  UC_SYMBOL_CARPET,
  UC_SYMBOL_LAVA,
  UC_SYMBOL_MOSS,
  UC_SYMBOL_GRAVEL,
  UC_SYMBOL_GRASS,
  UC_SYMBOL_TALL_GRASS,
  UC_SYMBOL_ARCH,
  UC_SYMBOLS
} UcSymbol;
extern const char *const uc_symbol_names[];

typedef enum UcWalls { UC_WALLS_UNSTATED = -1, UC_MASONRY, UC_ROUGH_WALLS } UcWalls;

/** What the style says of one name. A field that it leaves out is negative. */
typedef struct UcStyleEntry {
  UcSymbol symbol;
  int colour;               // 0xRRGGBB, of a key or of a light
  int light;                // how many cells it lights
  int blocks_sight, secret; // 0 or 1
} UcStyleEntry;

typedef struct UcStyle {
  const char *json; // as the config has it
  UcWalls walls;
  UcNames names;
  UcStyleEntry *entries; // numbered as `names` are
  UcNames phrases;
  const char **translations; // numbered as `phrases` are
} UcStyle;

/** The style and the name may each be NULL. */
UcStyleEntry uc_style_entry(const UcStyle *style, const char *name);
/** What the style has in place of an English phrase or a name, else that itself. The style may be NULL. */
const char *uc_phrase(const UcStyle *style, const char *phrase);
/** As in a legend: "standingStone" becomes "Standing stone". */
const char *uc_name_in_words(UcArena *arena, const char *name);

#endif
