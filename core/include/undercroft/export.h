// A dungeon as files for other tools.
//
// With the same options, every picture and map of one dungeon has the same origin and scale, on every level, so
// that they overlay exactly. Only Universal VTT has a default scale of its own.
#ifndef UNDERCROFT_EXPORT_H
#define UNDERCROFT_EXPORT_H

#include "undercroft.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum UcExportFormat {
  UC_EXPORT_JSON,
  UC_EXPORT_TEXT,
  UC_EXPORT_SVG,
  UC_EXPORT_PNG,
  UC_EXPORT_DOT,
  UC_EXPORT_TILED,
  UC_EXPORT_UVTT,
  UC_EXPORT_TMX,
  UC_EXPORT_LDTK,
  UC_EXPORT_SHEET,
} UcExportFormat;

/** The parts of a sheet, as bits: the game master's page, the player's handout and the battle map. */
enum { UC_SHEET_MASTER = 1, UC_SHEET_HANDOUT = 2, UC_SHEET_BATTLE = 4 };

/** A sheet for any paper prints whole on both of the others. */
typedef enum UcPaper { UC_PAPER_ANY, UC_PAPER_A4, UC_PAPER_LETTER } UcPaper;

/**
 * Encodes 8-bit RGBA pixels, row by row, as a PNG file and stores its size. NULL fails the export with UC_LIMIT.
 * The bytes stay the caller's: they are copied at once, so the next call may reuse their memory.
 */
typedef const uint8_t *UcPngEncoder(void *user, const uint8_t *rgba, int width, int height, size_t *size);

/** One line of text, and the clear image to draw it in. Lengths are in pixels, and colours are 0xRRGGBBAA. */
typedef struct UcTextLine {
  const char *text;   // UTF-8, with no control characters
  int width, height;  // of the image
  double x, baseline; // the text is centred on x
  double size;        // of the font
  double max_width;   // narrow the text if it is wider
  double halo_width;  // of a stroke along the letters' outlines, under them; 0 for none
  uint32_t colour, halo;
  bool is_name; // a room's name, in serif italics; else a key's letters or a number, in bold sans-serif
} UcTextLine;

/**
 * Draws a line with your fonts, and returns the image as 8-bit RGBA with straight alpha, row by row. NULL fails the
 * export with UC_LIMIT. The pixels stay the caller's, and the next call may reuse their memory.
 */
typedef const uint8_t *UcTextPainter(void *user, const UcTextLine *line);

/**
 * Loads one of a kit's images, by the path that the kit gives it, as 8-bit RGBA with straight alpha, row by row. NULL
 * fails the export with UC_INVALID. The pixels stay the caller's, and the next call may reuse their memory.
 */
typedef const uint8_t *UcImageLoader(void *user, const char *path, int *width, int *height);

/** Start from uc_default_export_options(). Nothing here is needed after the call. */
typedef struct UcExportOptions {
  const char *name; // the files' name, without folder or extension
  bool player;      // only what players may see; JSON has no such version
  bool graph;       // SVG and PNG: the room graph in place of the layout
  bool dark;        // pictures: the dark theme
  bool colour;      // text: keys and locks in a terminal's colours
  int step;         // one of the dungeon's steps, or negative for the finished dungeon
  bool one_level;   // only `level`, rather than all of them
  int level;
  int cell_size;            // in pixels; 0 picks one that suits the dungeon's size
  UcPngEncoder *encode_png; // PNG, Tiled and Universal VTT need one
  void *png_user;
  UcTextPainter *draw_text; // a PNG that has names or keys needs one
  void *text_user;
  bool whole_frame; // the player's version overlays the full one, though its margins then hint at secret rooms
  // For a dungeon with painted rooms:
  bool plain;                // as if it had no art
  const char *image_folder;  // the way from a Tiled map to the config's folder, or NULL if it will lie there
  UcImageLoader *load_image; // LDtk needs one, and with one a PNG shows the art
  void *image_user;
  // For a sheet:
  unsigned parts; // UC_SHEET_MASTER and so on; 0 for all that the version and the dungeon's size allow
  UcPaper paper;
  const char *square; // the length that a square stands for, in UTF-8; NULL for "5 feet". A legend tells it too.
  // For SVG and PNG, in which text needs `draw_text`:
  bool numbers; // rooms show the numbers that a sheet gives them
  bool title;   // the title and the story, above the map, which then no longer starts at pixel 0, 0
  bool legend;  // a scale and a legend, below the map, which is centred over them if it is narrower
  bool print;   // black on white, whatever `dark` is. Universal VTT takes it too.
} UcExportOptions;

typedef struct UcFile {
  const char *name;
  const char *media_type;
  const char *data; // followed by a NUL
  size_t size;
} UcFile;

typedef struct UcFiles {
  const UcFile *items;
  int count;
} UcFiles;

UcExportOptions uc_default_export_options(void);
/** Pictures and maps have a file for each level, and tilesets' images come last. The files borrow nothing. */
UcFiles *uc_export(const UcDungeon *dungeon, UcExportFormat format, const UcExportOptions *options, UcError **error);
void uc_files_destroy(UcFiles *files);

#ifdef __cplusplus
}
#endif

#endif
