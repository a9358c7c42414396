// The parts of a Tiled map that its tile layers and its object layers share.
#ifndef UC_RENDER_EXPORT_TILED_H
#define UC_RENDER_EXPORT_TILED_H

#include "base/json/write.h"
#include "render/draw/key_marks.h"
#include "render/export/formats.h"
#include "render/paint/stamp.h"

typedef struct UcTiledMap {
  const UcExport *job;
  const UcTileset *tileset;
  int level;
  UcText *out;
  int layers, objects; // written so far, which numbers them
  UcLockMarks marks;
  const UcStampedLevel *stamp; // a painted map has this and no `tileset`
  UcPoint last_place;          // of the last object that was begun, in pixels
} UcTiledMap;

/** Leaves the map's JSON object open. */
void uc_tiled_begin_map(UcText *out);
/** The entries of its `properties` that every map has. */
void uc_tiled_map_properties(const UcTiledMap *map);
/** Ends its list of layers, and the map. */
void uc_tiled_end_map(const UcTiledMap *map);
/** Whether an object at these pixels belongs in the map. */
bool uc_tiled_covers(const UcTiledMap *map, UcPoint at);
/** Leaves the layer's JSON object open. */
void uc_tiled_begin_layer(UcTiledMap *map, const char *name, const char *type);
/** One entry of a `properties` list. NULL leaves it out. */
void uc_tiled_string(UcText *out, const char *name, const char *value);
void uc_tiled_int(UcText *out, const char *name, int value);
void uc_tiled_bool(UcText *out, const char *name, bool value);

/** The layers of rooms, doors, keys and entities, and in a painted map those of its ends and markers. */
void uc_tiled_object_layers(UcTiledMap *map);

#endif
