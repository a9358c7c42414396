// The sheet: one HTML file with a game master's page, a player's handout and a battle map. Lengths are in millimetres.
#ifndef UC_RENDER_EXPORT_SHEET_SHEET_H
#define UC_RENDER_EXPORT_SHEET_SHEET_H

#include "render/draw/scene.h"
#include "render/export/frame.h"

enum { UC_MAX_SHEET_PAGES = 300 }; // of the battle map, or of one level's map

typedef struct UcPaperSize {
  const char *page_rules; // CSS
  int height;             // of a page of text, within its margins
  int columns, rows;      // the battle map's squares on an upright page
  bool label_below;       // there is room for such a page's name below them, not beside
} UcPaperSize;

/** One version of the dungeon, being written. */
typedef struct UcGameSheet {
  const UcExport *job;
  UcArena *arena;
  const UcPaperSize *paper;
  UcScene scene;
  UcInts levels; // those to show, the start's end first
} UcGameSheet;

UcGameSheet uc_game_sheet(const UcExport *job, const UcPaperSize *paper, const UcDungeon *dungeon);

// ---- markup.c. All of these return HTML.

const char *uc_html(const UcGameSheet *sheet, const char *text);
/** A user's name for something, isolated so that its direction does not reorder what is around it. */
const char *uc_html_name(const UcGameSheet *sheet, const char *name);
const char *uc_html_number(const UcGameSheet *sheet, int number);
/** One of the sheet's own phrases, or what the style has in its place. */
const char *uc_say(const UcGameSheet *sheet, const char *phrase);
/** The same, with HTML for the phrase's first and second `{blank}`. */
const char *uc_say_with(const UcGameSheet *sheet, const char *phrase, const char *first, const char *second);
const char *uc_sheet_title(const UcGameSheet *sheet);
const char *uc_sheet_scale(const UcGameSheet *sheet);
/** NULL if the dungeon has only one. */
const char *uc_sheet_level_name(const UcGameSheet *sheet, int level);
/** Appends an item to a list, after the separator unless it is the first. */
void uc_add_listed(UcText *list, const char *separator, const char *html);
/** About how many ems wide it is, in the widest of the sheet's fonts. */
double uc_html_width(const char *html);

// ---- figures.c

/** What can be walked on in a level. `with_edges` adds the woods, cliffs and water around a field. */
UcBoxes uc_level_ground(const UcGameSheet *sheet, int level, bool with_edges);
/** Appends an SVG of part of a level, with signs that can be read when a cell is printed `cell` wide. */
void uc_put_sheet_map(UcGameSheet *sheet, UcArea window, int level, double cell, UcText *out);
/** The list's items: the scale, and then the marks. */
UcStrings uc_sheet_legend(const UcGameSheet *sheet);

// ---- The parts

/** A room's entry in the key. */
typedef struct UcKeyEntry {
  const char *html;
  int level;
} UcKeyEntry;
typedef UC_LIST(UcKeyEntry) UcRoomKey;

/** Numbers the scene's rooms, and describes those on the sheet's levels. */
UcRoomKey uc_room_key(UcGameSheet *sheet);
/** Appends title, maps, legend and key: on one page if they can be read there. A handout has an empty key. */
void uc_put_map_pages(UcGameSheet *sheet, UcRoomKey key, const char *footer, UcText *out);

void uc_put_sheet_stylesheet(const UcPaperSize *paper, UcText *out);

#endif
