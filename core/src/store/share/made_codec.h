// Rooms that were made for the seed, in a share link. A size is enough, as their cells are made again from it.
#ifndef UC_STORE_SHARE_MADE_CODEC_H
#define UC_STORE_SHARE_MADE_CODEC_H

#include "store/share/packing.h"

typedef struct UcMadeCodec UcMadeCodec;

UcMadeCodec *uc_made_codec(UcPacking *packing);
/** Codes a room's turn and size. False for a cave that won't grow again as it is, whose cells must then be coded. */
bool uc_code_made_room(UcMadeCodec *codec, int room);
/** Checks those cells, and gives them to the room that was just coded. */
void uc_give_cave_cells(UcMadeCodec *codec, int room, UcBoxes cells);
/** Grows the other caves, once all rooms and doors have their places. */
void uc_regrow_caves(UcMadeCodec *codec);

#endif
