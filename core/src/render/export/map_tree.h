// The formats that are made from a Tiled map, whether it is in the user's art or in placeholders.
#ifndef UC_RENDER_EXPORT_MAP_TREE_H
#define UC_RENDER_EXPORT_MAP_TREE_H

#include "render/paint/picture.h"

typedef UC_LIST(UcFile) UcFileList;

/** One level. */
typedef struct UcMapTree {
  const UcJson *map;
  const UcStampedLevel *stamp; // it has the tiles of a painted map; NULL if they are in the layers' `data`
} UcMapTree;

/** A tile layer's tiles, row by row, in the `scratch` arena. */
const uint32_t *uc_tree_tiles(UcArena *scratch, const UcMapTree *tree, const UcJson *layer);

void uc_write_tmx(UcArena *scratch, const UcMapTree *tree, UcText *out);
/** Adds the project and then its tilesets' images, in the `keep` arena. There is a tree for each level of the job. */
void uc_add_ldtk_files(const UcExport *job, UcImages *images, const UcMapTree *trees, UcFileList *files);

/** The files of a Tiled, TMX or LDtk export, or of a painted PNG. `painter` is NULL for placeholder art. */
UcFiles uc_export_tile_maps(const UcExport *job, UcExportFormat format, const UcPainter *painter);
/** The name of one level's file, in the `keep` arena. */
const char *uc_level_file_name(const UcExport *job, int level, const char *extension);
UcFile uc_png_file(const UcExport *job, const char *name, UcPixels pixels);

#endif
