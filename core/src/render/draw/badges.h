// The signs that the layout and the graph share, so that a thing looks the same in both.
#ifndef UC_RENDER_DRAW_BADGES_H
#define UC_RENDER_DRAW_BADGES_H

#include "render/draw/glyphs.h"
#include "render/draw/names.h"
#include "render/draw/scene.h"

/** A colour laid thinly over a room's floor. */
typedef struct UcWash {
  UcColour colour;
  int percent; // 0 for none
} UcWash;

enum { UC_NUMBER_SIZE = 12 };

void uc_paint_paper(UcSurface *surface, const UcTheme *theme);
UcWash uc_room_wash(const UcScene *scene, int room);
/** Returns a pointer into `digits`. */
const char *uc_number_text(int number, char digits[UC_NUMBER_SIZE]);
/** The room's title or else its node, if names show; else NULL. */
const char *uc_room_label(const UcScene *scene, int room);
void uc_paint_number(UcSurface *surface, int number, UcPoint at, double size, UcColour colour);

// Each of these is centred on `at` and about `size` across.
/** The start, the goal, a landmark or a portal. Returns false for any other room. */
bool uc_paint_emblem(UcSurface *surface, const UcScene *scene, int room, UcPoint at, double size);
bool uc_has_emblem(const UcScene *scene, int room);
/** A room's fault, pin and state of play, in a row that starts at `at`. */
void uc_paint_room_marks(UcSurface *surface, const UcScene *scene, int room, UcPoint at, double size);
void uc_paint_key(UcSurface *surface, const UcScene *scene, int mark, UcPoint at, double size);
/** A key on a disc, with how many are in hand at the start. */
void uc_paint_held_key(UcSurface *surface, const UcScene *scene, int mark, UcPoint at, double size);
/** Those of all marks, in rows that run from `at`, `way` being 1 or -1. A game shows what is in hand by itself. */
void uc_paint_held_keys(UcSurface *surface, const UcScene *scene, UcPoint at, int way, double size);
/** A padlock, which is round if it spends its keys. */
void uc_paint_lock(UcSurface *surface, const UcScene *scene, UcMarkNeed need, UcPoint at, double size);
void uc_paint_plain_lock(UcSurface *surface, const UcTheme *theme, UcPoint at, double size);
void uc_paint_switch(UcSurface *surface, const UcScene *scene, const char *name, UcPoint at, double size);
/** A diamond, which is filled if the switch must be on. */
void uc_paint_condition(UcSurface *surface, const UcScene *scene, UcSwitchSetting setting, UcPoint at, double size);
void uc_paint_optional(UcSurface *surface, const UcTheme *theme, UcPoint at, double size);
void uc_paint_secret(UcSurface *surface, const UcTheme *theme, UcPoint at, double size);
void uc_paint_arrow(UcSurface *surface, const UcTheme *theme, UcStamp stamp);
void uc_paint_way_in(UcSurface *surface, const UcTheme *theme, UcStamp stamp);
/** The place of a walkthrough's event in its order, from 0. */
void uc_paint_event(UcSurface *surface, const UcTheme *theme, int event, UcPoint at, double size);
void uc_paint_token(UcSurface *surface, const UcTheme *theme, UcPoint at, double size);

#endif
