// A stamped level as a Tiled map, which the other formats are made from.
#ifndef UC_RENDER_PAINT_MAP_H
#define UC_RENDER_PAINT_MAP_H

#include "render/export/tiled.h"
#include "render/paint/stamp.h"
#include "undercroft/paint.h"

/** Each has what those before it have. */
typedef enum UcMapDetail { UC_MAP_ART, UC_MAP_RULES, UC_MAP_TILES } UcMapDetail;

/** A kit's layer has its index plus 1 as its id. It rewinds `scratch`, so `out` must be in another arena. */
void uc_write_painted_map(const UcStampedLevel *stamp, UcMapDetail detail, UcText *out);
/** The same without tiles, parsed, in the `scratch` arena. */
const UcJson *uc_painted_map(const UcStampedLevel *stamp, UcMapDetail detail);
/** The tiles of a layer of that map, or NULL. */
const uint32_t *uc_map_layer_tiles(const UcStampedLevel *stamp, const UcJson *layer);

/** Whether `key` is among names with spaces around each, as in " x y ". */
bool uc_is_listed_field(const char *names, const char *key);
/** Writes an object's fields, but for `skipped` (" x y "), with its paths made to work from the map. */
void uc_put_carried_fields(const UcPainter *painter, UcText *out, const UcJson *object, const char *skipped);
/** Writes the objects that all rooms on the level have in one of the kit's layers, and counts them. */
int uc_put_room_objects(UcTiledMap *map, const int *first_ids, int layer);
/** Gives each room the id of its first object. The entry after the last is the next free id. */
int *uc_number_room_objects(const UcPainter *painter);
/** How far across and down its own box an object's position lies, from 0 to 1. */
UcPoint uc_object_pivot(const UcKit *kit, const UcJson *object);
/** Clockwise about 0, 0. */
UcPoint uc_rotated_point(UcPoint point, double degrees);

/** The cells that these options ask for. It tells the painter whether they are a chunk. */
UcBox uc_choose_painted_box(UcPainter *painter, const UcPaintOptions *options);
/** uc_paint, for code that is inside a call already. All but the struct is in `arena`, which is not `scratch`. */
UcPainting uc_make_painting(const UcPainter *painter, UcBox box, UcArena *arena);

#endif
