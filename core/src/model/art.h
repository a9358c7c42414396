// A kit's tilesets and layers, and the tiles of its rooms. `source` values are Tiled's JSON, which is carried through.
#ifndef UC_MODEL_ART_H
#define UC_MODEL_ART_H

#include "base/names.h"
#include "model/template.h"

// A tile's flips, of which the diagonal applies first, and the bits of its number.
#define UC_FLIP_X 0x80000000U
#define UC_FLIP_Y 0x40000000U
#define UC_FLIP_DIAGONAL 0x20000000U
#define UC_TILE_NUMBER 0x0fffffffU

enum {
  UC_MAX_ART_LAYERS = 256,
  UC_MAX_ART_TILESETS = 256,
  UC_MAX_ART_TILE_SIDE = 4096,
  UC_MAX_ART_IMAGE_SIDE = 32768,
  UC_MAX_ART_TILES = 1 << 24, // in all layers of all rooms, doors and samples
};

/** An item of a tileset's `tiles`. */
typedef struct UcTileEntry {
  int id;
  const UcJson *source;
  const char *image; // in a collection, with the part of it that the tile is
  UcBox box;
} UcTileEntry;

typedef struct UcArtTileset {
  const UcJson *source;
  const char *name, *image; // a collection has no image
  int first, count;         // its tiles' numbers; a collection may have gaps
  int tile_w, tile_h, columns, margin, spacing;
  UC_LIST(UcTileEntry) entries; // by rising id
} UcArtTileset;

typedef enum UcArtLayerType { UC_TILE_LAYER, UC_OBJECT_LAYER, UC_GROUP_LAYER } UcArtLayerType;
extern const char *const uc_art_layer_types[];

typedef struct UcArtLayer {
  const UcJson *source;
  const char *name;
  UcArtLayerType type;
  int parent; // a group, or -1
} UcArtLayer;

/** One layer's tiles in a piece, row by row. */
typedef struct UcPieceLayer {
  int layer;
  uint32_t *tiles;
} UcPieceLayer;

/** A rectangle of tiles in some of the kit's layers. */
typedef struct UcArtPiece {
  UcBox box;
  UC_LIST(UcPieceLayer) layers;
} UcArtPiece;

typedef enum UcDoorState { UC_DOOR_OPEN, UC_DOOR_LOCKED, UC_DOOR_HIDDEN, UC_DOOR_SEALED, UC_DOOR_STATES } UcDoorState;

typedef struct UcDoorArt {
  UcDoor door;                              // `at` is 0, 0 in the kit's own
  const UcArtPiece *pieces[UC_DOOR_STATES]; // each may be NULL; their boxes are counted from `at`
} UcDoorArt;
typedef UC_LIST(UcDoorArt) UcDoorArts;

typedef struct UcRoomArt {
  const UcFloor *floor;
  UcArtPiece tiles;
  const UcJson *objects; // lists by their layers' keys, or NULL
  UcDoorArts doors;      // the fixed ones
  bool rotate, mirror;   // a sample's
  int object_count;
  UcNames object_ids; // as text, numbered as the objects are over all layers
} UcRoomArt;

/** One of Tiled's terrain sets. Colours count from 1, and 0 is no terrain. */
typedef struct UcArtTerrain {
  int layer;
  const UcArtTileset *tileset;
  const UcJson *set;
  int floor, wall;
} UcArtTerrain;

typedef struct UcKit {
  const UcJson *source;
  int tile_w, tile_h;
  UC_LIST(UcArtTileset) tilesets;
  UC_LIST(UcArtLayer) layers; // lowest first, each group before its layers
  UcNames layer_keys;         // numbered as `layers` are
  UcDoorArts doors;
  const UcRoomArt *sample; // or NULL
  UC_LIST(UcArtTerrain) terrains;
  int64_t tiles_read;
} UcKit;

/** The tileset that a tile is from, or NULL. */
const UcArtTileset *uc_tileset_of(const UcKit *kit, uint32_t tile);
/** The item of the tileset's `tiles` that has this id, or NULL. */
const UcJson *uc_tile_entry(const UcArtTileset *tileset, int id);
int uc_compare_tile_entries(const void *first, const void *second);

typedef struct UcTileImage {
  const char *path;
  UcBox box; // in pixels
} UcTileImage;

/** Where the pixels of one of the kit's tiles are. */
UcTileImage uc_tile_image(const UcKit *kit, uint32_t tile);
/** The place among a room's objects of the one that has this id, or -1. */
int uc_object_number(const UcRoomArt *art, double id);

#endif
