// The battle map: what players see, at one inch to a square, in pages to lay side by side.
#ifndef UC_RENDER_EXPORT_SHEET_BATTLE_H
#define UC_RENDER_EXPORT_SHEET_BATTLE_H

#include "render/export/sheet/tiling.h"

/** Pages that join up: a level, or a secret place that is kept back until it is found. */
typedef struct UcBattlePiece {
  UcGameSheet *sheet;
  const char *name; // HTML, or NULL
  bool is_secret;
  UcPageGrid grid;
} UcBattlePiece;

typedef struct UcBattleMap {
  UC_LIST(UcBattlePiece) pieces;
  int pages; // past UC_MAX_SHEET_PAGES, pieces are missing
} UcBattleMap;

/** Adds each of the sheet's levels. `secret` is NULL, or what to call the place, as HTML. */
void uc_add_battle_pieces(UcBattleMap *map, UcGameSheet sheet, const char *secret);
/** Adds what lies behind each hidden door. The game master's rooms must have their numbers. */
void uc_add_secret_pieces(UcBattleMap *map, const UcGameSheet *master);
/** Appends a page on how to lay it out, and then the map's. It must have a piece. */
void uc_put_battle_map(const UcBattleMap *map, UcText *out);

#endif
