// The formats' writers. Each appends one file, and works in the `scratch` arena.
#ifndef UC_RENDER_EXPORT_FORMATS_H
#define UC_RENDER_EXPORT_FORMATS_H

#include "render/export/frame.h"

/** uc_export, for code that is inside a call already. The files are in the `keep` arena. */
UcFiles uc_export_files(UcContext *context, const UcDungeon *dungeon, UcExportFormat format,
                        const UcExportOptions *options);

void uc_write_text_map(const UcExport *job, UcText *out);
void uc_write_dot(const UcExport *job, UcText *out);
void uc_write_sheet(const UcExport *job, UcText *out);
/** The scale that was asked for, or else the best that tabletops take. Fails if they would not take it. */
int uc_tabletop_cell_size(const UcExport *job);
void uc_write_uvtt(const UcExport *job, int level, UcText *out);

/** What the maps of all levels share. */
typedef struct UcTileset {
  UcTiles tiles;
  const char *image_name;
  int tile_size; // in pixels
  int count, columns, rows;
} UcTileset;

UcTileset uc_tileset(const UcExport *job, const char *image_name);
UcPixels uc_paint_tileset(const UcExport *job, const UcTileset *tileset);
void uc_write_tiled_map(const UcExport *job, const UcTileset *tileset, int level, UcText *out);

#endif
