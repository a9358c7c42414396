// What a player's share link holds after its kind: the player's version of a dungeon, in an order that follows from
// the map alone. It names nothing that is not on the map, and holds no number that was made from the seed.
#ifndef UC_STORE_SHARE_PLAYER_MAP_CODEC_H
#define UC_STORE_SHARE_PLAYER_MAP_CODEC_H

#include "model/domain.h"
#include "store/share/packing.h"

/** Writing and reading both build `map` from the coded values alone, in the `keep` arena. */
typedef struct UcMapCodec {
  UcContext *context;
  UcCoder *coder;
  UcTextModel *text;
  const UcDungeon *given; // the player's version to write; empty when reading
  UcDungeon *map;
  UcNames names; // of all that the map shows
} UcMapCodec;

/** Codes and checks a map. `seen` is a player's version, or NULL when reading. */
UcDungeon *uc_code_player_map(UcCoder *coder, const UcDungeon *seen);

// Its parts, in order.
/** Rooms, links and shut gates. */
void uc_code_map_layout(UcMapCodec *codec);
/** Fill, markers, entities and replaced ground. */
void uc_code_map_scenery(UcMapCodec *codec);

/** A name that the style may speak of, or NULL. */
const char *uc_code_map_name(UcMapCodec *codec, UcNumberModel *model, const char *name);
/** `qsort`, charged to the allowance. */
void uc_sort_items(UcContext *context, void *items, int count, size_t size, int (*compare)(const void *, const void *));
#define UC_SORT_LIST(context, list, compare)                                                                           \
  uc_sort_items((context), (list).items, (list).count, sizeof *(list).items, (compare))

#endif
