// The parts of an LDtk project. Levels are written first, and gather the definitions that they need.
#ifndef UC_RENDER_EXPORT_LDTK_LDTK_H
#define UC_RENDER_EXPORT_LDTK_LDTK_H

#include "render/export/map_tree.h"

/** A tile and where it lies in an atlas, in cells. */
typedef struct UcAtlasCopy {
  uint32_t tile;
  UcBox cells;
} UcAtlasCopy;

/**
 * One of the kit's tilesets as LDtk can take it. LDtk flips tiles but can't turn them, and has one size, so the sheet's
 * own tiles keep their ids and are followed by copies: turned ones, and those of other sizes cut to the grid.
 */
typedef struct UcAtlas {
  int uid; // 0 until it is used
  const char *identifier, *file;
  int columns, own; // `own` tiles come before the copies
  UcBox shelf;      // the row of copies that is being filled
  UcNames keys;     // numbered as `copies` are
  UC_LIST(UcAtlasCopy) copies;
} UcAtlas;

typedef struct UcLdtkField {
  int uid;
  const char *identifier, *type;
} UcLdtkField;

/** The fields of an entity's definition, or of the levels. */
typedef struct UcLdtkFields {
  UcNames keys, identifiers;
  UC_LIST(UcLdtkField) list;
} UcLdtkFields;

typedef struct UcLdtkEntity {
  int uid;
  const char *identifier;
  UcLdtkFields fields;
  uint32_t tile; // that of the first instance, or 0
} UcLdtkEntity;

typedef struct UcLdtk {
  const UcExport *job;
  UcArena *scratch;
  UcImages *images;
  UcText *out;
  int grid, uids;
  UcRandom iids;
  UcAtlas *atlases; // one for each of the kit's tilesets
  UcNames atlas_names, entity_keys, entity_names;
  UC_LIST(UcLdtkEntity) entities;
  UcLdtkFields level_fields;
} UcLdtk;

/** A name that LDtk takes and that `taken` doesn't have yet. It is added there. */
const char *uc_ldtk_identifier(UcNames *taken, const char *name);
void uc_put_ldtk_iid(UcLdtk *ldtk, const char *key);

UcAtlas *uc_atlas_of(UcLdtk *ldtk, const UcArtTileset *tileset);
/** The cells of its atlas that show a tile. With `flips`, LDtk's bits for them go there, which saves copies. */
UcBox uc_atlas_cells(UcLdtk *ldtk, uint32_t tile, int *flips);
void uc_put_ldtk_tilesets(const UcLdtk *ldtk);
void uc_add_atlas_files(const UcLdtk *ldtk, UcFileList *files);

/** Writes Tiled properties as `fieldInstances`, with the `id` and `name` that their owner has. */
void uc_put_ldtk_fields(UcLdtk *ldtk, UcLdtkFields *fields, const UcJson *owner);
void uc_put_ldtk_field_definitions(const UcLdtk *ldtk, const char *key, const UcLdtkFields *fields);
void uc_put_ldtk_entity(UcLdtk *ldtk, const UcJson *object);
void uc_put_ldtk_entity_definitions(UcLdtk *ldtk);

#endif
